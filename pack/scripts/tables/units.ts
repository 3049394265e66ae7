// Units, heroes and their orders.
import { each, forPlayer, match, type Rows, when } from "../rows.ts";

const ATTRIBUTES = ["Str", "Agi", "Int"];
const BUFF_FILTER = [
  "polarity != bj_BUFF_POLARITY_NEGATIVE",
  "polarity != bj_BUFF_POLARITY_POSITIVE",
  "resist == bj_BUFF_RESIST_MAGIC or resist == bj_BUFF_RESIST_BOTH",
  "resist == bj_BUFF_RESIST_PHYSICAL or resist == bj_BUFF_RESIST_BOTH",
  "timedLife, aura, false",
].join(", ");
const BUFF_PARAMETERS = "integer polarity, integer resist, unit, boolean timedLife, boolean aura";

function byAttribute(bodyOf: (name: string) => string) {
  const cases = ATTRIBUTES.map((name) => [name.toUpperCase(), bodyOf(name)]);
  return match("attribute", "bj_HEROSTAT_", Object.fromEntries(cases));
}

const MAKING: Rows = {
  "unit CreateUnitAtLocSaveLast(player, id, location, facing)": when({
    "id == 'ugol'": "bj_lastCreatedUnit = CreateBlightedGoldmine(player, location.xy, facing)",
    otherwise: "bj_lastCreatedUnit = CreateUnitAtLoc(player, id, location, facing)",
  }),
  "group CreateNUnitsAtLocFacingLocBJ(count, id, player, location, location faced)":
    "CreateNUnitsAtLoc(count, id, player, location, AngleBetweenPoints(location, faced))",
  "unit CreateCorpseLocBJ(id, player, location)":
    "bj_lastCreatedUnit = CreateCorpse(player, id, location.xy, GetRandomDirectionDeg())",
  "unit GetLastCreatedUnit()": "bj_lastCreatedUnit",
  "unit GetLastReplacedUnitBJ()": "bj_lastReplacedUnit",
  "unit GetLastHauntedGoldMine()": "bj_lastHauntedGoldMine",
  "unit BlightGoldMineForPlayer(unit, player)":
    "bj_lastHauntedGoldMine = BlightGoldMineForPlayerBJ(unit, player)",
  ...each(["Human", "Orc", "Undead", "NightElf"], (race) => ({
    [`MeleeStartingUnits${race}(player, location, boolean withHero, boolean movesCamera, boolean preloads)`]: `wf_FoundBase(player, RACE_${race.toUpperCase()}, location, withHero, movesCamera)`,
  })),
  "ExplodeUnitBJ(unit)": ["SetUnitExploded(unit, true)", "KillUnit"],
  "integer ChooseRandomCreepBJ(level)": "ChooseRandomCreep",
  "integer ChooseRandomNPBuildingBJ()": "ChooseRandomNPBuilding",
};

