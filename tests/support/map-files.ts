import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { openBaseFiles } from "../../host-ts/cli/files/open-files.ts";
import { openArchive } from "../../host-ts/io/archive/mpq-archive.ts";
import { memorySource } from "../../host-ts/io/bytes/byte-source.ts";

/** A new folder that is removed when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "warflow-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function builtInMapBytes(name) {
  const base = await openBaseFiles(undefined, () => {});
  return base.read(`Warflow\\Maps\\${name}.w3x`);
}

export async function builtInMapMembers(name) {
  const archive = await openArchive(memorySource(name, await builtInMapBytes(name)));
  const members = new Map();
  for (const path of await archive.list()) {
    if (!path.startsWith("(")) members.set(path, await archive.read(path));
  }
  return members;
}

/** Writes members out as the editor does when it saves a map as a folder. */
export function writeMapFolder(folder, members) {
  for (const [path, bytes] of members) {
    const file = join(folder, ...path.split("\\"));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
  return folder;
}
