import { test } from "uvu";
import * as assert from "uvu/assert";
import { hasAlliance } from "../../host-ts/game/alliances.ts";
import { LONGEST_CHAT } from "../../host-ts/game/chat.ts";
import { MOST_RESOURCES } from "../../host-ts/game/economy/stock.ts";
import { createQuest, destroyQuest, questsOf } from "../../host-ts/game/quests.ts";
import { Match } from "../../host-ts/match/match.ts";
import { platform, scenario, worldOf } from "../support/scenario.ts";

function offer(play, player, other, setting, enabled = true) {
  play.match.submit({ kind: "alliance", player, other, setting, enabled });
}

test("peace goes one way, ends a fight under way, and can be taken back", async () => {
  const play = await scenario();
  const [red, blue] = [play.place("hkni", [0, 0]), play.place("hkni", [150, 0], 1)];
  async function whoIsHurt() {
    await play.run(2);
    for (const unit of [red, blue]) play.game.units.heal(unit, 10_000);
    await play.run(4);
    return [red, blue].map((unit) => play.game.units.missingLifeOf(unit) > 0);
  }
  assert.equal(await whoIsHurt(), [true, true]);
  offer(play, 0, 1, "peace");
  assert.equal(await whoIsHurt(), [true, false]);
  offer(play, 1, 0, "peace");
  assert.equal(await whoIsHurt(), [false, false]);
  offer(play, 1, 0, "peace", false);
  assert.equal(await whoIsHurt(), [true, false]);
});

test("vision and control are granted one way, and nothing to the neutrals or to nobody", async () => {
  const play = await scenario();
  const { game } = play;
  const news = [];
  game.hooks.allianceOffered.listen((...details) => news.push(details.join()));
  for (const other of [0, -1, 99, 0.5, game.roster.neutralHostile]) offer(play, 0, other, "peace");
  for (const setting of ["vision", "control", "control"]) offer(play, 0, 1, setting);
  await play.match.advance(1);
  assert.equal(news, ["0,1,vision,true", "0,1,control,true"]);
  for (const setting of ["vision", "control"])
    assert.equal([hasAlliance(game, 0, 1, setting), hasAlliance(game, 1, 0, setting)], [true, false]);
});

test("a gift needs peace, and makes and loses nothing", async () => {
  const play = await scenario();
  const [giver, taker] = play.game.players;
  Object.assign(giver, { gold: 250, lumber: 100 });
  async function give(gold, lumber) {
    play.match.submit({ kind: "gift", player: 0, other: 1, gold, lumber });
    await play.match.advance(1);
    return [giver.gold, giver.lumber, taker.gold, taker.lumber];
  }
  assert.equal(await give(100, 0), [250, 100, 0, 0]);
  offer(play, 0, 1, "peace");
  assert.equal(await give(100.9, -50), [150, 100, 100, 0]);
  taker.lumber = MOST_RESOURCES - 10;
  assert.equal(await give(Number.NaN, 100), [150, 90, 100, MOST_RESOURCES]);
  assert.equal(await give(Infinity, 0), [0, 90, 250, MOST_RESOURCES]);
});

test("chat is one line of limited length, and a blank one is not said", async () => {
  const play = await scenario();
  const heard = [];
  play.game.hooks.chat.listen((_, text) => heard.push(text));
  for (const text of ["a\nb", " \t", "🐴".repeat(1000)])
    play.match.submit({ kind: "chat", player: 0, text, audience: "all" });
  await play.match.advance(1);
  assert.equal(heard, ["a b", "🐴".repeat(LONGEST_CHAT)]);
});

test("a melee match lists its goal, and quests and alliances are part of a snapshot", async () => {
  const match = await Match.start(await worldOf("duel"), platform, { seed: 1, armyUnits: 0, threads: 0 });
  const { game } = match;
  const titles = () => [...questsOf(game).values()].map(({ title }) => title);
  const snapshot = match.snapshot();
  const hash = match.hash();
  createQuest(game, { title: "Another" });
  destroyQuest(game, 1);
  assert.equal(titles(), ["Another"]);
  assert.is.not(match.hash(), hash);
  for (const setting of ["peace", "vision", "control"]) offer({ match }, 0, 1, setting);
  await match.advance(1);
  match.restore(snapshot);
  assert.equal([titles(), match.hash()], [["Raze the enemy's base"], hash]);
  assert.not(["peace", "vision", "control"].some((setting) => hasAlliance(game, 0, 1, setting)));
});

test.run();
