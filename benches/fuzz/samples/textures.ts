// Writers for small texture files, shared by the mutation harness and the tests.
import { ByteWriter } from "../../../host-ts/io/bytes/byte-writer.ts";

const BLP_HEADER_BYTES = 156;
const BLP_MIP_LEVELS = 16;
const BLOCK_SIDE = 8;
const JPEG_START = [0xff, 0xd8];
const JPEG_END = [0xff, 0xd9];

export interface Size {
  readonly width: number;
  readonly height: number;
}

function blp(
  content: number,
  alphaBits: number,
  size: Size,
  shared: Uint8Array,
  mip: Uint8Array,
): Uint8Array {
  const writer = new ByteWriter().tag("BLP1").u32(content).u32(alphaBits).u32(size.width).u32(size.height);
  const otherMips = 4 * (BLP_MIP_LEVELS - 1);
  writer.u32(4).u32(0);
  writer.u32(BLP_HEADER_BYTES + shared.length).zeros(otherMips);
  return writer.u32(mip.length).zeros(otherMips).bytes(shared).bytes(mip).finish();
}

/** Palette entry N is red N, green 255 - N, blue 7. `mip` is the indices, then the packed alpha. */
export function palettedBlp(size: Size, alphaBits: number, mip: ArrayLike<number>): Uint8Array {
  const palette = new ByteWriter();
  for (let entry = 0; entry < 256; entry++) palette.bytes([7, 255 - entry, entry, 0]);
  return blp(1, alphaBits, size, palette.finish(), Uint8Array.from(mip));
}

function jpegSegment(code: number, body: readonly number[]): number[] {
  return [0xff, code, (body.length + 2) >> 8, (body.length + 2) & 0xff, ...body];
}

/**
 * A baseline JPEG of one colour, given in stored order: blue, green, red and perhaps alpha.
 * With `tablesApart`, the part that mips share is a whole image of tables alone.
 */
export function jpegBlp(
  size: Size,
  alphaBits: number,
  channels: readonly number[],
  tablesApart = false,
): Uint8Array {
  const { width, height } = size;
  const ids = channels.map((_, id) => id);
  const codeCounts = (length: number, count: number): number[] =>
    Array.from({ length: 16 }, (_, index) => (index === length - 1 ? count : 0));
  const sizeClasses = Array.from({ length: 12 }, (_, sizeClass) => sizeClass);
  const dimensions = [height >> 8, height & 0xff, width >> 8, width & 0xff];
  const frame = jpegSegment(0xc0, [8, ...dimensions, ids.length, ...ids.flatMap((id) => [id, 0x11, 0])]);
  const tables = [
    // A step of 8 makes a block's first coefficient its level, less 128.
    ...jpegSegment(0xdb, [0, ...new Array<number>(64).fill(8)]),
    // Size classes are four plain bits; the only other code, a zero bit, ends a block.
    ...jpegSegment(0xc4, [0x00, ...codeCounts(4, sizeClasses.length), ...sizeClasses]),
    ...jpegSegment(0xc4, [0x10, ...codeCounts(1, 1), 0]),
  ];
  const blocks = Math.ceil(width / BLOCK_SIDE) * Math.ceil(height / BLOCK_SIDE);
  const bits =
    channels.map((level) => blockBits(level - 128)).join("") + blockBits(0).repeat((blocks - 1) * ids.length);
  const coded = (bits.match(/.{1,8}/g) ?? [])
    .map((byte) => Number.parseInt(byte.padEnd(8, "1"), 2))
    .flatMap((byte) => (byte === 0xff ? [byte, 0] : [byte]));
  const scan = jpegSegment(0xda, [ids.length, ...ids.flatMap((id) => [id, 0]), 0, 63, 0]);
  const shared = tablesApart ? [...JPEG_START, ...tables, ...JPEG_END] : [...JPEG_START, ...frame, ...tables];
  const mipStart = tablesApart ? [...JPEG_START, ...frame] : [];
  const sharedPart = new ByteWriter().u32(shared.length).bytes(shared).finish();
  return blp(0, alphaBits, size, sharedPart, Uint8Array.from([...mipStart, ...scan, ...coded, ...JPEG_END]));
}

/** A flat block, as its difference from the last block of its channel. */
function blockBits(difference: number): string {
  const length = 32 - Math.clz32(Math.abs(difference));
  const value = difference < 0 ? difference + (1 << length) - 1 : difference;
  return `${length.toString(2).padStart(4, "0")}${length > 0 ? value.toString(2).padStart(length, "0") : ""}0`;
}

export interface TgaHeader extends Size {
  readonly type: number;
  readonly pixelBits: number;
  readonly descriptor?: number;
  /** Blue, green and red for each entry. */
  readonly palette?: readonly number[];
}

export function tga(header: TgaHeader, data: ArrayLike<number>): Uint8Array {
  const { width, height, type, pixelBits, descriptor = 0, palette = [] } = header;
  const hasPalette = palette.length > 0;
  const writer = new ByteWriter().u8(0).u8(Number(hasPalette)).u8(type);
  writer
    .u16(0)
    .u16(palette.length / 3)
    .u8(hasPalette ? 24 : 0);
  return writer
    .zeros(4)
    .u16(width)
    .u16(height)
    .u8(pixelBits)
    .u8(descriptor)
    .bytes(palette)
    .bytes(data)
    .finish();
}

/** A four-letter code, a DXGI number, or bits a pixel with red, green, blue and alpha masks. */
export type DdsFormat = string | number | { readonly bits: number; readonly masks: readonly number[] };

export function dds(size: Size, format: DdsFormat, data: ArrayLike<number>): Uint8Array {
  const writer = new ByteWriter().tag("DDS ").u32(124).u32(0x1007).u32(size.height).u32(size.width);
  writer.zeros(56).u32(32);
  if (typeof format === "object") {
    writer
      .u32(format.masks[3] ? 0x41 : 0x40)
      .u32(0)
      .u32(format.bits);
    for (const mask of format.masks) writer.u32(mask);
  } else {
    writer
      .u32(0x4)
      .tag(typeof format === "string" ? format : "DX10")
      .zeros(20);
  }
  writer.u32(0x1000).zeros(16);
  if (typeof format === "number") writer.u32(format).u32(3).u32(0).u32(1).u32(0);
  return writer.bytes(data).finish();
}
