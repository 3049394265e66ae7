import { ByteWriter } from "../../../host-ts/io/bytes/byte-writer.ts";
import type { ChangedObject, FieldChange } from "../../../host-ts/io/objects/object-changes.ts";
import { KIND_FILES, type ObjectKind } from "../../../host-ts/io/objects/object-kinds.ts";

const NO_ID = "\0\0\0\0";

export function change(field: string, value: number | string, level = 0, dataSlot = 0): FieldChange {
  return { field, level, dataSlot, value };
}

export function changed(id: string, ...changes: FieldChange[]): ChangedObject {
  return { id, baseId: id, changes };
}

export function custom(id: string, baseId: string, ...changes: FieldChange[]): ChangedObject {
  return { id, baseId, changes };
}

/** war3map.w3u or one of its kin. */
export function writeObjectChanges(
  kind: ObjectKind,
  objects: readonly ChangedObject[],
  version = 2,
  hasLevels = KIND_FILES[kind].changesHaveLevels,
): Uint8Array {
  const writer = new ByteWriter().u32(version);
  const writeChange = ({ field, level, dataSlot, value }: FieldChange) => {
    const isReal = typeof value === "number" && (value | 0) !== value;
    writer.tag(field.padEnd(4, "\0")).u32(typeof value === "string" ? 3 : Number(isReal));
    if (hasLevels) writer.u32(level).u32(dataSlot);
    if (typeof value === "string") writer.string(value);
    else if (isReal) writer.f32(value);
    else writer.i32(value);
    writer.tag(NO_ID);
  };
  for (const isCustom of [false, true]) {
    const listed = objects.filter(({ id, baseId }) => (id !== baseId) === isCustom);
    writer.list(listed, ({ id, baseId, changes }) => {
      writer.tag(baseId).tag(isCustom ? id : NO_ID);
      if (version >= 3) writer.u32(1).u32(0);
      writer.list(changes, writeChange);
    });
  }
  return writer.finish();
}
