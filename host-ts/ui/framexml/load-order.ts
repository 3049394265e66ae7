import type { Warn } from "../../io/bytes/input-error.ts";
import { decodeText } from "../../io/bytes/text.ts";
import type { FileLayer } from "../../io/files/file-layer.ts";
import { pathKey } from "../../io/files/paths.ts";
import { parseToc, type Toc, tocNames } from "./toc.ts";

const REQUIRED = /^(dep|requireddep)/;
const OPTIONAL = /^optionaldep/;

export interface ListedAddon {
  readonly path: string;
  /** The TOC's name without folder or extension. */
  readonly name: string;
  readonly toc: Toc;
}

/** The given TOCs, each after the addons that it depends on, which are looked for as `Name/Name.toc`. */
export async function loadOrder(
  files: FileLayer,
  paths: readonly string[],
  warn: Warn,
): Promise<ListedAddon[]> {
  const order: ListedAddon[] = [];
  const visited = new Set<string>();

  async function visit(path: string): Promise<void> {
    if (visited.has(pathKey(path))) return;
    visited.add(pathKey(path));
    const toc = parseToc(decodeText((await files.read(path)) ?? new Uint8Array()));
    const required = tocNames(toc, REQUIRED);
    for (const name of [...required, ...tocNames(toc, OPTIONAL)]) {
      const needed = `${name}/${name}.toc`;
      if (files.has(needed)) await visit(needed);
      else if (required.includes(name)) warn(`${path}: file ${needed}, which it depends on, is absent`);
    }
    order.push({ path, name: path.replace(/^.*[\\/]|\.toc$/gi, ""), toc });
  }

  for (const path of paths) await visit(path);
  return order;
}
