// A WAV is "RIFF", u32 size, "WAVE", then chunks: a tag, a u32 size, and that many bytes padded to an even count.
// "fmt " is u16 codec, u16 channels, u32 rate, u32 bytes a second, u16 block size, u16 bits, and a counted extension.
// "fact" is the u32 count of frames, which tells a compressed sound from the padding of its last block.
import { ByteReader } from "../bytes/byte-reader.ts";
import { InputError } from "../bytes/input-error.ts";
import { checkSize, type SizeLimit } from "../bytes/size-limit.ts";
import { decodeImaAdpcm } from "./ima-adpcm.ts";
import { findMpegStream } from "./mp3.ts";
import { decodeMsAdpcm } from "./ms-adpcm.ts";
import { decodeFloats, decodeIntegers } from "./pcm.ts";
import { checkLength, type Samples, type WaveFormat } from "./samples.ts";

/** What only a browser can decode. */
export interface EncodedSound {
  readonly format: "MP3" | "FLAC" | "Ogg";
  readonly bytes: Uint8Array;
}

export const SOUND_SIZE_LIMIT: SizeLimit = { mebibytes: 64, subject: "a sound" };
export const WAVE_CODECS = { pcm: 1, msAdpcm: 2, float: 3, imaAdpcm: 0x11, mp3: 0x55, extensible: 0xfffe };

const DECODERS = new Map([
  [WAVE_CODECS.pcm, decodeIntegers],
  [WAVE_CODECS.msAdpcm, decodeMsAdpcm],
  [WAVE_CODECS.float, decodeFloats],
  [WAVE_CODECS.imaAdpcm, decodeImaAdpcm],
]);
const CHUNK_HEADER_BYTES = 8;
const MOST_CHANNELS = 8;
/** What every browser's buffers take. */
const RATES = { least: 3000, most: 192_000 };
/** Where an extensible format's extension names the true codec. */
const SUBFORMAT_OFFSET = 6;

/** The first of each tag. Sizes are often wrong in files that were streamed or cut, so a chunk ends with the file. */
function readChunks(reader: ByteReader): Map<string, Uint8Array> {
  reader.expectTag("RIFF");
  reader.skip(4);
  reader.expectTag("WAVE");
  const chunks = new Map<string, Uint8Array>();
  while (reader.remaining >= CHUNK_HEADER_BYTES) {
    const tag = reader.tag();
    const size = reader.u32();
    const body = reader.view(Math.min(size, reader.remaining));
    if (["fmt ", "fact", "data"].includes(tag) && !chunks.has(tag)) chunks.set(tag, body);
    reader.skip(Math.min(size & 1, reader.remaining));
  }
  return chunks;
}

function readFormat(reader: ByteReader): WaveFormat & { readonly codec: number } {
  const { file } = reader;
  const written = reader.u16();
  const channelCount = reader.u16();
  const rate = reader.u32();
  reader.skip(4);
  const blockBytes = reader.u16();
  const bits = reader.u16();
  const extension = reader.bytes.subarray(reader.offset + 2);
  if (channelCount < 1 || channelCount > MOST_CHANNELS)
    throw new InputError(file, `it has ${channelCount} channels; 1 to ${MOST_CHANNELS} are supported`);
  if (rate < RATES.least || rate > RATES.most)
    throw new InputError(file, `its rate of ${rate} Hz is outside ${RATES.least} to ${RATES.most}`);
  const isExtensible = written === WAVE_CODECS.extensible;
  const codec = isExtensible ? new ByteReader(extension.subarray(SUBFORMAT_OFFSET), file).u16() : written;
  return { file, codec, channelCount, rate, blockBytes, bits, extension };
}

function readMpeg(bytes: Uint8Array, file: string): EncodedSound {
  const stream = findMpegStream(bytes);
  if (!stream) throw new InputError(file, "it is not a WAV, MP3, FLAC or Ogg sound");
  checkLength(file, stream.seconds);
  return { format: "MP3", bytes: stream.frames };
}

function readWave(bytes: Uint8Array, file: string): Samples | EncodedSound {
  const chunks = readChunks(new ByteReader(bytes, file));
  const [formatChunk, fact, data] = [chunks.get("fmt "), chunks.get("fact"), chunks.get("data")];
  if (!formatChunk || !data) throw new InputError(file, `it has no ${formatChunk ? "data" : "format"} chunk`);
  const format = readFormat(new ByteReader(formatChunk, file));
  if (format.codec === WAVE_CODECS.mp3) return readMpeg(data, file);
  const decode = DECODERS.get(format.codec);
  if (!decode) throw new InputError(file, `WAV codec 0x${format.codec.toString(16)} is not supported`);
  const channels = decode(data, format);
  const counted = fact && fact.length >= 4 ? new ByteReader(fact, file).u32() : 0;
  // A count that would cut off more than a block is one that an editor left stale.
  const isPadded = counted > 0 && channels[0].length - counted < 2 * format.blockBytes;
  return {
    rate: format.rate,
    channels: isPadded ? channels.map((channel) => channel.subarray(0, counted)) : channels,
  };
}

/** It goes by the content, since maps often import one format under another's name. */
export function readSound(bytes: Uint8Array, file: string): Samples | EncodedSound {
  checkSize(file, bytes.length, SOUND_SIZE_LIMIT);
  const tag = String.fromCharCode(...bytes.subarray(0, 4));
  if (tag === "RIFF") return readWave(bytes, file);
  if (tag === "fLaC") return { format: "FLAC", bytes };
  return tag === "OggS" ? { format: "Ogg", bytes } : readMpeg(bytes, file);
}
