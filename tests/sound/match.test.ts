import { test } from "uvu";
import * as assert from "uvu/assert";
import { setTimeOfDay } from "../../host-ts/game/clock.ts";
import { MOST_VOICES, ROLES } from "../../host-ts/ui/sound/roles.ts";
import { SPELLS } from "../../pack/sounds/recipes/spells.ts";
import { seated } from "../hud/support.ts";
import { listening } from "./support.ts";

function assertHeard(labels, ...wanted) {
  const heard = labels.map((label) => label.toLowerCase());
  for (const label of wanted)
    assert.ok(heard.includes(label.toLowerCase()), `no ${label} in ${[...new Set(labels)]}`);
}

function raiseArmies(field, count) {
  field.placeBlock(["hfoo", "hrif", "hkni"], count, [-130, 0], { columns: 4, spacing: 60 });
  field.placeBlock(["ogru", "ohun", "ugho"], count, [130, 0], { columns: 4, spacing: 60, player: 1 });
}

test("a blow sounds by its weapon and what it hits, a shot as it leaves and lands, and a death once", async () => {
  const field = await listening();
  field.place("hfoo", [0, 0]);
  field.place("earc", [-300, 0]);
  const grunt = field.place("ogru", [90, 0], 1);
  const blows = await field.hear(4);
  assertHeard(
    blows,
    "MetalMediumSliceFlesh",
    "MetalMediumChopMetal",
    "MissileArrowMissileLaunch",
    "MissileArrowMissileHit",
  );
  assertHeard(blows, "UnderAttackHuman");
  field.kill(grunt);
  assert.equal(
    (await field.hear(1)).filter((label) => label.endsWith("Death")),
    ["GruntDeath"],
  );
  assert.equal(field.warnings, []);
});

test("a sound comes from its side, is fainter far off, and is not heard out of earshot or in the fog", async () => {
  async function deathAt(x, options) {
    const field = await listening(options);
    const grunt = field.place("ogru", [x, 0], 1);
    await field.hear(0.25);
    field.kill(grunt);
    await field.hear(0.25);
    return field.sounding("GruntDeath");
  }
  const [west, east] = [await deathAt(-500), await deathAt(1800)];
  assert.ok(west.pan < -0.2 && east.pan > 0.5 && east.gain < west.gain / 2);
  assert.equal([await deathAt(3500), await deathAt(-500, { fog: true, viewer: 0 })], [undefined, undefined]);
});

test("a battle keeps to the voice limit, gains a roar, leaves room for the interface and keeps its hash", async () => {
  const [field, unheard] = [await listening(), await seated()];
  raiseArmies(field, 120);
  raiseArmies(unheard, 120);
  const { mixer } = field.soundscape;
  const { cues } = field.soundscape.context;
  let most = 0;
  await field.hear(4, {
    afterTick() {
      // A script and many spells at once ask for the voices that the fighters leave.
      for (const label of Object.keys(SPELLS)) field.script.start({ label });
      for (const label of Object.keys(SPELLS)) mixer.play(cues.find(ROLES.spell, label));
      most = Math.max(most, mixer.voices.length);
    },
  });
  await unheard.run(4);
  assert.is(most, MOST_VOICES);
  assert.ok(field.sounding("BattleRoarLoop") && field.sounding("BattleClashLoop"));
  assert.is(field.match.hash(), unheard.match.hash());
  await field.pick("Hpal", [-900, 0]);
  assertHeard(await field.hear(0.25), "HeroPaladinWhat");
});

test("units answer a pick and an order, a rally point is planted, and a refusal says why", async () => {
  const field = await listening({ gold: 0 });
  const grunt = field.place("ogru", [700, 300], 1);
  const footman = await field.pick("hfoo", [-700, 0]);
  assertHeard(await field.hear(1), "FootmanWhat");
  field.clickWorld([-600, 0], "right");
  assertHeard(await field.hear(1), "FootmanYes");
  field.clickWorld(grunt, "right");
  assertHeard(await field.hear(1), "FootmanYesAttack");
  field.remove(footman);
  await field.pick("hbar", [-400, 0]);
  field.clickWorld([0, 200], "right");
  assertHeard(await field.hear(1), "HumanBarracksWhat", "RallyPointPlace");
  field.click(field.slotOf("hfoo"));
  assertHeard(await field.hear(1), "InterfaceClick", "NoGold");
});

