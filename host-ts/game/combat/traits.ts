// Target masks as the core reads them when it picks a target or a weapon: a unit's traits, and those that a weapon shuns.
import {
  RANK_BUILDING,
  RANK_FIGHTER,
  RANK_HARMLESS,
  RANK_UNNOTICED,
  TRAIT_AIR,
  TRAIT_ETHEREAL,
  TRAIT_GROUND,
  TRAIT_HERO,
  TRAIT_MAGIC_IMMUNE,
  TRAIT_MECHANICAL,
  TRAIT_NOT_HERO,
  TRAIT_ORGANIC,
  TRAIT_STRUCTURE,
  TRAIT_UNTOUCHABLE,
  TRAIT_WARD,
} from "../../core/codes.ts";
import type { WeaponDefinition } from "../../io/objects/definitions.ts";
import type { UnitStats } from "../units/unit-stats.ts";

const CLASS_TRAITS = { ground: TRAIT_GROUND, air: TRAIT_AIR, structure: TRAIT_STRUCTURE, ward: TRAIT_WARD };

export type TargetClass = keyof typeof CLASS_TRAITS;

/** A mask that has one word of a pair, and not the other, shuns the trait. */
const ONE_SIDED: readonly (readonly [has: string, lacks: string, trait: number])[] = [
  ["hero", "nonhero", TRAIT_NOT_HERO],
  ["nonhero", "hero", TRAIT_HERO],
  ["organic", "mechanical", TRAIT_MECHANICAL],
  ["mechanical", "organic", TRAIT_ORGANIC],
];

export function targetClassOf({ definition, isStructure, moveType }: UnitStats): TargetClass {
  if (isStructure) return "structure";
  if (moveType === "fly") return "air";
  return definition.targetedAs.includes("ward") ? "ward" : "ground";
}

function rankOf({ definition, isUnnoticed, isStructure, weapons }: UnitStats): number {
  if (isUnnoticed) return RANK_UNNOTICED;
  if (weapons.length > 0 && !definition.classes.includes("peon")) return RANK_FIGHTER;
  return isStructure ? RANK_BUILDING : RANK_HARMLESS;
}

export function traitsOf(stats: UnitStats): number {
  if (stats.isInvulnerable) return TRAIT_UNTOUCHABLE;
  const { isHero } = stats.definition;
  const { classes = stats.definition.classes } = stats;
  return (
    CLASS_TRAITS[targetClassOf(stats)] |
    (isHero ? TRAIT_HERO : TRAIT_NOT_HERO) |
    (classes.includes("mechanical") ? TRAIT_MECHANICAL : TRAIT_ORGANIC) |
    (stats.isEthereal ? TRAIT_ETHEREAL : 0) |
    (stats.isMagicImmune ? TRAIT_MAGIC_IMMUNE : 0) |
    rankOf(stats)
  );
}

const shunnedByMask = new WeakMap<readonly string[], number>();

function shunnedBy(words: readonly string[]): number {
  let shunned = TRAIT_UNTOUCHABLE;
  for (const [word, trait] of Object.entries(CLASS_TRAITS)) if (!words.includes(word)) shunned |= trait;
  for (const [has, lacks, trait] of ONE_SIDED)
    if (words.includes(has) && !words.includes(lacks)) shunned |= trait;
  shunnedByMask.set(words, shunned);
  return shunned;
}

export function traitsShunnedBy({ targets, attackType }: WeaponDefinition): number {
  const shunned = shunnedByMask.get(targets) ?? shunnedBy(targets);
  if (attackType === "spells") return shunned;
  return shunned | (attackType === "magic" ? TRAIT_MAGIC_IMMUNE : TRAIT_ETHEREAL);
}
