import { readFileSync } from "node:fs";
import { test as suite } from "uvu";
import * as assert from "uvu/assert";
import { parseMDX } from "war3-model";
import { openArchive } from "../../host-ts/io/archive/mpq-archive.ts";
import { memorySource } from "../../host-ts/io/bytes/byte-source.ts";
import { parseModel } from "../../host-ts/io/model/parse-model.ts";
import { summarizeModel } from "../../host-ts/io/model/summary.ts";
import { readTexture } from "../../host-ts/io/texture/read-texture.ts";
import { summarizeTexture } from "../../host-ts/io/texture/summary.ts";
import { corpusExpected, corpusPath, corpusTests } from "../support/requirements.ts";
import { firstDifference, readChecked } from "./support.ts";

const test = corpusTests();
const MEAN_TOLERANCE = 1;
const read = (path) => readFileSync(corpusPath(path));

function assertFields(summary, expected, path) {
  for (const [field, value] of Object.entries(expected)) {
    if (value !== null) assert.equal(summary[field], value, `${path}: ${field}`);
  }
}

test("every model has its expected values and keeps the guarantees", () => {
  const files = Object.entries(corpusExpected("models"));
  assert.ok(files.length > 0);
  for (const [path, { readers: _readers, ...expected }] of files) {
    assertFields(summarizeModel(read(path), path), expected, path);
    readChecked(read(path), path);
  }
});

test("every texture has its expected values", () => {
  const files = Object.entries(corpusExpected("textures"));
  assert.ok(files.length > 0);
  for (const [path, { readers: _readers, meanRGBA, ...expected }] of files) {
    const summary = summarizeTexture(read(path), path);
    assertFields(summary, expected, path);
    meanRGBA.forEach((mean, channel) => {
      const found = summary.meanRGBA[channel];
      if (mean !== null)
        assert.ok(Math.abs(found - mean) <= MEAN_TOLERANCE, `${path}: ${found}, not ${mean}`);
    });
  }
});

test("cleaning an MDX loses nothing that war3-model reads from the original", () => {
  const paths = Object.keys(corpusExpected("models")).filter((path) => path.endsWith(".mdx"));
  assert.ok(paths.length > 0);
  for (const path of paths) {
    const original = parseMDX(new Uint8Array(read(path)).buffer);
    const cleaned = parseModel(read(path), path, () => {});
    // The original's name may run on past its closing zero.
    original.Info.Name = original.Info.Name.split("\0")[0];
    assert.is(firstDifference(cleaned, original), undefined, path);
  }
});

test("every model and texture inside the maps is read", async () => {
  const counts = { models: 0, textures: 0 };
  for (const [path, { members }] of Object.entries(corpusExpected("archives"))) {
    const archive = await openArchive(memorySource(path, read(path)));
    for (const [name] of members ?? []) {
      if (/\.(mdx|mdl)$/i.test(name)) {
        readChecked(await archive.read(name), `${path}: ${name}`);
        counts.models++;
      } else if (/\.(blp|tga|dds)$/i.test(name)) {
        const { width, height, pixels } = readTexture(await archive.read(name), `${path}: ${name}`);
        assert.is(pixels.length, width * height * 4);
        counts.textures++;
      }
    }
  }
  assert.ok(counts.models >= 100 && counts.textures >= 500, JSON.stringify(counts));
});

suite.run();
