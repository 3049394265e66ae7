import { ECONOMY_OBJECTS } from "./common/economy.ts";
import { TINY_STRUCTURES } from "./common/tiny-structures.ts";
import type { RuleObject } from "./object-rows.ts";
import { HUMAN_UNITS } from "./units/human.ts";
import { NIGHT_ELF_UNITS } from "./units/night-elf.ts";

/** Every unit, ability, buff, upgrade and item, by the word that begins the names of its profile files. */
export const OBJECT_GROUPS: Readonly<Record<string, readonly RuleObject[]>> = {
  Human: HUMAN_UNITS,
  NightElf: NIGHT_ELF_UNITS,
  Common: [...ECONOMY_OBJECTS, ...TINY_STRUCTURES],

  Neutral: [],
};
