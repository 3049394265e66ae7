import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { mat4, vec3 } from "gl-matrix";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { FileSystem } from "../../host-ts/io/files/file-system.ts";
import { memoryLayer } from "../../host-ts/io/files/memory-layer.ts";
import { readModel } from "../../host-ts/io/model/read-model.ts";
import {
  bakeAnimation,
  findSequence,
  posedPosition,
  posedTint,
  TEXELS_PER_JOINT,
} from "../../host-ts/render/models/bake-animation.ts";
import { placeholderModel } from "../../host-ts/render/models/built-in-models.ts";
import { LINK_GLOBAL, NO_CHAIN } from "../../host-ts/render/models/chains.ts";
import { facetOf, meanPaint, standingFacets } from "../../host-ts/render/models/facets.ts";
import { Likeness } from "../../host-ts/render/models/likeness.ts";
import { buildMesh, VERTEX_TINT } from "../../host-ts/render/models/model-mesh.ts";
import { prepareForm, prepareModel } from "../../host-ts/render/models/prepare-model.ts";
import { SKETCH_TRIANGLES, simplifierReady, sketchesOf } from "../../host-ts/render/models/sketch.ts";
import { sampleNumber, sampleTrack } from "../../host-ts/render/models/tracks.ts";
import { ArtFiles } from "../../host-ts/render/pictures.ts";
import { buildPaletteTexture, PALETTE_PATH } from "../../pack/kit/palette.ts";
import { buildUnitModels } from "../../pack/units/index.ts";
import { corpusPath, corpusTests } from "../support/requirements.ts";

const [STEPPED, LINEAR, HERMITE, BEZIER] = [0, 1, 2, 3];
const QUARTER_TURN = [0, 0, Math.SQRT1_2, Math.SQRT1_2];

/** Each key is [frame, value, in tangent, out tangent]. */
function track(LineType, ...keys) {
  const vector = (value) => (value === undefined ? undefined : Float32Array.from([value].flat()));
  const Keys = keys.map(([Frame, ...values]) => ({
    Frame,
    Vector: vector(values[0]),
    InTan: vector(values[1]),
    OutTan: vector(values[2]),
  }));
  return { LineType, Keys };
}

function sequence(Name, start, end, Rarity = 0) {
  return { Name, Interval: Uint32Array.of(start, end), Rarity };
}

/** One triangle, whose first vertex is at (20, 0, 0). */
function triangle(changes = {}) {
  const Vertices = Float32Array.of(20, 0, 0, 0, 20, 0, 0, 0, 20);
  const shape = { Vertices, Normals: Vertices, TVertices: [], Faces: Uint16Array.of(0, 1, 2) };
  return { ...shape, VertexGroup: new Uint8Array(3), Groups: [[1]], MaterialID: 0, ...changes };
}

/** A root at the origin and its child at (10, 0, 0), with a stand and a walk of one second. */
function modelOf({ root = {}, child = {}, ...changes }) {
  return {
    Sequences: [sequence("Stand", 0, 1000), sequence("Walk", 2000, 3000)],
    GlobalSequences: [],
    ParticleEmitters2: [],
    RibbonEmitters: [],
    EventObjects: [],
    Nodes: [
      { ObjectId: 0, Flags: 0, ...root },
      { ObjectId: 1, Parent: 0, Flags: 0, ...child },
    ],
    PivotPoints: [Float32Array.of(0, 0, 0), Float32Array.of(10, 0, 0)],
    Textures: [{ Image: "skin.blp" }, { Image: "", ReplaceableId: 1 }],
    Materials: [{ Layers: [{ TextureID: 0 }] }],
    Geosets: [triangle()],
    GeosetAnims: [],
    ...changes,
  };
}

/** The first vertex, that far through the walk. */
function walking(changes, progress) {
  const source = modelOf(changes);
  const mesh = buildMesh(source);
  const baked = bakeAnimation(source, mesh, source.Sequences[1]);
  const [clip] = baked.clips;
  const frame = clip.firstFrame + Math.round(progress * (clip.frames - 1));
  const rounded = (values) => Array.from(values, (value) => Math.round(value * 100) / 100 + 0);
  return {
    at: rounded(posedPosition(mesh, baked, frame, 0)),
    tint: rounded(posedTint(mesh, baked, frame, 0)),
  };
}

function artOf(files, warnings = []) {
  const warn = (message) => warnings.push(message);
  return new ArtFiles(new FileSystem([memoryLayer("files", files)], warn), warn);
}

