import type { AbilityEntry } from "../../spells/index.ts";

export const ORC_ABILITIES: readonly AbilityEntry[] = [];
