import type { Color, WeightedType } from "./fields.ts";

export const CONTROLLER_USER = 1;
export const CONTROLLER_COMPUTER = 2;
/** By the number that `MapPlayer` stores. */
export const CONTROLLER_NAMES = ["none", "user", "computer", "neutral", "rescuable"] as const;
export const RACE_HUMAN = 1;
export const RACE_NAMES = ["selectable", "human", "orc", "undead", "night elf"] as const;

export const MAP_MELEE = 0x0004;
export const MAP_MASKED_AREAS_VISIBLE = 0x0010;
export const MAP_FIXED_PLAYER_SETTINGS = 0x0020;
export const MAP_CUSTOM_FORCES = 0x0040;
export const MAP_TERRAIN_FOG = 0x2000;
export const MAP_WATER_TINT = 0x10000;

export type ScriptLanguage = "jass" | "lua";

export interface MapPlayer {
  id: number;
  /** An index into `CONTROLLER_NAMES`. */
  controller: number;
  /** An index into `RACE_NAMES`. */
  race: number;
  fixedStart: boolean;
  name: string;
  startX: number;
  startY: number;
  /** Start location priorities, a bit per player. */
  allyLowPriority: number;
  allyHighPriority: number;
  enemyLowPriority: number;
  enemyHighPriority: number;
}

interface MapForce {
  /** 1 allied, 2 allied victory, 8 shared vision, 16 shared control, 32 shared advanced control. */
  flags: number;
  /** A bit per player. */
  players: number;
  name: string;
}

interface UpgradeAvailability {
  /** A bit per player. */
  players: number;
  upgradeId: string;
  /** From zero. */
  level: number;
  /** 0 unavailable, 1 available, 2 researched. */
  availability: number;
}

export interface RandomUnitTable {
  id: number;
  name: string;
  /** What each column holds: 0 units, 1 buildings, 2 items. */
  columns: number[];
  rows: { chance: number; typeIds: string[] }[];
}

export interface RandomItemTable {
  id: number;
  name: string;
  sets: WeightedType[][];
}

export interface MapScreen {
  /** An imported model, or empty. */
  model: string;
  text: string;
  title: string;
  subtitle: string;
}

export interface TerrainFog {
  /** 0 linear, 1 and 2 exponential. */
  style: number;
  start: number;
  end: number;
  density: number;
  color: Color;
}

/** war3map.w3i. Fields that its version lacks are zero or empty. */
export interface MapInfo {
  version: number;
  saveCount: number;
  editorVersion: number;
  /** Major, minor, patch and build of the game that saved it; empty before version 27. */
  gameVersion: number[];
  name: string;
  author: string;
  description: string;
  suggestedPlayers: string;
  /** Four corners as x, y pairs. */
  cameraBounds: number[];
  /** Unplayable tiles along each side. */
  margins: { left: number; right: number; bottom: number; top: number };
  playableWidth: number;
  playableHeight: number;
  /** The `MAP_` bits, among others. */
  flags: number;
  tileset: string;
  /** A stock loading screen's number, or -1. */
  loadingBackground: number;
  loadingScreen: MapScreen;
  /** 0 by the melee flag, 1 custom, 2 melee. */
  gameDataSet: number;
  prologue: MapScreen;
  fog: TerrainFog;
  weatherId: string;
  soundEnvironment: string;
  /** The tileset whose lighting replaces the map's own, or empty. */
  lightTileset: string;
  waterTint: Color;
  scriptLanguage: ScriptLanguage;
  /** 1 classic art, 2 remastered art, 3 both. */
  graphicsModes: number;
  /** 0 Reign of Chaos, 1 Frozen Throne. */
  gameDataVersion: number;
  /** Camera distances that the map forces. */
  zoom: { initial: number; farthest: number; nearest: number };
  players: MapPlayer[];
  forces: MapForce[];
  upgrades: UpgradeAvailability[];
  /** Units, items and abilities that the players in each mask may not use. */
  bannedTech: { players: number; typeId: string }[];
  randomUnitTables: RandomUnitTable[];
  randomItemTables: RandomItemTable[];
}

/** The first w3i version to hold each group of fields. */
export const INFO_SINCE = {
  oldest: 18,
  fog: 19,
  screenModels: 20,
  weather: 21,
  soundEnvironment: 22,
  lightTileset: 23,
  itemTables: 24,
  waterTint: 25,
  trailingScriptLanguage: 26,
  gameVersion: 27,
  scriptLanguage: 28,
  graphicsModes: 29,
  gameDataVersion: 30,
  enemyPriorities: 31,
  zoom: 32,
  nearestZoom: 33,
  newest: 33,
} as const;

export function hasTrailingLanguage(version: number): boolean {
  return version >= INFO_SINCE.trailingScriptLanguage && version < INFO_SINCE.scriptLanguage;
}
