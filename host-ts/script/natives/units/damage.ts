import { EVERY_PLAYER } from "../../../core/codes.ts";
import type { Blow, DamageSource, DamageType } from "../../../game/combat/blow.ts";
import { applyDamage } from "../../../game/combat/damage.ts";
import type { Handle, Widget } from "../../../game/commands.ts";
import type { Game } from "../../../game/game.ts";
import type { Point } from "../../../game/geometry.ts";
import { damageItem } from "../../../game/items/inventory.ts";
import { defineTimer } from "../../../game/timers.ts";
import type { AttackType } from "../../../io/objects/definitions.ts";
import { ENUMERATIONS } from "../../api/enumerations.ts";
import { BOOLEAN, enumerated, NOTHING, REAL } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import { defineResponses } from "../../runtime/responses.ts";
import type { Script } from "../../runtime/script.ts";
import { UNIT, WIDGET } from "../../runtime/widget-kinds.ts";
import { isHeard, raiseUnitEvent, type UnitEvent, unitEvent } from "./unit-triggers.ts";

const {
  DAMAGE_TYPE_UNKNOWN,
  DAMAGE_TYPE_NORMAL,
  DAMAGE_TYPE_ENHANCED,
  DAMAGE_TYPE_POISON,
  DAMAGE_TYPE_DISEASE,
} = ENUMERATIONS.damagetype;
const {
  DAMAGE_TYPE_ACID,
  DAMAGE_TYPE_DEMOLITION,
  DAMAGE_TYPE_SLOW_POISON,
  DAMAGE_TYPE_MAGIC,
  DAMAGE_TYPE_UNIVERSAL,
} = ENUMERATIONS.damagetype;
/** In the order of `attacktype`, whose "normal" is the row of spells. */
const ATTACK_TYPES_BY_NUMBER: readonly AttackType[] = [
  "spells",
  "normal",
  "pierce",
  "siege",
  "magic",
  "chaos",
  "hero",
];
/** Neither armour nor spell immunity lessens these. All others but "normal" are magic. */
const UNIVERSAL_TYPES: readonly number[] = [
  DAMAGE_TYPE_UNKNOWN,
  DAMAGE_TYPE_ENHANCED,
  DAMAGE_TYPE_POISON,
  DAMAGE_TYPE_DISEASE,
  DAMAGE_TYPE_ACID,
  DAMAGE_TYPE_DEMOLITION,
  DAMAGE_TYPE_SLOW_POISON,
  DAMAGE_TYPE_UNIVERSAL,
];
const DAMAGE_NUMBERS: Record<DamageType, number> = {
  physical: DAMAGE_TYPE_NORMAL,
  magic: DAMAGE_TYPE_MAGIC,
  universal: DAMAGE_TYPE_UNIVERSAL,
};
const [DAMAGING, DAMAGED] = [unitEvent("DAMAGING"), unitEvent("DAMAGED")];
const [ATTACK_TYPE, DAMAGE_TYPE, WEAPON_TYPE] = ["attacktype", "damagetype", "weapontype"].map(enumerated);
const MANNER = [BOOLEAN, BOOLEAN, ATTACK_TYPE, DAMAGE_TYPE, WEAPON_TYPE] as const;

const answers = defineResponses({
  GetEventDamage: REAL,
  GetEventDamageSource: UNIT,
  BlzGetEventDamageTarget: UNIT,
  BlzGetEventAttackType: ATTACK_TYPE,
  BlzGetEventDamageType: DAMAGE_TYPE,
  BlzGetEventWeaponType: WEAPON_TYPE,
  BlzGetEventIsAttack: BOOLEAN,
});

/** It remembers the script's own numbers, for the events to give back. */
interface ScriptSource extends DamageSource {
  readonly damageNumber?: number;
  readonly weaponNumber?: number;
}

/** The blow whose event is being raised. It is not state: none is under way between two ticks. */
const blowsUnderWay = new WeakMap<Script, Blow>();

function damageTypeOf(damageNumber: number): DamageType {
  if (damageNumber === DAMAGE_TYPE_NORMAL) return "physical";
  return UNIVERSAL_TYPES.includes(damageNumber) ? "universal" : "magic";
}

