// The game's tables by level: the experience that a level needs, and that a kill gives.
import type { GameConstants } from "../../io/objects/constants.ts";
import { limit } from "../limit.ts";

const HIGHEST_LEVEL = 10_000;
/** Scripts hold experience in 32 bits. */
const MOST_EXPERIENCE = 2 ** 31 - 1;

/** By key, the level of the table's first entry. */
const FIRST_LEVELS = { NeedHeroXP: 2, GrantNormalXP: 1, GrantHeroXP: 1 };
type TableKey = keyof typeof FIRST_LEVELS;

const tables = new WeakMap<GameConstants, Partial<Record<TableKey, number[]>>>();

function bounded(value: number): number {
  return Math.trunc(limit(value, 0, MOST_EXPERIENCE));
}

/** Past its entries a table goes on as f(level) = a * f(level - 1) + b * level + c. Below them it is 0. */
export function tableValue(constants: GameConstants, key: TableKey, level: number): number {
  let known = tables.get(constants);
  if (!known) {
    known = {};
    tables.set(constants, known);
  }
  known[key] ??= constants.numbers(key).map(bounded);
  const values = known[key];
  const index = Math.min(level, HIGHEST_LEVEL) - FIRST_LEVELS[key];
  while (values.length <= index) {
    const [a, b, c] = ["A", "B", "C"].map((letter) => constants.number(`${key}Formula${letter}`));
    values.push(bounded(a * (values.at(-1) ?? 0) + b * (values.length + FIRST_LEVELS[key]) + c));
  }
  return values[index] ?? 0;
}

export function highestHeroLevel(constants: GameConstants): number {
  return Math.trunc(limit(constants.number("MaxHeroLevel"), 1, HIGHEST_LEVEL));
}

/** In all, since level 1. */
export function experienceForLevel(constants: GameConstants, level: number): number {
  return tableValue(constants, "NeedHeroXP", level);
}
