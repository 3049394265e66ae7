// MPQ's variant of IMA ADPCM, for 16-bit sound. Byte 0 is unused and byte 1 is a shift that sets the smallest
// change. Each channel's first sample follows in full, then one byte for each sample, channels taking turns:
// a sign bit and six bits that add the step, its half, its quarter and so on.

import { clamp } from "../../numbers.ts";
import { CorruptStream, type Decompressor } from "./stream.ts";

export const IMA_STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97,
  107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724,
  796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026,
  4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500,
  20350, 22385, 24623, 27086, 29794, 32767,
];
/** How a sample's low five bits move the index into `IMA_STEPS`. */
const STEP_MOVES = [
  -1, 0, -1, 4, -1, 2, -1, 6, -1, 1, -1, 5, -1, 3, -1, 7, -1, 1, -1, 5, -1, 3, -1, 7, -1, 2, -1, 4, -1, 6, -1,
  8,
];
const FIRST_STEP = 44;
const HEADER_BYTES = 2;
const SAMPLE_BYTES = 2;
const MAGNITUDE_BITS = 6;
const SIGN_BIT = 0x40;
/** Repeats the last sample and shrinks the step. */
const REPEAT = 0x80;
/** Grows the step, and gives no sample. */
const GROW_STEP = 0x81;
const GROW_STEP_MOVE = 8;

export const decodeMonoAdpcm: Decompressor = (input, output) => decodeAdpcm(input, output, 1);
export const decodeStereoAdpcm: Decompressor = (input, output) => decodeAdpcm(input, output, 2);

function decodeAdpcm(input: Uint8Array, output: Uint8Array, channelCount: number): number {
  const firstCode = HEADER_BYTES + channelCount * SAMPLE_BYTES;
  if (input.length < firstCode) throw new CorruptStream("ADPCM data is cut short");
  const shift = input[1];
  const samples = new Int16Array(new Uint8Array(input.subarray(HEADER_BYTES, firstCode)).buffer);
  const stepIndices = new Uint8Array(channelCount).fill(FIRST_STEP);
  const target = new DataView(output.buffer, output.byteOffset, output.length);
  let written = 0;

  function emit(sample: number): void {
    if (written + SAMPLE_BYTES > output.length) return;
    target.setInt16(written, sample, true);
    written += SAMPLE_BYTES;
  }

  function moveStep(channel: number, move: number): void {
    stepIndices[channel] = clamp(stepIndices[channel] + move, 0, IMA_STEPS.length - 1);
  }

  samples.forEach(emit);
  let channel = 0;
  for (let at = firstCode; at < input.length; at++) {
    const code = input[at];
    if (code === GROW_STEP) {
      moveStep(channel, GROW_STEP_MOVE);
      continue;
    }
    if (code !== REPEAT) {
      const change = changeOf(code, IMA_STEPS[stepIndices[channel]], shift);
      samples[channel] = clamp(samples[channel] + change, -0x8000, 0x7fff);
    }
    moveStep(channel, code === REPEAT ? -1 : STEP_MOVES[code % STEP_MOVES.length]);
    emit(samples[channel]);
    channel = (channel + 1) % channelCount;
  }
  return written;
}

function changeOf(code: number, step: number, shift: number): number {
  let change = step >> shift;
  for (let bit = 0; bit < MAGNITUDE_BITS; bit++) {
    if (code & (1 << bit)) change += step >> bit;
  }
  return code & SIGN_BIT ? -change : change;
}
