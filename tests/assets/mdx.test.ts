import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { generateMDX } from "war3-model";
import { SAMPLE_VERSIONS, sampleMdl } from "../../benches/fuzz/samples/models.ts";
import { ByteWriter } from "../../host-ts/io/bytes/byte-writer.ts";
import { InputError } from "../../host-ts/io/bytes/input-error.ts";
import { MAX_MODEL_PARTS } from "../../host-ts/io/model/model.ts";
import { readModel } from "../../host-ts/io/model/read-model.ts";
import { encode, firstDifference, PROPERTY_RUNS, readChecked, refusal, toMdx } from "./support.ts";

const sample = () => toMdx(sampleMdl());
const refuse = (bytes) => refusal(() => readModel(bytes, "unit.mdx"));

function patched(tag, distance, value) {
  const bytes = sample();
  const offset = bytes.indexOf(tag) + distance;
  bytes.writeUInt32LE(value, offset);
  return { bytes, offset };
}

/** Inserts bytes into the first record of a chunk, at its end unless a tag to go before is given. */
function withinRecord(bytes, tag, inserted, before) {
  const chunk = bytes.indexOf(tag);
  const at = before ? bytes.indexOf(before) : chunk + 8 + bytes.readUInt32LE(chunk + 8);
  const grown = Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at)]);
  for (const size of [chunk + 4, chunk + 8])
    grown.writeUInt32LE(grown.readUInt32LE(size) + inserted.length, size);
  return grown;
}

function chunkStarts(bytes) {
  const starts = [];
  for (let at = 4; at < bytes.length; at += 8 + bytes.readUInt32LE(at + 4)) starts.push(at);
  return starts;
}

test("every version survives being written by war3-model and read again", () => {
  for (const version of SAMPLE_VERSIONS) {
    const { model, warning } = readChecked(toMdx(sampleMdl(version)));
    assert.is(model.Version, version);
    assert.is(warning, "");
    assert.is(firstDifference(readChecked(new Uint8Array(generateMDX(model))).model, model), undefined);
  }
});

test("content decides the format, not the name", () => {
  assert.is(readModel(sample(), "binary.mdl").Info.Name, "Every part");
  assert.is(readModel(encode(sampleMdl()), "text.mdx").Info.Name, "Every part");
  for (const other of ["", "BLP1....", "<html>"]) {
    assert.is(refuse(encode(other)).message, "unit.mdx: at byte 0: not an MDX or MDL model");
  }
});

test("a cut anywhere inside a chunk is refused with an offset inside the file", () => {
  const bytes = toMdx(sampleMdl(1100));
  const boundaries = new Set(chunkStarts(bytes));
  for (let length = 4; length < bytes.length; length += 3) {
    if (boundaries.has(length)) continue;
    const error = refuse(bytes.subarray(0, length));
    assert.match(error.reason, "cut short");
    assert.ok(error.offset <= length);
  }
});

test("a false count, size, version or type names its chunk, offset and cause", () => {
  for (const [tag, distance, value, reason] of [
    ["VERS", 8, 1300, "model version 1300 is not read"],
    ["VRTX", 4, 0x7fffffff, "GEOS chunk: 2147483647 vertices cannot fit"],
    ["PTYP", 8, 5, "GEOS chunk: primitive type 5"],
    ["KGTR", 4, 0xffffffff, "BONE chunk: 4294967295 Translation keys cannot fit"],
    ["KGTR", 8, 9, "BONE chunk: unknown interpolation 9"],
    ["KGTR", 0, 7, "BONE chunk: expected an animation track"],
    ["HELP", 8, 0, "HELP chunk: a record's size is 0"],
    ["LAYS", 8, 5000, "MTLS chunk: a record's size is 5000"],
  ]) {
    const { bytes, offset } = patched(tag, distance, value);
    const error = refuse(bytes);
    assert.match(error.reason, reason);
    assert.equal([error.file, error.offset], ["unit.mdx", offset]);
  }
});

test("files over the limits are refused", () => {
  assert.match(refuse(new Uint8Array(64 * 2 ** 20 + 1)).reason, "over the limit of 64 MiB");
  const keys = new ByteWriter()
    .tag("KRAL")
    .u32(MAX_MODEL_PARTS)
    .u32(0)
    .i32(-1)
    .zeros(8 * MAX_MODEL_PARTS);
  assert.match(
    refuse(withinRecord(sample(), "RIBB", keys.finish())).reason,
    "too many records and animation keys",
  );
});

test("unknown chunks, trailing bytes and wrong sizes that no reader needs cost nothing", () => {
  const expected = readChecked(sample()).model;
  const editorChunk = new ByteWriter().tag("MDVI").u32(3).zeros(3).finish();
  for (const bytes of [
    Buffer.concat([sample(), editorChunk]),
    Buffer.concat([sample(), new Uint8Array(3)]),
    Buffer.concat([sample(), encode("made by somebody")]),
    patched("GEOS", 8, 1).bytes,
    patched("MTLS", 8, 0xffffffff).bytes,
  ]) {
    assert.is(firstDifference(readChecked(bytes).model, expected), undefined);
  }
});

test("a version 1200 light is read with or without its shadow intensity", () => {
  const without = toMdx(sampleMdl(1200));
  const withShadow = withinRecord(without, "LITE", new ByteWriter().f32(0.4).finish(), "KLAS");
  assert.is(firstDifference(readChecked(withShadow).model, readChecked(without).model), undefined);
});

test("a track that cannot be kept costs only that track, and is reported", () => {
  for (const tag of ["KRCO", "KXYZ"]) {
    const track = new ByteWriter().tag(tag).u32(1).u32(1).i32(-1).u32(0).f32s([1, 1, 1]).finish();
    const { model, warning } = readChecked(withinRecord(sample(), "RIBB", track));
    assert.equal([...model.RibbonEmitters[0].Color], [0, 0.5, 1]);
    assert.match(warning, tag);
  }
});

test("names end at their first zero and are decoded", () => {
  const bytes = sample();
  bytes.write("Wälk\0old name", bytes.indexOf("Walk"), "utf8");
  bytes.write("Café.blp\0", bytes.indexOf("Textures\\"), "latin1");
  const { model } = readChecked(bytes);
  assert.equal([model.Sequences[1].Name, model.Textures[0].Image], ["Wälk", "Café.blp"]);
});

test("any word written anywhere gives a trustworthy model or an input error", () => {
  const samples = SAMPLE_VERSIONS.map((version) => toMdx(sampleMdl(version)));
  const word = fc.oneof(fc.integer({ min: -2, max: 20 }), fc.integer());
  fc.assert(
    fc.property(fc.constantFrom(...samples), fc.nat(), word, (original, place, value) => {
      const bytes = Buffer.from(original);
      bytes.writeInt32LE(value, place % (bytes.length - 3));
      try {
        readChecked(bytes);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        assert.ok(error.offset <= bytes.length);
      }
    }),
    { ...PROPERTY_RUNS, numRuns: 500 },
  );
});

test.run();
