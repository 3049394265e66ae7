// Turns the army's mission into orders, and keeps it together on the way.
import { ORDER_ATTACK, ORDER_ATTACK_MOVE, ORDER_MOVE, SLOT_MASK } from "../../core/codes.ts";
import type { Handle } from "../../game/commands.ts";
import { distanceBetween, leastBy, type Point } from "../../game/geometry.ts";
import { isIdle } from "../../game/orders/dispatch.ts";
import { taskKindOf } from "../../game/orders/tasks.ts";
import { canRally, rallyPointOf } from "../../game/production/rally.ts";
import { isInSight, targetOf } from "./intelligence.ts";
import type { Mission } from "./mind.ts";
import { chooseMission, type Host, musterPoint, placeToSearch } from "./missions.ts";
import { isBadlyHurt, strengthOfAll } from "./strength.ts";
import type { Turn } from "./turn.ts";

/** A body of soldiers reaches this far from its middle, and farther by the root of their number. */
const SPREAD = { least: 800, perRoot: 45 };
/** So many soldiers are tried as the middle of the body. */
const MIDDLES_TRIED = 8;
const SAME_GOAL = 500;
/** With less than this share of its strength together, the army waits for the rest. */
const TOGETHER = 0.65;
const SECONDS_WITHOUT_PROGRESS = 40;
const SECONDS_GOAL_SHUNNED = 150;
const LEAST_PROGRESS = 100;
const LONGEST_CHASE = 750;
/** The badly hurt wait between these distances from a camp, out of the fight but not left behind. */
const SIDELINES = { near: 900, far: 1400 };
const SEARCH_PARTIES = 4;
/** An order for more than this is split over rounds, which bounds the cost of a tick. */
const MOST_ORDERED = 1500;

function musterHost(turn: Turn, soldiers: readonly Handle[]): Host {
  const { game, scale } = turn;
  const { x, y } = game.core.views.units;
  const spread = SPREAD.least + SPREAD.perRoot * Math.sqrt(soldiers.length);
  const near = (place: Point) =>
    soldiers.filter(
      (unit) => (x[unit & SLOT_MASK] - place.x) ** 2 + (y[unit & SLOT_MASK] - place.y) ** 2 <= spread ** 2,
    );
  const stride = Math.ceil(soldiers.length / MIDDLES_TRIED);
  const tried = soldiers.filter((_, index) => index % stride === 0).map((unit) => near(turn.placeOf(unit)));
  const body = leastBy(tried, (group) => -group.length) ?? [];
  const mean = (column: Float32Array) =>
    body.reduce((sum, unit) => sum + column[unit & SLOT_MASK], 0) / body.length;
  const middle = turn.nearest(body, { x: mean(x), y: mean(y) });
  return {
    soldiers,
    strength: strengthOfAll(game, soldiers),
    food: soldiers.reduce((food, unit) => food + game.units.statsOf(unit).foodUsed, 0) / scale,
    front: middle ? turn.placeOf(middle) : turn.home,
    spread,
    body,
    bodyStrength: strengthOfAll(game, body),
  };
}

function isBoundFor({ game }: Turn, unit: Handle, order: number, goal: Point): boolean {
  const { units } = game.core.views;
  const slot = unit & SLOT_MASK;
  const bound = { x: units.orderX[slot], y: units.orderY[slot] };
  return units.order[slot] === order && distanceBetween(bound, goal) <= SAME_GOAL + units.orderSpread[slot];
}

/** Not so for one that is chasing a runaway. */
function isEngaged(turn: Turn, unit: Handle): boolean {
  const target = targetOf(turn, unit);
  if (target === 0) return false;
  const isByOrder = turn.game.core.views.units.order[unit & SLOT_MASK] === ORDER_ATTACK;
  return (
    !isByOrder ||
    target === turn.mind.mission?.quarry ||
    turn.distanceTo(unit, turn.placeOf(target)) < LONGEST_CHASE
  );
}

/** Leaves alone those who are fighting, on their way already, or standing within `slack` of it. */
function advance(turn: Turn, units: readonly Handle[], goal: Point, slack: number): void {
  const { game } = turn;
  const free = units.filter(
    (unit) =>
      !isEngaged(turn, unit) &&
      taskKindOf(game, unit) === undefined &&
      !isBoundFor(turn, unit, ORDER_ATTACK_MOVE, goal) &&
      !(isIdle(game, unit) && turn.distanceTo(unit, goal) <= slack),
  );
  turn.order(free.slice(0, MOST_ORDERED), "attack", goal);
}

function flee(turn: Turn, units: readonly Handle[], goal: Point, slack: number): void {
  const lingering = units.filter(
    (unit) =>
      taskKindOf(turn.game, unit) === undefined &&
      !isBoundFor(turn, unit, ORDER_MOVE, goal) &&
      turn.distanceTo(unit, goal) > slack,
  );
  turn.order(lingering.slice(0, MOST_ORDERED), "move", goal);
}

