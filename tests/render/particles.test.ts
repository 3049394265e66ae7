import { readFileSync } from "node:fs";
import fc from "fast-check";
import { mat4 } from "gl-matrix";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { POSE_LOOK, POSE_WORDS, SLOT_MASK } from "../../host-ts/core/published.ts";
import { readModel } from "../../host-ts/io/model/read-model.ts";
import { Emission } from "../../host-ts/render/effects/emission.ts";
import { EmittingMissiles } from "../../host-ts/render/effects/emitting-missiles.ts";
import { ModelEmitters } from "../../host-ts/render/effects/model-emitters.ts";
import { ANCHOR_FLOATS, MOST_PARTICLES, RECORD_WORDS } from "../../host-ts/render/effects/particle-store.ts";
import { ArtFiles } from "../../host-ts/render/pictures.ts";
import { addEmitters } from "../../pack/effects/emitters.ts";
import { halo, trail } from "../../pack/effects/sprays.ts";
import { writeGlow } from "../../pack/effects/write-glow.ts";
import { corpusPath, corpusTests } from "../support/requirements.ts";
import { flat } from "../support/scenario.ts";
import { sequencesNamed, theatre } from "./acting.ts";

const SEED = 20;
const ORIGIN = [0, 0, 0];
const EVERY_SEQUENCE = /./;
const art = new ArtFiles(flat.files, () => {});
/** Ten a second, which each live one second. */
const STEADY = { ...halo(ORIGIN, 10), count: 10, seconds: 1, during: EVERY_SEQUENCE };

/** Each sequence takes two seconds. `change` may spoil the model first. */
function emittersOf(emitters, names = "Stand", change = () => {}) {
  const written = writeGlow("test", { seconds: 1, sprites: [] }, ORIGIN);
  const model = { ...readModel(written, "test"), Sequences: sequencesNamed(names) };
  addEmitters(model, emitters);
  for (const node of [...model.Helpers, ...model.ParticleEmitters2, ...model.RibbonEmitters])
    model.Nodes[node.ObjectId] = node;
  change(model);
  return ModelEmitters.read(model, art);
}

/** `draw` is one frame of `copies` of the model. What it is not told, it takes from a loop that began at 0 seconds. */
function stageOf(emitters) {
  const events = [];
  const emission = new Emission(({ kind, code }, matrix) =>
    events.push([kind, code, matrix[12], matrix[14]]),
  );
  const { store, stride } = emission;
  function draw(now, { sequence = 0, x = 0, copies = 1, pixels = 1, share = 1, ...playing } = {}) {
    emission.begin(now, share);
    const score = emitters.during(sequence);
    for (let copy = 0; copy < copies; copy++) {
      if (!emission.admits(score, pixels)) continue;
      mat4.fromTranslation(stride.after, [x, 0, 0]);
      emission.follow(copy, emitters, score, {
        progress: (now / 2) % 1,
        clock: now,
        isStill: false,
        ...playing,
      });
    }
    return store.count;
  }
  return { emission, store, events, draw };
}

function recordsIn(store) {
  return store.living.flatMap(({ words, length }) =>
    Array.from(words.subarray(0, length), (slot) => [
      ...store.floats.subarray(slot * RECORD_WORDS).subarray(0, 15),
    ]),
  );
}

function near(value, wanted, margin) {
  assert.ok(Math.abs(value - wanted) <= margin, `${value} is not within ${margin} of ${wanted}`);
}

const frameTimes = fc
  .array(fc.integer({ min: 1, max: 900 }), { minLength: 8, maxLength: 40 })
  .map((steps) => {
    let now = 0;
    return [0, ...steps].map((milliseconds) => {
      now += milliseconds + 0.37;
      return now / 1000;
    });
  });

test("at any frame rate an emitter keeps its rate, and a burst or an event comes once a loop", async () => {
  const beat = { during: EVERY_SEQUENCE, between: [0.25, 1] };
  const steady = await emittersOf([STEADY]);
  const beating = await emittersOf([
    { ...STEADY, ...beat, bursts: true, count: 3, seconds: 20 },
    { kind: "SND", code: "DPES", ...beat, at: [0, 0, 40] },
  ]);
  fc.assert(
    fc.property(frameTimes, (times) => {
      const [one, other] = [stageOf(steady), stageOf(beating)];
      for (const now of times.filter((time) => time < 20)) {
        near(one.draw(now), 10 * Math.min(now, 1), 1);
        const loops = Math.floor((now + 1.5) / 2);
        assert.is(other.draw(now), 3 * loops);
        assert.equal(other.events, Array(loops).fill(["SND", "DPES", 0, 40]));
      }
    }),
    { seed: SEED, numRuns: 60 },
  );
});

