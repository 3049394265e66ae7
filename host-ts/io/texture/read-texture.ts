import { InputError } from "../bytes/input-error.ts";
import { readBlp } from "./blp.ts";
import type { Texture } from "./texture.ts";
import { looksLikeTga, readTga } from "./tga.ts";

export type { Texture } from "./texture.ts";

/** Reads the top mip level of a texture, told apart by content. */
export function readTexture(bytes: Uint8Array, file: string): Texture {
  if (String.fromCharCode(...bytes.subarray(0, 3)) === "BLP") return readBlp(bytes, file);
  if (looksLikeTga(bytes)) return readTga(bytes, file);
  throw new InputError(file, "not a BLP, TGA or DDS texture", 0);
}
