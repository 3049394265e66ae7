import { createHash } from "node:crypto";
import * as assert from "uvu/assert";
import { fileSource } from "../../host-ts/cli/files/disk.ts";
import { openArchive } from "../../host-ts/io/archive/mpq-archive.ts";
import { describeStorage } from "../../host-ts/io/archive/storage.ts";
import { pathKey } from "../../host-ts/io/files/paths.ts";
import { corpusExpected, corpusPath, corpusTests } from "../support/requirements.ts";

const test = corpusTests();

test("there are archives to compare", () => {
  assert.ok(Object.keys(corpusExpected("archives")).length > 0);
});

for (const [path, expected] of Object.entries(corpusExpected("archives"))) {
  test(`${path} reads as StormLib reads it`, async () => {
    const archive = await openArchive(await fileSource(corpusPath(path)));
    const listed = new Set((await archive.list()).map(pathKey));
    const features = new Set();
    for (const [name, size, sha256, storage] of expected.members) {
      const bytes = await archive.read(name.toUpperCase().replaceAll("/", "\\"));
      const words = await describeStorage(await archive.slices(name));
      for (const word of words) features.add(word);
      const digest = createHash("sha256").update(bytes).digest("hex");
      assert.equal([name, bytes.length, digest, words.join(" ")], [name, size, sha256, storage]);
      assert.ok(listed.has(pathKey(name)), `${name} is listed`);
    }
    const found = {
      headerOffset: archive.header.offset,
      headerSizeField: archive.header.headerSizeField,
      formatVersionField: archive.header.formatVersionField,
      sectorSize: archive.header.sectorSize,
      hasListfile: archive.has("(listfile)"),
      features: [...features].sort(),
      unnamedMembers: archive.countOthers(expected.members.map(([name]) => name)),
    };
    for (const [field, value] of Object.entries(found)) {
      if (expected[field] !== null) assert.equal({ [field]: value }, { [field]: expected[field] });
    }
  });
}

test.run();
