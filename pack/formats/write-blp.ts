import type { Color } from "../kit/color.ts";

export interface PalettedImage {
  readonly width: number;
  readonly height: number;
  readonly palette: readonly Color[];
  /** One palette index a pixel, top row first. */
  readonly indices: Uint8Array;
  readonly alpha?: Uint8Array;
}

const PALETTE_SIZE = 256;
const MIP_SLOTS = 16;
const OFFSETS_AT = 28;
const SIZES_AT = OFFSETS_AT + 4 * MIP_SLOTS;
const PALETTE_AT = SIZES_AT + 4 * MIP_SLOTS;
const PIXELS_AT = PALETTE_AT + 4 * PALETTE_SIZE;
const CONTENT_PALETTED = 1;
const PICTURE_WITH_ALPHA = 4;
const PICTURE_OPAQUE = 5;

// BLP1, little-endian: "BLP1", u32 content, alpha bits, width, height, picture type, has-mipmaps,
// 16 mip offsets, 16 mip sizes, 256 BGRA colours, then the index plane and the alpha plane.
// Only the top level is stored: the renderer makes its own mipmaps.
export function writeBlp({ width, height, palette, indices, alpha }: PalettedImage): Uint8Array {
  if (palette.length > PALETTE_SIZE) throw new Error(`a BLP holds 256 colours, not ${palette.length}`);
  const pixelBytes = indices.length + (alpha?.length ?? 0);
  const bytes = new Uint8Array(PIXELS_AT + pixelBytes);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode("BLP1"));
  const fields = [
    CONTENT_PALETTED,
    alpha ? 8 : 0,
    width,
    height,
    alpha ? PICTURE_WITH_ALPHA : PICTURE_OPAQUE,
  ];
  for (const [index, field] of fields.entries()) view.setUint32(4 + 4 * index, field, true);
  view.setUint32(OFFSETS_AT, PIXELS_AT, true);
  view.setUint32(SIZES_AT, pixelBytes, true);
  for (const [index, [red, green, blue]] of palette.entries()) {
    bytes.set([blue, green, red], PALETTE_AT + 4 * index);
  }
  bytes.set(indices, PIXELS_AT);
  if (alpha) bytes.set(alpha, PIXELS_AT + indices.length);
  return bytes;
}
