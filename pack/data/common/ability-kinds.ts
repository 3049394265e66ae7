// What the like abilities of all four races share.

import {
  type AbilityValues,
  ability,
  buff,
  button,
  data,
  icon,
  named,
  type SourceValue,
} from "../source/index.ts";

export const ANY_RANGE = 99999;
export const FRIENDS = "air ground friend self vuln invu";
export const LIVING_FRIENDS = `${FRIENDS} organic`;
export const FOES = "air ground enemy neutral";
export const LIVING_FOES = `${FOES} organic`;
export const DISPELLABLE = "air ground ward invu vuln tree";
/** As a detection type: both the invisible and the burrowed. */
export const SEES_ALL = 3;

/** A hero's skills fill the bottom row of its card. */
export function skillButton(column: number, hotkey: string): AbilityValues {
  return button(column, 2, hotkey);
}

export function passiveSkill(column: number, learnHotkey: string): AbilityValues {
  return { ...button(column, 2), learnHotkey };
}

export function spell(
  order: string,
  manaCost: SourceValue,
  cooldown: SourceValue,
  range: SourceValue = 0,
): AbilityValues {
  return { order, manaCost, cooldown, range };
}

/** What a caster learns at the first or second level of its training. */
export function taughtBy(requires: string, requiredLevels: 1 | 2): AbilityValues {
  return { requires, requiredLevels };
}

export function aura(buffs: string): AbilityValues {
  return { targets: FRIENDS, area: 900, buffs };
}

export function shoots(model: string, missileSpeed?: number): AbilityValues {
  return { missileModel: `${model}.mdl`, missileSpeed };
}

/** A missile that follows its target. */
export function chases(model: string, missileSpeed?: number): AbilityValues {
  return { ...shoots(model, missileSpeed), missileHomes: true };
}

export const CHANNELLED: AbilityValues = { animationTags: "stand channel" };

/** Turns `normalForm` into `otherForm` and back. The flags are the game's. */
export function morph(normalForm: string, otherForm: string, flags: number): AbilityValues {
  return { unitTypes: otherForm, ...data({ "A normalForm": normalForm, "B flags": flags }) };
}

export function trueSight(id: string, range: number, ...parts: readonly AbilityValues[]) {
  return ability(
    id,
    named("True Sight", "Sees invisible units nearby."),
    { targets: "vuln invu", range },
    data({ "A detects": SEES_ALL }),
    ...parts,
  );
}

/** A buff that shows on its unit's panel. Its icon takes the design of the ability's icon of the same stem. */
export function status(id: string, name: string, longTip: string, iconStem: string) {
  return buff(id, named(name, longTip), { icon: icon(iconStem) });
}

export function summonedStatus(id: string, name: string, iconStem: string) {
  return status(id, name, "It was summoned, and goes when its time is up.", iconStem);
}

/** Buffs that only the rules see. */
export function markers(ids: string, name: string) {
  return ids.split(" ").map((id) => buff(id, { name }));
}
