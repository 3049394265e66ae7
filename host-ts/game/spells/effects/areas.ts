// Finding whom a spell touches. These make queries, so they are for between steps, and never for a `check`.
import { EVERY_PLAYER } from "../../../core/codes.ts";
import type { Handle, Widget } from "../../commands.ts";
import { distanceBetween, leastBy, lengthOf, type Point } from "../../geometry.ts";
import { type Cast, casterPlace, countOf } from "../casting/cast.ts";
import { isFoe, isFriend, isTarget, namesSide, ownersFor } from "../casting/targets.ts";

/** Wider than any map. */
const LARGEST_REACH = 1 << 17;

function reachOf(radius: number): number {
  return radius > 0 ? Math.min(radius, LARGEST_REACH) : 0;
}

/** Every unit whose edge is within the radius, whatever the ability's target classes, in slot order. */
export function unitsAround({ game }: Cast, centre: Point, radius: number, owners = EVERY_PLAYER): Handle[] {
  const { calls, views } = game.core;
  const count = calls.listUnitsTouching(centre.x, centre.y, reachOf(radius), owners);
  return Array.from(views.lists.handle.subarray(0, count));
}

/** Those that the ability's target classes allow. */
export function targetsAround(cast: Cast, centre = cast.point, radius = cast.ability.area): Handle[] {
  return unitsAround(cast, centre, radius, ownersFor(cast)).filter((unit) => isTarget(cast, unit));
}

/** For harm: the same, but only enemies if the classes name no side, as many stock abilities' do not. */
export function victimsAround(cast: Cast, centre = cast.point, radius = cast.ability.area): Handle[] {
  return (namesSide(cast.ability) ? targetsAround : foesAround)(cast, centre, radius);
}

export function foesAround(cast: Cast, centre = cast.point, radius = cast.ability.area): Handle[] {
  return targetsAround(cast, centre, radius).filter((unit) => isFoe(cast, unit));
}

export function friendsAround(cast: Cast, centre = cast.point, radius = cast.ability.area): Handle[] {
  return targetsAround(cast, centre, radius).filter((unit) => isFriend(cast, unit));
}

/** The `most` that are nearest to a place, nearest first. */
export function nearest({ game }: Cast, units: readonly Handle[], centre: Point, most: number): Handle[] {
  const distance = (unit: Handle) => distanceBetween(centre, game.units.positionOf(unit));
  return units.toSorted((one, other) => distance(one) - distance(other)).slice(0, countOf(most));
}

/** Targets beside a line, and not beyond its ends. With an `endRadius` that differs, it is a cone. */
export function targetsInLine(
  cast: Cast,
  from: Point,
  to: Point,
  radius: number,
  endRadius = radius,
): Handle[] {
  const { units } = cast.game;
  const length = distanceBetween(from, to);
  if (length === 0) return [];
  const [east, north] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  return targetsAround(cast, middle, lengthOf(length / 2, Math.max(radius, endRadius))).filter((unit) => {
    const { x, y } = units.positionOf(unit);
    const along = (x - from.x) * east + (y - from.y) * north;
    const aside = Math.abs((x - from.x) * north - (y - from.y) * east) - units.radiusOf(unit);
    return along >= 0 && along <= length && aside <= radius + ((endRadius - radius) * along) / length;
  });
}

/** The cast's target, and then each time the nearest other within the ability's area of the last. */
export function chainOf(cast: Cast, count: number, suits: (unit: Handle) => boolean): Handle[] {
  const { units } = cast.game;
  const chain = [cast.target];
  while (chain.length < countOf(count)) {
    const last = units.positionOf(chain[chain.length - 1]);
    const next = leastBy(targetsAround(cast, last), (unit) =>
      chain.includes(unit) || !suits(unit) ? Infinity : distanceBetween(last, units.positionOf(unit)),
    );
    if (next === undefined) break;
    chain.push(next);
  }
  return chain;
}

/** The standing trees within the radius, nearest first. */
export function treesAround({ game, point, ability }: Cast, centre = point, radius = ability.area): Widget[] {
  const { destructables } = game;
  return destructables.forest
    .within(centre, reachOf(radius))
    .filter(({ widget }) => destructables.isAlive(widget))
    .sort((one, other) => distanceBetween(centre, one) - distanceBetween(centre, other))
    .map(({ widget }) => widget);
}

const SCENERY_CLASSES = ["tree", "debris", "wall", "bridge"];

/** The standing trees, rocks and gates in reach, of the classes that the ability names. */
export function sceneryAround(
  { game, point, ability }: Cast,
  centre = point,
  radius = ability.area,
): Widget[] {
  const classes = SCENERY_CLASSES.filter((word) => ability.targets.includes(word));
  if (classes.length === 0) return [];
  return game.destructables
    .near(centre, reachOf(radius))
    .filter(({ definition }) => classes.some((word) => definition.targetedAs.includes(word)))
    .map(({ widget }) => widget);
}

/** For a shout. Data E and F put enemies and friends first, and G is the most who hear it, or 0 for all. */
export function hearersOf(cast: Cast, units: readonly Handle[]): readonly Handle[] {
  const [, , , , prefersFoes, prefersFriends, most] = cast.data;
  if (!(most > 0)) return units;
  const rank = (unit: Handle) => ((isFoe(cast, unit) ? prefersFoes : prefersFriends) ? 0 : 1);
  return nearest(cast, units, cast.point, units.length)
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, countOf(most));
}

/** The way that the caster faces. */
export function pointAhead(cast: Cast, distance: number): Point {
  const { calls } = cast.game.core;
  const { x, y } = casterPlace(cast);
  const facing = calls.facingOf(cast.caster);
  return { x: x + distance * calls.cosineOf(facing), y: y + distance * calls.sineOf(facing) };
}

/** So far from the caster, on the line to the cast's point. */
export function pointTowards(cast: Cast, distance: number): Point {
  const from = casterPlace(cast);
  const length = distanceBetween(from, cast.point);
  if (length < 1) return pointAhead(cast, reachOf(distance));
  const share = reachOf(distance) / length;
  return { x: from.x + (cast.point.x - from.x) * share, y: from.y + (cast.point.y - from.y) * share };
}

/** Evenly over a disc. */
export function randomPointIn({ game }: Cast, centre: Point, radius: number): Point {
  const { calls } = game.core;
  const steps = 1 << 12;
  const angle = (2 * Math.PI * calls.randomBelow(steps)) / steps;
  const distance = reachOf(radius) * Math.sqrt(calls.randomBelow(steps) / steps);
  return { x: centre.x + distance * calls.cosineOf(angle), y: centre.y + distance * calls.sineOf(angle) };
}
