// What a script sets on one unit, ability or item.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { abilityButtons } from "../../host-ts/ui/hud/card/ability-buttons.ts";
import { nameOf } from "../../host-ts/ui/hud/names.ts";
import { jass, scripted } from "../support/script.ts";

/** `u` of the type and its untouched twin, and a foe that stands still. */
async function withUnits(type, functions) {
  const source = jass({
    globals: "unit u\nunit twin\nunit foe\nitem thing",
    functions,
    main: `set u = CreateUnit(Player(0), '${type}', 0, 0, 0)
      set twin = CreateUnit(Player(0), '${type}', -3000, 0, 0)
      set foe = CreateUnit(Player(1), 'hfoo', 400, 0, 0)
      call PauseUnit(foe, true)`,
  });
  const field = await scripted(source);
  const [unit, twin, foe] = field.game.units.all();
  return Object.assign(field, { unit, twin, foe, stats: (of) => field.game.units.statsOf(of) });
}

test("a hero's totals and damage read back as they were set, and its twin is as it was", async () => {
  const field = await withUnits("Hpal", {
    Set: `call BlzSetUnitMaxHP(u, 5000)
      call BlzSetUnitMaxMana(u, 10)
      call BlzSetUnitArmor(u, 12.5)
      call BlzSetUnitBaseDamage(u, 77, 0)
      call BlzSetUnitBaseDamage(u, 1, 7)
      call SayInteger(BlzGetUnitMaxHP(u))
      call SayReal(GetWidgetLife(u) - GetWidgetLife(twin))
      call SayReal(GetUnitState(u, UNIT_STATE_MANA))
      call SayReal(BlzGetUnitArmor(u))
      call SayInteger(BlzGetUnitBaseDamage(u, 0))`,
  });
  const before = field.stats(field.twin);
  assert.equal(field.call("Set"), ["5000", "0.000", "10.000", "12.500", "77"]);
  assert.is(field.stats(field.unit).weapons[0].damageBase, 77);
  assert.is(field.stats(field.twin), before);
});

test("edited weapons and armour decide a blow, also after a restore into a fresh match", async () => {
  const functions = {
    Set: `call BlzSetUnitBaseDamage(u, 49, 0)
      call BlzSetUnitDiceNumber(u, 1, 0)
      call BlzSetUnitDiceSides(u, 1, 0)
      call BlzSetUnitAttackCooldown(u, 50, 0)
      call BlzSetUnitWeaponRealField(u, UNIT_WEAPON_RF_ATTACK_RANGE, 0, 500)
      call BlzSetUnitWeaponIntegerField(u, UNIT_WEAPON_IF_ATTACK_ATTACK_TYPE, 0, 3)
      call BlzSetUnitArmor(foe, 0)
      call BlzSetUnitRealField(foe, UNIT_RF_HIT_POINTS_REGENERATION_RATE, 0)
      call BlzSetUnitIntegerField(foe, UNIT_IF_DEFENSE_TYPE, 3)
      call SayInteger(BlzGetUnitIntegerField(foe, UNIT_IF_DEFENSE_TYPE))
      call SayInteger(BlzGetUnitIntegerField(twin, UNIT_IF_DEFENSE_TYPE))`,
  };
  const [played, fresh] = [await withUnits("hfoo", functions), await withUnits("hfoo", functions)];
  assert.equal(played.call("Set"), ["3", "2"]);
  fresh.match.restore(played.match.snapshot());
  for (const field of [played, fresh]) {
    await field.run(4);
    const { siege } = field.game.constants.damageBonus;
    assert.is(field.game.units.missingLifeOf(field.foe), 50 * siege.fort);
    assert.is(field.position(field.unit)[0], 0);
  }
  assert.is(fresh.match.hash(), played.match.hash());
});

