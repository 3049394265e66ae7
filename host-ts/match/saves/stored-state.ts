// A snapshot as it is stored, and back.
import type { CoreSnapshot } from "../../core/snapshot.ts";
import type { MatchSnapshot } from "../snapshot.ts";

const WORD_BYTES = 4;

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

function withColumnsRegrouped(core: CoreSnapshot, isStoring: boolean): CoreSnapshot {
  const columns = Object.entries(core.columns).map(([name, bytes]) => [name, regroup(bytes, isStoring)]);
  return { ...core, columns: Object.fromEntries(columns) };
}

export function toStored(snapshot: MatchSnapshot): unknown {
  return { ...snapshot, core: withColumnsRegrouped(snapshot.core, true) };
}

/** When the format's version rises, the steps that bring each older one up to date go here. */
export function fromStored(stored: unknown): MatchSnapshot {
  const snapshot = stored as MatchSnapshot;
  return { ...snapshot, core: withColumnsRegrouped(snapshot.core, false) };
}
