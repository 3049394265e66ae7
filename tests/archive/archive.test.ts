import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { implode } from "node-pkware/simple";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { explodeSector } from "../../host-ts/io/archive/compression/decompress.ts";
import { openArchive, openNestedArchive } from "../../host-ts/io/archive/mpq-archive.ts";
import { BLOCK_COMPRESSED, BLOCK_SINGLE_UNIT, HEADER_MAGIC } from "../../host-ts/io/archive/mpq-format.ts";
import { writeArchive } from "../../host-ts/io/archive/mpq-writer.ts";
import { archiveOf } from "../support/mini-install.ts";
import {
  assertRefused,
  bytesOf,
  countingSource,
  forge,
  joined,
  noise,
  open,
  textOf,
  wordsOf,
} from "../support/mpq-forge.ts";

const SEEDED = { seed: 3, numRuns: 40 };
const MEBIBYTE = 1 << 20;
const ONE_UNIT = BLOCK_COMPRESSED | BLOCK_SINGLE_UNIT;

/** Noise and repetition in turns, so that some sectors shrink and some do not. */
const contents = fc
  .array(fc.tuple(fc.nat(50_000), fc.integer({ min: 1, max: 60_000 })), { maxLength: 4 })
  .map((parts) => joined(...parts.map(([length, period]) => Buffer.alloc(length, noise(period, length)))));

const readOnly = async (entry) => (await open(forge([{ name: "a.bin", ...entry }]))).read("a.bin");

test("whatever is written reads back, whole and by any slice", async () => {
  const names = fc.stringMatching(/^[a-z0-9_ ;é]{1,8}(\\[a-z0-9]{1,8}){0,2}\.[a-z]{3}$/);
  const members = fc.uniqueArray(fc.tuple(names, contents), { selector: ([name]) => name, maxLength: 4 });
  const slices = fc.tuple(fc.nat(150_000), fc.nat(150_000));
  const property = fc.asyncProperty(
    members,
    fc.nat(1500),
    slices,
    async (entries, prefix, [start, length]) => {
      const archive = await open(writeArchive(new Map(entries), { prefix: new Uint8Array(prefix) }));
      assert.equal((await archive.list()).sort(), ["(listfile)", ...entries.map(([name]) => name)].sort());
      for (const [name, bytes] of entries) {
        assert.ok(Buffer.from(bytes).equals(await archive.read(name.replaceAll("\\", "/"))));
        const slice = await (await archive.slices(name)).read(start, length);
        assert.ok(Buffer.from(bytes.subarray(start, start + length)).equals(slice));
      }
    },
  );
  await fc.assert(property, SEEDED);
});

test("PKWARE undoes another encoder's work, in both literal modes and all window sizes", () => {
  const samples = [
    bytesOf("a".repeat(2000)),
    Buffer.alloc(9000, noise(900)),
    noise(3000).map((byte) => 97 + (byte & 3)),
  ];
  for (const mode of ["ascii", "binary"]) {
    for (const window of ["small", "medium", "large"]) {
      for (const sample of samples) {
        const output = new Uint8Array(sample.length);
        explodeSector(new Uint8Array(implode(new Uint8Array(sample).buffer, mode, window)), output);
        assert.ok(Buffer.from(sample).equals(output), `${mode}, ${window}`);
      }
    }
  }
});

test("the writer refuses names that an archive cannot keep apart or list", async () => {
  await assertRefused(
    () => archiveOf({ "a/B.txt": "", "A\\b.txt": "" }),
    /cannot tell this name from a\/B.txt/,
  );
  await assertRefused(() => archiveOf({ "two\nlines": "" }), /line break/);
});

test("an archive, and one nested in it, are read only where they are asked", async () => {
  const inner = archiveOf({ "large.bin": Buffer.alloc(3 * MEBIBYTE, noise(MEBIBYTE)), "small.txt": "inner" });
  const source = countingSource("outer.mpq", archiveOf({ "maps\\inner.w3x": inner }));
  const outer = await openArchive(source);
  assert.ok(source.size > 2 * MEBIBYTE && source.bytesRead < 5000);
  const nested = await openNestedArchive(outer, "Maps/Inner.w3x");
  assert.is(textOf(await nested.read("small.txt")), "inner");
  assert.is(nested.name, "outer.mpq: Maps/Inner.w3x");
  assert.ok(source.bytesRead < MEBIBYTE / 2, `${source.bytesRead} bytes read`);
  assert.is(await openNestedArchive(outer, "absent.w3x"), undefined);
});

