// Which cliff or transition model stands on each tile.
import { CLIFF_STEP, POINT_RAMP, type Terrain } from "../../io/map/terrain.ts";

/** A tile's corners in the order of a model's letters, as steps east and north: SW, NW, NE, SE. */
export const MODEL_CORNERS = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 0],
] as const;

/** By a corner's level above the tile's lowest. No model is higher. */
export const CLIFF_LETTERS = "ABC";
export const RAMP_LETTERS = "LHX";
const HIGHEST_LETTER = CLIFF_LETTERS.length - 1;

export interface CliffCell {
  /** As in the model's name. */
  readonly letters: string;
  /** Of a transition: the corners at the top and the foot of its ramp edge. */
  readonly slope?: { readonly top: number; readonly foot: number };
}

/** A model's place on the map. */
export interface CliffPiece extends CliffCell {
  /** The south-west point of the tile that changes level. */
  readonly point: number;
  readonly baseLevel: number;
  /** The tiles that it covers: one, or two for a transition. */
  readonly west: number;
  readonly south: number;
  readonly tilesWide: number;
  readonly tilesHigh: number;
  /** Of a transition over two tiles: the point halfway down its ramp. */
  readonly midRamp?: number;
}

/** Both lists are in the order of `MODEL_CORNERS`. Level ground and the middle of a ramp have no model. */
export function classifyCell(levels: readonly number[], ramps: readonly boolean[]): CliffCell | undefined {
  const base = Math.min(...levels);
  const flagged = [...ramps.keys()].filter((corner) => ramps[corner]);
  if (Math.max(...levels) === base || flagged.length === MODEL_CORNERS.length) return undefined;
  const [foot, top] = flagged.sort((one, other) => levels[one] - levels[other]);
  // Two flagged corners of one level are where a ramp's top runs along an ordinary cliff.
  const isTransition =
    flagged.length === 2 &&
    (top + foot) % 2 === 1 &&
    levels[top] - levels[foot] === 1 &&
    levels[top] - base <= HIGHEST_LETTER;
  const letterOf = (level: number, corner: number): string =>
    (isTransition && ramps[corner] ? RAMP_LETTERS : CLIFF_LETTERS)[Math.min(level - base, HIGHEST_LETTER)];
  const letters = levels.map(letterOf).join("");
  return isTransition ? { letters, slope: { top, foot } } : { letters };
}

export function cliffModelPath(folder: string, letters: string, variation: number): string {
  return `Doodads\\Terrain\\${folder}\\${folder}${letters}${variation}.mdx`;
}

/** No two pieces cover the same tile. */
export function layCliffs(terrain: Terrain): CliffPiece[] {
  const { width, height, cliffLevel, flags } = terrain;
  const pieces: CliffPiece[] = [];
  const borrowed = new Set<number>();
  for (let south = 0; south < height - 1; south++) {
    for (let west = 0; west < width - 1; west++) {
      const point = south * width + west;
      if (isLevelTile(terrain, point)) continue;
      const corners = MODEL_CORNERS.map(([east, north]) => point + north * width + east);
      const levels = corners.map((corner) => cliffLevel[corner]);
      const ramps = corners.map((corner) => (flags[corner] & POINT_RAMP) !== 0);
      const cell = classifyCell(levels, ramps);
      if (!cell) continue;
      const piece = {
        ...cell,
        point,
        baseLevel: Math.min(...levels),
        west,
        south,
        tilesWide: 1,
        tilesHigh: 1,
      };
      pieces.push(stretchedDownhill(terrain, piece, borrowed));
    }
  }
  return pieces;
}

/** How high a piece's model is at one of the tile points that it touches, before it is bent. */
export function modelHeightAt(terrain: Terrain, piece: CliffPiece, point: number): number {
  const level = Math.min(terrain.cliffLevel[point] - piece.baseLevel, HIGHEST_LETTER);
  return (level + (point === piece.midRamp ? 0.5 : 0)) * CLIFF_STEP;
}

export function isLevelTile({ cliffLevel, width }: Terrain, point: number): boolean {
  const level = cliffLevel[point];
  return (
    cliffLevel[point + 1] === level &&
    cliffLevel[point + width] === level &&
    cliffLevel[point + width + 1] === level
  );
}

/**
 * A transition also covers the level tile below it, if the ramp's edge runs on along that tile: units may walk on
 * any other. Where there is none to spare, it is squeezed into its own.
 */
function stretchedDownhill(terrain: Terrain, piece: CliffPiece, borrowed: Set<number>): CliffPiece {
  if (!piece.slope) return piece;
  const [topEast, topNorth] = MODEL_CORNERS[piece.slope.top];
  const [footEast, footNorth] = MODEL_CORNERS[piece.slope.foot];
  const west = piece.west + footEast - topEast;
  const south = piece.south + footNorth - topNorth;
  const below = south * terrain.width + west;
  const isOnMap = west >= 0 && south >= 0 && west < terrain.width - 1 && south < terrain.height - 1;
  if (!isOnMap || !isLevelTile(terrain, below) || borrowed.has(below)) return piece;
  const isFlagged = ([east, north]: readonly number[]): boolean =>
    (terrain.flags[below + north * terrain.width + east] & POINT_RAMP) !== 0;
  const { top, foot } = piece.slope;
  if (MODEL_CORNERS.some((corner, at) => isFlagged(corner) !== (at === top || at === foot))) return piece;
  borrowed.add(below);
  return {
    ...piece,
    west: Math.min(west, piece.west),
    south: Math.min(south, piece.south),
    tilesWide: west === piece.west ? 1 : 2,
    tilesHigh: south === piece.south ? 1 : 2,
    midRamp: piece.point + footNorth * terrain.width + footEast,
  };
}
