// An owl keeps watch from a tree, until the tree is harmed.
import type { Handle, Widget } from "../../commands.ts";
import { combined, defineField, entry, spell } from "../../spells/index.ts";
import { defineState } from "../../state.ts";
import { addFogModifier, removeFogModifier } from "../../vision/fog-modifiers.ts";

const CODE = "Aesn";
const DETECTS_INVISIBLE = 1;

const owls = defineState("sentinels", () => ({
  /** By tree: the fog modifier, and the tree's life as the owl came. */
  perches: new Map<Widget, { readonly sight: number; readonly life: number }>(),
  sent: new Map<Handle, number>(),
}));

const keepWatch = defineField("sentinel", {
  pulse: ({ game, target }) =>
    game.destructables.lifeOf(target) === owls(game).perches.get(target)?.life ? undefined : "stop",
  ended({ game, target }) {
    removeFogModifier(game, owls(game).perches.get(target)?.sight ?? 0);
    owls(game).perches.delete(target);
  },
});

export const SENTINEL = combined(
  spell(CODE, {
    order: "sentinel",
    aim: "unit",
    check({ game, caster, target, data: [, , , most] }) {
      if (!game.destructables.isLiveTree(target)) return "Targettree";
      if (most > 0 && (owls(game).sent.get(caster) ?? 0) >= most) return "Noowls";
      return owls(game).perches.has(target) ? "Treeoccupied" : undefined;
    },
    effect(cast) {
      const { game, caster, owner: player, target, point, data } = cast;
      const { perches, sent } = owls(game);
      const where = { x: point.x, y: point.y, radius: data[1] };
      const sight = addFogModifier(game, { player, state: "visible", where, detects: DETECTS_INVISIBLE });
      perches.set(target, { sight, life: game.destructables.lifeOf(target) });
      sent.set(caster, (sent.get(caster) ?? 0) + 1);
      keepWatch(cast, "until stopped");
    },
  }),
  entry(CODE, {}, (game) => game.hooks.removed.listen((unit) => owls(game).sent.delete(unit))),
);
