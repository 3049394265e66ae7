import type { Warn } from "../../io/bytes/input-error.ts";
import type { FileLayer } from "../../io/files/file-layer.ts";
import { pathKey } from "../../io/files/paths.ts";
import type { FrameTree } from "../frames/tree.ts";
import { loadOrder } from "../framexml/load-order.ts";
import { FrameXmlRuntime } from "../framexml/runtime.ts";
import type { AddonGame } from "./addon-game.ts";
import { defineGameFunctions } from "./game-functions.ts";

/** Outside a match, the player has nothing. */
const NO_MATCH: AddonGame = {
  seconds: () => 0,
  resources: () => ({ gold: 0, lumber: 0 }),
  income: () => ({ gold: 0, lumber: 0 }),
  food: () => ({ used: 0, cap: 0 }),
  kills: () => 0,
  unitCounts: () => new Map(),
  selection: () => [],
  unitType: () => undefined,
  takeTallies: () => [],
};

export interface LoadedAlone {
  readonly templates: readonly string[];
  /** The file's own frames and regions are those of the tree with this `serial` or a later one. */
  readonly firstSerial: number;
}

/** What its addon loads before `path`: the addons that it depends on, and the files above it in the TOC. */
async function prerequisitesOf(files: FileLayer, path: string, warn: Warn): Promise<string[]> {
  const folder = pathKey(path).split("\\").slice(0, -1).join("\\");
  const isToc = /\.toc$/i.test(path);
  const toc = isToc ? path : `${folder}\\${folder}.toc`;
  if (!files.has(toc)) return [];
  const order = await loadOrder(files, [toc], warn);
  const listed = order.pop()?.toc.files.map((file) => `${folder}\\${file.path}`) ?? [];
  const place = listed.findIndex((file) => pathKey(file) === pathKey(path));
  return [...order.map((addon) => addon.path), ...listed.slice(0, Math.max(place, 0))];
}

/**
 * Loads one TOC, XML or Lua file outside a match, to look at what it makes. `path` is `Addon\File`, in a layer
 * that holds addon folders. What the file builds on is loaded first, and is left out of the result and the warnings.
 */
export async function loadAlone(
  tree: FrameTree,
  files: FileLayer,
  path: string,
  warn: Warn,
): Promise<LoadedAlone> {
  let isOwn = false;
  const runtime = new FrameXmlRuntime({
    tree,
    files,
    warn: (message) => isOwn && warn(message),
    print: () => {},
  });
  defineGameFunctions(runtime.lua, NO_MATCH);
  for (const needed of await prerequisitesOf(files, path, warn)) await runtime.load(needed);
  isOwn = true;
  runtime.forgetReports();
  if (runtime.halted) warn(runtime.halted);
  const templatesBefore = runtime.templates.length;
  const marker = tree.createFrame("Frame");
  marker.destroy();
  await runtime.load(path, path.replace(/^.*[\\/]|\.\w+$/g, ""));
  return { templates: runtime.templates.slice(templatesBefore), firstSerial: marker.serial + 1 };
}
