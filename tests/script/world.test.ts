import { test } from "uvu";
import * as assert from "uvu/assert";
import { Dents } from "../../host-ts/render/terrain/dents.ts";
import { MOST_EFFECTS } from "../../host-ts/script/natives/world/effects.ts";
import { MOST_TAGS } from "../../host-ts/script/natives/world/text-tags.ts";
import { handleTable } from "../../host-ts/script/runtime/handles.ts";
import { Camera } from "../../host-ts/ui/camera/camera.ts";
import { PLAYER_COLORS } from "../../host-ts/ui/player-colors.ts";
import { scriptSounds } from "../../host-ts/ui/sound/script-sounds.ts";
import { sceneryActs } from "../../host-ts/ui/stage/scenery-acts.ts";
import { Ground } from "../../host-ts/ui/terrain/ground.ts";
import { WorldView } from "../../host-ts/ui/world/world-view.ts";
import { flat } from "../support/scenario.ts";
import { jass, scripted } from "../support/script.ts";

const GLOBALS = `unit u\neffect e\ntexttag t\nlightning l\nimage picture\nweathereffect w\nsound s\nterraindeformation dent\ninteger i = 0\nrect r = Rect(0, 0, 500, 500)`;
const FOOTMAN = "set u = CreateUnit(Player(0), 'hfoo', 100, 200, 0)";

/** A script's realm with a world view. `look` runs a function, if it names one, and brings the view up to date. */
async function watched(main, functions = {}) {
  const land = await scripted(jass({ globals: GLOBALS, functions, main }));
  const view = new WorldView(land.game, 0, new Camera(), land.script.stage);
  const look = (name) => {
    const said = name ? land.call(name) : land.take();
    view.update(land.game.tick / 32, 1, new Uint32Array());
    return said;
  };
  const effects = () => view.models.all.filter(({ isEffect }) => isEffect);
  return { land, view, look, effects };
}

const times = (count, body) => `set i = 0\nloop\nexitwhen i >= ${count}\n${body}\nset i = i + 1\nendloop`;

test("an effect is shown, follows its changes and dies; one destroyed at once still plays", async () => {
  const { land, look, effects } = await watched(`${FOOTMAN}\nset e = AddSpecialEffect("a.mdl", 10, 20)`, {
    Change: `call BlzSetSpecialEffectPosition(e, 30, 40, 250)
      call BlzSetSpecialEffectAlpha(e, 51)
      call BlzSpecialEffectAddSubAnimation(e, SUBANIM_TYPE_SLAM)
      call BlzPlaySpecialEffect(e, ANIM_TYPE_ATTACK)
      call SayReal(BlzGetLocalSpecialEffectZ(e))`,
    End: `call DestroyEffect(e)\ncall DestroyEffect(AddSpecialEffectTarget("b.mdl", u, "Hand,Left"))`,
  });
  look();
  const [model] = effects();
  assert.equal([model.art, model.x, model.y, model.end], ["a.mdl", 10, 20, Infinity]);
  assert.equal(look("Change"), ["250.000"]);
  assert.equal(
    [model.x, model.height, model.tint[3], model.playback.cues[0].wish],
    [30, 250, 0.2, "attack slam"],
  );
  look("End");
  assert.equal(
    effects().map(({ art, attachment, end }) => [art, attachment, end]),
    [
      ["a.mdl", undefined, 0],
      ["b.mdl", "hand left", 0],
    ],
  );
  await land.run(7);
  look();
  assert.equal(effects(), []);
});

test("effects and tags that are never destroyed stay bounded, and what was put up for good outlasts them", async () => {
  const { land, view, look, effects } = await watched(
    `set e = AddSpecialEffect("lamp.mdl", 0, 0)\nset t = CreateTextTag()\ncall SetTextTagText(t, "sign", 0.02)`,
    {
      Leak: times(
        3 * MOST_EFFECTS,
        `call AddSpecialEffect("hit.mdl", 0, 0)\ncall SetTextTagPermanent(CreateTextTag(), false)`,
      ),
    },
  );
  const before = handleTable(land.script).records.size;
  look("Leak");
  assert.is(handleTable(land.script).records.size, before + MOST_EFFECTS + MOST_TAGS - 2);
  assert.equal([effects().length, effects()[0].art], [MOST_EFFECTS, "lamp.mdl"]);
  assert.equal([view.texts.labels.size, [...view.texts.labels][0].markup], [MOST_TAGS, "sign"]);
});

