// Now and then a worker goes to find the enemy, and to see what army it has.
import { SLOT_MASK } from "../../core/codes.ts";
import { distanceBetween, type Point } from "../../game/geometry.ts";
import { isIdle } from "../../game/orders/dispatch.ts";
import { isCreep } from "./intelligence.ts";
import { unseenStart } from "./lookouts.ts";
import type { Turn } from "./turn.ts";
import { spareWorker } from "./workers.ts";

const SECONDS_BETWEEN_SCOUTS = 150;
/** It needs its workers at home until it has so many buildings. */
const LEAST_BUILDINGS = 5;
const SAME_GOAL = 1000;

function knowsEnemyBase(turn: Turn): boolean {
  return [...turn.mind.sightings.values()].some(
    (sighting) => sighting.isBuilding && !isCreep(turn, sighting),
  );
}

function comeHome(turn: Turn): void {
  turn.order([turn.mind.scout], "move", turn.home);
  turn.mind.scout = 0;
  turn.mind.nextScoutTick = turn.tickAfter(SECONDS_BETWEEN_SCOUTS);
}

function destination(turn: Turn, from: Point): Point | undefined {
  return knowsEnemyBase(turn) ? undefined : unseenStart(turn, from);
}

export function scout(turn: Turn): void {
  const { game, mind } = turn;
  if (mind.scout === 0) {
    const isDue = game.tick >= mind.nextScoutTick && mind.roll.buildings.length >= LEAST_BUILDINGS;
    const goal = isDue ? destination(turn, turn.home) : undefined;
    const worker = goal && spareWorker(turn, goal);
    if (!worker) return;
    mind.scout = worker;
    mind.jobs.delete(worker);
    turn.order([worker], "move", goal);
    return;
  }
  const goal = turn.owns(mind.scout) ? destination(turn, turn.placeOf(mind.scout)) : undefined;
  const { orderX, orderY } = game.core.views.units;
  const slot = mind.scout & SLOT_MASK;
  // One that stands still has found no way on.
  if (!goal || isIdle(game, mind.scout)) comeHome(turn);
  else if (distanceBetween(goal, { x: orderX[slot], y: orderY[slot] }) > SAME_GOAL)
    turn.order([mind.scout], "move", goal);
}
