import type { FileLayer } from "../../io/files/file-layer.ts";
import { pathKey } from "../../io/files/paths.ts";

const FOLDER = "interface\\addons\\";

/** The loaded addons' files as the interface's renderer sees them, under `Interface\AddOns`. The rules never do. */
export class AddonArt implements FileLayer {
  readonly name = "addons";
  readonly layers = new Set<FileLayer>();

  has(path: string): boolean {
    return this.holder(path) !== undefined;
  }

  async read(path: string): Promise<Uint8Array | undefined> {
    return this.holder(path)?.read(pathKey(path).slice(FOLDER.length));
  }

  private holder(path: string): FileLayer | undefined {
    const key = pathKey(path);
    if (!key.startsWith(FOLDER)) return undefined;
    return [...this.layers].find((layer) => layer.has(key.slice(FOLDER.length)));
  }
}
