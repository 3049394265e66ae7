// The mirror of host-ts/io/map/read-map-info.ts.
import { ByteWriter } from "../../../host-ts/io/bytes/byte-writer.ts";
import {
  hasTrailingLanguage,
  INFO_SINCE,
  type MapInfo,
  type MapPlayer,
  type MapScreen,
  type RandomItemTable,
  type RandomUnitTable,
} from "../../../host-ts/io/map/map-info.ts";
import { writeColor, writeId, writeLetter } from "./write-fields.ts";

export function writeMapInfo(info: MapInfo): Uint8Array {
  const { version, margins } = info;
  const writer = new ByteWriter().u32(version).u32(info.saveCount).u32(info.editorVersion);
  if (version >= INFO_SINCE.gameVersion) for (const part of info.gameVersion) writer.u32(part);
  writer.string(info.name).string(info.author).string(info.description).string(info.suggestedPlayers);
  writer.f32s(info.cameraBounds).i32(margins.left).i32(margins.right).i32(margins.bottom).i32(margins.top);
  writer.i32(info.playableWidth).i32(info.playableHeight).u32(info.flags);
  writeLetter(writer, info.tileset).i32(info.loadingBackground);
  writeScreen(writer, info.loadingScreen, version);
  writer.i32(info.gameDataSet);
  writeScreen(writer, info.prologue, version);
  writeEnvironment(writer, info);
  const language = info.scriptLanguage === "lua" ? 1 : 0;
  if (version >= INFO_SINCE.scriptLanguage) writer.u32(language);
  if (version >= INFO_SINCE.graphicsModes) writer.u32(info.graphicsModes);
  if (version >= INFO_SINCE.gameDataVersion) writer.u32(info.gameDataVersion);
  if (version >= INFO_SINCE.zoom) writer.u32(info.zoom.initial).u32(info.zoom.farthest);
  if (version >= INFO_SINCE.nearestZoom) writer.u32(info.zoom.nearest);
  writer.list(info.players, (player) => writePlayer(writer, player, version));
  writer.list(info.forces, (force) => writer.u32(force.flags).u32(force.players).string(force.name));
  writer.list(info.upgrades, (upgrade) =>
    writeId(writer.u32(upgrade.players), upgrade.upgradeId).i32(upgrade.level).i32(upgrade.availability),
  );
  writer.list(info.bannedTech, (tech) => writeId(writer.u32(tech.players), tech.typeId));
  writer.list(info.randomUnitTables, (table) => writeUnitTable(writer, table));
  if (version >= INFO_SINCE.itemTables) {
    writer.list(info.randomItemTables, (table) => writeItemTable(writer, table));
  }
  if (hasTrailingLanguage(version)) writer.u32(language);
  return writer.finish();
}

function writeScreen(writer: ByteWriter, screen: MapScreen, version: number): void {
  if (version >= INFO_SINCE.screenModels) writer.string(screen.model);
  writer.string(screen.text).string(screen.title).string(screen.subtitle);
}

function writeEnvironment(writer: ByteWriter, info: MapInfo): void {
  const { version, fog } = info;
  if (version >= INFO_SINCE.fog) {
    writeColor(writer.i32(fog.style).f32s([fog.start, fog.end, fog.density]), fog.color);
  }
  if (version >= INFO_SINCE.weather) writeId(writer, info.weatherId);
  if (version >= INFO_SINCE.soundEnvironment) writer.string(info.soundEnvironment);
  if (version >= INFO_SINCE.lightTileset) writeLetter(writer, info.lightTileset);
  if (version >= INFO_SINCE.waterTint) writeColor(writer, info.waterTint);
}

function writePlayer(writer: ByteWriter, player: MapPlayer, version: number): void {
  writer.i32(player.id).i32(player.controller).i32(player.race).u32(Number(player.fixedStart));
  writer.string(player.name).f32(player.startX).f32(player.startY);
  writer.u32(player.allyLowPriority).u32(player.allyHighPriority);
  if (version >= INFO_SINCE.enemyPriorities)
    writer.u32(player.enemyLowPriority).u32(player.enemyHighPriority);
}

function writeUnitTable(writer: ByteWriter, table: RandomUnitTable): void {
  writer.i32(table.id).string(table.name);
  writer.list(table.columns, (column) => writer.i32(column));
  writer.list(table.rows, (row) => {
    writer.i32(row.chance);
    for (const typeId of row.typeIds) writeId(writer, typeId);
  });
}

function writeItemTable(writer: ByteWriter, table: RandomItemTable): void {
  writer.i32(table.id).string(table.name);
  writer.list(table.sets, (set) => writer.list(set, (item) => writeId(writer.i32(item.chance), item.typeId)));
}