test("each kind of interpolation gives its own curve", () => {
  const quarterWay = (kind) =>
    sampleNumber(
      track(kind, [0, 0, 0, 16], [100, 64, 32, 0]),
      { start: 0, end: 100, time: 25, globalLengths: [] },
      -1,
    );
  assert.equal([STEPPED, LINEAR, HERMITE, BEZIER].map(quarterWay), [0, 16, 10.75, 12.25]);
});

test("a track ignores the keys of other sequences, and holds its ends", () => {
  const keys = track(LINEAR, [0, 5], [120, 1], [180, 3], [300, 9]);
  const valueAt = (start, end, time) => sampleNumber(keys, { start, end, time, globalLengths: [] }, -1);
  assert.equal(
    [100, 150, 200].map((time) => valueAt(100, 200, time)),
    [1, 2, 3],
  );
  assert.is(valueAt(210, 290, 250), -1);
});

test("in a baked frame, a global sequence repeats at its own length", () => {
  const Translation = { ...track(LINEAR, [0, [0, 0, 0]], [400, [0, 0, 40]]), GlobalSeqId: 0 };
  assert.equal(walking({ root: { Translation }, GlobalSequences: [400] }, 0.5).at, [20, 0, 10]);
});

test("a key beyond the end of a global sequence holds its value", () => {
  const Translation = { ...track(LINEAR, [3333, [0, 0, 40]]), GlobalSeqId: 0 };
  assert.equal(walking({ root: { Translation }, GlobalSequences: [0] }, 0.5).at, [20, 0, 40]);
});

/** Where a vertex's chain takes it in a baked frame and at a time of the global clock, worked out as the shader does. */
function followChain(mesh, baked, frame, clockMilliseconds) {
  const links = mesh.chains.pack(mesh.joints.length * TEXELS_PER_JOINT + mesh.tints.length);
  const matrix = mat4.create();
  const chain = mesh.vertices[VERTEX_TINT + 1];
  if (chain === NO_CHAIN) return posedPosition(mesh, baked, frame, 0);
  for (let at = (chain - 1) * 4; links[at] !== 0; at += 4) {
    const [kind, texel, steps, seconds] = links.subarray(at);
    const step = Math.round(((clockMilliseconds / 1000 / seconds) % 1) * steps);
    const rows =
      kind === LINK_GLOBAL
        ? links.subarray((texel + step * TEXELS_PER_JOINT) * 4)
        : baked.texels.subarray((frame * baked.texelsPerFrame + texel) * 4);
    mat4.multiply(matrix, matrix, mat4.transpose([], [...rows.subarray(0, 12), 0, 0, 0, 1]));
  }
  return vec3.transformMat4([], [20, 0, 0], matrix);
}

test("whichever tracks are on a global sequence, a chain puts a vertex where the two clocks say", () => {
  const ends = { Translation: [5, -7, 9], Rotation: [0.5, 0.5, 0.5, 0.5], Scaling: [2, 3, 0.5] };
  const starts = { Translation: [0, 0, 0], Rotation: [0, 0, 0, 1], Scaling: [1, 1, 1] };
  const clocks = fc.array(fc.constantFrom("none", "own", "global"), { minLength: 3, maxLength: 3 });
  const property = fc.property(
    clocks,
    clocks,
    fc.nat(30),
    fc.nat(59),
    (rootClocks, childClocks, frame, step) => {
      const moving = (part, clock) =>
        clock === "global"
          ? { ...track(LINEAR, [0, starts[part]], [2000, ends[part]]), GlobalSeqId: 0 }
          : track(LINEAR, [2000, starts[part]], [3000, ends[part]]);
      // The same pose with no global sequence: each such track is held at its value for that time.
      const held = (part, clock) => {
        if (clock !== "global") return moving(part, clock);
        const value = Float32Array.from(starts[part]);
        sampleTrack(value, moving(part, clock), {
          start: 0,
          end: 2000,
          time: (step * 100) / 3,
          globalLengths: [],
        });
        return track(LINEAR, [2000, [...value]]);
      };
      const [chained, plain] = [moving, held].map((make) => {
        const [root, child] = [rootClocks, childClocks].map((kinds) =>
          Object.fromEntries(
            Object.keys(ends).map((part, at) => [
              part,
              kinds[at] === "none" ? undefined : make(part, kinds[at]),
            ]),
          ),
        );
        const source = modelOf({ root, child, GlobalSequences: [2000] });
        const mesh = buildMesh(source);
        const baked = bakeAnimation(source, mesh, source.Sequences[1]);
        return followChain(
          mesh,
          baked,
          Math.min(frame, baked.clips[0].frames - 1),
          6000 + (step * 100) / 3 + 0.001,
        );
      });
      assert.ok(vec3.distance(chained, plain) < 0.01, `${chained} is not ${plain}`);
    },
  );
  fc.assert(property, { seed: 8, numRuns: 60 });
});

