// Made-up worlds for benchmarks and tests: any pathing grid, and unit types written on the spot.
import { CELL_NO_WALK, CELL_NOT_WATER, CELL_SIZE } from "../host-ts/core/codes.ts";
import type { CoreGrid } from "../host-ts/core/core.ts";
import type { Area } from "../host-ts/game/game-view.ts";
import { solidFootprint } from "../host-ts/game/scenery/footprint.ts";
import type { Vector3 } from "../host-ts/io/map/fields.ts";
import type { AbilityLevel, UnitDefinition } from "../host-ts/io/objects/definitions.ts";
import type { World } from "../host-ts/match/load-world.ts";

const TREE = "LTlt";
const TREE_CELLS = 4;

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
  return {
    ...world,
    script: undefined,
    map: { ...world.map, terrain, info, pathing: grid, doodads: [], units: [] },
  };
}

/** Plants plain trees. A third number is the percentage of its life that one starts with. */
export function withTrees(world: World, trees: readonly (readonly number[])[]): World {
  const doodads = trees.map(([x, y, life = 100], editorId) => ({
    ...{ typeId: TREE, skinId: TREE, variation: 0, x, y, z: 0, angle: 0, scale: [1, 1, 1] as Vector3 },
    ...{ flags: 0, life, itemTable: -1, itemSets: [], editorId },
  }));
  const texture = world.objects.scenery(TREE)?.pathingTexture ?? "";
  const footprints = new Map(world.footprints).set(texture, solidFootprint(TREE_CELLS, TREE_CELLS));
  return { ...world, footprints, map: { ...world.map, doodads } };
}

/** By id. A new object is a copy of `base`; a known one is changed. */
export interface ObjectChanges {
  readonly types?: Record<string, Partial<UnitDefinition> & { base?: string }>;
  /** The changes apply at every level. */
  readonly abilities?: Record<string, Partial<AbilityLevel> & { base?: string }>;
}

/** A new unit type that names no base is a copy of the pack's swordsman. */
export function withObjects(world: World, { types = {}, abilities = {} }: ObjectChanges): World {
  const { objects } = world;
  const unit = (id: string) => {
    if (!Object.hasOwn(types, id)) return objects.unit(id);
    const base = objects.unit(types[id].base ?? id) ?? objects.unit("hfoo");
    return base && { ...base, id, ...types[id] };
  };
  const ability = (id: string) => {
    if (!Object.hasOwn(abilities, id)) return objects.ability(id);
    const base = objects.ability(abilities[id].base ?? id);
    return base && { ...base, id, level: (level: number) => ({ ...base.level(level), ...abilities[id] }) };
  };
  return { ...world, objects: { ...objects, unit, ability } };
}

export function withUnitTypes(world: World, types: ObjectChanges["types"]): World {
  return withObjects(world, { types });
}

/** The map's ground and scenery, with no creeps and no bases. */
export function withoutUnits(world: World): World {
  return {
    ...world,
    script: undefined,
    map: { ...world.map, info: { ...world.map.info, players: [] }, units: [] },
  };
}
