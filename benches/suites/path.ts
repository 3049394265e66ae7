import { CELL_SIZE, LAYER_FOOT, UNREACHED } from "../../host-ts/core/codes.ts";
import type { Core } from "../../host-ts/core/core.ts";
import { distanceBetween, type Point } from "../../host-ts/game/geometry.ts";
import {
  type BenchCase,
  type BenchContext,
  caseOf,
  interleave,
  type NamedWorld,
  timed,
  withGeometricMean,
} from "../measure.ts";
import { OpenGround, startEmptyMatch } from "./ground.ts";

const TRIP_COUNT = 3;
const WARM_UP_ROUNDS = 2;
const ROUNDS = 5;
/** Ours is so short that it is repeated, to warm up and to rise above the clock's grain. */
const OUR_REPEATS = 10;

type CellTrip = readonly [from: number, to: number];

/** From a random cell to the one that is the longest walk from it. */
function longTrip(core: Core, ground: OpenGround): CellTrip {
  const from = ground.randomCell();
  core.calls.spreadWholeField(ground.mobility, ...ground.columnAndRow(from));
  const distances = core.bound.mapOfDistances().map((distance) => (distance === UNREACHED ? -1 : distance));
  return [from, distances.indexOf(distances.reduce((most, distance) => Math.max(most, distance)))];
}

/** Gives the length of our route, having checked that it gets there. */
function ourRoute(core: Core, ground: OpenGround, [fromCell, toCell]: CellTrip): number {
  const to = ground.pointOf(toCell);
  let last = ground.pointOf(fromCell);
  const waypoints = core.bound.routeBetween(ground.mobility, last.x, last.y, to.x, to.y);
  let length = 0;
  for (let index = 0; index < waypoints.length; index += 2) {
    const next: Point = { x: waypoints[index], y: waypoints[index + 1] };
    length += distanceBetween(last, next);
    last = next;
  }
  if (distanceBetween(last, to) > CELL_SIZE) throw new Error(`Our route to cell ${toCell} stops short.`);
  return length;
}

/** A* from npm's pathfinding, or undefined where it is not installed. Copying its grid is not timed. */
async function loadAStar(core: Core, ground: OpenGround) {
  const library = (await import("pathfinding").catch(() => undefined))?.default;
  if (!library) return undefined;
  const grid = new library.Grid(core.grid.width, core.grid.height);
  for (const [cell, isOpen] of ground.isOpen.entries())
    grid.setWalkableAt(...ground.columnAndRow(cell), isOpen === 1);
  const finder = new library.AStarFinder({ diagonalMovement: library.DiagonalMovement.OnlyWhenNoObstacles });
  return ([from, to]: CellTrip) => {
    const fresh = grid.clone();
    let path: number[][] = [];
    const milliseconds = timed(() => {
      path = finder.findPath(...ground.columnAndRow(from), ...ground.columnAndRow(to), fresh);
    });
    if (path.length === 0) throw new Error(`A* found no path to cell ${to}.`);
    const steps = path.slice(1).map(([x, y], index) => Math.hypot(x - path[index][0], y - path[index][1]));
    return { milliseconds, length: steps.reduce((sum, step) => sum + step, 0) * CELL_SIZE };
  };
}

async function measureMap(context: BenchContext, { name, world }: NamedWorld): Promise<BenchCase> {
  const match = await startEmptyMatch(context, world);
  const { core } = match.game;
  const ground = new OpenGround(core, core.calls.mobilityFor(LAYER_FOOT, 0), name);
  const trips = Array.from({ length: TRIP_COUNT }, () => longTrip(core, ground));
  const meanOf = (measure: (trip: CellTrip) => number) =>
    trips.reduce((sum, trip) => sum + measure(trip), 0) / TRIP_COUNT;
  const ourLength = () => meanOf((trip) => ourRoute(core, ground, trip));
  const ours = () => timed(() => Array.from({ length: OUR_REPEATS }, ourLength)) / OUR_REPEATS / TRIP_COUNT;
  const aStar = await loadAStar(core, ground);

  const contenders = aStar && { pathfinding: () => meanOf((trip) => aStar(trip).milliseconds) };
  const samples = interleave({ ours, ...contenders }, WARM_UP_ROUNDS, ROUNDS);
  const comparison = aStar && {
    "length, % of A*'s": (100 * ourLength()) / meanOf((trip) => aStar(trip).length),
  };
  const quality = { "length in cells": ourLength() / CELL_SIZE, ...comparison };
  match.dispose();
  return caseOf(`path: ${name}`, { pathfinding: [], ...samples }, quality);
}

/** One unit's route across a map, searched for, traced and pulled tight. */
export async function benchPaths(context: BenchContext): Promise<BenchCase[]> {
  const cases: BenchCase[] = [];
  for (const map of context.maps) {
    await context.onProgress(`path: ${map.name}`);
    cases.push(await measureMap(context, map));
  }
  return withGeometricMean("path", cases);
}
