// war3map.w3u and its kin, little-endian: u32 version, then two lists, of changed stock objects and of new ones.
//   list:    u32 count, objects
//   object:  base id, new id (zeros in the first list), then one set; from version 3, u32 count and that many
//   set:     from version 3, u32 flags; u32 count, changes
//   change:  field id, u32 type, for some kinds u32 level and u32 data slot, the value, 4 unused bytes
// Doodads gained their level and data slot without a new version number.
import { ByteReader } from "../bytes/byte-reader.ts";
import { readEitherLayout } from "../bytes/either-layout.ts";
import { InputError } from "../bytes/input-error.ts";
import { KIND_FILES, type ObjectKind } from "./object-kinds.ts";

const OLDEST_VERSION = 1;
const VERSION_WITH_SETS = 3;
const NEWEST_VERSION = 3;

const TYPE_INTEGER = 0;
const TYPE_REAL = 1;
const TYPE_UNSIGNED_REAL = 2;
const TYPE_TEXT = 3;

const SMALLEST_OBJECT_BYTES = 12;
const SMALLEST_SET_BYTES = 8;
const SMALLEST_CHANGE_BYTES = 13;
const END_MARK_BYTES = 4;
const FLOAT_DIGITS = 7;
/** Before doodads had levels, each variation's tint had ids of its own: "dvr1" to "dvr9", then "dvr0". */
const NUMBERED_TINT = /^(dv[rgb])(\d)$/;
const LAST_TINT = 10;

export interface FieldChange {
  readonly field: string;
  /** From 1; 0 where the field has no levels. */
  readonly level: number;
  /** Which of an ability's data slots it fills, from 1; otherwise 0. */
  readonly dataSlot: number;
  readonly value: number | string;
}

export interface ChangedObject {
  readonly id: string;
  /** The same as `id` when an existing object is changed. */
  readonly baseId: string;
  readonly changes: readonly FieldChange[];
}

export interface ObjectChanges {
  readonly version: number;
  readonly objects: readonly ChangedObject[];
}

export function readObjectChanges(bytes: Uint8Array, file: string, kind: ObjectKind): ObjectChanges {
  const reader = new ByteReader(bytes, file);
  const version = reader.u32();
  if (version < OLDEST_VERSION || version > NEWEST_VERSION) {
    throw new InputError(file, `unsupported object data version ${version}`, 0);
  }
  const read = (hasLevels: boolean) => readObjects(reader, version, hasLevels);
  const readDoodads = (hasLevels: boolean) => (hasLevels ? read(true) : read(false).map(withTintLevels));
  const objects =
    kind === "doodad" && version === OLDEST_VERSION
      ? readEitherLayout(reader, false, readDoodads)
      : read(KIND_FILES[kind].changesHaveLevels);
  return { version, objects };
}

function readObjects(reader: ByteReader, version: number, hasLevels: boolean): ChangedObject[] {
  const readList = () =>
    reader.list("objects", SMALLEST_OBJECT_BYTES, () => readObject(reader, version, hasLevels));
  const changed = readList();
  // Some tools end the file where an empty second list would be.
  const created = reader.remaining > 0 ? readList() : [];
  return [...changed, ...created];
}

function withTintLevels(object: ChangedObject): ChangedObject {
  const changes = object.changes.map((change) => {
    const tint = NUMBERED_TINT.exec(change.field);
    return tint ? { ...change, field: `${tint[1]}1`, level: Number(tint[2]) || LAST_TINT } : change;
  });
  return { ...object, changes };
}

function readObject(reader: ByteReader, version: number, hasLevels: boolean): ChangedObject {
  const baseId = readId(reader);
  const id = readId(reader) || baseId;
  const readChanges = () =>
    reader.list("changes", SMALLEST_CHANGE_BYTES, () => readChange(reader, hasLevels));
  if (version < VERSION_WITH_SETS) return { id, baseId, changes: readChanges() };
  const sets = reader.list("sets", SMALLEST_SET_BYTES, () => {
    reader.u32();
    return readChanges();
  });
  return { id, baseId, changes: sets.flat() };
}

function readChange(reader: ByteReader, hasLevels: boolean): FieldChange {
  const field = readId(reader);
  const type = reader.u32();
  if (type > TYPE_TEXT)
    throw reader.error(`field ${JSON.stringify(field)} has the unknown value type ${type}`);
  const level = hasLevels ? reader.u32() : 0;
  const dataSlot = hasLevels ? reader.u32() : 0;
  const value = readValue(reader, type);
  reader.skip(END_MARK_BYTES);
  return { field, level, dataSlot, value };
}

function readValue(reader: ByteReader, type: number): number | string {
  if (type === TYPE_INTEGER) return reader.i32();
  if (type === TYPE_REAL || type === TYPE_UNSIGNED_REAL) return asTyped(reader.f32());
  return reader.string();
}

/** The decimal that the author typed, so that 1.35 from a map equals 1.35 from a table. */
function asTyped(real: number): number {
  if (!Number.isFinite(real)) return 0;
  const short = Number(real.toPrecision(FLOAT_DIGITS));
  return Math.fround(short) === real ? short : real;
}

/** Zeros pad the one field id of three letters, and fill an absent id. */
function readId(reader: ByteReader): string {
  return reader.tag().replaceAll("\0", "");
}
