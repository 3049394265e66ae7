import { BYTE_EDITS } from "./byte-edits.ts";
import { Random } from "./random.ts";
import type { FuzzTarget, SeedFile } from "./target.ts";
import { TEXT_EDITS } from "./text-edits.ts";

const EDIT_COUNTS = [1, 1, 1, 2, 2, 3, 6];
const BYTE_EDIT_RARITY_IN_TEXT = 5;

/** A function of the target's seed files, the run's seed and the case number alone. */
export function makeCase(
  target: FuzzTarget,
  files: readonly SeedFile[],
  seed: number,
  index: number,
): SeedFile {
  const random = new Random(`${target.format} ${seed} ${index}`);
  const original = random.pick(files);
  const donor = Buffer.from(random.pick(files).bytes);
  let bytes: Buffer = Buffer.from(original.bytes);
  for (let left = random.pick(EDIT_COUNTS); left > 0; left--) {
    const edits = target.text && !random.oneIn(BYTE_EDIT_RARITY_IN_TEXT) ? TEXT_EDITS : BYTE_EDITS;
    bytes = random.pick(target.edits ?? edits)(bytes, random, donor);
  }
  // Archive members are views at any offset of a larger buffer, which a reader must not assume away.
  const lead = random.below(4);
  const padded = new Uint8Array(lead + bytes.length);
  padded.set(bytes, lead);
  return { name: original.name, bytes: padded.subarray(lead) };
}
