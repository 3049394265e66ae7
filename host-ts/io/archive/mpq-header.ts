// Header, version 0 (32 bytes): "MPQ\x1a", u32 header size, u32 archive size, u16 version, u16 sector shift,
// u32 hash table offset, u32 block table offset, u32 hash entries, u32 block entries.
// Version 1 (44) adds u64 offset of the blocks' high offsets and u16 high words of the two table offsets.
// Version 2 (68) adds u64 archive size and the offsets of two newer tables, which repeat the classic ones.
// Version 3 (208) adds the u64 stored size of each table, since they may be compressed, and digests.
// User data: "MPQ\x1b", u32 its size, u32 offset from there to the header.
import type { ByteSource } from "../bytes/byte-source.ts";
import { MEBIBYTE } from "../bytes/size-limit.ts";
import { MAP_SIZE_LIMIT } from "./limits.ts";
import {
  CLASSIC_HEADER_BYTES,
  ENTRY_BYTES,
  HEADER_ALIGNMENT,
  HEADER_MAGIC,
  SMALLEST_SECTOR_BYTES,
} from "./mpq-format.ts";

const USER_DATA_MAGIC = 0x1b51504d;
/** "HM3W" */
const MAP_MAGIC = 0x57334d48;
const HEADER_BYTES_BY_VERSION = [CLASSIC_HEADER_BYTES, 44, 68, 208];
const LONGEST_HEADER_BYTES = 208;
const FIRST_SEARCH_BYTES = 4096;
const LARGEST_SEARCH_BYTES = MEBIBYTE;
/** Far enough for any map, and soon done with a disk image that was opened by mistake. */
const SEARCH_END = MAP_SIZE_LIMIT.mebibytes * MEBIBYTE;
const WORD_RANGE = 2 ** 32;
/** The game multiplies counts and indices by 16 in 32 bits, so it never sees their top four bits. */
export const ENTRY_NUMBER_MASK = 0x0fffffff;

export interface TablePlace {
  /** From the start of the source. */
  readonly position: number;
  readonly entries: number;
  /** Under 16 bytes an entry when the table is compressed. */
  readonly storedBytes: number;
}

export interface MpqHeader {
  /** Where the header lies in the source. */
  readonly offset: number;
  /** As stored; junk in protected maps. */
  readonly headerSizeField: number;
  /** As stored; junk in protected maps. */
  readonly formatVersionField: number;
  /** The version that the archive is read as. */
  readonly version: number;
  readonly sectorSize: number;
  readonly hashTable: TablePlace;
  readonly blockTable: TablePlace;
  /** Where bits 32 to 47 of each block's offset lie, in an archive over 4 GiB. */
  readonly highOffsetsPosition?: number;
}

/** A stored offset as a position in the source. Protected maps point backwards by overflowing 32 bits. */
export function positionOf(header: Pick<MpqHeader, "offset" | "version">, storedOffset: number): number {
  const position = header.offset + storedOffset;
  return header.version === 0 ? position % WORD_RANGE : position;
}

/** Everything that looks like a header, in the order to try: protected maps put false ones first. */
export async function* findHeaders(source: ByteSource): AsyncGenerator<MpqHeader> {
  let isMap = false;
  let start = 0;
  let length = FIRST_SEARCH_BYTES;
  while (start < Math.min(source.size, SEARCH_END)) {
    const chunk = await source.read(start, length);
    const data = viewOf(chunk);
    for (let at = 0; at + CLASSIC_HEADER_BYTES <= chunk.length; at += HEADER_ALIGNMENT) {
      const magic = data.getUint32(at, true);
      if (magic === MAP_MAGIC && start + at === 0) {
        // The game knows neither user data nor later versions, so in a map both are only ever decoys.
        isMap = true;
      } else if (magic === HEADER_MAGIC) {
        yield* readingsOf(chunk.subarray(at), start + at, isMap);
      } else if (magic === USER_DATA_MAGIC && !isMap) {
        const offset = start + at + data.getUint32(at + 8, true);
        yield* readingsOf(await source.read(offset, LONGEST_HEADER_BYTES), offset, false);
      }
    }
    start += length;
    length = Math.min(length * 4, LARGEST_SEARCH_BYTES);
  }
}

/** The header as the version it claims, where that is credible, and then as the game reads it. */
function* readingsOf(bytes: Uint8Array, offset: number, isMap: boolean): Generator<MpqHeader> {
  if (bytes.length < CLASSIC_HEADER_BYTES) return;
  const data = viewOf(bytes);
  if (data.getUint32(0, true) !== HEADER_MAGIC) return;
  const size = data.getUint32(4, true);
  const version = data.getUint16(12, true);
  const isLater = version > 0 && size === HEADER_BYTES_BY_VERSION[version] && size <= bytes.length;
  if (isLater && !isMap) yield readHeader(data, offset, version);
  yield readHeader(data, offset, 0);
}

function readHeader(data: DataView, offset: number, version: number): MpqHeader {
  const u64 = (at: number) => Number(data.getBigUint64(at, true));

  function table(offsetAt: number, entriesAt: number, highAt: number, storedAt: number): TablePlace {
    const high = version >= 1 ? data.getUint16(highAt, true) : 0;
    const entries = data.getUint32(entriesAt, true) & ENTRY_NUMBER_MASK;
    return {
      position: positionOf({ offset, version }, high * WORD_RANGE + data.getUint32(offsetAt, true)),
      entries,
      storedBytes: Math.min(version >= 3 ? u64(storedAt) : Infinity, entries * ENTRY_BYTES),
    };
  }

  const highOffsets = version >= 1 ? u64(32) : 0;
  return {
    offset,
    headerSizeField: data.getUint32(4, true),
    formatVersionField: data.getUint16(12, true),
    version,
    // The game shifts in 32 bits, where only the count's low five bits matter.
    sectorSize: SMALLEST_SECTOR_BYTES * 2 ** (data.getUint8(14) & 31),
    hashTable: table(16, 24, 40, 68),
    blockTable: table(20, 28, 42, 76),
    highOffsetsPosition: highOffsets === 0 ? undefined : offset + highOffsets,
  };
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
