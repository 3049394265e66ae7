import { test } from "uvu";
import * as assert from "uvu/assert";
import { silentMp3, sine, wave } from "../../benches/fuzz/samples/sounds.ts";
import { rmsOf } from "../../benches/sound-recording.ts";
import { fileSource } from "../../host-ts/cli/files/disk.ts";
import { openArchive } from "../../host-ts/io/archive/mpq-archive.ts";
import { InputError } from "../../host-ts/io/bytes/input-error.ts";
import { FileSystem } from "../../host-ts/io/files/file-system.ts";
import { readSound, WAVE_CODECS } from "../../host-ts/io/sound/read-sound.ts";
import { SoundTables } from "../../host-ts/io/sound/sound-tables.ts";
import { OBJECT_GROUPS } from "../../pack/data/objects.ts";
import { writeWave } from "../../pack/formats/write-wave.ts";
import { Random } from "../../pack/kit/random.ts";
import { fileNameOf, SOUND_FOLDER } from "../../pack/sounds/paths.ts";
import { RECIPES } from "../../pack/sounds/recipes/index.ts";
import { AMBIENCE_KEYS, RACES, soundKeysOf } from "../../pack/sounds/skin-keys.ts";
import { archive, objects } from "../pack/built-pack.ts";
import { corpusExpected, corpusPath, corpusTests } from "../support/requirements.ts";

const { pcm, float, imaAdpcm, msAdpcm, mp3 } = WAVE_CODECS;
const decoded = (header, data) =>
  readSound(wave(header, data), "a.wav").channels.map((channel) =>
    Array.from(channel, (sample) => sample * 32768),
  );

test("PCM of each width and floats are read, channel by channel", () => {
  assert.equal(decoded({ codec: pcm, bits: 8 }, [0, 128, 192]), [[-32768, 0, 16384]]);
  assert.equal(decoded({ codec: pcm, bits: 16, channels: 2 }, [1, 0, 255, 255, 0, 1, 0, 128]), [
    [1, 256],
    [-1, -32768],
  ]);
  assert.equal(decoded({ codec: pcm, bits: 24 }, [0, 0, 192]), [[-16384]]);
  const floats = new Uint8Array(Float32Array.of(0.5, 9, Number.NaN).buffer);
  assert.equal(decoded({ codec: float, bits: 32 }, floats), [[16384, 32768, 0]]);
});

test("both kinds of ADPCM decode to what libsndfile gives", () => {
  assert.equal(
    decoded({ codec: imaAdpcm, bits: 4, blockBytes: 8 }, [100, 0, 20, 0, 0x37, 0xf1, 0x08, 0x6c]),
    [[100, 193, 285, 321, 156, 133, 154, -22, 286]],
  );
  assert.equal(
    decoded({ codec: msAdpcm, bits: 4, blockBytes: 10 }, [5, 40, 0, 200, 0, 100, 0, 0x37, 0xf1, 0x8c]),
    [[100, 200, 398, 797, 1025, 1268, 917, -175]],
  );
});

test("what the pack writes reads back at its length, with its noise 30 dB down", () => {
  const random = new Random("waves");
  for (let round = 0; round < 30; round++) {
    const samples = sine(Math.round(random.between(200, 3000)), random.between(0.02, 0.4));
    const [back] = readSound(writeWave(samples, 22_050), "a.wav").channels;
    assert.is(back.length, samples.length);
    assert.ok(rmsOf(back.map((sample, index) => sample - samples[index])) < rmsOf(samples) - 30);
  }
});

test("an MP3 is found behind a tag, among junk, or inside a WAV", () => {
  const frames = silentMp3(3);
  const tagged = Uint8Array.of(...Buffer.from("ID3"), 3, 0, 0, 0, 0, 0, 2, 0xff, 0xfb, 7, ...frames, 1, 2);
  for (const bytes of [tagged, wave({ codec: mp3, bits: 0 }, frames)])
    assert.equal(readSound(bytes, "a.wav"), { format: "MP3", bytes: frames });
});

test("a bad sound is refused with its name and the cause", () => {
  for (const [bytes, cause] of [
    [Buffer.from("no sound at all"), "it is not a WAV, MP3, FLAC or Ogg sound"],
    [wave({ codec: pcm, bits: 16 }, []).subarray(0, 36), "it has no data chunk"],
    [wave({ codec: 0x31, bits: 0 }, [1]), "WAV codec 0x31 is not supported"],
    [wave({ codec: pcm, bits: 8, channels: 0 }, [1]), "it has 0 channels"],
    [wave({ codec: pcm, bits: 8, rate: 1 }, [1]), "its rate of 1 Hz"],
    [silentMp3(17_000), "it lasts 612 s"],
  ]) {
    const isClear = (error) => error instanceof InputError && error.message.startsWith(`a.wav: ${cause}`);
    assert.throws(() => readSound(bytes, "a.wav"), isClear);
  }
});

test("every sound of the pack is audible and unclipped, and neither ends nor goes round with a click", async () => {
  for (const [name, { takes, loopSeconds }] of Object.entries(RECIPES)) {
    for (let take = 0; take < takes; take++) {
      const [samples] = readSound(await archive.read(SOUND_FOLDER + fileNameOf(name, take)), name).channels;
      let [peak, steepest] = [0, 0];
      for (let index = 1; index < samples.length; index++) {
        peak = Math.max(peak, Math.abs(samples[index]));
        steepest = Math.max(steepest, Math.abs(samples[index] - samples[index - 1]));
      }
      assert.ok(peak > 0.1 && peak < 1, `${name} peaks at ${peak}`);
      const jump = Math.abs(samples.at(-1) - (loopSeconds ? samples[0] : 0));
      assert.ok(jump < (loopSeconds ? 0.7 * steepest : 0.01), `${name} jumps by ${jump}`);
    }
  }
});

test("every label that the pack's objects and skins name has a row", async () => {
  const tables = await SoundTables.load(new FileSystem([archive], assert.unreachable));
  const labels = [...AMBIENCE_KEYS, ...RACES.flatMap((race) => soundKeysOf(race).slice(1))].map(
    (line) => line.split("=")[1],
  );
  const FIELDS = {
    unit: { usnd: "What", ucs1: "Flesh", ucs2: "Stone", ubsl: "", umsl: "" },
    ability: { aefs: "", aefl: "" },
  };
  for (const { kind, id } of Object.values(OBJECT_GROUPS).flat()) {
    for (const [field, ending] of Object.entries(FIELDS[kind] ?? {})) {
      const stem = objects.catalogs[kind].get(id).text(field);
      if (stem) labels.push(stem + ending);
    }
  }
  assert.ok(labels.length > 1000);
  assert.equal(
    labels.filter((label) => !tables.row(label)?.files.every((file) => tables.hasFile(file))),
    [],
  );
});

corpusTests()("every sound in the corpus's archives is read", async () => {
  let count = 0;
  for (const [path, expected] of Object.entries(corpusExpected("archives"))) {
    const names = (expected?.members ?? [])
      .map(([name]) => name)
      .filter((name) => /\.(wav|mp3)$/i.test(name));
    if (!path.startsWith("maps/") || names.length === 0) continue;
    const map = await openArchive(await fileSource(corpusPath(path)));
    for (const name of names) {
      const sound = readSound(await map.read(name), name);
      assert.ok((sound.bytes ?? sound.channels[0]).length > 0, name);
      count++;
    }
  }
  assert.ok(count >= 20, `${count} sounds`);
});

test.run();
