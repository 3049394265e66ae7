import { openNestedArchive } from "../archive/mpq-archive.ts";
import { InputError, type Warn } from "../bytes/input-error.ts";
import { assetPaths, namesNoAsset } from "./asset-names.ts";
import type { FileLayer } from "./file-layer.ts";
import { pathKey } from "./paths.ts";

/** A stack of layers: built-in pack, the user's install, campaign, map. A higher layer replaces a file. */
export class FileSystem implements FileLayer {
  readonly name = "game files";
  private readonly warned = new Set<string>();

  /** `layers` go lowest first. */
  constructor(
    readonly layers: readonly FileLayer[],
    readonly warn: Warn,
  ) {}

  withLayer(top: FileLayer): FileSystem {
    return new FileSystem([...this.layers, top], this.warn);
  }

  /**
   * Adds the art of one tileset, which an install keeps in nested archives such as `L.mpq`.
   * It overrides the install's own files and not the map's, so call this before adding the map.
   */
  async withTileset(letter: string): Promise<FileSystem> {
    const nested: FileLayer[] = [];
    for (const layer of this.layers) {
      try {
        const archive = await openNestedArchive(layer, `${letter}.mpq`);
        if (archive) nested.push(archive);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.warnOnce(error.message, error.message);
      }
    }
    return new FileSystem([...this.layers, ...nested], this.warn);
  }

  has(path: string): boolean {
    return this.layers.some((layer) => layer.has(path));
  }

  /** From the highest layer that has it. */
  async read(path: string): Promise<Uint8Array | undefined> {
    return this.layers.findLast((layer) => layer.has(path))?.read(path);
  }

  /**
   * A model, texture or sound by the name that a table or a model gives it.
   * Undefined for no name, and for a missing or unreadable file, which warns once: use a placeholder.
   */
  async readAsset(name: string | undefined): Promise<{ path: string; bytes: Uint8Array } | undefined> {
    if (name === undefined || namesNoAsset(name)) return undefined;
    const paths = assetPaths(name);
    for (const path of paths) {
      for (const layer of this.layers.toReversed()) {
        const bytes = await this.readOrWarn(layer, path);
        if (bytes) return { path, bytes };
      }
    }
    if (!paths.some((path) => this.has(path))) this.warnOnce(pathKey(paths[0]), `${paths[0]}: not found`);
    return undefined;
  }

  private async readOrWarn(layer: FileLayer, path: string): Promise<Uint8Array | undefined> {
    try {
      return await layer.read(path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.warnOnce(`${layer.name}\n${pathKey(path)}`, error.message);
      return undefined;
    }
  }

  private warnOnce(key: string, message: string): void {
    if (this.warned.has(key)) return;
    this.warned.add(key);
    this.warn(message);
  }
}
