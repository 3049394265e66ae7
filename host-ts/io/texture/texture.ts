import { InputError } from "../bytes/input-error.ts";

export const CHANNELS = 4;
export const OPAQUE = 255;
/** Twice the side of the largest Reforged textures. Decoded, a square of this size takes 64 MiB. */
export const MAX_TEXTURE_SIDE = 4096;

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** RGBA, top row first, alpha not premultiplied. */
  readonly pixels: Uint8Array;
}

/** The top mip level of a texture file, and how the file stored it. */
export interface Texture extends Picture {
  readonly format: "blp" | "tga" | "dds";
  /** The encoding within the format, such as "jpeg", "paletted" or "DXT5". */
  readonly content: string;
  /** As the header declares it; BLP files in the wild hold odd values. */
  readonly alphaBits: number;
}

export function checkTextureSize(width: number, height: number, file: string, offset: number): void {
  if (width < 1 || height < 1 || width > MAX_TEXTURE_SIDE || height > MAX_TEXTURE_SIDE) {
    const reason = `the picture is ${width}x${height}; each side must be 1 to ${MAX_TEXTURE_SIDE}`;
    throw new InputError(file, reason, offset);
  }
}
