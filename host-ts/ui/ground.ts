import type { Deck } from "../game/game-view.ts";
import { CLIFF_STEP, POINT_RAMP, type Terrain, TILE_SIZE } from "../io/map/terrain.ts";
import { clamp } from "./framing.ts";

export const SAMPLES_PER_TILE = 4;
export const SAMPLE_SPACING = TILE_SIZE / SAMPLES_PER_TILE;

/** A rock face rises between these fractions of the way from a tile's low side to its high side. */
const FACE_FOOT = 0.3;
const FACE_TOP = 0.72;
/** How far crags push the face in or out, as a fraction of a tile. */
const CRAG_DEPTH = 0.15;
/** A deck rises by up to this much, so that uneven banks do not poke through it. */
const MOST_DECK_LIFT = 48;

/** Values at a tile's south-west, south-east, north-west and north-east corners. */
type Corners = readonly [number, number, number, number];

/**
 * The shape of the ground, for drawing and picking alike; the rules never read it.
 * It is a grid of `SAMPLES_PER_TILE` heights per tile side, row by row from the south-west,
 * with every square split along its south-west to north-east diagonal.
 */
export class Ground {
  readonly originX: number;
  readonly originY: number;
  readonly columns: number;
  readonly rows: number;
  /** The terrain alone. */
  readonly terrainHeights: Float32Array;
  /** What units stand on: the terrain, or a deck above it. */
  readonly standingHeights: Float32Array;
  /** 1 for each tile that holds a rock face. Other tiles are two flat triangles. */
  readonly cliffTiles: Uint8Array;
  private readonly decks: (Deck & { readonly lift: number })[] = [];

  constructor(terrain: Terrain, decks: readonly Deck[]) {
    this.originX = terrain.originX;
    this.originY = terrain.originY;
    this.columns = (terrain.width - 1) * SAMPLES_PER_TILE + 1;
    this.rows = (terrain.height - 1) * SAMPLES_PER_TILE + 1;
    this.terrainHeights = new Float32Array(this.columns * this.rows);
    this.cliffTiles = new Uint8Array((terrain.width - 1) * (terrain.height - 1));
    const pointHeights = withRampsRaised(terrain);
    for (let tileY = 0; tileY < terrain.height - 1; tileY++) {
      for (let tileX = 0; tileX < terrain.width - 1; tileX++)
        this.shapeTile(terrain, pointHeights, tileX, tileY);
    }
    this.standingHeights = decks.length > 0 ? this.terrainHeights.slice() : this.terrainHeights;
    for (const deck of decks) this.addDeck(deck);
  }

  /** Where a unit's feet are. Beyond the map, the height at the nearest edge. */
  heightAt(x: number, y: number): number {
    return this.interpolate(this.standingHeights, x, y);
  }

  terrainHeightAt(x: number, y: number): number {
    return this.interpolate(this.terrainHeights, x, y);
  }

  /** How far the deck that is centred nearest, among those over a point, was raised to clear its banks. */
  deckLiftAt(x: number, y: number): number {
    const offCenter = (deck: Deck): number =>
      Math.hypot(deck.minX + deck.maxX - 2 * x, deck.minY + deck.maxY - 2 * y);
    const over = this.decks.filter(
      (deck) => x >= deck.minX && x <= deck.maxX && y >= deck.minY && y <= deck.maxY,
    );
    return over.sort((a, b) => offCenter(a) - offCenter(b))[0]?.lift ?? 0;
  }

  isCliffAt(x: number, y: number): boolean {
    const tilesWide = (this.columns - 1) / SAMPLES_PER_TILE;
    const tileX = clamp(Math.floor((x - this.originX) / TILE_SIZE), 0, tilesWide - 1);
    return this.cliffTiles[Math.floor((y - this.originY) / TILE_SIZE) * tilesWide + tileX] === 1;
  }

  private interpolate(heights: Float32Array, x: number, y: number): number {
    const { columns, rows } = this;
    const gridX = clamp((x - this.originX) / SAMPLE_SPACING, 0, columns - 1);
    const gridY = clamp((y - this.originY) / SAMPLE_SPACING, 0, rows - 1);
    const column = Math.min(gridX | 0, columns - 2);
    const row = Math.min(gridY | 0, rows - 2);
    const at = row * columns + column;
    const above = at + columns;
    return onTriangles(
      heights[at],
      heights[at + 1],
      heights[above],
      heights[above + 1],
      gridX - column,
      gridY - row,
    );
  }

