// A realm with fog, cliffs, and unit types that have round numbers for sight.
import { openGrid, withGrid, withTrees } from "../../benches/arena.ts";
import { refreshStats } from "../../host-ts/game/units/stats.ts";
import { fogStateAt, isSeenBy } from "../../host-ts/game/vision/sight.ts";
import { createTerrain } from "../../host-ts/io/map/terrain.ts";
import { realm } from "../support/realm.ts";
import { flat } from "../support/scenario.ts";

export const CELL = 128;
export const TILES = 64;

const PLAIN = { abilities: [], daySight: 1024, nightSight: 512, lifeRegeneration: 0 };
const TYPES = {
  scout: { ...PLAIN, weapons: [] },
  bird: { ...PLAIN, weapons: [], moveType: "fly" },
  blind: { ...PLAIN, weapons: [], daySight: 0, nightSight: 0 },
  fighter: { ...PLAIN, life: 5000 },
  bowman: { ...PLAIN, base: "hrif" },
  hut: { ...PLAIN, base: "hhou", daySight: 256, nightSight: 256 },
};

/** The middle of a cell, counted from the one north-east of the origin. */
export function cell(east, north = 0) {
  return [(east + 0.5) * CELL, (north + 0.5) * CELL];
}

/** `levelAt` gives the cliff level of a tile's corner, counted from the origin. */
export async function foggy({ trees = [], levelAt = () => 2, types, ...options } = {}) {
  const ground = withTrees(withGrid(flat, openGrid(TILES * 4)), trees);
  const terrain = createTerrain({ ...ground.map.terrain, width: TILES + 1, height: TILES + 1 });
  terrain.cliffLevel.forEach((_, index, levels) => {
    levels[index] = levelAt((index % (TILES + 1)) - TILES / 2, Math.floor(index / (TILES + 1)) - TILES / 2);
  });
  const world = { ...ground, map: { ...ground.map, terrain } };
  const field = await realm({ world, types: { ...TYPES, ...types }, fog: true, ...options });
  const { game } = field;
  const changes = new Map();
  game.rules.statModifiers.push({
    appliesTo: (_, unit) => changes.has(unit),
    modify: (_, unit, stats) => Object.assign(stats, changes.get(unit)),
  });
  return Object.assign(field, {
    /** As a spell would. */
    enchant(unit, stats) {
      changes.set(unit, stats);
      refreshStats(game, unit);
      return unit;
    },
    fogAt: ([x, y], player = 0) => fogStateAt(game, { x, y }, player),
    sees: (unit, player = 0) => isSeenBy(game, unit, player),
    async teleport(unit, [x, y]) {
      game.core.calls.teleportUnit(unit, x, y);
      await field.match.advance(1);
    },
  });
}
