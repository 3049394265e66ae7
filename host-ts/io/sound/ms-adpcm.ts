// Microsoft ADPCM, in blocks. A block begins with four fields, each given for every channel in turn: a u8 index of
// the predictor, an i16 step, the i16 second sample and the i16 first. Then the channels take turns with half a
// byte each, the high half first. The format's extension is u16 samples per block, u16 count, and the predictors.
import { ByteReader } from "../bytes/byte-reader.ts";
import { InputError } from "../bytes/input-error.ts";
import { clampSample, emptyChannels, FULL_SCALE, type Samples, type WaveFormat } from "./samples.ts";

/** The weights, out of 256, of the last sample and the one before it. */
export type Predictor = readonly [last: number, earlier: number];

export const MS_PREDICTORS: readonly Predictor[] = [
  [256, 0],
  [512, -256],
  [0, 0],
  [192, 64],
  [240, 0],
  [460, -208],
  [392, -232],
];
export const MS_HEADER_BYTES = 7;
export const MS_HEADER_FRAMES = 2;
export const MS_SMALLEST_STEP = 16;
/** Out of 256, by a sample's four bits. */
const STEP_FACTORS = [230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230];
/** No true file comes near it. It keeps a false one's steps within 32 bits. */
const LARGEST_STEP = 2 ** 21;
const PREDICTOR_BYTES = 4;

/** `code` is from -8 to 7. */
export function nextMsStep(step: number, code: number): number {
  return Math.max(MS_SMALLEST_STEP, Math.min(LARGEST_STEP, (step * STEP_FACTORS[code & 0xf]) >> 8));
}

function predictorsOf({ extension, file }: WaveFormat): readonly Predictor[] {
  if (extension.length < PREDICTOR_BYTES * (1 + MS_PREDICTORS.length)) return MS_PREDICTORS;
  const reader = new ByteReader(extension, file);
  reader.skip(2);
  const length = Math.min(reader.u16(), Math.floor(reader.remaining / PREDICTOR_BYTES));
  return Array.from({ length }, () => [reader.i16(), reader.i16()]);
}

function decodeBlock(
  block: Uint8Array,
  channel: number,
  channelCount: number,
  [lastWeight, earlierWeight]: Predictor,
  out: Float32Array,
): void {
  const field = (index: number): number => {
    const at = channelCount * (1 + 2 * index) + 2 * channel;
    return ((block[at + 1] << 24) >> 16) | block[at];
  };
  let step = field(0);
  let last = field(1);
  let earlier = field(2);
  out[0] = earlier / FULL_SCALE;
  out[1] = last / FULL_SCALE;
  let half = 2 * MS_HEADER_BYTES * channelCount + channel;
  for (let frame = MS_HEADER_FRAMES; frame < out.length; frame++, half += channelCount) {
    // The shifts pick one half of the byte and extend its sign.
    const code = (block[half >> 1] << (half & 1 ? 28 : 24)) >> 28;
    const sample = clampSample(((last * lastWeight + earlier * earlierWeight) >> 8) + code * step);
    earlier = last;
    last = sample;
    step = nextMsStep(step, code);
    out[frame] = sample / FULL_SCALE;
  }
}

export function decodeMsAdpcm(data: Uint8Array, format: WaveFormat): Samples["channels"] {
  const { blockBytes, channelCount, file } = format;
  const headerBytes = MS_HEADER_BYTES * channelCount;
  if (blockBytes < headerBytes) throw new InputError(file, `a block of ${blockBytes} bytes is too small`);
  const predictors = predictorsOf(format);
  const framesIn = (bytes: number) =>
    bytes < headerBytes ? 0 : MS_HEADER_FRAMES + Math.floor((2 * (bytes - headerBytes)) / channelCount);
  const perBlock = framesIn(blockBytes);
  const frames = Math.floor(data.length / blockBytes) * perBlock + framesIn(data.length % blockBytes);
  const channels = emptyChannels(format, frames);
  for (let number = 0; number * perBlock < frames; number++) {
    const block = data.subarray(number * blockBytes, (number + 1) * blockBytes);
    for (const [index, channel] of channels.entries()) {
      const predictor = predictors.at(block[index]);
      if (!predictor)
        throw new InputError(file, `block ${number} names predictor ${block[index]} of ${predictors.length}`);
      const out = channel.subarray(number * perBlock, (number + 1) * perBlock);
      decodeBlock(block, index, channelCount, predictor, out);
    }
  }
  return channels;
}
