const HIGHEST_BIT = 31;

/** The index of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return HIGHEST_BIT - Math.clz32(bits & -bits);
}
