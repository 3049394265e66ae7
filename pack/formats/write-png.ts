import { crc32, deflateSync } from "node:zlib";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** Eight bits a channel, red, green and blue; the standard compression and filters; not interlaced. */
const FORMAT = [8, 2, 0, 0, 0];
const CHANNELS = 3;

function bigEndian(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(tag: string, ...contents: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(tag), ...contents]);
  return Buffer.concat([bigEndian(body.length - tag.length), body, bigEndian(crc32(body))]);
}

/** `pixels` holds red, green and blue, top row first. */
export function writePng(width: number, height: number, pixels: Uint8ClampedArray): Uint8Array {
  const stride = width * CHANNELS;
  // Each row follows a zero, which says that it is not filtered.
  const rows = new Uint8Array(height * (stride + 1));
  for (let row = 0; row < height; row++) {
    rows.set(pixels.subarray(row * stride, (row + 1) * stride), row * (stride + 1) + 1);
  }
  return Buffer.concat([
    Uint8Array.from(SIGNATURE),
    chunk("IHDR", bigEndian(width), bigEndian(height), Uint8Array.from(FORMAT)),
    chunk("IDAT", deflateSync(rows)),
    chunk("IEND"),
  ]);
}
