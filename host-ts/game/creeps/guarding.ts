// Creeps rest or sleep at their posts, rise together, chase only so far, and go home. One at rest costs the host nothing.
import { NO_POINT, ORDER_MOVE, ORDER_NONE, SLOT_MASK } from "../../core/codes.ts";
import { isNight } from "../clock.ts";
import { FARTHEST } from "../combat/apply-weapons.ts";
import { mayCallFrom } from "../combat/retaliation.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { distanceBetween } from "../geometry.ts";
import { limit } from "../limit.ts";
import { isIdle } from "../orders/dispatch.ts";
import { defineTimer, ticksIn } from "../timers.ts";
import { adjustmentsOf } from "../units/adjustments.ts";
import { refreshStats } from "../units/stats.ts";
import type { StatModifier } from "../units/unit-stats.ts";
import { allCreeps, type Creep, campsOf, creepOf, discharge, enlist, type Mood } from "./camps.ts";

const SECONDS_BETWEEN_LOOKS = 0.5;
/** Nearer than this to its post, it is home. */
const HOME_RADIUS = 48;

function isAtRest({ mood }: Creep): boolean {
  return mood === "resting" || mood === "asleep";
}

function setMood(game: Game, unit: Handle, creep: Creep, mood: Mood): void {
  if (creep.mood === mood) return;
  creep.mood = mood;
  if (isAtRest(creep)) creep.watchTick = 0;
  else creep.watchTick ||= watchAfter(game, SECONDS_BETWEEN_LOOKS, unit);
  refreshStats(game, unit);
}

export function canSleep(game: Game, unit: Handle): boolean {
  return adjustmentsOf(game, unit).canSleep ?? game.units.definitionOf(unit).canSleep;
}

/** One that is asleep gets up, until dusk next falls. */
export function wakeCreep(game: Game, unit: Handle): void {
  const creep = creepOf(game, unit);
  if (creep?.mood === "asleep") setMood(game, unit, creep, "resting");
}

/** After a script has changed when it sleeps. */
export function resettleCreep(game: Game, unit: Handle): void {
  const creep = creepOf(game, unit);
  if (creep && isAtRest(creep)) settle(game, unit, creep);
}

function settle(game: Game, unit: Handle, creep: Creep): void {
  const sleeps = adjustmentsOf(game, unit).alwaysSleeps || (canSleep(game, unit) && isNight(game));
  setMood(game, unit, creep, sleeps ? "asleep" : "resting");
}

function distanceFromPost(game: Game, unit: Handle, { post }: Creep): number {
  return distanceBetween(game.units.positionOf(unit), post);
}

function goHome(game: Game, unit: Handle, creep: Creep): void {
  const { calls, views } = game.core;
  const { x, y } = creep.post;
  setMood(game, unit, creep, "returning");
  calls.orderToPoint(
    unit,
    ORDER_MOVE,
    x,
    y,
    NO_POINT,
    NO_POINT,
    0,
    views.units.speed[unit & SLOT_MASK],
    0,
    0,
  );
}

/** For one that is up and about, and under nobody's order. */
function keepToPost(game: Game, unit: Handle, creep: Creep): void {
  const { constants } = game.objects;
  const patience = ticksIn(constants.number("GuardReturnTime"));
  const distance = distanceFromPost(game, unit, creep);
  if (distance <= constants.number("GuardDistance")) creep.nearPostTick = game.tick;
  if (game.core.views.units.target[unit & SLOT_MASK] !== 0) {
    const hasTired = game.tick - Math.max(creep.nearPostTick, creep.troubledTick) >= patience;
    if (hasTired || distance > constants.number("MaxGuardDistance")) goHome(game, unit, creep);
    else setMood(game, unit, creep, "roused");
  } else if (creep.mood === "roused" && distance > HOME_RADIUS) {
    goHome(game, unit, creep);
  } else if (game.tick - creep.troubledTick >= patience) {
    // It is home, or as near as it can get.
    game.core.calls.setFacing(unit, creep.facing);
    settle(game, unit, creep);
  }
}

const watchAfter = defineTimer("creep", (game, unit: Handle): void => {
  const creep = creepOf(game, unit);
  if (creep?.watchTick !== game.tick) return;
  creep.watchTick = watchAfter(game, SECONDS_BETWEEN_LOOKS, unit);
  if (isIdle(game, unit) && !game.units.statsOf(unit).isPaused) keepToPost(game, unit, creep);
});

