import { test } from "uvu";
import * as assert from "uvu/assert";
import { TICKS_PER_SECOND } from "../../host-ts/core/codes.ts";
import { RACES } from "../../host-ts/io/objects/definitions.ts";
import { assertClose, realm } from "../support/realm.ts";
import { corpusPath, corpusTests } from "../support/requirements.ts";
import { worldOf } from "../support/scenario.ts";
import { Steward } from "./steward.ts";

const MOST_MINUTES = 75;
const duel = await worldOf("duel");

async function climbTechTree(world, race) {
  const field = await realm({ world, computersIdle: true, races: [race] });
  const steward = new Steward(field);
  assert.ok(steward.halls.length === 3 && steward.wanted.length >= 9 && steward.upgrades.size >= 15);
  while (steward.lacking.length > 0 && field.match.tick < MOST_MINUTES * 60 * TICKS_PER_SECOND) {
    steward.think();
    await field.match.advance(2 * TICKS_PER_SECOND);
  }
  assert.equal(steward.lacking, []);
  field.match.dispose();
}

const corpusTest = corpusTests();
for (const race of RACES) {
  test(`${race} builds everything and researches everything on duel`, () => climbTechTree(duel, race));
  for (const map of ["melee-ponds-v31.w3x", "melee-hammerfall-lua-v31.w3x"]) {
    corpusTest(`${race} does so on ${map}`, async () =>
      climbTechTree(await worldOf(corpusPath(`maps/${map}`)), race),
    );
  }

  test(`five ${race} workers on duel's first mine bring about ten gold a second`, async () => {
    const field = await realm({ world: duel, races: [race] });
    const steward = new Steward(field);
    const workers = steward.own(steward.workerType);
    while (workers.length < 5) workers.push(field.place(steward.workerType, field.position(workers[0])));
    await field.tell(workers, "autoharvestgold");
    await field.run(15);
    const before = field.me.gold;
    await field.run(120);
    assertClose((field.me.gold - before) / 120, 10, 0.5);
  });
}

test("a melee map starts each race with its hall, workers, stock and mine, and no creeps near", async () => {
  const starts = {
    human: { htow: 1, hpea: 5 },
    orc: { ogre: 1, opeo: 5 },
    undead: { unpl: 1, ugol: 1, uaco: 3, ugho: 1 },
    nightelf: { etol: 1, egol: 1, ewsp: 5 },
  };
  for (const race of RACES) {
    const { game, me } = await realm({ world: duel, races: [race] });
    assert.equal(
      [Object.fromEntries(me.finished), me.gold, me.lumber, me.foodUsed],
      [starts[race], 500, 150, 5],
    );
    const [{ startX: x, startY: y }] = duel.map.info.players;
    assert.equal(game.units.inRange({ x, y }, 1500, 1 << game.roster.neutralHostile), []);
  }
});

test.run();
