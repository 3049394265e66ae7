import { test } from "uvu";
import * as assert from "uvu/assert";
import { SLOT_MASK } from "../../host-ts/core/published.ts";
import { isOver, play, playChild } from "../../host-ts/render/instances/loose-arts.ts";
import { createPlaying } from "../../host-ts/render/instances/playing.ts";
import { AttachmentPoints, NO_POINT } from "../../host-ts/render/models/attachment-points.ts";
import { describePlaying, repertoireOf, sequencesNamed, theatre } from "./acting.ts";

const SOLDIER = "Stand, Walk, Attack., Attack Slam., Stand Victory, Death., Decay Flesh., Decay Bone.";

async function soldierOnStage() {
  const stage = await theatre(SOLDIER);
  const unit = stage.land.place("hfoo", [0, 0]);
  await stage.land.run(1);
  return { ...stage, unit };
}

test("a script's sequence plays once, or loops, or holds, until the unit does something else", async () => {
  const { land, view, shown, unit } = await soldierOnStage();
  const after = async (seconds) => land.run(seconds).then(() => shown(unit));
  view.units.play(unit, "Attack Slam");
  assert.is(await after(1), "Attack Slam 0.5");
  assert.match(await after(1.5), /^Stand [\d.]+$/);
  view.units.play(unit, 4);
  assert.is(await after(2.5), "Stand Victory 0.25");
  view.units.play(unit, "death");
  assert.is(await after(5), "Death 1");
  land.order(unit, "move", [900, 0]);
  assert.match(await after(0.5), "Walk");
});

test("queued sequences follow on, and what the model lacks is passed over", async () => {
  const { land, view, shown, unit } = await soldierOnStage();
  view.units.play(unit, "attack spin");
  for (const wish of ["dance", 99, -1, 0.5, "stand victory"]) view.units.queue(unit, wish);
  await land.run(1);
  assert.is(shown(unit), "Attack 0.5");
  await land.run(4);
  view.units.queue(unit, "attack slam");
  await land.run(0.5);
  assert.is(shown(unit), "Stand Victory 0.75");
  await land.run(1);
  assert.is(shown(unit), "Attack Slam 0.25");
  view.units.play(unit);
  assert.match(shown(unit), /^Stand [\d.]+$/);
});

test("a time scale takes up from the frame on show, also in what the unit does by itself", async () => {
  const { land, view, shown, unit } = await soldierOnStage();
  land.kill(unit);
  await land.run(0.5);
  const frames = [];
  for (const scale of [0, 0.5, Number.NaN, 0.5]) {
    view.units.setTimeScale(unit, scale);
    await land.run(1);
    frames.push(shown(unit));
  }
  assert.equal(frames, ["Death 0.25", "Death 0.5", "Death 0.5", "Death 0.75"]);
});

test("a script's colours and size stay on the corpse, and do not pass to the next unit in its slot", async () => {
  const { land, view, unit } = await soldierOnStage();
  const definition = land.game.units.definitionOf(unit);
  assert.is(view.guises.of(unit), undefined);
  view.units.change(unit, { tint: [1, 0, 0, 0.5], scale: 3 * definition.modelScale });
  view.units.change(unit, { player: 4 });
  const looks = ({ body }) => [body.tint, body.scale, body.player];
  assert.equal(looks(view.guises.of(unit)), [[1, 0, 0, 0.5], 3, 4]);
  land.kill(unit);
  view.units.change(unit, { tint: undefined });
  assert.equal(looks(view.guises.ofCorpse(unit, definition)), [undefined, 3, 4]);
  await land.runUntil(() => !land.game.units.exists(unit), 200);
  await land.run(1);
  const next = land.place("hfoo", [0, 0]);
  assert.is(next & SLOT_MASK, unit & SLOT_MASK);
  assert.equal([view.guises.of(next), view.units.of(unit)], [undefined, undefined]);
});

test("a loop's variants follow each other whole, the rare ones less often", () => {
  const sequences = sequencesNamed("Stand, Stand - 2");
  Object.assign(sequences[1], { Rarity: 3, Interval: [3000, 8000] });
  const [variants, out] = [repertoireOf(sequences).named("stand"), createPlaying()];
  const turns = [0, 0];
  let last = 0.99;
  for (let seconds = 0.01; seconds < 800; seconds += 0.25) {
    variants.rotate(out, seconds);
    if (out.progress < last) turns[out.clip.sequence]++;
    assert.ok(out.progress < last ? last > 0.87 && out.progress < 0.13 : out.progress - last < 0.13);
    last = out.progress;
  }
  assert.ok(turns[0] > 3 * turns[1] && turns[0] < 5.5 * turns[1], `${turns}`);
});

test("a corpse plays its Death, then loses its flesh and then its bones", async () => {
  const { land, shown, unit } = await soldierOnStage();
  land.kill(unit);
  const names = new Set();
  while (land.game.units.exists(unit)) {
    await land.run(0.5);
    if (land.game.units.exists(unit)) names.add(shown(unit).replace(/ [\d.]+$/, ""));
  }
  assert.equal([...names], ["Death", "Decay Flesh", "Decay Bone"]);
});

test("a site's global clock stops while nobody builds, and goes on in phase", async () => {
  const { land, playing } = await theatre("Stand, Birth.");
  const worker = land.place("hpea", [0, 0]);
  await land.tell(worker, "hhou", [250, 0]);
  await land.runUntil(() => land.constructions.length > 0, 20);
  const [site] = land.game.units.ownedBy(0).filter((unit) => unit !== worker);
  async function secondsGained() {
    await land.run(2);
    const before = playing(site).clock;
    await land.run(1);
    return [Math.round((playing(site).clock - before) * 100) / 100, playing(site).isStill];
  }
  assert.equal(await secondsGained(), [1, false]);
  await land.tell(worker, "stop");
  assert.equal(await secondsGained(), [0, true]);
  const stoppedAt = playing(site).clock;
  await land.tell(worker, "repair", site);
  await land.runUntil(() => !playing(site).isStill, 5);
  assert.ok(Math.abs(playing(site).clock - stoppedAt) < 0.05);
});

