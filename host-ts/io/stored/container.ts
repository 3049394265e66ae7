// The file that holds a save or a replay, little-endian:
//   "Warflow\n", u32 version, u32 length of the whole file, u32 CRC-32 of all that follows, then sections to the end.
// A section is u8 length of its name, the name in ASCII, u32 unpacked length, u32 packed length, and plain data packed
// with zlib.
import { InputError } from "../bytes/input-error.ts";
import { MEBIBYTE } from "../bytes/size-limit.ts";
import { breathe } from "./breathe.ts";
import { crc32 } from "./checksum.ts";
import { decodeData, encodeData, joinBytes, MalformedData } from "./plain-data.ts";

export const FORMAT_VERSION = 1;
const SIGNATURE = new TextEncoder().encode("Warflow\n");
export const SIGNATURE_BYTES = SIGNATURE.length;
const HEADER_BYTES = SIGNATURE_BYTES + 12;
const LENGTHS_BYTES = 8;
/** Unpacked. A battle of 100,000 takes about 60. */
const LARGEST_SECTION = 256 * MEBIBYTE;
const PACKED_AT_ONCE = MEBIBYTE / 4;
const CHECKED_AT_ONCE = 2 * MEBIBYTE;

/** It stays packed until it is asked for, so a replay holds many snapshots in little memory. */
export interface Section {
  readonly packed: Uint8Array;
  readonly length: number;
}

export interface Container {
  /** What messages call it. */
  readonly file: string;
  readonly version: number;
  readonly sections: ReadonlyMap<string, Section>;
}

function words(...values: number[]): Uint8Array {
  return new Uint8Array(Uint32Array.from(values).buffer);
}

/** A browser packs on the thread that asks, so it is given a little at a time. */
function inSlices(bytes: Uint8Array): ReadableStream<Uint8Array<ArrayBuffer>> {
  let at = 0;
  return new ReadableStream({
    async pull(stream) {
      if (at >= bytes.length) return stream.close();
      if (at > 0) await breathe();
      stream.enqueue(bytes.slice(at, at + PACKED_AT_ONCE));
      at += PACKED_AT_ONCE;
    },
  });
}

/** Gives undefined once there is more than `most`. */
async function pipe(
  bytes: Uint8Array,
  through: CompressionStream,
  most: number,
): Promise<Uint8Array | undefined> {
  const reader = inSlices(bytes).pipeThrough(through).getReader();
  const parts: Uint8Array[] = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    length += next.value.length;
    if (length > most) {
      await reader.cancel();
      return undefined;
    }
    parts.push(next.value);
  }
  return joinBytes(parts);
}

/** The data is read before this returns, so it may change afterwards. */
export async function packSection(data: unknown): Promise<Section> {
  const bytes = encodeData(data);
  if (bytes.length > LARGEST_SECTION)
    throw new Error(`The match is over ${LARGEST_SECTION / MEBIBYTE} MiB, which is too large to store.`);
  const packed = await pipe(bytes, new CompressionStream("deflate"), Infinity);
  return { packed: packed ?? new Uint8Array(0), length: bytes.length };
}

export async function writeContainer(
  sections: ReadonlyMap<string, Section>,
): Promise<Uint8Array<ArrayBuffer>> {
  const body = joinBytes(
    [...sections].flatMap(([name, { packed, length }]) => [
      Uint8Array.of(name.length),
      new TextEncoder().encode(name),
      words(length, packed.length),
      packed,
    ]),
  );
  let checksum = 0;
  for (let at = 0; at < body.length; at += CHECKED_AT_ONCE) {
    await breathe();
    checksum = crc32(body.subarray(at, at + CHECKED_AT_ONCE), checksum);
  }
  return joinBytes([SIGNATURE, words(FORMAT_VERSION, HEADER_BYTES + body.length, checksum), body]);
}

/** By its first bytes. */
export function isContainer(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, index) => bytes[index] === byte);
}

export function readContainer(file: string, bytes: Uint8Array): Container {
  const failure = (reason: string) => new InputError(file, reason);
  if (!isContainer(bytes)) throw failure("not a Warflow save or replay");
  if (bytes.length < HEADER_BYTES) throw failure("the file is cut short");
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [version, length, checksum] = [0, 4, 8].map((at) => view.getUint32(SIGNATURE_BYTES + at, true));
  if (version > FORMAT_VERSION)
    throw failure(
      `it was written by a newer Warflow, in format ${version}; this one reads up to ${FORMAT_VERSION}`,
    );
  if (bytes.length < length)
    throw failure(`the file is cut short: it has ${bytes.length} of its ${length} bytes`);
  if (version < 1 || bytes.length > length || crc32(bytes.subarray(HEADER_BYTES)) !== checksum)
    throw failure("the file is corrupt: its checksum does not match");
  const sections = new Map<string, Section>();
  for (let at = HEADER_BYTES; at < length; ) {
    const lengthsAt = at + 1 + bytes[at];
    const start = lengthsAt + LENGTHS_BYTES;
    const end = start <= length ? start + view.getUint32(lengthsAt + 4, true) : Infinity;
    if (end > length) throw failure("the file is corrupt: a section runs past its end");
    const name = new TextDecoder().decode(bytes.subarray(at + 1, lengthsAt));
    sections.set(name, { length: view.getUint32(lengthsAt, true), packed: bytes.subarray(start, end) });
    at = end;
  }
  return { file, version, sections };
}

export async function readSection({ file, sections }: Container, name: string): Promise<unknown> {
  const failure = (reason: string) =>
    new InputError(file, `the file is corrupt: its part "${name}" ${reason}`);
  const section = sections.get(name);
  if (!section) throw failure("is absent");
  if (section.length > LARGEST_SECTION)
    throw failure(`is over the limit of ${LARGEST_SECTION / MEBIBYTE} MiB`);
  const bytes = await pipe(section.packed, new DecompressionStream("deflate"), section.length).catch(
    () => undefined,
  );
  if (bytes?.length !== section.length) throw failure("does not unpack");
  try {
    return decodeData(bytes);
  } catch (error) {
    throw error instanceof MalformedData ? failure(`cannot be read: ${error.message}`) : error;
  }
}
