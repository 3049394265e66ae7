import {
  type Color,
  heightOf,
  type Insets,
  inset,
  isEmpty,
  NO_INSETS,
  type Rect,
  rectAt,
  WHITE,
  widthOf,
} from "../geometry.ts";
import { type Corners, type ImageSource, texCoords } from "./draw-items.ts";
import type { Painter } from "./painter.ts";

/** The eight square tiles of an edge file, from left to right, under FDF's names. */
export const EDGE_TILES = ["L", "R", "T", "B", "UL", "UR", "BL", "BR"] as const;
type EdgeTile = (typeof EDGE_TILES)[number];

/** A bordered panel. Lengths are in the frame's own units. */
export interface Backdrop {
  readonly background: ImageSource | undefined;
  /** Drawn where there is no background image. */
  readonly solid: Color | undefined;
  /** The side of one repeat of the background; 0 stretches it instead. */
  readonly tileSize: number;
  readonly mirrored: boolean;
  readonly insets: Insets;
  readonly color: Color;
  readonly edge: string | undefined;
  readonly edgeSize: number;
  readonly edgeTiles: readonly EdgeTile[];
  readonly edgeColor: Color;
}

export const DEFAULT_BACKDROP: Backdrop = {
  background: undefined,
  solid: undefined,
  tileSize: 0,
  mirrored: false,
  insets: NO_INSETS,
  color: WHITE,
  edge: undefined,
  edgeSize: 0,
  edgeTiles: EDGE_TILES,
  edgeColor: WHITE,
};

/** Along one side. Tiles that would be more are made larger. */
const MOST_REPEATS = 48;

/** The background, then the edges, then the corners, so that nothing shows through or cuts a corner. */
export function paintBackdrop(painter: Painter, rect: Rect, backdrop: Backdrop): void {
  if (isEmpty(rect)) return;
  paintBackground(painter, inset(rect, backdrop.insets, painter.scale), backdrop);
  if (backdrop.edge && backdrop.edgeSize > 0) paintBorder(painter, rect, backdrop);
}

function paintBackground(painter: Painter, rect: Rect, backdrop: Backdrop): void {
  const { background: image, color, mirrored } = backdrop;
  const tile = backdrop.tileSize * painter.scale;
  if (!image || !(tile > 0)) {
    const coords = mirrored ? texCoords(1, 0, 0, 1) : undefined;
    painter.image(rect, { image, solid: image ? undefined : backdrop.solid, color, coords });
    return;
  }
  for (const row of repeats(heightOf(rect), tile)) {
    for (const column of repeats(widthOf(rect), tile)) {
      const piece = rectAt(
        rect.left + column.from,
        rect.top - row.from - row.length,
        column.length,
        row.length,
      );
      const coords = mirrored
        ? texCoords(1, 1 - column.part, 0, row.part)
        : texCoords(0, column.part, 0, row.part);
      painter.image(piece, { image, color, coords });
    }
  }
}

function paintBorder(painter: Painter, rect: Rect, backdrop: Backdrop): void {
  const size = Math.min(backdrop.edgeSize * painter.scale, widthOf(rect) / 2, heightOf(rect) / 2);
  const { left, bottom } = rect;
  const right = rect.right - size;
  const top = rect.top - size;
  const draw = (tile: EdgeTile, piece: Rect, part = 1) => {
    if (!backdrop.edgeTiles.includes(tile)) return;
    painter.image(piece, { image: backdrop.edge, color: backdrop.edgeColor, coords: tileCoords(tile, part) });
  };
  for (const { from, length, part } of repeats(heightOf(rect) - 2 * size, size)) {
    draw("L", rectAt(left, top - from - length, size, length), part);
    draw("R", rectAt(right, top - from - length, size, length), part);
  }
  for (const { from, length, part } of repeats(widthOf(rect) - 2 * size, size)) {
    draw("T", rectAt(left + size + from, top, length, size), part);
    draw("B", rectAt(left + size + from, bottom, length, size), part);
  }
  draw("UL", rectAt(left, top, size, size));
  draw("UR", rectAt(right, top, size, size));
  draw("BL", rectAt(left, bottom, size, size));
  draw("BR", rectAt(right, bottom, size, size));
}

/** The top and bottom edges are stored upright, and turn a quarter clockwise. */
function tileCoords(tile: EdgeTile, part: number): Corners {
  const from = EDGE_TILES.indexOf(tile) / EDGE_TILES.length;
  const to = from + 1 / EDGE_TILES.length;
  if (tile !== "T" && tile !== "B") return texCoords(from, to, 0, part);
  return [from, 1, to, 1, from, 1 - part, to, 1 - part];
}

/** Whole tiles along a length, and then the part of one that is left. */
function repeats(total: number, wanted: number): { from: number; length: number; part: number }[] {
  const tile = Math.max(wanted, total / MOST_REPEATS);
  const count = total > 0 ? Math.ceil(total / tile - 1e-6) : 0;
  return Array.from({ length: count }, (_, index) => {
    const length = Math.min(tile, total - index * tile);
    return { from: index * tile, length, part: length / tile };
  });
}
