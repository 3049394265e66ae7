// Keeps each slow part of the pack on disk, so that a change builds only the parts whose sources it touches.
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { deserialize, serialize } from "node:v8";

export type Members = Map<string, Uint8Array>;

/** `entry` is the module under `pack/` whose imports, and the files that they name by URL, are all that `make` depends on. */
export type MakePart = (entry: string, make: () => Members) => Members;

const PACK = dirname(fileURLToPath(import.meta.url));
const CACHE = join(PACK, "../node_modules/.cache/warflow-pack");
const KEPT_MILLISECONDS = 24 * 60 * 60 * 1000;
/** Imports of types alone change no output. */
const RELATIVE_IMPORT = /^(?:import|export)(?! type)[^;]*? from "(\.[^"]+)"/gm;
const FILE_READ = /new URL\("(\.[^"]+\.\w+)", import\.meta\.url\)/g;

function fingerprint(entry: string): string {
  const hash = createHash("sha256").update(readFileSync(join(PACK, "../package-lock.json")));
  const files = new Set([join(PACK, entry)]);
  for (const file of files) {
    const text = readFileSync(file, "utf8");
    hash.update(relative(PACK, file)).update(text);
    for (const [, imported] of [...text.matchAll(RELATIVE_IMPORT), ...text.matchAll(FILE_READ)])
      files.add(join(dirname(file), imported));
  }
  return hash.digest("hex");
}

function dropOldParts(): void {
  for (const name of readdirSync(CACHE)) {
    const written = statSync(join(CACHE, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - written > KEPT_MILLISECONDS) rmSync(join(CACHE, name), { force: true });
  }
}

export const makeAfresh: MakePart = (_, make) => make();

export const makeOrRecall: MakePart = (entry, make) => {
  const path = join(CACHE, fingerprint(entry));
  if (existsSync(path)) return deserialize(readFileSync(path)) as Members;
  const members = make();
  mkdirSync(CACHE, { recursive: true });
  dropOldParts();
  // Under another name first, so that a build that is cut short leaves no half of a part.
  writeFileSync(`${path}.${process.pid}`, serialize(members));
  renameSync(`${path}.${process.pid}`, path);
  return members;
};