test("a model that comes into view has its past, but does not raise old events or emit twice", async () => {
  const { draw, events } = stageOf(
    await emittersOf([STEADY, { kind: "SPL", code: "HBS0", during: /Stand/ }]),
  );
  draw(100.98, { copies: 0 });
  near(draw(101), 10, 1);
  draw(101.2, { copies: 0 });
  near(draw(101.4), 10, 1);
  assert.equal(events, []);
});

test("a burst on a sequence's first frame is not missed, and a held last frame emits nothing", async () => {
  const burst = { ...STEADY, bursts: true, count: 7, during: /Death/ };
  const { draw } = stageOf(await emittersOf([burst, { ...STEADY, during: /Death/ }], "Stand, Death."));
  assert.is(draw(10), 0);
  const dying = (now) =>
    draw(now, { sequence: 1, progress: Math.min((now - 10) / 2, 1), isStill: now >= 12 });
  near(dying(10.05), 7.5, 0.5);
  near(dying(11.9), 10, 1);
  near(dying(12.01), 10, 1);
  near(dying(12.5), 5, 1);
  assert.is(dying(13.1), 0);
  assert.is(dying(30), 0);
});

test("a site emits only while it is worked on, and what it had emitted lives on", async () => {
  const names = "Stand, Birth.";
  const { land, view, playing } = await theatre(names);
  const { draw } = stageOf(await emittersOf([{ ...STEADY, during: /Birth/ }], names));
  const worker = land.place("hpea", [0, 0]);
  const site = await land.build(worker, "hhou", [256, 0]);
  async function after(ticks) {
    let count = 0;
    for (let left = ticks; left > 0; left -= 4) {
      await land.match.advance(4);
      const { clip, ...shown } = playing(site);
      count = draw(view.clock.drawn, { ...shown, sequence: clip.sequence });
    }
    return count;
  }
  near(await after(96), 10, 1);
  await land.tell(worker, "stop");
  near(await after(16), 5, 2);
  assert.is(await after(32), 0);
  await land.tell(worker, "repair", site);
  near(await after(96), 10, 1);
});

test("particles are left along the way, unless they are in model space", async () => {
  for (const follows of [false, true]) {
    const { draw, store } = stageOf(await emittersOf([{ ...STEADY, follows }]));
    for (const now of [0, 0.45, 0.9]) draw(now, { x: 100 * now });
    for (const [x, , , birth, , , , , , anchor] of recordsIn(store)) {
      near(x, follows ? 0 : 100 * birth, 0.01);
      assert.is(follows && store.anchors[anchor * ANCHOR_FLOATS + 12], follows && 90);
    }
    assert.is(store.count, 9);
  }
});

test("a spray keeps within its latitude and its speeds, and a line emitter within its plane", async () => {
  const cone = { ...STEADY, count: 200, speed: 100, variation: 0.2, spread: 30 };
  for (const fans of [false, true]) {
    const { draw, store } = stageOf(await emittersOf([{ ...cone, fans, aim: ORIGIN }]));
    draw(5);
    const velocities = recordsIn(store).map((record) => record.slice(4, 7));
    const tilts = velocities.map(([x, y, z]) => (Math.atan2(Math.hypot(x, y), z) * 180) / Math.PI);
    for (const velocity of velocities) near(Math.hypot(...velocity), 100, 20.01);
    near(Math.max(...tilts), 29.5, 0.51);
    assert.is(
      velocities.every(([x]) => Math.abs(x) < 1e-3),
      fans,
    );
  }
});

test("an emitter on a global sequence follows the model's clock through the loops of its own sequence", async () => {
  const { draw, store } = stageOf(await emittersOf([{ ...STEADY, at: [50, 0, 0], orbit: 3 }]));
  draw(8.5);
  for (const [x, y, , birth] of recordsIn(store)) {
    const angle = (2 * Math.PI * birth) / 3;
    near(Math.hypot(x - 50 * Math.cos(angle), y - 50 * Math.sin(angle)), 0, 0.5);
  }
  assert.ok(store.count >= 9);
});

