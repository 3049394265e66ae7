import { test } from "uvu";
import * as assert from "uvu/assert";
import { inventoryOf, items } from "../../host-ts/game/items/item-state.ts";
import { assertNear } from "../support/realm.ts";
import { jass, scripted } from "../support/script.ts";

const GLOBALS =
  "unit hero = CreateUnit(Player(0), 'Hpal', 0, 0, 0)\nunit other = null\nitem thing = null\ntrigger t = CreateTrigger()";
const onEvent = (event, player = 0) =>
  `call TriggerRegisterPlayerUnitEvent(t, Player(${player}), ${event}, null)\ncall TriggerAddAction(t, function Hear)`;
const play = (main, functions = {}, options = {}) =>
  scripted(jass({ globals: GLOBALS, functions, main }), options);
const unitsOf = (map) => map.game.units.all();

test("an item that a trigger removes as it is picked up can still be read, and lends nothing", async () => {
  const map = await play(
    `${onEvent("EVENT_PLAYER_UNIT_PICKUP_ITEM")}\nset thing = UnitAddItemById(hero, 'rst1')`,
    {
      Hear: "call RemoveItem(GetManipulatedItem())\ncall SayBoolean(GetItemTypeId(GetManipulatedItem()) == 'rst1')",
      Ask: "call SayInteger(GetItemTypeId(thing))\ncall SayInteger(GetHeroStr(hero, true) - GetHeroStr(hero, false))",
    },
  );
  assert.equal([map.call("Ask"), items(map.game).all.size], [["true", "0", "0"], 0]);
});

test("a hidden item cannot be fetched, and an undroppable one stays in its slot", async () => {
  const map = await play(`set thing = CreateItem('rst1', 200, 0)
    call SetItemVisible(thing, false)
    call SayBoolean(IssueTargetOrder(hero, "smart", thing))
    call UnitAddItemToSlotById(hero, 'rde1', 4)
    call SetItemDroppable(UnitItemInSlot(hero, 4), false)
    call SayBoolean(UnitDropItemPoint(hero, UnitItemInSlot(hero, 4), 0, 100))
    call SetItemVisible(thing, true)
    call IssueTargetOrder(hero, "smart", thing)`);
  await map.run(3);
  assert.equal(map.take(), ["false", "false"]);
  assert.equal(inventoryOf(map.game, unitsOf(map)[0]).map(Boolean), [true, false, false, false, true, false]);
});

test("a shop sells what a script stocks, and the sale is heard with the item in hand", async () => {
  const map = await play(
    `${onEvent("EVENT_PLAYER_UNIT_SELL_ITEM", "PLAYER_NEUTRAL_PASSIVE")}
    set other = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'nmrk', 300, 0, 270)
    call AddItemToStock(other, 'rde1', 1, 1)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 5000)
    call TriggerSleepAction(2)
    call IssueNeutralImmediateOrderById(Player(0), other, 'rde1')
    call SayBoolean(IssueNeutralImmediateOrderById(Player(0), other, 'rde1'))`,
    { Hear: "call SayBoolean(UnitHasItem(GetBuyingUnit(), GetSoldItem()))" },
  );
  await map.run(3);
  assert.equal(map.take(), ["true", "false"]);
});

test("a hero keeps its level, skills and items through a game cache, and is revived whole", async () => {
  const map = await play(`local gamecache cache = InitGameCache("tale")
    call SetHeroLevel(hero, 3, false)
    call SelectHeroSkill(hero, 'AHhb')
    call SetHeroStr(hero, 50, true)
    call SetItemCharges(UnitAddItemById(hero, 'phea'), 4)
    call StoreUnit(cache, "one", "hero", hero)
    set other = RestoreUnit(cache, "one", "hero", Player(0), 500, 0, 0)
    call Say(I2S(GetHeroXP(other)) + " " + I2S(GetUnitAbilityLevel(other, 'AHhb')) + " " + I2S(GetHeroSkillPoints(other)))
    call Say(I2S(GetHeroStr(other, false)) + " " + I2S(GetItemCharges(UnitItemInSlot(other, 0))))
    call KillUnit(other)
    call SayBoolean(ReviveHero(other, -500, 0, false) and GetUnitState(other, UNIT_STATE_LIFE) == GetUnitState(hero, UNIT_STATE_MAX_LIFE))`);
  assert.equal(map.take(), ["500 1 2", "50 4", "true"]);
  assertNear(map.position(unitsOf(map)[1]), [-500, 0]);
});

test("a handicap scales life, and a pool draws only what has weight", async () => {
  const map = await play(`local unitpool pool = CreateUnitPool()
    call UnitPoolAddUnitType(pool, 'hpea', 0)
    call UnitPoolAddUnitType(pool, 'hfoo', 2)
    set other = PlaceRandomUnit(pool, Player(0), 300, 0, 0)
    call SetPlayerHandicap(Player(0), 0.5)
    call SayReal(GetUnitState(other, UNIT_STATE_MAX_LIFE))`);
  assert.equal(map.take(), ["210.000"]);
});

test("a way gate leads where a script says, once it is open", async () => {
  const map = await play(`set other = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'nwgt', 500, 0, 270)
    call WaygateSetDestination(other, -3000, 3000)
    call WaygateActivate(other, true)
    call IssueTargetOrder(hero, "smart", other)`);
  await map.run(3);
  assertNear(map.position(unitsOf(map)[0]), [-3000, 3000], 100);
});

test.run();
