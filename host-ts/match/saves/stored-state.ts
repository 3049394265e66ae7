// A snapshot as it is stored, and back.
import { MEBIBYTE } from "../../io/bytes/size-limit.ts";
import { breathe } from "../../io/stored/breathe.ts";
import { isBoundedTree } from "../../io/stored/extent.ts";
import type { MatchSnapshot } from "../snapshot.ts";

const WORD_BYTES = 4;
const REGROUPED_AT_ONCE = MEBIBYTE;

/** The first bytes of all words, then all second bytes, and so on: neighbours' numbers are alike, so they pack to half. */
function regroup(bytes: Uint8Array, isStoring: boolean): Uint8Array {
  const count = Math.floor(bytes.length / WORD_BYTES);
  const regrouped = new Uint8Array(bytes.length);
  for (let place = 0; place < WORD_BYTES; place++) {
    const plane = place * count;
    if (isStoring)
      for (let word = 0; word < count; word++) regrouped[plane + word] = bytes[word * WORD_BYTES + place];
    else for (let word = 0; word < count; word++) regrouped[word * WORD_BYTES + place] = bytes[plane + word];
  }
  return regrouped;
}

/** A few columns at a time, so that a large battle is not held up. */
export async function toStored(snapshot: MatchSnapshot): Promise<unknown> {
  const columns: Record<string, Uint8Array> = {};
  let sinceBreath = 0;
  for (const [name, bytes] of Object.entries(snapshot.core.columns)) {
    columns[name] = regroup(bytes, true);
    sinceBreath += bytes.length;
    if (sinceBreath < REGROUPED_AT_ONCE) continue;
    sinceBreath = 0;
    await breathe();
  }
  return { ...snapshot, core: { ...snapshot.core, columns } };
}

/** When the format's version rises, the steps that bring each older one up to date go here. */
export function fromStored(stored: unknown): MatchSnapshot {
  const snapshot = stored as MatchSnapshot;
  if (!Number.isSafeInteger(snapshot.turn) || snapshot.turn < 0) throw new Error("its turn is no number");
  if (!isBoundedTree(snapshot.host)) throw new Error("the state of its rules holds itself, or is too large");
  const columns = Object.entries(snapshot.core.columns).map(([name, bytes]) => [name, regroup(bytes, false)]);
  return { ...snapshot, core: { ...snapshot.core, columns: Object.fromEntries(columns) } };
}
