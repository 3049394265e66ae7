// An owl keeps watch from a tree, until the tree is harmed.
import type { Widget } from "../../commands.ts";
import { defineField, isUsedUp, noteUse, spell } from "../../spells/index.ts";
import { defineState } from "../../state.ts";
import { addFogModifier, removeFogModifier } from "../../vision/fog-modifiers.ts";

const CODE = "Aesn";
const DETECTS_INVISIBLE = 1;

const owls = defineState("sentinels", () => ({
  /** By tree: the fog modifier, and the tree's life as the owl came. */
  perches: new Map<Widget, { readonly sight: number; readonly life: number }>(),
}));

const keepWatch = defineField("sentinel", {
  pulse: ({ game, target }) =>
    game.destructables.lifeOf(target) === owls(game).perches.get(target)?.life ? undefined : "stop",
  ended({ game, target }) {
    removeFogModifier(game, owls(game).perches.get(target)?.sight ?? 0);
    owls(game).perches.delete(target);
  },
});

export const SENTINEL = spell(CODE, {
  order: "sentinel",
  aim: "unit",
  check(cast) {
    const { game, target } = cast;
    const [, , , most] = cast.data;
    if (!game.destructables.isLiveTree(target)) return "Targettree";
    if (isUsedUp(cast, most)) return "Noowls";
    return owls(game).perches.has(target) ? "Treeoccupied" : undefined;
  },
  effect(cast) {
    const { game, owner: player, target, point, data } = cast;
    const { perches } = owls(game);
    const where = { x: point.x, y: point.y, radius: data[1] };
    const sight = addFogModifier(game, { player, state: "visible", where, detects: DETECTS_INVISIBLE });
    perches.set(target, { sight, life: game.destructables.lifeOf(target) });
    noteUse(cast);
    keepWatch(cast, "until stopped");
  },
});
