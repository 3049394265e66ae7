// Destructables, widgets, the ground, and what scripts do to players.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { CELL_NO_WALK, CELL_SIZE } from "../../host-ts/core/codes.ts";
import { readCheat } from "../../host-ts/game/cheats.ts";
import { checkTarget } from "../../host-ts/game/combat/target-mask.ts";
import { creditHarvest } from "../../host-ts/game/economy/stock.ts";
import { isPlaceVisible } from "../../host-ts/game/vision/sight.ts";
import { abilityButtons } from "../../host-ts/ui/hud/card/ability-buttons.ts";
import { sceneryActs } from "../../host-ts/ui/stage/scenery-acts.ts";
import { jass, scripted } from "../support/script.ts";

function isBlocked({ core }, x, y) {
  const { originX, originY } = core.grid;
  const flags = core.calls.flagsAtCell(
    Math.floor((x - originX) / CELL_SIZE),
    Math.floor((y - originY) / CELL_SIZE),
  );
  return (flags & CELL_NO_WALK) !== 0;
}

const GATE = jass({
  globals: "destructable gate\ndestructable tree",
  functions: {
    Died: `call Say("died " + GetDestructableName(GetTriggerDestructable()))`,
    Make: `local trigger t = CreateTrigger()
      set gate = CreateDestructable('LTg1', 1024, 0, 270, 1, 0)
      set tree = CreateDestructable('LTlt', 0, 0, 270, 1, 0)
      call TriggerRegisterDeathEvent(t, gate)
      call TriggerAddAction(t, function Died)`,
    Open: `call SetWidgetLife(gate, 0)
      call SetDestructableAnimation(gate, "Death Alternate")`,
    Close: `call SetDestructableMaxLife(gate, 900)
      call DestructableRestoreLife(gate, 5000, true)
      call SayReal(GetWidgetLife(gate))`,
    Fell: "call KillDestructable(tree)",
    Regrow: "call DestructableRestoreLife(tree, 50, false)",
    Remove: `call RemoveDestructable(GetEnumDestructable())
      call SayInteger(GetDestructableTypeId(GetEnumDestructable()))`,
    Clear: "call EnumDestructablesInRect(Rect(-600, -100, 1100, 100), null, function Remove)",
    Wall: "call SetTerrainPathable(-1000, 0, PATHING_TYPE_WALKABILITY, false)",
  },
});

test("a made gate blocks, opens as it dies, tells its trigger, and closes again", async () => {
  const field = await scripted(GATE);
  field.call("Make");
  assert.ok(isBlocked(field, 1024, 0));
  const [gate, { definition }] = [...field.game.destructables.made][0];
  assert.equal(field.call("Open"), [`died ${definition.name}`]);
  assert.not.ok(isBlocked(field, 1024, 0));
  const wishes = () =>
    sceneryActs(field.script.stage)
      .get(gate)
      .cues.map(({ wish }) => wish);
  assert.equal(wishes(), ["death alternate"]);
  assert.equal(field.call("Close"), ["900.000"]);
  assert.ok(isBlocked(field, 1024, 0));
  assert.equal(wishes(), ["birth"]);
});

test("a made tree blocks sight, and does so again when it has grown back", async () => {
  const field = await scripted(GATE, { fog: true });
  field.place("hfoo", [-200, -64]);
  const seesBehind = async (name) => {
    field.call(name);
    await field.run(1);
    return isPlaceVisible(field.game, { x: 320, y: -64 }, 0);
  };
  assert.equal(
    [await seesBehind("Make"), await seesBehind("Fell"), await seesBehind("Regrow")],
    [false, true, false],
  );
});