function rouse(game: Game, unit: Handle, foe: Handle): void {
  const { calls, views } = game.core;
  const creep = creepOf(game, unit);
  if (creep) {
    if (creep.mood === "returning") {
      // Beyond its leash nothing turns it round.
      if (distanceFromPost(game, unit, creep) > game.objects.constants.number("GuardDistance")) return;
      if (views.units.order[unit & SLOT_MASK] === ORDER_MOVE) calls.orderInPlace(unit, ORDER_NONE);
    }
    if (creep.mood !== "roused") creep.troubledTick = game.tick;
    setMood(game, unit, creep, "roused");
  }
  calls.provoke(unit, foe);
}

function rouseCamps(game: Game, units: readonly Handle[], foe: Handle): void {
  const camps = new Set(units.flatMap((unit) => creepOf(game, unit)?.camp ?? []));
  for (const camp of camps)
    for (const member of campsOf(game).get(camp)?.members ?? []) rouse(game, member, foe);
}

function creepsNear(game: Game, unit: Handle, radius: number): Handle[] {
  return game.units.inRange(
    game.units.positionOf(unit),
    limit(radius, 0, FARTHEST),
    1 << game.roster.neutralHostile,
  );
}

/** Sets the camps within a radius on an enemy who has begun a building there, or used a neutral one. */
export function noticeIntruder(game: Game, intruder: Handle, radius: number): void {
  if (game.areEnemies(game.roster.neutralHostile, game.units.ownerOf(intruder)))
    rouseCamps(game, creepsNear(game, intruder, radius), intruder);
}

function noteHurt(game: Game, unit: Handle, attacker: Handle, player: number): void {
  const { neutralHostile } = game.roster;
  if (game.units.ownerOf(unit) !== neutralHostile) return;
  const isFoe = game.areEnemies(neutralHostile, player);
  const creep = creepOf(game, unit);
  if (creep) creep.troubledTick = game.tick;
  rouse(game, unit, isFoe ? attacker : 0);
  if (!isFoe || !mayCallFrom(game, unit)) return;
  rouseCamps(game, [unit], attacker);
  for (const near of creepsNear(game, unit, game.objects.constants.number("CreepCallForHelp")))
    rouse(game, near, attacker);
}

/** Makes where a hostile neutral stands its post, as when it was made. */
export function postGuard(game: Game, unit: Handle): void {
  const { units } = game;
  if (!units.isAlive(unit) || units.ownerOf(unit) !== game.roster.neutralHostile || !units.canMove(unit))
    return;
  settle(game, unit, enlist(game, unit));
  refreshStats(game, unit);
}

/** From now on it stays wherever it finds itself, like a player's unit. */
export function removeGuardPost(game: Game, unit: Handle): void {
  discharge(game, unit);
  refreshStats(game, unit);
}

const postAfter = defineTimer("guard post", postGuard);

const creepMood: StatModifier = {
  appliesTo: (game, unit, { owner }) =>
    owner === game.roster.neutralHostile && creepOf(game, unit) !== undefined,
  modify(game, unit, stats) {
    const mood = creepOf(game, unit)?.mood;
    stats.isResting = mood === "resting";
    if (mood === "asleep") Object.assign(stats, { isPeaceable: true, isUnnoticed: true });
    // A camp's short range is only for being left in peace.
    if (mood === "roused")
      stats.acquisitionRange = Math.max(stats.acquisitionRange, stats.definition.acquisitionRange);
  },
};

function settleAll(game: Game): void {
  for (const unit of allCreeps(game)) {
    const creep = creepOf(game, unit);
    if (creep && isAtRest(creep)) settle(game, unit, creep);
  }
}

export function installGuarding(game: Game): void {
  const { hooks, rules } = game;
  rules.statModifiers.push(creepMood);
  hooks.created.listen((unit) => postGuard(game, unit));
  hooks.revived.listen((unit) => postGuard(game, unit));
  hooks.left.listen((unit) => discharge(game, unit));
  hooks.statsChanged.listen((unit, before, after) => {
    if (!before || !after || before.owner === after.owner) return;
    discharge(game, unit);
    if (after.owner === game.roster.neutralHostile) postAfter(game, 0, unit);
  });
  hooks.damaged.listen((unit, attacker, _, { source }) => noteHurt(game, unit, attacker, source.player));
  hooks.roused.listen((unit, target) => {
    // An earlier one of this tick may have raised the camp already.
    if (creepOf(game, unit)?.mood === "resting") rouseCamps(game, [unit], target);
  });
  // It carries the order out, and then goes home.
  hooks.orderStarted.listen((unit) => {
    const creep = creepOf(game, unit);
    if (creep) setMood(game, unit, creep, "roused");
  });
  hooks.construction.listen((stage, building) => {
    if (stage === "started")
      noticeIntruder(game, building, game.objects.constants.number("BuildingPlacementNotifyRadius"));
  });
  hooks.daylightChanged.listen(() => settleAll(game));
}
