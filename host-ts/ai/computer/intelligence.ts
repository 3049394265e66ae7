// The one place where a computer player learns of other players' units: by seeing them.
import { SLOT_MASK } from "../../core/codes.ts";
import type { Handle } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import { distanceBetween, type Point } from "../../game/geometry.ts";
import { isPlaceVisible, isSeenBy } from "../../game/vision/sight.ts";
import { noteExplored } from "./lookouts.ts";
import type { Roll, Shunned, Sighting } from "./mind.ts";
import { strengthOf } from "./strength.ts";
import type { Turn } from "./turn.ts";

/** A soldier that has not been seen for this long is no longer reckoned with. */
const SECONDS_REMEMBERED = 180;
/** For this long, a soldier is taken to be where it was seen. */
const SECONDS_FRESH = 6;

function isHall(game: Game, unit: Handle): boolean {
  return game.units.definitionOf(unit).classes.includes("townhall");
}

export function hallsOf(turn: Turn): Handle[] {
  return turn.buildings.filter((building) => isHall(turn.game, building));
}

export function findHome(game: Game, player: number): Point | undefined {
  const own = game.units.ownedBy(player);
  const seat = own.find((unit) => isHall(game, unit)) ?? own.at(0);
  return seat === undefined ? undefined : game.units.positionOf(seat);
}

function enrol(turn: Turn, roll: Roll, unit: Handle): void {
  const { definition, weapons } = turn.game.units.statsOf(unit);
  if (definition.isBuilding) roll.buildings.push(unit);
  else if (definition.id === turn.plan.worker || turn.mind.jobs.has(unit)) roll.workers.push(unit);
  else if (weapons.length > 0 && turn.game.units.canMove(unit) && turn.game.units.heedsOrders(unit))
    roll.soldiers.push(unit);
}

function noteSighting({ game, mind }: Turn, unit: Handle): void {
  const { owner, definition, isUntouchable, isInvulnerable } = game.units.statsOf(unit);
  if (isUntouchable || (isInvulnerable && !definition.isHero)) return;
  const { x, y } = game.units.positionOf(unit);
  const strength = strengthOf(game, unit);
  mind.sightings.set(unit, {
    unit,
    x,
    y,
    owner,
    isBuilding: definition.isBuilding,
    strength,
    tick: game.tick,
  });
}

function isOutdated(turn: Turn, sighting: Sighting): boolean {
  const { game, player } = turn;
  if (sighting.tick === game.tick) return false;
  if (!game.areEnemies(player, sighting.owner)) return true;
  const isPlaceInSight = isPlaceVisible(game, sighting, player);
  if (sighting.isBuilding || isCreep(turn, sighting)) return isPlaceInSight;
  const age = turn.secondsSince(sighting.tick);
  const wasSeenToFall = isPlaceInSight && age < SECONDS_FRESH && !game.units.isAlive(sighting.unit);
  return wasSeenToFall || age > SECONDS_REMEMBERED;
}

/** With its first base razed, it moves to another hall, or to whatever stands. */
function keepHome(turn: Turn): void {
  const seat = turn.nearest(hallsOf(turn), turn.home);
  if (seat) turn.mind.home = turn.placeOf(seat);
}

/** The only duty that looks at every unit. */
export function lookRound(turn: Turn): void {
  const { game, mind, player } = turn;
  const { units } = game;
  const { handle } = game.core.views.units;
  const roll: Roll = { buildings: [], workers: [], soldiers: [], alliedPlaces: [] };
  for (let slot = 0, count = game.core.views.slotCount; slot < count; slot++) {
    const unit = handle[slot];
    if (!units.isAlive(unit)) continue;
    const owner = units.ownerOf(unit);
    if (owner === player) enrol(turn, roll, unit);
    else if (!units.isInWorld(unit) || !isSeenBy(game, unit, player)) continue;
    else if (game.areEnemies(player, owner)) noteSighting(turn, unit);
    else if (game.roster.areFriends(player, owner) && units.definitionOf(unit).isBuilding)
      roll.alliedPlaces.push(units.positionOf(unit));
  }
  mind.roll = roll;
  for (const sighting of mind.sightings.values())
    if (isOutdated(turn, sighting)) mind.sightings.delete(sighting.unit);
  mind.shunnedSites = mind.shunnedSites.filter(({ untilTick }) => untilTick > game.tick);
  mind.shunnedGoals = mind.shunnedGoals.filter(({ untilTick }) => untilTick > game.tick);
  keepHome(turn);
  noteExplored(turn);
}

export function isCreep({ game }: Turn, { owner }: Sighting): boolean {
  return game.roster.isNeutral(owner);
}

/** Those whose places it can trust: buildings, creeps, and soldiers just seen. */
export function locatedHostiles(turn: Turn): Sighting[] {
  return [...turn.mind.sightings.values()].filter(
    (sighting) =>
      sighting.isBuilding || isCreep(turn, sighting) || turn.secondsSince(sighting.tick) < SECONDS_FRESH,
  );
}

export function within<Place extends Point>(
  places: readonly Place[],
  centre: Point,
  radius: number,
): Place[] {
  return places.filter((place) => distanceBetween(place, centre) <= radius);
}

export function hostilesNear(turn: Turn, centre: Point, radius: number): Sighting[] {
  return within(locatedHostiles(turn), centre, radius);
}

export function strengthSeen(sightings: readonly Sighting[]): number {
  return sightings.reduce((sum, { strength }) => sum + strength, 0);
}

export function isInSight({ game, player }: Turn, unit: Handle): boolean {
  return game.units.isInWorld(unit) && isSeenBy(game, unit, player);
}

export function isShunned(shunned: readonly Shunned[], place: Point, radius: number): boolean {
  return shunned.some((other) => distanceBetween(other, place) <= radius);
}

/** What one of its own units is fighting, or 0. */
export function targetOf({ game }: Turn, unit: Handle): Handle {
  const target = game.core.views.units.target[unit & SLOT_MASK];
  return game.units.isAlive(target) ? target : 0;
}
