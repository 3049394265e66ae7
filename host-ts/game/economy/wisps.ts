// A wisp draws lumber from one tree without felling it, and gold from inside an entangled mine.
import { ANIMATION_WORK } from "../../core/published.ts";
import { board, checkBoarding } from "../cargo/boarding.ts";
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Point } from "../geometry.ts";
import { finishTask } from "../orders/dispatch.ts";
import { IMPOSSIBLE, type OrderKind, type Refusal } from "../orders/order.ts";
import { hasQueuedOrders } from "../orders/order-queues.ts";
import { approach, defineTask, standBusy, wakeAfter } from "../orders/tasks.ts";
import { defineState } from "../state.ts";
import { setLooseBody } from "../units/presence.ts";
import type { UnitAbility } from "../units/unit-stats.ts";
import { faceWidget } from "../widgets.ts";
import { ANY_DISTANCE, findTree } from "./find-tree.ts";
import { coverCodeOf, ENTANGLED_CODE, hasUsableData, isOpenMine } from "./gold-mines.ts";
import { automatic } from "./harvest.ts";
import { nearestOwnCover } from "./mine-pulse.ts";
import { creditHarvest } from "./stock.ts";

export const WISP_CODE = "Awha";
/** Trees in a row that a wisp may find taken or buried before it gives up. */
const MOST_FAILURES = 8;

interface WispWork {
  readonly tree: Widget;
  readonly failures: number;
  isSettled: boolean;
}

/** By tree, the wisp that has it or is on its way there. */
const reserved = defineState("wisp trees", () => new Map<Widget, Handle>());

/** The trees that wisps are at work on, where their ability's target art shows. */
export function workedTrees(game: Game): [tree: Widget, wisp: Handle][] {
  return [...reserved(game)].filter(([, wisp]) => gathering.of(game, wisp)?.isSettled);
}

function freeTreeNear(game: Game, wisp: Handle, centre: Point, radius: number): Widget | undefined {
  return findTree(game, wisp, centre, radius, (tree) => (reserved(game).has(tree) ? Infinity : 0));
}

function moveOn(game: Game, wisp: Handle, centre: Point, failures: number): void {
  const tree = freeTreeNear(game, wisp, centre, game.units.abilityOf(wisp, WISP_CODE)?.range ?? 0);
  if (tree === undefined || failures > MOST_FAILURES) finishTask(game, wisp, IMPOSSIBLE);
  else gathering.begin(game, wisp, { tree, failures, isSettled: false });
}

const gathering = defineTask<WispWork>("wisp lumber", {
  start(game, wisp, { tree, failures }) {
    if (reserved(game).has(tree)) {
      moveOn(game, wisp, game.destructables.get(tree) ?? game.units.positionOf(wisp), failures + 1);
      return;
    }
    reserved(game).set(tree, wisp);
    setLooseBody(game, wisp, "worker");
    approach(game, wisp, tree);
    game.hooks.harvest.raise("move-to-lumber", wisp, tree);
  },
  arrived(game, wisp, work, isInReach) {
    if (hasQueuedOrders(game, wisp)) return finishTask(game, wisp);
    if (!isInReach || !game.destructables.isLiveTree(work.tree))
      return moveOn(game, wisp, game.units.positionOf(wisp), work.failures + 1);
    work.isSettled = true;
    faceWidget(game, wisp, work.tree);
    standBusy(game, wisp, ANIMATION_WORK);
    wakeAfter(game, wisp, game.units.abilityOf(wisp, WISP_CODE)?.duration ?? 0);
    return game.hooks.harvest.raise("start-chop", wisp, work.tree);
  },
  woke(game, wisp) {
    const ability = game.units.abilityOf(wisp, WISP_CODE);
    if (!ability) return finishTask(game, wisp, IMPOSSIBLE);
    wakeAfter(game, wisp, ability.duration);
    return creditHarvest(game, game.units.ownerOf(wisp), "lumber", Math.trunc(ability.data[0]), wisp);
  },
  ended(game, wisp, { tree }) {
    if (reserved(game).get(tree) === wisp) reserved(game).delete(tree);
  },
  isEndless: ({ isSettled }) => isSettled,
});

function checkSource(game: Game, wisp: Handle, source: Widget, ability: UnitAbility): Refusal | undefined {
  if (game.destructables.isLiveTree(source)) {
    return hasUsableData(game, ability, ability.data[0], ability.range, ability.duration)
      ? undefined
      : IMPOSSIBLE;
  }
  if (isOpenMine(game, source)) return "Entangleminefirst";
  if (coverCodeOf(game, source) !== ENTANGLED_CODE) return "Targetwispresources";
  return game.units.ownerOf(source) === game.units.ownerOf(wisp)
    ? checkBoarding(game, wisp, source)
    : "Nototherplayersmine";
}

const harvest: OrderKind<UnitAbility> = {
  aims: ["target"],
  check: (game, wisp, { target = 0 }, ability) => checkSource(game, wisp, target, ability),
  start(game, wisp, { target = 0 }) {
    if (target > 0) board(game, wisp, target);
    else gathering.begin(game, wisp, { tree: target, failures: 0, isSettled: false });
  },
};

export function installWisps(game: Game): void {
  game.rules.abilities.set(WISP_CODE, {
    orders: {
      harvest,
      autoharvestgold: automatic(harvest, (game, wisp) => nearestOwnCover(game, wisp, ENTANGLED_CODE)),
      autoharvestlumber: automatic(harvest, (game, wisp) =>
        freeTreeNear(game, wisp, game.units.positionOf(wisp), ANY_DISTANCE),
      ),
    },
    smart(game, wisp, target) {
      const isOwnMine =
        coverCodeOf(game, target) === ENTANGLED_CODE &&
        game.units.ownerOf(target) === game.units.ownerOf(wisp);
      return isOwnMine || isOpenMine(game, target) || game.destructables.isLiveTree(target)
        ? "harvest"
        : undefined;
    },
  });
  const loseTree = (tree: Widget) => {
    const wisp = reserved(game).get(tree);
    if (wisp) moveOn(game, wisp, game.destructables.get(tree) ?? game.units.positionOf(wisp), 0);
  };
  game.hooks.destructableDied.listen(loseTree);
  game.hooks.destructableRemoved.listen(loseTree);
}