test("a node turns about its pivot and follows its parent", () => {
  const Rotation = track(LINEAR, [2000, [0, 0, 0, 1]], [3000, QUARTER_TURN]);
  assert.equal(walking({ child: { Rotation } }, 0.5).at, [17.07, 7.07, 0]);
  assert.equal(walking({ root: { Rotation }, child: { Rotation } }, 1).at, [-10, 10, 0]);
  assert.equal(walking({ root: { Rotation }, child: { Flags: 2 } }, 1).at, [10, 10, 0]);
  assert.equal(walking({ child: { Scaling: track(STEPPED, [2000, [3, 1, 1]]) } }, 0).at, [40, 0, 0]);
});

test("a vertex follows the mean of its group, or its skin weights", () => {
  const child = { Translation: track(STEPPED, [2000, [0, 0, 8]]) };
  assert.equal(walking({ child, Geosets: [triangle({ Groups: [[0, 1]] })] }, 0).at, [20, 0, 4]);
  const SkinWeights = Uint8Array.from(Array(3).fill([0, 1, 0, 0, 55, 200, 0, 0]).flat());
  assert.equal(walking({ child, Geosets: [triangle({ Groups: [[0]], SkinWeights })] }, 0).at, [20, 0, 8]);
});

test("a loop of parents, or a node that is absent, does not stop the bake", () => {
  assert.equal(walking({ root: { Parent: 1 } }, 0).at, [20, 0, 0]);
  assert.equal(walking({ Geosets: [triangle({ Groups: [[99]] })] }, 0).at, [20, 0, 0]);
});

test("geoset colour, geoset alpha and layer alpha are baked together", () => {
  const GeosetAnims = [
    { GeosetId: 0, Alpha: track(STEPPED, [2000, 1], [2600, 0]), Color: track(STEPPED, [2000, [0, 0.5, 1]]) },
  ];
  const changes = { GeosetAnims, Materials: [{ Layers: [{ TextureID: 0, Alpha: 0.5 }] }] };
  assert.equal(
    [walking(changes, 0.5).tint, walking(changes, 1).tint],
    [
      [1, 0.5, 0, 0.5],
      [1, 0.5, 0, 0],
    ],
  );
});

test("the plain, common variant of a sequence is found", () => {
  const sequences = [
    sequence("Stand Ready", 0, 1),
    sequence("Stand - 2", 2, 3, 5),
    sequence("stand 1", 4, 5),
    sequence("Attack Slam", 6, 7),
  ];
  assert.equal(
    ["stand", "attack", "death"].map((name) => findSequence(sequences, name)?.Name),
    ["stand 1", "Attack Slam", undefined],
  );
});

test("a clip in which nothing moves takes one frame", () => {
  const source = modelOf({});
  assert.is(bakeAnimation(source, buildMesh(source), source.Sequences[1]).clips[0].frames, 1);
});

test("geosets drawn alike share a surface, and team colour under a texture folds into one", () => {
  const Materials = [
    { Layers: [{ TextureID: 1 }, { TextureID: 0, FilterMode: 2 }] },
    { Layers: [{ TextureID: 0, FilterMode: 3 }] },
  ];
  const Geosets = [triangle(), triangle({ MaterialID: 1 }), triangle(), triangle({ LevelOfDetail: 1 })];
  const { surfaces } = buildMesh(modelOf({ Materials, Geosets }));
  assert.equal(
    surfaces.map(({ texture, filter, overTeamColor, indices }) => [texture, filter, overTeamColor, indices]),
    [
      [0, 0, true, [0, 1, 2, 6, 7, 8]],
      [0, 3, false, [3, 4, 5]],
    ],
  );
});

test("a broken texture and a broken model are each reported once, by name", async () => {
  const warnings = [];
  const art = artOf(
    new Map([
      ["skin.blp", Uint8Array.of(1, 2, 3)],
      ["bad.mdx", Uint8Array.of(4)],
    ]),
    warnings,
  );
  for (let round = 0; round < 2; round++) {
    assert.is((await prepareModel(modelOf({}), art, {})).solidTriangles, 1);
    assert.is(await art.read("bad.mdx", readModel), undefined);
  }
  assert.equal(
    warnings.map((warning) => warning.split(":")[0]),
    ["skin.blp", "bad.mdx"],
  );
});

