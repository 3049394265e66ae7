// Whom an ability may touch. Nothing here makes a query.
import { checkTarget, ownersAdmitted } from "../../combat/target-mask.ts";
import type { Handle, Widget } from "../../commands.ts";
import type { Game } from "../../game.ts";
import type { Refusal } from "../../orders/order.ts";
import type { UnitAbility } from "../../units/unit-stats.ts";
import { type Cast, piercesImmunity, RESISTANT_CODE } from "./cast.ts";
import type { Spell } from "./spell.ts";

const FRIENDLY_WORDS = ["friend", "player", "self", "ally", "allies"];
const HOSTILE_WORDS = ["enemy", "enemies"];

const meantByList = new WeakMap<readonly string[], readonly string[]>();

function names({ targets }: UnitAbility, words: readonly string[]): boolean {
  return targets.some((word) => words.includes(word));
}

export function namesSide(ability: UnitAbility): boolean {
  return names(ability, FRIENDLY_WORDS) || names(ability, HOSTILE_WORDS);
}

export function isForFriendsOnly(ability: UnitAbility): boolean {
  return names(ability, FRIENDLY_WORDS) && !names(ability, HOSTILE_WORDS);
}

/** Where "neutral" is the only side that a list names, it adds the neutrals to those whom the ability itself means. */
function wordsOf(ability: UnitAbility): readonly string[] {
  let words = meantByList.get(ability.targets);
  if (!words) {
    words = namesSide(ability) ? ability.targets : ability.targets.filter((word) => word !== "neutral");
    meantByList.set(ability.targets, words);
  }
  return words;
}

function checkClasses({ game, caster, owner, ability }: Cast, target: Widget): Refusal | undefined {
  return checkTarget(game, wordsOf(ability), { unit: caster, player: owner }, target);
}

/** By the ability's target classes alone. */
export function isTarget(cast: Cast, target: Widget): boolean {
  return checkClasses(cast, target) === undefined;
}

/** A bit for each player whose units could be targets. */
export function ownersFor({ game, ability, owner }: Cast): number {
  return ownersAdmitted(game, wordsOf(ability), owner);
}

export function isFoe({ game, owner }: Cast, unit: Handle): boolean {
  return game.areEnemies(owner, game.units.ownerOf(unit));
}

export function isFriend({ game, owner }: Cast, unit: Handle): boolean {
  return game.roster.areFriends(owner, game.units.ownerOf(unit));
}

/** "undead", "mechanical", "ancient"... */
export function hasClass(game: Game, unit: Handle, word: string): boolean {
  const { classes, definition } = game.units.statsOf(unit);
  return (classes ?? definition.classes).includes(word);
}

/** For a spell that is aimed at it: its classes, and what resists magic. */
export function checkSpellTarget(
  cast: Cast,
  target: Widget,
  { isPhysical, isUniversal }: Pick<Spell, "isPhysical" | "isUniversal"> = {},
): Refusal | undefined {
  const { game, ability } = cast;
  const refusal = checkClasses(cast, target);
  if (refusal || !game.units.isAlive(target) || isFriend(cast, target)) return refusal;
  const { isMagicImmune, isEthereal } = game.units.statsOf(target);
  if (isPhysical) return isEthereal ? "Notethereal" : undefined;
  if (isMagicImmune && !isUniversal && !piercesImmunity(cast)) return "Immunetomagic";
  return ability.targets.includes("nonhero") && game.units.abilityOf(target, RESISTANT_CODE)
    ? "Resistant"
    : undefined;
}

/** For spells that fail on strong creeps. A limit of 0 is none. */
export function checkCreepLevel({ game, target }: Cast, highest: number): Refusal | undefined {
  if (!game.units.exists(target) || !game.roster.isNeutral(game.units.ownerOf(target))) return undefined;
  return highest > 0 && game.units.definitionOf(target).level > highest ? "Creeptoopowerful" : undefined;
}
