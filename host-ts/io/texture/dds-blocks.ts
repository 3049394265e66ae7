// Block compression (BC1 to BC5): each block holds 4x4 pixels, row by row, as two end values and a small
// index per pixel into the steps between them.
import { CHANNELS, OPAQUE } from "./texture.ts";

const BLOCK_SIDE = 4;
const BLOCK_PIXELS = BLOCK_SIDE * BLOCK_SIDE;
const HALF_BLOCK_BYTES = 8;
const RED = 0;
const GREEN = 1;
const ALPHA = 3;

export interface BlockFormat {
  readonly name: string;
  readonly blockBytes: number;
  readonly alphaBits: number;
  /** Writes the block at `from` over the channels it holds, in a tile of 16 RGBA pixels. */
  decode(source: Uint8Array, from: number, tile: Uint8Array): void;
}

const steps = new Uint8Array(4 * CHANNELS);

function unpack565(packed: number, step: number): void {
  steps[step * CHANNELS] = Math.round(((packed >> 11) * 255) / 31);
  steps[step * CHANNELS + 1] = Math.round((((packed >> 5) & 63) * 255) / 63);
  steps[step * CHANNELS + 2] = Math.round(((packed & 31) * 255) / 31);
  steps[step * CHANNELS + ALPHA] = OPAQUE;
}

function decodeColors(source: Uint8Array, from: number, tile: Uint8Array, mayBeClear: boolean): void {
  const first = source[from] | (source[from + 1] << 8);
  const second = source[from + 2] | (source[from + 3] << 8);
  unpack565(first, 0);
  unpack565(second, 1);
  const hasClearStep = mayBeClear && first <= second;
  for (let channel = 0; channel < CHANNELS; channel++) {
    const start = steps[channel];
    const end = steps[CHANNELS + channel];
    steps[2 * CHANNELS + channel] = hasClearStep ? (start + end) / 2 : (2 * start + end) / 3;
    steps[3 * CHANNELS + channel] = hasClearStep ? 0 : (start + 2 * end) / 3;
  }
  for (let pixel = 0; pixel < BLOCK_PIXELS; pixel++) {
    const step = (source[from + 4 + (pixel >> 2)] >> ((pixel & 3) * 2)) & 3;
    for (let channel = 0; channel < CHANNELS; channel++) {
      tile[pixel * CHANNELS + channel] = steps[step * CHANNELS + channel];
    }
  }
}

function decodeChannel(source: Uint8Array, from: number, tile: Uint8Array, channel: number): void {
  const start = source[from];
  const end = source[from + 1];
  const intervals = start > end ? 7 : 5;
  steps[0] = start;
  steps[1] = end;
  // With five intervals the last two steps are fixed; with seven the loop overwrites them.
  steps[6] = 0;
  steps[7] = 255;
  for (let step = 1; step < intervals; step++)
    steps[step + 1] = ((intervals - step) * start + step * end) / intervals;
  for (let half = 0; half < 2; half++) {
    const at = from + 2 + half * 3;
    const indices = source[at] | (source[at + 1] << 8) | (source[at + 2] << 16);
    for (let pixel = 0; pixel < 8; pixel++) {
      tile[(half * 8 + pixel) * CHANNELS + channel] = steps[(indices >> (pixel * 3)) & 7];
    }
  }
}

export const DXT1: BlockFormat = {
  name: "DXT1",
  blockBytes: 8,
  alphaBits: 1,
  decode: (source, from, tile) => decodeColors(source, from, tile, true),
};

export const DXT3: BlockFormat = {
  name: "DXT3",
  blockBytes: 16,
  alphaBits: 4,
  decode(source, from, tile) {
    decodeColors(source, from + HALF_BLOCK_BYTES, tile, false);
    for (let pixel = 0; pixel < BLOCK_PIXELS; pixel++) {
      tile[pixel * CHANNELS + ALPHA] =
        ((source[from + (pixel >> 1)] >> ((pixel & 1) * 4)) & 15) * (OPAQUE / 15);
    }
  },
};

export const DXT5: BlockFormat = {
  name: "DXT5",
  blockBytes: 16,
  alphaBits: 8,
  decode(source, from, tile) {
    decodeColors(source, from + HALF_BLOCK_BYTES, tile, false);
    decodeChannel(source, from, tile, ALPHA);
  },
};

export const ATI1: BlockFormat = {
  name: "ATI1",
  blockBytes: 8,
  alphaBits: 0,
  decode: (source, from, tile) => decodeChannel(source, from, tile, RED),
};

export const ATI2: BlockFormat = {
  name: "ATI2",
  blockBytes: 16,
  alphaBits: 0,
  decode(source, from, tile) {
    decodeChannel(source, from, tile, RED);
    decodeChannel(source, from + HALF_BLOCK_BYTES, tile, GREEN);
  },
};

export function compressedSize(format: BlockFormat, width: number, height: number): number {
  return Math.ceil(width / BLOCK_SIDE) * Math.ceil(height / BLOCK_SIDE) * format.blockBytes;
}

/** Colour channels that the format lacks come out as zero, and a missing alpha as opaque. */
export function decodeBlocks(
  format: BlockFormat,
  source: Uint8Array,
  width: number,
  height: number,
): Uint8Array {
  const pixels = new Uint32Array(width * height);
  const tile = Uint8Array.from({ length: BLOCK_PIXELS * CHANNELS }, (_, at) =>
    at % CHANNELS === ALPHA ? OPAQUE : 0,
  );
  const tilePixels = new Uint32Array(tile.buffer);
  let from = 0;
  for (let top = 0; top < height; top += BLOCK_SIDE) {
    const rows = Math.min(BLOCK_SIDE, height - top);
    for (let left = 0; left < width; left += BLOCK_SIDE, from += format.blockBytes) {
      const columns = Math.min(BLOCK_SIDE, width - left);
      format.decode(source, from, tile);
      for (let y = 0; y < rows; y++) {
        for (let x = 0; x < columns; x++)
          pixels[(top + y) * width + left + x] = tilePixels[y * BLOCK_SIDE + x];
      }
    }
  }
  return new Uint8Array(pixels.buffer);
}
