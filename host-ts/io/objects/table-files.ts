import { InputError, type Warn } from "../bytes/input-error.ts";
import type { FileLayer } from "../files/file-layer.ts";
import { readWithin } from "../files/read-within.ts";
import { TABLE_SIZE_LIMIT } from "../tables/limits.ts";
import { type Profile, readProfile } from "../tables/profile.ts";
import { readSlk, type SlkTable } from "../tables/slk.ts";
import { BASE_DATA_SET, type DataSet } from "./data-set.ts";
import { KeyedTable } from "./keyed-table.ts";

/** Optimisers empty the files that a map has no use for. */
const EMPTY_TABLE: SlkTable = { rowCount: 0, columnCount: 0, rows: new Map() };

/** One layer's version of a file. */
export interface Version<Content> {
  readonly path: string;
  /** The higher wins. Versions of different files from one layer share a rank. */
  readonly rank: number;
  readonly content: Content;
}

type Parse<Content> = (bytes: Uint8Array, file: string) => Content;

interface Place {
  readonly layer: FileLayer;
  readonly folder: string;
}

/** Reads every layer's version of a table, highest first. A broken version costs itself and one warning. */
export class TableFiles {
  private readonly places: readonly Place[];
  /** So that a shared list of files is read, and warned of, once. */
  private readonly profileReads = new Map<readonly string[], Promise<Version<Profile>[]>>();

  constructor(
    layers: readonly FileLayer[],
    readonly dataSet: DataSet,
    private readonly warn: Warn,
  ) {
    // An install's overlay hides the base tables of all its archives, but never a map's own.
    const firstOfMap = layers.findIndex((layer) => layer.has("war3map.w3i") || layer.has("war3campaign.w3f"));
    const mapStart = firstOfMap < 0 ? layers.length : firstOfMap;
    const packEnd = Math.min(1, mapStart);
    const groups = [layers.slice(0, packEnd), layers.slice(packEnd, mapStart)];
    groups.push(...layers.slice(mapStart).map((layer) => [layer]));
    const folders = dataSet === BASE_DATA_SET ? [""] : ["", `${dataSet}\\`];
    this.places = groups.flatMap((group) =>
      folders.flatMap((folder) => group.map((layer) => ({ layer, folder }))),
    );
  }

  tables(paths: readonly string[]): Promise<Version<KeyedTable>[]> {
    return this.versions(
      paths,
      (bytes, file) => new KeyedTable(bytes.length > 0 ? readSlk(bytes, file) : EMPTY_TABLE),
    );
  }

  profiles(paths: readonly string[]): Promise<Version<Profile>[]> {
    const versions = this.profileReads.get(paths) ?? this.versions(paths, readProfile);
    this.profileReads.set(paths, versions);
    return versions;
  }

  /** Within a rank, in the order of `paths`. */
  async versions<Content>(paths: readonly string[], parse: Parse<Content>): Promise<Version<Content>[]> {
    const reads: Promise<Version<Content> | undefined>[] = [];
    for (let rank = this.places.length - 1; rank >= 0; rank--) {
      const { layer, folder } = this.places[rank];
      for (const path of paths) {
        if (layer.has(folder + path)) reads.push(this.read(rank, path, parse));
      }
    }
    return (await Promise.all(reads)).filter((version) => version !== undefined);
  }

  private async read<Content>(rank: number, path: string, parse: Parse<Content>) {
    const { layer, folder } = this.places[rank];
    try {
      const bytes = await readWithin(layer, folder + path, TABLE_SIZE_LIMIT);
      return bytes && { path, rank, content: parse(bytes, `${layer.name}: ${folder}${path}`) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.warn(`${error.message}; the file is ignored`);
      return undefined;
    }
  }
}
