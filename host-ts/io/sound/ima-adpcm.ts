// IMA ADPCM, in blocks. A block has for each channel an i16 first sample, a u8 index of the step and a spare byte.
// Then the channels take turns with four bytes each: eight samples, the low half of a byte first.
import { IMA_STEPS } from "../archive/compression/adpcm.ts";
import { InputError } from "../bytes/input-error.ts";
import { clampSample, emptyChannels, FULL_SCALE, type Samples, type WaveFormat } from "./samples.ts";

const WORD_BYTES = 4;
const SAMPLES_PER_WORD = 8;
const SIGN_BIT = 8;
/** By a sample's three low bits. */
const STEP_MOVES = [-1, -1, -1, -1, 2, 4, 6, 8];

function stepIndexWithin(index: number): number {
  return Math.max(0, Math.min(IMA_STEPS.length - 1, index));
}

/** `stride` is the bytes from one of the channel's words to its next. */
function decodeBlock(data: Uint8Array, start: number, stride: number, out: Float32Array): void {
  let sample = ((data[start + 1] << 24) >> 16) | data[start];
  let stepIndex = stepIndexWithin(data[start + 2]);
  out[0] = sample / FULL_SCALE;
  for (let index = 0; index < out.length - 1; index++) {
    const word = start + stride * (1 + Math.floor(index / SAMPLES_PER_WORD));
    const byte = data[word + ((index % SAMPLES_PER_WORD) >> 1)];
    const code = index & 1 ? byte >> 4 : byte & 0xf;
    const step = IMA_STEPS[stepIndex];
    let change = step >> 3;
    if (code & 4) change += step;
    if (code & 2) change += step >> 1;
    if (code & 1) change += step >> 2;
    sample = clampSample(code & SIGN_BIT ? sample - change : sample + change);
    stepIndex = stepIndexWithin(stepIndex + STEP_MOVES[code & ~SIGN_BIT]);
    out[index + 1] = sample / FULL_SCALE;
  }
}

export function decodeImaAdpcm(data: Uint8Array, format: WaveFormat): Samples["channels"] {
  const { blockBytes, channelCount, bits, file } = format;
  const stride = WORD_BYTES * channelCount;
  if (bits !== 4) throw new InputError(file, `IMA ADPCM of ${bits} bits is not supported`);
  if (blockBytes < stride) throw new InputError(file, `a block of ${blockBytes} bytes is too small`);
  const framesIn = (bytes: number) =>
    bytes < stride ? 0 : 1 + (Math.floor(bytes / stride) - 1) * SAMPLES_PER_WORD;
  const perBlock = framesIn(blockBytes);
  const frames = Math.floor(data.length / blockBytes) * perBlock + framesIn(data.length % blockBytes);
  const channels = emptyChannels(format, frames);
  for (let block = 0; block * perBlock < frames; block++) {
    for (const [index, channel] of channels.entries()) {
      const out = channel.subarray(block * perBlock, (block + 1) * perBlock);
      decodeBlock(data, block * blockBytes + index * WORD_BYTES, stride, out);
    }
  }
  return channels;
}
