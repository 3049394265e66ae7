import type { Warn } from "../bytes/input-error.ts";
import { InputError } from "../bytes/input-error.ts";
import { decodeText } from "../bytes/text.ts";
import type { FileLayer } from "../files/file-layer.ts";
import type { Campaign } from "./campaign.ts";
import type { WarcraftMap } from "./load-map.ts";
import type { ScriptLanguage } from "./map-info.ts";
import { CELL_NO_WALK } from "./pathing.ts";
import { scriptPlayerCount } from "./script.ts";
import { START_LOCATION_ID } from "./units.ts";

/** What `warflow inspect --json` prints for a map. Null stands for what the map does not say. */
export interface MapSummary {
  name: string;
  author: string;
  w3iVersion: number;
  scriptLanguage: ScriptLanguage;
  scriptPlayerCount: number | null;
  players: [id: number, controller: number, race: number, name: string][];
  terrain: { version: number; tileset: string; width: number; height: number };
  pathing: { width: number; height: number; walkBlocked: number };
  doodads: number;
  preplacedUnits: number | null;
  startLocations: number | null;
}

export interface CampaignSummary {
  name: string;
  author: string;
  difficulty: string;
  w3fVersion: number;
  chapters: [heading: string, title: string, map: string][];
  maps: string[];
}

export async function summarizeMap(map: WarcraftMap, layer: FileLayer, warn: Warn): Promise<MapSummary> {
  const { info, terrain, pathing, units, listsUnits } = map;
  return {
    name: info.name,
    author: info.author,
    w3iVersion: info.version,
    scriptLanguage: map.script?.language ?? info.scriptLanguage,
    scriptPlayerCount: (await playersInScript(map, layer, warn)) ?? null,
    players: info.players.map((player) => [player.id, player.controller, player.race, player.name]),
    terrain: {
      version: terrain.version,
      tileset: terrain.tileset,
      width: terrain.width,
      height: terrain.height,
    },
    pathing: {
      width: pathing.width,
      height: pathing.height,
      walkBlocked: pathing.cells.reduce((count, cell) => count + (cell & CELL_NO_WALK ? 1 : 0), 0),
    },
    doodads: map.doodads.length,
    preplacedUnits: listsUnits ? units.length : null,
    startLocations: listsUnits ? units.filter((unit) => unit.typeId === START_LOCATION_ID).length : null,
  };
}

export function summarizeCampaign({ info, maps }: Campaign): CampaignSummary {
  return {
    name: info.name,
    author: info.author,
    difficulty: info.difficulty,
    w3fVersion: info.version,
    chapters: info.chapters.map((chapter) => [chapter.heading, chapter.title, chapter.mapPath]),
    maps,
  };
}

async function playersInScript(map: WarcraftMap, layer: FileLayer, warn: Warn): Promise<number | undefined> {
  try {
    const bytes = map.script && (await layer.read(map.script.path));
    return bytes && scriptPlayerCount(decodeText(bytes));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.message);
    return undefined;
  }
}
