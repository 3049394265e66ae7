// What the army should be doing: defending, retreating, attacking, creeping, exploring or waiting, in that order.
import type { Handle } from "../../game/commands.ts";
import { foodCeiling } from "../../game/economy/stock.ts";
import { distanceBetween, leastBy, type Point } from "../../game/geometry.ts";
import { limit } from "../../game/limit.ts";
import { isCreep, isShunned, locatedHostiles, strengthSeen, within } from "./intelligence.ts";
import { footholdNear, middleOfMap, regionRound, towards, unseenStart } from "./lookouts.ts";
import type { Mission, Sighting } from "./mind.ts";
import { GUARD_REACH, workingMines } from "./mines.ts";
import { healthOf, isBadlyHurt, strengthOfAll } from "./strength.ts";
import type { Turn } from "./turn.ts";

/** The army as its commander sees it. */
export interface Host {
  readonly soldiers: readonly Handle[];
  readonly strength: number;
  /** As an ordinary match would count it. */
  readonly food: number;
  /** The middle of the body, which is those within `spread` of it. */
  readonly front: Point;
  readonly spread: number;
  readonly body: readonly Handle[];
  readonly bodyStrength: number;
}

const THREAT_REACH = 1000;
const BATTLE_REACH = 700;
const CAMP_REACH = 650;
const GOAL_REACH = 700;
const AT_HOME = 1300;
const MUSTER_DISTANCE = 650;
/** An attack is not called off for raiders with less than this share of the army's strength. */
const NUISANCE = 0.25;
/** Each of these is the strength that it wants for a point of the other side's. */
const ODDS = { toCreep: 1.5, toAttack: 1.1, toStay: 0.7, toSally: 0.6 };
/** It attacks whatever the odds after this long without doing so. */
const SECONDS_OF_PATIENCE = 660;
/** With no mine to work, it has less. */
const SECONDS_OF_WANT = 210;
const SECONDS_TO_SETTLE = 900;
const LEAST_SETTLED_FOR = 0.5;
/** After a retreat, it mends for this long. */
const SECONDS_TO_RECOVER = 45;
/** An attack that is down to this share of its size goes on only if it is still the stronger. */
const REMNANT = 0.3;
/** The mean share of their life that its soldiers set out with. */
const FIT_TO_ATTACK = 0.8;
const NEARLY_FULL = 0.9;
/** By its temper, an attack waits for this share of the plan's food, or up to so much more. */
const ATTACK_SIZE = { least: 0.85, range: 0.3 };
/** Creeps and unexplored ground are sought no farther than this share of the way to the enemy. */
const OWN_SIDE = 0.6;
const LEAST_FOOD_TO_ROAM = 9;
/** In choosing where to look, a tick since a place was seen counts as so much nearer. */
const STALENESS = 0.5;

export function musterPoint(turn: Turn): Point {
  const { home, scale } = turn;
  const place = towards(home, middleOfMap(turn), scale > 1 ? 2 * MUSTER_DISTANCE : MUSTER_DISTANCE);
  return footholdNear(turn, place, regionRound(turn, home)) ?? home;
}

function missionAt(kind: Mission["kind"], { x, y }: Point, quarry?: Handle): Mission {
  return { kind, x, y, quarry };
}

/** It has nothing to gain by waiting. */
function isSpent(turn: Turn, host: Host): boolean {
  const { game, me, player, aptitude } = turn;
  const isFull =
    me.foodUsed >= foodCeiling(game, player) * NEARLY_FULL ||
    host.food >= aptitude.mostArmyFood * NEARLY_FULL;
  return (
    isFull || (workingMines(turn).length === 0 && turn.secondsSince(turn.mind.attackTick) > SECONDS_OF_WANT)
  );
}

function defence(turn: Turn, host: Host, hostiles: readonly Sighting[]): Mission | undefined {
  const buildings = [
    ...turn.buildings.map((building) => turn.placeOf(building)),
    ...turn.mind.roll.alliedPlaces,
  ];
  const raiders = hostiles.filter(
    (sighting) =>
      !sighting.isBuilding &&
      !isCreep(turn, sighting) &&
      sighting.strength > 0 &&
      buildings.some((place) => distanceBetween(place, sighting) <= THREAT_REACH),
  );
  const raider = leastBy(raiders, (sighting) => distanceBetween(sighting, turn.home));
  if (!raider || isShunned(turn.mind.shunnedGoals, raider, GOAL_REACH)) return undefined;
  const threat = strengthSeen(raiders);
  const isAway = distanceBetween(host.front, raider) > AT_HOME * 2;
  if (isAway && threat < host.strength * NUISANCE) return undefined;
  // An outpost or an ally is not worth the army.
  if (distanceBetween(raider, turn.home) > AT_HOME * 2 && host.strength < threat * ODDS.toSally)
    return missionAt("gather", musterPoint(turn));
  return missionAt("defend", raider);
}

