import { writeArchive } from "../../host-ts/io/archive/mpq-writer.ts";
import { designClash } from "./clash/index.ts";
import { designDuel } from "./duel/index.ts";
import { designFlat } from "./flat.ts";
import type { MapDesign } from "./map-design.ts";
import { mapHeader, mapMembers } from "./map-members.ts";

/** The built-in maps as ordinary map files, by their path in the pack. */
export function buildMaps(): Map<string, Uint8Array> {
  return new Map([
    ["Warflow\\Maps\\flat.w3x", packMap(designFlat())],
    ["Warflow\\Maps\\clash.w3x", packMap(designClash())],
    ["Warflow\\Maps\\duel.w3x", packMap(designDuel())],
  ]);
}

export function packMap(design: MapDesign): Uint8Array {
  return writeArchive(mapMembers(design), { prefix: mapHeader(design) });
}
