import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as assert from "uvu/assert";
import { findProgram } from "../../benches/chromium.ts";
import { describeStorage } from "../../host-ts/io/archive/storage.ts";
import { archiveOf, folderWith } from "../support/mini-install.ts";
import { bytesOf, joined, noise, open, textOf, wordsOf } from "../support/mpq-forge.ts";
import { testNeeding } from "../support/requirements.ts";

const program = findProgram("smpq");
const test = testNeeding("smpq (StormLib's command line)", program !== undefined);

const lines = Array.from({ length: 4000 }, (_, index) => `line ${index * index} of ${index % 7}\n`);
const FILES = {
  "text.txt": bytesOf(lines.join("")),
  "deep/er/noise.bin": noise(9001),
  "gaps.bin": noise(70_000).map((byte, index) => (index % 100 < 70 ? 65 + (byte & 3) : 0)),
  "echoes.bin": joined(...Array.from({ length: 300 }, (_, index) => noise(20 + (index % 90), index % 23))),
  "one-sector.txt": bytesOf("ab".repeat(2048)),
  "byte.bin": bytesOf("x"),
  "empty.txt": bytesOf(""),
};

const smpq = (cwd, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
const assertSame = (actual, expected, name) =>
  assert.ok(Buffer.from(expected).equals(actual), `${name} differs`);

function packWithStormLib(files, options) {
  const folder = folderWith(files);
  smpq(folder, "--create", ...options, "out.mpq", ...Object.keys(files));
  return { folder, bytes: readFileSync(join(folder, "out.mpq")) };
}

async function assertReadsBack(options, storageWord) {
  const archive = await open(packWithStormLib(FILES, options).bytes);
  const words = [];
  for (const [name, bytes] of Object.entries(FILES)) {
    assertSame(await archive.read(name), bytes, name);
    words.push(...(await describeStorage(await archive.slices(name))));
  }
  assert.ok(words.includes(storageWord), `${storageWord} is among ${words}`);
  return archive;
}

test("StormLib lists and extracts what we pack", () => {
  const folder = folderWith({ "ours.mpq": archiveOf(FILES) });
  const listing = smpq(folder, "--list", "ours.mpq");
  smpq(folder, "--extract", "ours.mpq");
  for (const [name, bytes] of Object.entries(FILES)) {
    assert.match(listing, name);
    assertSame(readFileSync(join(folder, name)), bytes, name);
  }
});

for (const version of [1, 2, 3, 4]) {
  test(`we read StormLib's header version ${version}`, async () => {
    const archive = await assertReadsBack(["-M", String(version)], "zlib");
    assert.is(archive.header.version, version - 1);
    assert.ok((await archive.list()).includes("deep\\er\\noise.bin"));
  });
}

const COMPRESSIONS = {
  none: "stored",
  IMPLODE: "implode",
  PKWARE: "pkware",
  HUFFMANN: "huffman",
  BZIP2: "bzip2",
  SPARSE: "sparse",
  LZMA: "lzma",
  "ZLIB+PKWARE": "zlib",
  "SPARSE+ZLIB": "zlib+sparse",
  "SPARSE+BZIP2": "bzip2+sparse",
  "SPARSE+PKWARE": "pkware+sparse",
};
const LAYOUTS = { sectors: [], "one unit": ["-U"], "fix-key sectors with checksums": ["-E", "-F", "-S"] };

for (const [compression, word] of Object.entries(COMPRESSIONS)) {
  for (const [layout, flags] of Object.entries(LAYOUTS)) {
    // StormLib refuses to write this pair.
    if (compression === "HUFFMANN" && flags.includes("-U")) continue;
    test(`we read StormLib's ${compression} in ${layout}`, async () => {
      await assertReadsBack(["-M", "1", "-C", compression, ...flags], word);
    });
  }
}

/** A rising tone with bursts that clip, and silences. */
function waveFile(channels) {
  const samples = Int16Array.from({ length: 20_000 }, (_, index) => {
    const loudness = [0, 3000, 32767][Math.floor(index / 1500) % 3];
    return loudness * Math.sin((index * index) / 90_000 + (index % channels));
  });
  const format = wordsOf(16, 1 | (channels << 16), 22050, 44100 * channels, (channels * 2) | (16 << 16));
  const head = [bytesOf("RIFF"), wordsOf(36 + samples.byteLength), bytesOf("WAVEfmt "), format];
  return joined(...head, bytesOf("data"), wordsOf(samples.byteLength), new Uint8Array(samples.buffer));
}

for (const [channels, kind] of [
  [1, "MONO"],
  [2, "STEREO"],
]) {
  test(`we decode ${kind} ADPCM to the very samples that StormLib does`, async () => {
    const options = ["-M", "1", "-C", `HUFFMANN+ADPCM_${kind}`];
    const { folder, bytes } = packWithStormLib({ "tone.wav": waveFile(channels) }, options);
    smpq(folder, "--extract", "--force", "out.mpq", "tone.wav");
    const archive = await open(bytes);
    const words = await describeStorage(await archive.slices("tone.wav"));
    assert.ok(words.includes(`huffman+adpcm-${kind.toLowerCase()}`), String(words));
    assertSame(await archive.read("tone.wav"), readFileSync(join(folder, "tone.wav")), "tone.wav");
  });
}

test("we tell StormLib's languages apart", async () => {
  const { folder } = packWithStormLib({ "hello.txt": "hello" }, ["-M", "1"]);
  const archivePath = join(folder, "out.mpq");
  smpq(folderWith({ "hello.txt": "hallo" }), "--append", "--locale", "1031", archivePath, "hello.txt");
  const bytes = readFileSync(archivePath);
  assert.is(textOf(await (await open(bytes)).read("hello.txt")), "hello");
  assert.is(textOf(await (await open(bytes, { locale: 1031 })).read("hello.txt")), "hallo");
});

test.run();
