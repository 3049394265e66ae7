// The walk to a plain mine, the wait outside and the work inside.
import { ANIMATION_STAND, ANIMATION_WORK } from "../../core/published.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { finishTask } from "../orders/dispatch.ts";
import { IMPOSSIBLE } from "../orders/order.ts";
import { approach, defineTask, wakeAfter } from "../orders/tasks.ts";
import { defineState } from "../state.ts";
import { hideUnit, revealUnit, setLooseBody } from "../units/presence.ts";
import { collapseIfEmpty, isOpenMine, MINE_CODE, takeGold } from "./gold-mines.ts";
import { amountCarried, setLoad } from "./loads.ts";
import { returnLoad } from "./return-trip.ts";

export const HARVEST_CODE = "Ahar";
const GOLD_CAPACITY_SLOT = 2;

interface GoldTrip {
  readonly mine: Handle;
  phase: "walking" | "waiting" | "inside";
}

interface Doorway {
  inside: number;
  /** First come, first served. */
  readonly waiting: Set<Handle>;
}

/** Only for mines that someone is in or waits at. */
const doorways = defineState("mine doorways", () => new Map<Handle, Doorway>());

export function minersInside(game: Game, mine: Handle): number {
  return doorways(game).get(mine)?.inside ?? 0;
}

export function mineWork(game: Game, mine: Handle): { seconds: number; capacity: number } {
  const [, seconds = 0, capacity = 0] = game.units.abilityOf(mine, MINE_CODE)?.data ?? [];
  return { seconds, capacity: Math.trunc(capacity) };
}

export function goldCapacity(game: Game, worker: Handle): number {
  return Math.trunc(game.units.abilityOf(worker, HARVEST_CODE)?.data[GOLD_CAPACITY_SLOT] ?? 0);
}

function enter(game: Game, worker: Handle, trip: GoldTrip, doorway: Doorway): void {
  trip.phase = "inside";
  if (doorway.inside++ === 0) game.core.calls.setRestingAnimation(trip.mine, ANIMATION_WORK);
  hideUnit(game, worker);
  wakeAfter(game, worker, mineWork(game, trip.mine).seconds);
  game.hooks.harvest.raise("enter-mine", worker, trip.mine);
}

/** Lets in as many as there is room for, or sends them all away from a mine that has closed. */
function admit(game: Game, mine: Handle, doorway: Doorway): void {
  const { capacity } = mineWork(game, mine);
  const isOpen = isOpenMine(game, mine) && capacity > 0;
  for (const worker of doorway.waiting) {
    if (isOpen && doorway.inside >= capacity) break;
    const trip = mining.of(game, worker);
    doorway.waiting.delete(worker);
    if (trip) trip.phase = "walking";
    if (trip && isOpen) enter(game, worker, trip, doorway);
    else finishTask(game, worker, IMPOSSIBLE);
  }
  if (doorway.inside > 0 || doorway.waiting.size > 0) return;
  doorways(game).delete(mine);
  game.core.calls.setRestingAnimation(mine, ANIMATION_STAND);
}

function queueUp(game: Game, worker: Handle, trip: GoldTrip): void {
  const doorway = doorways(game).get(trip.mine) ?? { inside: 0, waiting: new Set<Handle>() };
  doorways(game).set(trip.mine, doorway);
  trip.phase = "waiting";
  doorway.waiting.add(worker);
  admit(game, trip.mine, doorway);
  if (doorway.waiting.has(worker)) game.hooks.harvest.raise("wait-for-mine", worker, trip.mine);
}

const mining = defineTask<GoldTrip>("mine gold", {
  start(game, worker, { mine }) {
    setLooseBody(game, worker, "none");
    approach(game, worker, mine);
    game.hooks.harvest.raise("move-to-gold", worker, mine);
  },
  arrived(game, worker, trip, isInReach) {
    if (isInReach && amountCarried(game, worker, "gold") > 0) returnLoad(game, worker, trip.mine);
    else if (isInReach && isOpenMine(game, trip.mine)) queueUp(game, worker, trip);
    else finishTask(game, worker, IMPOSSIBLE);
  },
  woke(game, worker, { mine }) {
    const amount = takeGold(game, mine, goldCapacity(game, worker), game.units.ownerOf(worker));
    // Before anyone is let in, so that none enters an empty mine.
    collapseIfEmpty(game, mine);
    revealUnit(game, worker);
    if (amount > 0) setLoad(game, worker, { resource: "gold", amount, source: mine });
    game.hooks.harvest.raise("leave-mine", worker, mine);
    if (amount > 0) returnLoad(game, worker, mine);
    else finishTask(game, worker, IMPOSSIBLE);
  },
  ended(game, worker, { mine, phase }) {
    const doorway = doorways(game).get(mine);
    if (!doorway || phase === "walking") return;
    doorway.waiting.delete(worker);
    if (phase === "inside") {
      doorway.inside--;
      revealUnit(game, worker);
    }
    admit(game, mine, doorway);
  },
});

export function mineGold(game: Game, worker: Handle, mine: Handle): void {
  mining.begin(game, worker, { mine, phase: "walking" });
}

export function isInsideMine(game: Game, worker: Handle): boolean {
  return mining.of(game, worker)?.phase === "inside";
}
