import type { AbilityEntry } from "../../spells/index.ts";

export const NEUTRAL_ABILITIES: readonly AbilityEntry[] = [];
