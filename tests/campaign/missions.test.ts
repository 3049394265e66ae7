// The campaign is played from its first order to its last victory, with a player's commands alone.
import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { openBaseFiles, openMapLayer } from "../../host-ts/cli/files/open-files.ts";
import { carrierOf } from "../../host-ts/game/cargo/cargo.ts";
import { heroOf } from "../../host-ts/game/heroes/hero-state.ts";
import { inventoryOf, itemOf } from "../../host-ts/game/items/item-state.ts";
import { loadWorld } from "../../host-ts/match/load-world.ts";
import { Match } from "../../host-ts/match/match.ts";
import { resultOf } from "../../host-ts/match/results.ts";
import {
  openStoredWorld,
  readStored,
  resumeStored,
  saveMatch,
} from "../../host-ts/match/saves/stored-match.ts";
import { cacheState } from "../../host-ts/script/natives/basics/game-caches.ts";
import { FERRY } from "../../pack/campaign/ferry.ts";
import { HEARTH } from "../../pack/campaign/hearth.ts";
import { SIEGE } from "../../pack/campaign/siege.ts";
import { Realm } from "../support/realm.ts";
import { distance, platform } from "../support/scenario.ts";

const base = await openBaseFiles(undefined, assert.unreachable);
const at = ({ x, y }) => [x * 128, y * 128];
/** What each mission that has been won hands on. */
let gameCaches = new Map();

class Mission extends Realm {
  static async start(name, options = { gameCaches }) {
    const said = [];
    const watchScript = (script) => script.hooks.shown.listen((text) => said.push(text));
    const world = await loadWorld(base, await openMapLayer(name, base), assert.unreachable);
    const match = await Match.start(world, platform, {
      seed: 1,
      armyUnits: 0,
      threads: 0,
      watchScript,
      ...options,
    });
    return Object.assign(new Mission(match), { said });
  }

  all(type, player = 0) {
    const { units } = this.game;
    return [...units.ownedBy(player)].filter((unit) => units.isAlive(unit) && this.typeOf(unit) === type);
  }

  get warden() {
    return this.all("Hpal")[0];
  }

  get army() {
    return ["Hpal", "hfoo", "hrif", "hmpr", "hkni", "hmtm"].flatMap((type) => this.all(type));
  }

  get items() {
    return inventoryOf(this.game, this.warden).flatMap((item) => itemOf(this.game, item)?.typeId ?? []);
  }

  /** Plays on until a message that has not been waited for before holds these words. */
  async hear(words, mostSeconds) {
    const found = () => this.said.findIndex((text) => text.includes(words));
    await this.runUntil(() => found() >= 0, mostSeconds).catch(() => {
      const errors = JSON.stringify(this.match.script.errors.list);
      assert.unreachable(
        `"${words}" did not follow "${this.said.at(-1)}"; refused ${this.refusals}; ${errors}`,
      );
    });
    this.said.splice(0, found() + 1);
  }

  /** Until the army has fought its way there. */
  async march(place) {
    await this.tell(this.army, "attack", at(place));
    await this.runUntil(
      () => this.isIdle(this.warden) && distance(this.position(this.warden), at(place)) < 600,
      120,
    );
  }

  async skipScene() {
    await this.run(1);
    this.match.submit({ kind: "input", player: 0, name: "escape", values: [] });
  }

  async finish(result, mostSeconds) {
    await this.runUntil(() => resultOf(this.match, 0), mostSeconds);
    assert.is(resultOf(this.match, 0), result);
    assert.equal([this.match.script.errors.list, this.match.missing], [[], []]);
    if (result === "victory") gameCaches = cacheState(this.match.script).saved;
    this.match.dispose();
  }
}

test("the tutorial is won by doing just what it says", async () => {
  const { places } = HEARTH;
  const mission = await Mission.start("hearth");
  const [[hall], miners] = [mission.all("htow"), mission.all("hpea")];
  const [mine] = mission.all("ngol", mission.game.roster.neutralPassive);
  await mission.hear("Gold Mine", 1);
  await mission.tell(miners, "smart", mine);
  await mission.hear("Click the Town Hall", 30);
  await mission.tell(hall, "hpea");
  await mission.hear("a tree", 30);
  const builder = mission.all("hpea").find((peasant) => !miners.includes(peasant));
  const away = ({ x, y }) => distance([x, y], at(places.trees));
  const [tree] = mission.game.destructables.all.toSorted((one, other) => away(one) - away(other));
  await mission.tell(builder, "smart", tree.widget);
  await mission.hear("for Farm", 60);
  await mission.build(builder, "hhou", at({ x: -12, y: -10.5 }));
  await mission.hear("for Barracks", 60);
  const barracks = await mission.build(builder, "hbar", at(places.plot));
  await mission.hear("three times", 90);
  for (let left = 3; left > 0; left--) assert.is(await mission.tell(barracks, "hfoo"), undefined);
  await mission.hear("whole army", 90);
  await mission.tell(mission.army, "attack", at({ x: -5, y: -10 }));
  await mission.hear("north-east", 90);
  await mission.tell(mission.army, "attack", at(places.camp));
  await mission.finish("victory", 180);
});