test("a ribbon's pieces join edge to edge", async () => {
  const { draw, store } = stageOf(await emittersOf([trail(ORIGIN, 20, [1, 1, 1], 1)]));
  for (const now of [0, 0.02, 0.05, 0.25]) draw(now, { x: 400 * now });
  const pieces = recordsIn(store).map((record) =>
    [record.slice(8, 11), record.slice(0, 3)].map((point) => point.map(Math.round)),
  );
  assert.equal(
    [pieces[0][0], pieces.at(-1)[1]],
    [
      [0, 10, 0],
      [100, 10, 0],
    ],
  );
  for (let piece = 1; piece < pieces.length; piece++) assert.equal(pieces[piece][0], pieces[piece - 1][1]);
});

test("a missile's trail lies along its arc", async () => {
  const { land } = await theatre("Stand");
  const { game } = land;
  const emitters = await emittersOf([{ ...STEADY, count: 60, seconds: 5 }]);
  const missile = { file: { parts: { emitters } }, stand: { sequence: 0 } };
  const looks = { lookOf: (packed) => ({ definition: game.unitTypes[packed & 0xffff], missile }) };
  const { emission, store } = stageOf(emitters);
  const everywhere = { touchesSphere: () => true, depthOf: () => 1000 };
  const missiles = new EmittingMissiles(game, { heightAt: () => 0 }, looks, everywhere, emission);
  const mortar = land.place("hmtm", [0, 0]);
  await land.tell(mortar, "attackground", [900, 0]);
  await land.runUntil(() => game.current.flightCount > 0, 10);
  while (game.current.flightCount > 0) {
    emission.begin(game.current.tick / 32, 1);
    missiles.add({ camera: { focalPixels: 1000, distance: 1000 }, alpha: 1 });
    await land.match.advance(3);
  }
  const { arc } = looks.lookOf(game.current.poseWords[(mortar & SLOT_MASK) * POSE_WORDS + POSE_LOOK])
    .definition.weapons[0].missile;
  const places = recordsIn(store);
  assert.ok(arc > 0.1 && places.length > 40 && places.at(-1)[0] > 780);
  for (const [x, y, z] of places) near(Math.hypot(y, z - 4 * arc * x * (1 - x / 900)), 0, 12);
});

test("a crowd of emitters keeps to the budget, which quality scales, and small ones emit nothing", async () => {
  const emitters = await emittersOf([{ ...STEADY, count: 400 }]);
  function busiest(options) {
    const { draw } = stageOf(emitters);
    return Math.max(
      ...Array.from({ length: 40 }, (_, frame) => draw(frame / 30, { copies: 250, ...options })),
    );
  }
  near(busiest({}), MOST_PARTICLES - 500, 500);
  near(busiest({ share: 0.5 }), MOST_PARTICLES / 4, MOST_PARTICLES / 40);
  assert.is(busiest({ pixels: 0.1 }), 0);
});

test("no value in a model makes an emitter run away", async () => {
  const fields = ["EmissionRate", "LifeSpan", "Speed", "Latitude", "Width", "Time", "Rows", "TextureID"];
  const values = fc.constantFrom(Number.NaN, Infinity, -Infinity, -1, 0, 1e-30, 1e30);
  await fc.assert(
    fc.asyncProperty(fc.dictionary(fc.constantFrom(...fields), values), async (spoilt) => {
      const spoil = (model) => Object.assign(model.ParticleEmitters2[0], spoilt);
      const { draw } = stageOf(await emittersOf([STEADY], "Stand", spoil));
      for (const now of [1000, 1000.02, 1003]) assert.ok(draw(now) <= 1501);
    }),
    { seed: SEED, numRuns: 60 },
  );
});

corpusTests()("corpus models keep as many particles alive as mdx-m3-viewer does", async () => {
  // The file, the index of its Stand, and the other viewer's count after some seconds of it.
  for (const [name, sequence, seconds, count] of [
    ["liberty-orange.mdx", 1, 1.5, 62],
    ["smoke-particles.mdx", 0, 3, 50],
    ["emitter-visibility.mdx", 0, 0.6, 14],
  ]) {
    const emitters = await ModelEmitters.read(
      readModel(readFileSync(corpusPath(`models/${name}`)), name),
      art,
    );
    const progress = seconds / emitters.during(sequence).seconds;
    near(stageOf(emitters).draw(seconds, { sequence, progress }), count, 3);
  }
});

test.run();
