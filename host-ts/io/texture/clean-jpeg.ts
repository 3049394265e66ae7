// JPEG, big-endian: markers (0xFF and a code), most followed by a u16 length that counts itself. Coded pixels
// follow each scan header, up to the next marker other than a restart.
// war3-model's decoder ignores segment lengths and allocates whatever a frame header asks for, so it is only
// given segments whose contents and lengths agree.
import { ByteWriter } from "../bytes/byte-writer.ts";
import type { InputError } from "../bytes/input-error.ts";
import { MAX_TEXTURE_SIDE } from "./texture.ts";

const MARKER = 0xff;
const START_OF_IMAGE = 0xd8;
const END_OF_IMAGE = 0xd9;
const START_OF_SCAN = 0xda;
const QUANTIZATION_TABLES = 0xdb;
const HUFFMAN_TABLES = 0xc4;
const RESTART_INTERVAL = 0xdd;
const FIRST_RESTART = 0xd0;
const LAST_RESTART = 0xd7;
const FIRST_APPLICATION_SEGMENT = 0xe0;
/** Baseline, extended and progressive. */
const FRAME_HEADERS = [0xc0, 0xc1, 0xc2];
const SEGMENT_HEADER_BYTES = 4;
const BLOCK_SAMPLES = 64;
const CODE_LENGTHS = 16;
const MOST_SAMPLING = 4;
/** Each scan may cost a pass over the whole picture. Progressive encoders write fewer than 20. */
const MOST_SCANS = 64;

export interface CleanJpeg {
  readonly bytes: Uint8Array;
  readonly width: number;
  readonly height: number;
  readonly components: number;
}

type MakeError = (reason: string, offset: number) => InputError;

export function cleanJpeg(bytes: Uint8Array, error: MakeError): CleanJpeg {
  if (bytes[0] !== MARKER || bytes[1] !== START_OF_IMAGE) throw error("the picture is not a JPEG", 0);
  const writer = new ByteWriter().u8(MARKER).u8(START_OF_IMAGE);
  let frame: CleanJpeg | undefined;
  let scans = 0;
  let offset = 2;
  // Some converters drop the end marker, or half of it.
  while (offset + 1 < bytes.length) {
    const code = bytes[offset + 1];
    if (code === END_OF_IMAGE && scans > 0) break;
    if (bytes[offset] !== MARKER) throw error("expected a JPEG marker", offset);
    // The tables may come as an image of their own, which ends before the one with the pixels starts.
    if (code === MARKER || code === END_OF_IMAGE || code === START_OF_IMAGE) {
      offset += code === MARKER ? 1 : 2;
      continue;
    }
    const fail = (reason: string): InputError => error(reason, offset);
    let end = offset + 2 + bigEndian16(bytes, offset + 2);
    if (end < offset + SEGMENT_HEADER_BYTES || end > bytes.length) throw fail("a JPEG segment is cut short");
    const segment = bytes.subarray(offset, end);
    const body = segment.subarray(SEGMENT_HEADER_BYTES);
    if (FRAME_HEADERS.includes(code)) {
      if (frame) throw fail("the JPEG has a second frame header");
      frame = { bytes: segment, ...readFrame(body, bytes.length - end, fail) };
    } else if (code === START_OF_SCAN) {
      if (!frame) throw fail("the JPEG has a scan before its frame header");
      if (body[0] < 1 || body[0] > frame.components || body.length !== 4 + 2 * body[0]) {
        throw fail("a JPEG scan header is corrupt");
      }
      // The decoder needs the quantization tables before the frame header; the standard does not.
      if (scans === 0) writer.bytes(frame.bytes);
      if (++scans > MOST_SCANS) throw fail(`the JPEG has over ${MOST_SCANS} scans`);
      end = findScanEnd(bytes, end);
      writer.bytes(bytes.subarray(offset, end));
    } else if (code < FIRST_APPLICATION_SEGMENT) {
      if (!isSoundTable(code, body))
        throw fail(`JPEG segment 0x${code.toString(16)} is corrupt or unsupported`);
      writer.bytes(segment);
    }
    offset = end;
  }
  if (!frame || scans === 0) throw error("the JPEG ends before its pixels", offset);
  return { ...frame, bytes: writer.u8(MARKER).u8(END_OF_IMAGE).finish() };
}

function bigEndian16(bytes: Uint8Array, offset: number): number {
  return (bytes[offset] << 8) | bytes[offset + 1];
}

/** u8 precision, u16 height, u16 width, u8 components, then id, sampling and table for each. */
function readFrame(
  body: Uint8Array,
  bytesLeft: number,
  fail: (reason: string) => InputError,
): Omit<CleanJpeg, "bytes"> {
  const height = bigEndian16(body, 1);
  const width = bigEndian16(body, 3);
  const components = body[5];
  if (body[0] !== 8 || body.length !== 6 + 3 * components) throw fail("the JPEG frame header is corrupt");
  if (components !== 3 && components !== 4) throw fail(`the JPEG has ${components} channels, not 3 or 4`);
  for (let component = 0; component < components; component++) {
    const sampling = body[7 + 3 * component];
    const factors = [sampling >> 4, sampling & 15];
    if (factors.some((factor) => factor < 1 || factor > MOST_SAMPLING))
      throw fail("the JPEG's sampling is corrupt");
  }
  if (width < 1 || height < 1 || width > MAX_TEXTURE_SIDE || height > MAX_TEXTURE_SIDE) {
    throw fail(`the JPEG is ${width}x${height}; each side must be 1 to ${MAX_TEXTURE_SIDE}`);
  }
  // Every block takes at least one bit.
  if ((width * height) / BLOCK_SAMPLES > bytesLeft * 8) {
    throw fail(`a JPEG of ${width}x${height} cannot fit in ${bytesLeft} bytes`);
  }
  return { width, height, components };
}

function isSoundTable(code: number, body: Uint8Array): boolean {
  if (code === RESTART_INTERVAL) return body.length === 2;
  let offset = 0;
  while (offset < body.length) {
    const kind = body[offset++] >> 4;
    if (kind > 1) return false;
    if (code === QUANTIZATION_TABLES) {
      offset += BLOCK_SAMPLES << kind;
    } else if (code === HUFFMAN_TABLES) {
      offset += body
        .subarray(offset, offset + CODE_LENGTHS)
        .reduce((sum, count) => sum + count, CODE_LENGTHS);
    } else {
      return false;
    }
  }
  return offset > 0 && offset === body.length;
}

function findScanEnd(bytes: Uint8Array, start: number): number {
  for (let at = bytes.indexOf(MARKER, start); at >= 0; at = bytes.indexOf(MARKER, at + 2)) {
    const code = bytes[at + 1];
    const staysInScan = code === 0 || (code >= FIRST_RESTART && code <= LAST_RESTART);
    if (!staysInScan) return at;
  }
  return bytes.length;
}