test("a ship's machinery runs while it sails and stops at the dock, and its lanterns are left alone", async () => {
  const { land, acting, playing } = await theatre("Stand, Walk");
  const ship = land.place("hfoo", [0, 0]);
  function carried(names) {
    const [sequences, out] = [sequencesNamed(names), createPlaying()];
    const repertoire = repertoireOf(sequences);
    playChild(out, { model: { stand: repertoire.clipAt(0) } }, playing(ship), sequencesNamed("Stand, Walk"));
    acting.playMachinery(out, ship & SLOT_MASK, repertoire);
    return `${sequences[out.clip.sequence].Name}${out.isStill ? ", still" : ""}`;
  }
  const stages = new Set();
  land.order(ship, "move", [1200, 0]);
  await land.run(0.25);
  await land.run(9, () => stages.add(`${carried("ShipMoving, ShipStart., ShipStop.")}; ${carried("Stand")}`));
  assert.equal(
    [...stages],
    ["ShipStart; Stand", "ShipMoving; Stand", "ShipStop; Stand", "ShipStop, still; Stand"],
  );
});

test("a loose model plays a named sequence at its own pace, and still dies", async () => {
  const { land, view, drawFrame } = await theatre("Stand");
  const sequences = sequencesNamed("Stand, Birth., Stand Alternate, Death.");
  const repertoire = repertoireOf(sequences);
  const art = { repertoire, birth: repertoire.clipAt(1), death: repertoire.clipAt(3) };
  const model = view.models.add({ art: "any.mdx", x: 0, y: 0 });
  async function after(seconds) {
    const out = createPlaying();
    await land.run(seconds);
    drawFrame();
    play(out, model, art, view.models.nowFor(model));
    return describePlaying(out, sequences);
  }
  view.models.setTimeScale(model, 0.5);
  assert.equal([await after(0), await after(1)], ["Birth 0", "Birth 0.25"]);
  view.models.play(model, "stand alternate");
  assert.is(await after(2), "Stand Alternate 0.5");
  view.models.end(model);
  assert.equal([await after(1), await after(4)], ["Death 0.25", undefined]);
});

test("a script's effect that has no Death plays once and to its end, whether it is destroyed or kept", async () => {
  const { land, view, drawFrame } = await theatre("Stand");
  const sequences = sequencesNamed("Stand.");
  const repertoire = repertoireOf(sequences);
  const stand = repertoire.clipAt(0);
  const art = { repertoire, finale: stand, model: { stand, solidTriangles: 0 } };
  const [destroyed, kept] = [0, 1].map(() => view.models.add({ art: "any.mdx", x: 0, y: 0, isEffect: true }));
  drawFrame();
  view.models.end(destroyed);
  async function after(seconds) {
    await land.run(seconds);
    drawFrame();
    return [destroyed, kept].map((model) => {
      const out = createPlaying();
      if (!isOver(model, art, view.clock.drawn)) play(out, model, art, view.clock.drawn);
      return describePlaying(out, sequences);
    });
  }
  assert.equal(await after(1), ["Stand 0.5", "Stand 0.5"]);
  assert.equal(await after(2), [undefined, undefined]);
});

const point = (Name, ObjectId, Parent) => ({ Name, ObjectId, Parent, Flags: 0 });
const QUARTER_TURN = Float32Array.of(0, 0, Math.SQRT1_2, Math.SQRT1_2);

test("what hangs on a unit follows the point's bone and the unit's size, or else a like point or a height", async () => {
  const Keys = [
    { Frame: 3000, Vector: Float32Array.of(0, 0, 0, 1) },
    { Frame: 4000, Vector: QUARTER_TURN },
  ];
  const Attachments = [point("Hand Left Ref", 1, 0), point("Hand Right Ref ", 2), point("Head - Ref", 3)];
  const { land, view, mount, drawFrame } = await theatre("Stand, Spell.", {
    Attachments,
    Nodes: [{ ...point("Arm", 0), Rotation: { LineType: 1, Keys } }, ...Attachments],
    PivotPoints: [
      [0, 0, 0],
      [0, 20, 50],
      [0, -20, 50],
      [0, 0, 90],
    ],
    GlobalSequences: [],
  });
  const unit = land.place("hfoo", [0, 0]);
  view.units.change(unit, { scale: 2 });
  await land.run(1);
  function offsetOf(name) {
    drawFrame();
    assert.ok(mount.onUnit(unit, view.guises));
    mount.toAttachment(name);
    return Array.from(mount.matrix.subarray(12, 15), (part) => Math.round(part) + 0).join();
  }
  assert.equal(["hand left", "weapon", "head", "overhead", "origin"].map(offsetOf), [
    "0,40,100",
    "0,-40,100",
    "0,0,180",
    "0,0,224",
    "0,0,0",
  ]);
  view.units.play(unit, "spell");
  await land.run(1.5);
  assert.is(offsetOf("hand left"), "-40,0,100");
});

test("a rally flag stands on the rally point of a model, else on a sprite point, else overhead", () => {
  const names = ["Overhead Ref", "Sprite First Ref", "Sprite RallyPoint Ref"];
  const found = (count) =>
    new AttachmentPoints({ Attachments: names.slice(0, count).map((Name) => ({ Name })) }).find("rally");
  assert.equal([3, 2, 1, 0].map(found), [2, 1, 0, NO_POINT]);
});

test.run();
