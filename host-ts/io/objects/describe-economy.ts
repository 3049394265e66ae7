// Prices, requirements and what makes what.

import { clamp } from "../numbers.ts";
import { toNumber } from "./cell-values.ts";
import type {
  ItemDefinition,
  Price,
  Requirement,
  StockRules,
  UnitEconomy,
  UpgradeDefinition,
  UpgradeEffect,
} from "./definitions.ts";
import type { GameObject } from "./game-object.ts";

const MOST_REQUIREMENT_TIERS = 9;
const EFFECT_NUMBERS = [1, 2, 3, 4];

function priceOf(gold: number, lumber: number): Price {
  return { gold: Math.max(Math.trunc(gold), 0), lumber: Math.max(Math.trunc(lumber), 0) };
}

function stockIn(
  object: GameObject,
  mostField: string,
  intervalField: string,
  delayField: string,
): StockRules {
  const figure = (field: string) => Math.max(object.integer(field), 0);
  return { most: figure(mostField), interval: figure(intervalField), delay: figure(delayField) };
}

export function requirementsIn(
  object: GameObject,
  idsField: string,
  amountsField: string,
  level = 1,
): Requirement[] {
  const amounts = object.list(amountsField, level).map(toNumber);
  return object.list(idsField, level).map((id, index) => ({ id, amount: amounts[index] ?? 1 }));
}

function requirementTiers(unit: GameObject): Requirement[][] {
  const count = clamp(unit.integer("urqc"), 1, MOST_REQUIREMENT_TIERS);
  return Array.from({ length: count }, (_, tier) =>
    tier === 0
      ? requirementsIn(unit, "ureq", "urqa")
      : unit.list(`urq${tier}`).map((id) => ({ id, amount: 1 })),
  );
}

export function describeUnitEconomy(unit: GameObject): UnitEconomy {
  return {
    price: priceOf(unit.number("ugol"), unit.number("ulum")),
    foodUsed: Math.max(unit.integer("ufoo"), 0),
    foodMade: Math.max(unit.integer("ufma"), 0),
    buildTime: unit.number("ubld"),
    repairPrice: priceOf(unit.number("ugor"), unit.number("ulur")),
    repairTime: unit.number("urtm"),
    requirementTiers: requirementTiers(unit),
    builds: unit.list("ubui"),
    trains: unit.list("utra"),
    researches: unit.list("ures"),
    upgradesTo: unit.list("uupt"),
    revivesHeroes: unit.flag("urev"),
    sellsUnits: unit.list("useu"),
    sellsItems: unit.list("usei"),
    makesItems: unit.list("umki"),
    stock: stockIn(unit, "usma", "usrg", "usst"),
    upgrades: unit.list("upgr"),
    cargoSize: Math.max(unit.integer("ucar"), 1),
    placement: {
      needs: unit.words("upar"),
      forbids: unit.words("upap"),
      waterRadius: unit.number("upaw"),
      needsFoundation: unit.flag("uibo"),
      isFoundation: unit.flag("ucbo"),
    },
  };
}

function effectsOf(upgrade: GameObject): UpgradeEffect[] {
  return EFFECT_NUMBERS.flatMap((effect) =>
    upgrade.list(`gef${effect}`).map((code) => ({
      code,
      amount: upgrade.number(`gba${effect}`),
      amountPerLevel: upgrade.number(`gmo${effect}`),
      subject: upgrade.text(`gco${effect}`),
    })),
  );
}

export function describeUpgrade(upgrade: GameObject): UpgradeDefinition {
  const grown = (first: string, step: string, level: number) =>
    upgrade.number(first) + upgrade.number(step) * (level - 1);
  return {
    id: upgrade.id,
    upgradeClass: upgrade.words("gcls")[0] ?? "",
    levelCount: Math.max(upgrade.integer("glvl"), 1),
    appliesToAll: upgrade.flag("glob"),
    effects: effectsOf(upgrade),
    level: (level) => ({
      name: upgrade.text("gnam", level) || upgrade.text("gnam") || upgrade.id,
      price: priceOf(grown("gglb", "gglm", level), grown("glmb", "glmm", level)),
      time: grown("gtib", "gtim", level),
      requirements: requirementsIn(upgrade, "greq", "grqc", level),
    }),
  };
}

/** One whose base no table has can still be carried, dropped and sold. */
export function describeItem(item: GameObject): ItemDefinition {
  const usually = (fieldId: string) =>
    item.value(fieldId) === undefined ? item.missingBase !== undefined : item.flag(fieldId);
  return {
    id: item.id,
    name: item.text("unam") || item.id,
    model: item.path("ifil", ".mdx"),
    modelScale: item.number("isca") || 1,
    price: priceOf(item.number("igol"), item.number("ilum")),
    abilities: item.list("iabi"),
    charges: Math.max(item.integer("iuse"), 0),
    isUsable: item.flag("iusa"),
    cooldownGroup: item.list("icid")[0],
    ignoresCooldown: item.flag("iicd"),
    isPerishable: item.flag("iper"),
    isDroppable: usually("idro"),
    dropsOnDeath: item.flag("idrp"),
    itemClass: item.words("icla")[0] ?? "",
    level: item.integer("ilev"),
    isRandomChoice: item.flag("iprn"),
    isPowerUp: item.flag("ipow"),
    isSellable: item.flag("isel"),
    isPawnable: usually("ipaw"),
    life: Math.max(item.number("ihtp"), 1),
    stackLimit: Math.max(item.integer("ista"), 0),
    stock: stockIn(item, "isto", "istr", "isst"),
    requirements: requirementsIn(item, "ureq", "urqa"),
  };
}