const STATE: Rows = {
  "real GetUnitStateSwap(unitstate, unit)": "GetUnitState(unit, unitstate)",
  "real GetUnitStatePercent(unit, unitstate, unitstate most)": when({
    "GetUnitState(unit, most) != 0": "GetUnitState(unit, unitstate) / GetUnitState(unit, most) * 100",
  }),
  ...each(["Life", "Mana"], (name) => {
    const [state, most] = ["", "MAX_"].map((prefix) => `UNIT_STATE_${prefix}${name.toUpperCase()}`);
    return {
      [`real GetUnit${name}Percent(unit)`]: `GetUnitStatePercent(unit, ${state}, ${most})`,
      [`SetUnit${name}BJ(unit, real value)`]: `SetUnitState(unit, ${state}, RMaxBJ(value, 0))`,
      [`SetUnit${name}PercentBJ(unit, percent)`]: `SetUnit${name}BJ(unit, GetUnitState(unit, ${most}) * percent / 100)`,
    };
  }),
  "boolean IsUnitDeadBJ(unit)": "GetUnitState(unit, UNIT_STATE_LIFE) <= 0",
  "boolean IsUnitAliveBJ(unit)": "GetUnitState(unit, UNIT_STATE_LIFE) > 0",
  ...each(
    [
      "IsUnitHidden",
      "IsUnitPaused",
      "IsUnitLoaded",
      "IsUnitIllusion",
      "UnitCanSleep",
      "UnitIsSleeping",
      "WaygateIsActive",
    ],
    (name) => ({ [`boolean ${name}BJ(unit)`]: name }),
  ),
  ...each(
    [
      "PauseUnit",
      "UnitSuspendDecay",
      "UnitPauseTimedLife",
      "SetUnitUseFood",
      "WaygateActivate",
      "UnitSetUsesAltIcon",
    ],
    (name) => ({ [`${name}BJ(flag, unit)`]: `${name}(unit, flag)` }),
  ),
  ...each(["TurnSpeed", "BlendTime", "AcquireRange"], (name) => ({
    [`SetUnit${name}BJ(unit, real value)`]: `SetUnit${name}`,
  })),
  "boolean IsUnitInTransportBJ(unit, unit transport)": "IsUnitInTransport",
  "ShowUnitHide(unit)": "ShowUnit(unit, false)",
  // A dead hero must stay out of sight.
  "ShowUnitShow(unit)": when({
    "IsUnitAliveBJ(unit) or not IsUnitType(unit, UNIT_TYPE_HERO)": "ShowUnit(unit, true)",
  }),
  "SetUnitExplodedBJ(unit, flag)": "SetUnitExploded",
  "SetUnitFlyHeightBJ(unit, height, real rate)": "SetUnitFlyHeight",
  "SetUnitPropWindowBJ(unit, degrees)": "SetUnitPropWindow(unit, wf_Clamp(degrees, 1, 359) * bj_DEGTORAD)",
  "real GetUnitPropWindowBJ(unit)": "GetUnitPropWindow(unit) * bj_RADTODEG",
  "real GetUnitDefaultPropWindowBJ(unit)": "GetUnitDefaultPropWindow",
  "SetUnitPositionLocFacingBJ(unit, location, facing)": [
    "SetUnitPositionLoc(unit, location)",
    "SetUnitFacing(unit, facing)",
  ],
  "SetUnitPositionLocFacingLocBJ(unit, location, location faced)":
    "SetUnitPositionLocFacingBJ(unit, location, AngleBetweenPoints(location, faced))",
  "wf_FaceTimed(unit, x, y, duration)": "SetUnitFacingTimed(unit, Atan2BJ(y - unit.y, x - unit.x), duration)",
  "SetUnitFacingToFaceLocTimed(unit, location, duration)": "wf_FaceTimed(unit, location.xy, duration)",
  "SetUnitFacingToFaceUnitTimed(unit, unit faced, duration)": "wf_FaceTimed(unit, faced.xy, duration)",
  "UnitSetCanSleepBJ(unit, flag)": "UnitAddSleep",
  "UnitWakeUpBJ(unit)": "UnitWakeUp",
  "WakePlayerUnitsEnum()": "UnitWakeUp(GetEnumUnit())",
  "WakePlayerUnits(player)": "wf_ForUnitsOf(player, function WakePlayerUnitsEnum)",
  "EnableCreepSleepBJ(flag)": when({
    flag: "SetPlayerState(Player(PLAYER_NEUTRAL_AGGRESSIVE), PLAYER_STATE_NO_CREEP_SLEEP, 0)",
    otherwise: [
      "SetPlayerState(Player(PLAYER_NEUTRAL_AGGRESSIVE), PLAYER_STATE_NO_CREEP_SLEEP, 1)",
      "WakePlayerUnits(Player(PLAYER_NEUTRAL_AGGRESSIVE))",
    ],
  }),
  "boolean UnitGenerateAlarms(unit, flag)": "UnitIgnoreAlarm(unit, not flag)",
  "boolean DoesUnitGenerateAlarms(unit)": "not UnitIgnoreAlarmToggled(unit)",
  "UnitApplyTimedLifeBJ(duration, id, unit)": "UnitApplyTimedLife(unit, id, duration)",
  "UnitShareVisionBJ(flag, unit, player)": "UnitShareVision(unit, player, flag)",
  "LockGuardPosition(unit)": "SetUnitCreepGuard(unit, true)",
  "AddResourceAmountBJ(count, unit)": "AddResourceAmount(unit, count)",
  "WaygateSetDestinationLocBJ(unit, location)": "WaygateSetDestination(unit, location.xy)",
  "location WaygateGetDestinationLocBJ(unit)":
    "Location(WaygateGetDestinationX(unit), WaygateGetDestinationY(unit))",
  "boolean UnitDamageTargetBJ(unit, unit target, real amount, attacktype, damagetype)":
    "UnitDamageTarget(unit, target, amount, true, false, attacktype, damagetype, WEAPON_TYPE_WHOKNOWS)",
  "boolean UnitDamagePointLoc(unit, real delay, radius, location, real amount, attacktype, damagetype)":
    "UnitDamagePoint(unit, delay, radius, location.xy, amount, true, false, attacktype, damagetype, WEAPON_TYPE_WHOKNOWS)",
};

