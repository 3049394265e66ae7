import type { AbilityEntry } from "../../spells/index.ts";

export const UNDEAD_ABILITIES: readonly AbilityEntry[] = [];
