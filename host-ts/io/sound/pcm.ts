// Plain samples, the channels taking turns. One byte is unsigned; wider integers are signed.
import { InputError } from "../bytes/input-error.ts";
import { emptyChannels, FULL_SCALE, type Samples, type WaveFormat } from "./samples.ts";

type ReadSample = (view: DataView, at: number) => number;

const BYTE_MIDDLE = 128;

/** By the bytes in a sample. */
const INTEGERS: Record<number, ReadSample | undefined> = {
  1: (view, at) => (view.getUint8(at) - BYTE_MIDDLE) / BYTE_MIDDLE,
  2: (view, at) => view.getInt16(at, true) / FULL_SCALE,
  3: (view, at) => ((view.getInt8(at + 2) << 16) | view.getUint16(at, true)) / 2 ** 23,
  4: (view, at) => view.getInt32(at, true) / 2 ** 31,
};

const FLOATS: Record<number, ReadSample | undefined> = {
  4: (view, at) => tamed(view.getFloat32(at, true)),
  8: (view, at) => tamed(view.getFloat64(at, true)),
};

/** One NaN would silence a filter or a compressor for good. */
function tamed(value: number): number {
  return Number.isNaN(value) ? 0 : Math.max(-1, Math.min(1, value));
}

function decode(data: Uint8Array, format: WaveFormat, readers: typeof INTEGERS): Samples["channels"] {
  const width = Math.ceil(format.bits / 8);
  const read = readers[width];
  if (!read) throw new InputError(format.file, `samples of ${format.bits} bits are not supported`);
  // Editors often get the block's size wrong, and it follows from the rest.
  const stride = width * format.channelCount;
  const view = new DataView(data.buffer, data.byteOffset, data.byteLength);
  const channels = emptyChannels(format, Math.floor(data.length / stride));
  for (const [index, channel] of channels.entries()) {
    for (let frame = 0; frame < channel.length; frame++)
      channel[frame] = read(view, frame * stride + index * width);
  }
  return channels;
}

export function decodeIntegers(data: Uint8Array, format: WaveFormat): Samples["channels"] {
  return decode(data, format, INTEGERS);
}

export function decodeFloats(data: Uint8Array, format: WaveFormat): Samples["channels"] {
  return decode(data, format, FLOATS);
}
