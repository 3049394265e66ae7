// What a unit is, whose it is, and the states that a script can put it in.

import { carrierOf } from "../../../game/cargo/cargo.ts";
import type { Handle } from "../../../game/commands.ts";
import { setProgress } from "../../../game/construction/sites.ts";
import { isAsleep } from "../../../game/creeps/camps.ts";
import { canSleep, resettleCreep, wakeCreep } from "../../../game/creeps/guarding.ts";
import type { Game } from "../../../game/game.ts";
import { heroOf } from "../../../game/heroes/hero-state.ts";
import { limit } from "../../../game/limit.ts";
import { jobsOf, setJobProgress } from "../../../game/production/jobs.ts";
import { isResistant } from "../../../game/spells/casting/cast.ts";
import { buffsOf } from "../../../game/spells/traits/buffs.ts";
import { type Adjustments, adjust, adjustmentsOf } from "../../../game/units/adjustments.ts";
import { layFooting, liftFooting } from "../../../game/units/footings.ts";
import type { UnitStats } from "../../../game/units/unit-stats.ts";
import { fogStateAt, isSeenBy } from "../../../game/vision/sight.ts";
import { PERCENT } from "../../../io/numbers.ts";
import type { UnitDefinition } from "../../../io/objects/definitions.ts";
import { typeNameOf } from "../../../ui/stage/labels.ts";
import { ENUMERATIONS } from "../../api/enumerations.ts";
import { BOOLEAN, enumerated, handleId, INTEGER, NOTHING, STRING, TYPE_ID } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { PLAYER, UNIT } from "../../runtime/widget-kinds.ts";
import { RACE_NUMBERS } from "../basics/players.ts";
import { scriptNameOf, unitTypeNamed } from "../basics/type-names.ts";
import { raiseUnitEvent, unitEvent } from "./unit-triggers.ts";

const TYPES = ENUMERATIONS.unittype;
const UNIT_TYPE = enumerated("unittype");
const RACE = enumerated("race");
const FIELDS = { race: "urac", pointValue: "upoi" };

/** The types that are words in a unit's list of classes, which a script may add and remove. */
const CLASS_WORDS = new Map<number, string>([
  [TYPES.UNIT_TYPE_GIANT, "giant"],
  [TYPES.UNIT_TYPE_SUMMONED, "summoned"],
  [TYPES.UNIT_TYPE_UNDEAD, "undead"],
  [TYPES.UNIT_TYPE_MECHANICAL, "mechanical"],
  [TYPES.UNIT_TYPE_PEON, "peon"],
  [TYPES.UNIT_TYPE_SAPPER, "sapper"],
  [TYPES.UNIT_TYPE_TOWNHALL, "townhall"],
  [TYPES.UNIT_TYPE_ANCIENT, "ancient"],
  [TYPES.UNIT_TYPE_TAUREN, "tauren"],
]);

type Build = Pick<UnitStats, "moveType" | "weapons" | "classes">;

/** What can be told from a type as well as from a unit. */
function isBuiltAs(
  type: number,
  definition: UnitDefinition,
  { moveType, weapons, classes = definition.classes }: Build,
): boolean {
  switch (type) {
    case TYPES.UNIT_TYPE_HERO:
      return definition.isHero;
    case TYPES.UNIT_TYPE_STRUCTURE:
      return definition.isBuilding;
    case TYPES.UNIT_TYPE_FLYING:
      return moveType === "fly";
    case TYPES.UNIT_TYPE_GROUND:
      return moveType !== "fly";
    case TYPES.UNIT_TYPE_ATTACKS_FLYING:
      return weapons.some(({ targets }) => targets.includes("air"));
    case TYPES.UNIT_TYPE_ATTACKS_GROUND:
      return weapons.some(({ targets }) => targets.includes("ground"));
    case TYPES.UNIT_TYPE_MELEE_ATTACKER:
      return weapons.some(({ isMelee }) => isMelee);
    case TYPES.UNIT_TYPE_RANGED_ATTACKER:
      return weapons.some(({ isMelee }) => !isMelee);
    default:
      return classes.includes(CLASS_WORDS.get(type) ?? "");
  }
}

