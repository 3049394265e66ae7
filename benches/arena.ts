// Made-up worlds for benchmarks and tests: any pathing grid, and unit types written on the spot.
import { CELL_NO_WALK, CELL_NOT_WATER, CELL_SIZE } from "../host-ts/core/codes.ts";
import type { CoreGrid } from "../host-ts/core/core.ts";
import type { Area } from "../host-ts/game/game-view.ts";
import type { UnitDefinition } from "../host-ts/io/objects/definitions.ts";
import type { World } from "../host-ts/match/load-world.ts";

/** Open dry ground, centred on the origin. */
export function openGrid(width: number, height = width): CoreGrid {
  const cells = new Uint8Array(width * height).fill(CELL_NOT_WATER);
  return { width, height, originX: (-width * CELL_SIZE) / 2, originY: (-height * CELL_SIZE) / 2, cells };
}

/** Sets the flags of the cells whose centres lie in an area; by default, to a wall. */
export function fillArea(grid: CoreGrid, area: Area, flags = CELL_NOT_WATER | CELL_NO_WALK): void {
  const toCell = (position: number, origin: number, count: number) =>
    Math.min(Math.max(Math.round((position - origin) / CELL_SIZE), 0), count);
  const west = toCell(area.minX, grid.originX, grid.width);
  const east = toCell(area.maxX, grid.originX, grid.width);
  const north = toCell(area.maxY, grid.originY, grid.height);
  for (let row = toCell(area.minY, grid.originY, grid.height); row < north; row++) {
    grid.cells.fill(flags, row * grid.width + west, row * grid.width + east);
  }
}

/** Another world's data, on a bare grid. */
export function withGrid(world: World, grid: CoreGrid): World {
  const terrain = { ...world.map.terrain, originX: grid.originX, originY: grid.originY };
  const info = { ...world.map.info, players: [] };
  return { ...world, map: { ...world.map, terrain, info, pathing: grid, doodads: [], units: [] } };
}

/** Adds unit types, each as the pack's swordsman with some fields changed. */
export function withUnitTypes(world: World, types: Record<string, Partial<UnitDefinition>>): World {
  const { objects } = world;
  const base = objects.unit("hfoo");
  const unit = (id: string) => (base && id in types ? { ...base, id, ...types[id] } : objects.unit(id));
  return { ...world, objects: { ...objects, unit } };
}

/** The map's ground and scenery, with no creeps and no bases. */
export function withoutUnits(world: World): World {
  return { ...world, map: { ...world.map, info: { ...world.map.info, players: [] }, units: [] } };
}
