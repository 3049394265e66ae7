import { test } from "uvu";
import * as assert from "uvu/assert";
import { setTimeOfDay } from "../../host-ts/game/clock.ts";
import { statesByName } from "../../host-ts/game/state.ts";
import { changeOwner, reviveUnit } from "../../host-ts/game/units/lifecycle.ts";
import { randomFrom } from "../support/grids.ts";
import { battlefield } from "./support.ts";

const TYPES = [
  "hfoo",
  "hmtm",
  "esen",
  "hgry",
  "ebal",
  "ugar",
  "hpea",
  "Hpal",
  "hgtw",
  "nogr",
  "nshe",
  "ufro",
];
const STATES = [
  "isPaused",
  "isRooted",
  "isDisarmed",
  "isEthereal",
  "isMagicImmune",
  "isInvulnerable",
  "isIllusion",
];

test("random orders, states, deaths and revivals keep the counts true, and leave nothing behind", async () => {
  const random = randomFrom(5);
  const field = await battlefield({ trees: [[512, 512]] });
  const { game } = field;
  const owners = [0, 1, field.hostile];
  const pick = (list) => list[random(list.length)];
  const anywhere = () => [random(3000) - 1500, random(3000) - 1500];
  const units = [];
  const deeds = [
    () => units.push(field.place(pick(TYPES), anywhere(), pick(owners))),
    (unit) => field.order(unit, pick(["attack", "attackground", "move", "patrol"]), anywhere()),
    (unit) => field.order(unit, pick(["attack", "smart"]), pick([...units, ...field.trees])),
    (unit) => field.afflict(unit, { [pick(STATES)]: true }),
    (unit) => field.afflict(unit, { speedFactor: random(200) / 100 }),
    (unit) => reviveUnit(game, unit, { owner: pick(owners) }),
    (unit) => changeOwner(game, unit, pick(owners)),
    (unit) => pick([field.kill, field.remove]).call(field, random(4) === 0 ? unit : 0),
    () => setTimeOfDay(game, random(24)),
  ];
  for (let count = 0; count < 60; count++) deeds[0]();
  for (let turn = 0; turn < 2000; turn++) {
    pick(deeds)(pick(units.filter((unit) => game.units.exists(unit))));
    await field.match.advance(2);
  }
  const living = units.filter((unit) => game.units.isAlive(unit));
  assert.ok(field.blows.length > 1000 && living.every((unit) => field.read("life", unit) > 0));
  assert.is(
    game.players.reduce((sum, { alive }) => sum + alive, 0),
    living.length,
  );

  for (const unit of units) field.remove(unit);
  await field.run(20);
  const { corpses, creeps, bounces, alarms, wanderers, tasks } = statesByName(game);
  const kept = [
    ...Object.values(corpses),
    creeps.creeps,
    creeps.camps,
    bounces.hitLists,
    alarms.calls,
    wanderers,
    tasks,
  ];
  assert.equal(
    kept.map(({ size }) => size),
    kept.map(() => 0),
  );
});

test.run();
