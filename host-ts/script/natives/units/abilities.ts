// A unit's abilities and buffs.

import type { Handle } from "../../../game/commands.ts";
import type { Game } from "../../../game/game.ts";
import { heroOf } from "../../../game/heroes/hero-state.ts";
import { limit } from "../../../game/limit.ts";
import { resetCooldowns } from "../../../game/spells/casting/cooldowns.ts";
import {
  type Buff,
  buffsOf,
  endBuffs,
  holdBuff,
  isMagic,
  kindOf,
} from "../../../game/spells/traits/buffs.ts";
import { buffIdsOf } from "../../../game/spells/traits/statuses.ts";
import { isRestricted, liftRestrictions, restrict, setWithheld } from "../../../game/units/ability-access.ts";
import { adjust, adjustmentsOf } from "../../../game/units/adjustments.ts";
import { edits } from "../../../game/units/edits.ts";
import { setAbilityLevel } from "../../../game/units/own-abilities.ts";
import { refreshStats } from "../../../game/units/stats.ts";
import type { UnitAbility } from "../../../game/units/unit-stats.ts";
import { BOOLEAN, INTEGER, NOTHING, TYPE_ID } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { PLAYER, UNIT } from "../../runtime/widget-kinds.ts";

/** The game has walking and attacking as abilities, which a script can take away. */
const [WALKING, ATTACKING] = ["Amov", "Aatk"];
const CHANGE_OPERATIONS = 100;
const BUFF_CHOICE = [UNIT, BOOLEAN, BOOLEAN, BOOLEAN, BOOLEAN, BOOLEAN, BOOLEAN, BOOLEAN] as const;

export function abilityOn(game: Game, unit: Handle, id: string): UnitAbility | undefined {
  const { abilities, lockedAbilities } = game.units.statsOf(unit);
  return (
    abilities.find((ability) => ability.id === id) ?? lockedAbilities.find((ability) => ability.id === id)
  );
}

/** A buff counts as an ability of level 1. */
function levelOf({ game }: Script, unit: Handle, id: string): number {
  const { definition } = game.units.statsOf(unit);
  const { isRooted, isDisarmed } = adjustmentsOf(game, unit);
  if (id === WALKING) return Number(definition.speed > 0 && !isRooted);
  if (id === ATTACKING) return Number(definition.weapons.length > 0 && !isDisarmed);
  return abilityOn(game, unit, id)?.level ?? Number(buffIdsOf(game, unit).includes(id));
}

/** A hero's skill stays a skill, which it can go on learning. */
function writeLevel({ game, threads }: Script, unit: Handle, id: string, level: number): void {
  const skills = heroOf(game, unit)?.skills;
  threads.charge(CHANGE_OPERATIONS);
  if (!skills || !game.units.definitionOf(unit).hero.skills.includes(id)) {
    setAbilityLevel(game, unit, id, level);
    return;
  }
  if (level > 0) skills.set(id, level);
  else skills.delete(id);
  refreshStats(game, unit);
}

/** Gives the level that it then has. */
function setLevel(script: Script, unit: Handle, id: string, wanted: number): number {
  const ability = abilityOn(script.game, unit, id);
  if (!ability) return 0;
  const level = limit(wanted, 1, ability.definition.levelCount);
  if (level !== ability.level) writeLevel(script, unit, id, level);
  return level;
}

function add(script: Script, unit: Handle, id: string): boolean {
  const { game } = script;
  if (id === "" || id === WALKING || id === ATTACKING || abilityOn(game, unit, id)) return false;
  if (!game.objects.ability(id)) {
    game.missing.report("ability", id);
    return false;
  }
  writeLevel(script, unit, id, 1);
  return true;
}

function remove(script: Script, unit: Handle, id: string): boolean {
  const { game } = script;
  if (levelOf(script, unit, id) === 0) return false;
  liftRestrictions(game, unit, id);
  edits(game).abilities.get(unit)?.delete(id);
  if (id === WALKING) adjust(game, unit, { isRooted: true });
  else if (id === ATTACKING) adjust(game, unit, { isDisarmed: true });
  else if (abilityOn(game, unit, id)) writeLevel(script, unit, id, 0);
  else return endBuffs(game, unit, (buff) => buff.id === id) > 0;
  return true;
}

