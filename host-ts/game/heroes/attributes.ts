// Strength, agility and intelligence, and what they add to a hero's numbers.
import { SLOT_MASK } from "../../core/codes.ts";
import type { Attribute, Attributes, UnitDefinition } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { limit } from "../limit.ts";
import { refreshStats } from "../units/stats.ts";
import type { StatModifier, UnitStats } from "../units/unit-stats.ts";
import { type Hero, heroOf, NO_ATTRIBUTES } from "./hero-state.ts";

const LARGEST_ATTRIBUTE = 1e9;
/** Tables hold growth as 32-bit floats, in which ten times 2.7 may fall just short of 27. */
const ROUNDING_SLACK = 1e-3;

function attributesBy(valueFor: (attribute: Attribute) => number): Attributes {
  return {
    strength: valueFor("strength"),
    agility: valueFor("agility"),
    intelligence: valueFor("intelligence"),
  };
}

function sumOf(attributes: Attributes, more: Partial<Attributes>): Attributes {
  const bounded = (value: number) => limit(value, -LARGEST_ATTRIBUTE, LARGEST_ATTRIBUTE);
  return attributesBy((name) => bounded(attributes[name] + Math.trunc(more[name] || 0)));
}

/** For a stat modifier or a trait: a bonus that lasts as long as it does. */
export function addAttributes(stats: UnitStats, bonus: Partial<Attributes>): void {
  stats.attributeBonuses = sumOf(stats.attributeBonuses, bonus);
}

function ownAttributes({ hero: { start, perLevel } }: UnitDefinition, hero?: Hero): Attributes {
  const { level = 1, gained = NO_ATTRIBUTES } = hero ?? {};
  return attributesBy((name) => {
    const grown = Math.floor(start[name] + perLevel[name] * (level - 1) + ROUNDING_SLACK);
    return limit(grown + gained[name], 0, LARGEST_ATTRIBUTE);
  });
}

/** After a level or a tome, which add their life and mana in full rather than keeping the share. */
export function refreshGrownHero(game: Game, unit: Handle): void {
  const { life, maximumLife, mana, maximumMana } = game.core.views.units;
  const slot = unit & SLOT_MASK;
  const [mostLife, mostMana] = [maximumLife[slot], maximumMana[slot]];
  const [hadLife, hadMana] = [life[slot], mana[slot]];
  refreshStats(game, unit);
  if (!game.units.isAlive(unit)) return;
  if (maximumLife[slot] > mostLife) life[slot] = maximumLife[slot] - (mostLife - hadLife);
  if (maximumMana[slot] > mostMana) mana[slot] = maximumMana[slot] - (mostMana - hadMana);
}

/** For good. A change below zero lowers it. */
export function raiseAttributes(game: Game, unit: Handle, change: Partial<Attributes>): void {
  const hero = heroOf(game, unit);
  if (!hero) return;
  hero.gained = sumOf(hero.gained, change);
  refreshGrownHero(game, unit);
}

/** Sets its own value, without bonuses. It grows on from there. */
export function setAttribute(game: Game, unit: Handle, attribute: Attribute, value: number): void {
  const present = ownAttributes(game.units.definitionOf(unit), heroOf(game, unit))[attribute];
  raiseAttributes(game, unit, { [attribute]: value - present });
}

/** What the primary one of them adds to a blow. */
export function damageFrom(game: Game, { hero }: UnitDefinition, attributes: Attributes): number {
  return hero.primary
    ? Math.trunc(attributes[hero.primary] * game.objects.constants.number("StrAttackBonus"))
    : 0;
}

function applyAttributes(game: Game, stats: UnitStats, attributes: Attributes): void {
  const { number } = game.objects.constants;
  const { strength, agility, intelligence } = attributes;
  stats.life += strength * number("StrHitPointBonus");
  stats.lifeRegeneration += strength * number("StrRegenBonus");
  stats.mana += intelligence * number("IntManaBonus");
  stats.manaRegeneration += intelligence * number("IntRegenBonus");
  stats.armor += agility * number("AgiDefenseBonus");
  stats.attackSpeedBonus += agility * number("AgiAttackSpeedBonus");
  stats.speed += agility * number("AgiMoveBonus");
}

const own: StatModifier = {
  appliesTo: (_, __, { definition }) => definition.isHero,
  modify(game, unit, stats) {
    stats.attributes = ownAttributes(stats.definition, heroOf(game, unit));
    stats.armor += game.objects.constants.number("AgiDefenseBase");
    applyAttributes(game, stats, stats.attributes);
    const damage = damageFrom(game, stats.definition, stats.attributes);
    stats.weapons = stats.weapons.map((weapon) => ({ ...weapon, damageBase: weapon.damageBase + damage }));
  },
};

const bonuses: StatModifier = {
  appliesTo: (_, __, stats) => stats.definition.isHero && stats.attributeBonuses !== NO_ATTRIBUTES,
  modify(game, _, stats) {
    const { attributes, attributeBonuses } = stats;
    stats.attributeBonuses = attributesBy((name) => Math.max(attributeBonuses[name], -attributes[name]));
    applyAttributes(game, stats, stats.attributeBonuses);
    stats.damageBonus += damageFrom(game, stats.definition, stats.attributeBonuses);
  },
};

/** Before whatever takes a share of life or damage. */
export function installAttributes(game: Game): void {
  game.rules.statModifiers.push(own);
}

export function installAttributeBonuses(game: Game): void {
  game.rules.statModifiers.push(bonuses);
}
