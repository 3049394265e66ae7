import { test } from "uvu";
import * as assert from "uvu/assert";
import { memoryLayer } from "../../host-ts/io/files/memory-layer.ts";
import { SPLAT_TABLES, SplatTables } from "../../host-ts/io/tables/splat-tables.ts";
import { ModelEvents } from "../../host-ts/render/effects/model-events.ts";
import { SplatArts } from "../../host-ts/render/effects/splat-arts.ts";
import { stageOf } from "../../host-ts/render/effects/splat-pass.ts";
import { ArtFiles } from "../../host-ts/render/pictures.ts";
import { Camera } from "../../host-ts/ui/camera/camera.ts";
import { MOST_BRIEF_SPLATS } from "../../host-ts/ui/world/splats.ts";
import { WorldView } from "../../host-ts/ui/world/world-view.ts";
import { writeSlk } from "../../pack/data/write-slk.ts";
import { realm } from "../support/realm.ts";
import { flat } from "../support/scenario.ts";

const tables = await SplatTables.load(flat.files);

/** A realm as player 0 sees it, with the camera over the origin. `look` plays some ticks and brings the view up to date. */
async function watch(options = {}) {
  const land = await realm({ gold: 5000, lumber: 5000, food: 50, ...options });
  const camera = new Camera();
  const view = new WorldView(land.game, 0, camera);
  async function look(ticks = 8) {
    await land.match.advance(ticks);
    view.update(0, 1, new Uint32Array(0));
  }
  const grounds = () => view.splats.lasting.filter(({ end }) => end === Infinity).map(({ art }) => art);
  const models = () => view.models.all.map(({ art }) => art.replace(/.*\\|\.md[lx]/g, ""));
  return { land, view, camera, look, grounds, models };
}

test("every building's ground is a row with a picture", async () => {
  const { unit } = flat.objects.catalogs;
  const codes = new Set(unit.ids().flatMap((id) => unit.get(id).text("uubs") || []));
  assert.ok(codes.size > 10);
  for (const code of codes) assert.ok(flat.files.has(tables.row("ubersplat", code).texture), code);
});

test("a higher layer's row wins, and one that it lacks falls back", async () => {
  const own = writeSlk("Name", [{ Name: "HSMA", Dir: "Mine", file: "Dirt", Scale: 77, MiddleA: 51 }]);
  const layered = await SplatTables.load(
    flat.files.withLayer(memoryLayer("map", new Map([[SPLAT_TABLES.ubersplat, own]]))),
  );
  const { texture, radius, colors } = layered.row("ubersplat", "HSMA");
  assert.equal([texture, radius, colors[1][3]], ["Mine\\Dirt.blp", 77, 0.2]);
  assert.equal(layered.row("ubersplat", "HMED"), tables.row("ubersplat", "HMED"));
});

test("a brief splat runs by its row's times, and a lasting one holds until it is ended", async () => {
  const { view } = await watch();
  const row = { birthSeconds: 2, holdSeconds: 3, decaySeconds: 4 };
  const plan = { kind: "ubersplat", art: "HCRT", x: 0, y: 0 };
  const [brief, lasting] = [view.splats.leave(plan), view.splats.add(plan)];
  const stages = (splat) => [1, 4, 7, 20].map((seconds) => stageOf(splat, row, splat.start + seconds));
  assert.equal(
    [stages(brief), stages(lasting)],
    [
      [0.5, 1, 1.5, 2],
      [0.5, 1, 1, 1],
    ],
  );
  lasting.end = lasting.start + 6;
  assert.equal(stages(lasting), [0.5, 1, 1.25, 2]);
  for (let left = 0; left < MOST_BRIEF_SPLATS; left++) view.splats.leave(plan);
  assert.equal([view.splats.brief.length, view.splats.brief.includes(brief)], [MOST_BRIEF_SPLATS, false]);
});

test("a building stands on its ground, and leaves a ruin; a tree that walks has none", async () => {
  const { land, view, look, grounds, models } = await watch();
  const [farm, tree] = [land.place("hhou", [0, 0]), land.place("etol", [0, 640])];
  await look();
  assert.equal(grounds(), ["HSMA", "EMDA"]);
  await land.tell(tree, "unroot");
  land.kill(farm);
  await look(128);
  assert.equal(
    [grounds(), view.splats.brief.map(({ art }) => art), models()],
    [[], ["DHMB"], ["collapse-earth"]],
  );
});

test("a building's ground tells nothing that the fog hides", async () => {
  const { land, look, grounds } = await watch({ fog: true, viewer: 0 });
  const farm = land.place("hhou", [2560, 2560], 1);
  await look();
  assert.equal(grounds(), []);
  const scout = land.place("hpea", [2300, 2560]);
  await look(32);
  land.remove(scout);
  await look(64);
  land.kill(farm);
  await look(32);
  assert.equal(grounds(), ["HSMA"]);
  land.place("hpea", [2300, 2560]);
  await look(64);
  assert.equal(grounds(), []);
});

test("blows, missiles, blood and bounty show near the camera, and only the bounty from afar", async () => {
  for (const distance of [1650, 9000]) {
    const { land, view, camera, look, models } = await watch();
    camera.distance = distance;
    const creep = land.place("nkob", [0, 0], land.game.roster.neutralHostile);
    await land.tell([land.place("hfoo", [100, 0]), land.place("hsor", [400, 0])], "attack", creep);
    await land.runUntil(() => !land.game.units.isAlive(creep), 60);
    await look(1);
    const isNear = distance < 2000;
    const shown = ["hit-flesh", "SorceressMissile", "GoldCredit"].map((name) => models().includes(name));
    assert.equal([...shown, view.splats.brief.length], [isNear, isNear, true, Number(isNear)]);
  }
});

test("event objects leave splats, spawn models and raise sounds; an unknown row has a stand-in, reported once", async () => {
  const { view, models } = await watch();
  const [warnings, sounds] = [[], []];
  const files = new ArtFiles(flat.files, (message) => warnings.push(message));
  const events = new ModelEvents(tables, new SplatArts(files, tables), files, { heightAt: () => 10 });
  view.modelSounds.listen((...sound) => sounds.push(sound));
  events.begin(view);
  const matrix = Float32Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 5, 6, 40, 1);
  for (const name of ["SPL OBL2", "UBR ZZZZ", "UBR ZZZZ", "FPT FBR1", "SPN OBG0", "SND DGRU"])
    events.raise({ kind: name.slice(0, 3), code: name.slice(4) }, matrix);
  assert.equal(
    view.splats.brief.map(({ kind, art, x, y }) => `${kind} ${art} ${x} ${y}`),
    ["splat OBL2 5 6", "ubersplat HCRT 5 6", "ubersplat HCRT 5 6", "splat FBR1 5 6"],
  );
  assert.equal([models(), view.models.all[0].height, sounds], [["splash-blood"], 30, [["DGRU", 5, 6]]]);
  assert.equal(warnings, ["ubersplat ZZZZ: no table under Splats has it, so HCRT stands in"]);
});

test.run();
