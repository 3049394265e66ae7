import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { findModelFaults } from "../../benches/fuzz/model-faults.ts";
import { sampleMdl } from "../../benches/fuzz/samples/models.ts";
import { parseModel } from "../../host-ts/io/model/parse-model.ts";
import { summarizeModel } from "../../host-ts/io/model/summary.ts";
import { encode, PROPERTY_RUNS, readChecked, refusal } from "./support.ts";

const SKINNED = 1000;

/** Each fault must be one that the checker sees before the repair, and must be reported. */
function repaired(part, replacement, warning, version) {
  const source = sampleMdl(version).replace(part, replacement);
  assert.not.equal(findModelFaults(parseModel(encode(source), "sample", () => {})), []);
  const result = readChecked(source);
  assert.match(result.warning, warning);
  return result.model;
}

function helpers(nodes) {
  const blocks = nodes.map(
    ([id, parent], index) => `Helper "${index}" { ObjectId ${id}, Parent ${parent}, }`,
  );
  return `Model "Nodes" {}\n${blocks.join("\n")}`;
}

test("a triangle with a missing vertex is dropped, and the summary still counts the file's own", () => {
  const edit = ["{ 0, 1, 2, 0, 2, 3 }", "{ 0, 1, 4, 0, 2, 3 }"];
  assert.equal([...repaired(...edit, "dropped triangles").Geosets[0].Faces], [0, 2, 3]);
  const { triangles, repairs } = summarizeModel(encode(sampleMdl().replace(...edit)), "sample");
  assert.equal([triangles, repairs], [2, ["dropped triangles whose vertices are missing"]]);
});

test("short vertex attributes are filled out", () => {
  assert.equal([...repaired("{ 0, 1, 0 },", "", "normals").Geosets[0].Normals.slice(-3)], [0, 0, 1]);
  assert.is(repaired(/TVertices/, "Nothing", "texture coordinates").Geosets[0].TVertices[0].length, 8);
  assert.equal(
    [...repaired("{ 0, 0, 1, 1 }", "{ 1, 9 }", "bone group").Geosets[0].VertexGroup],
    [1, 0, 0, 0],
  );
});

test("missing bones leave a group, and an empty group gets a node that never moves", () => {
  assert.equal(repaired("Matrices { 0, 1 }", "Matrices { 77, 1 }", "missing").Geosets[0].Groups, [[0], [1]]);
  const { Geosets, Nodes } = repaired("Matrices { 0 }", "Matrices { }", "missing");
  assert.equal(Geosets[0].Groups, [[10], [0, 1]]);
  assert.equal([Nodes[10].Parent, Nodes[10].Translation], [null, undefined]);
});

test("the weight of a missing bone goes to the heaviest that is left", () => {
  const { Geosets } = repaired("0, 1, 0, 0, 200", "99, 1, 0, 0, 200", "skin weights", SKINNED);
  assert.equal([...Geosets[0].SkinWeights.slice(0, 8)], [0, 1, 0, 0, 0, 255, 0, 0]);
});

test("when ids have gaps, geometry and children still follow the same nodes", () => {
  const source = sampleMdl(SKINNED)
    .replace("ObjectId 1,", "ObjectId 200,")
    .replace("Parent 1,", "Parent 200,")
    .replace("Matrices { 0, 1 }", "Matrices { 0, 200 }")
    .replaceAll("0, 1, 0, 0, 200", "0, 200, 0, 0, 200");
  const { Geosets, Lights, Nodes } = readChecked(source).model;
  const followed = [Geosets[0].Groups[1][1], Geosets[0].SkinWeights[1], Lights[0].Parent];
  assert.equal(
    followed.map((id) => Nodes[id].Name),
    ["Top", "Top", "Top"],
  );
  assert.equal([...Lights[0].PivotPoint], [0, 0, 2]);
});

test("missing materials and textures get blank ones, and missing animations are forgotten", () => {
  const plain = repaired("MaterialID 0", "MaterialID 5", "missing material");
  assert.is(plain.Textures[plain.Materials[plain.Geosets[0].MaterialID].Layers[0].TextureID].Image, "");
  assert.is(
    repaired("500: 1,", "500: 9,", "missing texture").Materials[0].Layers[1].TextureID.Keys[1].Vector[0],
    2,
  );
  assert.is(
    repaired("TVertexAnimId 0", "TVertexAnimId 1", "missing").Materials[0].Layers[1].TVertexAnimId,
    null,
  );
  assert.is(
    repaired("GlobalSeqId 0", "GlobalSeqId 1", "missing").Materials[0].Layers[1].Alpha.GlobalSeqId,
    null,
  );
  assert.is(repaired("GeosetId 0,\n}", "GeosetId 3,\n}", "missing").Bones[0].GeosetAnimId, null);
});

test("keys are put in order, and time never runs backwards or stands still", () => {
  const { Keys } = repaired("0: 1,\n\t\t\t\t500", "900: 1,\n500", "").Materials[0].Layers[1].Alpha;
  assert.equal(
    Keys.map(({ Frame, Vector }) => [Frame, Vector[0]]),
    [
      [500, 0.25],
      [900, 1],
    ],
  );
  assert.equal(
    [...repaired("{ 2000, 3000 }", "{ 2000, 10 }", "ended before").Sequences[1].Interval],
    [2000, 2000],
  );
  assert.equal(repaired("Duration 500", "Duration 0", "").GlobalSequences, [1]);
});

test("any ids and parents become a forest in which no node gains a parent it did not name", () => {
  const id = fc.oneof(
    { weight: 9, arbitrary: fc.integer({ min: -1, max: 8 }) },
    { weight: 1, arbitrary: fc.integer() },
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(id, id), { maxLength: 12 }), (nodes) => {
      const { Helpers, Nodes } = readChecked(helpers(nodes)).model;
      assert.is(Nodes.length, nodes.length);
      Helpers.forEach(({ Parent }, index) => {
        if (Parent !== null) assert.is(nodes[Nodes[Parent].Name][0], nodes[index][1]);
      });
    }),
    PROPERTY_RUNS,
  );
});

test("a cycle loses one link only", () => {
  const { model, warning } = readChecked(
    helpers([
      [0, 1],
      [1, 2],
      [2, 0],
      [3, 2],
    ]),
  );
  assert.equal(
    model.Nodes.map((node) => node.Parent),
    [1, 2, null, 2],
  );
  assert.match(warning, "own ancestors");
});

test("nodes may be nested 256 deep and no deeper", () => {
  const chain = (length) => helpers(Array.from({ length }, (_, id) => [id, id - 1]));
  assert.is(readChecked(chain(256)).model.Nodes[255].Parent, 254);
  assert.match(refusal(() => readChecked(chain(257))).message, 'node "256" is nested over 256 deep');
});

test.run();
