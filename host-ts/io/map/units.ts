// war3mapUnits.doo: the units, items and start locations as the editor shows them. The game itself
// creates them from the script, so protected maps leave this file out.
import type { ByteReader } from "../bytes/byte-reader.ts";
import { readId, readReal, type WeightedType } from "./fields.ts";
import {
  PLACEMENT_BYTES,
  type Placement,
  type PlacementFormat,
  readItemSets,
  readPlacement,
  readPlacementFile,
  readWeightedTypes,
} from "./placements.ts";

export const START_LOCATION_ID = "sloc";
/** The first subversion to hold each group of fields. */
export const UNIT_SINCE = { colorAndIds: 8, attributes: 10, itemTable: 11 } as const;

/** How a random unit or item placeholder is filled. Other units store a `level` choice that means nothing. */
export type RandomChoice =
  | { kind: "none" }
  | { kind: "level"; level: number; itemClass: number }
  | { kind: "table"; table: number; column: number }
  | { kind: "list"; types: WeightedType[] };

export interface PlacedUnit extends Placement {
  flags: number;
  owner: number;
  /** Percent, or -1 for the type's default. */
  life: number;
  /** Points, or -1 for the type's default. */
  mana: number;
  /** The id of one of the map's random item tables, or -1. */
  itemTable: number;
  itemSets: WeightedType[][];
  gold: number;
  /** A range, or -1 for normal and -2 for a camp's. */
  acquisition: number;
  heroLevel: number;
  /** Zero for the type's default. */
  strength: number;
  agility: number;
  intelligence: number;
  inventory: { slot: number; typeId: string }[];
  abilities: { typeId: string; autocast: boolean; level: number }[];
  random: RandomChoice;
  /** A player colour, or -1 for the owner's. */
  color: number;
  /** The id of the region that a way gate leads to, or -1. */
  wayGateRegion: number;
  editorId: number;
}

export interface UnitFile {
  format: PlacementFormat;
  units: PlacedUnit[];
}

export function readUnits(reader: ByteReader): UnitFile {
  return readPlacementFile(reader, (format) => ({
    format,
    units: reader.list("units", PLACEMENT_BYTES + 43, () => readUnit(reader, format)),
  }));
}

function readUnit(reader: ByteReader, format: PlacementFormat): PlacedUnit {
  const hasAttributes = format.subversion >= UNIT_SINCE.attributes;
  const hasIds = format.subversion >= UNIT_SINCE.colorAndIds;
  const placement = readPlacement(reader, format);
  const flags = reader.u8();
  const owner = reader.i32();
  reader.skip(2);
  return {
    ...placement,
    flags,
    owner,
    life: reader.i32(),
    mana: reader.i32(),
    itemTable: format.subversion >= UNIT_SINCE.itemTable ? reader.i32() : -1,
    itemSets: readItemSets(reader),
    gold: reader.i32(),
    acquisition: readReal(reader),
    heroLevel: reader.i32(),
    strength: hasAttributes ? reader.i32() : 0,
    agility: hasAttributes ? reader.i32() : 0,
    intelligence: hasAttributes ? reader.i32() : 0,
    inventory: reader.list("carried items", 8, () => ({ slot: reader.i32(), typeId: readId(reader) })),
    abilities: reader.list("abilities", 12, () => ({
      typeId: readId(reader),
      autocast: reader.u32() !== 0,
      level: reader.i32(),
    })),
    random: readRandomChoice(reader),
    color: hasIds ? reader.i32() : -1,
    wayGateRegion: hasIds ? reader.i32() : -1,
    editorId: hasIds ? reader.i32() : -1,
  };
}

function readRandomChoice(reader: ByteReader): RandomChoice {
  switch (reader.i32()) {
    case 0: {
      // A signed 24-bit level, -1 for any, under one byte of item class.
      const packed = reader.u32();
      return { kind: "level", level: (packed << 8) >> 8, itemClass: packed >>> 24 };
    }
    case 1:
      return { kind: "table", table: reader.i32(), column: reader.i32() };
    case 2:
      return { kind: "list", types: readWeightedTypes(reader, "random units") };
    default:
      // Usually -1, but some editors leave the field unset. No more bytes follow.
      return { kind: "none" };
  }
}
