// BLP1, little-endian: "BLP1", u32 content (0 JPEG, 1 paletted), u32 alpha bits, u32 width, u32 height,
// u32 picture type, u32 has mips, u32[16] mip offsets, u32[16] mip sizes. Then, for JPEG, a u32 size and the
// start that all mips share; for paletted, 256 colours (blue, green, red, unused). A paletted mip is one
// index a pixel, then the alpha values, packed lowest bit first.
import { ByteReader } from "../bytes/byte-reader.ts";
import { InputError } from "../bytes/input-error.ts";
import { decodeBlpJpeg } from "./blp-jpeg.ts";
import { CHANNELS, checkTextureSize, OPAQUE, type Picture, type Texture } from "./texture.ts";

const JPEG_CONTENT = 0;
const PALETTED_CONTENT = 1;
const CONTENT_OFFSET = 4;
const SIZE_OFFSET = 12;
const MIP_TABLE_OFFSET = 28;
const MIP_LEVELS = 16;
const PALETTE_BYTES = 256 * 4;
const SOUND_ALPHA_BITS = [0, 1, 4, 8];

interface Header {
  readonly alphaBits: number;
  readonly width: number;
  readonly height: number;
  readonly mipOffset: number;
  readonly mipSize: number;
}

/** Only the top mip is read: map optimisers leave the others out or point them at junk. */
export function readBlp(bytes: Uint8Array, file: string): Texture {
  const reader = new ByteReader(bytes, file);
  const magic = reader.tag();
  if (magic !== "BLP1") throw new InputError(file, `${JSON.stringify(magic)} is not read, only "BLP1"`, 0);
  const content = reader.u32();
  if (content !== JPEG_CONTENT && content !== PALETTED_CONTENT) {
    throw new InputError(file, `unknown BLP content type ${content}`, CONTENT_OFFSET);
  }
  const header = readHeader(reader);
  const { alphaBits } = header;
  return content === JPEG_CONTENT
    ? { format: "blp", content: "jpeg", alphaBits, ...readJpeg(reader, header) }
    : { format: "blp", content: "paletted", alphaBits, ...readPaletted(reader, header) };
}

function readHeader(reader: ByteReader): Header {
  const alphaBits = reader.u32();
  const width = reader.u32();
  const height = reader.u32();
  checkTextureSize(width, height, reader.file, SIZE_OFFSET);
  reader.skip(8);
  const mipOffset = reader.u32();
  reader.skip((MIP_LEVELS - 1) * 4);
  const mipSize = reader.u32();
  reader.skip((MIP_LEVELS - 1) * 4);
  if (mipOffset < reader.offset || mipOffset > reader.bytes.length) {
    const reason = `the picture is said to start at byte ${mipOffset}, of ${reader.bytes.length}`;
    throw new InputError(reader.file, reason, MIP_TABLE_OFFSET);
  }
  return { alphaBits, width, height, mipOffset, mipSize };
}

function readJpeg(reader: ByteReader, { alphaBits, mipOffset, mipSize }: Header): Picture {
  const sharedSize = reader.u32();
  const shared = { offset: reader.offset, bytes: reader.view(sharedSize) };
  const mip = { offset: mipOffset, bytes: reader.bytes.subarray(mipOffset, mipOffset + mipSize) };
  let picture: Picture;
  try {
    picture = decodeBlpJpeg(shared, mip, reader.file);
  } catch (error) {
    if (!(error instanceof InputError) || mip.bytes.length === mipSize) throw error;
    const reason = `cut short: the picture takes ${mipSize} bytes, ${mip.bytes.length} left`;
    throw new InputError(reader.file, reason, mipOffset);
  }
  // Minimaps declare no alpha and store junk in it. Odd values (a common converter writes the mip count
  // here) come with real transparency, so only zero means opaque.
  if (alphaBits === 0) {
    for (let index = CHANNELS - 1; index < picture.pixels.length; index += CHANNELS)
      picture.pixels[index] = OPAQUE;
  }
  return picture;
}

/** Where the header's value is odd, or leaves no room for alpha, the mip's size tells what is there. */
function storedAlphaBits({ alphaBits, width, height, mipSize }: Header): number {
  if (mipSize === width * height) return 0;
  if (SOUND_ALPHA_BITS.includes(alphaBits)) return alphaBits;
  return mipSize >= 2 * width * height ? 8 : 0;
}

function readPaletted(reader: ByteReader, header: Header): Picture {
  const { width, height } = header;
  const palette = reader.view(PALETTE_BYTES);
  const alphaBits = storedAlphaBits(header);
  reader.offset = header.mipOffset;
  const indices = reader.view(width * height);
  const alphas = reader.view(Math.ceil((indices.length * alphaBits) / 8));
  const fullAlpha = (1 << alphaBits) - 1;
  const pixels = new Uint8Array(indices.length * CHANNELS);
  for (let pixel = 0; pixel < indices.length; pixel++) {
    const entry = indices[pixel] * 4;
    const to = pixel * CHANNELS;
    const bit = pixel * alphaBits;
    pixels[to] = palette[entry + 2];
    pixels[to + 1] = palette[entry + 1];
    pixels[to + 2] = palette[entry];
    pixels[to + 3] =
      alphaBits === 0 ? OPAQUE : (((alphas[bit >> 3] >> (bit & 7)) & fullAlpha) * OPAQUE) / fullAlpha;
  }
  return { width, height, pixels };
}
