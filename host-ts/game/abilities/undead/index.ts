import type { AbilityEntry } from "../../spells/index.ts";
import { ACOLYTE } from "./acolyte.ts";
import { BANSHEE } from "./banshee.ts";
import { CORPSE_KEEPING } from "./corpse-keeping.ts";
import { CREATURE_SKILLS } from "./creatures.ts";
import { CRYPT_LORD } from "./crypt-lord.ts";
import { DEATH_KNIGHT } from "./death-knight.ts";
import { DISEASE } from "./disease.ts";
import { DREAD_LORD } from "./dread-lord.ts";
import { LICH } from "./lich.ts";
import { LOCUSTS } from "./locusts.ts";
import { NECROMANCER } from "./necromancer.ts";
import { STATUE } from "./statue.ts";

export const UNDEAD_ABILITIES: readonly AbilityEntry[] = [
  ...ACOLYTE,
  ...NECROMANCER,
  ...BANSHEE,
  ...STATUE,
  ...CREATURE_SKILLS,
  ...DISEASE,
  ...CORPSE_KEEPING,
  ...DEATH_KNIGHT,
  ...LICH,
  ...DREAD_LORD,
  ...CRYPT_LORD,
  ...LOCUSTS,
];
