import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { change, changed, custom, writeObjectChanges } from "../../benches/fuzz/samples/object-changes.ts";
import { InputError } from "../../host-ts/io/bytes/input-error.ts";
import { readObjectChanges } from "../../host-ts/io/objects/object-changes.ts";
import { KIND_FILES } from "../../host-ts/io/objects/object-kinds.ts";

const sample = writeObjectChanges("unit", [
  custom("h000", "hfoo", change("uhpm", 5), change("unam", "Guard")),
]);

test("every kind and version is read back", () => {
  const real = fc.integer({ min: -999999, max: 999999 }).map((thousandths) => thousandths / 1000);
  const value = fc.oneof(fc.integer(), real, fc.string({ unit: fc.constantFrom(...'a, "é步') }));
  const changes = fc.array(fc.tuple(fc.stringMatching(/^[A-Za-z0-9]{3,4}$/), value, fc.nat(100), fc.nat(9)));
  const kinds = fc.constantFrom(...Object.keys(KIND_FILES));
  const property = fc.property(kinds, fc.constantFrom(1, 2, 3), changes, (kind, version, tuples) => {
    const length = KIND_FILES[kind].changesHaveLevels ? 4 : 2;
    const list = tuples.map((tuple) => change(...tuple.slice(0, length)));
    const objects = [changed("hfoo", ...list), custom("h000", "hkni", ...list), custom("h001", "earc")];
    assert.equal(readObjectChanges(writeObjectChanges(kind, objects, version), "f", kind), {
      version,
      objects,
    });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("doodad changes from before they had levels are read, with a level for each numbered tint", () => {
  const file = (...tints) => [
    changed("LRrk", change("dptx", "Path.tga"), ...tints),
    custom("D000", "LRrk", change("dmas", 1.5), change("dvar", 3)),
  ];
  const numbered = file(change("dvr1", 10), change("dvg2", 20), change("dvb0", 30));
  const { objects } = readObjectChanges(writeObjectChanges("doodad", numbered, 1, false), "f", "doodad");
  assert.equal(objects, file(change("dvr1", 10, 1), change("dvg1", 20, 2), change("dvb1", 30, 10)));
});

test("a real that is not a number reads as zero", () => {
  const bytes = writeObjectChanges("unit", [
    changed("hfoo", change("ua1c", Number.NaN), change("uacq", 1 / 0)),
  ]);
  const values = readObjectChanges(bytes, "f", "unit").objects[0].changes.map(({ value }) => value);
  assert.equal(values, [0, 0]);
});

test("a file cut inside an object names itself and the offset", () => {
  for (let length = 9; length < sample.length; length++) {
    assert.throws(
      () => readObjectChanges(sample.subarray(0, length), "war3map.w3u", "unit"),
      (error) => error instanceof InputError && /^war3map\.w3u: at byte \d+: /.test(error.message),
    );
  }
});

test("an unknown version, value type or an impossible count is refused", () => {
  const withByte = (offset, byte) => () => readObjectChanges(sample.with(offset, byte), "f", "unit");
  assert.throws(withByte(0, 4), /unsupported object data version 4/);
  assert.throws(withByte(28, 9), /field "uhpm" has the unknown value type 9/);
  assert.throws(withByte(11, 0x7f), /objects cannot fit/);
});

test.run();