function retreat(turn: Turn, host: Host, hostiles: readonly Sighting[]): Mission | undefined {
  const { mind, home, aptitude } = turn;
  if (!aptitude.retreats || distanceBetween(host.front, home) <= AT_HOME + host.spread / 2) return undefined;
  if (mind.mission?.kind === "retreat") return mind.mission;
  const isRoused = (sighting: Sighting) => !isCreep(turn, sighting) || mind.mission?.kind === "creep";
  const near = within(hostiles, host.front, host.spread + BATTLE_REACH).filter(
    (sighting) =>
      isRoused(sighting) && (!isCreep(turn, sighting) || distanceBetween(sighting, host.front) < CAMP_REACH),
  );
  const isOutmatched = host.bodyStrength < strengthSeen(near) * ODDS.toStay;
  return isOutmatched && workingMines(turn).length > 0 ? missionAt("retreat", home) : undefined;
}

/** Once repulsed, it waits for all that it may have. Once its patience is out, it settles for less and less. */
function foodToAttack({ plan, aptitude, mind }: Turn, waited: number): number {
  const planned = plan.attackFood * (ATTACK_SIZE.least + ATTACK_SIZE.range * mind.temper);
  const size = mind.wasRepulsed ? aptitude.mostArmyFood : Math.min(planned, aptitude.mostArmyFood);
  return size * limit(1 - (waited - SECONDS_OF_PATIENCE) / SECONDS_TO_SETTLE, LEAST_SETTLED_FOR, 1);
}

function isReadyToAttack(turn: Turn, host: Host): boolean {
  const { mind, plan } = turn;
  const waited = turn.secondsSince(mind.attackTick);
  const enemies = [...mind.sightings.values()].filter((one) => !one.isBuilding && !isCreep(turn, one));
  if (mind.mission?.kind === "attack" || mind.mission?.kind === "hunt")
    return (
      host.food >= plan.attackFood * REMNANT || host.strength >= strengthSeen(enemies) || isSpent(turn, host)
    );
  if (waited < SECONDS_TO_RECOVER) return false;
  if (isSpent(turn, host)) return true;
  if (host.food < foodToAttack(turn, waited)) return false;
  return host.strength >= strengthSeen(enemies) * ODDS.toAttack || waited > SECONDS_OF_PATIENCE;
}

/** The place that it has not seen for longest, allowing for the walk. */
export function placeToSearch(turn: Turn, from: Point, taken: readonly Point[] = []): Point | undefined {
  const { lookouts, shunnedGoals } = turn.mind;
  return leastBy(lookouts, (lookout) =>
    taken.includes(lookout) || isShunned(shunnedGoals, lookout, GOAL_REACH)
      ? Infinity
      : distanceBetween(from, lookout) + lookout.seenTick * STALENESS,
  );
}

/** An army that would attack but for its wounds goes home to be healed, for as long as its patience lasts. */
function mending(turn: Turn, host: Host): Mission | undefined {
  const { game, mind, aptitude } = turn;
  const kind = mind.mission?.kind;
  if (!aptitude.retreats || kind === "attack" || kind === "hunt" || isSpent(turn, host)) return undefined;
  if (turn.secondsSince(mind.attackTick) > SECONDS_OF_PATIENCE) return undefined;
  const health = host.soldiers.reduce((sum, unit) => sum + healthOf(game, unit), 0);
  return health < host.soldiers.length * FIT_TO_ATTACK ? missionAt("gather", musterPoint(turn)) : undefined;
}

