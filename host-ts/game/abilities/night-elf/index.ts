import type { AbilityEntry } from "../../spells/index.ts";

export const NIGHT_ELF_ABILITIES: readonly AbilityEntry[] = [];
