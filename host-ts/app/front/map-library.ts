// The maps that can be chosen, and what the browser shows of each.
import { MpqArchive } from "../../io/archive/mpq-archive.ts";
import { InputError, ignoreWarnings } from "../../io/bytes/input-error.ts";
import type { FileLayer } from "../../io/files/file-layer.ts";
import { loadMapInfo } from "../../io/map/load-map.ts";
import type { MapInfo } from "../../io/map/map-info.ts";
import { loadWorld } from "../../match/load-world.ts";
import type { MapPicture } from "../../ui/front/map-preview.ts";
import { mapTitle } from "../../ui/wording/map-texts.ts";
import type { Launcher } from "../launcher.ts";
import { installedMap, type MapChoice, namedMap, storedMap } from "../maps/map-choice.ts";
import { pictureOf } from "../maps/map-picture.ts";
import { type StoredMap, storedMaps } from "../maps/map-store.ts";

const BUILT_IN_MAP = /^Warflow\\Maps\\([\w-]+)\.w3x$/i;
const MAP_FILE = /\.w3[mx]$/i;

export interface ListedMap {
  readonly key: string;
  readonly source: "Built-in" | "Your maps" | "Your install";
  /** Plain text. */
  readonly title: string;
  readonly choice: MapChoice;
  /** An install may have hundreds, so theirs is not read for the list. */
  readonly info?: MapInfo;
  readonly stored?: StoredMap;
}

export interface MapDetails {
  readonly preview: MapPicture;
  readonly info: MapInfo;
  readonly isMelee: boolean;
  /** Lines of plain text. */
  needs(): Promise<readonly string[]>;
}

/** Undefined for a file that is broken. */
async function unlessBroken<Result>(read: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export class MapLibrary {
  private readonly known = new Map<string, Promise<ListedMap>>();

  constructor(private readonly launcher: Launcher) {}

  async list(): Promise<ListedMap[]> {
    const base = await this.launcher.baseFiles();
    const [pack] = base.layers;
    const paths = pack instanceof MpqArchive ? await pack.list() : [];
    const names = paths.flatMap((path) => BUILT_IN_MAP.exec(path)?.[1] ?? []);
    const builtIn = await Promise.all(
      names.map((name) => this.entry({ key: name, source: "Built-in", choice: namedMap(name) }, base)),
    );
    const kept = (await storedMaps()).filter(({ isCampaign }) => !isCampaign);
    const dropped = await Promise.all(
      kept.map((stored) =>
        this.entry({ key: stored.key, source: "Your maps", choice: storedMap(stored), stored }, base),
      ),
    );
    const playersOf = ({ info }: ListedMap) => info?.players.length ?? 0;
    builtIn.sort((one, other) => playersOf(one) - playersOf(other) || one.title.localeCompare(other.title));
    return [...builtIn, ...dropped, ...this.installed()];
  }

  /** Throws `InputError` for a map that cannot be loaded. */
  async details({ choice }: Pick<ListedMap, "choice">): Promise<MapDetails> {
    const base = await this.launcher.baseFiles();
    const world = await loadWorld(base, await choice.open(base), ignoreWarnings);
    const needs = async () => (await import("../../match/map-needs.ts")).needsOf(world);
    return { preview: await pictureOf(world), info: world.map.info, isMelee: world.isMelee, needs };
  }

  private installed(): ListedMap[] {
    const folder = this.launcher.current.install?.maps;
    const paths = folder?.paths.filter((path) => MAP_FILE.test(path)).sort() ?? [];
    return paths.flatMap((path) => {
      if (!folder) return [];
      const choice = installedMap(folder, path);
      return {
        key: `install/${path}`,
        source: "Your install",
        title: choice.name.replace(MAP_FILE, ""),
        choice,
      };
    });
  }

  private entry(map: Omit<ListedMap, "title">, base: FileLayer): Promise<ListedMap> {
    const read = async (): Promise<ListedMap> => {
      const file = map.choice.name;
      const info = await unlessBroken(async () => loadMapInfo(await map.choice.open(base), ignoreWarnings));
      // The network may only have failed for a moment.
      if (!info) this.known.delete(map.key);
      return { ...map, info, title: info ? mapTitle({ file, info }) : file };
    };
    const entry = this.known.get(map.key) ?? read();
    this.known.set(map.key, entry);
    return entry;
  }
}
