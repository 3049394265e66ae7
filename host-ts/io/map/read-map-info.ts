// war3map.w3i, little-endian, with zero-ended strings. The object literals below list fields in file order.
import type { ByteReader } from "../bytes/byte-reader.ts";
import { InputError, type Warn } from "../bytes/input-error.ts";
import { type Color, readColor, readId, readReal, readVersion } from "./fields.ts";
import {
  hasTrailingLanguage,
  INFO_SINCE,
  type MapInfo,
  type MapPlayer,
  type MapScreen,
  type RandomItemTable,
  type RandomUnitTable,
  type ScriptLanguage,
  type TerrainFog,
} from "./map-info.ts";
import type { ResolveText } from "./strings.ts";

const WHITE: Color = [255, 255, 255, 255];
/** Protectors end the file with this byte where the editor's lists would begin. */
const END_MARK = 0xff;

type InfoLists = Pick<
  MapInfo,
  "forces" | "upgrades" | "bannedTech" | "randomUnitTables" | "randomItemTables"
>;

export function readMapInfo(reader: ByteReader, resolveText: ResolveText, warn: Warn): MapInfo {
  const version = readVersion(reader, INFO_SINCE.oldest, INFO_SINCE.newest);
  const text = () => resolveText(reader.string());
  const info: MapInfo = {
    version,
    saveCount: reader.u32(),
    editorVersion: reader.u32(),
    gameVersion: version >= INFO_SINCE.gameVersion ? Array.from({ length: 4 }, () => reader.u32()) : [],
    name: text(),
    author: text(),
    description: text(),
    suggestedPlayers: text(),
    cameraBounds: Array.from({ length: 8 }, () => readReal(reader)),
    margins: { left: reader.i32(), right: reader.i32(), bottom: reader.i32(), top: reader.i32() },
    playableWidth: reader.i32(),
    playableHeight: reader.i32(),
    flags: reader.u32(),
    tileset: readLetter(reader),
    loadingBackground: reader.i32(),
    loadingScreen: readScreen(reader, version, text),
    gameDataSet: reader.i32(),
    prologue: readScreen(reader, version, text),
    fog:
      version >= INFO_SINCE.fog
        ? readFog(reader)
        : { style: 0, start: 0, end: 0, density: 0, color: [0, 0, 0, 0] },
    weatherId: version >= INFO_SINCE.weather ? readId(reader) : "",
    soundEnvironment: version >= INFO_SINCE.soundEnvironment ? reader.string() : "",
    lightTileset: version >= INFO_SINCE.lightTileset ? readLetter(reader) : "",
    waterTint: version >= INFO_SINCE.waterTint ? readColor(reader) : [...WHITE],
    scriptLanguage: version >= INFO_SINCE.scriptLanguage ? readLanguage(reader) : "jass",
    graphicsModes: version >= INFO_SINCE.graphicsModes ? reader.u32() : 0,
    gameDataVersion:
      version >= INFO_SINCE.gameDataVersion ? reader.u32() : Number(version > INFO_SINCE.oldest),
    zoom: {
      initial: version >= INFO_SINCE.zoom ? reader.u32() : 0,
      farthest: version >= INFO_SINCE.zoom ? reader.u32() : 0,
      nearest: version >= INFO_SINCE.nearestZoom ? reader.u32() : 0,
    },
    players: reader.list("players", 33, () => readPlayer(reader, version, text)),
    ...readLists(reader, version, text, warn),
  };
  if (hasTrailingLanguage(version) && reader.remaining === 4) info.scriptLanguage = readLanguage(reader);
  return info;
}

function readLanguage(reader: ByteReader): ScriptLanguage {
  return reader.u32() === 1 ? "lua" : "jass";
}

function readLetter(reader: ByteReader): string {
  const code = reader.u8();
  return code === 0 ? "" : String.fromCharCode(code);
}

function readScreen(reader: ByteReader, version: number, text: () => string): MapScreen {
  const model = version >= INFO_SINCE.screenModels ? reader.string() : "";
  return { model, text: text(), title: text(), subtitle: text() };
}

export function readFog(reader: ByteReader): TerrainFog {
  return {
    style: reader.i32(),
    start: readReal(reader),
    end: readReal(reader),
    density: readReal(reader),
    color: readColor(reader),
  };
}

function readPlayer(reader: ByteReader, version: number, text: () => string): MapPlayer {
  const hasEnemyPriorities = version >= INFO_SINCE.enemyPriorities;
  return {
    id: reader.i32(),
    controller: reader.i32(),
    race: reader.i32(),
    fixedStart: (reader.u32() & 1) !== 0,
    name: text(),
    startX: readReal(reader),
    startY: readReal(reader),
    allyLowPriority: reader.u32(),
    allyHighPriority: reader.u32(),
    enemyLowPriority: hasEnemyPriorities ? reader.u32() : 0,
    enemyHighPriority: hasEnemyPriorities ? reader.u32() : 0,
  };
}

/** The script repeats all that follows the players, so a map plays without it and a fault costs only the rest. */
function readLists(reader: ByteReader, version: number, text: () => string, warn: Warn): InfoLists {
  const lists: InfoLists = {
    forces: [],
    upgrades: [],
    bannedTech: [],
    randomUnitTables: [],
    randomItemTables: [],
  };
  const list = <Item>(what: string, smallestRecordBytes: number, readItem: () => Item): Item[] => {
    if (reader.remaining === 1 && reader.bytes[reader.offset] === END_MARK) reader.skip(1);
    return reader.remaining === 0 ? [] : reader.list(what, smallestRecordBytes, readItem);
  };
  try {
    lists.forces = list("forces", 9, () => ({ flags: reader.u32(), players: reader.u32(), name: text() }));
    lists.upgrades = list("upgrades", 16, () => ({
      players: reader.u32(),
      upgradeId: readId(reader),
      level: reader.i32(),
      availability: reader.i32(),
    }));
    lists.bannedTech = list("banned types", 8, () => ({ players: reader.u32(), typeId: readId(reader) }));
    lists.randomUnitTables = list("random unit tables", 13, () => readUnitTable(reader, text));
    if (version >= INFO_SINCE.itemTables) {
      lists.randomItemTables = list("random item tables", 9, () => readItemTable(reader, text));
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`${error.message}; the rest of the file is ignored`);
  }
  return lists;
}

function readUnitTable(reader: ByteReader, text: () => string): RandomUnitTable {
  const id = reader.i32();
  const name = text();
  const columns = reader.list("columns", 4, () => reader.i32());
  const rows = reader.list("rows", 4 + 4 * columns.length, () => ({
    chance: reader.i32(),
    typeIds: columns.map(() => readId(reader)),
  }));
  return { id, name, columns, rows };
}

function readItemTable(reader: ByteReader, text: () => string): RandomItemTable {
  const readItem = () => ({ chance: reader.i32(), typeId: readId(reader) });
  return {
    id: reader.i32(),
    name: text(),
    sets: reader.list("item sets", 4, () => reader.list("items", 8, readItem)),
  };
}