function disable(
  { game, threads }: Script,
  unit: Handle,
  id: string,
  isOff: boolean,
  isHidden: boolean,
): void {
  threads.charge(CHANGE_OPERATIONS);
  if (id === WALKING) adjust(game, unit, { isRooted: isOff || undefined });
  else if (id === ATTACKING) adjust(game, unit, { isDisarmed: isOff || undefined });
  if (!abilityOn(game, unit, id)) return;
  // Enabling what was disabled in plain view must not leave a debt of showings.
  if (isHidden || isRestricted(game, unit, id, "hidden")) restrict(game, unit, id, "hidden", isHidden);
  restrict(game, unit, id, "disabled", isOff);
}

/** Of each pair, neither means both. Auras are no buffs here, so they cannot be chosen. */
function choosing(
  positive: boolean,
  negative: boolean,
  magic: boolean,
  physical: boolean,
  timedLife: boolean,
) {
  return (buff: Buff): boolean => {
    const { polarity, isTimedBar } = kindOf(buff);
    if (isTimedBar) return timedLife;
    const fitsSide = positive === negative || polarity === (positive ? "positive" : "negative");
    return fitsSide && (magic === physical || isMagic(buff) === magic);
  };
}

function countBuffs({ game }: Script, unit: Handle, ...choice: Parameters<typeof choosing>): number {
  return buffsOf(game, unit).filter(choosing(...choice)).length;
}

export const abilities: Subject = {
  title: "Abilities and buffs",
  natives: {
    UnitAddAbility: native([UNIT, TYPE_ID], BOOLEAN, add),
    UnitRemoveAbility: native([UNIT, TYPE_ID], BOOLEAN, remove),
    GetUnitAbilityLevel: native([UNIT, TYPE_ID], INTEGER, levelOf),
    SetUnitAbilityLevel: native([UNIT, TYPE_ID, INTEGER], INTEGER, setLevel),
    IncUnitAbilityLevel: native([UNIT, TYPE_ID], INTEGER, (script, unit, id) =>
      setLevel(script, unit, id, levelOf(script, unit, id) + 1),
    ),
    DecUnitAbilityLevel: native([UNIT, TYPE_ID], INTEGER, (script, unit, id) =>
      setLevel(script, unit, id, levelOf(script, unit, id) - 1),
    ),
    // A unit's own abilities outlast a change of form, and its type's do not.
    UnitMakeAbilityPermanent: native([UNIT, BOOLEAN, TYPE_ID], BOOLEAN, (script, unit, isPermanent, id) => {
      const ability = abilityOn(script.game, unit, id);
      if (ability && isPermanent && ability.item === undefined && ability.book === undefined)
        writeLevel(script, unit, id, ability.level);
      return ability !== undefined;
    }),
    SetPlayerAbilityAvailable: native(
      [PLAYER, TYPE_ID, BOOLEAN],
      NOTHING,
      ({ game }, player, id, isAvailable) => {
        if (game.objects.ability(id)) setWithheld(game, player, id, !isAvailable);
      },
    ),
    BlzUnitHideAbility: native([UNIT, TYPE_ID, BOOLEAN], NOTHING, ({ game }, unit, id, isHidden) => {
      if (abilityOn(game, unit, id)) restrict(game, unit, id, "hidden", isHidden);
    }),
    BlzUnitDisableAbility: native([UNIT, TYPE_ID, BOOLEAN, BOOLEAN], NOTHING, disable),
    UnitPauseTimedLife: native([UNIT, BOOLEAN], NOTHING, ({ game }, unit, isPaused) => {
      for (const buff of buffsOf(game, unit)) if (kindOf(buff).isTimedBar) holdBuff(game, buff, isPaused);
    }),
    UnitResetCooldown: native([UNIT], NOTHING, ({ game }, unit) => resetCooldowns(game, unit)),
    UnitRemoveBuffs: native([UNIT, BOOLEAN, BOOLEAN], NOTHING, ({ game }, unit, positive, negative) => {
      if (positive || negative) endBuffs(game, unit, choosing(positive, negative, false, false, false));
    }),
    UnitRemoveBuffsEx: native(
      BUFF_CHOICE,
      NOTHING,
      ({ game }, unit, positive, negative, magic, physical, timedLife) =>
        endBuffs(game, unit, choosing(positive, negative, magic, physical, timedLife)),
    ),
    UnitCountBuffsEx: native(BUFF_CHOICE, INTEGER, countBuffs),
    UnitHasBuffsEx: native(
      BUFF_CHOICE,
      BOOLEAN,
      (script, unit, positive, negative, magic, physical, timedLife) =>
        countBuffs(script, unit, positive, negative, magic, physical, timedLife) > 0,
    ),
    BlzUnitCancelTimedLife: native([UNIT], NOTHING, ({ game }, unit) =>
      endBuffs(game, unit, (buff) => kindOf(buff).isTimedBar === true, "expired"),
    ),
  },
};
