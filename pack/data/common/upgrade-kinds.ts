// The upgrades that all four races have a form of.

import {
  button,
  effect,
  icon,
  named,
  price,
  priceStep,
  type UpgradeEffect,
  type UpgradeValues,
  upgrade,
} from "../source/index.ts";

export const BETTER_WEAPONS = effect("attackDice", 1, 1);
/** By the unit's own `armorPerUpgrade`. */
export const BETTER_ARMOR = effect("armor");

type UpgradePart = UpgradeValues | UpgradeEffect;

/** A single level, which a unit keeps when it changes hands. */
export function skill(id: string, ...parts: readonly UpgradePart[]) {
  return upgrade(id, { staysWithUnit: true }, ...parts);
}

/** Three levels: the second needs the race's second hall, and the third its third. */
export function tiered(secondHall: string, thirdHall: string) {
  return (id: string, ...parts: readonly UpgradePart[]) =>
    upgrade(id, { requires: ["", secondHall, thirdHall] }, ...parts);
}

/** "Armour", "Improved Armour", "Advanced Armour". */
export function improving(name: string, longTip: string): UpgradeValues {
  return named([name, `Improved ${name}`, `Advanced ${name}`], longTip);
}

export interface Training {
  readonly pupil: string;
  /** What each of the two levels teaches. */
  readonly spells: readonly [string, string];
  readonly masterNeeds: string;
  readonly mana?: number;
  readonly manaRegeneration?: number;
  readonly life?: number;
}

export function casterTraining(id: string, training: Training, ...parts: readonly UpgradePart[]) {
  const { pupil, spells, masterNeeds, mana = 100, manaRegeneration = 0.325, life = 40 } = training;
  return skill(
    id,
    { name: [`${pupil} Adept Training`, `${pupil} Master Training`] },
    { longTip: spells.map((spell) => `Teaches ${spell}, and adds ${mana} mana and ${life} life.`) },
    { upgradeClass: "caster", requires: ["", masterNeeds], ...price(100, 50, 60), ...priceStep(0, 100, 15) },
    effect("mana", mana, mana),
    effect("manaRegeneration", manaRegeneration, manaRegeneration),
    effect("life", life, life),
    ...parts,
  );
}

export function backpacks(id: string, shop: string) {
  return upgrade(id, named("Backpack", "Lets soldiers on the ground carry items, though not use them."), {
    ...button(3, 0, "B"),
    ...price(50, 25, 20),
    icon: icon("PackBeast", "knapsack", "wood"),
    requires: shop,
  });
}

const GLYPH = {
  ...price(100, 100, 60),
  ...priceStep(50, 50, 15),
  icon: icon("Glyph", "rune-stone", "arcane"),
};

/** Items grant these, and no building researches them. */
export const GLYPH_UPGRADES = [
  upgrade(
    "Rgfo",
    named("Glyph of Fortification", "Gives buildings more armour and life."),
    { ...GLYPH, levelCount: 3 },
    BETTER_ARMOR,
    effect("lifeFactor", 0.2, 0.2),
  ),
  skill(
    "Rguv",
    named("Glyph of Night Sight", "Lets units see as far by night as by day."),
    GLYPH,
    effect("nightVision"),
  ),
];
