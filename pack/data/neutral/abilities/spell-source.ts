// What the neutral abilities are written with, besides ../../source.

import { FOES } from "../../common/ability-kinds.ts";
import type { SourceValue } from "../../object-rows.ts";
import { type AbilityValues, ability, button, named } from "../../source/index.ts";

export const GROUND_FOES = "ground enemy neutral";
export const FOES_AND_WALLS = `${FOES} structure`;
export const DISPELLABLE = "air ground ward vuln invu tree";
/** For the cap on a spell's total damage. */
export const NO_LIMIT = 99999;

export function costs(manaCost: SourceValue, cooldown: SourceValue = 0): AbilityValues {
  return { manaCost, cooldown };
}

/** Whom it may touch, from how far, and how widely. */
export function aimed(targets: string | undefined, range: SourceValue, area: SourceValue = 0): AbilityValues {
  return { targets, range, area };
}

export function around(targets: string | undefined, area: SourceValue): AbilityValues {
  return { targets, area };
}

export function leaves(buffs: string, effects?: string): AbilityValues {
  return { buffs, effects };
}

/** The model is a folder under Abilities and the file in it. */
export function flies(model: string, missileSpeed: number): AbilityValues {
  return { missileModel: `Abilities\\${model}.mdl`, missileSpeed, missileHomes: true };
}

/** Places on the bottom row of the command card. */
export const [FIRST, SECOND, THIRD, FOURTH] = [0, 1, 2, 3].map((column) => button(column, 2));

/** Gives the builder of some abilities that follow one code's rules and differ in a few figures. */
export function kind(code: string, name: string, tip: string, ...shared: readonly AbilityValues[]) {
  return (id: string, ...parts: readonly AbilityValues[]) =>
    ability(id, { code }, named(name, tip), ...shared, ...parts);
}

/** An ability that follows the rules of `code`, and has its order, icon and art unless it sets its own. */
export function like(
  id: string,
  code: string,
  name: string,
  tip: string,
  ...parts: readonly AbilityValues[]
) {
  return kind(code, name, tip)(id, ...parts);
}

export const ON_ITEM: AbilityValues = { isItemAbility: true };

export function skill(levelCount = 3): AbilityValues {
  return { isHeroAbility: true, levelCount };
}

export const ULTIMATE: AbilityValues = { isHeroAbility: true, requiredLevel: 6 };
