import { writeArchive } from "../../host-ts/io/archive/mpq-writer.ts";
import { ByteWriter } from "../../host-ts/io/bytes/byte-writer.ts";
import type { Color } from "../../host-ts/io/map/fields.ts";
import {
  CONTROLLER_COMPUTER,
  CONTROLLER_USER,
  MAP_CUSTOM_FORCES,
  MAP_FIXED_PLAYER_SETTINGS,
  MAP_MASKED_AREAS_VISIBLE,
  MAP_MELEE,
  type MapInfo,
  type MapPlayer,
  RACE_HUMAN,
} from "../../host-ts/io/map/map-info.ts";
import { ICON_START_LOCATION, type MinimapIcon, PREVIEW_SIZE } from "../../host-ts/io/map/minimap-icons.ts";
import { type PlacedUnit, START_LOCATION_ID } from "../../host-ts/io/map/units.ts";
import { writeCameras, writeMinimapIcons, writeRegions } from "./formats/write-lists.ts";
import { writeMapInfo } from "./formats/write-map-info.ts";
import { writeDoodads, writeUnits } from "./formats/write-placements.ts";
import { writePathingMap, writeTerrain } from "./formats/write-terrain.ts";
import { cameraBounds, type MapDesign } from "./map-design.ts";
import { mapScript } from "./map-script.ts";
import { placedUnit } from "./placed-unit.ts";

/** The balance of a melee game, rather than the older one that custom maps get. */
const MELEE_DATA_SET = 2;

// The Frozen Throne's formats, which every later game and tool reads.
const INFO_VERSION = 25;
const EDITOR_VERSION = 6059;
const PLACEMENT_FORMAT = { version: 8, subversion: 11, hasSkins: false };
const HEADER_BYTES = 512;
const RACE_SELECTABLE = 0;
const PLAYER_COLORS: Color[] = [
  [255, 3, 3, 255],
  [0, 66, 255, 255],
  [28, 230, 185, 255],
  [84, 0, 129, 255],
  [255, 252, 0, 255],
  [254, 138, 14, 255],
  [32, 192, 0, 255],
  [229, 91, 176, 255],
];

export function packMap(design: MapDesign): Uint8Array {
  return writeArchive(mapMembers(design), { prefix: mapHeader(design) });
}

/** The lobby's header, which stands before the archive in a map file. */
function mapHeader(design: MapDesign): Uint8Array {
  const writer = new ByteWriter()
    .tag("HM3W")
    .u32(0)
    .string(design.name)
    .u32(mapFlags(design))
    .u32(design.starts.length);
  return writer.zeros(HEADER_BYTES - writer.length).finish();
}

export function mapMembers(design: MapDesign): Map<string, Uint8Array> {
  const { terrain, pathing, doodads } = design;
  const info = mapInfo(design);
  return new Map([
    ["war3map.w3i", writeMapInfo(info)],
    ["war3map.w3e", writeTerrain(terrain)],
    ["war3map.wpm", writePathingMap(pathing)],
    ["war3map.shd", new Uint8Array(pathing.cells.length)],
    ["war3map.doo", writeDoodads({ format: PLACEMENT_FORMAT, doodads, terrainDoodads: [] })],
    ["war3mapUnits.doo", writeUnits({ format: PLACEMENT_FORMAT, units: allUnits(design) })],
    ["war3map.w3r", writeRegions([])],
    ["war3map.w3c", writeCameras([])],
    ["war3map.mmp", writeMinimapIcons(info.players.map((player) => startIcon(player, design)))],
    ["war3map.j", new TextEncoder().encode(mapScript(design))],
  ]);
}

function mapFlags({ melee }: MapDesign): number {
  return MAP_MASKED_AREAS_VISIBLE | (melee ? MAP_MELEE : MAP_FIXED_PLAYER_SETTINGS | MAP_CUSTOM_FORCES);
}

function allUnits({ starts, units = [] }: MapDesign): PlacedUnit[] {
  const startLocations = starts.map(({ x, y }, player) => placedUnit(START_LOCATION_ID, player, x, y));
  return [...startLocations, ...units].map((unit, editorId) => ({ ...unit, editorId }));
}

function mapInfo(design: MapDesign): MapInfo {
  const { terrain, margin, starts } = design;
  const noScreen = { model: "", text: "", title: "", subtitle: "" };
  return {
    version: INFO_VERSION,
    saveCount: 1,
    editorVersion: EDITOR_VERSION,
    gameVersion: [],
    name: design.name,
    author: "Warflow",
    description: design.description,
    suggestedPlayers: String(starts.length),
    cameraBounds: cameraBounds(design),
    margins: { left: margin, right: margin, bottom: margin, top: margin },
    playableWidth: terrain.width - 1 - 2 * margin,
    playableHeight: terrain.height - 1 - 2 * margin,
    flags: mapFlags(design),
    tileset: terrain.tileset,
    loadingBackground: -1,
    loadingScreen: {
      ...noScreen,
      title: design.name,
      subtitle: design.story?.heading ?? "",
      text: design.story?.briefing ?? design.description,
    },
    gameDataSet: MELEE_DATA_SET,
    prologue: noScreen,
    fog: { style: 0, start: 3000, end: 5000, density: 0.5, color: [0, 0, 0, 255] },
    weatherId: "",
    soundEnvironment: "",
    lightTileset: "",
    waterTint: [255, 255, 255, 255],
    scriptLanguage: "jass",
    graphicsModes: 0,
    gameDataVersion: 1,
    zoom: { initial: 0, farthest: 0, nearest: 0 },
    players: starts.map(({ x, y }, id) => mapPlayer(design, id, x, y)),
    forces: starts.map((_, id) => ({ flags: 0, players: 1 << id, name: `Side ${id + 1}` })),
    upgrades: [],
    bannedTech: [],
    randomUnitTables: [],
    randomItemTables: [],
  };
}

function mapPlayer({ melee, story }: MapDesign, id: number, startX: number, startY: number): MapPlayer {
  return {
    id,
    controller: id === 0 ? CONTROLLER_USER : CONTROLLER_COMPUTER,
    race: melee ? RACE_SELECTABLE : RACE_HUMAN,
    fixedStart: true,
    name: story?.playerNames[id] ?? `Player ${id + 1}`,
    startX,
    startY,
    allyLowPriority: 0,
    allyHighPriority: 0,
    enemyLowPriority: 0,
    enemyHighPriority: 0,
  };
}

function startIcon(player: MapPlayer, { terrain }: MapDesign): MinimapIcon {
  const longestSide = -2 * Math.min(terrain.originX, terrain.originY);
  return {
    kind: ICON_START_LOCATION,
    x: Math.round(PREVIEW_SIZE * (0.5 + player.startX / longestSide)),
    y: Math.round(PREVIEW_SIZE * (0.5 - player.startY / longestSide)),
    color: PLAYER_COLORS[player.id],
  };
}
