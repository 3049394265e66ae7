// A tree hall grows a cover over a gold mine, which then pays for each wisp that it holds.
import { ANIMATION_SPELL } from "../../core/published.ts";
import { cargoCapacity, cargoOf } from "../cargo/cargo.ts";
import type { Handle, Widget } from "../commands.ts";
import { beginSite } from "../construction/sites.ts";
import type { Game } from "../game.ts";
import { finishTask, issueOrder } from "../orders/dispatch.ts";
import { IMPOSSIBLE, type OrderKind, type Refusal } from "../orders/order.ts";
import { defineTask, standBusy, wakeAfter } from "../orders/tasks.ts";
import { defineState } from "../state.ts";
import { killUnit } from "../units/lifecycle.ts";
import type { UnitAbility } from "../units/unit-stats.ts";
import { gapTo } from "../widgets.ts";
import { coverCodeOf, ENTANGLED_CODE, goldIn, isOpenMine, nearestOpenMine } from "./gold-mines.ts";
import { automatic } from "./harvest.ts";
import { definePulse, payOut } from "./mine-pulse.ts";

export const ENTANGLE_CODE = "Aent";

/** By tree, the mine that it holds. The tree shows its ability's caster art, and hides the button, for as long. */
const holds = defineState("entangled mines", () => new Map<Handle, Handle>());

export function entanglingTrees(game: Game): Iterable<Handle> {
  return holds(game).keys();
}

export function holdMine(game: Game, tree: Handle, cover: Handle): void {
  holds(game).set(tree, cover);
}

function checkMine(game: Game, tree: Handle, mine: Widget, ability: UnitAbility): Refusal | undefined {
  if (holds(game).has(tree)) return IMPOSSIBLE;
  if (!game.units.statsOf(tree).isStructure) return "Mustroottoentangle";
  const cover = coverCodeOf(game, mine);
  if (cover) return cover === ENTANGLED_CODE ? "Alreadyentangled" : "Alreadyblightedmine";
  if (!isOpenMine(game, mine)) return "Targetgoldmine";
  if (!game.objects.unit(ability.unitTypes[0])) {
    game.missing.report("unit type for ability", ability.id);
    return IMPOSSIBLE;
  }
  return gapTo(game, tree, mine) <= ability.range ? undefined : "Mustbeclosertomine";
}

const entangling = defineTask<Handle>("entangle", {
  start(game, tree) {
    standBusy(game, tree, ANIMATION_SPELL);
    wakeAfter(game, tree, game.units.abilityOf(tree, ENTANGLE_CODE)?.castTime ?? 0);
  },
  woke(game, tree, mine) {
    const ability = game.units.abilityOf(tree, ENTANGLE_CODE);
    const refusal = ability ? checkMine(game, tree, mine, ability) : IMPOSSIBLE;
    if (ability && !refusal) {
      const owner = game.units.ownerOf(tree);
      const cover = beginSite(game, { typeId: ability.unitTypes[0], owner, ...game.units.positionOf(mine) });
      if (cover !== 0) holdMine(game, tree, cover);
    }
    finishTask(game, tree, refusal);
  },
});

const entangle: OrderKind<UnitAbility> = {
  aims: ["target"],
  check: (game, tree, { target = 0 }, ability) => checkMine(game, tree, target, ability),
  start: (game, tree, { target = 0 }) => entangling.begin(game, tree, target),
};

/** Each beat looks at the next seat, and pays if a wisp is in it. */
const pulse = definePulse(ENTANGLED_CODE, (game, mine, ability, last) => {
  const seat = (last + 1) % Math.max(cargoCapacity(game, mine), 1);
  if (seat < cargoOf(game, mine).length) payOut(game, mine, ability);
  if (!goldIn(game, mine)) killUnit(game, mine);
  return seat;
});

/** A tree lets go of its mine when it dies, changes hands or pulls up its roots; not when it only loses the ability. */
function letGo(game: Game, tree: Handle): void {
  const cover = holds(game).get(tree);
  holds(game).delete(tree);
  if (cover) killUnit(game, cover);
}

export function installEntangledMines(game: Game): void {
  const autoentangle = automatic(entangle, (game, tree) =>
    nearestOpenMine(game, game.units.positionOf(tree)),
  );
  game.rules.abilities.set(ENTANGLED_CODE, pulse);
  game.rules.abilities.set(ENTANGLE_CODE, {
    orders: { entangle, autoentangle },
    button: (game, tree) => (holds(game).has(tree) ? undefined : { order: "entangle" }),
  });
  game.hooks.construction.listen((stage, building) => {
    if (stage === "finished") issueOrder(game, building, { name: "autoentangle" });
  });
  game.hooks.statsChanged.listen((unit, before, after) => {
    if (before && before.owner !== after?.owner) letGo(game, unit);
    if (!before?.definition.isBuilding || before.isStructure === after?.isStructure) return;
    letGo(game, unit);
    for (const [tree, cover] of holds(game)) if (cover === unit) holds(game).delete(tree);
  });
}
