import { readFileSync } from "node:fs";
import { TILE_SIZE } from "../../host-ts/io/map/terrain.ts";
import { designLandscape } from "../maps/landscape/index.ts";
import type { Plan } from "../maps/landscape/plan.ts";
import type { Spot } from "../maps/layout.ts";
import type { MapDesign } from "../maps/map-design.ts";

const SHARED_SCRIPT = new URL("./shared.j", import.meta.url);
const GLOBALS = /^globals\n(.*?)\nendglobals\n/ms;

export interface Mission {
  heading: string;
  briefing: string;
  /** The user, the enemy and the user's friends, who have the plan's starts in that order. */
  playerNames: readonly [string, string, string];
  plan: Plan;
  /** In tiles. The script has each as a location: `ford` is `atFord`. */
  places: Readonly<Record<string, Spot>>;
  script: URL;
}

function declarePlace([name, { x, y }]: [string, Spot]): string {
  const position = [x, y].map((tiles) => (tiles * TILE_SIZE).toFixed(1)).join(", ");
  return `    location at${name[0].toUpperCase()}${name.slice(1)} = Location(${position})`;
}

/** A map's script may have only one block of globals, so those of the two sources are joined. */
export function designMission({ plan, places, script, ...words }: Mission): MapDesign {
  const sources = [SHARED_SCRIPT, script].map((file) => readFileSync(file, "utf8"));
  const globals = [
    ...Object.entries(places).map(declarePlace),
    ...sources.flatMap((source) => GLOBALS.exec(source)?.[1] ?? []),
  ];
  const functions = sources.map((source) => source.replace(GLOBALS, "")).join("\n");
  return { ...designLandscape(plan), story: { ...words, globals, functions } };
}
