import { writeWave } from "../../../pack/formats/write-wave.ts";

interface WaveHeader {
  readonly codec: number;
  readonly channels?: number;
  readonly rate?: number;
  readonly blockBytes?: number;
  readonly bits: number;
}

/** With a format chunk of the shortest kind. */
export function wave(header: WaveHeader, data: ArrayLike<number>): Uint8Array {
  const { codec, channels = 1, rate = 8000, bits, blockBytes = (channels * bits) / 8 } = header;
  const bytes = Buffer.alloc(44 + data.length);
  bytes.write("RIFF....WAVEfmt ");
  bytes.writeUInt32LE(bytes.length - 8, 4);
  bytes.writeUInt32LE(16, 16);
  bytes.writeUInt16LE(codec, 20);
  bytes.writeUInt16LE(channels, 22);
  bytes.writeUInt32LE(rate, 24);
  bytes.writeUInt16LE(blockBytes, 32);
  bytes.writeUInt16LE(bits, 34);
  bytes.write("data", 36);
  bytes.writeUInt32LE(data.length, 40);
  bytes.set(data, 44);
  return new Uint8Array(bytes);
}

export function sine(frames: number, radiansPerFrame: number): Float32Array {
  return Float32Array.from({ length: frames }, (_, index) => 0.5 * Math.sin(index * radiansPerFrame));
}

export function adpcmWave(frames: number): Uint8Array {
  return writeWave(sine(frames, 0.2), 8000);
}

/** Frames of MPEG-1 layer 3 at 32 kHz and 32 kbit/s, 36 ms each, that decode to silence. */
export function silentMp3(frameCount: number): Uint8Array {
  const FRAME_BYTES = 144;
  const bytes = new Uint8Array(frameCount * FRAME_BYTES);
  for (let frame = 0; frame < frameCount; frame++) bytes.set([0xff, 0xfb, 0x18, 0xc0], frame * FRAME_BYTES);
  return bytes;
}
