// The match's one random generator (SplitMix64), shared by the core and the rules.
import { RANDOM_STATE } from "../layout/memory";

// biome-ignore-start lint/correctness/noPrecisionLoss: these are 64-bit integers, not JavaScript numbers.
function nextRandom(): u32 {
  const state = load<u64>(RANDOM_STATE) + 0x9e3779b97f4a7c15;
  store<u64>(RANDOM_STATE, state);
  const once = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
  const twice = (once ^ (once >> 27)) * 0x94d049bb133111eb;
  return <u32>(twice >> 32);
}

// biome-ignore-end lint/correctness/noPrecisionLoss: see above.

/** From 0 to one less than `bound`. */
export function randomBelow(bound: i32): i32 {
  return <i32>((<u64>nextRandom() * <u64>bound) >> 32);
}
