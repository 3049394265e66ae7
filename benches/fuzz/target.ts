import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { CORPUS_FOLDER } from "../corpus.ts";
import type { Edit } from "./byte-edits.ts";

export interface SeedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** One format under mutation. Each file in targets/ exports `targets: FuzzTarget[]` and is found by itself. */
export interface FuzzTarget {
  /** Unique and lower case; the command line selects by it. */
  readonly format: string;
  /** Adds line, word and number edits to the byte edits. */
  readonly text?: boolean;
  /** In place of the usual, for a format whose faults lie deeper than those reach. */
  readonly edits?: readonly Edit[];
  /** For a slow reader: it gets so many times fewer cases. */
  readonly effort?: number;
  /** Valid files, the same on every call. Some must be generated, since the corpus may be absent. */
  seeds(): SeedFile[] | Promise<SeedFile[]>;
  /** Must return, resolve, or fail with an InputError. It may throw anything else to report a wrong result. */
  parse(bytes: Uint8Array, file: string): unknown;
}

const SMALL_SEED_BYTES = 32 * 1024;
const TARGETS_FOLDER = new URL("targets/", import.meta.url);

/** The small files under a corpus folder whose paths match; none where the corpus is absent. */
export function corpusSeeds(folder: string, pattern: RegExp, mostBytes = SMALL_SEED_BYTES): SeedFile[] {
  const root = join(CORPUS_FOLDER, folder);
  if (!existsSync(root)) return [];
  return readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((name) => pattern.test(name))
    .sort()
    .filter((name) => {
      const stats = statSync(join(root, name));
      return stats.isFile() && stats.size <= mostBytes;
    })
    .map((name) => ({ name, bytes: new Uint8Array(readFileSync(join(root, name))) }));
}

export function casesFor({ effort = 1 }: FuzzTarget, cases: number): number {
  return Math.ceil(cases / effort);
}

/** Module URLs by area name. */
export function findAreas(): Map<string, string> {
  const files = readdirSync(TARGETS_FOLDER).filter((file) => file.endsWith(".ts"));
  return new Map(files.sort().map((file) => [file.replace(/\.ts$/, ""), new URL(file, TARGETS_FOLDER).href]));
}

export async function loadTargets(moduleUrl: string): Promise<FuzzTarget[]> {
  const { targets }: { targets?: FuzzTarget[] } = await import(moduleUrl);
  if (!targets) throw new Error(`${moduleUrl} does not export "targets"`);
  return targets;
}
