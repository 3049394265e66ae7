// DDS, little-endian: "DDS ", u32 header size, u32 flags, u32 height, u32 width, 56 bytes not needed here,
// u32 format size, u32 format flags, a four-letter code, u32 bits a pixel, u32 red, green, blue and alpha
// masks, 20 more bytes. The code "DX10" adds a u32 DXGI format and 16 bytes. The top mip comes first.
import { ByteReader } from "../bytes/byte-reader.ts";
import { InputError } from "../bytes/input-error.ts";
import {
  ATI1,
  ATI2,
  type BlockFormat,
  compressedSize,
  DXT1,
  DXT3,
  DXT5,
  decodeBlocks,
} from "./dds-blocks.ts";
import { CHANNELS, checkTextureSize, OPAQUE, type Texture } from "./texture.ts";

const SIZE_OFFSET = 12;
const CODE_OFFSET = 84;
const PIXEL_BITS_OFFSET = 88;
const DXGI_FORMAT_OFFSET = 128;
const HAS_ALPHA = 0x1;
const ALPHA_ONLY = 0x2;
const HAS_CODE = 0x4;
const IS_GRAY = 0x20000;
const PIXEL_BITS = [8, 16, 24, 32];

interface MaskFormat {
  readonly pixelBytes: number;
  /** Red, green, blue and alpha; zero for a channel that is not stored. */
  readonly masks: readonly number[];
}

const RGBA: MaskFormat = { pixelBytes: 4, masks: [0xff, 0xff00, 0xff0000, 0xff000000] };
const BGRA: MaskFormat = { pixelBytes: 4, masks: [0xff0000, 0xff00, 0xff, 0xff000000] };
const FORMATS_BY_CODE = new Map(Object.entries({ DXT1, DXT3, DXT5, ATI1, ATI2, BC4U: ATI1, BC5U: ATI2 }));
const DXGI_FORMATS: readonly [numbers: number[], format: BlockFormat | MaskFormat][] = [
  [[28, 29], RGBA],
  [[87, 91], BGRA],
  [[70, 71, 72], DXT1],
  [[73, 74, 75], DXT3],
  [[76, 77, 78], DXT5],
  [[79, 80], ATI1],
  [[82, 83], ATI2],
];

export function readDds(bytes: Uint8Array, file: string): Texture {
  const reader = new ByteReader(bytes, file);
  reader.expectTag("DDS ");
  reader.skip(8);
  const height = reader.u32();
  const width = reader.u32();
  checkTextureSize(width, height, file, SIZE_OFFSET);
  reader.skip(60);
  const stored = readFormat(reader);
  if ("masks" in stored) {
    const pixels = decodeMasked(stored, reader.view(width * height * stored.pixelBytes));
    const alphaBits = stored.masks[3].toString(2).replaceAll("0", "").length;
    return { format: "dds", content: "uncompressed", alphaBits, width, height, pixels };
  }
  const pixels = decodeBlocks(stored, reader.view(compressedSize(stored, width, height)), width, height);
  return { format: "dds", content: stored.name, alphaBits: stored.alphaBits, width, height, pixels };
}

function readFormat(reader: ByteReader): BlockFormat | MaskFormat {
  const flags = reader.u32();
  const code = reader.tag();
  const pixelBits = reader.u32();
  const [red, green, blue, alpha] = [reader.u32(), reader.u32(), reader.u32(), reader.u32()];
  reader.skip(20);
  if (!(flags & HAS_CODE)) {
    if (!PIXEL_BITS.includes(pixelBits)) {
      throw new InputError(reader.file, `a DDS cannot have ${pixelBits} bits a pixel`, PIXEL_BITS_OFFSET);
    }
    const colors = flags & IS_GRAY ? [red, red, red] : [red, green, blue];
    return { pixelBytes: pixelBits / 8, masks: [...colors, flags & (HAS_ALPHA | ALPHA_ONLY) ? alpha : 0] };
  }
  if (code !== "DX10") {
    const format = FORMATS_BY_CODE.get(code);
    if (!format)
      throw new InputError(reader.file, `DDS format ${JSON.stringify(code)} is not read`, CODE_OFFSET);
    return format;
  }
  const number = reader.u32();
  reader.skip(16);
  const found = DXGI_FORMATS.find(([numbers]) => numbers.includes(number));
  if (!found) throw new InputError(reader.file, `DXGI format ${number} is not read`, DXGI_FORMAT_OFFSET);
  return found[1];
}

function decodeMasked({ pixelBytes, masks }: MaskFormat, source: Uint8Array): Uint8Array {
  const pixelCount = source.length / pixelBytes;
  const pixels = new Uint8Array(pixelCount * CHANNELS);
  const absent = [0, 0, 0, OPAQUE];
  for (let pixel = 0; pixel < pixelCount; pixel++) {
    let packed = 0;
    for (let byte = 0; byte < pixelBytes; byte++) packed |= source[pixel * pixelBytes + byte] << (byte * 8);
    for (let channel = 0; channel < CHANNELS; channel++) {
      const mask = masks[channel];
      pixels[pixel * CHANNELS + channel] = mask
        ? Math.round((((packed & mask) >>> 0) / mask) * 255)
        : absent[channel];
    }
  }
  return pixels;
}
