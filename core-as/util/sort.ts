// Stable sort of entries of eight bytes: a value in the low word, a key of up to 22 bits in the high word.
import { SORT_SPACE } from "../layout/memory";

export const ENTRY_BYTES: usize = 8;
export const ENTRY_KEY = 4;

const DIGIT_BITS = 11;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;
const COUNTER_BYTES = 4 << DIGIT_BITS;
const COUNTERS = SORT_SPACE;
const SPARE_ENTRIES = SORT_SPACE + COUNTER_BYTES;
/** Below this, clearing the counters costs more than the sort. */
const RADIX_THRESHOLD = 48;

function insertionSort(entries: usize, end: usize): void {
  for (let next = entries + ENTRY_BYTES; next < end; next += ENTRY_BYTES) {
    const entry = load<u64>(next);
    const key = load<u32>(next, ENTRY_KEY);
    let gap = next;
    while (gap > entries && load<u32>(gap - ENTRY_BYTES, ENTRY_KEY) > key) {
      store<u64>(gap, load<u64>(gap - ENTRY_BYTES));
      gap -= ENTRY_BYTES;
    }
    store<u64>(gap, entry);
  }
}

function counterOf(entry: usize, shift: u32): usize {
  return COUNTERS + (((load<u32>(entry, ENTRY_KEY) >> shift) & DIGIT_MASK) << 2);
}

function sortByDigit(from: usize, to: usize, bytes: usize, shift: u32): void {
  memory.fill(COUNTERS, 0, COUNTER_BYTES);
  for (let entry = from; entry < from + bytes; entry += ENTRY_BYTES) {
    const counter = counterOf(entry, shift);
    store<usize>(counter, load<usize>(counter) + ENTRY_BYTES);
  }
  let start = to;
  for (let counter = COUNTERS; counter < COUNTERS + COUNTER_BYTES; counter += 4) {
    const size = load<usize>(counter);
    store<usize>(counter, start);
    start += size;
  }
  for (let entry = from; entry < from + bytes; entry += ENTRY_BYTES) {
    const counter = counterOf(entry, shift);
    const place = load<usize>(counter);
    store<u64>(place, load<u64>(entry));
    store<usize>(counter, place + ENTRY_BYTES);
  }
}

export function sortEntries(entries: usize, count: i32): void {
  const bytes = <usize>count * ENTRY_BYTES;
  if (count < RADIX_THRESHOLD) {
    insertionSort(entries, entries + bytes);
    return;
  }
  sortByDigit(entries, SPARE_ENTRIES, bytes, 0);
  sortByDigit(SPARE_ENTRIES, entries, bytes, DIGIT_BITS);
}
