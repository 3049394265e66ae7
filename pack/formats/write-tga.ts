import type { Color } from "../kit/color.ts";

const HEADER_SIZE = 18;
const UNCOMPRESSED_TRUE_COLOR = 2;
const BITS_PER_PIXEL = 24;

/** An uncompressed 24-bit TGA. `colorAt` counts rows from the bottom, as the file does. */
export function writeTga(
  width: number,
  height: number,
  colorAt: (x: number, y: number) => Color,
): Uint8Array {
  const bytes = new Uint8Array(HEADER_SIZE + 3 * width * height);
  const view = new DataView(bytes.buffer);
  view.setUint8(2, UNCOMPRESSED_TRUE_COLOR);
  view.setUint16(12, width, true);
  view.setUint16(14, height, true);
  view.setUint8(16, BITS_PER_PIXEL);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [red, green, blue] = colorAt(x, y);
      bytes.set([blue, green, red], HEADER_SIZE + 3 * (y * width + x));
    }
  }
  return bytes;
}