function isOfType(game: Game, unit: Handle, type: number): boolean {
  const stats = game.units.statsOf(unit);
  const suffers = (kind: RegExp) => buffsOf(game, unit).some((buff) => kind.test(buff.kind));
  switch (type) {
    case TYPES.UNIT_TYPE_HERO:
      return stats.definition.isHero && !stats.isIllusion;
    case TYPES.UNIT_TYPE_DEAD:
      return !game.units.isAlive(unit);
    case TYPES.UNIT_TYPE_SUMMONED:
      return stats.isSummoned;
    case TYPES.UNIT_TYPE_STUNNED:
      return stats.isPaused && !adjustmentsOf(game, unit).isPaused;
    case TYPES.UNIT_TYPE_SNARED:
      return stats.isRooted && !adjustmentsOf(game, unit).isRooted;
    case TYPES.UNIT_TYPE_PLAGUED:
      return suffers(/^disease$/);
    case TYPES.UNIT_TYPE_POISONED:
      return suffers(/^poisoned/);
    case TYPES.UNIT_TYPE_POLYMORPHED:
      return suffers(/^critter$/);
    case TYPES.UNIT_TYPE_SLEEPING:
      return isAsleep(game, unit) || suffers(/sleep$/);
    case TYPES.UNIT_TYPE_RESISTANT:
      return isResistant(game, unit);
    case TYPES.UNIT_TYPE_ETHEREAL:
      return stats.isEthereal;
    case TYPES.UNIT_TYPE_MAGIC_IMMUNE:
      return stats.isMagicImmune;
    default:
      return isBuiltAs(type, stats.definition, stats);
  }
}

function classing(isAdded: boolean) {
  return native([UNIT, UNIT_TYPE], BOOLEAN, ({ game }, unit, type) => {
    const word = CLASS_WORDS.get(type);
    const classes = adjustmentsOf(game, unit).classes ?? game.units.definitionOf(unit).classes;
    if (!word || classes.includes(word) === isAdded) return false;
    adjust(game, unit, { classes: isAdded ? [...classes, word] : classes.filter((other) => other !== word) });
    return true;
  });
}

function switching(describe: (isOn: boolean) => Adjustments) {
  return native([UNIT, BOOLEAN], NOTHING, ({ game }, unit, isOn) => adjust(game, unit, describe(isOn)));
}

/** A hidden building blocks nothing. */
function show(script: Script, unit: Handle, isShown: boolean): void {
  const { game } = script;
  if (!adjustmentsOf(game, unit).isUnshown === isShown) return;
  const { isStructure, definition } = game.units.statsOf(unit);
  if (isStructure && game.units.isAlive(unit)) {
    liftFooting(game, unit);
    if (isShown) layFooting(game, unit, definition, game.units.positionOf(unit));
  }
  adjust(game, unit, { isUnshown: isShown ? undefined : true });
  if (!isShown) raiseUnitEvent(script, unitEvent("HIDDEN"), unit, {});
}

function raceOf(game: Game, unit: Handle): number {
  const word = game.objects.catalogs.unit.get(game.units.definitionOf(unit).id)?.words(FIELDS.race)[0] ?? "";
  return Object.hasOwn(RACE_NUMBERS, word) ? RACE_NUMBERS[word] : RACE_NUMBERS.other;
}

function pointValueOf({ objects }: Game, typeId: string): number | undefined {
  return objects.catalogs.unit.get(typeId)?.integer(FIELDS.pointValue);
}

function relating(isSo: (game: Game, unit: Handle, player: number) => boolean) {
  return native([UNIT, PLAYER], BOOLEAN, ({ game }, unit, player) => isSo(game, unit, player));
}

function groundUnder(game: Game, unit: Handle, player: number) {
  return fogStateAt(game, game.units.positionOf(unit), player);
}

