// Writes the classic format that every version of the game reads: header, members, hash table, block table.
// The same members in the same order always give the same bytes.
import { zlibSync } from "fflate";
import { InputError } from "../bytes/input-error.ts";
import { pathKey } from "../files/paths.ts";
import { ZLIB } from "./compression/decompress.ts";
import { checkMemberSize } from "./limits.ts";
import { BLOCK_TABLE_KEY, encrypt, HASH_TABLE_KEY, hashName } from "./mpq-crypto.ts";
import {
  BLOCK_COMPRESSED,
  BLOCK_EXISTS,
  CLASSIC_HEADER_BYTES,
  ENTRY_WORDS,
  FREE_SLOT,
  HEADER_ALIGNMENT,
  HEADER_MAGIC,
  LISTFILE,
  SMALLEST_SECTOR_BYTES,
} from "./mpq-format.ts";

/** 64 KiB sectors pack tighter and unpack faster than the editor's 4 KiB. */
const SECTOR_SHIFT = 7;
const SECTOR_BYTES = SMALLEST_SECTOR_BYTES << SECTOR_SHIFT;
const FEWEST_SLOTS = 16;

export interface WriteOptions {
  /** Goes before the archive, padded to a multiple of 512 bytes: a map's HM3W header. */
  readonly prefix?: Uint8Array;
}

/**
 * Packs members by name, and adds a `(listfile)` of them unless one is given.
 * Members that are the very same array are stored once.
 */
export function writeArchive(
  members: ReadonlyMap<string, Uint8Array>,
  options: WriteOptions = {},
): Uint8Array {
  const named = withListfile(checkedMembers(members));
  const blocks = new Uint32Array(named.length * ENTRY_WORDS);
  const bodies: Uint8Array[] = [];
  let offset = CLASSIC_HEADER_BYTES;
  const stored = new Map<Uint8Array, number[]>();
  for (const [index, [, bytes]] of named.entries()) {
    const twin = stored.get(bytes);
    if (twin) {
      blocks.set(twin, index * ENTRY_WORDS);
      continue;
    }
    const packed = packSectors(bytes);
    const shrank = packed.length < bytes.length;
    const body = shrank ? packed : bytes;
    const flags = shrank ? BLOCK_EXISTS | BLOCK_COMPRESSED : BLOCK_EXISTS;
    const block = [offset, body.length, bytes.length, flags];
    stored.set(bytes, block);
    blocks.set(block, index * ENTRY_WORDS);
    bodies.push(body);
    offset += body.length;
  }

  const hashes = buildHashTable(named.map(([name]) => name));
  const blockTableOffset = offset + hashes.byteLength;
  const header = Uint32Array.of(
    HEADER_MAGIC,
    CLASSIC_HEADER_BYTES,
    blockTableOffset + blocks.byteLength,
    SECTOR_SHIFT << 16,
    offset,
    blockTableOffset,
    hashes.length / ENTRY_WORDS,
    named.length,
  );
  const prefix = options.prefix ?? new Uint8Array(0);
  const padding = new Uint8Array(-prefix.length & (HEADER_ALIGNMENT - 1));
  const tables = [encrypt(bytesOf(hashes), HASH_TABLE_KEY), encrypt(bytesOf(blocks), BLOCK_TABLE_KEY)];
  return concatenate([prefix, padding, bytesOf(header), ...bodies, ...tables]);
}

type Member = readonly [name: string, bytes: Uint8Array];

function checkedMembers(members: ReadonlyMap<string, Uint8Array>): Member[] {
  const namesByKey = new Map<string, string>();
  return [...members].map(([name, bytes]) => {
    checkMemberSize(name, bytes.length);
    if (name === "" || /[\0\r\n]/.test(name)) {
      throw new InputError(JSON.stringify(name), "a member's name cannot be empty or hold a line break");
    }
    const twin = namesByKey.get(pathKey(name));
    if (twin !== undefined) throw new InputError(name, `an archive cannot tell this name from ${twin}`);
    namesByKey.set(pathKey(name), name);
    return [name.replaceAll("/", "\\"), bytes];
  });
}

function withListfile(members: Member[]): Member[] {
  if (members.some(([name]) => pathKey(name) === LISTFILE)) return members;
  const text = members.map(([name]) => `${name}\r\n`).join("");
  return [...members, [LISTFILE, new TextEncoder().encode(text)]];
}

function packSectors(bytes: Uint8Array): Uint8Array {
  const count = Math.ceil(bytes.length / SECTOR_BYTES);
  const offsets = new Uint32Array(count + 1);
  const parts = [bytesOf(offsets)];
  offsets[0] = offsets.byteLength;
  for (let sector = 0; sector < count; sector++) {
    const plain = bytes.subarray(sector * SECTOR_BYTES, (sector + 1) * SECTOR_BYTES);
    const packed = concatenate([Uint8Array.of(ZLIB), zlibSync(plain)]);
    const stored = packed.length < plain.length ? packed : plain;
    parts.push(stored);
    offsets[sector + 1] = offsets[sector] + stored.length;
  }
  return concatenate(parts);
}

function buildHashTable(names: readonly string[]): Uint32Array {
  // At most half full, which keeps searches short and leaves editors room to add members.
  let slotCount = FEWEST_SLOTS;
  while (slotCount < names.length * 2) slotCount *= 2;
  const words = new Uint32Array(slotCount * ENTRY_WORDS).fill(FREE_SLOT);
  const encoder = new TextEncoder();
  names.forEach((name, blockIndex) => {
    const hash = hashName(encoder.encode(name));
    let slot = hash.slot % slotCount;
    while (words[slot * ENTRY_WORDS + 3] !== FREE_SLOT) slot = (slot + 1) % slotCount;
    words.set([hash.checkA, hash.checkB, 0, blockIndex], slot * ENTRY_WORDS);
  });
  return words;
}

function bytesOf(words: Uint32Array): Uint8Array {
  return new Uint8Array(words.buffer);
}

function concatenate(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