test("the warden keeps his ring, crosses by the ferry and raises the beacon, where alone it will stand", async () => {
  const { places } = FERRY;
  const mission = await Mission.start("ferry");
  const { game, warden } = mission;
  assert.equal(mission.items, ["rde1"]);
  await mission.skipScene();
  await mission.hear("must live", 1);
  for (const skill of ["AHad", "AHhb", "AHad"]) await mission.tell(warden, skill);
  await mission.march(places.hamlet);
  await mission.march(places.den);
  await mission.hear("The missing patrol", 30);
  await mission.march(places.landing);
  await mission.hear("right-click the ferry", 60);

  const unfold = (place) => {
    const slot = inventoryOf(game, warden).findIndex((item) => itemOf(game, item)?.typeId === "tsct");
    return mission.tell(warden, `useslot${slot + 1}`, at(place));
  };
  assert.is(await unfold({ x: -14, y: -3 }), undefined);
  await mission.hear("folds up again", 20);
  assert.equal([mission.all("hwtw"), mission.items.includes("tsct")], [[], true]);

  const [ferry] = mission.all("hbot", 2);
  await mission.tell(mission.army, "smart", ferry);
  await mission.runUntil(() => carrierOf(game, warden) === ferry, 60);
  await mission.hear("The fountain", 60);
  await mission.runUntil(() => mission.army.every((unit) => mission.position(unit)[0] > 0), 90);
  await mission.march(places.graveyard);
  await mission.march(places.summit);
  await mission.hear("among his items", 60);
  await mission.tell(mission.army, "move", at({ x: 28, y: 15 }));
  await mission.run(5);
  assert.is(await unfold(places.summit), undefined);
  await mission.finish("victory", 40);
});

test("the siege is won by meeting each wave and riding out, also from a save", async () => {
  const { places } = SIEGE;
  const first = await Mission.start("siege");
  assert.equal(first.items, ["rde1", "rat6"]);
  assert.ok(heroOf(first.game, first.warden).level >= 6);
  await first.skipScene();
  await first.hear("north ramp", 1);

  const stored = await readStored("siege.wfsave", await saveMatch(first.match));
  first.match.dispose();
  assert.equal(stored.about.options.gameCaches, gameCaches);
  const said = [];
  const watchScript = (script) => script.hooks.shown.listen((text) => said.push(text));
  const world = await openStoredWorld(stored, base, assert.unreachable);
  const resumed = await resumeStored(stored, world, platform, { threads: 0, watchScript });
  const mission = Object.assign(new Mission(resumed), { said });
  const near = (place, range) =>
    mission.army.filter((unit) => distance(mission.position(unit), at(place)) < range);

  await mission.hear("west ramp", 80);
  await mission.tell(near(places.castle, 1700), "attack", at(places.westGate));
  await mission.hear("North and east", 80);
  assert.ok(mission.game.players[0].alive + mission.game.players[1].alive > 2000);
  await mission.tell(near(places.westGate, 1800), "attack", at(places.eastGate));
  await mission.hear("broken his ward", 80);
  await mission.run(20);
  await mission.tell(mission.army, "attack", at({ x: 0, y: 47 }));
  await mission.finish("victory", 150);
});

test("with no cache the warden is new, and his death loses the second mission", async () => {
  const mission = await Mission.start("ferry", {});
  assert.equal([mission.items, heroOf(mission.game, mission.warden).level], [[], 3]);
  await mission.skipScene();
  await mission.hear("must live", 1);
  await mission.tell(mission.warden, "move", at(FERRY.places.landing));
  await mission.tell(mission.warden, "holdposition", undefined, { queued: true });
  await mission.finish("defeat", 120);
});

test("every model that a mission's script names is in the pack, so that none is noted as absent", async () => {
  const text = [HEARTH, FERRY, SIEGE].map(({ script }) => readFileSync(script, "utf8")).join("\n");
  const paths = [...text.matchAll(/"[^"\n]+\.md[lx]"/g)].map(([quoted]) => JSON.parse(quoted));
  assert.ok(paths.length > 0);
  for (const path of paths) assert.ok(base.has(path), path);
});

test.run();
