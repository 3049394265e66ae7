import type { AbilityEntry } from "../../spells/entries.ts";
import { CASTER_SPELLS } from "./casters.ts";
import { DEMON_HUNTER } from "./demon-hunter.ts";
import { KEEPER } from "./keeper.ts";
import { REPLENISH } from "./moon-well.ts";
import { PRIESTESS } from "./priestess.ts";
import { RIDING } from "./riders.ts";
import { SENTINEL } from "./sentinel.ts";
import { SHADOWMELD } from "./shadowmeld.ts";
import { SOLDIER_ABILITIES } from "./soldiers.ts";
import { WARDEN } from "./warden.ts";

export const NIGHT_ELF_ABILITIES: readonly AbilityEntry[] = [
  ...CASTER_SPELLS,
  ...SOLDIER_ABILITIES,
  ...RIDING,
  SENTINEL,
  SHADOWMELD,
  REPLENISH,
  ...DEMON_HUNTER,
  ...KEEPER,
  ...PRIESTESS,
  ...WARDEN,
];
