// Gaining experience and levels.
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { limit } from "../limit.ts";
import { refreshGrownHero } from "./attributes.ts";
import { type Hero, heroOf } from "./hero-state.ts";
import { experienceForLevel, highestHeroLevel } from "./level-tables.ts";
import { unlearnBeyondLevel } from "./skills.ts";

function reachLevel(game: Game, unit: Handle, hero: Hero, level: number): void {
  const change = level - hero.level;
  if (change === 0) return;
  hero.level = level;
  hero.skillPoints += change;
  if (change < 0) unlearnBeyondLevel(game, hero);
  refreshGrownHero(game, unit);
  if (change > 0) game.hooks.heroLevelled.raise(unit);
}

/** It stops at what the highest level needs. */
export function addExperience(game: Game, unit: Handle, amount: number): void {
  const hero = heroOf(game, unit);
  if (!hero || hero.isExperienceSuspended || !(amount >= 1)) return;
  const { constants } = game.objects;
  const highest = highestHeroLevel(constants);
  hero.experience = Math.min(hero.experience + Math.trunc(amount), experienceForLevel(constants, highest));
  let { level } = hero;
  while (level < highest && hero.experience >= experienceForLevel(constants, level + 1)) level++;
  reachLevel(game, unit, hero, level);
}

/** To the very start of a level. One that is lowered forgets the skills that it could not have had. */
export function setHeroLevel(game: Game, unit: Handle, wanted: number): void {
  const hero = heroOf(game, unit);
  const { constants } = game.objects;
  const level = Math.trunc(limit(wanted, 1, highestHeroLevel(constants)));
  if (!hero || level === hero.level) return;
  hero.experience = experienceForLevel(constants, level);
  reachLevel(game, unit, hero, level);
}

/** Within its present level. `needed` is 0 at the highest. */
export function levelProgress(game: Game, { level, experience }: Hero): { earned: number; needed: number } {
  const { constants } = game.objects;
  if (level >= highestHeroLevel(constants)) return { earned: 0, needed: 0 };
  const start = experienceForLevel(constants, level);
  return { earned: experience - start, needed: experienceForLevel(constants, level + 1) - start };
}
