// The walk to a tree, and the chopping.
import { ANIMATION_CHOP } from "../../core/published.ts";
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import { distanceBetween, type Point } from "../geometry.ts";
import { finishTask } from "../orders/dispatch.ts";
import { IMPOSSIBLE } from "../orders/order.ts";
import { approach, defineTask, standBusy, wakeAfter } from "../orders/tasks.ts";
import { defineState } from "../state.ts";
import { setLooseBody } from "../units/presence.ts";
import type { UnitAbility } from "../units/unit-stats.ts";
import { faceWidget, placeOf } from "../widgets.ts";
import { findTree } from "./find-tree.ts";
import { HARVEST_CODE } from "./gold-trip.ts";
import { amountCarried, setLoad } from "./loads.ts";
import { returnLoad } from "./return-trip.ts";

export const LUMBER_ONLY_CODE = "Ahrl";
/** Each worker already at a tree makes it seem this much farther, so that a gang spreads along a forest's edge. */
const CROWDING_PENALTY = 96;
const ROOM_AT_A_TREE = 2;
/** Trees in a row that a worker may fail to get at before it gives up. */
const MOST_FAILURES = 4;
/** For an ability that gives no search radius. */
const USUAL_SEARCH_RADIUS = 900;

interface LumberTrip {
  readonly tree: Widget;
  readonly failures: number;
  isChopping: boolean;
}

/** How many are chopping each tree. */
const choppers = defineState("choppers", () => new Map<Widget, number>());

function countChopper(game: Game, tree: Widget, change: 1 | -1): void {
  const count = (choppers(game).get(tree) ?? 0) + change;
  if (count > 0) choppers(game).set(tree, count);
  else choppers(game).delete(tree);
}

function axeOf(game: Game, worker: Handle): UnitAbility | undefined {
  return game.units.abilityOf(worker, HARVEST_CODE) ?? game.units.abilityOf(worker, LUMBER_ONLY_CODE);
}

function isFullyLoaded(game: Game, worker: Handle): boolean {
  return amountCarried(game, worker, "lumber") >= lumberCapacity(game, worker);
}

function lumberCapacity(game: Game, worker: Handle): number {
  const bonus = game.units.statsOf(worker).upgradeEffects.get("rlum") ?? 0;
  return Math.trunc((axeOf(game, worker)?.data[1] ?? 0) + bonus);
}

export function treeNear(game: Game, worker: Handle, centre: Point, radius?: number): Widget | undefined {
  const within = radius ?? (axeOf(game, worker)?.area || USUAL_SEARCH_RADIUS);
  return findTree(game, worker, centre, within, (tree) => (choppers(game).get(tree) ?? 0) * CROWDING_PENALTY);
}

/** The tree if it still stands, else another in the same forest. */
export function treeToResume(game: Game, worker: Handle, tree: Widget): Widget | undefined {
  if (game.destructables.isLiveTree(tree)) return tree;
  return treeNear(game, worker, placeOf(game, tree) ?? game.units.positionOf(worker));
}

/** With no tree left, it takes home what it has. */
function moveOn(game: Game, worker: Handle, trip: LumberTrip, next: Widget | undefined, failures = 0): void {
  if (next !== undefined && failures <= MOST_FAILURES)
    chopping.begin(game, worker, { tree: next, failures, isChopping: false });
  else if (amountCarried(game, worker, "lumber") > 0) returnLoad(game, worker, trip.tree);
  else finishTask(game, worker, IMPOSSIBLE);
}

function isWithinSwing(game: Game, worker: Handle, tree: Widget): boolean {
  const place = game.destructables.get(tree);
  const reach = (axeOf(game, worker)?.range ?? 0) + game.units.radiusOf(worker);
  return place !== undefined && distanceBetween(place, game.units.positionOf(worker)) <= reach;
}

function swing(game: Game, worker: Handle): void {
  standBusy(game, worker, ANIMATION_CHOP);
  wakeAfter(game, worker, axeOf(game, worker)?.duration ?? 0);
}

function startChopping(game: Game, worker: Handle, trip: LumberTrip): void {
  trip.isChopping = true;
  countChopper(game, trip.tree, 1);
  faceWidget(game, worker, trip.tree);
  swing(game, worker);
  game.hooks.harvest.raise("start-chop", worker, trip.tree);
}

function arrive(game: Game, worker: Handle, trip: LumberTrip, isInReach: boolean): void {
  const { tree, failures } = trip;
  const here = game.units.positionOf(worker);
  if (!game.destructables.isLiveTree(tree)) {
    moveOn(game, worker, trip, treeToResume(game, worker, tree));
  } else if (!isInReach && !isWithinSwing(game, worker, tree)) {
    // It is buried in the forest, so the worker takes one at the edge that it has come to.
    moveOn(game, worker, trip, treeNear(game, worker, here), failures + 1);
  } else {
    const isCrowded = (choppers(game).get(tree) ?? 0) >= ROOM_AT_A_TREE && failures === 0;
    const roomier = isCrowded ? (treeNear(game, worker, here) ?? tree) : tree;
    if (roomier === tree) startChopping(game, worker, trip);
    else moveOn(game, worker, trip, roomier, 1);
  }
}

function chop(game: Game, worker: Handle, trip: LumberTrip): void {
  const { destructables, hooks } = game;
  const { tree } = trip;
  const damage = axeOf(game, worker)?.data[0] ?? 0;
  if (!(damage > 0)) {
    finishTask(game, worker, IMPOSSIBLE);
    return;
  }
  if (!destructables.damage(tree, damage)) {
    moveOn(game, worker, trip, treeNear(game, worker, placeOf(game, tree) ?? game.units.positionOf(worker)));
    return;
  }
  const gathered = amountCarried(game, worker, "lumber") + Math.max(Math.trunc(damage), 1);
  setLoad(game, worker, {
    resource: "lumber",
    amount: Math.min(gathered, lumberCapacity(game, worker)),
    source: tree,
  });
  hooks.harvest.raise("chop", worker, tree);
  if (!destructables.isAlive(tree)) hooks.harvest.raise("tree-felled", worker, tree);
  if (isFullyLoaded(game, worker)) returnLoad(game, worker, tree);
  else if (destructables.isAlive(tree)) swing(game, worker);
  else moveOn(game, worker, trip, treeToResume(game, worker, tree));
}

const chopping = defineTask<LumberTrip>("chop lumber", {
  start(game, worker, { tree }) {
    setLooseBody(game, worker, "worker");
    approach(game, worker, tree);
  },
  arrived: arrive,
  woke: chop,
  ended(game, _, { tree, isChopping }) {
    if (isChopping) countChopper(game, tree, -1);
  },
});

/** One that can carry no more takes its load home first, and remembers the tree. */
export function chopLumber(
  game: Game,
  worker: Handle,
  tree: Widget,
  message: "move-to-lumber" | "resume-lumber",
): void {
  if (isFullyLoaded(game, worker)) {
    returnLoad(game, worker, tree);
    return;
  }
  chopping.begin(game, worker, { tree, failures: 0, isChopping: false });
  game.hooks.harvest.raise(message, worker, tree);
}

export function isChopping(game: Game, worker: Handle): boolean {
  return chopping.of(game, worker) !== undefined;
}