test("an archive that holds itself opens 256 deep and no deeper", async () => {
  const { length } = forge([{ name: "self.mpq" }]);
  let archive = await open(forge([{ name: "self.mpq", offset: 0, size: length }]));
  for (let depth = 0; depth < 256; depth++) archive = await openNestedArchive(archive, "self.mpq");
  await assertRefused(() => openNestedArchive(archive, "self.mpq"), /nested over the limit of 256/);
});

test("what is no archive, or is cut before its tables, says so", async () => {
  await assertRefused(() => open(new Uint8Array(0)), /^test.mpq: the file is empty/);
  await assertRefused(() => open(noise(10_000)), /^test.mpq: not a map or an MPQ archive/);
  const cut = archiveOf({ "a.bin": noise(5000) }).subarray(0, 3000);
  await assertRefused(() => open(cut), /^test.mpq: at byte \d+: cut short.*hash table.*3000 bytes/);
});

test("the search for a header gives up after 512 MiB", async () => {
  const zeros = new Uint8Array(MEBIBYTE);
  let reached = 0;
  async function read(offset, length) {
    reached = offset + length;
    return zeros.subarray(0, length);
  }
  await assertRefused(() => openArchive({ name: "disk.img", size: 2 ** 36, read }), /no MPQ header/);
  assert.ok(reached >= 512 * MEBIBYTE && reached <= 513 * MEBIBYTE, `read up to byte ${reached}`);
});

test("a corrupt member names itself and its offset, and costs no other", async () => {
  const bytes = archiveOf({ "broken.txt": "some text ".repeat(500), "fine.txt": "fine" });
  const archive = await open(bytes.fill(0xff, 43, 50));
  await assertRefused(
    () => archive.read("broken.txt"),
    /^test.mpq: broken.txt: at byte 40: sector 0 is corrupt/,
  );
  assert.is(textOf(await archive.read("fine.txt")), "fine");
  await assertRefused(() => readOnly({ body: "abc", size: 9999 }), /a.bin: at byte 32: cut short/);
  await assertRefused(
    () => readOnly({ body: "\x04abc", size: 99, flags: ONE_UNIT }),
    /unknown compression 0x04/,
  );
});

test("a member over 256 MiB and a table over its limit are refused before anything is read", async () => {
  const size = 256 * MEBIBYTE + 1;
  await assertRefused(
    () => readOnly({ size, flags: ONE_UNIT }),
    /a.bin: 268435457 bytes is over the limit of 256/,
  );
  const source = countingSource("huge.mpq", wordsOf(HEADER_MAGIC, 32, 0, 0, 32, 32, 1 << 24, 1 << 24));
  await assertRefused(() => openArchive({ ...source, size: 2 ** 31 }), /entries are over the limit/);
  assert.is(source.bytesRead, 32);
});

test("zlib data that outgrows its declared size is stopped, and cut data is not passed off as whole", async () => {
  for (const length of [MEBIBYTE, 48 * MEBIBYTE]) {
    const body = joined(Uint8Array.of(2), deflateSync(new Uint8Array(length)));
    await assertRefused(() => readOnly({ body, size: 100_000, flags: ONE_UNIT }), /longer than declared/);
  }
  for (const length of [5000, 200_000]) {
    const whole = joined(Uint8Array.of(2), deflateSync(noise(length).map((byte) => byte & 15)));
    assert.is((await readOnly({ body: whole, size: length, flags: ONE_UNIT })).length, length);
    await assertRefused(
      () => readOnly({ body: whole.subarray(0, -200), size: length, flags: ONE_UNIT }),
      /zlib/,
    );
  }
});

test("one array under two names is stored once, and read under both", async () => {
  const noise = Uint8Array.from({ length: 5000 }, (_, at) => Math.imul(at, at * 2654435761) >>> 24);
  const write = (second) =>
    writeArchive(
      new Map([
        ["first", noise],
        ["second", second],
      ]),
    );
  assert.ok(write(noise.slice()).length - write(noise).length > 4000);
  const archive = await open(write(noise));
  for (const name of ["first", "second"])
    assert.ok(Buffer.from(noise).equals(await archive.read(name)), name);
});

test.run();
