import { clamp } from "../io/numbers.ts";

export const MOST_DRAW_CALLS = 300;

const SMALL_BATTLE = { units: 10_000, triangles: 2_000_000 };
const LARGE_BATTLE = { units: 50_000, triangles: 3_000_000 };

/** The most triangles of a frame with this many units in view, everything included. */
export function triangleBudget(units: number): number {
  const share = (units - SMALL_BATTLE.units) / (LARGE_BATTLE.units - SMALL_BATTLE.units);
  const extra = (LARGE_BATTLE.triangles - SMALL_BATTLE.triangles) * clamp(share, 0, 1);
  return SMALL_BATTLE.triangles + Math.floor(extra);
}
