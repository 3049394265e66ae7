import { deepStrictEqual, rejects } from "node:assert";
import { deflateSync, crc32 as zlibCrc32 } from "node:zlib";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { crc32 } from "../../host-ts/io/stored/checksum.ts";
import {
  packSection,
  readContainer,
  readSection,
  writeContainer,
} from "../../host-ts/io/stored/container.ts";
import { decodeData, encodeData, MalformedData } from "../../host-ts/io/stored/plain-data.ts";

const SEEDED = { seed: 10, numRuns: 200 };
const key = fc.string().filter((name) => name !== "__proto__");
const data = fc.anything({ key, withMap: true, withSet: true });
const sample = await writeContainer(new Map([["part", await packSection({ numbers: [1, 2, 3] })]]));

test("any plain data comes back as it was", () => {
  fc.assert(
    fc.property(data, (value) => deepStrictEqual(decodeData(encodeData(value)), structuredClone(value))),
    SEEDED,
  );
});

test("shared objects stay shared, and cycles and long chains are stored", () => {
  const shared = { bytes: Uint8Array.of(1, 2, 3), reals: Float32Array.of(0.5), text: "\udc80" };
  let chain = { shared };
  for (let link = 0; link < 50_000; link++) chain = { chain };
  const root = { one: shared, other: new Map([[shared, shared]]), chain };
  root.self = root;
  const back = decodeData(encodeData(root));
  assert.ok(back.self === back && back.other.get(back.one) === back.one);
  assert.equal(back.one, shared);
});

test("a function or an instance in the state is refused, not dropped", () => {
  assert.throws(() => encodeData({ ring() {} }), /function is not plain data/);
  assert.throws(() => encodeData([new Date(0)]), /Date is not plain data/);
});

test("changed bytes of plain data give data or our own error, and never touch a prototype", () => {
  const bytes = encodeData({ list: [1, undefined], map: new Map([["a", Int32Array.of(7)]]) });
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.nat(255), (at, value) => {
      try {
        decodeData(bytes.with(at, value));
      } catch (error) {
        assert.instance(error, MalformedData);
      }
    }),
    SEEDED,
  );
  assert.throws(
    () => decodeData(encodeData(JSON.parse('{"__proto__": {"polluted": 1}}'))),
    /field has no name/,
  );
});

test("the checksum is zlib's", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => crc32(bytes) === zlibCrc32(bytes)),
    SEEDED,
  );
});

test("a file that is cut, changed or newer says which", () => {
  for (let length = 8; length < sample.length; length++)
    assert.throws(
      () => readContainer("a.wfsave", sample.subarray(0, length)),
      /^a.wfsave: the file is cut short/,
    );
  for (let at = 16; at < sample.length; at++)
    assert.throws(() => readContainer("a.wfsave", sample.with(at, sample[at] ^ 1)), /corrupt/);
  assert.throws(() => readContainer("a.wfsave", sample.with(8, 99)), /newer Warflow, in format 99/);
  assert.throws(() => readContainer("a.wfsave", new Uint8Array(40)), /not a Warflow save/);
});

test("a section unpacks to no more than it says, and says no more than the limit", async () => {
  const packed = deflateSync(new Uint8Array(1 << 24));
  const holding = async (length) =>
    readContainer("a.wfsave", await writeContainer(new Map([["part", { packed, length }]])));
  await rejects(readSection(await holding(100), "part"), /does not unpack/);
  await rejects(readSection(await holding(2 ** 31), "part"), /over the limit/);
});

test.run();