const ABILITIES: Rows = {
  ...each(["Add", "Remove"], (verb) => ({
    [`boolean Unit${verb}AbilityBJ(id, unit)`]: `Unit${verb}Ability(unit, id)`,
    [`boolean Unit${verb}TypeBJ(unittype, unit)`]: `Unit${verb}Type(unit, unittype)`,
  })),
  ...each(["Get", "Inc", "Dec"], (verb) => ({
    [`integer ${verb}UnitAbilityLevelSwapped(id, unit)`]: `${verb}UnitAbilityLevel(unit, id)`,
  })),
  "integer SetUnitAbilityLevelSwapped(id, unit, level)": "SetUnitAbilityLevel(unit, id, level)",
  "boolean UnitMakeAbilityPermanentBJ(flag, id, unit)": "UnitMakeAbilityPermanent(unit, flag, id)",
  "string GetAbilityName(id)": "GetObjectName",
  "string GetAbilityEffectBJ(id, effecttype, index)": "GetAbilityEffectById",
  "string GetAbilitySoundBJ(id, soundtype)": "GetAbilitySoundById",
  "boolean UnitHasBuffBJ(unit, id)": "GetUnitAbilityLevel(unit, id) > 0",
  "boolean UnitRemoveBuffBJ(id, unit)": "UnitRemoveAbility(unit, id)",
  "UnitRemoveBuffsBJ(integer kind, unit)": match("kind", "bj_REMOVEBUFFS_", {
    POSITIVE: "UnitRemoveBuffs(unit, true, false)",
    NEGATIVE: "UnitRemoveBuffs(unit, false, true)",
    ALL: "UnitRemoveBuffs(unit, true, true)",
    NONTLIFE: "UnitRemoveBuffsEx(unit, true, true, false, false, false, true, false)",
  }),
  [`UnitRemoveBuffsExBJ(${BUFF_PARAMETERS})`]: `UnitRemoveBuffsEx(unit, ${BUFF_FILTER})`,
  [`integer UnitCountBuffsExBJ(${BUFF_PARAMETERS})`]: `UnitCountBuffsEx(unit, ${BUFF_FILTER})`,
};

const HEROES: Rows = {
  "AddHeroXPSwapped(count, unit, flag)": "AddHeroXP(unit, count, flag)",
  "SuspendHeroXPBJ(boolean gains, unit)": "SuspendHeroXP(unit, not gains)",
  "SetHeroLevelBJ(unit, level, flag)": when({
    "level > GetHeroLevel(unit)": "SetHeroLevel",
    "level < GetHeroLevel(unit)": "UnitStripHeroLevel(unit, GetHeroLevel(unit) - level)",
  }),
  "integer GetHeroStatBJ(integer attribute, unit, flag)": byAttribute((name) => `GetHero${name}(unit, flag)`),
  "SetHeroStat(unit, integer attribute, integer value)": when({
    "value > 0": byAttribute((name) => `SetHero${name}(unit, value, true)`),
  }),
  "ModifyHeroStat(integer attribute, unit, integer method, count)":
    "SetHeroStat(unit, attribute, wf_Modified(GetHeroStatBJ(attribute, unit, false), method, count))",
  "boolean ModifyHeroSkillPoints(unit, integer method, count)":
    "UnitModifySkillPoints(unit, wf_Modified(GetHeroSkillPoints(unit), method, count) - GetHeroSkillPoints(unit))",
};

