// The pieces that the console and the dialogs are put together from.
import { metal } from "../paint/materials.ts";
import type { Relief } from "../paint/relief.ts";
import { box, circle, grown, polygon, rim, type Shape, star, stroke } from "../paint/shapes.ts";
import { BLACK, type Theme } from "./themes.ts";

/** The heights of the layers. */
export const WALL = 4;
export const BEAM = 7;
export const TRIM = 9;
export const ORNAMENT = 12;
const CREST_PITCH = 17;

/** A dark opening with a metal rim. */
export function well(relief: Relief, theme: Theme, shape: Shape, rimWidth = 2): void {
  relief.lay(rim(shape, rimWidth + 0.7), BLACK, WALL, 0.5);
  relief.lay(shape, { color: theme.well }, WALL, -2);
  relief.lay(rim(shape, rimWidth), theme.trim, TRIM - 2, rimWidth / 2);
}

export function stud(relief: Relief, theme: Theme, x: number, y: number, radius = 1.3): void {
  relief.lay(circle(x, y, radius), theme.trim, TRIM, radius);
}

export function jewel(relief: Relief, theme: Theme, x: number, y: number, radius: number): void {
  relief.lay(grown(star(x, y, 4, radius * 2.1, radius * 1.15), 0.3), theme.trim, ORNAMENT - 1, radius * 0.6);
  relief.lay(circle(x, y, radius), metal((theme.jewel >> 1) & 0x7f7f7f), ORNAMENT + 1, radius);
  relief.glow(circle(x, y - radius * 0.2, radius * 1.3), (theme.jewel >> 1) & 0x7f7f7f, radius * 1.2);
}

/** A row of the race's battlements on a wall whose top is at `y`. */
export function crests(relief: Relief, theme: Theme, left: number, right: number, y: number): void {
  const count = Math.max(Math.round((right - left) / CREST_PITCH), 1);
  for (let at = 0; at < count; at++) {
    theme.crest(relief.at(left + ((at + 0.5) * (right - left)) / count, y, 1, WALL), at);
  }
}

/** The beam along the top of a wall, with a line of metal under it. */
export function coping(relief: Relief, theme: Theme, left: number, right: number, top: number): void {
  relief.lay(box(left + 1, top - 8, right - 1, top - 5, 0.8), theme.trim, BEAM - 1, 0.9);
  relief.lay(box(left, top - 6.4, right, top, 1.2), theme.beam, BEAM, 2);
}

export function post(relief: Relief, theme: Theme, x: number, top: number, halfWidth = 4): void {
  relief.lay(box(x - halfWidth, -5, x + halfWidth, top, 1), theme.beam, BEAM, halfWidth * 0.7);
  for (const y of [5, top - 3]) {
    relief.lay(box(x - halfWidth - 1, y - 1.6, x + halfWidth + 1, y + 1.6, 0.8), theme.trim, TRIM + 1, 1.2);
  }
}

/** Hangs from a rod, and bears the race's emblem. */
export function banner(
  relief: Relief,
  theme: Theme,
  x: number,
  top: number,
  bottom: number,
  halfWidth: number,
): void {
  const shoulder = bottom + halfWidth * 0.8;
  const shape = polygon([
    [x - halfWidth, top],
    [x + halfWidth, top],
    [x + halfWidth, shoulder],
    [x, bottom],
    [x - halfWidth, shoulder],
  ]);
  relief.lay(shape, theme.banner, BEAM + 1, 1);
  relief.lay(rim(grown(shape, -2.8), 1), theme.trim, BEAM + 2, 0.5);
  relief.lay(
    stroke(
      [
        [x - halfWidth - 2, top],
        [x + halfWidth + 2, top],
      ],
      1.5,
    ),
    theme.trim,
    TRIM + 1,
    1.5,
  );
  theme.emblem(relief.at(x, (top + shoulder) / 2, halfWidth / 16, TRIM + 1));
}
