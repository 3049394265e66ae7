// For drawing sprites by formula.
import { writeBlp } from "../formats/write-blp.ts";
import { type Color, clamp, smoothStep } from "../kit/color.ts";

const LEVELS = 32;

/** How much of a point is covered. x runs right and y up, each from -1 to 1. */
export type Coverage = (x: number, y: number, radius: number, angle: number) => number;

/** The same, and how bright the point is. */
export type Painter = (x: number, y: number) => readonly [coverage: number, brightness: number];

/** 1 on a line, and 0 from `width` away. */
export function stroke(distance: number, width: number): number {
  return 1 - smoothStep(0, width, Math.abs(distance));
}

export function inside(distance: number, softness = 0.06): number {
  return 1 - smoothStep(-softness, softness, distance);
}

/** The angle from the nearest of some evenly spaced spokes. */
export function offSpoke(angle: number, spokes: number): number {
  const gap = (2 * Math.PI) / spokes;
  return angle - Math.round(angle / gap) * gap;
}

/** A square texture of grey cells, row by row. Whatever shows it gives it its colour. */
export function writeGreySheet(cells: readonly Painter[], cellSide: number): Uint8Array {
  const across = Math.ceil(Math.sqrt(cells.length));
  const side = across * cellSide;
  const indices = new Uint8Array(side * side);
  const alpha = new Uint8Array(side * side);
  const levelOf = (share: number): number => Math.round(clamp(share) * (LEVELS - 1));
  for (let pixel = 0; pixel < side * side; pixel++) {
    const [column, row] = [pixel % side, Math.floor(pixel / side)];
    const paint = cells[Math.floor(row / cellSide) * across + Math.floor(column / cellSide)];
    const x = (2 * ((column % cellSide) + 0.5)) / cellSide - 1;
    const y = 1 - (2 * ((row % cellSide) + 0.5)) / cellSide;
    const [coverage, brightness] = paint(x, y);
    // A clear rim keeps the cells from bleeding together.
    const rim = 1 - smoothStep(0.9, 0.98, Math.max(Math.abs(x), Math.abs(y)));
    alpha[pixel] = (levelOf(clamp(coverage) * rim) * 255) / (LEVELS - 1);
    indices[pixel] = levelOf(brightness);
  }
  const palette = Array.from({ length: LEVELS }, (_, level): Color => {
    const grey = Math.round((level * 255) / (LEVELS - 1));
    return [grey, grey, grey];
  });
  return writeBlp({ width: side, height: side, palette, indices, alpha });
}
