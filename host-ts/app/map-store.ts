// The maps and campaigns that were dropped or picked, which the browser keeps between visits.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { openArchive } from "../io/archive/mpq-archive.ts";
import { blobSource } from "../io/bytes/byte-source.ts";
import type { FileLayer } from "../io/files/file-layer.ts";
import { isCampaign, loadCampaign, openCampaignMap } from "../io/map/campaign.ts";
import { hashMap, type MapReference } from "../match/saves/origin.ts";

const DATABASE = "warflow-maps";
const DATABASE_VERSION = 1;
const STORE = "maps";

export interface StoredMap {
  /** The same file dropped again takes its own place. */
  readonly key: string;
  /** The file's name. */
  readonly name: string;
  readonly isCampaign: boolean;
  /** `hashMap` of the map, or of each of a campaign's. */
  readonly hashes: readonly string[];
  readonly addedMs: number;
  readonly file: Blob;
}

interface Schema extends DBSchema {
  [STORE]: { key: string; value: StoredMap };
}

async function withDatabase<Result>(
  use: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result> {
  const database = await openDB<Schema>(DATABASE, DATABASE_VERSION, {
    upgrade: (created) => created.createObjectStore(STORE, { keyPath: "key" }),
  });
  try {
    return await use(database);
  } finally {
    database.close();
  }
}

function ignore(): void {}

export function openStoredMap({ name, file }: Pick<StoredMap, "name" | "file">): Promise<FileLayer> {
  return openArchive(blobSource(name, file));
}

/** The map itself, or each of a campaign's. */
async function* mapsIn(layer: FileLayer): AsyncIterable<FileLayer> {
  const campaign = isCampaign(layer) ? await loadCampaign(layer, ignore) : undefined;
  if (!campaign) yield layer;
  else for (const path of campaign.maps) yield await openCampaignMap(campaign, path);
}

/** Keeps a copy, since the file on disk may move or change. */
export async function rememberMap(name: string, original: Blob): Promise<StoredMap> {
  const file = new Blob([await original.arrayBuffer()]);
  const layer = await openStoredMap({ name, file });
  const hashes: string[] = [];
  for await (const map of mapsIn(layer)) hashes.push(await hashMap(map));
  const key = [name, ...hashes].join("\n");
  const stored = { key, name, isCampaign: isCampaign(layer), hashes, addedMs: Date.now(), file };
  await withDatabase((database) => database.put(STORE, stored));
  return stored;
}

/** The newest first. None where the browser allows no storage. */
export async function storedMaps(): Promise<StoredMap[]> {
  const maps = await withDatabase((database) => database.getAll(STORE)).catch(() => []);
  return maps.sort((one, other) => other.addedMs - one.addedMs);
}

export function forgetMap({ key }: StoredMap): Promise<void> {
  return withDatabase((database) => database.delete(STORE, key));
}

/** A `MapFinder`. It also gives those that only have the name, so that a changed map is told from an absent one. */
export async function* findStoredMap({ name, hash }: MapReference): AsyncIterable<FileLayer> {
  for (const stored of await storedMaps()) {
    if (stored.hashes.includes(hash) || stored.name === name) yield* mapsIn(await openStoredMap(stored));
  }
}
