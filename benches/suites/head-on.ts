// The crowd that both we and DetourCrowd move: two square blocks that march through each other.
import { CELL_SIZE, SLOT_MASK } from "../../host-ts/core/codes.ts";
import type { Point } from "../../host-ts/game/geometry.ts";
import type { World } from "../../host-ts/match/load-world.ts";
import type { Match } from "../../host-ts/match/match.ts";
import { openGrid, withGrid, withUnitTypes } from "../arena.ts";
import { type BaselineCrowd, startDetourCrowd, type Trip } from "../baselines/detour-crowd.ts";
import { type BenchContext, timed } from "../measure.ts";
import { startEmptyMatch } from "./ground.ts";

export const AGENT = "agent";
export const AGENT_RADIUS = 16;
const AGENT_SPEED = 270;
const SPACING = 40;
const GAP = 200;

export function withAgents(world: World): World {
  return withUnitTypes(world, {
    [AGENT]: { collisionRadius: AGENT_RADIUS, speed: AGENT_SPEED, weapons: [] },
  });
}

/** Each block is bound for the ground that the other stands on. The west block comes first. */
export function headOnTrips(count: number): Trip[] {
  const half = Math.ceil(count / 2);
  const side = Math.ceil(Math.sqrt(half));
  const shift = (side - 1) * SPACING + GAP;
  return Array.from({ length: count }, (_, index) => {
    const away = index < half ? -1 : 1;
    const x = away * (GAP / 2 + Math.floor((index % half) / side) * SPACING);
    // A little out of line, since a perfect mirror image is a trap for any local avoidance.
    const y = (((index % half) % side) - side / 2 + away / 8) * SPACING;
    return { from: { x, y }, to: { x: x - away * shift, y } };
  });
}

export function startBaselineCrowd(trips: readonly Trip[]): Promise<BaselineCrowd | undefined> {
  return startDetourCrowd(trips, AGENT_RADIUS, AGENT_SPEED);
}

export function sampleBaseline(crowd: BaselineCrowd | undefined, steps: number, samples: number[]): void {
  for (let left = steps; crowd && left > 0; left--) samples.push(timed(crowd.step));
}

export async function startOurCrowd(
  context: BenchContext,
  trips: readonly Trip[],
): Promise<{ match: Match; positions(): Point[] }> {
  const reach = trips.reduce((most, { from }) => Math.max(most, Math.abs(from.x)), 0);
  const grid = openGrid(Math.ceil((4 * reach) / CELL_SIZE));
  const match = await startEmptyMatch(context, withAgents(withGrid(context.maps[0].world, grid)));
  const units = trips.map(({ from }) =>
    match.game.units.create(AGENT, 0, from.x, from.y, from.x < 0 ? 0 : Math.PI),
  );
  for (const isWest of [true, false]) {
    const isInBlock = (_: unknown, index: number) => trips[index].from.x < 0 === isWest;
    const block = trips.filter(isInBlock);
    const middleOf = (axis: keyof Point) =>
      block.reduce((sum, trip) => sum + trip.to[axis], 0) / block.length;
    match.submit({
      kind: "point",
      order: "move",
      player: 0,
      units: units.filter(isInBlock),
      x: middleOf("x"),
      y: middleOf("y"),
    });
  }
  const { x, y } = match.game.core.views.units;
  return {
    match,
    positions: () => units.map((unit) => ({ x: x[unit & SLOT_MASK], y: y[unit & SLOT_MASK] })),
  };
}