test("removal unblocks the map's and the made alike, and is no death", async () => {
  const field = await scripted(GATE, {
    trees: [
      [-512, 0],
      [-512, 512],
    ],
  });
  field.call("Make");
  assert.equal(field.call("Clear"), ["0", "0", "0"]);
  assert.equal(
    [
      [-512, 0],
      [0, 0],
      [1024, 0],
      [-512, 512],
    ].map((place) => isBlocked(field, ...place)),
    [false, false, false, true],
  );
  assert.is(field.game.destructables.near({ x: 0, y: 0 }, 5000).length, 1);
});

test("made and removed destructables and changed ground survive a restore into a fresh match, and back", async () => {
  const options = { trees: [[-512, 0]] };
  const [played, fresh] = [await scripted(GATE, options), await scripted(GATE, options)];
  const start = fresh.match.snapshot();
  for (const name of ["Make", "Clear", "Make", "Wall"]) played.call(name);
  fresh.match.restore(played.match.snapshot());
  const blocked = (field) => [-1000, -512, 0, 1024].map((x) => isBlocked(field, x, 0));
  assert.equal(blocked(fresh), [true, false, true, true]);
  for (const field of [played, fresh]) {
    assert.is(field.call("Open").length, 1);
    await field.walk(field.place("hfoo", [-1200, 0]), [400, 0]);
  }
  assert.is(fresh.match.hash(), played.match.hash());
  fresh.match.restore(start);
  assert.equal(blocked(fresh), [false, true, false, false]);
  assert.is(fresh.game.destructables.near({ x: 0, y: 0 }, 5000).length, 1);
});

test("one that the map lists as its script's is not made twice", async () => {
  const field = await scripted(GATE, { trees: [[0, 0, 50]] });
  field.call("Make");
  assert.equal(
    field.game.destructables.near({ x: 0, y: 0 }, 100).map(({ widget }) => widget),
    field.trees,
  );
  field.call("Fell");
  assert.not.ok(isBlocked(field, 0, 0));
});

test("blight and pathing are set and read", async () => {
  const field = await scripted(
    jass({
      main: `call SetBlightRect(Player(0), Rect(0, 0, 512, 512), true)
      call SetBlight(Player(0), 512, 512, 130, false)
      call SayBoolean(IsPointBlighted(128, 128))
      call SayBoolean(IsPointBlighted(512, 384))
      call SayBoolean(IsTerrainPathable(40, 40, PATHING_TYPE_WALKABILITY))
      call SetTerrainPathable(40, 40, PATHING_TYPE_WALKABILITY, false)
      call SayBoolean(IsTerrainPathable(40, 40, PATHING_TYPE_WALKABILITY))
      call SayBoolean(IsTerrainPathable(40, 40, PATHING_TYPE_FLYABILITY))
      call SayBoolean(IsTerrainPathable(99999, 0, PATHING_TYPE_FLYABILITY))`,
    }),
  );
  assert.equal(field.take(), ["true", "false", "false", "true", "false", "true"]);
});

const UNIT = {
  globals: "unit u",
  main: `set u = CreateUnit(Player(0), 'hsor', 0, 0, 0)
    call UnitAddAbility(u, 'AHad')
    call PauseUnit(CreateUnit(Player(1), 'hfoo', 300, 0, 0), true)`,
};

test("an ability that is not available has no button, order or autocast, until it is again", async () => {
  const field = await scripted(
    jass({
      ...UNIT,
      functions: {
        Withhold: "call SetPlayerAbilityAvailable(Player(0), 'Aslo', false)",
        Allow: "call SetPlayerAbilityAvailable(Player(0), 'Aslo', true)",
      },
    }),
  );
  const [unit, foe] = field.game.units.all();
  const hasButton = () => abilityButtons({ game: field.game, unit }).some(({ id }) => id === "Aslo");
  field.call("Withhold");
  await field.tell(unit, "slow", foe);
  await field.run(3);
  assert.equal([hasButton(), field.game.units.statsOf(foe).speedFactor], [false, 1]);
  field.call("Allow");
  await field.tell(unit, "slow", foe);
  await field.run(3);
  assert.ok(hasButton() && field.game.units.statsOf(foe).speedFactor < 1);
});

