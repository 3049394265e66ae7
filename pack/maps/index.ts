import { designClash } from "./clash/index.ts";
import { CROWN } from "./crown.ts";
import { DUEL } from "./duel.ts";
import { designFlat } from "./flat.ts";
import { designLandscape } from "./landscape/index.ts";
import type { Plan } from "./landscape/plan.ts";
import { packMap } from "./map-members.ts";
import { QUARTERS } from "./quarters.ts";

/** The built-in maps as ordinary map files, by their path in the pack. */
export function buildMaps(): Map<string, Uint8Array> {
  return new Map([
    ["Warflow\\Maps\\flat.w3x", packMap(designFlat())],
    ["Warflow\\Maps\\clash.w3x", packMap(designClash())],
    ["Warflow\\Maps\\duel.w3x", packMeleeMap(DUEL)],
    ["Warflow\\Maps\\quarters.w3x", packMeleeMap(QUARTERS)],
    ["Warflow\\Maps\\crown.w3x", packMeleeMap(CROWN)],
  ]);
}

function packMeleeMap(plan: Plan): Uint8Array {
  return packMap({ ...designLandscape(plan), melee: true });
}
