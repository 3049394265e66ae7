// A hash of everything that the next tick depends on.
import { COLUMN_BYTES, FIRST_COLUMN, STATE_COLUMNS_END } from "../layout/columns";
import {
  FOG_STATE,
  FOG_STATE_BYTES,
  FOOTPRINT_CELLS,
  GRID_CELL_COUNT,
  HEADER_STATE,
  HEADER_STATE_END,
  MISSILE_BYTES,
  MISSILE_COUNT,
  MISSILES,
} from "../layout/memory";
import { mix } from "../util/scalar";
import { lanesWithin } from "../util/vector";
import { unitsEnd } from "./unit";

let lanes = i32x4.splat(0);

function absorb(start: usize, bytes: usize): void {
  let mixed = lanes;
  for (let address = start; address < start + bytes; address += 16) {
    const words = v128.and(v128.load(address), lanesWithin(start + bytes - address));
    const product = i32x4.mul(v128.xor(mixed, words), i32x4.splat(0x2c1b3c6d));
    mixed = i32x4.add(v128.xor(product, i32x4.shr_u(product, 15)), i32x4.splat(1));
  }
  lanes = mixed;
}

export function hashState(): u64 {
  lanes = i32x4(1, 2, 3, 4);
  absorb(HEADER_STATE, HEADER_STATE_END - HEADER_STATE);
  for (let column: usize = FIRST_COLUMN; column < <usize>STATE_COLUMNS_END; column += COLUMN_BYTES) {
    absorb(column, unitsEnd());
  }
  absorb(MISSILES, <usize>load<i32>(MISSILE_COUNT) * MISSILE_BYTES);
  absorb(load<usize>(FOOTPRINT_CELLS), (<usize>load<i32>(GRID_CELL_COUNT)) << 2);
  absorb(load<usize>(FOG_STATE), load<usize>(FOG_STATE_BYTES));
  const first = mix(i32x4.extract_lane(lanes, 0), mix(i32x4.extract_lane(lanes, 1), 0));
  const second = mix(i32x4.extract_lane(lanes, 2), mix(i32x4.extract_lane(lanes, 3), 0));
  return ((<u64>mix(first, second)) << 32) | <u64>mix(second, mix(first, 1));
}
