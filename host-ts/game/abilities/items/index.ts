import type { AbilityEntry } from "../../spells/index.ts";

export const ITEM_ABILITIES: readonly AbilityEntry[] = [];
