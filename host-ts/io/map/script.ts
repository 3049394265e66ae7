import type { FileLayer } from "../files/file-layer.ts";
import type { ScriptLanguage } from "./map-info.ts";

export interface MapScript {
  path: string;
  language: ScriptLanguage;
}

/** In the order in which the game looks. */
const PLACES: readonly MapScript[] = [
  { path: "war3map.j", language: "jass" },
  { path: "scripts\\war3map.j", language: "jass" },
  { path: "war3map.lua", language: "lua" },
  { path: "scripts\\war3map.lua", language: "lua" },
];

/** The script in the language that the map declares, else in the other: build tools swap one for the other. */
export function findScript(layer: FileLayer, declared: ScriptLanguage): MapScript | undefined {
  const present = PLACES.filter((place) => layer.has(place.path));
  return present.find((place) => place.language === declared) ?? present[0];
}

/** The literal that the script passes to `SetPlayers`, found without running it. */
export function scriptPlayerCount(source: string): number | undefined {
  const calls = source.matchAll(
    /(\/\/|--)[^\r\n]*|"(?:[^"\\\r\n]|\\.){0,4096}"?|\bSetPlayers\s*\(\s*(\$|0x)?([\da-f]+)\s*\)/gi,
  );
  let count: number | undefined;
  // Comments and strings are matched only to step over them. The editor puts the real call last.
  for (const [, , hexMark, digits] of calls) {
    const value = Number(hexMark ? `0x${digits}` : digits);
    if (Number.isInteger(value)) count = value;
  }
  return count;
}
