import { writeArchive } from "../../host-ts/io/archive/mpq-writer.ts";
import { designClash } from "./clash/index.ts";
import { CROWN } from "./crown.ts";
import { DUEL } from "./duel.ts";
import { designFlat } from "./flat.ts";
import { designLandscape } from "./landscape/index.ts";
import type { Plan } from "./landscape/plan.ts";
import type { MapDesign } from "./map-design.ts";
import { mapHeader, mapMembers } from "./map-members.ts";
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

export function packMap(design: MapDesign): Uint8Array {
  return writeArchive(mapMembers(design), { prefix: mapHeader(design) });
}