test("a hidden passive works, a disabled one does not, and one in a disabled book does", async () => {
  const field = await scripted(
    jass({
      ...UNIT,
      functions: {
        Hide: "call BlzUnitHideAbility(u, 'AHad', true)",
        Disable: "call BlzUnitDisableAbility(u, 'AHad', true, false)",
        Book: `call UnitRemoveAbility(u, 'AHad')
          call UnitAddAbility(u, 'Aspb')
          call SetPlayerAbilityAvailable(Player(0), 'Aspb', false)
          call BlzUnitDisableAbility(u, 'Aspb', true, true)`,
      },
    }),
    { abilities: { Aspb: { data: [0, 0, 1, 1], dataTexts: ["AHad"] } } },
  );
  const [unit] = field.game.units.all();
  const after = async (name) => {
    field.call(name);
    await field.run(2);
    const button = abilityButtons({ game: field.game, unit }).find(
      ({ id }) => id === "AHad" || id === "Aspb",
    );
    return [field.game.units.statsOf(unit).armor > 0, button?.hindrance ?? button?.id];
  };
  assert.equal(await after("Hide"), [true, undefined]);
  assert.equal(await after("Disable"), [false, ["WARFLOW_DISABLED_ABILITY"]]);
  assert.equal(await after("Book"), [true, undefined]);
});

test("a timed life can be held, and an added class counts for spells", async () => {
  const field = await scripted(
    jass({
      ...UNIT,
      functions: {
        Hold: `call UnitApplyTimedLife(u, 'BTLF', 1)
        call UnitPauseTimedLife(u, true)
        call UnitAddType(u, UNIT_TYPE_MECHANICAL)`,
        Release: "call UnitPauseTimedLife(u, false)",
      },
    }),
  );
  const [unit] = field.game.units.all();
  field.call("Hold");
  assert.is(checkTarget(field.game, ["organic"], { unit: 0, player: 1 }, unit), "Notmechanical");
  await field.run(2);
  field.call("Release");
  await field.run(0.9);
  assert.ok(field.game.units.isAlive(unit));
  await field.run(0.2);
  assert.not.ok(field.game.units.isAlive(unit));
});

test("cheats, taxes, handicaps and scores", async () => {
  const field = await scripted(
    jass({
      main: `call Cheat("GreedIsGood 1000")
        call SetPlayerTaxRate(Player(0), Player(1), PLAYER_STATE_RESOURCE_GOLD, 30)
        call SetPlayerHandicapDamage(Player(0), 100)
        call UnitDamageTarget(CreateUnit(Player(0), 'hfoo', 0, 0, 0), CreateUnit(Player(1), 'hfoo', 900, 0, 0), 10, true, false, null, null, null)`,
      functions: {
        Report: `call SayBoolean(IsNoVictoryCheat())
          call SayBoolean(IsNoDefeatCheat())
          call SayInteger(GetPlayerScore(Player(0), PLAYER_SCORE_UNITS_TRAINED))
          call SayInteger(GetPlayerScore(Player(0), PLAYER_SCORE_UNITS_KILLED))
          call SayInteger(GetPlayerScore(Player(0), PLAYER_SCORE_GOLD_LOST_TAX))
          call Say(GetObjectName('hfoo') + GetObjectName('zzzz'))`,
      },
    }),
    { food: 10 },
  );
  const barracks = field.place("hbar", [-800, 0]);
  creditHarvest(field.game, 0, "gold", 10, barracks);
  assert.equal([field.me.gold, field.me.lumber, field.game.players[1].gold], [1007, 1000, 3]);
  for (const words of [" fast", "NoVictory"]) field.match.submit(readCheat(0, words));
  await field.tell(barracks, "hfoo");
  await field.runUntilDelivered(2);
  assert.equal(field.call("Report"), ["true", "false", "1", "1", "3", "FootmanDefault string"]);
});

test.run();
