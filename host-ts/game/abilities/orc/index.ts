import type { AbilityEntry } from "../../spells/index.ts";
import { BLADE_MASTER } from "./blade-master.ts";
import { CHIEFTAIN } from "./chieftain.ts";
import { DEVOURING } from "./devour.ts";
import { FAR_SEER } from "./far-seer.ts";
import { REINCARNATION } from "./reincarnation.ts";
import { RIDER_SKILLS } from "./riders.ts";
import { SHADOW_HUNTER } from "./shadow-hunter.ts";
import { SHAMAN } from "./shaman.ts";
import { SPIRIT_WALKER } from "./spirit-walker.ts";
import { WARRIOR_SKILLS } from "./warriors.ts";
import { WITCH_DOCTOR } from "./witch-doctor.ts";

export const ORC_ABILITIES: readonly AbilityEntry[] = [
  ...SHAMAN,
  ...WITCH_DOCTOR,
  ...SPIRIT_WALKER,
  ...WARRIOR_SKILLS,
  ...RIDER_SKILLS,
  ...DEVOURING,
  ...BLADE_MASTER,
  ...FAR_SEER,
  ...CHIEFTAIN,
  REINCARNATION,
  ...SHADOW_HUNTER,
];