/** A script's blow never counts as a weapon's, so it sets off no critical strike or orb. */
function sourceOf(
  game: Game,
  attacker: Handle,
  ...manner: [boolean, boolean, number, number, number]
): ScriptSource {
  const [, isRanged, attackNumber, damageNumber, weaponNumber] = manner;
  return {
    attacker,
    player: game.units.ownerOf(attacker),
    attackType: ATTACK_TYPES_BY_NUMBER[attackNumber] ?? "chaos",
    damageType: damageTypeOf(damageNumber),
    isRanged,
    damageNumber,
    weaponNumber,
  };
}

function hurt(game: Game, source: DamageSource, target: Widget, amount: number): boolean {
  if (target < 0) return damageItem(game, target, amount) || game.destructables.damage(target, amount);
  if (!game.units.isAlive(target)) return false;
  if (amount < 0) game.units.heal(target, -amount);
  else applyDamage(game, source, target, amount);
  return true;
}

interface Blast extends Point {
  readonly source: ScriptSource;
  readonly radius: number;
  readonly amount: number;
}

const blastAfter = defineTimer("script's blast", (game, blast: Blast) => {
  for (const unit of game.units.inRange(blast, blast.radius, EVERY_PLAYER))
    hurt(game, blast.source, unit, blast.amount);
});

function announce(script: Script, event: UnitEvent, blow: Blow): void {
  const { target, amount } = blow;
  if (!isHeard(script, event, target)) return;
  const source: ScriptSource = blow.source;
  const outer = blowsUnderWay.get(script);
  blowsUnderWay.set(script, blow);
  const responses = answers.of({
    GetEventDamage: amount,
    GetEventDamageSource: source.attacker,
    BlzGetEventDamageTarget: target,
    BlzGetEventAttackType: ATTACK_TYPES_BY_NUMBER.indexOf(source.attackType),
    BlzGetEventDamageType: source.damageNumber ?? DAMAGE_NUMBERS[source.damageType ?? "physical"],
    BlzGetEventWeaponType: source.weaponNumber,
    BlzGetEventIsAttack: source.isAttack,
  });
  raiseUnitEvent(script, event, target, responses);
  if (outer) blowsUnderWay.set(script, outer);
  else blowsUnderWay.delete(script);
}

function changingSource(kind: typeof ATTACK_TYPE, describe: (value: number) => Partial<ScriptSource>) {
  return native([kind], BOOLEAN, (script, value) => {
    const blow = blowsUnderWay.get(script);
    if (blow) blow.source = { ...blow.source, ...describe(value) };
    return blow !== undefined;
  });
}

export const damage: Subject = {
  title: "Damage",
  natives: {
    ...answers.natives,
    GetEventDamage: native(
      [],
      REAL,
      (script) => blowsUnderWay.get(script)?.amount ?? answers.now(script).GetEventDamage,
    ),
    UnitDamageTarget: native(
      [UNIT, WIDGET, REAL, ...MANNER],
      BOOLEAN,
      ({ game }, attacker, target, amount, ...manner) =>
        hurt(game, sourceOf(game, attacker, ...manner), target, amount),
    ),
    UnitDamagePoint: native(
      [UNIT, REAL, REAL, REAL, REAL, REAL, ...MANNER],
      BOOLEAN,
      ({ game }, attacker, delay, radius, x, y, amount, ...manner) => {
        blastAfter(game, delay, { source: sourceOf(game, attacker, ...manner), x, y, radius, amount });
        return true;
      },
    ),
    BlzSetEventDamage: native([REAL], NOTHING, (script, amount) => {
      const blow = blowsUnderWay.get(script);
      if (blow) blow.amount = amount;
    }),
    BlzSetEventAttackType: changingSource(ATTACK_TYPE, (value) => ({
      attackType: ATTACK_TYPES_BY_NUMBER[value] ?? "chaos",
    })),
    BlzSetEventDamageType: changingSource(DAMAGE_TYPE, (damageNumber) => ({
      damageNumber,
      damageType: damageTypeOf(damageNumber),
    })),
    BlzSetEventWeaponType: changingSource(WEAPON_TYPE, (weaponNumber) => ({ weaponNumber })),
  },
  install(script) {
    const { hooks } = script.game;
    hooks.damaging.listen((blow) => announce(script, DAMAGING, blow));
    hooks.damaged.listen((_target, _attacker, _amount, blow) => announce(script, DAMAGED, blow));
  },
};
