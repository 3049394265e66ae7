// For drawing sprites by formula.
import { smoothStep } from "../kit/color.ts";

/** How much of a point is covered. x runs right and y up, each from -1 to 1. */
export type Coverage = (x: number, y: number, radius: number, angle: number) => number;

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
