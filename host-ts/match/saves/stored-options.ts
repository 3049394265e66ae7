// The options that a stored match carries.
import { DIFFICULTIES } from "../../ai/difficulty.ts";
import { PLAYER_CAPACITY, UNIT_CAPACITY } from "../../core/codes.ts";
import { RACES } from "../../io/objects/definitions.ts";
import {
  type Check,
  isBoolean,
  isIndexBelow,
  isNumberWithin,
  listOf,
  oneOf,
  optional,
  recordOf,
} from "../../io/stored/shapes.ts";
import { MOST_OPERATIONS } from "../../script/runtime/limits.ts";
import type { MatchOptions } from "../match.ts";

/** Those of a match's options that its course depends on. */
export type StoredOptions = Omit<MatchOptions, "threads" | "watchScript">;

const isNumber = isNumberWithin(-Infinity, Infinity);

function byPlayer(check: Check): Check {
  return optional(listOf(optional(check), PLAYER_CAPACITY));
}

/** Its type asks for a check of each option that is added. */
const CHECKS: Record<keyof StoredOptions, Check> = {
  seed: Number.isInteger,
  armyUnits: isIndexBelow(UNIT_CAPACITY + 1),
  races: byPlayer(oneOf(RACES)),
  occupants: byPlayer(oneOf(["user", "computer", "empty"])),
  difficulties: byPlayer(oneOf(DIFFICULTIES)),
  teams: byPlayer(Number.isInteger),
  colors: byPlayer(isIndexBelow(PLAYER_CAPACITY)),
  viewer: optional(isIndexBelow(PLAYER_CAPACITY)),
  fog: optional(isBoolean),
  computersIdle: optional(isBoolean),
  massScale: optional(isNumber),
  scriptOperations: optional(isNumberWithin(1, MOST_OPERATIONS)),
  fieldCacheBytes: optional(isNumber),
  gameCaches: optional((caches) => caches instanceof Map),
  openChapters: optional(listOf(Number.isInteger, Infinity)),
};

export const areStoredOptions = recordOf(CHECKS);
