// From files to a compiled script.
import { InputError } from "../io/bytes/input-error.ts";
import type { SizeLimit } from "../io/bytes/size-limit.ts";
import { decodeText } from "../io/bytes/text.ts";
import type { FileSystem } from "../io/files/file-system.ts";
import { pathKey } from "../io/files/paths.ts";
import { readWithin } from "../io/files/read-within.ts";
import type { ScriptLanguage } from "../io/map/map-info.ts";
import { compileJass } from "./jass/compile-jass.ts";
import { decodeJass } from "./jass/decode-jass.ts";
import { apiFor, SUBJECTS } from "./natives/index.ts";
import type { Program, Source } from "./runtime/engine.ts";
import { withoutVjass } from "./vjass.ts";

export const SCRIPT_SIZE_LIMIT: SizeLimit = { mebibytes: 32, subject: "a script" };
const OWN_LIBRARY = "Warflow\\Library.j";
/** In the order in which the game looks. */
const GAME_LIBRARY = ["Blizzard.j", "Scripts\\Blizzard.j"];
const GAME_DECLARATIONS = ["common.j", "Scripts\\common.j"];

export interface ScriptFile extends Source {
  readonly language: ScriptLanguage;
}

/** Matches can share one. */
export interface LoadedScript {
  readonly file: string;
  readonly program: Program;
  readonly text: string;
  /** Left out of it, each as kind and name. */
  readonly vjassBlocks: readonly string[];
  /** By `pathKey`. */
  readonly preloaded: ReadonlyMap<string, Uint8Array>;
}

export function decodeScript(file: string, bytes: Uint8Array): string {
  return /\.lua$/i.test(file) ? decodeText(bytes) : decodeJass(bytes);
}

/** From the highest of the layers that has one of the paths. */
async function readSource(
  layers: FileSystem["layers"],
  paths: readonly string[],
): Promise<Source | undefined> {
  for (const layer of layers.toReversed()) {
    const path = paths.find((candidate) => layer.has(candidate));
    const bytes = path === undefined ? undefined : await readWithin(layer, path, SCRIPT_SIZE_LIMIT);
    if (path && bytes) return { file: path, text: decodeScript(path, bytes) };
  }
  return undefined;
}

/** The script at a path of the map, which is the highest layer. */
export async function readScriptFile(
  files: FileSystem,
  path: string,
  language: ScriptLanguage,
): Promise<ScriptFile> {
  const source = await readSource(files.layers, [path]);
  if (!source) throw new InputError(path, "the script cannot be read");
  return { ...source, language };
}

/**
 * Our library, and then the one of a map or an install, which takes over the names that it has. Only a map's own
 * `common.j` is read, for what it adds.
 */
export async function loadLibraries({ layers }: FileSystem): Promise<Source[]> {
  const sources = [
    await readSource(layers.slice(0, 1), [OWN_LIBRARY]),
    await readSource(layers.slice(-1), GAME_DECLARATIONS),
    await readSource(layers, GAME_LIBRARY),
  ];
  return sources.filter((source) => source !== undefined);
}

async function preload(files: FileSystem, sources: readonly Source[]): Promise<Map<string, Uint8Array>> {
  const preloaded = new Map<string, Uint8Array>();
  for (const subject of SUBJECTS)
    for (const [path, bytes] of (await subject.preload?.(files, sources)) ?? [])
      preloaded.set(pathKey(path), bytes);
  return preloaded;
}

/** Throws `InputError`, with the line, for a script that does not compile. */
export async function loadScript(
  files: FileSystem,
  script: ScriptFile,
  playerSlots: number,
): Promise<LoadedScript> {
  const libraries = await loadLibraries(files);
  const { text, blocks } =
    script.language === "jass" ? withoutVjass(script.text) : { text: script.text, blocks: [] };
  const sources = { api: apiFor(playerSlots), libraries, script: { file: script.file, text } };
  // fengari is large, and most maps do without it.
  const compile = script.language === "lua" ? (await import("./lua/compile-lua.ts")).compileLua : compileJass;
  const program = compile(sources);
  return { file: script.file, program, text, vjassBlocks: blocks, preloaded: await preload(files, [script]) };
}