test("chopping, mining, deliveries and building are heard, and a finished building is announced", async () => {
  const field = await listening({ trees: [[0, 400]], types: { hhou: { buildTime: 3 } } });
  field.place("htow", [-400, -100]);
  field.order(field.place("hpea", [0, 300]), "harvest", field.trees[0]);
  field.order(field.place("hpea", [100, -100]), "harvest", field.mine([400, -100]));
  field.order(field.place("hpea", [-500, 400]), "hhou", [-640, 448]);
  const heard = await field.hear(7);
  assertHeard(
    heard,
    "AxeMediumChopWood",
    "GoldMineWorkLoop",
    "GoldDelivered",
    "BuildingConstructionLoop",
    "JobDoneHuman",
  );
  assert.not(field.sounding("BuildingConstructionLoop"));
});

test("wisps at their trees share one loop, which ends when they leave", async () => {
  const field = await listening({
    trees: [
      [0, 256],
      [256, 256],
    ],
  });
  const wisps = field.trees.map((tree, index) => {
    const wisp = field.place("ewsp", [256 * index, 100]);
    field.order(wisp, "harvest", tree);
    return wisp;
  });
  assert.equal(
    (await field.hear(3)).filter((label) => label.includes("Wisp")),
    ["WispHarvestLoop"],
  );
  field.order(wisps, "move", [0, -300]);
  await field.hear(0.5);
  assert.not(field.sounding("WispHarvestLoop"));
});

test("a mine is heard as it is entangled and when it is haunted", async () => {
  const field = await listening({ types: { ugol: { buildTime: 2 } } });
  const mine = field.mine([300, 0]);
  field.order(field.place("etol", [-300, 0]), "entangle", mine);
  assertHeard(await field.hear(4), "EntangleLoop", "NightElfGrowingLoop");
  field.order(field.place("uaco", [300, 500]), "ugol", field.mine([0, 800]));
  await field.runUntil(() => field.constructions.some(([, site]) => field.typeOf(site) === "ugol"), 10);
  assertHeard(await field.hear(1), "UndeadBuildingConstructionLoop");
  await field.runUntilBuilt(field.constructions.at(-1)[1]);
  await field.hear(0.5);
  assert.ok(field.sounding("MineDomeLoop"));
});

test("a spell sounds by its kind", async () => {
  const field = await listening();
  const hurt = field.place("hfoo", [100, 0]);
  field.place("hmpr", [0, 0]);
  field.setLife(hurt, 50);
  assertHeard(await field.hear(3), "SpellHeal");
});

test("the race's music and the land's ambience play, night has its own, and a pause holds them", async () => {
  const field = await listening({ races: ["orc"] });
  await field.hear(0.5);
  const music = field.sounding("MusicOrc");
  assert.ok(music && field.sounding("LordaeronSummerDay"));
  const { position } = music;
  await field.hear(1, { isPaused: true });
  assert.ok(music.state === "held" && music.position - position < 0.1);
  setTimeOfDay(field.game, 23);
  assertHeard(await field.hear(0.5), "LordaeronSummerNight", "WolfSound");
  assert.equal([music.state, field.sounding("LordaeronSummerDay")], ["sounding", undefined]);
});

test("the volumes follow the settings, and nothing starts while all is muted", async () => {
  const field = await listening();
  field.controls.settings.change({
    masterVolume: 1,
    effectsVolume: 0.5,
    voicesVolume: 1,
    ambienceVolume: 0,
    isMusicMuted: true,
  });
  await field.hear(0.25);
  assert.equal(field.buses, { effects: 0.25, voices: 1, ambience: 0, music: 0 });
  field.controls.settings.change({ isMuted: true });
  raiseArmies(field, 8);
  assert.equal(await field.hear(2), []);
});

test.run();
