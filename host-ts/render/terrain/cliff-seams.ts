// Models meet only where they were made to. Where a ramp ends on a bent cliff, or rock meets masonry, the two
// edges differ, and each hangs a skirt that closes the gap.
import { CLIFF_STEP, type Terrain } from "../../io/map/terrain.ts";
import { type CliffPiece, modelHeightAt } from "../../ui/terrain/cliff-layout.ts";
import { CLIFF_VERTEX_FLOATS, type CliffShape, type PlacedCliff } from "./cliff-models.ts";

/** `across` is the axis that the side faces along, and `end` the side's place on it, 0 or 1. */
interface Side {
  readonly across: 0 | 1;
  readonly end: 0 | 1;
}

/** A line on a side of a model: from `from` to `to` along it, each 0 to 1, with the height at each. */
type Edge = readonly [from: number, fromHeight: number, to: number, toHeight: number];

/** One tile's length of a piece's side. */
interface Stretch {
  /** The straight line between its corners, which is where open ground would be. */
  readonly chord: Edge;
  /** How far the model is above the chord, at each of `PROBES`. */
  readonly relief: readonly number[];
}

const SIDES: readonly Side[] = [
  { across: 0, end: 0 },
  { across: 0, end: 1 },
  { across: 1, end: 0 },
  { across: 1, end: 1 },
];
const PROBES = [0.03, 0.17, 0.29, 0.37, 0.44, 0.51, 0.59, 0.66, 0.72, 0.83, 0.97];
const OPEN_GROUND = PROBES.map(() => 0);
/** Of a piece's size, and in world units. */
const ON_SIDE = 0.002;
const SAME_HEIGHT = 1;
const SKIRT_BOTTOM = -32;
/** The rows of a cliff's texture that are rock, from a skirt's highest to its bottom. */
const SKIRT_ROWS = [0.18, 0.44];
const SKIRT_TOP = 2.25 * CLIFF_STEP;

/** Skirts and measures are kept by shape, so a map has only as many as it has kinds of seam. */
export class CliffSeams {
  private readonly byTile = new Map<number, PlacedCliff>();
  private readonly measures = new Map<CliffShape, Map<string, Stretch>>();
  private readonly skirts = new Map<CliffShape, Map<string, CliffShape>>();

  constructor(
    private readonly terrain: Terrain,
    cliffs: readonly PlacedCliff[],
  ) {
    for (const cliff of cliffs) {
      const { west, south, tilesWide, tilesHigh } = cliff.piece;
      const first = south * terrain.width + west;
      this.byTile.set(first, cliff).set(first + (tilesHigh - 1) * terrain.width + tilesWide - 1, cliff);
    }
  }

  /** What must be drawn with a piece, in its own space. */
  skirtsOf(cliff: PlacedCliff): CliffShape[] {
    const skirts: CliffShape[] = [];
    for (const side of SIDES) {
      let isOpen = false;
      for (let step = 0; step < lengthOf(cliff.piece, side); step++) {
        const { chord, relief } = this.stretchOf(cliff, side, step);
        const beyond = this.reliefBeyond(cliff.piece, side, step);
        const differs = (height: number, at: number) =>
          Math.abs(height - (beyond ?? OPEN_GROUND)[at]) > SAME_HEIGHT;
        if (!relief.some(differs)) continue;
        isOpen = true;
        // Open ground hangs no skirt of its own, so the piece hangs one for it.
        if (!beyond && this.isOnMap(cliff.piece, side))
          skirts.push(this.skirt(cliff.shape, side, `${chord}`, () => hang([chord], side, -1)));
      }
      if (isOpen)
        skirts.push(this.skirt(cliff.shape, side, "", () => hang(edgesOn(cliff.shape, side), side, 1)));
    }
    return skirts;
  }

  private skirt(shape: CliffShape, side: Side, kind: string, make: () => CliffShape): CliffShape {
    return recall(this.skirts, shape, `${side.across}${side.end}${kind}`, make);
  }

  private isOnMap(piece: CliffPiece, side: Side): boolean {
    const line = cornerOf(piece, side, 0)[side.across];
    return line > 0 && line < (side.across === 0 ? this.terrain.width : this.terrain.height) - 1;
  }

