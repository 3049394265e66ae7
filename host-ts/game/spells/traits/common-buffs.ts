// Buffs that the abilities of several races share.
import { toList } from "../../../io/objects/cell-values.ts";
import type { UnitDefinition } from "../../../io/objects/definitions.ts";
import { happens } from "../../combat/dice.ts";
import type { Handle } from "../../commands.ts";
import type { Refusal } from "../../orders/order.ts";
import { killUnit } from "../../units/lifecycle.ts";
import type { UnitAbility } from "../../units/unit-stats.ts";
import type { Cast } from "../casting/cast.ts";
import { checkCreepLevel } from "../casting/targets.ts";
import { harm } from "../effects/harm.ts";
import { applyBuff, type BuffKind, defineBuff } from "./buffs.ts";
import { hasten } from "./traits.ts";

/** Of the game's flags for what a silence prevents. */
const PREVENTS = { melee: 1, ranged: 2, spells: 8 };

/** No dispel ends it, but the magic that brings it must get past spell immunity. */
export const STUN = defineBuff("stun", {
  polarity: "negative",
  resistsDispel: true,
  defaultId: "BPSE",
  stats(stats) {
    stats.isPaused = true;
  },
});

/** Left out, the seconds are the ability's duration on that unit. Buildings are not stunned. */
export function stun(cast: Cast, unit: Handle, seconds?: number): void {
  const { units } = cast.game;
  if (units.isAlive(unit) && !units.statsOf(unit).isStructure) applyBuff(cast, unit, STUN, { seconds });
}

/** The slowing of every frost attack and frost spell. */
export const CHILL = defineBuff("chill", {
  polarity: "negative",
  defaultId: "Bfro",
  stats(stats, { game }) {
    const { constants } = game.objects;
    hasten(stats, -constants.number("FrostMoveSpeedDecrease"), -constants.number("FrostAttackSpeedDecrease"));
  },
});

export const INVISIBILITY = defineBuff("invisibility", {
  polarity: "positive",
  breaksOn: ["attack", "cast"],
  stats(stats) {
    stats.isInvisible = true;
    stats.isPeaceable = true;
  },
});

const EXPOSED = defineBuff("not yet faded", {
  polarity: "neutral",
  stats(stats) {
    stats.isInvisible = false;
  },
});

/** Shows a unit for a time, in spite of what makes it invisible now. */
export function expose(cast: Cast, unit: Handle, seconds: number): void {
  if (seconds > 0) applyBuff(cast, unit, EXPOSED, { id: "", seconds });
}

export const INVULNERABILITY = defineBuff("invulnerability", {
  polarity: "positive",
  resistsDispel: true,
  stats(stats) {
    stats.isInvulnerable = true;
  },
});

/** Deals its `amount` each second. */
export const BURNING = defineBuff("burning", {
  polarity: "negative",
  pulse: (cast) => harm(cast, cast.target, cast.buff.amount),
});

/** Data A says what it prevents, B is a chance to miss, and C and D slow movement and attack. */
export const SILENCE = defineBuff("silence", {
  polarity: "negative",
  stats(stats, { data: [prevented, , move, attack] }) {
    const isPrevented = stats.weapons.some(
      ({ isMelee }) => prevented & (isMelee ? PREVENTS.melee : PREVENTS.ranged),
    );
    if (isPrevented) stats.isDisarmed = true;
    if (prevented & PREVENTS.spells) stats.isSilenced = true;
    hasten(stats, -move, -attack);
  },
  striking({ game, data: [, chanceToMiss] }, blow) {
    if (happens(game, chanceToMiss)) blow.isMissed = true;
  },
});

/** Data B to E list what walkers, flyers, amphibians and ships are turned into; `step` picks from the list. */
const CRITTER_SLOTS = { foot: 1, horse: 1, hover: 1, none: 1, fly: 2, amph: 3, float: 4 };

function crittersFor({ dataTexts }: UnitAbility, { moveType }: UnitDefinition): string[] {
  return toList(dataTexts[CRITTER_SLOTS[moveType]]);
}

const CRITTER: BuffKind = defineBuff("critter", {
  polarity: "negative",
  stats(stats, { game, ability, step }) {
    const critter = game.objects.unit(crittersFor(ability, stats.definition)[step] ?? "");
    stats.isDisarmed = true;
    stats.isSilenced = true;
    stats.disguise = critter?.id ?? stats.definition.id;
    stats.speed = Math.min(stats.speed, critter?.speed ?? 0);
  },
});

/** Data A is the highest level of creep that it works on. */
export function checkCritterTarget(cast: Cast): Refusal | undefined {
  const { game, target, data } = cast;
  return target > 0 && game.units.statsOf(target).keepsShape ? "Notthisunit" : checkCreepLevel(cast, data[0]);
}

/** For Polymorph and Hex, whose data are laid out alike. It destroys an illusion. */
export function turnIntoCritter(cast: Cast, unit: Handle): void {
  const { game, ability, caster } = cast;
  if (!game.units.isAlive(unit)) return;
  const { definition, isIllusion } = game.units.statsOf(unit);
  const step = game.core.calls.randomBelow(Math.max(crittersFor(ability, definition).length, 1));
  if (isIllusion) killUnit(game, unit, caster);
  else applyBuff(cast, unit, CRITTER, { step });
}
