// TGA, little-endian: u8 id length, u8 has palette, u8 image type, u16 first palette index, u16 palette
// length, u8 palette bits, u16 x, u16 y, u16 width, u16 height, u8 pixel bits, u8 descriptor; then the id,
// the palette and the pixels. Colours are stored blue first.
import { ByteReader } from "../bytes/byte-reader.ts";
import { InputError } from "../bytes/input-error.ts";
import { CHANNELS, checkTextureSize, OPAQUE, type Texture } from "./texture.ts";

const TYPE_OFFSET = 2;
const PALETTE_BITS_OFFSET = 7;
const SIZE_OFFSET = 12;
const PIXEL_BITS_OFFSET = 16;
const RUN_LENGTH_TYPE = 8;
const ALPHA_BITS_MASK = 0x0f;
const RIGHT_TO_LEFT = 0x10;
const TOP_TO_BOTTOM = 0x20;
const REPEAT_PACKET = 0x80;
const LONGEST_PACKET = 128;
const COLOR_BITS = [15, 16, 24, 32];

interface ImageType {
  readonly content: "paletted" | "color" | "gray";
  readonly pixelBits: readonly number[];
}

const IMAGE_TYPES = new Map<number, ImageType>([
  [1, { content: "paletted", pixelBits: [8, 16] }],
  [2, { content: "color", pixelBits: COLOR_BITS }],
  [3, { content: "gray", pixelBits: [8, 16] }],
]);

/** Writes the stored pixel at `from` as RGBA at `to`. */
type PixelCopier = (source: Uint8Array, from: number, target: Uint8Array, to: number) => void;

/** TGA has no magic number, so the first three bytes have to make sense as its header. */
export function looksLikeTga(bytes: Uint8Array): boolean {
  return (
    bytes.length > TYPE_OFFSET && bytes[1] <= 1 && IMAGE_TYPES.has(bytes[TYPE_OFFSET] & ~RUN_LENGTH_TYPE)
  );
}

export function readTga(bytes: Uint8Array, file: string): Texture {
  const reader = new ByteReader(bytes, file);
  const idLength = reader.u8();
  const hasPalette = reader.u8() === 1;
  const typeCode = reader.u8();
  const firstIndex = reader.u16();
  const paletteLength = reader.u16();
  const paletteBits = reader.u8();
  reader.skip(4);
  const width = reader.u16();
  const height = reader.u16();
  const pixelBits = reader.u8();
  const descriptor = reader.u8();
  const type = IMAGE_TYPES.get(typeCode & ~RUN_LENGTH_TYPE);
  if (!type) throw new InputError(file, `unknown TGA image type ${typeCode}`, TYPE_OFFSET);
  if (!type.pixelBits.includes(pixelBits)) {
    throw new InputError(
      file,
      `a ${type.content} TGA cannot have ${pixelBits} bits a pixel`,
      PIXEL_BITS_OFFSET,
    );
  }
  checkTextureSize(width, height, file, SIZE_OFFSET);
  reader.skip(idLength);
  const palette = reader.view(hasPalette ? paletteLength * bytesFor(paletteBits) : 0);
  const alphaBits = descriptor & ALPHA_BITS_MASK;

  let copyPixel = type.content === "gray" ? grayCopier(pixelBits) : colorCopier(pixelBits, alphaBits);
  if (type.content === "paletted") {
    if (palette.length === 0 || !COLOR_BITS.includes(paletteBits)) {
      throw new InputError(file, "a paletted TGA has no usable palette", PALETTE_BITS_OFFSET);
    }
    copyPixel = paletteCopier(
      palette,
      paletteBits,
      firstIndex,
      pixelBits,
      colorCopier(paletteBits, alphaBits),
    );
  }

  const pixelBytes = bytesFor(pixelBits);
  const stored =
    typeCode & RUN_LENGTH_TYPE
      ? unpackRuns(reader, width * height, pixelBytes)
      : reader.view(width * height * pixelBytes);
  const pixels = new Uint8Array(width * height * CHANNELS);
  for (let row = 0; row < height; row++) {
    const y = descriptor & TOP_TO_BOTTOM ? row : height - 1 - row;
    for (let column = 0; column < width; column++) {
      const x = descriptor & RIGHT_TO_LEFT ? width - 1 - column : column;
      copyPixel(stored, (row * width + column) * pixelBytes, pixels, (y * width + x) * CHANNELS);
    }
  }
  return { format: "tga", content: type.content, alphaBits, width, height, pixels };
}

function bytesFor(bits: number): number {
  return Math.ceil(bits / 8);
}

function unpackRuns(reader: ByteReader, pixelCount: number, pixelBytes: number): Uint8Array {
  if (Math.ceil(pixelCount / LONGEST_PACKET) * (1 + pixelBytes) > reader.remaining) {
    throw reader.error(`cut short: ${pixelCount} pixels cannot fit in ${reader.remaining} bytes`);
  }
  const stored = new Uint8Array(pixelCount * pixelBytes);
  const { bytes } = reader;
  let filled = 0;
  while (filled < stored.length) {
    const packet = reader.u8();
    // Some writers let the last run pass the end of the picture.
    const length = Math.min(((packet & ~REPEAT_PACKET) + 1) * pixelBytes, stored.length - filled);
    const period = packet & REPEAT_PACKET ? pixelBytes : length;
    const start = reader.offset;
    reader.skip(period);
    for (let index = 0; index < length; index++) stored[filled++] = bytes[start + (index % period)];
  }
  return stored;
}

function colorCopier(bits: number, alphaBits: number): PixelCopier {
  if (bits >= 24) {
    return (source, from, target, to) => {
      target[to] = source[from + 2];
      target[to + 1] = source[from + 1];
      target[to + 2] = source[from];
      target[to + 3] = bits === 32 ? source[from + 3] : OPAQUE;
    };
  }
  const hasAlpha = bits === 16 && alphaBits > 0;
  const widen = (fiveBits: number): number => Math.round(((fiveBits & 31) * 255) / 31);
  return (source, from, target, to) => {
    const packed = source[from] | (source[from + 1] << 8);
    target[to] = widen(packed >> 10);
    target[to + 1] = widen(packed >> 5);
    target[to + 2] = widen(packed);
    target[to + 3] = hasAlpha ? (packed >> 15) * OPAQUE : OPAQUE;
  };
}

function grayCopier(bits: number): PixelCopier {
  return (source, from, target, to) => {
    target[to] = source[from];
    target[to + 1] = source[from];
    target[to + 2] = source[from];
    target[to + 3] = bits === 16 ? source[from + 1] : OPAQUE;
  };
}

/** An index outside the palette leaves its pixel clear. */
function paletteCopier(
  palette: Uint8Array,
  paletteBits: number,
  firstIndex: number,
  indexBits: number,
  copyColor: PixelCopier,
): PixelCopier {
  const entryBytes = bytesFor(paletteBits);
  return (source, from, target, to) => {
    const index = indexBits === 16 ? source[from] | (source[from + 1] << 8) : source[from];
    const entry = (index - firstIndex) * entryBytes;
    if (entry >= 0 && entry < palette.length) copyColor(palette, entry, target, to);
  };
}
