export * from "../../core-as/layout/codes.ts";
export {
  CELL_SIZE,
  LARGEST_RADIUS,
  PLAYER_CAPACITY,
  SLOT_MASK,
  THREAD_CAPACITY,
  TICKS_PER_SECOND,
  UNIT_CAPACITY,
} from "../../core-as/layout/limits.ts";
export * from "../../core-as/layout/vision.ts";
