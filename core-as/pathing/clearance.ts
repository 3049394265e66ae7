// Works out, from terrain and footprints, which mobilities fit in each cell.
import {
  CELL_DECK,
  CELL_NO_BUILD,
  CELL_NO_FLY,
  CELL_NO_WALK,
  CELL_NOT_WATER,
  LAYER_AMPHIBIOUS,
  LAYER_FLOAT,
  LAYER_FLY,
  LAYER_FOOT,
  SIZE_CLASS_COUNT,
} from "../layout/codes";
import { FOOTPRINT_CELLS, GRID_STRIDE, TERRAIN_CELLS } from "../layout/memory";
import { cellIndex, passableAddress } from "./grid";
import { updateOpenBlocks } from "./open-blocks";

// Footprints overlap, so a cell counts those that cover it: four counters in one word.
const WALK_COUNTER: u32 = 1;
const FLY_COUNTER: u32 = 1 << 10;
const BUILD_COUNTER: u32 = 1 << 18;
const DECK_COUNTER: u32 = 1 << 28;

/** The bit of the smallest size class, in each of the four layers. */
const SMALLEST_CLASS_BITS = 0x1111;

/** What one footprint cell with these flags adds to the counters. */
export function countersFor(flags: i32): u32 {
  let counters: u32 = 0;
  if (flags & CELL_NO_WALK) counters += WALK_COUNTER;
  if (flags & CELL_NO_FLY) counters += FLY_COUNTER;
  if (flags & CELL_NO_BUILD) counters += BUILD_COUNTER;
  if (flags & CELL_DECK) counters += DECK_COUNTER;
  return counters;
}

export function countersAddress(x: i32, y: i32): usize {
  return load<usize>(FOOTPRINT_CELLS) + (cellIndex(x, y) << 2);
}

/** The terrain's flags with the footprints laid over them. */
export function flagsOfCell(x: i32, y: i32): i32 {
  let flags = <i32>load<u8>(load<usize>(TERRAIN_CELLS) + cellIndex(x, y));
  const counters = load<u32>(countersAddress(x, y));
  if (counters >= DECK_COUNTER) flags = (flags & ~CELL_NO_WALK) | CELL_NOT_WATER;
  if (counters & (FLY_COUNTER - WALK_COUNTER)) flags |= CELL_NO_WALK | CELL_NOT_WATER;
  if (counters & (BUILD_COUNTER - FLY_COUNTER)) flags |= CELL_NO_FLY;
  if (counters & (DECK_COUNTER - BUILD_COUNTER)) flags |= CELL_NO_BUILD;
  return flags;
}

function layerBit(layer: i32, isOpen: bool): i32 {
  return (<i32>isOpen) << (layer * SIZE_CLASS_COUNT);
}

function openLayers(flags: i32): i32 {
  const isWalkable = (flags & CELL_NO_WALK) === 0;
  const isWater = (flags & CELL_NOT_WATER) === 0;
  return (
    layerBit(LAYER_FOOT, isWalkable) |
    layerBit(LAYER_FLY, (flags & CELL_NO_FLY) === 0) |
    layerBit(LAYER_FLOAT, isWater) |
    layerBit(LAYER_AMPHIBIOUS, isWalkable || isWater)
  );
}

/** Recomputes a rectangle of cells inside the border, ends included. Gives a bit per mobility that changed. */
export function updateClearance(west: i32, south: i32, east: i32, north: i32): i32 {
  let changes = 0;
  const rowBytes = (<usize>load<i32>(GRID_STRIDE)) << 1;
  for (let y = north; y >= south; y--) {
    for (let x = east; x >= west; x--) {
      const address = passableAddress(x, y);
      const open = openLayers(flagsOfCell(x, y));
      // A square fits here if this cell is open and the next smaller one fits in the three cells beyond.
      const beyond =
        <i32>load<u16>(address, 2) &
        <i32>load<u16>(address + rowBytes) &
        <i32>load<u16>(address + rowBytes, 2);
      const everyClassOfOpenLayers = (open << SIZE_CLASS_COUNT) - open;
      const passable = ((beyond << 1) | SMALLEST_CLASS_BITS) & everyClassOfOpenLayers;
      changes |= passable ^ <i32>load<u16>(address);
      store<u16>(address, passable);
    }
  }
  if (changes !== 0) updateOpenBlocks(west, south, east, north);
  return changes;
}
