import type { Deck } from "../../game/game-view.ts";
import { CLIFF_STEP, POINT_RAMP, type Terrain, TILE_SIZE } from "../../io/map/terrain.ts";
import { clamp } from "../../io/numbers.ts";
import { type CliffPiece, isLevelTile, layCliffs, MODEL_CORNERS } from "./cliff-layout.ts";

export const SAMPLES_PER_TILE = 4;
export const SAMPLE_SPACING = TILE_SIZE / SAMPLES_PER_TILE;

/** A rock face rises between these fractions of the way from a tile's low side to its high side. */
const FACE_FOOT = 0.3;
const FACE_TOP = 0.7;
/** A transition follows its ramp over this share of its breadth, and its cliff over the rest. */
const RAMP_SHOULDER = 0.3;
/** A deck rises by up to this much, so that uneven banks do not poke through it. */
const MOST_DECK_LIFT = 96;

/** Values at a tile's south-west, south-east, north-west and north-east corners. */
type Corners = readonly [number, number, number, number];

/**
 * The shape of the ground, for drawing and picking alike; the rules never read it.
 * It is a grid of `SAMPLES_PER_TILE` heights per tile side, row by row from the south-west,
 * with every square split along its south-west to north-east diagonal. Where units can walk it is exactly
 * what is drawn; under a cliff model it has the model's outline, to within a sample.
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
  /** At each tile point, with the middle of ramps raised. */
  readonly pointHeights: Float32Array;
  readonly cliffs: readonly CliffPiece[];
  /** 1 for each tile that a cliff model covers. Other tiles are two flat triangles. */
  readonly cliffTiles: Uint8Array;
  private readonly decks: (Deck & { readonly lift: number })[] = [];

  constructor(terrain: Terrain, decks: readonly Deck[]) {
    this.originX = terrain.originX;
    this.originY = terrain.originY;
    this.columns = (terrain.width - 1) * SAMPLES_PER_TILE + 1;
    this.rows = (terrain.height - 1) * SAMPLES_PER_TILE + 1;
    this.terrainHeights = new Float32Array(this.columns * this.rows);
    this.cliffTiles = new Uint8Array((terrain.width - 1) * (terrain.height - 1));
    this.cliffs = layCliffs(terrain);
    this.pointHeights = withRampsRaised(terrain, this.cliffs);
    for (const piece of this.cliffs) this.shapeCliff(terrain, piece);
    // After the cliffs, so that open ground has the last word on an edge that it shares with one.
    this.cliffTiles.forEach((isCliff, tile) => {
      if (isCliff) return;
      const point = tile + Math.floor(tile / (terrain.width - 1));
      const [southWest, southEast, northWest, northEast] = cornersOf(this.pointHeights, point, terrain.width);
      this.shapeTile(terrain, point, (east, north) =>
        onTriangles(southWest, southEast, northWest, northEast, east, north),
      );
    });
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

  private shapeCliff(terrain: Terrain, piece: CliffPiece): void {
    const { width } = terrain;
    for (let tileY = piece.south; tileY < piece.south + piece.tilesHigh; tileY++) {
      for (let tileX = piece.west; tileX < piece.west + piece.tilesWide; tileX++) {
        this.cliffTiles[tileY * (width - 1) + tileX] = 1;
        const point = tileY * width + tileX;
        const levels = cornersOf(terrain.cliffLevel, point, width);
        const raised = cornersOf(this.pointHeights, point, width);
        const beside = piece.slope ? cornersOf(terrain.heights, point, width) : raised;
        this.shapeTile(terrain, point, (east, north) => {
          const onRamp = ontoRampEdge(piece, east, north);
          if (onRamp) return bilinear(raised, ...onRamp);
          const rise = steppedLevel(levels, east, north) - bilinear(levels, east, north);
          return bilinear(beside, east, north) + rise * CLIFF_STEP;
        });
      }
    }
  }

  private shapeTile(
    { width }: Terrain,
    point: number,
    heightAt: (east: number, north: number) => number,
  ): void {
    const first = (Math.floor(point / width) * this.columns + (point % width)) * SAMPLES_PER_TILE;
    for (let stepY = 0; stepY <= SAMPLES_PER_TILE; stepY++) {
      for (let stepX = 0; stepX <= SAMPLES_PER_TILE; stepX++) {
        const height = heightAt(stepX / SAMPLES_PER_TILE, stepY / SAMPLES_PER_TILE);
        this.terrainHeights[first + stepY * this.columns + stepX] = height;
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
    const lift = rise <= MOST_DECK_LIFT && !deck.isFloor ? rise : 0;
    this.decks.push({ ...deck, lift });
    for (const at of samples)
      this.standingHeights[at] = Math.max(this.standingHeights[at], deck.height + lift);
  }
}

/** A ramp is two tiles long: the low corners of the tile that changes level stand half a step up. */
function withRampsRaised(terrain: Terrain, cliffs: readonly CliffPiece[]): Float32Array {
  const { width, height, heights, cliffLevel } = terrain;
  const raised = heights.slice();
  for (let tileY = 0; tileY < height - 1; tileY++) {
    for (let tileX = 0; tileX < width - 1; tileX++) {
      const point = tileY * width + tileX;
      if (isLevelTile(terrain, point)) continue;
      if (!cornersOf(terrain.flags, point, width).every((flags) => flags & POINT_RAMP)) continue;
      const top = Math.max(...cornersOf(cliffLevel, point, width));
      for (const corner of [point, point + 1, point + width, point + width + 1]) {
        if (cliffLevel[corner] < top) raised[corner] = heights[corner] + CLIFF_STEP / 2;
      }
    }
  }
  for (const { midRamp } of cliffs) {
    if (midRamp !== undefined) raised[midRamp] = heights[midRamp] + CLIFF_STEP / 2;
  }
  return raised;
}

/** The nearest place on a transition's ramp edge, for a place in its tile that is on the ramp's shoulder. */
function ontoRampEdge({ slope }: CliffPiece, east: number, north: number): [number, number] | undefined {
  if (!slope) return undefined;
  const [topEast, topNorth] = MODEL_CORNERS[slope.top];
  const runsNorth = topEast === MODEL_CORNERS[slope.foot][0];
  if (Math.abs(runsNorth ? east - topEast : north - topNorth) > RAMP_SHOULDER) return undefined;
  return runsNorth ? [topEast, north] : [east, topNorth];
}

function cornersOf(values: ArrayLike<number>, point: number, width: number): Corners {
  return [values[point], values[point + 1], values[point + width], values[point + width + 1]];
}

function mapCorners(corners: Corners, change: (value: number) => number): Corners {
  return [change(corners[0]), change(corners[1]), change(corners[2]), change(corners[3])];
}

/** The cliff level inside a tile: flat near the corners, with a steep face for each level between. */
function steppedLevel(levels: Corners, east: number, north: number): number {
  const lowest = Math.min(...levels);
  const highest = Math.max(...levels);
  let stepped = lowest;
  for (let level = lowest + 1; level <= highest; level++) {
    const reached = mapCorners(levels, (corner) => (corner >= level ? 1 : 0));
    const across = bilinear(reached, east, north);
    stepped += clamp((across - FACE_FOOT) / (FACE_TOP - FACE_FOOT), 0, 1);
  }
  return stepped;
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