function attack(turn: Turn, host: Host, hostiles: readonly Sighting[]): Mission | undefined {
  const { shunnedGoals } = turn.mind;
  const target = leastBy(hostiles, (sighting) =>
    sighting.isBuilding && !isCreep(turn, sighting) && !isShunned(shunnedGoals, sighting, GOAL_REACH)
      ? distanceBetween(host.front, sighting)
      : Infinity,
  );
  if (target) return missionAt("attack", target, target.unit);
  const start = unseenStart(turn, host.front);
  if (start && !isShunned(shunnedGoals, start, GOAL_REACH)) return missionAt("attack", start);
  const place = placeToSearch(turn, host.front);
  return place && missionAt("hunt", place);
}

/** An enemy army that it has run into, and need not flee. */
function skirmish(turn: Turn, host: Host, hostiles: readonly Sighting[]): Mission | undefined {
  const near = within(hostiles, host.front, host.spread).filter(
    (one) => !one.isBuilding && !isCreep(turn, one),
  );
  const foe = leastBy(near, (sighting) => distanceBetween(sighting, host.front));
  if (!foe || strengthSeen(near) < host.strength * NUISANCE) return undefined;
  return missionAt(turn.mind.mission?.kind === "attack" ? "attack" : "skirmish", foe);
}

function roamingReach({ mind, home }: Turn): number {
  const others = mind.starts
    .map((start) => distanceBetween(start, home))
    .filter((distance) => distance > AT_HOME);
  return Math.max(...others, 0) * OWN_SIDE;
}

function creep(turn: Turn, host: Host, hostiles: readonly Sighting[]): Mission | undefined {
  const { game, mind, home, scale } = turn;
  const fit = host.soldiers.filter((unit) => !isBadlyHurt(game, unit));
  if (fit.length === 0) return undefined;
  const strength = strengthOfAll(game, fit);
  const creeps = hostiles.filter((sighting) => isCreep(turn, sighting) && sighting.strength > 0);
  const [reach, region] = [roamingReach(turn), regionRound(turn, home)];
  const current = mind.mission?.kind === "creep" ? mind.mission : undefined;
  const prey = leastBy(creeps, (sighting) => {
    if (isShunned(mind.shunnedGoals, sighting, GOAL_REACH)) return Infinity;
    const distance = distanceBetween(host.front, sighting);
    // A camp that it has begun on is finished.
    if (current && distanceBetween(current, sighting) <= CAMP_REACH) return distance - reach;
    const isGuard = mind.covetedMine && distanceBetween(mind.covetedMine, sighting) <= GUARD_REACH;
    if (!isGuard && (scale > 1 || distanceBetween(home, sighting) > reach)) return Infinity;
    const camp = strengthSeen(within(creeps, sighting, CAMP_REACH));
    if (strength < camp * ODDS.toCreep || !footholdNear(turn, sighting, region)) return Infinity;
    return isGuard ? distance / 4 : distance;
  });
  return prey && missionAt("creep", prey, prey.unit);
}

function explore(turn: Turn, host: Host, hostiles: readonly Sighting[]): Mission | undefined {
  const { mind, home, scale } = turn;
  if (scale > 1 && !mind.seeksMine) return undefined;
  const reach = roamingReach(turn);
  const place = leastBy(mind.lookouts, (lookout) => {
    const fromHome = distanceBetween(home, lookout);
    if (lookout.seenTick >= 0 || fromHome > reach || isShunned(mind.shunnedGoals, lookout, GOAL_REACH))
      return Infinity;
    return within(hostiles, lookout, THREAT_REACH).length > 0
      ? Infinity
      : fromHome + distanceBetween(host.front, lookout);
  });
  return place && missionAt("explore", place);
}

export function chooseMission(turn: Turn, host: Host): Mission {
  const hostiles = locatedHostiles(turn);
  const canRoam = host.food * turn.scale >= LEAST_FOOD_TO_ROAM;
  const isExpanding = turn.mind.covetedMine !== undefined && turn.mind.mission?.kind !== "attack";
  const guards =
    isExpanding && canRoam
      ? creep(turn, host, within(hostiles, turn.mind.covetedMine ?? turn.home, GUARD_REACH))
      : undefined;
  return (
    defence(turn, host, hostiles) ??
    retreat(turn, host, hostiles) ??
    skirmish(turn, host, hostiles) ??
    guards ??
    (isReadyToAttack(turn, host) ? (mending(turn, host) ?? attack(turn, host, hostiles)) : undefined) ??
    (canRoam ? (creep(turn, host, hostiles) ?? explore(turn, host, hostiles)) : undefined) ??
    missionAt("gather", musterPoint(turn))
  );
}
