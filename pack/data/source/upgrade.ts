import type { UPGRADE_GROUPS } from "../fields/upgrade.ts";
import { asArray, type RuleObject, type Source } from "../object-rows.ts";
import { merge } from "./parts.ts";

export type UpgradeValues = Source<typeof UPGRADE_GROUPS>;

export interface UpgradeEffect {
  readonly effect: string;
  readonly amount?: number;
  readonly amountPerLevel?: number;
  readonly effectSubject?: string;
}

/** The game's codes for what an upgrade changes. */
const EFFECT_CODES = {
  abilityLevel: "rlev",
  armor: "rarm",
  attackDamage: "ratx",
  attackDice: "ratd",
  attackRange: "ratr",
  attackSpeed: "rats",
  attackSpill: "rasd",
  attackTargets: "ratc",
  auraStrength: "raud",
  defenseType: "rart",
  enableAttacks: "renw",
  life: "rhpx",
  lifeFactor: "rhpo",
  lifeRegeneration: "rhpr",
  lumberCapacity: "rlum",
  mana: "rmnx",
  manaRegeneration: "rmnr",
  moveSpeed: "rmvx",
  raisedDuration: "rrai",
  nightVision: "rauv",
  spikeDamage: "rspi",
  unitAvailable: "rtma",
} as const;

/** `subject` is the ability or unit that the effect is about. */
export function effect(
  kind: keyof typeof EFFECT_CODES,
  amount?: number,
  amountPerLevel?: number,
  subject?: string,
): UpgradeEffect {
  return { effect: EFFECT_CODES[kind], amount, amountPerLevel, effectSubject: subject };
}

/** Of the first level. */
export function price(gold: number, lumber: number, time: number): UpgradeValues {
  return { gold, lumber, time };
}

/** What each further level adds to the price. */
export function priceStep(goldPerLevel: number, lumberPerLevel: number, timePerLevel: number): UpgradeValues {
  return { goldPerLevel, lumberPerLevel, timePerLevel };
}

/** It has a level for each of its names. `requires` is a list for each level, with "" for none. */
export function upgrade(id: string, ...parts: readonly (UpgradeValues | UpgradeEffect)[]): RuleObject {
  const own = merge(parts.filter((part): part is UpgradeValues => !("effect" in part)));
  const effects = parts
    .filter((part) => "effect" in part)
    .flatMap((part, index) => Object.entries(part).map(([name, value]) => [`${name}${index + 1}`, value]));
  const names = asArray(own.name ?? id);
  const derived = { levelCount: names.length, tip: names.map((name) => `Research ${name}`) };
  return { kind: "upgrade", id, values: { ...derived, ...own, ...Object.fromEntries(effects) } };
}
