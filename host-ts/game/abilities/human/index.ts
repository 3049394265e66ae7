import type { AbilityEntry } from "../../spells/index.ts";
import { ARCHMAGE } from "./archmage.ts";
import { BLANKS } from "./blanks.ts";
import { BLOOD_MAGE } from "./blood-mage.ts";
import { CASTER_SPELLS } from "./casters.ts";
import { LOOKOUTS } from "./lookouts.ts";
import { MACHINE_SKILLS } from "./machines.ts";
import { MOUNTAIN_KING } from "./mountain-king.ts";
import { PALADIN } from "./paladin.ts";
import { SOLDIER_SKILLS } from "./soldiers.ts";
import { SPELL_BREAKER } from "./spell-breaker.ts";

export const HUMAN_ABILITIES: readonly AbilityEntry[] = [
  ...CASTER_SPELLS,
  ...SPELL_BREAKER,
  ...SOLDIER_SKILLS,
  ...MACHINE_SKILLS,
  ...LOOKOUTS,
  ...PALADIN,
  ...ARCHMAGE,
  ...MOUNTAIN_KING,
  ...BLOOD_MAGE,
  ...BLANKS,
];
