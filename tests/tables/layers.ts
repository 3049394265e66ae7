import { FileSystem } from "../../host-ts/io/files/file-system.ts";
import { memoryLayer } from "../../host-ts/io/files/memory-layer.ts";
import { loadObjectDatabase } from "../../host-ts/io/objects/object-database.ts";
import { buildTables } from "../../pack/data/index.ts";

export const pack = memoryLayer("pack", buildTables());

export function encode(text) {
  return new TextEncoder().encode(text);
}

/** Files by path, as text or bytes. */
export function layer(name, files) {
  const entries = Object.entries(files);
  return memoryLayer(
    name,
    new Map(entries.map(([path, file]) => [path, typeof file === "string" ? encode(file) : file])),
  );
}

/** An SLK table from lines of space-separated cells, where "." is an empty one. */
export function table(...rows) {
  const cells = rows.flatMap((row, y) =>
    row.split(" ").flatMap((cell, x) => (cell === "." ? [] : `C;X${x + 1};Y${y + 1};K"${cell}"`)),
  );
  return encode(["ID;PWXL;N;E", ...cells, "E"].join("\r\n"));
}

/** The database of the pack under some layers, and what it warned of. */
export async function load(layers = [], options = {}) {
  const warnings = [];
  const warn = (message) => warnings.push(message);
  const objects = await loadObjectDatabase(new FileSystem([pack, ...layers], warn), { warn, ...options });
  return { ...objects, warnings };
}
