// Where the pack keeps the maps that can be asked for by a plain name.
import { openNestedArchive } from "../archive/mpq-archive.ts";
import type { FileLayer } from "../files/file-layer.ts";

export const BUILT_IN_CAMPAIGN = "Warflow\\Campaigns\\lantern.w3n";
/** In playing order. Each is `NAME.w3x` in the campaign, and needs none of the campaign's other files. */
export const BUILT_IN_MISSIONS = ["hearth", "ferry", "siege"] as const;
const MELEE_MAPS = ["duel", "quarters", "crown"];

export function isBuiltInMission(name: string): boolean {
  return BUILT_IN_MISSIONS.some((mission) => mission === name);
}

/** It has a game of its own, so it gets no ready-made armies unless they are asked for. */
export function needsNoArmies(name: string): boolean {
  return MELEE_MAPS.includes(name) || isBuiltInMission(name);
}

/** The file of a built-in map or mission. */
export async function readBuiltInMap(base: FileLayer, name: string): Promise<Uint8Array | undefined> {
  if (!isBuiltInMission(name)) return base.read(`Warflow\\Maps\\${name}.w3x`);
  return (await openNestedArchive(base, BUILT_IN_CAMPAIGN))?.read(`${name}.w3x`);
}
