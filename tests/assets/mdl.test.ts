import { createRequire } from "node:module";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { generateMDL } from "war3-model";
import { SAMPLE_VERSIONS, sampleMdl } from "../../benches/fuzz/samples/models.ts";
import { readModel } from "../../host-ts/io/model/read-model.ts";
import { encode, firstDifference, PROPERTY_RUNS, readChecked, refusal } from "./support.ts";

const ViewerModel = createRequire(import.meta.url)("mdx-m3-viewer/dist/cjs/parsers/mdlx/model.js").default;
const text = sampleMdl();
const expected = readChecked(text).model;
const refuse = (source) => refusal(() => readModel(encode(source), "unit.mdl")).message;
const lineOf = (part) => text.slice(0, text.indexOf(part)).split("\n").length;

test("values land in their fields, and colours turn red first", () => {
  const { Bones, GeosetAnims, Geosets, Lights, Materials, ParticleEmitters2, Sequences } = expected;
  assert.equal([[...Sequences[1].Interval], Sequences[1].NonLooping], [[2000, 3000], true]);
  assert.equal(Geosets[0].Groups, [[0], [0, 1]]);
  assert.equal([[...GeosetAnims[0].Color], GeosetAnims[0].Flags], [[1, 0.5, 0.25], 2]);
  assert.equal([...Bones[0].Translation.Keys[1].OutTan], [0, 0, 5]);
  assert.equal([Bones[1].Flags, Bones[1].GeosetId], [0x10c, null]);
  assert.equal([...Lights[0].AttenuationStart.Keys[0].Vector], [80]);
  assert.equal([Materials[0].Layers[0].Alpha, Materials[0].Layers[1].Alpha.GlobalSeqId], [1, 0]);
  assert.equal([...ParticleEmitters2[0].SegmentColor[2]], [0, 0, 0.25]);
});

test("MDL gives the same model as the MDX that mdx-m3-viewer makes of it", () => {
  // The two libraries disagree on the DontInherit bits, and on flags that the viewer has no use for.
  const plain = text.replace("DontInherit { Scaling },", "");
  const viewer = new ViewerModel();
  viewer.load(plain);
  const theirs = readChecked(viewer.saveMdx()).model;
  theirs.ParticleEmitters2[0].Flags |= 0x1000;
  assert.is(firstDifference(readChecked(plain).model, theirs), undefined);
});

test("every version survives being printed by war3-model and read again", () => {
  for (const version of SAMPLE_VERSIONS) {
    const { model } = readChecked(sampleMdl(version));
    assert.is(firstDifference(readChecked(generateMDL(model)).model, model), undefined, `version ${version}`);
  }
});

test("byte order marks, UTF-16 and the case of keywords change nothing", () => {
  const shouted = text.replace(/"[^"]*"|\w+/g, (token) =>
    token.startsWith('"') ? token : token.toUpperCase(),
  );
  for (const input of [`\ufeff${text}`, Buffer.from(`\ufeff${text}`, "utf16le"), shouted, `${text}\0\0`]) {
    assert.is(firstDifference(readChecked(input).model, expected), undefined);
  }
});

test("any mix of line ends, blank lines, comments and lost final commas reads the same", () => {
  const lines = text.split("\n");
  const ending = fc.constantFrom("\n", "\r\n", "\r", "\n\n\t\n", ' // a "note" { \n');
  const choices = fc.array(fc.tuple(ending, fc.boolean()), { minLength: 7, maxLength: 40 });
  fc.assert(
    fc.property(choices, (pattern) => {
      const source = lines.map((line, index) => {
        const [end, keepsComma] = pattern[index % pattern.length];
        return (keepsComma ? line : line.replace(/,$/, "")) + end;
      });
      assert.is(firstDifference(readChecked(source.join("")).model, expected), undefined);
    }),
    { ...PROPERTY_RUNS, numRuns: 40 },
  );
});

test("a cut inside any block is refused with a line", () => {
  fc.assert(
    fc.property(fc.integer({ min: text.indexOf("FormatVersion"), max: text.length }), (length) => {
      const cut = text.slice(0, length);
      fc.pre(!/\n\}\n?$/.test(cut));
      assert.match(refuse(cut), /^unit\.mdl: line \d+: /);
    }),
    PROPERTY_RUNS,
  );
});

test("a fault names its line and cause, whatever the line ends", () => {
  for (const [part, replacement, cause, blamed = part] of [
    ["FormatVersion 800", "FormatVersion 700", "model version 700 is not read"],
    ["Rarity 2", "Rarity ?", 'unexpected "?"'],
    ["Interval { 0, 1000 }", "Interval { 0 }", "Interval needs 2 numbers, found 1"],
    ["{ 8, 0, 16 }", "{ 8, 0 }", "vertices needs rows of 3 numbers", "Vertices 4"],
    ["{ 0, 1, 2, 0, 2, 3 }", "{ 0, 1, 65538 }", "triangles holds 65538", "Triangles"],
    ["2000: { 0, 0, 1, 0 }", "2000: { 0, 0, 1 }", "1 keys of Rotation need 5 numbers", "Rotation 1"],
    ["Rarity 2", "{".repeat(50_000), "blocks are nested over 256 deep"],
  ]) {
    for (const end of ["\n", "\r\n", "\r"]) {
      const message = refuse(text.replace(part, replacement).replaceAll("\n", end));
      assert.match(message, `unit.mdl: line ${lineOf(blamed)}: ${cause}`);
    }
  }
});

test("stated counts are not believed", () => {
  const source = text.replace("Vertices 4", "Vertices 2000000000").replace("PivotPoints 10", "PivotPoints 1");
  assert.is(firstDifference(readChecked(source).model, expected), undefined);
});

test("values that are not finite become zero, however they are spelled", () => {
  for (const spelling of ["1.#INF", "-1.#IND00", "NaN", "-nan(ind)", "1e999"]) {
    const { model, warning } = readChecked(text.replace("MoveSpeed 270", `MoveSpeed ${spelling}`));
    assert.is(model.Sequences[1].MoveSpeed, 0);
    assert.match(warning, "not finite");
  }
});

test("both spellings of a layer's texture slots are read", () => {
  for (const normal of ["static NormalTextureID 0,", "static TextureID 0 <= 1,"]) {
    const source = sampleMdl(1100).replace("static TextureID 1,", `${normal} static TextureID 1,`);
    const [layer] = readChecked(source).model.Materials[0].Layers;
    assert.equal([layer.TextureID, layer.NormalTextureID], [1, 0]);
  }
});

test("a cylinder becomes the box around it", () => {
  const source = text.replace("Sphere,", "Cylinder,").replace("Vertices 1 {", "Vertices 2 { { 0, 0, 20 },");
  assert.equal([...readChecked(source).model.CollisionShapes[0].Vertices], [-12, -12, -4, 12, 12, 32]);
});

test.run();