/** For the last buildings, the idle go off in parties. */
function search(turn: Turn, { soldiers }: Host): void {
  const idle = soldiers.filter((unit) => isIdle(turn.game, unit)).slice(0, MOST_ORDERED);
  const size = Math.ceil(soldiers.length / SEARCH_PARTIES);
  const taken: Point[] = [];
  for (let first = 0; first < idle.length; first += size) {
    const place = placeToSearch(turn, turn.placeOf(idle[first]), taken);
    if (!place) return;
    taken.push(place);
    turn.order(idle.slice(first, first + size), "attack", place);
  }
}

/** Creeps do not chase far, so a soldier who steps out in time is saved. Gives those who are out. */
function spareWounded(turn: Turn, soldiers: readonly Handle[], camp: Point): Set<Handle> {
  const { game } = turn;
  const wounded = soldiers.filter(
    (unit) => isBadlyHurt(game, unit) && turn.distanceTo(unit, camp) < SIDELINES.far,
  );
  const isClear = (unit: Handle) => turn.distanceTo(unit, camp) >= SIDELINES.near;
  const exposed = wounded.filter((unit) => !isClear(unit));
  const restless = wounded.filter((unit) => isClear(unit) && !isIdle(game, unit) && !taskKindOf(game, unit));
  flee(turn, exposed, turn.home, 0);
  turn.order(restless, "stop");
  return new Set(wounded);
}

function press(turn: Turn, host: Host, mission: Mission): void {
  const { game, aptitude } = turn;
  const spares = mission.kind === "creep" && aptitude.retreats;
  const spared = spares ? spareWounded(turn, host.soldiers, mission) : new Set<Handle>();
  const inBody = new Set(host.body);
  const body = host.body.filter((unit) => !spared.has(unit));
  const stragglers = host.soldiers.filter((unit) => !inBody.has(unit) && !spared.has(unit));
  const isFighting = host.body.some((unit) => targetOf(turn, unit) !== 0);
  const isTogether = isFighting || host.bodyStrength >= host.strength * TOGETHER;
  const { quarry } = mission;
  // Attack-move passes over sleepers, and over what does not fight back.
  if (quarry && isInSight(turn, quarry)) {
    const arrived = body.filter(
      (unit) => isIdle(game, unit) && turn.distanceTo(unit, mission) <= host.spread,
    );
    turn.order(arrived.slice(0, MOST_ORDERED), "attack", quarry);
  }
  advance(turn, body, isTogether ? mission : host.front, isTogether ? 0 : host.spread);
  advance(turn, stragglers, isFighting ? mission : host.front, 0);
}

/** Gives up, for a while, a goal that the army neither nears nor fights at. */
function watchProgress(turn: Turn, host: Host, mission: Mission): void {
  const { game, mind } = turn;
  const last = mind.mission;
  const distance = distanceBetween(host.front, mission);
  const isNew = !last || last.kind !== mission.kind || distanceBetween(last, mission) > SAME_GOAL;
  const isStriking = host.body.some((unit) => targetOf(turn, unit) !== 0);
  if (
    isNew ||
    isStriking ||
    mission.kind === "gather" ||
    Math.abs(distance - mind.nearestToGoal) > LEAST_PROGRESS
  ) {
    mind.progressTick = game.tick;
    mind.nearestToGoal = distance;
  }
  const wasOut = last?.kind === "attack" || last?.kind === "retreat";
  if (wasOut && mission.kind !== last.kind) mind.attackTick = game.tick;
  if (last?.kind === "attack" && mission.kind === "retreat") mind.wasRepulsed = true;
  mind.mission = mission;
  if (turn.secondsSince(mind.progressTick) < SECONDS_WITHOUT_PROGRESS) return;
  mind.shunnedGoals.push({ x: mission.x, y: mission.y, untilTick: turn.tickAfter(SECONDS_GOAL_SHUNNED) });
  mind.progressTick = game.tick;
  if (mission.kind === "retreat") mind.mission = undefined;
}

function setRallies(turn: Turn): void {
  const { game, plan } = turn;
  const unset = turn.buildings.filter(
    (building) =>
      canRally(game, building) &&
      !rallyPointOf(game, building) &&
      !game.units.definitionOf(building).trains.includes(plan.worker),
  );
  if (unset.length > 0) turn.order(unset, "setrally", musterPoint(turn));
}

export function leadArmy(turn: Turn): void {
  const { mind } = turn;
  setRallies(turn);
  const isExcused = (unit: Handle) =>
    mind.resting.has(unit) || mind.shopping.has(unit) || mind.jobs.has(unit);
  const soldiers = turn.soldiers.filter((unit) => !isExcused(unit));
  const host = musterHost(turn, soldiers);
  // An attack ends with the army that made it.
  if (soldiers.length === 0 && mind.mission?.kind !== "defend") mind.mission = undefined;
  const mission = chooseMission(turn, host);
  watchProgress(turn, host, mission);
  mind.front = host.front;
  if (mission.kind === "retreat") flee(turn, soldiers, mission, host.spread);
  else if (mission.kind === "hunt") search(turn, host);
  else if (mission.kind === "gather") advance(turn, soldiers, mission, host.spread / 2);
  else if (mission.kind === "defend") advance(turn, soldiers, mission, 0);
  else press(turn, host, mission);
}
