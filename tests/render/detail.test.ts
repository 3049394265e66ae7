import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import * as layout from "../../host-ts/core/published.ts";
import { triangleBudget } from "../../host-ts/render/frame-budget.ts";
import { Culling } from "../../host-ts/render/instances/culling.ts";
import { DrawList, FULL_SHADOW_SKETCH, SHADOW_SKETCHES } from "../../host-ts/render/instances/draw-list.ts";
import {
  ENTRY_ENEMY,
  ENTRY_HOVERED,
  ENTRY_INDEX_MASK,
  ENTRY_OWN,
  ENTRY_SELECTED,
} from "../../host-ts/render/instances/entries.ts";
import { variationPath } from "../../host-ts/render/instances/scenery-art.ts";
import { SKETCH_TRIANGLES } from "../../host-ts/render/models/sketch.ts";
import { PLAYING_DISTANCE } from "../../host-ts/ui/camera/home-view.ts";
import { Ground } from "../../host-ts/ui/terrain/ground.ts";
import { flatTerrain, isOnScreen, lookAt } from "./landscapes.ts";

const SOLDIER = { index: 0, span: 100, triangles: 700, solidTriangles: 700, drawCalls: 1 };
const AMPLE = { triangles: 1e9, drawCalls: 100 };

/** Each thing is [model, pixels], and its entry is its index. */
function listOf(models, things, budget) {
  const list = new DrawList();
  list.begin(models);
  for (const [entry, [model, pixels]] of things.entries()) list.add(entry, model, pixels);
  list.finish(budget);
  return list;
}

function entriesOf(list, run) {
  return [...list.entries.words.subarray(run.first, run.first + run.count)];
}

function trianglesOf(list, models) {
  const full = list.fullRuns.map(
    (run) => run.count * (models[run.model].triangles + SKETCH_TRIANGLES[FULL_SHADOW_SKETCH]),
  );
  const sketched = list.sketchRuns.map(
    (run, level) => run.count * (SKETCH_TRIANGLES[level] + SKETCH_TRIANGLES[SHADOW_SKETCHES[level]]),
  );
  return [...full, ...sketched].reduce((sum, triangles) => sum + triangles);
}

/** Units are { x, y, owner, life, animation }; a unit's handle is its slot plus one. */
function cull(units, { camera, view }, frame = {}, statsBySlot = [], ringRadius = 29) {
  const poseWords = new Uint32Array(units.length * layout.POSE_WORDS);
  const poseFloats = new Float32Array(poseWords.buffer);
  units.forEach(({ x = 0, y = 0, owner = 0, life = 1, animation = 0, isEmpty = false }, slot) => {
    const at = slot * layout.POSE_WORDS;
    poseFloats[at + layout.POSE_X] = x;
    poseFloats[at + layout.POSE_Y] = y;
    poseFloats[at + layout.POSE_LIFE_FRACTION] = life;
    poseWords[at + layout.POSE_HANDLE] = isEmpty ? 0 : slot + 1;
    poseWords[at + layout.POSE_LOOK] =
      (owner << layout.LOOK_OWNER_SHIFT) | (animation << layout.LOOK_ANIMATION_SHIFT);
  });
  const game = {
    current: { poseWords, poseFloats, slotCount: units.length },
    unitTypes: [{}],
    units: { statsBySlot },
    roster: { controls: (player, owner) => player === owner, areEnemies: (_, other) => other === 1 },
  };
  const list = new DrawList();
  list.begin([SOLDIER]);
  const culling = new Culling(game, new Ground(flatTerrain(2, 2), []), view, list);
  const look = {
    row: 0,
    model: SOLDIER,
    ringRadius,
    baked: -1,
    definition: { moveHeight: 0, modelScale: 1 },
  };
  const guised = [];
  culling.addUnits(
    {
      camera,
      world: { guises: { ordinaryStats: [], of() {}, ofCorpse() {} }, units: { isEmpty: true } },
      localPlayer: 0,
      hovered: 0,
      selected: new Uint8Array(units.length),
      ...frame,
    },
    { lookOf: () => look },
    {
      replaced: new Set(),
      addGuised: (entry) => guised.push(entry),
      addUnit: (entry, _look, model, pixels) => list.add(entry, model.index, pixels),
    },
  );
  list.finish(AMPLE);
  const wordsOf = ({ words, length }) => [...words.subarray(0, length)];
  const slotsOf = (entries) => wordsOf(entries).map((entry) => entry & ENTRY_INDEX_MASK);
  return {
    entries: wordsOf(list.entries),
    guised,
    drawn: slotsOf(list.entries),
    rings: wordsOf(culling.rings),
    bars: slotsOf(culling.bars),
  };
}

