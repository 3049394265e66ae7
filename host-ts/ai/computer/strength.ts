// What a unit is worth in a fight: the root of its life times its damage, so that the worth of a group is a plain sum.
import { SLOT_MASK } from "../../core/codes.ts";
import type { Handle } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import { heroOf } from "../../game/heroes/hero-state.ts";
import type { UnitStats } from "../../game/units/unit-stats.ts";
import type { WeaponDefinition } from "../../io/objects/definitions.ts";

/** For its spells. */
const HERO_FACTOR = { base: 1.3, perLevel: 0.08 };
const CASTER_FACTOR = 1.4;
/** A building that cannot shoot is easily walked round, and workers seldom fight. */
const BYSTANDER_FACTOR = 0.3;
const SHORTEST_COOLDOWN = 0.1;
/** A share of its life. */
const BADLY_HURT = 0.4;

function damageRate(
  { damageBase, damageDice, damageSides, cooldown }: WeaponDefinition,
  bonus: number,
): number {
  return (damageBase + bonus + (damageDice * (damageSides + 1)) / 2) / Math.max(cooldown, SHORTEST_COOLDOWN);
}

function factorOf(game: Game, unit: Handle, { definition, isStructure, mana, weapons }: UnitStats): number {
  if (definition.isHero) return HERO_FACTOR.base + HERO_FACTOR.perLevel * (heroOf(game, unit)?.level ?? 1);
  if (definition.classes.includes("peon") || (isStructure && weapons[0].isMelee)) return BYSTANDER_FACTOR;
  return mana > 0 && !isStructure ? CASTER_FACTOR : 1;
}

export function strengthOf(game: Game, unit: Handle): number {
  const stats = game.units.statsOf(unit);
  if (stats.weapons.length === 0 || stats.isUnfinished || (stats.isStructure && stats.isDisarmed)) return 0;
  const toughness = game.units.lifeOf(unit) * (1 + Math.max(stats.armor, 0) * game.constants.defenseArmor);
  const damage = damageRate(stats.weapons[0], stats.damageBonus);
  return Math.round(Math.sqrt(Math.max(toughness * damage, 0)) * factorOf(game, unit, stats));
}

export function strengthOfAll(game: Game, units: readonly Handle[]): number {
  return units.reduce((sum, unit) => sum + strengthOf(game, unit), 0);
}

/** From 0 to 1. */
export function healthOf(game: Game, unit: Handle): number {
  const { life, maximumLife } = game.core.views.units;
  return life[unit & SLOT_MASK] / maximumLife[unit & SLOT_MASK];
}

/** Too hurt to risk on creeps. What is summoned costs no food, and is there to be spent. */
export function isBadlyHurt(game: Game, unit: Handle): boolean {
  return healthOf(game, unit) < BADLY_HURT && game.units.statsOf(unit).foodUsed > 0;
}
