import { test } from "uvu";
import * as assert from "uvu/assert";
import { setTimeOfDay } from "../../host-ts/game/clock.ts";
import { heroesOf } from "../../host-ts/game/heroes/hero-state.ts";
import { meleeLesson } from "../../host-ts/ui/hud/melee-lessons.ts";
import { realm } from "../support/realm.ts";
import { seated } from "./support.ts";

test("each lesson of a melee stays until the player has acted on it", async () => {
  const land = await realm({ gold: 5000, lumber: 5000, trees: [[-600, 600]] });
  const lesson = () => meleeLesson(land.game, 0)?.text;
  const [hall, mine] = [land.place("htow", [0, 0]), land.mine([-800, 0])];
  const worker = land.place("hpea", [-400, 0]);
  await land.run(5);
  assert.match(lesson(), "right-click the gold mine");
  await land.tell(worker, "smart", mine);
  await land.runUntil(() => land.me.gathered.gold > 0, 30);
  assert.match(lesson(), "Click your Town Hall, and train more Peasants");
  await land.tell(hall, "hpea");
  assert.match(lesson(), "right-click a tree, and new Peasants go to work");
  await land.tell(hall, "setrally", mine);
  assert.match(lesson(), "place your Barracks");
  await land.build(worker, "hbar", [700, 0]);
  assert.match(lesson(), "place your Farm");
  land.place("hhou", [0, 700]);
  assert.match(lesson(), "right-click a tree");
  await land.tell(worker, "smart", land.trees[0]);
  await land.runUntil(() => land.me.gathered.lumber > 0, 60);
  assert.match(lesson(), "place your Altar");
  const altar = land.place("halt", [0, -700]);
  assert.match(lesson(), "choose a hero");
  await land.tell(altar, "Hpal");
  assert.match(lesson(), "Destroy every enemy building");
  await land.runUntil(() => heroesOf(land.game, 0).length > 0, 60);
  assert.match(lesson(), "learn a skill");
  await land.tell(heroesOf(land.game, 0)[0], "AHhb");
  setTimeOfDay(land.game, 20);
  assert.match(lesson(), "They sleep at night");
  while (land.me.foodUsed < land.me.foodMade) land.place("hfoo", [1500, 1500]);
  assert.match(lesson(), "place your Farm. You have run out of food");
  await land.run(360);
  assert.is(lesson(), undefined);
});

test("every race is taught by its own names", async () => {
  const names = { orc: /Peon.*Barracks/, undead: /Acolyte.*Crypt/, nightelf: /Wisp.*Ancient of War/ };
  const land = await realm();
  land.me.gathered.gold = 10;
  land.me.spent.gold = 75;
  for (const [race, wanted] of Object.entries(names)) {
    land.me.race = race;
    assert.match(meleeLesson(land.game, 0).text, wanted);
  }
});

test("a lesson lights the Build button, and then its building, and no other", async () => {
  const table = await seated();
  table.me.gathered.gold = 10;
  table.me.spent.gold = 75;
  const { card } = table.controls;
  const glows = (slot) =>
    [...table.find(`CommandButton_${slot}`).regions].some(
      ({ look, shown }) => shown && look?.solid && look.blend === "add",
    );
  const glowing = () => card.buttons().flatMap((button, slot) => (button && glows(slot) ? button.id : []));
  card.pointedOut = meleeLesson(table.game, 0).buttons;
  await table.pick("hpea");
  assert.equal(glowing(), ["CmdBuildHuman"]);
  table.press("b");
  assert.equal(glowing(), ["hbar"]);
});

test.run();
