import { readTexture } from "./read-texture.ts";
import { CHANNELS, type Texture } from "./texture.ts";

export interface TextureSummary extends Omit<Texture, "pixels"> {
  /** The mean of the top mip level, 0 to 255, to two decimals. */
  readonly meanRGBA: number[];
}

/** What `warflow inspect` shows of a texture. */
export function summarizeTexture(bytes: Uint8Array, file: string): TextureSummary {
  const { pixels, ...header } = readTexture(bytes, file);
  const sums = new Float64Array(CHANNELS);
  for (let index = 0; index < pixels.length; index++) sums[index % CHANNELS] += pixels[index];
  const pixelCount = header.width * header.height;
  return { ...header, meanRGBA: Array.from(sums, (sum) => Number((sum / pixelCount).toFixed(2))) };
}