test("a text tag keeps its colours, and goes at the end of its life unless it is held", async () => {
  const { land, view, look } = await watched(
    `set t = CreateTextTag()
    call SetTextTagText(t, "|cffff0000red|r plain|nbelow", 0.023)
    call SetTextTagPermanent(t, false)
    call SetTextTagLifespan(t, 1)
    call SetTextTagSuspended(t, true)`,
    { Resume: "call SetTextTagSuspended(t, false)" },
  );
  await land.run(2);
  look("Resume");
  const [{ lines }] = view.texts.labels;
  assert.equal(
    lines.map((spans) => spans.map(({ text }) => text)),
    [["red", " plain"], ["below"]],
  );
  assert.equal(lines[0][0].color, [1, 0, 0, 1]);
  await land.run(1.25);
  look();
  assert.is(view.texts.labels.size, 0);
});

test("a unit climbs at its rate, acts as it is told, and keeps its colour when it changes hands", async () => {
  const { land, view, look } = await watched(
    `${FOOTMAN}
    call SetUnitFlyHeight(u, 300, 100)
    call SetUnitAnimation(u, "attack")
    call AddUnitAnimationProperties(u, "Defend, gold", true)
    call AddUnitAnimationProperties(u, "gold", false)
    call SetPlayerColor(Player(0), PLAYER_COLOR_GREEN)`,
    {
      Later: `call SayReal(GetUnitFlyHeight(u))\ncall QueueUnitAnimation(u, "stand")\ncall SetUnitOwner(u, Player(1), false)`,
      Again: "call SetUnitAnimationByIndex(u, 3)\ncall SetUnitOwner(u, Player(0), true)",
    },
  );
  const [unit] = land.game.units.ownedBy(0);
  const wishes = () => view.units.of(unit).playback.cues.map(({ wish }) => wish);
  look();
  await land.run(1);
  assert.equal(look("Later"), ["100.000"]);
  const { height, player } = view.guises.of(unit).body;
  assert.equal(
    [height, view.teamColors.of(player), view.teamColors.of(0)],
    [100, PLAYER_COLORS[6], PLAYER_COLORS[6]],
  );
  assert.equal([wishes(), view.units.of(unit).tags], [["attack", "stand"], "defend"]);
  await land.run(5);
  look("Again");
  assert.equal([view.units.of(unit).height, view.units.of(unit).player, wishes()], [300, undefined, [3]]);
});

const SCENE = `${FOOTMAN}
  call SetUnitScale(u, 2, 1, 1)
  set e = AddSpecialEffectTarget("a.mdl", u, "origin")
  set l = AddLightningEx("DRAL", false, 0, 0, 50, 300, 0, 80)
  set picture = CreateImage("rune.blp", 200, 100, 0, 1000, 0, 0, 0, 0, 0, 1)
  call SetImageRenderAlways(picture, true)
  set w = AddWeatherEffect(r, 'RLhr')
  call EnableWeatherEffect(w, true)
  call SetTerrainType(0, 0, 'Nsnw', 3, 2, 1)
  call SetCineFilterTexture("mask.blp")
  call DisplayCineFilter(true)
  set s = CreateSound("loop.wav", true, false, false, 0, 0, "")
  call StartSound(s)`;
const CLEAR = `call DestroyEffect(e)
  call DestroyLightning(l)
  call DestroyImage(picture)
  call RemoveWeatherEffect(w)
  call SetTerrainType(0, 0, 'Nsnw', 0, 3, 1)
  call DisplayCineFilter(false)
  call StopSound(s, true, false)`;

test("the view is rebuilt from a restored script", async () => {
  const { land, view, look, effects } = await watched(SCENE, { Clear: CLEAR });
  const lasts = ({ end }) => end === Infinity;
  const seen = () => [
    effects()
      .filter(lasts)
      .map(({ art }) => art),
    view.beams.all.filter(lasts).map(({ from, to }) => [from.height, to.height]),
    view.splats.lasting
      .filter(lasts)
      .map(({ x, y, radius, aspect, isHidden }) => [x, y, radius, aspect, isHidden]),
    view.sky.weather.map(({ id, isEnabled }) => [id, isEnabled]),
    [...view.land.tiles.values()].filter(({ id }) => id === "Nsnw").length,
    view.sky.filter?.texture,
    scriptSounds(land.game).wishes.loops.size,
  ];
  const whole = [["a.mdl"], [[50, 80]], [[1100, 50, 100, 0.5, false]], [["RLhr", true]], 9, "mask.blp", 1];
  look();
  assert.equal(seen(), whole);
  const saved = structuredClone(land.script.snapshot());
  look("Clear");
  assert.equal(seen(), [[], [], [], [], 25, undefined, 0]);
  land.script.restore(saved);
  look();
  assert.equal(seen(), whole);
  assert.is(view.units.of(land.game.units.ownedBy(0)[0]).scale, 2);
});

