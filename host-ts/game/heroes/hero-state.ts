// What each hero has earned. It lasts through death and changes of shape, and is safe to read during a step.
import type { Attributes } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { defineState } from "../state.ts";

export const NO_ATTRIBUTES: Attributes = { strength: 0, agility: 0, intelligence: 0 };

export interface Hero {
  /** The type that it began as, which is what limits count. */
  readonly typeId: string;
  properName: string;
  level: number;
  /** In all, since level 1. */
  experience: number;
  isExperienceSuspended: boolean;
  skillPoints: number;
  /** By ability, the level learnt. */
  readonly skills: Map<string, number>;
  /** For good, from tomes and scripts. */
  gained: Attributes;
}

export const heroes = defineState("heroes", () => ({
  all: new Map<Handle, Hero>(),
  /** By player, the living and the fallen in the order of their coming. Illusions are left out. */
  byPlayer: new Map<number, readonly Handle[]>(),
}));

export function heroOf(game: Game, unit: Handle): Hero | undefined {
  return heroes(game).all.get(unit);
}

/** The living and the fallen, oldest first, with no illusions. */
export function heroesOf(game: Game, player: number): readonly Handle[] {
  return heroes(game).byPlayer.get(player) ?? [];
}

/** For the `prepare` of an illusion's birth: it gets the original's name, level, attributes and skills. */
export function copyHero(game: Game, original: Handle, copy: Handle): void {
  const hero = heroOf(game, original);
  if (hero) heroes(game).all.set(copy, { ...hero, skills: new Map(hero.skills), skillPoints: 0 });
}
