// The maps and campaigns that were dropped or picked, which the browser keeps between visits.
import type { DBSchema } from "idb";
import { openArchive } from "../../io/archive/mpq-archive.ts";
import { blobSource } from "../../io/bytes/byte-source.ts";
import { ignoreWarnings } from "../../io/bytes/input-error.ts";
import type { FileLayer } from "../../io/files/file-layer.ts";
import { isCampaign, loadCampaign, openCampaignMap } from "../../io/map/campaign.ts";
import { hashMap, type MapReference } from "../../match/saves/origin.ts";
import { defineDatabase } from "../browser/database.ts";

const DATABASE = "warflow-maps";
const DATABASE_VERSION = 1;
const STORE = "maps";
/** A map is stored before the save that needs it, which another tab may still be writing. */
const GRACE_MS = 60_000;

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
  /** It is kept only for as long as a save or a replay needs it. */
  readonly isUnlisted?: boolean;
}

interface Schema extends DBSchema {
  [STORE]: { key: string; value: StoredMap };
}

const withDatabase = defineDatabase<Schema>(DATABASE, DATABASE_VERSION, (created) =>
  created.createObjectStore(STORE, { keyPath: "key" }),
);

export function openStoredMap({ name, file }: Pick<StoredMap, "name" | "file">): Promise<FileLayer> {
  return openArchive(blobSource(name, file));
}

/** The map itself, or each of a campaign's. */
async function* mapsIn(layer: FileLayer): AsyncIterable<FileLayer> {
  const campaign = isCampaign(layer) ? await loadCampaign(layer, ignoreWarnings) : undefined;
  if (!campaign) yield layer;
  else for (const path of campaign.maps) yield await openCampaignMap(campaign, path);
}

/** Keeps a copy, since the file on disk may move or change. */
export async function rememberMap(name: string, original: Blob, isUnlisted = false): Promise<StoredMap> {
  const file = new Blob([await original.arrayBuffer()]);
  const layer = await openStoredMap({ name, file });
  const hashes: string[] = [];
  for await (const map of mapsIn(layer)) hashes.push(await hashMap(map));
  const key = [name, ...hashes].join("\n");
  const stored = { key, name, isCampaign: isCampaign(layer), hashes, addedMs: Date.now(), file, isUnlisted };
  await withDatabase(async (database) => {
    const { store, done } = database.transaction(STORE, "readwrite");
    const isKept = isUnlisted && (await store.count(key)) > 0;
    await Promise.all([isKept || store.put(stored), done]);
  });
  return stored;
}

/** The newest first. None where the browser allows no storage. */
async function allMaps(): Promise<StoredMap[]> {
  const maps = await withDatabase((database) => database.getAll(STORE)).catch(() => []);
  return maps.sort((one, other) => other.addedMs - one.addedMs);
}

export async function storedMaps(): Promise<StoredMap[]> {
  return (await allMaps()).filter(({ isUnlisted }) => !isUnlisted);
}

export async function hasMap(hash: string): Promise<boolean> {
  return (await allMaps()).some(({ hashes }) => hashes.includes(hash));
}

/** It leaves the list at once, and the browser when `sweepMaps` finds that no save needs it. */
export async function forgetMap(map: StoredMap): Promise<void> {
  await withDatabase((database) => database.put(STORE, { ...map, isUnlisted: true }));
}

/** Deletes the unlisted maps that have none of these hashes. */
export async function sweepMaps(needed: ReadonlySet<string>): Promise<void> {
  for (const { key, hashes, addedMs, isUnlisted } of await allMaps()) {
    if (isUnlisted && addedMs < Date.now() - GRACE_MS && !hashes.some((hash) => needed.has(hash)))
      await withDatabase((database) => database.delete(STORE, key));
  }
}

/** A `MapFinder`. It also gives those that only have the name, so that a changed map is told from an absent one. */
export async function* findStoredMap({ name, hash }: MapReference): AsyncIterable<FileLayer> {
  for (const stored of await allMaps()) {
    if (stored.hashes.includes(hash) || stored.name === name) yield* mapsIn(await openStoredMap(stored));
  }
}
