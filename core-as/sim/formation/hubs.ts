// A group's places are divided into a few blocks, and each block shares one flow field, to its hub.
// With a single hub, a wide army would funnel through whichever gap is nearest to its middle.
import { NO_POINT } from "../../layout/codes";
import { LIST_HANDLE, LIST_HUB, LIST_RETURN_HUB, LIST_X, LIST_Y, X, Y } from "../../layout/columns";
import { FORMATION_SPACE } from "../../layout/memory";
import { packPoint } from "../../pathing/grid";
import { lengthOf } from "../../util/scalar";
import { unitOf } from "../unit";

/** Smaller groups take routes of their own, which are straighter. */
const SMALLEST_GROUP_WITH_HUB = 6;
const MOST_HUBS = 8;
const SMALLEST_BLOCK: f32 = 2048;

@unmanaged
class Block {
  sumX: f32;
  sumY: f32;
  count: f32;
  /** The member whose place is nearest the block's mean, and how near. */
  member: i32;
  distance: f32;
  hub: i32;
  /** Where that member stands now, for the way back on a patrol. */
  returnHub: i32;
}
const BLOCK_RECORD_BYTES = 32;
const BLOCK_RECORDS = FORMATION_SPACE;

/** Notes each member's block in LIST_HUB for the moment. */
function divideIntoBlocks(count: i32): void {
  let lowest = f32x4.splat(f32.POSITIVE_INFINITY);
  let highest = f32x4.splat(f32.NEGATIVE_INFINITY);
  for (let index = 0; index < count; index++) {
    const place = f32x4(load<f32>(index << 2, LIST_X), load<f32>(index << 2, LIST_Y), 0, 0);
    lowest = f32x4.pmin(lowest, place);
    highest = f32x4.pmax(highest, place);
  }
  const minX = f32x4.extract_lane(lowest, 0);
  const minY = f32x4.extract_lane(lowest, 1);
  const width = f32x4.extract_lane(highest, 0) - minX + 1;
  const height = f32x4.extract_lane(highest, 1) - minY + 1;
  let columns = 1;
  let rows = 1;
  // Splits along whichever side has the longer blocks, while there are hubs to spare.
  while (max<f32>(width / <f32>columns, height / <f32>rows) > SMALLEST_BLOCK) {
    const splitsColumns = width / <f32>columns > height / <f32>rows;
    if (columns * rows + (splitsColumns ? rows : columns) > MOST_HUBS) break;
    if (splitsColumns) columns++;
    else rows++;
  }

  for (let word = 0; word < (MOST_HUBS * BLOCK_RECORD_BYTES) / 4; word++)
    store<i32>(word << 2, 0, BLOCK_RECORDS);
  for (let index = 0; index < count; index++) {
    const x = load<f32>(index << 2, LIST_X);
    const y = load<f32>(index << 2, LIST_Y);
    const column = <i32>(((x - minX) / width) * <f32>columns);
    const row = <i32>(((y - minY) / height) * <f32>rows);
    const block = changetype<Block>(BLOCK_RECORDS + (row * columns + column) * BLOCK_RECORD_BYTES);
    block.sumX += x;
    block.sumY += y;
    block.count += 1;
    block.distance = f32.POSITIVE_INFINITY;
    store<usize>(index << 2, changetype<usize>(block), LIST_HUB);
  }
}

function blockOfMember(index: i32): Block {
  return changetype<Block>(load<usize>(index << 2, LIST_HUB));
}

export function assignHubs(count: i32): void {
  if (count < SMALLEST_GROUP_WITH_HUB) {
    for (let index = 0; index < count; index++) {
      store<i32>(index << 2, NO_POINT, LIST_HUB);
      store<i32>(index << 2, NO_POINT, LIST_RETURN_HUB);
    }
    return;
  }
  divideIntoBlocks(count);
  // A hub is one of the places, never a mere average, which could lie up a cliff.
  for (let index = 0; index < count; index++) {
    const block = blockOfMember(index);
    const offsetX = load<f32>(index << 2, LIST_X) * block.count - block.sumX;
    const offsetY = load<f32>(index << 2, LIST_Y) * block.count - block.sumY;
    const distance = lengthOf(offsetX, offsetY);
    if (distance < block.distance) {
      block.distance = distance;
      block.member = index;
    }
  }
  for (let index = 0; index < MOST_HUBS; index++) {
    const block = changetype<Block>(BLOCK_RECORDS + index * BLOCK_RECORD_BYTES);
    const member = block.member;
    const unit = unitOf(load<u32>(member << 2, LIST_HANDLE));
    block.hub = packPoint(load<f32>(member << 2, LIST_X), load<f32>(member << 2, LIST_Y));
    block.returnHub = packPoint(load<f32>(unit, X), load<f32>(unit, Y));
  }
  for (let index = 0; index < count; index++) {
    const block = blockOfMember(index);
    store<i32>(index << 2, block.hub, LIST_HUB);
    store<i32>(index << 2, block.returnHub, LIST_RETURN_HUB);
  }
}