export const nature: Subject = {
  title: "What units are",
  natives: {
    GetOwningPlayer: native([UNIT], PLAYER, ({ game }, unit) => game.units.ownerOf(unit)),
    GetUnitTypeId: native([UNIT], TYPE_ID, ({ game }, unit) => game.units.definitionOf(unit).id),
    GetUnitName: native([UNIT], STRING, ({ game }, unit) => typeNameOf(game, unit)),
    GetUnitLevel: native(
      [UNIT],
      INTEGER,
      ({ game }, unit) => heroOf(game, unit)?.level ?? game.units.definitionOf(unit).level,
    ),
    GetUnitRace: native([UNIT], RACE, ({ game }, unit) => raceOf(game, unit)),
    IsUnitRace: native([UNIT, RACE], BOOLEAN, ({ game }, unit, race) => raceOf(game, unit) === race),
    GetUnitPointValue: native([UNIT], INTEGER, ({ game }, unit) =>
      pointValueOf(game, game.units.definitionOf(unit).id),
    ),
    GetUnitPointValueByType: native([TYPE_ID], INTEGER, ({ game }, typeId) => pointValueOf(game, typeId)),
    GetUnitFoodUsed: native([UNIT], INTEGER, ({ game }, unit) => game.units.definitionOf(unit).foodUsed),
    GetUnitFoodMade: native([UNIT], INTEGER, ({ game }, unit) => game.units.definitionOf(unit).foodMade),
    GetFoodUsed: native([TYPE_ID], INTEGER, ({ game }, typeId) => game.objects.unit(typeId)?.foodUsed),
    GetFoodMade: native([TYPE_ID], INTEGER, ({ game }, typeId) => game.objects.unit(typeId)?.foodMade),
    GetUnitGoldCost: native([TYPE_ID], INTEGER, ({ game }, typeId) => game.objects.unit(typeId)?.price.gold),
    GetUnitWoodCost: native(
      [TYPE_ID],
      INTEGER,
      ({ game }, typeId) => game.objects.unit(typeId)?.price.lumber,
    ),
    GetUnitBuildTime: native([TYPE_ID], INTEGER, ({ game }, typeId) => game.objects.unit(typeId)?.buildTime),
    UnitId: native([STRING], TYPE_ID, ({ game }, name) => unitTypeNamed(game, name)),
    UnitId2String: native([TYPE_ID], STRING, ({ game }, typeId) => scriptNameOf(game, typeId)),
    IsUnit: native([handleId("unit"), handleId("unit")], BOOLEAN, (_, one, other) => one === other),
    IsUnitType: native([UNIT, UNIT_TYPE], BOOLEAN, ({ game }, unit, type) => isOfType(game, unit, type)),
    IsUnitIdType: native([TYPE_ID, UNIT_TYPE], BOOLEAN, ({ game }, typeId, type) => {
      const definition = game.objects.unit(typeId);
      return definition && isBuiltAs(type, definition, definition);
    }),
    IsHeroUnitId: native([TYPE_ID], BOOLEAN, ({ game }, typeId) => game.objects.unit(typeId)?.isHero),
    UnitAddType: classing(true),
    UnitRemoveType: classing(false),
    IsUnitIllusion: native([UNIT], BOOLEAN, ({ game }, unit) => game.units.statsOf(unit).isIllusion),
    IsUnitLoaded: native([UNIT], BOOLEAN, ({ game }, unit) => carrierOf(game, unit) !== undefined),
    IsUnitInTransport: native(
      [UNIT, UNIT],
      BOOLEAN,
      ({ game }, unit, carrier) => carrierOf(game, unit) === carrier,
    ),

    IsUnitOwnedByPlayer: relating((game, unit, player) => game.units.ownerOf(unit) === player),
    IsUnitAlly: relating((game, unit, player) => !game.areEnemies(game.units.ownerOf(unit), player)),
    IsUnitEnemy: relating((game, unit, player) => game.areEnemies(game.units.ownerOf(unit), player)),
    IsUnitVisible: relating(isSeenBy),
    IsUnitDetected: relating(
      (game, unit, player) => game.units.statsOf(unit).isInvisible && isSeenBy(game, unit, player),
    ),
    IsUnitInvisible: relating(
      (game, unit, player) => game.units.statsOf(unit).isInvisible && !isSeenBy(game, unit, player),
    ),
    IsUnitFogged: relating((game, unit, player) => groundUnder(game, unit, player) === "fogged"),
    IsUnitMasked: relating((game, unit, player) => groundUnder(game, unit, player) === "masked"),
    UnitShareVision: native([UNIT, PLAYER, BOOLEAN], NOTHING, ({ game }, unit, player, isShared) => {
      const others = (adjustmentsOf(game, unit).sharesSightWith ?? 0) & ~(1 << player);
      adjust(game, unit, { sharesSightWith: (isShared ? others | (1 << player) : others) || undefined });
    }),

    ShowUnit: native([UNIT, BOOLEAN], NOTHING, show),
    IsUnitHidden: native(
      [UNIT],
      BOOLEAN,
      ({ game }, unit) => game.units.isHidden(unit) || adjustmentsOf(game, unit).isUnshown,
    ),
    PauseUnit: switching((isOn) => ({ isPaused: isOn || undefined })),
    BlzPauseUnitEx: switching((isOn) => ({ isPaused: isOn || undefined })),
    IsUnitPaused: native([UNIT], BOOLEAN, ({ game }, unit) => adjustmentsOf(game, unit).isPaused),
    SetUnitInvulnerable: switching((isOn) => ({ isInvulnerable: isOn || undefined })),
    BlzIsUnitInvulnerable: native(
      [UNIT],
      BOOLEAN,
      ({ game }, unit) => game.units.statsOf(unit).isInvulnerable,
    ),
    BlzIsUnitSelectable: native(
      [UNIT],
      BOOLEAN,
      ({ game }, unit) => game.units.isInWorld(unit) && !game.isUntouchable(unit),
    ),
    SetUnitUseFood: switching((isOn) => ({ eatsNothing: !isOn || undefined })),
    UnitAddSleep: switching((isOn) => ({ canSleep: isOn })),
    UnitAddSleepPerm: native([UNIT, BOOLEAN], NOTHING, ({ game }, unit, isOn) => {
      adjust(game, unit, { alwaysSleeps: isOn || undefined });
      resettleCreep(game, unit);
    }),
    UnitCanSleepPerm: native([UNIT], BOOLEAN, ({ game }, unit) => adjustmentsOf(game, unit).alwaysSleeps),
    UnitIgnoreAlarm: native([UNIT, BOOLEAN], BOOLEAN, ({ game }, unit, isOn) => {
      adjust(game, unit, { ignoresAlarm: isOn || undefined });
      return true;
    }),
    UnitIgnoreAlarmToggled: native(
      [UNIT],
      BOOLEAN,
      ({ game }, unit) => adjustmentsOf(game, unit).ignoresAlarm,
    ),
    UnitCanSleep: native([UNIT], BOOLEAN, ({ game }, unit) => canSleep(game, unit)),
    UnitIsSleeping: native([UNIT], BOOLEAN, ({ game }, unit) => isAsleep(game, unit)),
    UnitWakeUp: native([UNIT], NOTHING, ({ game }, unit) => wakeCreep(game, unit)),
    UnitSetConstructionProgress: native([UNIT, INTEGER], NOTHING, ({ game }, unit, percent) =>
      setProgress(game, unit, limit(percent / PERCENT, 0, 1)),
    ),
    UnitSetUpgradeProgress: native([UNIT, INTEGER], NOTHING, ({ game }, unit, percent) => {
      if (jobsOf(game, unit)[0]?.kind === "upgrade")
        setJobProgress(game, unit, limit(percent / PERCENT, 0, 1));
    }),
  },
};
