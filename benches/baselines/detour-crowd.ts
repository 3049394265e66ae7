// DetourCrowd, from npm's recast-navigation, moving agents over open ground with its default settings.
import { TICKS_PER_SECOND } from "../../host-ts/core/codes.ts";
import type { Point } from "../../host-ts/game/geometry.ts";

/** Detour's defaults suit a person about a metre wide, so the world is scaled to that. */
const WORLD_PER_METRE = 32;
const NAVIGATION_CELLS_ACROSS = 256;

export interface Trip {
  readonly from: Point;
  readonly to: Point;
}

export interface BaselineCrowd {
  step(): void;
  positions(): Point[];
  dispose(): void;
}

async function importRecast() {
  try {
    return await Promise.all([import("recast-navigation"), import("recast-navigation/generators")]);
  } catch {
    return undefined;
  }
}

/** Undefined where the package is not installed. `speed` is world units a second. */
export async function startDetourCrowd(
  trips: readonly Trip[],
  radius: number,
  speed: number,
): Promise<BaselineCrowd | undefined> {
  const [recast, generators] = (await importRecast()) ?? [];
  if (!recast || !generators) return undefined;
  await recast.init();

  const toMetres = ({ x, y }: Point) => ({ x: x / WORLD_PER_METRE, y: 0, z: y / WORLD_PER_METRE });
  const reachOf = ({ x, y }: Point) => Math.max(Math.abs(x), Math.abs(y));
  const reach =
    (1.5 * trips.reduce((most, trip) => Math.max(most, reachOf(trip.from), reachOf(trip.to)), 0)) /
    WORLD_PER_METRE;
  const corners = [-reach, 0, -reach, -reach, 0, reach, reach, 0, reach, reach, 0, -reach];
  const cellSize = (2 * reach) / NAVIGATION_CELLS_ACROSS;
  const { navMesh } = generators.generateSoloNavMesh(corners, [0, 1, 2, 0, 2, 3], {
    cs: cellSize,
    maxEdgeLen: 0,
  });
  if (!navMesh) throw new Error("Recast could not build a navigation mesh for open ground.");

  const metres = radius / WORLD_PER_METRE;
  const maxSpeed = speed / WORLD_PER_METRE;
  const crowd = new recast.Crowd(navMesh, { maxAgents: trips.length, maxAgentRadius: metres });
  const settings = { radius: metres, maxSpeed };
  const agents = trips.map(({ from, to }) => {
    const agent = crowd.addAgent(toMetres(from), settings);
    agent.requestMoveTarget(toMetres(to));
    return agent;
  });
  return {
    // Straight to the compiled library, past its JavaScript wrapper.
    step: () => crowd.raw.update(1 / TICKS_PER_SECOND, undefined as never),
    positions: () =>
      agents
        .map((agent) => agent.position())
        .map(({ x, z }) => ({ x: x * WORLD_PER_METRE, y: z * WORLD_PER_METRE })),
    dispose() {
      crowd.destroy();
      navMesh.destroy();
    },
  };
}
