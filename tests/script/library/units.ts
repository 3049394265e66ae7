import { test } from "uvu";
import * as assert from "uvu/assert";
import { jass, scripted } from "../../support/script.ts";

const LAST = "bj_lastCreatedUnit";

function calls(...expressions) {
  return expressions.map((expression) => `call ${expression}`).join("\n");
}

function make(count, type, player = 0, x = 0) {
  return `CreateNUnitsAtLoc(${count}, '${type}', Player(${player}), Location(${x}, 0), 0)`;
}

async function saidBy(...expressions) {
  return (await scripted(jass({ main: calls(...expressions) }))).take();
}

test("the last units made are remembered, and are found by type, owner and place", async () => {
  const said = await saidBy(
    make(3, "hfoo"),
    make(1, "hpea"),
    make(2, "hfoo", 1, 2000),
    "SayInteger(CountUnitsInGroup(GetLastCreatedGroup()))",
    `SayBoolean(IsUnitInGroup(${LAST}, bj_lastCreatedGroup))`,
    "SayInteger(CountUnitsInGroup(GetUnitsOfTypeIdAll('hfoo')))",
    "SayInteger(CountUnitsInGroup(GetUnitsInRectOfPlayer(GetEntireMapRect(), Player(0))))",
    `KillUnit(${LAST})`,
    "SayInteger(CountLivingPlayerUnitsOfTypeId('hfoo', Player(1)))",
    "SayInteger(CountUnitsInGroup(GetUnitsOfPlayerAndTypeId(Player(1), 'hfoo')))",
    "SayBoolean(IsUnitGroupDeadBJ(bj_lastCreatedGroup))",
    "KillUnit(FirstOfGroup(bj_lastCreatedGroup))",
    "SayBoolean(IsUnitGroupDeadBJ(bj_lastCreatedGroup))",
  );
  assert.equal(said, ["2", "true", "5", "4", "1", "2", "false", "true"]);
});

test("a replaced unit keeps its place, and its life as the method says", async () => {
  const replace = (method) => [
    make(1, "hfoo", 0, 512),
    `SetUnitLifePercentBJ(${LAST}, 50)`,
    `ReplaceUnitBJ(${LAST}, 'hkni', bj_UNIT_STATE_METHOD_${method})`,
    "SayInteger(R2I(GetUnitX(GetLastReplacedUnitBJ())))",
  ];
  const said = await saidBy(
    ...replace("RELATIVE"),
    "SayReal(GetUnitLifePercent(bj_lastReplacedUnit))",
    "RemoveUnit(bj_lastReplacedUnit)",
    ...replace("ABSOLUTE"),
    "SayReal(GetUnitStateSwap(UNIT_STATE_LIFE, bj_lastReplacedUnit))",
    "RemoveUnit(bj_lastReplacedUnit)",
    ...replace("MAXIMUM"),
    "SayReal(GetUnitLifePercent(bj_lastReplacedUnit))",
  );
  assert.equal(said, ["512", "50.000", "512", "210.000", "512", "100.000"]);
});

test("a hero's level and attributes go both ways", async () => {
  const said = await saidBy(
    make(1, "Hpal"),
    `SetHeroLevelBJ(${LAST}, 5, false)`,
    `SetHeroLevelBJ(${LAST}, 3, false)`,
    `SayInteger(GetHeroLevel(${LAST}))`,
    `ModifyHeroStat(bj_HEROSTAT_AGI, ${LAST}, bj_MODIFYMETHOD_SET, 40)`,
    `ModifyHeroStat(bj_HEROSTAT_AGI, ${LAST}, bj_MODIFYMETHOD_SUB, 15)`,
    `SayInteger(GetHeroAgi(${LAST}, false))`,
    `ModifyHeroSkillPoints(${LAST}, bj_MODIFYMETHOD_SET, 1)`,
    `SayInteger(GetHeroSkillPoints(${LAST}))`,
  );
  assert.equal(said, ["3", "25", "1"]);
});

test("a rescuable unit joins the player who comes near", async () => {
  const map = await scripted(
    jass({
      main: calls(make(1, "hpea", 15), `MakeUnitRescuableToForceBJ(${LAST}, true, bj_FORCE_PLAYER[0])`),
    }),
  );
  const [captive] = map.game.units.all();
  map.place("hfoo", [100, 0]);
  await map.run(2);
  assert.is(map.game.units.ownerOf(captive), 0);
});

test("inventory slots count from 1", async () => {
  const said = await saidBy(
    make(1, "Hpal"),
    `UnitAddItemByIdSwapped('stwp', ${LAST})`,
    `UnitAddItemByIdSwapped('phea', ${LAST})`,
    `SayInteger(GetInventoryIndexOfItemTypeBJ(${LAST}, 'phea'))`,
    `SayBoolean(UnitItemInSlotBJ(${LAST}, 2) == GetLastCreatedItem())`,
    `UnitRemoveItemFromSlotSwapped(1, ${LAST})`,
    `SayBoolean(UnitHasItemOfTypeBJ(${LAST}, 'stwp'))`,
    `SayInteger(UnitInventoryCount(${LAST}))`,
  );
  assert.equal(said, ["2", "true", "false", "1"]);
});

test("a gate opens and closes, and an elevator's walls are made once", async () => {
  const GATE = "bj_lastCreatedDestructable";
  const reportAround = "EnumDestructablesInCircleBJ(300, Location(2048, 0), function Report)";
  const map = await scripted(
    jass({
      functions: { Report: "call SayBoolean(IsDestructableAliveBJ(GetEnumDestructable()))" },
      main: calls(
        "CreateDestructableLoc('LTg1', Location(0, 0), 0, 1, 0)",
        `ModifyGateBJ(bj_GATEOPERATION_OPEN, ${GATE})`,
        `SayBoolean(IsDestructableAliveBJ(${GATE}))`,
        `ModifyGateBJ(bj_GATEOPERATION_CLOSE, ${GATE})`,
        `SayBoolean(IsDestructableAliveBJ(${GATE}))`,
        "CreateDestructableLoc('DTrf', Location(2048, 0), 0, 1, 0)",
        `ChangeElevatorHeight(${GATE}, 7)`,
        `SayInteger(GetElevatorHeight(${GATE}))`,
        `ChangeElevatorWalls(false, bj_ELEVATOR_WALL_TYPE_ALL, ${GATE})`,
        `ChangeElevatorWalls(false, bj_ELEVATOR_WALL_TYPE_ALL, ${GATE})`,
        `ChangeElevatorWalls(true, bj_ELEVATOR_WALL_TYPE_EAST, ${GATE})`,
        reportAround,
      ),
    }),
  );
  const said = map.take();
  assert.equal(said.slice(0, 3), ["false", "true", "3"]);
  assert.equal(said.slice(3).sort(), ["false", "true", "true", "true", "true"]);
});
