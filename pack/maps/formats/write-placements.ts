// The mirrors of host-ts/io/map/doodads.ts and units.ts.
import { ByteWriter } from "../../../host-ts/io/bytes/byte-writer.ts";
import type { DoodadFile } from "../../../host-ts/io/map/doodads.ts";
import type { WeightedType } from "../../../host-ts/io/map/fields.ts";
import type { Placement, PlacementFormat } from "../../../host-ts/io/map/placements.ts";
import {
  type PlacedUnit,
  type RandomChoice,
  UNIT_SINCE,
  type UnitFile,
} from "../../../host-ts/io/map/units.ts";
import { writeId } from "./write-fields.ts";

export function writeDoodads({ format, doodads, terrainDoodads }: DoodadFile): Uint8Array {
  const writer = startFile(format);
  writer.list(doodads, (doodad) => {
    writePlacement(writer, doodad, format);
    writer.u8(doodad.flags).u8(doodad.life);
    if (format.version >= 8) writeItemSets(writer.i32(doodad.itemTable), doodad.itemSets);
    writer.i32(doodad.editorId);
  });
  writer.u32(0);
  writer.list(terrainDoodads, (piece) =>
    writer.tag(piece.typeId).u32(piece.variation).i32(piece.tileX).i32(piece.tileY),
  );
  return writer.finish();
}

export function writeUnits({ format, units }: UnitFile): Uint8Array {
  const writer = startFile(format);
  return writer.list(units, (unit) => writeUnit(writer, unit, format)).finish();
}

function startFile(format: PlacementFormat): ByteWriter {
  return new ByteWriter().tag("W3do").u32(format.version).u32(format.subversion);
}

function writePlacement(writer: ByteWriter, placement: Placement, format: PlacementFormat): void {
  writer.tag(placement.typeId).u32(placement.variation);
  writer.f32s([placement.x, placement.y, placement.z, placement.angle, ...placement.scale]);
  if (format.hasSkins) writer.tag(placement.skinId);
}

function writeUnit(writer: ByteWriter, unit: PlacedUnit, format: PlacementFormat): void {
  const { subversion } = format;
  writePlacement(writer, unit, format);
  writer.u8(unit.flags).i32(unit.owner).zeros(2).i32(unit.life).i32(unit.mana);
  if (subversion >= UNIT_SINCE.itemTable) writer.i32(unit.itemTable);
  writeItemSets(writer, unit.itemSets);
  writer.i32(unit.gold).f32(unit.acquisition).i32(unit.heroLevel);
  if (subversion >= UNIT_SINCE.attributes) writer.i32(unit.strength).i32(unit.agility).i32(unit.intelligence);
  writer.list(unit.inventory, (item) => writeId(writer.i32(item.slot), item.typeId));
  writer.list(unit.abilities, (ability) =>
    writeId(writer, ability.typeId).u32(Number(ability.autocast)).i32(ability.level),
  );
  writeRandomChoice(writer, unit.random);
  if (subversion >= UNIT_SINCE.colorAndIds) writer.i32(unit.color).i32(unit.wayGateRegion).i32(unit.editorId);
}

function writeRandomChoice(writer: ByteWriter, choice: RandomChoice): ByteWriter {
  switch (choice.kind) {
    case "none":
      return writer.i32(-1);
    case "level":
      return writer.i32(0).u32((choice.level & 0xffffff) | (choice.itemClass << 24));
    case "table":
      return writer.i32(1).i32(choice.table).i32(choice.column);
    case "list":
      return writeWeightedTypes(writer.i32(2), choice.types);
  }
}

function writeWeightedTypes(writer: ByteWriter, types: WeightedType[]): ByteWriter {
  return writer.list(types, (type) => writeId(writer, type.typeId).i32(type.chance));
}

function writeItemSets(writer: ByteWriter, sets: WeightedType[][]): void {
  writer.list(sets, (set) => writeWeightedTypes(writer, set));
}
