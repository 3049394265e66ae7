import { type Footprint, footprintFromTexture, LARGEST_FOOTPRINT_SIDE } from "../game/scenery/footprint.ts";
import { InputError, type Warn } from "../io/bytes/input-error.ts";
import type { FileLayer } from "../io/files/file-layer.ts";
import { FileSystem } from "../io/files/file-system.ts";
import { readWithin } from "../io/files/read-within.ts";
import { recordingLayer } from "../io/files/recording-layer.ts";
import { mapToPlay } from "../io/map/campaign.ts";
import { loadMap, type WarcraftMap } from "../io/map/load-map.ts";
import { MAP_MELEE } from "../io/map/map-info.ts";
import { loadObjectDatabase, type ObjectDatabase } from "../io/objects/object-database.ts";
import { TABLE_SIZE_LIMIT } from "../io/tables/limits.ts";
import { readTexture } from "../io/texture/read-texture.ts";
import { type LoadedScript, loadScript, readScriptFile, type ScriptFile } from "../script/load-script.ts";
import { playerSlotsOf } from "./set-up.ts";
import { admitStandIns } from "./stand-ins.ts";

/** All that the rules read from files, loaded ahead so that a tick never waits. Matches can share one. */
export interface World {
  readonly files: FileSystem;
  readonly map: WarcraftMap;
  readonly objects: ObjectDatabase;
  /** Each player starts with a hall and workers. */
  readonly isMelee: boolean;
  /** By the path that object data gives. */
  readonly footprints: ReadonlyMap<string, Footprint>;
  readonly script?: WorldScript;
  readonly sources: RuleSources;
}

/** What the rules were read from, for a save to carry or to name. The two lists are by `pathKey`. */
interface RuleSources {
  readonly map: FileLayer;
  /** The map's file, where it came out of a save. */
  readonly builtInMap?: Uint8Array;
  readonly pack: ReadonlyMap<string, Uint8Array>;
  readonly install: ReadonlyMap<string, Uint8Array>;
  readonly installLayers: readonly FileLayer[];
  /** All three together. What is read through it is added to the lists. */
  readonly files: FileSystem;
}

function recordSources({ layers, warn }: FileSystem, map: FileLayer): RuleSources {
  const [pack, install] = [new Map<string, Uint8Array>(), new Map<string, Uint8Array>()];
  const recording = layers.map((layer, index) => recordingLayer(layer, index === 0 ? pack : install));
  return {
    map,
    pack,
    install,
    installLayers: layers.slice(1),
    files: new FileSystem([...recording, map], warn),
  };
}

interface WorldScript {
  /** The script, where it is not the map's own. */
  readonly guest?: ScriptFile;
  /** Compiles it, the first time. A battle of two armies never asks. Throws `InputError`. */
  load(): Promise<LoadedScript>;
}

function compiledOnce(
  files: FileSystem,
  map: WarcraftMap,
  read: () => Promise<ScriptFile>,
): WorldScript["load"] {
  let loading: Promise<LoadedScript> | undefined;
  return () => {
    loading ??= read().then((script) => loadScript(files, script, playerSlotsOf(map.info)));
    return loading;
  };
}

/** The same map, with another script in place of its own. */
export function withScript(world: World, script: ScriptFile): World {
  return {
    ...world,
    script: { guest: script, load: compiledOnce(world.sources.files, world.map, async () => script) },
  };
}

function scriptOfMap(files: FileSystem, map: WarcraftMap): WorldScript | undefined {
  const { script } = map;
  if (!script) return undefined;
  return {
    load: compiledOnce(files, map, () => readScriptFile(files, script.path, script.language)),
  };
}

const PROGRESS = { map: 0.4, objects: 0.8, footprints: 1 };

async function loadFootprint(files: FileSystem, path: string, warn: Warn): Promise<Footprint | undefined> {
  try {
    const asset = await files.readAsset(path);
    if (!asset) return undefined;
    const picture = readTexture(asset.bytes, asset.path);
    if (Math.max(picture.width, picture.height) <= LARGEST_FOOTPRINT_SIDE)
      return footprintFromTexture(picture);
    warn(`${asset.path}: a pathing texture may be at most ${LARGEST_FOOTPRINT_SIDE} pixels a side`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.message);
  }
  return undefined;
}

async function loadFootprints(
  world: Pick<World, "files" | "objects">,
  warn: Warn,
): Promise<Map<string, Footprint>> {
  // Any type may be built or made by a script.
  const { unit: units, destructable: destructables } = world.objects.catalogs;
  const ofScenery = destructables.ids().flatMap((typeId) => {
    const definition = world.objects.scenery(typeId);
    return [definition?.pathingTexture, definition?.deadPathingTexture];
  });
  const ofUnits = units.ids().map((id) => units.get(id)?.path("upat", ".tga"));
  const paths = [...ofScenery, ...ofUnits].filter((path) => path !== undefined);
  const footprints = new Map<string, Footprint>();
  for (const path of new Set(paths)) {
    const footprint = await loadFootprint(world.files, path, warn);
    if (footprint) footprints.set(path, footprint);
  }
  return footprints;
}

/** The editor drops the melee flag from a map with any change of its own, but its script still makes the bases. */
async function isMeleeMap(layer: FileLayer, { info, script }: WarcraftMap): Promise<boolean> {
  if (info.flags & MAP_MELEE) return true;
  const bytes = script && (await readWithin(layer, script.path, TABLE_SIZE_LIMIT).catch(() => undefined));
  return bytes !== undefined && new TextDecoder().decode(bytes).includes("MeleeStartingUnits(");
}

/** `opened` is a map, or a campaign, which plays its first map. The rules are read from `ruleBase`, and art from `base`. */
export async function loadWorld(
  base: FileSystem,
  opened: FileLayer,
  warn: Warn,
  onProgress?: (fraction: number) => void,
  ruleBase = base,
): Promise<World> {
  const layer = await mapToPlay(opened, warn);
  const map = await loadMap(layer, warn);
  onProgress?.(PROGRESS.map);
  const files = (await base.withTileset(map.terrain.tileset)).withLayer(layer);
  const sources = recordSources(ruleBase, layer);
  const objects = await loadObjectDatabase(sources.files, { warn, resolveText: map.strings.resolve });
  admitStandIns(objects.catalogs, map);
  onProgress?.(PROGRESS.objects);
  const footprints = await loadFootprints({ files: sources.files, objects }, warn);
  onProgress?.(PROGRESS.footprints);
  return {
    files,
    map,
    objects,
    footprints,
    isMelee: await isMeleeMap(layer, map),
    script: scriptOfMap(sources.files, map),
    sources,
  };
}
