// A game cache holds values under a mission's name and a key, neither of which minds letter case.
import { campaignNews } from "../../../ui/stage/departures.ts";
import type { Value } from "../../runtime/engine.ts";
import { defineHandle, type Held } from "../../runtime/handles.ts";
import { ANY_REAL, BOOLEAN, INTEGER, type Kind, NOTHING, STRING } from "../../runtime/kinds.ts";
import { moot, type Native, native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { discard, discardAll, discardRow, type Shelf, store } from "./stored-values.ts";

const COPY_OPERATIONS = 20;
const SHELVES = ["Integer", "Real", "Boolean", "String", "Unit"] as const;
type ShelfName = (typeof SHELVES)[number];

/** A stored unit is whatever plain data `StoreUnit` makes of it. */
export type CacheContents = Record<ShelfName, Shelf<string, unknown>>;

interface Cache {
  readonly name: string;
  readonly contents: CacheContents;
}

const GAME_CACHE = defineHandle<Cache>("gamecache");
const CACHE_KEY: Kind<string> = {
  ...STRING,
  read: (script, value) => STRING.read(script, value)?.toLowerCase(),
};
export const CACHE_PLACE = [GAME_CACHE, CACHE_KEY, CACHE_KEY] as const;

export const cacheState = defineScriptState("gameCaches", () => ({
  open: new Map<string, Held<Cache>>(),
  /** By name, as they were last saved: what the match began with, and what it hands on to a campaign's next. */
  saved: new Map<string, CacheContents>(),
}));

function emptyContents(): CacheContents {
  return { Integer: new Map(), Real: new Map(), Boolean: new Map(), String: new Map(), Unit: new Map() };
}

function isMapOf(value: unknown, isEntry: (entry: unknown) => boolean): boolean {
  return (
    value instanceof Map && [...value].every(([key, entry]) => typeof key === "string" && isEntry(entry))
  );
}

const IS_VALUE_FOR: Record<ShelfName, (value: unknown) => boolean> = {
  Integer: Number.isInteger,
  Real: (value) => typeof value === "number",
  Boolean: (value) => typeof value === "boolean",
  String: (value) => typeof (value ?? "") === "string",
  Unit: (value) => typeof Object(value).typeId === "string" && Array.isArray(Object(value).items),
};

/** For what comes back from storage. */
export function areGameCaches(caches: unknown): caches is Map<string, CacheContents> {
  return isMapOf(caches, (contents) =>
    SHELVES.every((shelf) => isMapOf(Object(contents)[shelf], (row) => isMapOf(row, IS_VALUE_FOR[shelf]))),
  );
}

function* plainValues<Host extends Value>(
  shelf: ShelfName,
  kind: Kind<Host>,
  absent: Host,
): Generator<[string, Native]> {
  const keep = (script: Script, { contents }: Cache, mission: string, key: string, value: Host) => {
    store(script, contents[shelf], mission, key, value);
    return true;
  };
  const parameters = [...CACHE_PLACE, kind] as const;
  yield [
    `Store${shelf}`,
    shelf === "String" ? native(parameters, BOOLEAN, keep) : native(parameters, NOTHING, keep),
  ];
  yield [
    `GetStored${shelf}`,
    native(
      CACHE_PLACE,
      kind,
      (_, { contents }, mission, key) =>
        (contents[shelf].get(mission)?.get(key) as Host | undefined) ?? absent,
    ),
  ];
}

function* byShelf(): Generator<[string, Native]> {
  for (const shelf of SHELVES) {
    yield [
      `HaveStored${shelf}`,
      native(CACHE_PLACE, BOOLEAN, (_, { contents }, mission, key) => contents[shelf].get(mission)?.has(key)),
    ];
    yield [
      `FlushStored${shelf}`,
      native(CACHE_PLACE, NOTHING, (script, { contents }, mission, key) =>
        discard(script, contents[shelf], mission, key),
      ),
    ];
    yield [
      `SyncStored${shelf}`,
      moot(CACHE_PLACE, "A match runs on one machine, so its caches agree already."),
    ];
  }
}

function fill(script: Script, { name, contents }: Cache): void {
  const saved = structuredClone(cacheState(script).saved.get(name)) ?? emptyContents();
  for (const shelf of SHELVES) {
    discardAll(script, contents[shelf]);
    for (const [mission, row] of saved[shelf])
      for (const [key, value] of row) store(script, contents[shelf], mission, key, value);
  }
}

export const gameCaches: Subject = {
  title: "Game caches",
  natives: {
    InitGameCache: native([CACHE_KEY], GAME_CACHE, (script, name) => {
      const { open } = cacheState(script);
      const known = open.get(name);
      if (known) return known;
      const cache = GAME_CACHE.create(script, { name, contents: emptyContents() });
      open.set(name, cache);
      fill(script, cache);
      return cache;
    }),
    SaveGameCache: native([GAME_CACHE], BOOLEAN, (script, { name, contents }) => {
      for (const shelf of SHELVES)
        for (const row of contents[shelf].values()) script.threads.charge(row.size * COPY_OPERATIONS);
      cacheState(script).saved.set(name, structuredClone(contents));
      campaignNews.give(script.stage, { kind: "cache", name });
      return true;
    }),
    ReloadGameCachesFromDisk: native([], BOOLEAN, (script) => {
      for (const cache of cacheState(script).open.values()) fill(script, cache);
      return true;
    }),
    FlushGameCache: native([GAME_CACHE], NOTHING, (script, { contents }) => {
      for (const shelf of SHELVES) discardAll(script, contents[shelf]);
    }),
    FlushStoredMission: native([GAME_CACHE, CACHE_KEY], NOTHING, (script, { contents }, mission) => {
      for (const shelf of SHELVES) discardRow(script, contents[shelf], mission);
    }),
    ...Object.fromEntries([
      ...plainValues("Integer", INTEGER, 0),
      ...plainValues("Real", ANY_REAL, 0),
      ...plainValues("Boolean", BOOLEAN, false),
      ...plainValues("String", STRING, ""),
      ...byShelf(),
    ]),
  },
};
