import { readdirSync, readFileSync } from "node:fs";
import { buildStockTextures } from "./stock-textures.ts";

const SOURCES = new URL(".", import.meta.url);
const FOLDER = "Warflow\\AddOns\\";

/** Each folder here as it is, a list of their files, and the textures that addons take for granted. */
export function buildAddons(): Map<string, Uint8Array> {
  const folders = readdirSync(SOURCES, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const paths = folders
    .flatMap(({ name }) => readdirSync(new URL(name, SOURCES)).map((file) => `${name}/${file}`))
    .sort();
  const members = buildStockTextures();
  for (const path of paths)
    members.set(FOLDER + path.replace("/", "\\"), readFileSync(new URL(path, SOURCES)));
  return members.set(`${FOLDER}Files.txt`, new TextEncoder().encode(paths.join("\n")));
}