  private reliefBeyond(piece: CliffPiece, side: Side, step: number): readonly number[] | undefined {
    const tile = cornerOf(piece, side, step);
    tile[side.across] += side.end - 1;
    const neighbour = this.isOnMap(piece, side) && this.byTile.get(tile[1] * this.terrain.width + tile[0]);
    if (!neighbour) return undefined;
    const itsStep = side.across === 0 ? tile[1] - neighbour.piece.south : tile[0] - neighbour.piece.west;
    return this.stretchOf(neighbour, { across: side.across, end: side.end ? 0 : 1 }, itsStep).relief;
  }

  private stretchOf({ piece, shape }: PlacedCliff, side: Side, step: number): Stretch {
    const length = lengthOf(piece, side);
    return recall(this.measures, shape, `${side.across}${side.end}${step}${length}`, () => {
      const [fromHeight, toHeight] = [step, step + 1].map((at) => {
        const [x, y] = cornerOf(piece, side, at);
        return modelHeightAt(this.terrain, piece, y * this.terrain.width + x);
      });
      const chord: Edge = [step / length, fromHeight, (step + 1) / length, toHeight];
      const edges = edgesOn(shape, side);
      const relief = PROBES.map((probe) => {
        const along = (step + probe) / length;
        const over = edges.filter(([from, , to]) => from <= along && along <= to);
        return Math.max(SKIRT_BOTTOM, ...over.map((edge) => heightOn(edge, along))) - heightOn(chord, along);
      });
      return { chord, relief };
    });
  }
}

function recall<Value>(
  kept: Map<CliffShape, Map<string, Value>>,
  shape: CliffShape,
  key: string,
  make: () => Value,
): Value {
  const values = kept.get(shape) ?? new Map<string, Value>();
  const value = values.get(key) ?? make();
  kept.set(shape, values.set(key, value));
  return value;
}

function lengthOf(piece: CliffPiece, { across }: Side): number {
  return across === 0 ? piece.tilesHigh : piece.tilesWide;
}

/** The tile point that many steps along a side, from its south or west end. */
function cornerOf(piece: CliffPiece, { across, end }: Side, step: number): [number, number] {
  return across === 0
    ? [piece.west + end * piece.tilesWide, piece.south + step]
    : [piece.west + step, piece.south + end * piece.tilesHigh];
}

function heightOn([from, fromHeight, to, toHeight]: Edge, along: number): number {
  return fromHeight + ((toHeight - fromHeight) * (along - from)) / (to - from);
}

function edgesOn(shape: CliffShape, { across, end }: Side): Edge[] {
  const edges: Edge[] = [];
  for (let vertex = 0; vertex < shape.length / CLIFF_VERTEX_FLOATS; vertex++) {
    const next = vertex % 3 === 2 ? vertex - 2 : vertex + 1;
    const ends = [vertex * CLIFF_VERTEX_FLOATS, next * CLIFF_VERTEX_FLOATS];
    if (ends.some((at) => Math.abs(shape[at + across] - end) > ON_SIDE)) continue;
    const [from, to] = ends.sort((one, other) => shape[one + 1 - across] - shape[other + 1 - across]);
    const edge: Edge = [shape[from + 1 - across], shape[from + 2], shape[to + 1 - across], shape[to + 2]];
    if (edge[0] < edge[2] && Math.max(edge[1], edge[3]) > SKIRT_BOTTOM) edges.push(edge);
  }
  return edges;
}

/** A wall below each edge, facing out of the piece (1) or into it (-1). */
function hang(edges: readonly Edge[], { across, end }: Side, outwards: 1 | -1): CliffShape {
  const facing = (2 * end - 1) * outwards;
  const normal = across === 0 ? [facing, 0, 0] : [0, facing, 0];
  const vertex = (along: number, height: number): number[] => {
    const down = (SKIRT_TOP - height) / (SKIRT_TOP - SKIRT_BOTTOM);
    const v = SKIRT_ROWS[0] + (SKIRT_ROWS[1] - SKIRT_ROWS[0]) * down;
    return [...(across === 0 ? [end, along] : [along, end]), height, along, ...normal, v];
  };
  // Seen from the east or the south, a side runs from left to right.
  const runsRight = facing > 0 === (across === 0);
  return Float32Array.from(
    edges.flatMap(([from, fromHeight, to, toHeight]) => {
      const start = [vertex(from, fromHeight), vertex(from, SKIRT_BOTTOM)];
      const finish = [vertex(to, toHeight), vertex(to, SKIRT_BOTTOM)];
      const [[upperLeft, lowerLeft], [upperRight, lowerRight]] = runsRight
        ? [start, finish]
        : [finish, start];
      return [upperLeft, lowerLeft, lowerRight, upperLeft, lowerRight, upperRight].flat();
    }),
  );
}
