import { readdirSync, readFileSync } from "node:fs";
import { writeGlobals } from "./globals.ts";
import { writeRows } from "./rows.ts";
import { BOARDS } from "./tables/boards.ts";
import { CAMERA } from "./tables/camera.ts";
import { ENVIRONMENT } from "./tables/environment.ts";
import { EVENTS } from "./tables/events.ts";
import { GROUPS } from "./tables/groups.ts";
import { INTERFACE } from "./tables/interface.ts";
import { MATH } from "./tables/math.ts";
import { PLAYERS } from "./tables/players.ts";
import { SOUNDS } from "./tables/sounds.ts";
import { STORAGE } from "./tables/storage.ts";
import { THINGS } from "./tables/things.ts";
import { UNITS } from "./tables/units.ts";

const LIBRARY_FILE = "Warflow\\Library.j";
const LOGIC = new URL("logic/", import.meta.url);
const TABLES = [
  MATH,
  EVENTS,
  PLAYERS,
  GROUPS,
  UNITS,
  THINGS,
  ENVIRONMENT,
  CAMERA,
  SOUNDS,
  INTERFACE,
  BOARDS,
  STORAGE,
];
const FUNCTION = /^function .*?^endfunction/gms;
const GLOBALS = /^globals\n(.*?)\nendglobals/gms;
const COMMENT_LINE = /^ *\/\/.*\n/gm;

/** JASS may name only what stands above, so each function follows those that it names. */
function inCallingOrder(functions: readonly string[]): string[] {
  const waiting = new Map<string, string>();
  for (const text of functions) {
    const name = text.split(" ", 2)[1];
    if (waiting.has(name)) throw new Error(`The library defines ${name} twice`);
    waiting.set(name, text);
  }
  const ordered: string[] = [];
  const place = (name: string): void => {
    const text = waiting.get(name);
    if (text === undefined) return;
    waiting.delete(name);
    for (const word of text.match(/\w+/g) ?? []) place(word);
    ordered.push(text);
  };
  for (const name of waiting.keys()) place(name);
  return ordered;
}

/** The standard library that maps call, as one JASS file. */
export function buildLibrary(): [string, Uint8Array] {
  const logic = readdirSync(LOGIC)
    .sort()
    .map((file) => readFileSync(new URL(file, LOGIC), "utf8"))
    .join("\n")
    .replace(COMMENT_LINE, "");
  const globals = [...writeGlobals(), ...Array.from(logic.matchAll(GLOBALS), ([, lines]) => lines)];
  const functions = inCallingOrder([...TABLES.flatMap(writeRows), ...(logic.match(FUNCTION) ?? [])]);
  const text = `globals\n${globals.join("\n")}\nendglobals\n\n${functions.join("\n\n")}\n`;
  return [LIBRARY_FILE, new TextEncoder().encode(text)];
}