test("with triangles to spare, detail follows size on screen", () => {
  const list = listOf(
    [SOLDIER],
    [0.01, 5, 10, 18, 30, 1e9].map((pixels) => [0, pixels]),
    AMPLE,
  );
  assert.equal(
    [...list.fullRuns, ...list.sketchRuns].map((run) => entriesOf(list, run)),
    [[5, 4], [3], [2], [1], [0]],
  );
});

test("a simple model takes the smallest sketch that holds all of it", () => {
  const list = listOf([{ triangles: 30, solidTriangles: 30, drawCalls: 1 }], [[0, 18]], AMPLE);
  assert.equal(
    list.sketchRuns.map((run) => run.count),
    [0, 0, 1, 0],
  );
});

test("when draw calls run short, the largest on screen keep their full models", () => {
  const list = listOf(
    [SOLDIER, SOLDIER, SOLDIER],
    [
      [0, 100],
      [1, 50],
      [2, 200],
    ],
    { ...AMPLE, drawCalls: 2 },
  );
  assert.equal(
    list.fullRuns.map((run) => run.model),
    [2, 0],
  );
  assert.equal(entriesOf(list, list.sketchRuns[0]), [1]);
});

test("armies fit their budget at every size on screen, and none is left out", () => {
  assert.equal([0, 10_000, 30_000, 50_000, 131_072].map(triangleBudget), [2e6, 2e6, 2.5e6, 3e6, 3e6]);
  for (const units of [10_000, 50_000, 131_072]) {
    for (const pixels of [1, 9, 30, 5000]) {
      const triangles = triangleBudget(units) - 400_000;
      const list = listOf([SOLDIER], Array(units).fill([0, pixels]), { ...AMPLE, triangles });
      assert.is(list.entries.length, units);
      assert.ok(trianglesOf(list, [SOLDIER]) <= triangles);
    }
  }
});

test("any scene fits any budget, with each thing once and in its own model's run", () => {
  const model = fc.record({ triangles: fc.nat(20_000), solidTriangles: fc.nat(500), drawCalls: fc.nat(9) });
  const things = fc.array(fc.tuple(fc.nat(5), fc.nat(300)), { maxLength: 1500, size: "max" });
  const budgets = fc.record({ triangles: fc.nat(200_000), drawCalls: fc.nat(20) });
  const property = fc.property(
    fc.array(model, { minLength: 6 }),
    things,
    budgets,
    (models, added, budget) => {
      const list = listOf(models, added, budget);
      assert.ok(trianglesOf(list, models) <= budget.triangles);
      assert.ok(list.fullRuns.reduce((sum, run) => sum + models[run.model].drawCalls, 0) <= budget.drawCalls);
      const drawn = [...list.fullRuns, ...list.sketchRuns].flatMap((run) => entriesOf(list, run));
      const fitting = Math.min(added.length, Math.floor(budget.triangles / 16));
      assert.equal(
        drawn.sort((a, b) => a - b),
        [...added.keys()].slice(0, fitting),
      );
      for (const run of list.fullRuns)
        assert.ok(entriesOf(list, run).every((entry) => added[entry][0] === run.model));
    },
  );
  fc.assert(property, { seed: 3, numRuns: 150 });
});

