import { SLOT_MASK } from "../../core/codes.ts";
import { ATTACK_TYPES } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { handicaps } from "../handicaps.ts";
import { limit } from "../limit.ts";
import { killUnit } from "../units/lifecycle.ts";
import type { UnitStats } from "../units/unit-stats.ts";
import { type Blow, type DamageSource, type DamageType, runStage } from "./blow.ts";
import { happens } from "./dice.ts";

/** Abilities that answer damage with damage could go on for ever, so a chain is cut at this depth or this many blows. */
const DEEPEST_CHAIN = 16;
const LONGEST_CHAIN = 20_000;
const MOST_DAMAGE = 1e30;
/** What `applyDamage` gives for an attack that missed. */
export const MISSED = -1;

const LOWEST_ARMOR = -20;

/** The share of a blow that gets through. `worth` is the share of life that a point of armour adds. */
export function armorFactor(armor: number, worth: number): number {
  if (armor >= 0) return 1 / (1 + worth * armor);
  // (1 - worth) to the power of -armor, multiplied out, since Math.pow may differ between engines.
  let remaining = 1;
  for (let points = -limit(armor, LOWEST_ARMOR, 0); points > 0; points--)
    remaining *= 1 - worth * Math.min(points, 1);
  return 2 - remaining;
}

export function spellSource(game: Game, caster: Handle, damageType: DamageType = "magic"): DamageSource {
  return { attacker: caster, player: game.units.ownerOf(caster), attackType: "spells", damageType };
}

/** The share that the target's kind of armour and its state let through. */
function typeFactor(game: Game, source: DamageSource, stats: UnitStats): number {
  const { constants } = game.objects;
  const { attackType, damageType } = source;
  const isMagic = damageType === "magic" || attackType === "magic";
  const resists = stats.isMagicImmune && isMagic && damageType !== "universal";
  const isResisted = resists && constants.number("MagicImmunesResistDamage") !== 0;
  const share = isResisted ? (stats.magicShareTaken ?? 0) : 1;
  const factor = share * constants.damageBonus[attackType][stats.defenseType];
  if (!stats.isEthereal) return factor;
  return factor * (constants.numbers("EtherealDamageBonus")[ATTACK_TYPES.indexOf(attackType)] ?? 0);
}

function deal(game: Game, blow: Blow): number {
  const { units, hooks } = game;
  const { source, target } = blow;
  const { attacker, isAttack } = source;
  const stats = units.statsOf(target);
  const factor = stats.isInvulnerable ? 0 : typeFactor(game, source, stats);
  if (!(factor > 0)) return 0;

  const striker = isAttack
    ? (source.attackerStats ?? (units.isAlive(attacker) ? units.statsOf(attacker) : undefined))
    : undefined;
  if (isAttack) {
    blow.isMissed = happens(game, source.chanceToMiss ?? 0);
    if (striker) runStage(game, striker.damageStages, "striking", blow);
    if (!blow.isSure) runStage(game, stats.damageStages, "struck", blow);
  }
  if (blow.isMissed) {
    hooks.missed.raise(target, attacker);
    return MISSED;
  }

  const { damage: factors } = handicaps(game);
  if (factors.size > 0) blow.amount *= factors.get(source.player) ?? 1;
  hooks.damaging.raise(blow);
  runStage(game, stats.damageStages, "taking", blow);
  // A listener may have given the blow another kind.
  blow.amount *= blow.source === source ? factor : typeFactor(game, blow.source, stats);
  if ((blow.source.damageType ?? "physical") === "physical")
    blow.amount *= armorFactor(stats.armor, game.objects.constants.defenseArmor);
  runStage(game, stats.damageStages, "absorbing", blow);
  if (!units.isAlive(target)) return 0;
  blow.amount = limit(blow.amount, 0, MOST_DAMAGE);
  hooks.damaged.raise(target, attacker, blow.amount, blow);
  if (!units.isAlive(target)) return 0;

  const damage = limit(blow.amount, 0, MOST_DAMAGE);
  const { life } = game.core.views.units;
  life[target & SLOT_MASK] -= damage;
  if (life[target & SLOT_MASK] <= 0) {
    game.players[source.player].kills++;
    killUnit(game, target, attacker, source.player);
  }
  if (striker) runStage(game, striker.damageStages, "dealt", blow);
  runStage(game, stats.damageStages, "taken", blow);
  return damage;
}

/** One for each depth of a chain. */
const blows: Blow[] = [];
let depth = 0;
let chainLength = 0;

/** The one way that a blow takes life. It may be called from any stage or listener. Gives the damage done, or `MISSED`. */
export function applyDamage(game: Game, source: DamageSource, target: Handle, amount: number): number {
  chainLength = depth === 0 ? 1 : chainLength + 1;
  if (!game.units.isInWorld(target) || depth === DEEPEST_CHAIN || chainLength > LONGEST_CHAIN) return 0;
  blows[depth] ??= { source, target, amount, isMissed: false, isSure: false };
  const blow = blows[depth++];
  blow.source = source;
  blow.target = target;
  blow.amount = amount;
  blow.isMissed = false;
  blow.isSure = false;
  try {
    return deal(game, blow);
  } finally {
    depth--;
  }
}
