import { GRID_STRIDE, PASSABLE_CELLS } from "../layout/memory";
import { pack } from "../util/scalar";
import { clampedFineX, clampedFineY, FINE_BITS, FINE_PER_CELL, passableAddress } from "./grid";
import { isSurelyOpen } from "./open-blocks";

/** Walks every cell under a line between fine positions. Gives the first blocked one's address, or 0. */
export function firstObstacle(mobility: i32, fromX: i32, fromY: i32, toX: i32, toY: i32): usize {
  const rowBytes = load<i32>(GRID_STRIDE) << 1;
  const bit = 1 << mobility;
  const spanX = abs<i32>(toX - fromX);
  const spanY = abs<i32>(toY - fromY);
  const strideX = toX >= fromX ? 2 : -2;
  const strideY = toY >= fromY ? rowBytes : -rowBytes;

  // Measured in half steps from the middle of a fine position, so that no end lies on a cell's edge.
  const cellSpan = FINE_PER_CELL * 2;
  const intoCellX = ((fromX & (FINE_PER_CELL - 1)) << 1) + 1;
  const intoCellY = ((fromY & (FINE_PER_CELL - 1)) << 1) + 1;
  const toEdgeX = toX >= fromX ? cellSpan - intoCellX : intoCellX;
  const toEdgeY = toY >= fromY ? cellSpan - intoCellY : intoCellY;
  // Negative while the line meets the next column before the next row.
  let lead = toEdgeX * spanY - toEdgeY * spanX;
  const leadPerColumn = cellSpan * spanY;
  const leadPerRow = -cellSpan * spanX;

  const columns = abs<i32>((toX >> FINE_BITS) - (fromX >> FINE_BITS));
  const rows = abs<i32>((toY >> FINE_BITS) - (fromY >> FINE_BITS));
  let address = passableAddress(fromX >> FINE_BITS, fromY >> FINE_BITS);
  for (let left = columns + rows; left > 0; left--) {
    // Masks in place of a branch, which would be mispredicted on every slanted line.
    const isColumnNext = lead >> 31;
    address += <usize>(strideY + ((strideX - strideY) & isColumnNext));
    lead += leadPerRow + ((leadPerColumn - leadPerRow) & isColumnNext);
    if ((<i32>load<u16>(address) & bit) === 0) return address;
  }
  return 0;
}

/** The packed cell of an address that `firstObstacle` gave. */
export function cellOfObstacle(address: usize): i32 {
  const index = <i32>((address - load<usize>(PASSABLE_CELLS)) >> 1);
  const stride = load<i32>(GRID_STRIDE);
  return pack(index % stride, index / stride);
}

/** Whether a unit standing at one world position can walk straight to another. */
export function isLineClear(mobility: i32, fromX: f32, fromY: f32, toX: f32, toY: f32): bool {
  const startX = clampedFineX(mobility, fromX);
  const startY = clampedFineY(mobility, fromY);
  const endX = clampedFineX(mobility, toX);
  const endY = clampedFineY(mobility, toY);
  return (
    isSurelyOpen(mobility, startX >> FINE_BITS, startY >> FINE_BITS, endX >> FINE_BITS, endY >> FINE_BITS) ||
    firstObstacle(mobility, startX, startY, endX, endY) === 0
  );
}
