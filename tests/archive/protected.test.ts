import { deflateSync } from "node:zlib";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { hashName } from "../../host-ts/io/archive/mpq-crypto.ts";
import { BLOCK_COMPRESSED, HEADER_MAGIC } from "../../host-ts/io/archive/mpq-format.ts";
import { bytesOf, forge, joined, open, padded, textOf, wordsOf } from "../support/mpq-forge.ts";

const SCRIPT = { name: "war3map.j", body: "real" };
const MAP_HEADER = padded(bytesOf("HM3W"), 512);
const USER_DATA_MAGIC = 0x1b51504d;
const DELETED_SLOT = 0xfffffffe;
const TEXT = "call Spawn()\n".repeat(30);
const SECTOR = joined(Uint8Array.of(2), deflateSync(TEXT));

async function scriptOf(bytes, options) {
  return textOf(await (await open(bytes, options)).read("war3map.j"));
}

function compressedScript(sector, fields = {}) {
  const body = joined(wordsOf(8, 8 + sector.length), sector);
  return forge([{ name: "war3map.j", body, size: TEXT.length, flags: BLOCK_COMPRESSED, ...fields }]);
}

test("a header is found at any multiple of 512, with or without a map header", async () => {
  for (const offset of [0, 512, 3584, 4096, 20_480, 3_000_320]) {
    assert.is(await scriptOf(joined(new Uint8Array(offset), forge([SCRIPT]))), "real");
    assert.is(await scriptOf(joined(MAP_HEADER, new Uint8Array(offset), forge([SCRIPT]))), "real");
  }
});

test("user data leads to its header, but in a map it is a decoy", async () => {
  const userData = padded(wordsOf(USER_DATA_MAGIC, 512, 1024), 512);
  const first = padded(forge([{ ...SCRIPT, body: "first" }]), 512);
  const second = forge([{ ...SCRIPT, body: "pointed at" }]);
  assert.is(await scriptOf(joined(userData, first, second)), "pointed at");
  assert.is(await scriptOf(joined(MAP_HEADER, userData, first, second)), "first");
  assert.is(await scriptOf(joined(padded(wordsOf(USER_DATA_MAGIC, 0, 0xfffffff0), 512), first)), "first");
});

test("false headers before the real one are passed over", async () => {
  const outside = padded(wordsOf(HEADER_MAGIC, 32, 0, 0, 0x7000000, 0x7000000, 16, 1), 512);
  const noTable = padded(wordsOf(HEADER_MAGIC, 32), 512);
  const tooShort = padded(wordsOf(HEADER_MAGIC, 4, 0, 0, 40, 40, 16, 1), 512);
  assert.is(await scriptOf(joined(MAP_HEADER, outside, noTable, tooShort, forge([SCRIPT]))), "real");
});

test("junk sizes and versions in the header do not matter", async () => {
  const junk = [
    { headerSize: 0x504f7856, archiveSize: 0xffffffff },
    { headerSize: 0 },
    { headerSize: 0x5a415453, versionAndShift: 1 },
    { headerSize: 44, versionAndShift: 1 },
    { headerSize: 208, versionAndShift: 3 },
    { versionAndShift: 0xab03beef },
    { hashEntries: 0x50000010, blockEntries: 0x30000001 },
  ];
  const filler = { name: "filler", body: "\xff".repeat(200) };
  for (const header of junk) {
    const bytes = forge([SCRIPT, filler], { header });
    assert.is(await scriptOf(bytes), "real", JSON.stringify(header));
    assert.is(await scriptOf(joined(MAP_HEADER, bytes)), "real", JSON.stringify(header));
  }
});

test("tables and members may lie before the header", async () => {
  const before = padded(forge([{ ...SCRIPT, offset: 32 - 512 }]).fill(0, 0, 32), 512);
  const header = wordsOf(HEADER_MAGIC, 32, 0, 0, 52 - 512, 36 - 512, 16, 1);
  assert.is(await scriptOf(joined(before, header)), "real");
});

test("tables that run past the end of the file keep the entries that are there", async () => {
  assert.is(await scriptOf(forge([SCRIPT], { header: { blockEntries: 0x0fffffff } })), "real");
  const home = hashName(bytesOf(SCRIPT.name)).slot % 64;
  const cutBytes = (63 - home) * 16 - 5;
  assert.is(await scriptOf(forge([SCRIPT], { slots: 64 }).subarray(0, -cutBytes)), "real");
  const movedToStart = forge([{ ...SCRIPT, slotsLate: 64 - home }], { slots: 64, filler: DELETED_SLOT });
  assert.is(await scriptOf(movedToStart.subarray(0, -63 * 16)), "real");
});