test("blended models are drawn once each and from far to near, as far as the spare calls allow", () => {
  const mist = { ...SOLDIER, translucentCalls: 1, needsSorting: true };
  const things = fc.uniqueArray(fc.tuple(fc.nat(2), fc.nat(40)), {
    maxLength: 20,
    selector: ([, depth]) => depth,
  });
  const property = fc.property(things, fc.constantFrom(3, 8, 100), (added, drawCalls) => {
    const list = new DrawList();
    list.begin([mist, mist, mist]);
    for (const [entry, [model, depth]] of added.entries()) list.add(entry, model, 50, depth * 100);
    list.finish({ ...AMPLE, drawCalls });
    const isFarthestFirst = (entries) =>
      entries.every((entry, at) => at === 0 || added[entry][1] < added[entries[at - 1]][1]);
    const drawn = list.blendedRuns.flatMap((run) => entriesOf(list, run));
    assert.equal(
      [...drawn].sort((a, b) => a - b),
      [...added.keys()],
    );
    assert.ok(list.blendedRuns.length <= drawCalls);
    for (const run of list.blendedRuns) {
      const entries = entriesOf(list, run);
      assert.ok(isFarthestFirst(entries) && entries.every((entry) => added[entry][0] === run.model));
    }
    if (drawCalls === 100) assert.ok(isFarthestFirst(drawn));
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
});

test("a unit that is tiny on screen is still drawn as its guise says, and still shows that it is selected", () => {
  const stats = [{}, {}, {}];
  const guises = {
    ordinaryStats: [stats[0], undefined, stats[2]],
    of: (unit) => (unit === 2 ? { body: {} } : undefined),
  };
  const frame = { world: { guises, units: { isEmpty: true } }, selected: Uint8Array.of(0, 0, 1) };
  const { entries, guised } = cull([{}, {}, {}], lookAt(0, 0, 20_000), frame, stats);
  assert.equal([entries, guised], [[0, 2 | ENTRY_SELECTED], [1]]);
});

test("culling keeps every unit that shows, and drops those far from the screen", () => {
  const units = Array.from({ length: 81 * 81 }, (_, at) => ({
    x: ((at % 81) - 40) * 100,
    y: (Math.floor(at / 81) - 40) * 100,
  }));
  const place = fc.integer({ min: -4000, max: 4000 });
  const property = fc.property(place, place, fc.integer({ min: 300, max: 2500 }), (x, y, distance) => {
    const sight = lookAt(x, y, distance);
    const drawn = new Set(cull(units, sight).drawn);
    const shows = (unit) => [0, 100].some((z) => isOnScreen(sight.camera, unit.x, unit.y, z));
    assert.ok(units.every((unit, slot) => drawn.has(slot) || !shows(unit)));
    assert.ok(drawn.size < units.length / 4);
  });
  fc.assert(property, { seed: 5, numRuns: 30 });
});

test("culling keeps every unit that shows from any angle, also over the horizon", () => {
  const units = Array.from({ length: 41 * 41 }, (_, at) => ({
    x: ((at % 41) - 20) * 200,
    y: (Math.floor(at / 41) - 20) * 200,
  }));
  const property = fc.property(
    fc.integer({ min: 1, max: 89 }),
    fc.nat(359),
    fc.integer({ min: 200, max: 4000 }),
    (pitch, heading, distance) => {
      const { camera, view } = lookAt(0, 0, distance);
      Object.assign(camera, { pitch: (pitch * Math.PI) / 180, heading: (heading * Math.PI) / 180 }).update();
      view.update(camera.viewProjection);
      const drawn = new Set(cull(units, { camera, view }).drawn);
      assert.ok(
        units.every(
          ({ x, y }, slot) => drawn.has(slot) || ![0, 100].some((z) => isOnScreen(camera, x, y, z)),
        ),
      );
    },
  );
  fc.assert(property, { seed: 6, numRuns: 40 });
});

test("rings go under the selected and the hovered, by allegiance, and never under the dead", () => {
  const units = [
    {},
    { owner: 1 },
    { owner: 2 },
    { animation: layout.ANIMATION_DEATH },
    { isEmpty: true },
    {},
  ];
  const { drawn, rings } = cull(units, lookAt(0, 0, 1650), {
    selected: Uint8Array.of(1, 0, 1, 1, 1, 0),
    hovered: 2,
  });
  assert.equal(drawn.sort(), [0, 1, 2, 3, 5]);
  assert.equal(rings, [ENTRY_SELECTED | ENTRY_OWN, 1 | ENTRY_HOVERED | ENTRY_ENEMY, 2 | ENTRY_SELECTED]);
});

test("from afar a big wounded unit has no more of a bar than a small one, unless it is selected", () => {
  const units = [{ life: 0.5 }, { life: 0.5 }];
  const barsAt = (distance) =>
    cull(units, lookAt(0, 0, distance), { selected: Uint8Array.of(1, 0) }, [], 70).bars;
  assert.equal([barsAt(PLAYING_DISTANCE), barsAt(5000)], [[0, 1], [0]]);
});

test("bars show over the selected, over the wounded from close by, and over all on request", () => {
  const units = [{}, { life: 0.5 }, {}];
  const selected = Uint8Array.of(1, 0, 0);
  assert.equal(cull(units, lookAt(0, 0, 1200), { selected }).bars, [0, 1]);
  assert.equal(cull(units, lookAt(0, 0, PLAYING_DISTANCE), { selected }).bars, [0, 1]);
  assert.equal(cull(units, lookAt(0, 0, 3600), { selected }).bars, [0]);
  assert.equal(cull(units, lookAt(0, 0, 3000), { showAllBars: true }).bars, [0, 1, 2]);
  assert.equal(cull(units, lookAt(0, 0, 20_000), { selected, showAllBars: true }).bars, []);
});

test("a variation's number goes before the extension, and wraps round", () => {
  const files = { has: () => true };
  assert.is(variationPath("a.b\\Tree", 3, 4, files), "a.b\\Tree1");
  assert.is(variationPath("Rock.MDL", 3, 2, files), "Rock2.MDL");
  assert.is(variationPath("Rock.mdx", 1, 2, files), "Rock.mdx");
});

test("a variation that has no file gives way to the plain model", () => {
  const pathAmong = (...paths) => variationPath("Oak.mdx", 3, 4, { has: (path) => paths.includes(path) });
  assert.equal(
    [pathAmong("Oak.mdx", "Oak1.mdx"), pathAmong("Oak.mdx"), pathAmong()],
    ["Oak1.mdx", "Oak.mdx", "Oak1.mdx"],
  );
});

test.run();