  private shapeTile(terrain: Terrain, pointHeights: Float32Array, tileX: number, tileY: number): void {
    const point = tileY * terrain.width + tileX;
    const [southWest, southEast, northWest, northEast] = cornersOf(pointHeights, point, terrain.width);
    const levels = cornersOf(terrain.cliffLevel, point, terrain.width);
    const ramps = rampCorners(terrain, point);
    const isCliff = Math.min(...levels) < Math.max(...levels) && ramps.includes(0);
    this.cliffTiles[tileY * (terrain.width - 1) + tileX] = isCliff ? 1 : 0;
    for (let stepY = 0; stepY <= SAMPLES_PER_TILE; stepY++) {
      for (let stepX = 0; stepX <= SAMPLES_PER_TILE; stepX++) {
        const column = tileX * SAMPLES_PER_TILE + stepX;
        const row = tileY * SAMPLES_PER_TILE + stepY;
        const east = stepX / SAMPLES_PER_TILE;
        const north = stepY / SAMPLES_PER_TILE;
        let height = onTriangles(southWest, southEast, northWest, northEast, east, north);
        if (isCliff) {
          // An edge's shape depends on its own two corners alone, so neighbours always meet.
          const sloped = onTriangles(...levels, east, north);
          const stepped = steppedLevel(levels, east, north, cragAt(column, row));
          const rockShare = 1 - bilinear(ramps, east, north) ** 4;
          height += (stepped - sloped) * rockShare * CLIFF_STEP;
        }
        this.terrainHeights[row * this.columns + column] = height;
      }
    }
  }

  private addDeck(deck: Deck): void {
    const firstColumn = Math.max(0, Math.ceil((deck.minX - this.originX) / SAMPLE_SPACING));
    const lastColumn = Math.min(this.columns - 1, Math.floor((deck.maxX - this.originX) / SAMPLE_SPACING));
    const firstRow = Math.max(0, Math.ceil((deck.minY - this.originY) / SAMPLE_SPACING));
    const lastRow = Math.min(this.rows - 1, Math.floor((deck.maxY - this.originY) / SAMPLE_SPACING));
    const samples: number[] = [];
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++)
        samples.push(row * this.columns + column);
    }
    const rise = samples.reduce((most, at) => Math.max(most, this.terrainHeights[at] - deck.height), 0);
    const lift = rise <= MOST_DECK_LIFT ? rise : 0;
    this.decks.push({ ...deck, lift });
    for (const at of samples)
      this.standingHeights[at] = Math.max(this.standingHeights[at], deck.height + lift);
  }
}

/** A ramp is two tiles long: the low corners of the tile that changes level stand half a step up. */
function withRampsRaised(terrain: Terrain): Float32Array {
  const { width, height, heights, cliffLevel } = terrain;
  const raised = heights.slice();
  for (let tileY = 0; tileY < height - 1; tileY++) {
    for (let tileX = 0; tileX < width - 1; tileX++) {
      const point = tileY * width + tileX;
      if (!(terrain.flags[point] & POINT_RAMP) || rampCorners(terrain, point).includes(0)) continue;
      const top = Math.max(...cornersOf(cliffLevel, point, width));
      for (const corner of [point, point + 1, point + width, point + width + 1]) {
        if (cliffLevel[corner] < top) raised[corner] = heights[corner] + CLIFF_STEP / 2;
      }
    }
  }
  return raised;
}

function cornersOf(values: ArrayLike<number>, point: number, width: number): Corners {
  return [values[point], values[point + 1], values[point + width], values[point + width + 1]];
}

function mapCorners(corners: Corners, change: (value: number) => number): Corners {
  return [change(corners[0]), change(corners[1]), change(corners[2]), change(corners[3])];
}

function rampCorners(terrain: Terrain, point: number): Corners {
  return mapCorners(cornersOf(terrain.flags, point, terrain.width), (flags) => (flags & POINT_RAMP ? 1 : 0));
}

/** The cliff level inside a tile: flat near the corners, with a steep face for each level between. */
function steppedLevel(levels: Corners, east: number, north: number, crag: number): number {
  const lowest = Math.min(...levels);
  const highest = Math.max(...levels);
  let stepped = lowest;
  for (let level = lowest + 1; level <= highest; level++) {
    const reached = mapCorners(levels, (corner) => (corner >= level ? 1 : 0));
    const across = bilinear(reached, east, north);
    const roughened = across + crag * CRAG_DEPTH * 4 * across * (1 - across);
    stepped += clamp((roughened - FACE_FOOT) / (FACE_TOP - FACE_FOOT), 0, 1);
  }
  return stepped;
}

/** A fixed value from -1 to 1 for each sample. */
function cragAt(column: number, row: number): number {
  const mixed = Math.imul(column, 0x27d4eb2d) ^ Math.imul(row, 0x165667b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) / 2 ** 31;
}

function bilinear(corners: Corners, east: number, north: number): number {
  const southSide = corners[0] + (corners[1] - corners[0]) * east;
  const northSide = corners[2] + (corners[3] - corners[2]) * east;
  return southSide + (northSide - southSide) * north;
}

function onTriangles(
  southWest: number,
  southEast: number,
  northWest: number,
  northEast: number,
  east: number,
  north: number,
): number {
  return east >= north
    ? southWest + (southEast - southWest) * east + (northEast - southEast) * north
    : southWest + (northWest - southWest) * north + (northEast - northWest) * east;
}
