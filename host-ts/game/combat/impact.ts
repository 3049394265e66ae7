// What a blow or a missile does where it comes down.

import { TAG_HOMING } from "../../core/codes.ts";
import type { WeaponDefinition } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { distanceBetween } from "../geometry.ts";
import { damageItem } from "../items/inventory.ts";
import { cliffLevelAt } from "../scenery/cliffs.ts";
import { baseStats } from "../units/stats.ts";
import type { UnitStats } from "../units/unit-stats.ts";
import { applyDamage, MISSED } from "./damage.ts";
import { bounceOn, endBounce, type Impact, spill, splash } from "./spread.ts";
import { ownerOfTag, slotOfTag, typeIndexOf, typeOfTag } from "./weapon-tag.ts";

/** A shot from the ground at something on the ground, a cliff higher up. */
function isUphill(game: Game, impact: Impact, stats: UnitStats): boolean {
  const { units } = game;
  if (stats.moveType === "fly" || !units.exists(impact.attacker) || impact.note !== 0) return false;
  if (cliffLevelAt(game, impact) <= cliffLevelAt(game, units.positionOf(impact.attacker))) return false;
  return units.statsOf(impact.target).moveType !== "fly";
}

/** The attacker's own, or its type's if it has since died or turned into something else. */
function statsBehind(game: Game, { attacker, tag }: Impact): UnitStats {
  const isAsItWas = game.units.isAlive(attacker) && typeIndexOf(game, attacker) === typeOfTag(tag);
  const own = isAsItWas ? game.units.statsOf(attacker) : undefined;
  return own?.weapons[slotOfTag(tag)] ? own : baseStats(game, typeOfTag(tag), ownerOfTag(tag));
}

/** A missile that does not home comes down where its target was. */
function isUnderIt(game: Game, impact: Impact, weapon: WeaponDefinition, target: Handle): boolean {
  const { units } = game;
  if (!units.isInWorld(target)) return false;
  if (!weapon.missile || impact.tag & TAG_HOMING) return true;
  const allowance = weapon.isArtillery ? (weapon.spread?.rings[0]?.radius ?? 0) : weapon.rangeAllowance;
  return distanceBetween(impact, units.positionOf(target)) <= allowance + units.radiusOf(target);
}

export function resolveImpact(game: Game, impact: Impact): void {
  const { attacker, target, tag, amount } = impact;
  const { constants } = game.objects;
  const stats = statsBehind(game, impact);
  const weapon = stats.weapons[slotOfTag(tag)] ?? stats.definition.weaponSlots[slotOfTag(tag)];
  const isOnTarget =
    target > 0
      ? isUnderIt(game, impact, weapon, target)
      : game.destructables.damage(target, amount) || damageItem(game, target, amount);
  const canMiss = isOnTarget && target > 0 && !weapon.isMelee && !weapon.isArtillery;
  const source = {
    attacker,
    player: ownerOfTag(tag),
    attackType: weapon.attackType,
    // A bounce is no more an attack than splash is.
    isAttack: impact.note === 0,
    isRanged: !weapon.isMelee,
    weapon,
    attackerStats: stats,
    chanceToMiss: canMiss && isUphill(game, impact, stats) ? constants.chanceToMiss : 0,
  };
  const isMissed = isOnTarget && target > 0 && applyDamage(game, source, target, amount) === MISSED;

  if (source.isAttack) game.hooks.impact.raise(source, impact);
  const hitList = endBounce(game, impact);
  const { spread } = weapon;
  if (!spread) return;
  const share = isMissed ? constants.number("MissDamageReduction") : 1;
  const { x, y, note } = impact;
  const burst = { attacker, target: isOnTarget ? target : 0, tag, amount: amount * share, x, y, note };
  if (spread.rings.length > 0) splash(game, { ...source, isAttack: false }, spread, burst);
  if (spread.line) spill(game, { ...source, isAttack: false }, spread, burst);
  if (spread.bounce && !isMissed) bounceOn(game, weapon, impact, hitList);
}