test("an edited spell costs, cools and works by its new figures, in its buff too", async () => {
  const field = await withUnits("hsor", {
    Set: `local ability slow = BlzGetUnitAbility(u, 'Aslo')
      call BlzSetUnitAbilityManaCost(u, 'Aslo', 0, 3)
      call BlzSetUnitAbilityCooldown(u, 'Aslo', 0, 90)
      call SayBoolean(BlzSetAbilityRealLevelField(slow, ABILITY_RLF_MOVEMENT_SPEED_FACTOR_SLO1, 0, 0.25))
      call SayBoolean(BlzSetAbilityRealLevelField(slow, ABILITY_RLF_COOLDOWN, 5, 1))
      call SayBoolean(slow == BlzGetUnitAbility(u, 'Aslo'))
      call SayInteger(BlzGetUnitAbilityManaCost(u, 'Aslo', 0))
      call SayBoolean(BlzGetUnitAbilityManaCost(twin, 'Aslo', 0) == BlzGetAbilityManaCost('Aslo', 0))
      call SetUnitState(u, UNIT_STATE_MANA, 3)`,
    Cool: `call SayBoolean(BlzGetUnitAbilityCooldownRemaining(u, 'Aslo') > 80)
      call BlzEndUnitAbilityCooldown(u, 'Aslo')
      call SayReal(BlzGetUnitAbilityCooldownRemaining(u, 'Aslo'))
      call UnitRemoveAbility(u, 'Aslo')
      call UnitAddAbility(u, 'Aslo')
      call SayBoolean(BlzGetUnitAbilityManaCost(u, 'Aslo', 0) == BlzGetAbilityManaCost('Aslo', 0))`,
  });
  assert.equal(field.call("Set"), ["true", "false", "true", "3", "true"]);
  await field.tell(field.unit, "slow", field.foe);
  await field.run(2);
  assert.is(field.stats(field.foe).speedFactor, 0.75);
  assert.equal(field.call("Cool"), ["true", "0.000", "true"]);
});

test("an item lends what a script gives it, with that item's own figures", async () => {
  const field = await withUnits("Hpal", {
    Set: `set thing = UnitAddItemById(u, 'rde1')
      call SayBoolean(BlzItemAddAbility(thing, 'AIt6'))
      call BlzSetAbilityIntegerLevelField(BlzGetItemAbility(thing, 'AIt6'), ABILITY_ILF_ATTACK_BONUS, 0, 40)
      call BlzSetItemBooleanField(thing, ITEM_BF_CAN_BE_SOLD_TO_MERCHANTS, false)
      call SayBoolean(IsItemPawnable(thing))`,
    Pass: "call UnitAddItem(twin, thing)",
  });
  const bonuses = () => [field.unit, field.twin].map((unit) => field.stats(unit).damageBonus);
  assert.equal(
    [field.call("Set"), bonuses()],
    [
      ["true", "false"],
      [40, 0],
    ],
  );
  field.call("Pass");
  assert.equal(bonuses(), [0, 40]);
});

test("names, tips and places show in the interface, and stay out of the hash", async () => {
  const field = await withUnits("hsor", {
    Set: `call BlzSetUnitName(u, "Ada")
      call BlzSetAbilityTooltip('Aslo', "Dawdle", 0)
      call BlzSetAbilityPosX('Aslo', 3)
      call Say(GetUnitName(u) + BlzGetAbilityTooltip('Aslo', 0))`,
  });
  const hash = field.match.hash();
  assert.equal(field.call("Set"), ["AdaDawdle"]);
  const { tip, place } = abilityButtons(field).find(({ id }) => id === "Aslo");
  assert.equal([nameOf(field.game, field.unit), tip, place[0]], ["Ada", "Dawdle", 3]);
  assert.is.not(nameOf(field.game, field.twin), "Ada");
  assert.is(field.match.hash(), hash);
});

test("a field that cannot be changed gives false and is reported once", async () => {
  const field = await withUnits("hfoo", {
    Set: "call SayBoolean(BlzSetUnitRealField(u, UNIT_RF_SHADOW_IMAGE_WIDTH, 5))",
  });
  assert.equal([...field.call("Set"), ...field.call("Set")], ["false", "false"]);
  assert.equal(
    field.match.missing.filter((entry) => entry.startsWith("field")),
    ["field ushw of a unit"],
  );
});

test("a dummy with Locust is found by no search and takes no harm, and Crow Form comes and goes unseen", async () => {
  const field = await withUnits("hsor", {
    Set: `local group found = CreateGroup()
      call UnitAddAbility(u, 'Aloc')
      call UnitAddAbility(foe, 'Avul')
      call SayBoolean(UnitAddAbility(u, 'Amrf') and UnitRemoveAbility(u, 'Amrf'))
      call SetUnitFlyHeight(u, 300, 0)
      call SayReal(GetUnitFlyHeight(u))
      call GroupEnumUnitsInRange(found, 0, 0, 100, null)
      call SayBoolean(IsUnitInGroup(u, found))
      call GroupEnumUnitsOfPlayer(found, Player(0), null)
      call SayBoolean(IsUnitInGroup(u, found))
      call SayBoolean(IssueTargetOrder(u, "slow", foe))
      call UnitRemoveAbility(foe, 'Avul')
      call SayBoolean(IssueTargetOrder(foe, "attack", u))
      call SayBoolean(IssueTargetOrder(u, "slow", foe))`,
  });
  assert.equal(field.call("Set"), ["true", "300.000", "false", "true", "false", "false", "true"]);
  await field.run(2);
  assert.ok(field.stats(field.foe).speedFactor < 1);
  assert.is(field.typeOf(field.unit), "hsor");
});

test.run();
