import type { AbilityEntry } from "../../spells/entries.ts";
import { ALCHEMIST } from "./alchemist.ts";
import { BEASTMASTER } from "./beastmaster.ts";
import { BREWMASTER } from "./brewmaster.ts";
import { CREEP_SPELLS } from "./creep-spells.ts";
import { CREEP_TRAITS } from "./creep-traits.ts";
import { DARK_RANGER } from "./dark-ranger.ts";
import { EXPLOSIVES } from "./explosives.ts";
import { FIRELORD } from "./firelord.ts";
import { PIT_LORD } from "./pit-lord.ts";
import { SEA_WITCH } from "./sea-witch.ts";
import { TINKER } from "./tinker.ts";

export const NEUTRAL_ABILITIES: readonly AbilityEntry[] = [
  ...ALCHEMIST,
  ...BEASTMASTER,
  ...BREWMASTER,
  ...CREEP_SPELLS,
  ...CREEP_TRAITS,
  ...DARK_RANGER,
  ...EXPLOSIVES,
  ...FIRELORD,
  ...PIT_LORD,
  ...SEA_WITCH,
  ...TINKER,
];
