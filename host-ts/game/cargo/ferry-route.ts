// A ferry's loop as a timetable: where it is, and which way it faces, on any tick of a round.
import type { FerryStop } from "../commands.ts";
import { distanceBetween, lengthOf, type Point } from "../geometry.ts";
import { ticksIn } from "../timers.ts";

const POINTS_PER_LEG = 32;

interface Waypoint extends Point {
  /** Ticks into the round. A dock has two waypoints: one as the ferry comes in, and one as it leaves. */
  readonly tick: number;
  /** For the first of a dock's two: the way that the ferry faces while it lies there. */
  readonly berth?: Point;
}

/** The last waypoint is at the first stop again, and its tick is the length of a round. */
export type Route = readonly Waypoint[];

export interface Pose {
  readonly place: Point;
  /** A direction, of any length. */
  readonly heading: Point;
  readonly isDocked: boolean;
}

/** Of length 1, or of length 0 between two points that are one. */
function directionBetween(from: Point, to: Point): Point {
  const length = distanceBetween(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** A cubic Hermite curve. Its tangents are as long as the leg, so a short leg beside a long one cannot loop. */
function pointOnLeg(from: Point, setOut: Point, to: Point, comeIn: Point, share: number): Point {
  const length = distanceBetween(from, to);
  const rest = 1 - share;
  const eased = share * share * (3 - 2 * share);
  const [first, second] = [share * rest * rest * length, -share * share * rest * length];
  return {
    x: from.x + (to.x - from.x) * eased + setOut.x * first + comeIn.x * second,
    y: from.y + (to.y - from.y) * eased + setOut.y * first + comeIn.y * second,
  };
}

/** No two stops in a row may be one place. `speed` is per tick. */
export function planRoute(stops: readonly FerryStop[], speed: number): Route {
  const stopAt = (index: number) => stops[(index + stops.length) % stops.length];
  // The curve passes each stop along the chord from the one before it to the one after.
  const chordAt = (index: number) => directionBetween(stopAt(index - 1), stopAt(index + 1));
  const route: Waypoint[] = [];
  let tick = 0;
  for (const [index, { x, y, wait = 0 }] of stops.entries()) {
    const chord = chordAt(index);
    if (wait > 0) {
      // Where the route turns straight back there is no chord, and the ferry lies as it came in.
      const berth = lengthOf(chord.x, chord.y) > 0 ? chord : directionBetween(stopAt(index - 1), { x, y });
      route.push({ x, y, tick, berth });
      tick += ticksIn(wait);
    }
    let last = { x, y };
    for (let step = 1; step <= POINTS_PER_LEG; step++) {
      const next = pointOnLeg({ x, y }, chord, stopAt(index + 1), chordAt(index + 1), step / POINTS_PER_LEG);
      route.push({ ...last, tick });
      tick += distanceBetween(last, next) / speed;
      last = next;
    }
    tick = Math.ceil(tick);
  }
  return [...route, { x: stops[0].x, y: stops[0].y, tick }];
}

export function poseOn(route: Route, ticksSinceStart: number): Pose {
  const tick = ticksSinceStart % route[route.length - 1].tick;
  const index = route.findLastIndex((waypoint) => waypoint.tick <= tick);
  const [from, to] = [route[index], route[index + 1]];
  const heading = { x: to.x - from.x, y: to.y - from.y };
  const share = (tick - from.tick) / (to.tick - from.tick);
  const place = { x: from.x + heading.x * share, y: from.y + heading.y * share };
  return { place, heading: from.berth ?? heading, isDocked: from.berth !== undefined };
}