test("what one player alone is shown stays out of the hash", async () => {
  const local = SCENE.split("\n").filter((line) => !/CreateUnit|AddSpecial|CreateSound/.test(line));
  const hashFor = async (player) => {
    const main = `${FOOTMAN}
      set s = CreateSound("speech.wav", false, false, false, 0, 0, "")
      call SetSoundDuration(s, 3000)
      if GetLocalPlayer() == Player(${player}) then\n${local.join("\n")}\nset t = CreateTextTag()\nendif
      call TriggerWaitForSound(s, 0)`;
    const land = await scripted(jass({ globals: GLOBALS, main }));
    await land.run(1);
    land.take();
    return land.match.hash();
  };
  assert.is(await hashFor(0), await hashFor(1));
});

test("sounds and tiles read back by the match's clock and the map's data", async () => {
  const { land, look } = await watched(`set s = CreateSound("absent.mp3", false, false, false, 0, 0, "")
    call SetSoundDuration(s, 1500)
    call StartSound(s)
    call KillSoundWhenDone(s)
    call SetTerrainType(0, 0, 'Nsnw', 5, 3, 0)
    call SayBoolean(GetTerrainType(256, 128) == 'Nsnw' and GetTerrainType(256, 256) != 'Nsnw')
    call SayInteger(GetTerrainVariance(-60, 60))
    call TriggerWaitForSound(s, 0.5)
    call SayBoolean(GetSoundIsPlaying(s))
    call SayInteger(GetSoundDuration(s))
    call TriggerSleepAction(1)
    call SayInteger(GetSoundDuration(s))`);
  await land.run(0.9);
  assert.equal(look(), ["true", "5"]);
  await land.run(0.2);
  assert.equal(look(), ["true", "1500"]);
  await land.run(1);
  assert.equal(look(), ["0"]);
});

test("a crater stays until it is stopped, and a ripple leaves the ground as it was", async () => {
  const { land, view, look } = await watched(
    `set dent = TerrainDeformCrater(0, 0, 256, 100, 1000, true)
    call TerrainDeformRipple(128, 0, 400, 50, 1500, 1, 3, 3, 1, false)
    call TerrainDeformCrater(1000000, 0, 1000000, 1000000, -5, false)`,
    { Stop: "call TerrainDeformStop(dent, 1000)" },
  );
  const ground = new Ground(land.game.terrain, []);
  const dents = new Dents(ground);
  const heights = ground.terrainHeights.slice();
  async function after(seconds) {
    await land.run(seconds);
    look();
    for (const patch of dents.update(view.land.deformations, view.clock.drawn)) {
      dents.heightsOf(patch, ground.terrainHeights).forEach((height, at) => {
        heights[
          (patch.row + Math.floor(at / patch.width)) * ground.columns + patch.column + (at % patch.width)
        ] = height;
      });
    }
    const rises = heights.map((height, at) => height - ground.terrainHeights[at]);
    return [Math.min, Math.max].map((most) => Math.round(rises.reduce((one, other) => most(one, other))) + 0);
  }
  assert.ok((await after(0.25))[1] > 0, "the ripple lifts some ground");
  assert.equal(await after(2), [-100, 0]);
  look("Stop");
  assert.equal(
    [await after(0.5), await after(2)],
    [
      [-50, 0],
      [0, 0],
    ],
  );
  assert.equal(view.land.deformations, []);
});

test("a doodad's animation goes to the nearest of its type", async () => {
  const doodads = [0, 300, 100].map((x) => ({
    typeId: "LObr",
    skinId: "LObr",
    x,
    y: 0,
    z: 0,
    angle: 0,
    scale: [1, 1, 1],
    life: 100,
    variation: 0,
    flags: 2,
  }));
  const main = `call SetDoodadAnimation(120, 0, 500, 'LObr', true, "Stand Alternate", false)
    call SetDoodadAnimationRect(Rect(200, -50, 400, 50), 'LObr', "hide", false)`;
  const { script } = await scripted(jass({ main }), { world: { ...flat, map: { ...flat.map, doodads } } });
  assert.equal(
    [...sceneryActs(script.stage)].map(([widget, { cues, isHidden }]) => [widget, cues[0]?.wish, isHidden]),
    [
      [-3, "stand alternate", undefined],
      [-2, undefined, true],
    ],
  );
});

test.run();
