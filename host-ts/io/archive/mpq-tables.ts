import type { ByteSource } from "../bytes/byte-source.ts";
import { InputError } from "../bytes/input-error.ts";
import { decompressSector } from "./compression/decompress.ts";
import { CorruptStream } from "./compression/stream.ts";
import { HashTable } from "./hash-table.ts";
import { MOST_TABLE_ENTRIES } from "./limits.ts";
import { BLOCK_TABLE_KEY, decrypt, HASH_TABLE_KEY } from "./mpq-crypto.ts";
import { BLOCK_EXISTS, ENTRY_BYTES, ENTRY_WORDS } from "./mpq-format.ts";
import { type MpqHeader, positionOf, type TablePlace } from "./mpq-header.ts";

/** Where and how one member is stored. */
export interface Block {
  /** From the header, as stored. A fix-key member's key depends on it. */
  readonly storedOffset: number;
  /** From the start of the source. */
  readonly position: number;
  readonly storedSize: number;
  readonly size: number;
  readonly flags: number;
}

class BlockTable {
  constructor(
    private readonly header: MpqHeader,
    private readonly words: Uint32Array,
    private readonly highOffsets?: Uint16Array,
  ) {}

  /** Undefined for a deleted member, and for the indices out of range that decoy entries carry. */
  get(index: number): Block | undefined {
    const at = index * ENTRY_WORDS;
    if (at >= this.words.length) return undefined;
    const flags = this.words[at + 3];
    if ((flags & BLOCK_EXISTS) === 0) return undefined;
    const storedOffset = this.words[at];
    const position = positionOf(this.header, (this.highOffsets?.[index] ?? 0) * 2 ** 32 + storedOffset);
    return { storedOffset, position, storedSize: this.words[at + 1], size: this.words[at + 2], flags };
  }
}

export interface MpqTables {
  readonly hashes: HashTable;
  readonly blocks: BlockTable;
}

export function hasMembers({ hashes, blocks }: MpqTables): boolean {
  for (const entry of hashes.entries()) {
    if (blocks.get(entry.blockIndex)) return true;
  }
  return false;
}

/** Throws for a header that cannot be the real one, judged without reading anything more. */
export function checkHeader(source: ByteSource, header: MpqHeader): void {
  if (header.hashTable.entries === 0) {
    throw new InputError(source.name, "the archive has no hash table", header.offset);
  }
  const tables = [
    ["hash table", header.hashTable],
    ["block table", header.blockTable],
  ] as const;
  for (const [what, { position, storedBytes }] of tables) {
    if (storedBytes > 0 && position + Math.min(storedBytes, ENTRY_BYTES) > source.size) {
      const reason = `cut short or corrupt: the ${what} lies outside the file's ${source.size} bytes`;
      throw new InputError(source.name, reason, position);
    }
  }
}

export async function readTables(source: ByteSource, header: MpqHeader): Promise<MpqTables> {
  const [hashWords, blockWords] = await Promise.all([
    readTable(source, "hash table", header.hashTable, HASH_TABLE_KEY),
    readTable(source, "block table", header.blockTable, BLOCK_TABLE_KEY),
  ]);
  let highOffsets: Uint16Array | undefined;
  if (header.highOffsetsPosition !== undefined) {
    const length = (blockWords.length / ENTRY_WORDS) * Uint16Array.BYTES_PER_ELEMENT;
    const bytes = new Uint8Array(await source.read(header.highOffsetsPosition, length));
    highOffsets = new Uint16Array(bytes.buffer, 0, bytes.length >>> 1);
  }
  return {
    hashes: new HashTable(hashWords, header.hashTable.entries),
    blocks: new BlockTable(header, blockWords, highOffsets),
  };
}

/** Gives the entries that are there: protected maps declare tables that run past the end of the file. */
async function readTable(
  source: ByteSource,
  what: string,
  { position, entries, storedBytes }: TablePlace,
  key: number,
): Promise<Uint32Array> {
  const isCompressed = storedBytes < entries * ENTRY_BYTES;
  const length = Math.max(0, Math.min(storedBytes, source.size - position));
  if ((isCompressed ? entries : length / ENTRY_BYTES) > MOST_TABLE_ENTRIES) {
    const reason = `the ${what}'s ${entries} entries are over the limit of ${MOST_TABLE_ENTRIES}`;
    throw new InputError(source.name, reason, position);
  }
  let bytes = decrypt(await source.read(position, length), key);
  if (isCompressed) {
    const unpacked = new Uint8Array(entries * ENTRY_BYTES);
    try {
      decompressSector(bytes, unpacked);
    } catch (error) {
      if (!(error instanceof CorruptStream)) throw error;
      throw new InputError(source.name, `the ${what} is corrupt: ${error.message}`, position);
    }
    bytes = unpacked;
  }
  return new Uint32Array(bytes.buffer, 0, Math.floor(bytes.length / ENTRY_BYTES) * ENTRY_WORDS);
}
