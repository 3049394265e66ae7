// Which mobilities fit everywhere in a block of cells and in the ring round it. It stays in the processor's cache where
// the cells do not, and most steps and short lines on open ground need look no further.
import { GRID_STRIDE, MAP_HEIGHT, MAP_WIDTH, OPEN_BLOCKS } from "../layout/memory";
import { passableAddress } from "./grid";

export const OPEN_BLOCK_SHIFT = 3;
const BLOCK_SIDE = 1 << OPEN_BLOCK_SHIFT;
/** A box of more blocks than this is seldom all open, and costs as much as the cells of a line. */
const MOST_BLOCKS_IN_BOX = 12;

export function openBlocksAcross(): i32 {
  return (load<i32>(GRID_STRIDE) >> OPEN_BLOCK_SHIFT) + 1;
}

/** A bit for each mobility. */
export function openMobilities(block: i32): i32 {
  return <i32>load<u16>((<usize>block) << 1, OPEN_BLOCKS);
}

function surveyBlock(column: i32, row: i32): i32 {
  const west = column * BLOCK_SIDE - 1;
  const south = row * BLOCK_SIDE - 1;
  const east = west + BLOCK_SIDE + 1;
  const north = south + BLOCK_SIDE + 1;
  if (west < 1 || south < 1 || east > load<i32>(MAP_WIDTH) || north > load<i32>(MAP_HEIGHT)) return 0;
  let open = -1;
  for (let y = south; y <= north; y++) {
    for (let x = west; x <= east; x++) open &= <i32>load<u16>(passableAddress(x, y));
  }
  return open;
}

/** After a rectangle of cells inside the border has changed. */
export function updateOpenBlocks(west: i32, south: i32, east: i32, north: i32): void {
  for (let row = (south - 1) >> OPEN_BLOCK_SHIFT; row <= (north + 1) >> OPEN_BLOCK_SHIFT; row++) {
    for (let column = (west - 1) >> OPEN_BLOCK_SHIFT; column <= (east + 1) >> OPEN_BLOCK_SHIFT; column++)
      store<u16>((<usize>(row * openBlocksAcross() + column)) << 1, surveyBlock(column, row), OPEN_BLOCKS);
  }
}

/** For the box between two cells. False means only that the cells themselves must tell. @inline */
export function isSurelyOpen(mobility: i32, fromX: i32, fromY: i32, toX: i32, toY: i32): bool {
  const west = min<i32>(fromX, toX) >> OPEN_BLOCK_SHIFT;
  const east = max<i32>(fromX, toX) >> OPEN_BLOCK_SHIFT;
  const south = min<i32>(fromY, toY) >> OPEN_BLOCK_SHIFT;
  const north = max<i32>(fromY, toY) >> OPEN_BLOCK_SHIFT;
  if ((east - west + 1) * (north - south + 1) > MOST_BLOCKS_IN_BOX) return false;
  const across = openBlocksAcross();
  let open = 1 << mobility;
  for (let row = south; row <= north; row++) {
    for (let column = west; column <= east; column++) open &= openMobilities(row * across + column);
  }
  return open !== 0;
}
