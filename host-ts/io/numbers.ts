// Arithmetic that every layer needs, for numbers that came from a file or a script.

export const PERCENT = 100;
export const RADIANS_PER_DEGREE = Math.PI / 180;

/** Where the bounds cross, `most` wins. NaN stays NaN. */
export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Zero for NaN and the infinities, which would spread to all that is worked out from them. */
export function finite(value: number): number {
  return Number.isFinite(value) ? value : 0;
}
