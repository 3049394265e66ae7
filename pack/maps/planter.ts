import { SOLID_CELL } from "../../host-ts/io/map/derive-pathing.ts";
import {
  DOODAD_FIXED_HEIGHT,
  DOODAD_NOT_IN_SCRIPT,
  type PlacedDoodad,
} from "../../host-ts/io/map/doodads.ts";
import { CELL_SIZE, type PathingMap } from "../../host-ts/io/map/pathing.ts";
import { type Terrain, TILE_SIZE } from "../../host-ts/io/map/terrain.ts";
import { DESTRUCTABLES, DOODADS, type Doodad } from "../catalog.ts";
import { between, type Random } from "./random.ts";

/** The facing at which a pathing texture lies as drawn. */
export const UNTURNED = 1.5 * Math.PI;

export interface Planting {
  /** The least and the most. */
  scale?: readonly [number, number];
  /** Radians; any, if left out. */
  angle?: number;
  /** Any whole number; a random one, if left out. */
  variation?: number;
  /** For what floats; on the ground, if left out. */
  z?: number;
}

/** Places scenery as the editor does: what blocks snaps to the pathing grid and never overlaps. */
export class Planter {
  readonly doodads: PlacedDoodad[] = [];
  private readonly taken: Uint8Array;
  private readonly types = new Map<string, Doodad>(
    [...DOODADS, ...DESTRUCTABLES].map((type) => [type.id, type]),
  );

  constructor(
    private readonly terrain: Terrain,
    private readonly pathing: PathingMap,
    private readonly random: Random,
  ) {
    this.taken = new Uint8Array(pathing.cells.length);
  }

  /** Positions are in tiles from the origin. Does nothing where the spot is taken or off the map. */
  plant(typeId: string, tileX: number, tileY: number, planting: Planting = {}): void {
    const type = this.types.get(typeId);
    if (!type) throw new Error(`the catalog has no scenery ${typeId}`);
    const footprint = footprintOf(type);
    const snap = footprint ? CELL_SIZE : 1;
    const x = Math.round((tileX * TILE_SIZE) / snap) * snap;
    const y = Math.round((tileY * TILE_SIZE) / snap) * snap;
    const cells = this.cellsUnder(x, y, footprint ?? [1, 1]);
    if (cells.length === 0 || cells.some((cell) => this.taken[cell])) return;
    for (const cell of footprint ? cells : []) {
      this.taken[cell] = 1;
      // A doodad is there for good and goes into the saved pathing. A destructable blocks only while it lives.
      if (!("life" in type)) this.pathing.cells[cell] |= SOLID_CELL;
    }
    const scale = between(this.random, ...(planting.scale ?? [1, 1]));
    this.doodads.push({
      typeId,
      skinId: typeId,
      variation: (planting.variation ?? Math.floor(this.random() * type.variations)) % type.variations,
      x,
      y,
      z: planting.z ?? this.groundHeight(x, y),
      angle: planting.angle ?? this.random() * 2 * Math.PI,
      scale: [scale, scale, scale],
      flags: DOODAD_NOT_IN_SCRIPT | (planting.z === undefined ? 0 : DOODAD_FIXED_HEIGHT),
      life: 100,
      itemTable: -1,
      itemSets: [],
      editorId: this.doodads.length,
    });
  }

  private cellsUnder(x: number, y: number, [wide, high]: [number, number]): number[] {
    const { width, height } = this.pathing;
    const west = Math.round((x - this.terrain.originX) / CELL_SIZE - wide / 2);
    const south = Math.round((y - this.terrain.originY) / CELL_SIZE - high / 2);
    if (west < 0 || south < 0 || west + wide > width || south + high > height) return [];
    return Array.from(
      { length: wide * high },
      (_, at) => (south + Math.floor(at / wide)) * width + west + (at % wide),
    );
  }

  private groundHeight(x: number, y: number): number {
    const { heights, width, originX, originY } = this.terrain;
    const column = (x - originX) / TILE_SIZE;
    const row = (y - originY) / TILE_SIZE;
    const point = Math.floor(row) * width + Math.floor(column);
    const alongRow = (first: number) => heights[first] + (heights[first + 1] - heights[first]) * (column % 1);
    return alongRow(point) + (alongRow(point + width) - alongRow(point)) * (row % 1);
  }
}

/** In cells. Plain rectangles have their size in their texture's name. */
function footprintOf({ id, pathingTexture }: Doodad): [wide: number, high: number] | undefined {
  if (!pathingTexture) return undefined;
  const size = /(\d+)x(\d+)Default/.exec(pathingTexture);
  if (!size) throw new Error(`${id} has a footprint that is not a plain rectangle`);
  return [Number(size[1]), Number(size[2])];
}
