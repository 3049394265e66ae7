import { InputError } from "../bytes/input-error.ts";
import { readBlp } from "./blp.ts";
import { readDds } from "./dds.ts";
import type { Texture } from "./texture.ts";
import { looksLikeTga, readTga } from "./tga.ts";

export type { Texture } from "./texture.ts";

/** What map makers rename to .blp or .tga by mistake. The game does not read these either. */
const OTHER_PICTURES = { PNG: "\x89PNG", JPEG: "\xff\xd8\xff", BMP: "BM", GIF: "GIF8" };

/** Reads the top mip level of a BLP1, TGA or DDS texture, told apart by content. */
export function readTexture(bytes: Uint8Array, file: string): Texture {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start.startsWith("BLP")) return readBlp(bytes, file);
  if (start === "DDS ") return readDds(bytes, file);
  if (looksLikeTga(bytes)) return readTga(bytes, file);
  const other = Object.entries(OTHER_PICTURES).find(([, magic]) => start.startsWith(magic));
  const found = other ? `a ${other[0]} picture, ` : "";
  throw new InputError(file, `${found}not a BLP, TGA or DDS texture`, 0);
}
