// All that a list of units, abilities, buffs, upgrades or items is written with.
// Each builder takes an id and any number of parts, and a later part wins. Field names are those of ../fields.

export { gradedIcons, icon, passiveIcon, rankedIcons } from "../../icons/icon.ts";
export type { RuleObject, SourceValue } from "../object-rows.ts";
export * from "./ability.ts";
export * from "./item.ts";
export * from "./parts.ts";
export * from "./unit.ts";
export * from "./upgrade.ts";
export * from "./weapon.ts";
