import { decodeBLP, getBLPImageData } from "war3-model";
import { ByteWriter } from "../bytes/byte-writer.ts";
import { InputError } from "../bytes/input-error.ts";
import { cleanJpeg } from "./clean-jpeg.ts";
import { CHANNELS, OPAQUE, type Picture } from "./texture.ts";

const MIP_OFFSETS_AT = 28;
const MIP_SIZES_AT = 92;
const EMPTY_HEADER_BYTES = 160;

/** A stretch of the file, with its place for error messages. */
export interface Stretch {
  readonly offset: number;
  readonly bytes: Uint8Array;
}

/** The JPEG in a BLP holds blue, green, red and alpha as they are, which browsers cannot decode. */
export function decodeBlpJpeg(shared: Stretch, mip: Stretch, file: string): Picture {
  const joined = new ByteWriter().bytes(shared.bytes).bytes(mip.bytes).finish();
  const jpeg = cleanJpeg(joined, (reason, at) => {
    const offset = at < shared.bytes.length ? shared.offset + at : mip.offset + at - shared.bytes.length;
    return new InputError(file, reason, offset);
  });
  const wrapped = decodeBLP(wrapAsBlp(jpeg.bytes));
  let data: Uint8ClampedArray;
  try {
    data = getBLPImageData(wrapped, 0).data;
  } catch {
    throw new InputError(file, "the JPEG data is corrupt or cut short", mip.offset);
  }
  const pixels = new Uint8Array(data.buffer);
  if (jpeg.components < CHANNELS) spreadThreeChannels(pixels);
  return { width: jpeg.width, height: jpeg.height, pixels };
}

/** war3-model exports its JPEG decoder only as part of its BLP reader. */
function wrapAsBlp(jpeg: Uint8Array): ArrayBuffer {
  const writer = new ByteWriter().tag("BLP1").zeros(EMPTY_HEADER_BYTES - 4);
  writer.patchU32(MIP_OFFSETS_AT, EMPTY_HEADER_BYTES).patchU32(MIP_SIZES_AT, jpeg.length);
  return new Uint8Array(writer.bytes(jpeg).finish()).buffer;
}

/** The decoder packs a JPEG without alpha at three bytes a pixel. */
function spreadThreeChannels(pixels: Uint8Array): void {
  for (let pixel = pixels.length / CHANNELS - 1; pixel >= 0; pixel--) {
    pixels.copyWithin(pixel * CHANNELS, pixel * 3, pixel * 3 + 3);
    pixels[pixel * CHANNELS + 3] = OPAQUE;
  }
}
