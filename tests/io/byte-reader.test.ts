import { test } from "uvu";
import * as assert from "uvu/assert";
import { ByteReader } from "../../host-ts/io/bytes/byte-reader.ts";

test("values are little-endian and read in order", () => {
  const reader = new ByteReader(Uint8Array.of(0x57, 0x33, 0x45, 0x21, 1, 2, 0xff, 0xff), "sample");
  assert.is(reader.tag(), "W3E!");
  assert.is(reader.u16(), 0x0201);
  assert.is(reader.i16(), -1);
  assert.is(reader.remaining, 0);
});

test("reading past the end names the file and the offset", () => {
  const reader = new ByteReader(new Uint8Array(6), "war3map.wpm");
  reader.u32();
  assert.throws(() => reader.u32(), /war3map\.wpm: at byte 4: cut short/);
});

test("a count whose records cannot fit is refused", () => {
  const reader = new ByteReader(Uint8Array.of(0xff, 0xff, 0xff, 0x7f, 0), "war3map.doo");
  assert.throws(() => reader.count("doodads", 42), /2147483647 doodads cannot fit/);
});

test.run();
