// Learning skills. The order is named by the ability's id.

import type { AbilityDefinition } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { IMPOSSIBLE, type OrderKind, type Refusal } from "../orders/order.ts";
import { isWithheld } from "../units/ability-access.ts";
import { refreshStats } from "../units/stats.ts";
import { abilityAt } from "../units/type-stats.ts";
import type { StatModifier } from "../units/unit-stats.ts";
import { type Hero, heroOf } from "./hero-state.ts";

export interface Skill {
  readonly definition: AbilityDefinition;
  /** 0 until it is learnt. */
  readonly level: number;
  /** The hero level that its next level needs. Undefined once it has no more. */
  readonly requiredLevel?: number;
}

function heroLevelFor(game: Game, { requiredLevel, levelSkip }: AbilityDefinition, level: number): number {
  const skip = levelSkip > 0 ? levelSkip : game.objects.constants.number("HeroAbilityLevelSkip");
  return requiredLevel + skip * (level - 1);
}

/** All that its type can learn, for the skill menu. */
export function skillsOf(game: Game, unit: Handle): Skill[] {
  const hero = heroOf(game, unit);
  if (!hero) return [];
  return game.units.definitionOf(unit).hero.skills.flatMap((id) => {
    const definition = game.objects.ability(id);
    if (!definition || isWithheld(game, unit, id)) return [];
    const level = hero.skills.get(id) ?? 0;
    const requiredLevel =
      level < definition.levelCount ? heroLevelFor(game, definition, level + 1) : undefined;
    return { definition, level, requiredLevel };
  });
}

/** No more than it has skill levels left to spend them on. */
export function skillPointsOf(game: Game, unit: Handle): number {
  const left = skillsOf(game, unit).reduce(
    (sum, { definition, level }) => sum + definition.levelCount - level,
    0,
  );
  return Math.max(Math.min(heroOf(game, unit)?.skillPoints ?? 0, left), 0);
}

export function checkLearning(game: Game, unit: Handle, abilityId: string): Refusal | undefined {
  const hero = heroOf(game, unit);
  const required = skillsOf(game, unit).find(({ definition }) => definition.id === abilityId)?.requiredLevel;
  if (!hero || required === undefined || game.units.statsOf(unit).isIllusion) return IMPOSSIBLE;
  if (hero.level < required) return "Herolevel";
  return hero.skillPoints > 0 ? undefined : "Noskillpoints";
}

/** Its next level. Gives false, and changes nothing, if it cannot be learnt now. */
export function learnSkill(game: Game, unit: Handle, abilityId: string): boolean {
  const hero = heroOf(game, unit);
  if (!hero || checkLearning(game, unit, abilityId)) return false;
  const level = (hero.skills.get(abilityId) ?? 0) + 1;
  hero.skillPoints--;
  hero.skills.set(abilityId, level);
  refreshStats(game, unit);
  game.hooks.skillLearnt.raise(unit, abilityId, level);
  return true;
}

/** It gets every point back. */
export function unlearnSkills(game: Game, unit: Handle): void {
  const hero = heroOf(game, unit);
  if (!hero) return;
  for (const level of hero.skills.values()) hero.skillPoints += level;
  hero.skills.clear();
  refreshStats(game, unit);
}

/** For a hero that has lost levels. The latest skills go first. */
export function unlearnBeyondLevel(game: Game, hero: Hero): void {
  for (const [id, learnt] of [...hero.skills].reverse()) {
    const definition = game.objects.ability(id);
    const isTooHigh = (level: number) => !definition || heroLevelFor(game, definition, level) > hero.level;
    let level = learnt;
    for (; level > 0 && (hero.skillPoints < 0 || isTooHigh(level)); level--) hero.skillPoints++;
    if (level > 0) hero.skills.set(id, level);
    else hero.skills.delete(id);
  }
  hero.skillPoints = Math.max(hero.skillPoints, 0);
}

const learn: OrderKind = {
  aims: ["none"],
  isInstant: true,
  check: (game, unit, { name }) => checkLearning(game, unit, name),
  start: (game, unit, { name }) => learnSkill(game, unit, name),
};

const learntSkills: StatModifier = {
  appliesTo: (game, unit, { definition }) => definition.isHero && (heroOf(game, unit)?.skills.size ?? 0) > 0,
  modify(game, unit, stats) {
    const skills = heroOf(game, unit)?.skills ?? new Map<string, number>();
    const learnt = [...skills].flatMap(([id, level]) => abilityAt(game, id, level) ?? []);
    stats.abilities = [...stats.abilities.filter(({ id }) => !skills.has(id)), ...learnt];
  },
};

export function installSkills({ rules }: Game): void {
  rules.statModifiers.push(learntSkills);
  rules.typeOrders.push((game, unit, id) =>
    game.units.definitionOf(unit).hero.skills.includes(id) ? learn : undefined,
  );
}