test("the placeholder shows its team", async () => {
  await simplifierReady;
  const { mesh, animation, skins } = prepareForm(placeholderModel(), {});
  assert.ok(meanPaint(standingFacets(mesh, animation, skins, false))[3] > 0.2);
});

test("every sketch of the pack's units fits its size, and keeps the unit's outline and team colour", async () => {
  const files = new Map([[PALETTE_PATH, buildPaletteTexture()], ...buildUnitModels()]);
  const models = [...files].filter(([path]) => /^units.*\.mdx$/i.test(path));
  assert.ok(models.length >= 3);
  for (const [path, bytes] of models.slice(0, 6)) {
    const { mesh, animation, skins } = await prepareModel(readModel(bytes, path), artOf(files), {});
    const facets = standingFacets(mesh, animation, skins, false);
    const likeness = new Likeness(facets);
    sketchesOf(facets).forEach((sketch, level) => {
      const which = `${path} at ${SKETCH_TRIANGLES[level]}`;
      assert.ok(sketch.length <= SKETCH_TRIANGLES[level], which);
      assert.ok(
        likeness.overlapWith(likeness.picture(sketch)) > [0.65, 0.55, 0.5, 0.4][level],
        `${which} lost its outline`,
      );
      const teamShare = meanPaint(sketch)[3];
      assert.ok(teamShare > meanPaint(facets)[3] / 2 && teamShare < 0.8, `${which} changed colour`);
    });
  }
});

test("a smooth, closed shape is simplified by edge collapse, on its own vertices", async () => {
  await simplifierReady;
  const point = (ring, side) => {
    const [up, round] = [(ring / 12) * Math.PI, ((side % 16) / 16) * 2 * Math.PI];
    const radius = ring % 12 === 0 ? 0 : 50 * Math.sin(up);
    return {
      position: Float32Array.of(
        radius * Math.cos(round) + 0,
        radius * Math.sin(round) + 0,
        50 * Math.cos(up),
      ),
      joint: 0,
    };
  };
  const ball = Array.from({ length: 12 * 16 }, (_, at) => [Math.floor(at / 16), at % 16])
    .flatMap(([ring, side]) => [
      [point(ring, side), point(ring + 1, side), point(ring + 1, side + 1)],
      [point(ring, side), point(ring + 1, side + 1), point(ring, side + 1)],
    ])
    .map((corners) => facetOf(corners, [1, 1, 1, 0, 0]))
    .filter((facet) => facet.area > 0);
  const corners = sketchesOf(ball)[1].flatMap((facet) => facet.corners);
  assert.ok(
    corners.length > 200 && corners.every(({ position }) => Math.abs(Math.hypot(...position) - 50) < 0.01),
  );
});

test("a sketch is painted with what shows, and not with what is hidden", () => {
  const sheet = (z, paint) => {
    const corners = [
      [-50, -50, z],
      [50, -50, z],
      [0, 50, z],
    ].map((position) => ({ position, joint: 0 }));
    return facetOf(corners, paint);
  };
  const likeness = new Likeness([sheet(-0.01, [0, 1, 0, 0, 0]), sheet(0, [1, 0, 0, 0, 0])]);
  const [same, empty] = [likeness.picture([sheet(0, [])]), likeness.picture([])];
  const [{ paint }] = likeness.paint(same);
  assert.equal(paint, [1, 0, 0, 0, 0]);
  assert.equal([likeness.overlapWith(same) > 0.99, likeness.overlapWith(empty)], [true, 0]);
});

corpusTests()(
  "every corpus model bakes to finite numbers, and each with solid triangles has sketches",
  async () => {
    for (const name of readdirSync(corpusPath("models"))) {
      const source = readModel(readFileSync(corpusPath(`models/${name}`)), name);
      const prepared = await prepareModel(source, artOf(new Map()), { mustStayVisible: true });
      assert.ok(prepared.animation.texels.every(Number.isFinite), name);
      assert.is(
        prepared.mesh.surfaces.length > 0,
        source.Geosets.some((geoset) => geoset.Faces.length > 0),
        name,
      );
      assert.is(
        prepared.sketches.some((word) => word !== 0),
        prepared.solidTriangles > 0,
        name,
      );
    }
  },
);

test.run();
