// What a script's handles name. An id is never given out twice, so a stale handle names nothing.
import { ScriptFault } from "./engine.ts";
import type { Kind } from "./kinds.ts";
import { MOST_HANDLES } from "./limits.ts";
import type { Script } from "./script.ts";
import { defineScriptState } from "./state.ts";

export const FIRST_HANDLE_ID = 0x100000;
/** Far above the shared ids. What one player alone makes must not shift the ids that all see. */
const FIRST_LOCAL_ID = 0x40000000;

export interface HandleRecord {
  readonly id: number;
  readonly type: string;
}

export type Held<Fields> = Fields & HandleRecord;

export interface HandleKind<Fields> extends Kind<Held<Fields>> {
  /** `fields` becomes the record. */
  create(script: Script, fields: Fields): Held<Fields>;
  /** Undefined once it is destroyed. */
  get(script: Script, id: number): Held<Fields> | undefined;
}

export const handleTable = defineScriptState("handles", () => ({
  records: new Map<number, HandleRecord>(),
  nextId: FIRST_HANDLE_ID,
  nextLocalId: FIRST_LOCAL_ID,
}));

/** `isLocal` is for the types that a script may make for one player alone, such as text tags. */
export function defineHandle<Fields extends object>(
  type: string,
  { isLocal = false } = {},
): HandleKind<Fields> {
  const get = (script: Script, id: number) => {
    const record = handleTable(script).records.get(id);
    return record?.type === type ? (record as Held<Fields>) : undefined;
  };
  return {
    type,
    get,
    read: (script, id) => get(script, id as number),
    write: (_, record) => record.id,
    create(script, fields) {
      const table = handleTable(script);
      if (table.records.size >= MOST_HANDLES)
        throw new ScriptFault(
          `the script holds ${MOST_HANDLES} handles, which is the most; a ${type} was not made`,
        );
      const record = Object.assign(fields, { id: isLocal ? table.nextLocalId++ : table.nextId++, type });
      table.records.set(record.id, record);
      return record;
    },
  };
}

export function destroyHandle(script: Script, { id }: HandleRecord): void {
  handleTable(script).records.delete(id);
}

export function isLive(script: Script, { id }: HandleRecord): boolean {
  return handleTable(script).records.has(id);
}
