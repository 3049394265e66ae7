// Builds archives entry by entry, so that tests can make what our writer never would.
import * as assert from "uvu/assert";
import { openArchive } from "../../host-ts/io/archive/mpq-archive.ts";
import { BLOCK_TABLE_KEY, encrypt, HASH_TABLE_KEY, hashName } from "../../host-ts/io/archive/mpq-crypto.ts";
import { BLOCK_EXISTS, FREE_SLOT, HEADER_MAGIC } from "../../host-ts/io/archive/mpq-format.ts";
import { memorySource } from "../../host-ts/io/bytes/byte-source.ts";
import { InputError } from "../../host-ts/io/bytes/input-error.ts";

export const bytesOf = (text) => new Uint8Array(Buffer.from(text));
export const textOf = (bytes) => bytes && Buffer.from(bytes).toString();
export const wordsOf = (...words) => new Uint8Array(Uint32Array.from(words).buffer);
export const joined = (...parts) => new Uint8Array(Buffer.concat(parts));
export const padded = (bytes, length) => joined(bytes, new Uint8Array(length - bytes.length));
export const open = (bytes, options) => openArchive(memorySource("test.mpq", bytes), options);

/**
 * An entry is `{ name, body, size?, storedSize?, offset?, flags?, locale?, blockIndex? }`, where `body` is
 * stored as it is. The layout is header, bodies, block table, hash table; `header` overrides its fields.
 */
export function forge(entries, { slots = 16, filler = FREE_SLOT, header = {} } = {}) {
  const hashes = new Uint32Array(slots * 4).fill(filler);
  const taken = new Set();
  const blocks = [];
  const bodies = entries.map((entry) => bytesOf(entry.body ?? ""));
  let end = 32;
  entries.forEach((entry, index) => {
    const { length } = bodies[index];
    const { offset = end, storedSize = length, size = length, flags = 0 } = entry;
    blocks.push(offset, storedSize, size, entry.deleted ? flags : flags | BLOCK_EXISTS);
    end += length;
    const hash = hashName(bytesOf(entry.name));
    let slot = (hash.slot + (entry.slotsLate ?? 0)) % slots;
    while (taken.has(slot)) slot = (slot + 1) % slots;
    taken.add(slot);
    hashes.set([hash.checkA, hash.checkB, entry.locale ?? 0, entry.blockIndex ?? index], slot * 4);
  });
  const fields = {
    magic: HEADER_MAGIC,
    headerSize: 32,
    archiveSize: 0,
    versionAndShift: 0,
    hashOffset: end + blocks.length * 4,
    blockOffset: end,
    hashEntries: slots,
    blockEntries: entries.length,
    ...header,
  };
  return joined(
    wordsOf(...Object.values(fields)),
    ...bodies,
    encrypt(wordsOf(...blocks), BLOCK_TABLE_KEY),
    encrypt(new Uint8Array(hashes.buffer), HASH_TABLE_KEY),
  );
}

/** Passes only for an `InputError` whose message matches. */
export async function assertRefused(action, pattern) {
  const error = await (async () => action())().then(
    () => undefined,
    (thrown) => thrown,
  );
  assert.instance(error, InputError, `expected an InputError like ${pattern}, got ${error?.stack}`);
  assert.match(error.message, pattern);
}

/** A source that counts the bytes read from it. */
export function countingSource(name, bytes) {
  const source = {
    name,
    size: bytes.length,
    bytesRead: 0,
    async read(offset, length) {
      const slice = bytes.subarray(offset, offset + length);
      source.bytesRead += slice.length;
      return slice;
    },
  };
  return source;
}

/** Bytes that do not compress, the same for the same seed. */
export function noise(length, seed = 1) {
  let state = seed;
  return Uint8Array.from({ length }, () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state >>> 24;
  });
}
