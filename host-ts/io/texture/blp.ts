import { decodeBLP, getBLPImageData } from "war3-model";
import type { Texture } from "./texture.ts";

export function readBlp(bytes: Uint8Array, _file: string): Texture {
  const image = decodeBLP(new Uint8Array(bytes).buffer);
  const { width, height, data } = getBLPImageData(image, 0);
  const content = image.content === 0 ? "jpeg" : "paletted";
  return {
    format: "blp",
    content,
    alphaBits: image.alphaBits,
    width,
    height,
    pixels: new Uint8Array(data.buffer),
  };
}
