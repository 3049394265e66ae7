import { test } from "uvu";
import * as assert from "uvu/assert";
import { NEUTRAL_OBJECTS } from "../../pack/data/neutral/index.ts";
import { poseModel } from "../../pack/portraits/pose-model.ts";
import { archive, objects, packModel } from "./built-pack.ts";

const [Y, Z] = [1, 2];
const LEAVES_CORPSE = 3;
/** A marker for map makers, which is meant to be unseen. */
const INVISIBLE = "nzin";

const units = NEUTRAL_OBJECTS.filter(({ kind, id }) => kind === "unit" && id !== INVISIBLE);
const models = new Map();
for (const { id } of units) {
  const path = objects.unit(id).model;
  if (!models.has(path)) models.set(path, await packModel(path));
}

/** Checks every row, and reports all that fail. `check` gives what is wrong, if anything. */
function everyUnit(title, check) {
  test(title, () => {
    const faults = units.flatMap(({ id, values }) => {
      const model = models.get(objects.unit(id).model);
      const sequence = (name) => model.Sequences.find(({ Name }) => Name === name);
      const fault = check({
        id,
        values,
        sequence,
        seen: (name, share) => poseModel(model, sequence(name), share),
      });
      return fault ? `${id}: ${fault}` : [];
    });
    assert.equal(faults, []);
  });
}

function sortedHeights(triangles) {
  return triangles
    .flatMap(({ corners }) => corners.map((corner) => corner[Z]))
    .sort((low, high) => low - high);
}

everyUnit("a neutral unit has the sequences that its row calls for", ({ values, sequence }) => {
  const wanted = { Stand: true, Death: true, Walk: values.speed > 0, Attack: values.enabledWeapons > 0 };
  return Object.keys(wanted)
    .filter((name) => wanted[name] && !sequence(name))
    .join();
});

everyUnit("it shows at most 700 triangles, a hero 1,000 and a building 1,500", ({ id, values, seen }) => {
  const { length } = seen("Stand", 0);
  const most = /^[A-Z]/.test(id) ? 1000 : 700;
  return (length === 0 || length > (values.isBuilding ? 1500 : most)) && `${length} triangles`;
});

everyUnit("what leaves a corpse ends lying on the ground", ({ values, seen }) => {
  if (values.deathType !== LEAVES_CORPSE) return undefined;
  const [standing, dead] = [sortedHeights(seen("Stand", 0)), sortedHeights(seen("Death", 1))];
  const middle = (heights) => heights[heights.length >> 1];
  // What is wider than it is tall, such as a turtle, lies higher on its side than it stood.
  const halfWidth = Math.max(
    ...seen("Stand", 0).flatMap(({ corners }) => corners.map((corner) => corner[Y])),
  );
  const lies =
    dead[0] < 3 && middle(dead) > 0 && middle(dead) < Math.max(0.6 * middle(standing), 0.7 * halfWidth);
  return !lies && `its middle goes from ${middle(standing)} to ${middle(dead)}`;
});

test("no two classes or fleets of ship look the same, nor two shipyards", () => {
  const ids = "hbot hdes hbsh obot odes ojgn ubot udes uubs etrs edes ebsh hshy oshy eshy ushp".split(" ");
  const meshes = ids.map((id) => models.get(objects.unit(id).model).Geosets[0].Vertices.join());
  assert.is(new Set(meshes).size, ids.length);
});

test("every item has a model, and every neutral row its icon, footprint and missiles", async () => {
  const files = new Set((await archive.list()).map((name) => name.toLowerCase()));
  const wanted = NEUTRAL_OBJECTS.flatMap(({ kind, values }) => [
    values.icon?.path,
    values.pathingTexture,
    ...[
      kind === "item" ? values.model : undefined,
      values.missileModel,
      values.missileModel1,
      values.missileModel2,
    ].map((path) => path?.replace(/mdl$/, "mdx")),
  ]);
  assert.equal(
    [...new Set(wanted)].filter((path) => path && !files.has(path.toLowerCase())),
    [],
  );
});

test.run();
