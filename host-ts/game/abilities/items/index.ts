import type { AbilityEntry } from "../../spells/index.ts";
import { CURES } from "./cures.ts";
import { DRAUGHTS } from "./draughts.ts";
import { HOMECOMINGS } from "./homecomings.ts";
import { ORBS } from "./orbs.ts";
import { TOMES } from "./tomes.ts";
import { TOOLS } from "./tools.ts";
import { WORN } from "./worn.ts";

export const ITEM_ABILITIES: readonly AbilityEntry[] = [
  ...WORN,
  ...ORBS,
  ...TOMES,
  ...CURES,
  ...DRAUGHTS,
  ...TOOLS,
  ...HOMECOMINGS,
];
