// Moves every walking or jostled body. Each reads the positions from the start of the tick, so the result
// does not depend on who goes first.
//
// Friends are soft: they may overlap a little and push each other apart, which lets a crowd flow where
// rigid discs would lock. Enemies and anchored friends are solid, and are never pushed.
import { FLAG_JOSTLED, FLAG_MOVING } from "../layout/codes";
import { BODY_STATE } from "../layout/columns";
import { lacksBits, lanesWithin } from "../util/vector";
import { settleBody } from "./collide-standing";
import { walkBody } from "./collide-walking";
import { spatialGrid } from "./spatial-grid";

export function collideAll(): void {
  const grid = spatialGrid();
  const end = grid.bodiesEnd;
  for (let first: usize = 0; first < end; first += 16) {
    const isStill = lacksBits(v128.load(first, BODY_STATE), i32x4.splat(FLAG_MOVING | FLAG_JOSTLED));
    let lanes = i32x4.bitmask(v128.andnot(lanesWithin(end - first), isStill));
    for (; lanes !== 0; lanes &= lanes - 1) {
      const body = first + ((<usize>ctz<i32>(lanes)) << 2);
      if (load<i32>(body, BODY_STATE) & FLAG_MOVING) walkBody(grid, body);
      else settleBody(grid, body);
    }
  }
}
