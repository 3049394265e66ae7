// One channel of Microsoft ADPCM, at four bits a sample. host-ts/io/sound/ has the layout.
import {
  MS_HEADER_BYTES,
  MS_HEADER_FRAMES,
  MS_PREDICTORS,
  MS_SMALLEST_STEP,
  nextMsStep,
} from "../../host-ts/io/sound/ms-adpcm.ts";
import { WAVE_CODECS } from "../../host-ts/io/sound/read-sound.ts";
import { clampSample, FULL_SCALE } from "../../host-ts/io/sound/samples.ts";

const BLOCK_BYTES = 256;
const BLOCK_FRAMES = MS_HEADER_FRAMES + 2 * (BLOCK_BYTES - MS_HEADER_BYTES);
const BITS = 4;
/** The first step is fitted to this many samples. */
const OPENING_FRAMES = 6;

/** How far the predictor misses the first `frames`, on average. */
function meanMiss(block: Int16Array, predictor: number, frames: number): number {
  const [lastWeight, earlierWeight] = MS_PREDICTORS[predictor];
  let sum = 0;
  for (let index = MS_HEADER_FRAMES; index < frames; index++)
    sum += Math.abs(block[index] - ((block[index - 1] * lastWeight + block[index - 2] * earlierWeight) >> 8));
  return sum / (frames - MS_HEADER_FRAMES);
}

function encodeBlock(block: Int16Array, out: Buffer): void {
  const misses = MS_PREDICTORS.map((_, index) => meanMiss(block, index, BLOCK_FRAMES));
  const predictor = misses.indexOf(Math.min(...misses));
  const [lastWeight, earlierWeight] = MS_PREDICTORS[predictor];
  let step = Math.max(MS_SMALLEST_STEP, Math.round(meanMiss(block, predictor, OPENING_FRAMES) / 4));
  let [earlier, last] = block;
  out[0] = predictor;
  for (const [index, field] of [step, last, earlier].entries()) out.writeInt16LE(field, 1 + 2 * index);
  for (let index = MS_HEADER_FRAMES; index < BLOCK_FRAMES; index++) {
    const predicted = (last * lastWeight + earlier * earlierWeight) >> 8;
    const code = Math.max(-8, Math.min(7, Math.round((block[index] - predicted) / step)));
    out[MS_HEADER_BYTES + ((index - MS_HEADER_FRAMES) >> 1)] |= (code & 0xf) << (index & 1 ? 0 : BITS);
    earlier = last;
    last = clampSample(predicted + code * step);
    step = nextMsStep(step, code);
  }
}

function bytesOf(numbers: Int16Array | Uint32Array): Buffer {
  return Buffer.from(numbers.buffer);
}

function chunk(tag: string, ...parts: readonly Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(tag), bytesOf(Uint32Array.of(body.length)), body]);
}

export function writeWave(samples: Float32Array, rate: number): Uint8Array {
  const blockCount = Math.ceil(samples.length / BLOCK_FRAMES);
  const whole = new Int16Array(blockCount * BLOCK_FRAMES);
  for (let index = 0; index < samples.length; index++)
    whole[index] = clampSample(Math.round(samples[index] * FULL_SCALE));
  const data = Buffer.alloc(blockCount * BLOCK_BYTES);
  for (let block = 0; block < blockCount; block++)
    encodeBlock(whole.subarray(block * BLOCK_FRAMES), data.subarray(block * BLOCK_BYTES));
  const extension = Int16Array.of(BLOCK_FRAMES, MS_PREDICTORS.length, ...MS_PREDICTORS.flat());
  const format = chunk(
    "fmt ",
    bytesOf(Int16Array.of(WAVE_CODECS.msAdpcm, 1)),
    bytesOf(Uint32Array.of(rate, (rate * BLOCK_BYTES) / BLOCK_FRAMES)),
    bytesOf(Int16Array.of(BLOCK_BYTES, BITS, extension.byteLength)),
    bytesOf(extension),
  );
  const fact = chunk("fact", bytesOf(Uint32Array.of(samples.length)));
  return new Uint8Array(chunk("RIFF", Buffer.from("WAVE"), format, fact, chunk("data", data)));
}