const ORDERS: Rows = {
  "integer UnitId2OrderIdBJ(id)": "id",
  "integer String2UnitIdBJ(text)": "UnitId",
  "string UnitId2StringBJ(id)": "wf_Text(UnitId2String(id))",
  "integer String2OrderIdBJ(text)": when({ "OrderId(text) != 0": "OrderId", otherwise: "UnitId" }),
  "string OrderId2StringBJ(id)": when({
    "StringLength(OrderId2String(id)) > 0": "OrderId2String",
    otherwise: "UnitId2StringBJ",
  }),
  ...each(
    [
      ["Issue", "unit"],
      ["Group", "group"],
    ],
    ([prefix, type]) => ({
      [`boolean ${prefix}ImmediateOrderBJ(${type}, order)`]: `${prefix}ImmediateOrder`,
      [`boolean ${prefix}PointOrderLocBJ(${type}, order, location)`]: `${prefix}PointOrderLoc`,
      [`boolean ${prefix}TrainOrderByIdBJ(${type}, id)`]: `${prefix}ImmediateOrderById`,
      ...each(["OrderBJ", "DestructableOrder", "ItemOrder"], (ending) => ({
        [`boolean ${prefix}Target${ending}(${type}, order, widget)`]: `${prefix}TargetOrder`,
      })),
    }),
  ),
  "boolean IssueUpgradeOrderByIdBJ(unit, id)": "IssueImmediateOrderById",
  "boolean IssueBuildOrderByIdLocBJ(unit, id, location)": when({
    "id == 'ugol'": "IssueHauntOrderAtLocBJ(unit, location)",
    otherwise: "IssueBuildOrderById(unit, id, location.xy)",
  }),
  "boolean IssueHauntOrderAtLocBJFilter()": "GetUnitTypeId(GetFilterUnit()) == 'ngol'",
  "boolean IssueHauntOrderAtLocBJ(unit, location)":
    "IssueTargetOrderById(unit, 'ugol', MeleeFindNearestMine(location, 2 * bj_CELLWIDTH))",
  "SetUnitRallyPoint(unit, location)": 'IssuePointOrderLoc(unit, "setrally", location)',
  "SetUnitRallyUnit(unit, unit target)": 'IssueTargetOrder(unit, "setrally", target)',
  "SetUnitRallyDestructable(unit, destructable)": 'IssueTargetOrder(unit, "setrally", destructable)',
};

const LOOKS: Rows = {
  "ResetUnitAnimation(unit)": 'SetUnitAnimation(unit, "stand")',
  "QueueUnitAnimationBJ(unit, text)": "QueueUnitAnimation",
  "AddUnitAnimationPropertiesBJ(flag, text, unit)": "AddUnitAnimationProperties(unit, text, flag)",
  "SetUnitTimeScalePercent(unit, percent)": "SetUnitTimeScale(unit, percent / 100)",
  "SetUnitScalePercent(unit, x, y, z)": "SetUnitScale(unit, x / 100, y / 100, z / 100)",
  "SetUnitVertexColorBJ(unit, rgba)": "SetUnitVertexColor(unit, rgba)",
  "UnitAddIndicatorBJ(unit, rgba)": "AddIndicator(unit, rgba)",
  "SelectUnitAdd(unit)": "SelectUnit(unit, true)",
  "SelectUnitRemove(unit)": "SelectUnit(unit, false)",
  "SelectUnitSingle(unit)": ["ClearSelection()", "SelectUnitAdd"],
  "SelectGroupBJEnum()": "SelectUnitAdd(GetEnumUnit())",
  "SelectGroupBJ(group)": ["ClearSelection()", "ForGroup(group, function SelectGroupBJEnum)"],
  ...forPlayer({
    "ClearSelectionForPlayer(player)": "ClearSelection()",
    "SelectUnitForPlayerSingle(unit, player)": "SelectUnitSingle(unit)",
    "SelectUnitAddForPlayer(unit, player)": "SelectUnitAdd(unit)",
    "SelectUnitRemoveForPlayer(unit, player)": "SelectUnitRemove(unit)",
    "SelectGroupForPlayerBJ(group, player)": "SelectGroupBJ(group)",
  }),
};

export const UNITS: Rows = { ...MAKING, ...STATE, ...ABILITIES, ...HEROES, ...ORDERS, ...LOOKS };
