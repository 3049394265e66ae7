import { test } from "uvu";
import * as assert from "uvu/assert";
import { meleeLesson } from "../../host-ts/ui/hud/melee-lessons.ts";
import { realm } from "../support/realm.ts";

test("each lesson of a melee stays until the player has acted on it", async () => {
  const land = await realm({ gold: 5000, lumber: 5000, trees: [[-600, 600]] });
  const lesson = () => meleeLesson(land.game, 0);
  const [hall, mine] = [land.place("htow", [0, 0]), land.mine([-800, 0])];
  const worker = land.place("hpea", [-400, 0]);
  await land.run(5);
  assert.match(lesson(), "right-click the gold mine");
  await land.tell(worker, "smart", mine);
  await land.runUntil(() => land.me.gathered.gold > 0, 30);
  assert.match(lesson(), "Click your Town Hall, and train more Peasants");
  await land.tell(hall, "hpea");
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
  await land.run(360);
  assert.is(lesson(), "");
});

test("every race is taught by its own names", async () => {
  const names = { orc: /Peon.*Barracks/, undead: /Acolyte.*Crypt/, nightelf: /Wisp.*Ancient of War/ };
  const land = await realm();
  land.me.gathered.gold = 10;
  land.me.spent.gold = 75;
  for (const [race, wanted] of Object.entries(names)) {
    land.me.race = race;
    assert.match(meleeLesson(land.game, 0), wanted);
  }
});

test.run();
