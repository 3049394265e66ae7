export { CELL_SIZE, SLOT_MASK, TICKS_PER_SECOND, UNIT_CAPACITY } from "../../core-as/layout/limits.ts";
export * from "../../core-as/layout/published.ts";

/** One tick as the core published it: views of shared memory, valid until two more ticks have ended. */
export interface PublishedTick {
  readonly tick: number;
  /** Slots from here up are empty. */
  readonly slotCount: number;
  /** `POSE_WORDS` per slot; the two views cover the same bytes. */
  readonly poseWords: Uint32Array;
  readonly poseFloats: Float32Array;
  /** Per slot, a bit for each player who sees the unit. */
  readonly seenBy: Int32Array;
  /** The bit of the player for whom it was published, or 0 if it shows everything. */
  readonly viewers: number;
  /** Only those that the viewer sees. */
  readonly flightCount: number;
  /** `FLIGHT_WORDS` per missile. */
  readonly flightWords: Uint32Array;
  readonly flightFloats: Float32Array;
}
