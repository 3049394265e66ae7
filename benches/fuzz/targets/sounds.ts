import { readSound, WAVE_CODECS } from "../../../host-ts/io/sound/read-sound.ts";
import { adpcmWave, silentMp3, wave } from "../samples/sounds.ts";
import type { FuzzTarget } from "../target.ts";

const filler = Array.from({ length: 96 }, (_, index) => (index * 37) % 256);

function readWholeSound(bytes: Uint8Array, file: string): void {
  const sound = readSound(bytes, file);
  if ("format" in sound) return;
  for (const channel of sound.channels) {
    if (channel.length !== sound.channels[0].length) throw new Error("the channels differ in length");
    if (!channel.every((sample) => Math.abs(sample) <= 1)) throw new Error("a sample is out of range");
  }
}

export const targets: FuzzTarget[] = [
  {
    format: "sound",
    seeds: () =>
      [
        ...[8, 16, 24].map((bits) => wave({ codec: WAVE_CODECS.pcm, bits, channels: 2 }, filler)),
        wave({ codec: WAVE_CODECS.float, bits: 32 }, filler),
        wave({ codec: WAVE_CODECS.imaAdpcm, bits: 4, channels: 2, blockBytes: 40 }, filler),
        adpcmWave(600),
        silentMp3(3),
      ].map((bytes, index) => ({ name: `sound-${index}`, bytes })),
    parse: readWholeSound,
  },
];