test("decoy entries under the real name lose to it", async () => {
  const decoys = [
    { ...SCRIPT, body: "out of range", blockIndex: 9999 },
    { ...SCRIPT, body: "deleted", deleted: true },
    { ...SCRIPT, body: "foreign", locale: 0x412 },
    { ...SCRIPT, body: "other platform", locale: 0x10000 },
  ];
  assert.is(await scriptOf(forge([...decoys, { ...SCRIPT, body: "earlier" }, SCRIPT, ...decoys])), "real");
  assert.is(await scriptOf(forge([{ ...SCRIPT, blockIndex: 0x40000000 }])), "real");
});

test("a language falls back to the neutral version, and that to any", async () => {
  const german = { ...SCRIPT, body: "german", locale: 0x407 };
  assert.is(await scriptOf(forge([SCRIPT, german]), { locale: 0x407 }), "german");
  assert.is(await scriptOf(forge([SCRIPT, german]), { locale: 0x40c }), "real");
  assert.is(await scriptOf(forge([german])), "german");
});

test("a table with no free slot is searched all round, and a free slot ends a search", async () => {
  for (const slotsLate of [0, 255, 256, 2000, 4095]) {
    const bytes = forge([{ ...SCRIPT, slotsLate }], { slots: 4096, filler: DELETED_SLOT });
    assert.is(await scriptOf(bytes), "real");
    assert.not((await open(bytes)).has("war3map.lua"));
  }
  assert.is(await scriptOf(forge([{ ...SCRIPT, slotsLate: 2 }])), undefined);
});

test("standard names are listed when the listfile is absent, false or broken", async () => {
  const listfiles = [
    [],
    [{ name: "(listfile)", body: "protected by nobody\r\n..\\..\\evil.exe\r\n" }],
    [{ name: "(listfile)", body: "junk", size: 5000, flags: BLOCK_COMPRESSED }],
    [{ name: "(listfile)", body: "junk", size: 0xffffffff }],
  ];
  for (const listfile of listfiles) {
    const archive = await open(forge([SCRIPT, { name: "secret.mdx", body: "model" }, ...listfile]));
    const names = await archive.list();
    assert.equal(names.sort(), [...listfile.map(({ name }) => name), "war3map.j"]);
    assert.is(archive.countOthers(names), 1);
    assert.is(textOf(await archive.read("SECRET.MDX")), "model");
  }
});

test("a false stored size and a stale zlib checksum do not matter", async () => {
  for (const storedSize of [0, 3, 0xffffffff]) {
    assert.is(await scriptOf(compressedScript(SECTOR, { storedSize })), TEXT);
  }
  assert.is(await scriptOf(compressedScript(SECTOR.slice().fill(0, -4))), TEXT);
});

test("intact data under too large a declared size is padded with zeros", async () => {
  assert.is(await scriptOf(compressedScript(SECTOR, { size: TEXT.length + 3 })), `${TEXT}\0\0\0`);
});

test("sectors may lie before their table", async () => {
  const table = wordsOf(-SECTOR.length, 0);
  const member = { name: "war3map.j", body: table, size: TEXT.length, flags: BLOCK_COMPRESSED };
  assert.is(await scriptOf(forge([{ name: "junk", body: SECTOR }, member])), TEXT);
});

test("names stored with forward slashes or in a legacy code page are found", async () => {
  const names = {
    "Icons\\sword.blp": bytesOf("icons/sword.blp"),
    "Épée.mdx": Buffer.from("Épée.mdx", "latin1"),
    "меч.mdx": joined(Uint8Array.of(0xec, 0xe5, 0xf7), bytesOf(".mdx")),
    "剑.mdx": joined(Uint8Array.of(0xbd, 0xa3), bytesOf(".mdx")),
    "검.mdx": joined(Uint8Array.of(0xb0, 0xcb), bytesOf(".mdx")),
    "ünïcode.mdx": bytesOf("ünïcode.mdx"),
  };
  const listfile = joined(...Object.values(names).flatMap((name) => [name, bytesOf("\r\n")]));
  const members = Object.entries(names).map(([body, name]) => ({ name, body }));
  const archive = await open(forge([...members, { name: "(listfile)", body: listfile }]));
  for (const name of Object.keys(names)) assert.is(textOf(await archive.read(name)), name);
  assert.is(archive.countOthers(await archive.list()), 0);
});

test.run();
