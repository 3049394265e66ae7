// What a match was made from. A save carries the pack's part of that, and names the map and the install by their hashes.
import { openArchive } from "../../io/archive/mpq-archive.ts";
import { memorySource } from "../../io/bytes/byte-source.ts";
import { InputError, ignoreWarnings } from "../../io/bytes/input-error.ts";
import type { FileLayer } from "../../io/files/file-layer.ts";
import { FileSystem } from "../../io/files/file-system.ts";
import { pathKey } from "../../io/files/paths.ts";
import { readBuiltInMap } from "../../io/map/built-in.ts";
import { crc32, fnvOfBytes } from "../../io/stored/checksum.ts";
import type { ScriptFile } from "../../script/load-script.ts";
import { loadWorld, type World, withScript } from "../load-world.ts";

/** Part of the format: a map's hash is of these members, so art may change and the list may not. */
const HASHED_MEMBERS = [
  ..."w3i w3e wpm doo j lua wts w3u w3t w3a w3b w3d w3q w3h".split(" ").map((ending) => `war3map.${ending}`),
  ..."war3mapUnits.doo war3mapMisc.txt scripts\\war3map.j scripts\\war3map.lua".split(" "),
  ..."UnitData UnitBalance UnitWeapons UnitAbilities AbilityData ItemData UpgradeData"
    .split(" ")
    .map((table) => `Units\\${table}.slk`),
];

export interface MapReference {
  /** As it was opened: a path, a file's name or a built-in name. */
  readonly name: string;
  readonly hash: string;
}

export interface Origin {
  readonly map: MapReference;
  /** A built-in map whole, since a later release may change it. */
  readonly builtInMap?: Uint8Array;
  /** The tables, footprints and library that the rules read from the pack, by `pathKey`. */
  readonly pack: Map<string, Uint8Array>;
  /** Those that they read from an install are the game's, and are only named. */
  readonly install?: { readonly paths: readonly string[]; readonly hash: string };
  /** In place of the map's. */
  readonly script?: ScriptFile;
}

/** 16 hexadecimal digits: a CRC-32 and an FNV-1a over each file's length and bytes. */
async function hashFiles(layer: Pick<FileLayer, "read">, paths: readonly string[]): Promise<string> {
  let [cyclic, folded] = [0, fnvOfBytes(new Uint8Array(0))];
  for (const path of paths) {
    const bytes = (await layer.read(path).catch(() => undefined)) ?? new Uint8Array(0);
    for (const part of [new Uint8Array(Uint32Array.of(bytes.length).buffer), bytes]) {
      cyclic = crc32(part, cyclic);
      folded = fnvOfBytes(part, folded);
    }
  }
  return [cyclic, folded].map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

export function hashMap(layer: FileLayer): Promise<string> {
  return hashFiles(layer, HASHED_MEMBERS);
}

async function builtInBytesOf({ sources, files }: World, hash: string): Promise<Uint8Array | undefined> {
  if (sources.builtInMap) return sources.builtInMap;
  const bytes = await readBuiltInMap(files.layers[0], sources.map.name);
  const isSame = bytes && (await hashMap(await openArchive(memorySource(sources.map.name, bytes)))) === hash;
  return isSame ? bytes : undefined;
}

function sorted(files: ReadonlyMap<string, Uint8Array>): Map<string, Uint8Array> {
  return new Map([...files].sort(([one], [other]) => (one < other ? -1 : 1)));
}

export async function describeOrigin(world: World): Promise<Origin> {
  const { map, pack, install } = world.sources;
  const hash = await hashMap(map);
  const paths = [...sorted(install).keys()];
  return {
    map: { name: map.name, hash },
    builtInMap: await builtInBytesOf(world, hash),
    pack: sorted(pack),
    install:
      paths.length > 0
        ? { paths, hash: await hashFiles(new FileSystem(world.sources.installLayers, ignoreWarnings), paths) }
        : undefined,
    script: world.script?.guest,
  };
}

/** Today's pack, under the files that the save carries. */
function packAsItWas(pack: FileLayer, carried: Origin["pack"]): FileLayer {
  return {
    name: pack.name,
    has: (path) => carried.has(pathKey(path)) || pack.has(path),
    read: async (path) => carried.get(pathKey(path)) ?? pack.read(path),
  };
}

async function installFor(
  file: string,
  { install }: Origin,
  base: FileSystem,
): Promise<readonly FileLayer[]> {
  if (!install) return [];
  const layers = base.layers.slice(1);
  if (layers.length === 0)
    throw new InputError(file, "it was played on an install of the game, and none is mounted");
  if ((await hashFiles(new FileSystem(layers, ignoreWarnings), install.paths)) !== install.hash)
    throw new InputError(
      file,
      "it was played on an install whose rules differ from those of the one that is mounted",
    );
  return layers;
}

/** Gives each map that may be the one named, until one has its hash. */
export type MapFinder = (map: MapReference) => AsyncIterable<FileLayer>;

export async function mapFor(
  file: string,
  { map, builtInMap }: Origin,
  findMap: MapFinder,
): Promise<FileLayer> {
  if (builtInMap) return openArchive(memorySource(map.name, builtInMap));
  let differing: string | undefined;
  for await (const candidate of findMap(map)) {
    if ((await hashMap(candidate)) === map.hash) return candidate;
    differing ??= candidate.name;
  }
  const cause = differing === undefined ? "is absent" : `has changed: ${differing} is not the same`;
  throw new InputError(file, `its map, ${map.name} (hash ${map.hash}), ${cause}`);
}

/** `base` is today's pack and any install. Art comes from it, and the rules as they were. */
export async function openOrigin(
  file: string,
  origin: Origin,
  base: FileSystem,
  findMap: MapFinder,
): Promise<World> {
  const map = await mapFor(file, origin, findMap);
  const layers = [packAsItWas(base.layers[0], origin.pack), ...(await installFor(file, origin, base))];
  const loaded = await loadWorld(base, map, base.warn, undefined, new FileSystem(layers, base.warn));
  const world = { ...loaded, sources: { ...loaded.sources, builtInMap: origin.builtInMap } };
  return origin.script ? withScript(world, origin.script) : world;
}
