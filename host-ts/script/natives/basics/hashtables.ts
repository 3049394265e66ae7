import { ENUMERATED_TYPES } from "../../api/api.ts";
import { extendsType } from "../../api/handle-types.ts";
import type { Value } from "../../runtime/engine.ts";
import { defineHandle, handleTable } from "../../runtime/handles.ts";
import { ANY_REAL, BOOLEAN, handleId, INTEGER, type Kind, NOTHING, STRING } from "../../runtime/kinds.ts";
import { type Native, native, type Subject } from "../../runtime/native.ts";
import { discard, discardAll, discardRow, type Shelf, store } from "./stored-values.ts";

/** One pair of keys holds a value of each of these at once. */
const SHELVES = ["Integer", "Real", "Boolean", "String", "Handle"] as const;
type ShelfName = (typeof SHELVES)[number];

const HASHTABLE = defineHandle<Record<ShelfName, Shelf<number, Value>>>("hashtable");

/** As they stand in `Save...Handle`. The type is the name in lower case, unless it is given. */
const HANDLE_NAMES = `Ability BooleanExpr=boolexpr Button DefeatCondition Destructable Dialog Effect FogModifier FogState
  Force Frame=framehandle Group Hashtable Image Item ItemPool Leaderboard Lightning Location Multiboard MultiboardItem
  Player Quest QuestItem Rect Region Sound TextTag Timer TimerDialog Trackable Trigger TriggerAction TriggerCondition
  TriggerEvent=event Ubersplat Unit UnitPool Widget`;

function loader<Host extends Value>(shelf: ShelfName, kind: Kind<Host>): Native {
  return native(
    [HASHTABLE, INTEGER, INTEGER],
    kind,
    (_, table, parent, child) => table[shelf].get(parent)?.get(child) as Host | undefined,
  );
}

function saver<Host extends Value>(shelf: ShelfName, kind: Kind<Host>): Native {
  return native([HASHTABLE, INTEGER, INTEGER, kind], NOTHING, (script, table, parent, child, value) =>
    store(script, table[shelf], parent, child, value),
  );
}

/** As in the game, null is not saved, and leaves what was there. */
function handleSaver(type: string): Native {
  return native(
    [HASHTABLE, INTEGER, INTEGER, handleId(type)],
    BOOLEAN,
    (script, table, parent, child, id) => {
      if (id !== 0) store(script, table.Handle, parent, child, id);
      return id !== 0;
    },
  );
}

/** Maps turn a number into a handle by saving it as a fog state and loading it as something else. */
function handleLoader(type: string): Native {
  return native([HASHTABLE, INTEGER, INTEGER], handleId(type), (script, table, parent, child) => {
    const id = table.Handle.get(parent)?.get(child) as number | undefined;
    if (id === undefined || ENUMERATED_TYPES.has(type)) return id;
    const record = handleTable(script).records.get(id);
    return record && extendsType(record.type, type) ? id : 0;
  });
}

function* byHandleType(): Generator<[string, Native]> {
  for (const [name, type = name.toLowerCase()] of HANDLE_NAMES.split(/\s+/).map((word) => word.split("="))) {
    yield [`Save${name}Handle`, handleSaver(type)];
    yield [`Load${name}Handle`, handleLoader(type)];
  }
}

function* byShelf(): Generator<[string, Native]> {
  const keys = [HASHTABLE, INTEGER, INTEGER] as const;
  for (const shelf of SHELVES) {
    yield [
      `HaveSaved${shelf}`,
      native(keys, BOOLEAN, (_, table, parent, child) => table[shelf].get(parent)?.has(child)),
    ];
    yield [
      `RemoveSaved${shelf}`,
      native(keys, NOTHING, (script, table, parent, child) => discard(script, table[shelf], parent, child)),
    ];
  }
}

export const hashtables: Subject = {
  title: "Hashtables",
  natives: {
    InitHashtable: native([], HASHTABLE, (script) =>
      HASHTABLE.create(script, {
        Integer: new Map(),
        Real: new Map(),
        Boolean: new Map(),
        String: new Map(),
        Handle: new Map(),
      }),
    ),
    FlushParentHashtable: native([HASHTABLE], NOTHING, (script, table) => {
      for (const shelf of SHELVES) discardAll(script, table[shelf]);
    }),
    FlushChildHashtable: native([HASHTABLE, INTEGER], NOTHING, (script, table, parent) => {
      for (const shelf of SHELVES) discardRow(script, table[shelf], parent);
    }),
    SaveInteger: saver("Integer", INTEGER),
    SaveReal: saver("Real", ANY_REAL),
    SaveBoolean: saver("Boolean", BOOLEAN),
    SaveStr: native([HASHTABLE, INTEGER, INTEGER, STRING], BOOLEAN, (script, table, parent, child, text) => {
      store(script, table.String, parent, child, text);
      return true;
    }),
    SaveAgentHandle: handleSaver("agent"),
    LoadInteger: loader("Integer", INTEGER),
    LoadReal: loader("Real", ANY_REAL),
    LoadBoolean: loader("Boolean", BOOLEAN),
    LoadStr: loader("String", STRING),
    ...Object.fromEntries([...byHandleType(), ...byShelf()]),
  },
};
