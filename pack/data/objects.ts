import { SHARED_ABILITIES } from "./common/abilities.ts";
import { ECONOMY_OBJECTS } from "./common/economy.ts";
import { SHOP_ITEMS } from "./common/shop-items.ts";
import { TINY_STRUCTURES } from "./common/tiny-structures.ts";
import { GLYPH_UPGRADES } from "./common/upgrade-kinds.ts";
import { HUMAN_OBJECTS } from "./human/index.ts";
import { NEUTRAL_OBJECTS } from "./neutral/index.ts";
import { NIGHT_ELF_OBJECTS } from "./night-elf/index.ts";
import type { RuleObject } from "./object-rows.ts";
import { ORC_OBJECTS } from "./orc/index.ts";
import { UNDEAD_OBJECTS } from "./undead/index.ts";

/** Every unit, ability, buff, upgrade and item, by the word that begins the names of its profile files. */
export const OBJECT_GROUPS: Readonly<Record<string, readonly RuleObject[]>> = {
  Human: HUMAN_OBJECTS,
  Orc: ORC_OBJECTS,
  Undead: UNDEAD_OBJECTS,
  NightElf: NIGHT_ELF_OBJECTS,
  Common: [...ECONOMY_OBJECTS, ...SHARED_ABILITIES, ...SHOP_ITEMS, ...TINY_STRUCTURES, ...GLYPH_UPGRADES],

  Neutral: NEUTRAL_OBJECTS,
};
