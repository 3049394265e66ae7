// Profile text: "[section]" lines, then "key=value" lines; "//" opens a comment.
// A value is a comma-separated list, and an item in double quotes may hold commas.
import { InputError } from "../bytes/input-error.ts";
import { decodeText, splitLines } from "../bytes/text.ts";

/** Some fifty times the game's largest text table. */
const MOST_ENTRIES = 1_000_000;

/** Values as written, quotes included, by lower-case key. */
export type ProfileSection = ReadonlyMap<string, string>;

/** Section names keep their case, since they are object ids and `Hpal` is not `hpal`. */
export type Profile = ReadonlyMap<string, ProfileSection>;

/** Lines that mean nothing are passed over, as the game's own files have some. */
export function readProfile(bytes: Uint8Array, file: string): Profile {
  const sections = new Map<string, Map<string, string>>();
  let section: Map<string, string> | undefined;
  let entries = 0;
  for (const written of splitLines(decodeText(bytes))) {
    const line = withoutCellQuotes(written.trim());
    if (line === "" || line.startsWith("//") || line.startsWith(";")) continue;
    if (++entries > MOST_ENTRIES) throw new InputError(file, `more than ${MOST_ENTRIES} entries`);
    if (line.startsWith("[")) {
      const close = line.indexOf("]");
      const name = line.slice(1, close < 0 ? undefined : close).trim();
      section = sections.get(name) ?? new Map();
      sections.set(name, section);
      continue;
    }
    const equals = line.indexOf("=");
    if (!section || equals <= 0) continue;
    const key = line.slice(0, equals).trimEnd().toLowerCase();
    const value = withoutComment(line.slice(equals + 1)).trim();
    // A repeated key adds to the list; the game's own tech tree depends on it.
    const earlier = section.get(key);
    section.set(key, earlier ? `${earlier},${value}` : value);
  }
  return sections;
}

/** Every section of that name in any letter case, for names that are not object ids. */
export function sectionsNamed(profile: Profile, name: string): ProfileSection[] {
  const wanted = name.toLowerCase();
  return [...profile].filter(([found]) => found.toLowerCase() === wanted).map(([, section]) => section);
}

export function splitProfileList(value: string): string[] {
  const items: string[] = [];
  for (let start = 0; start <= value.length; ) {
    while (value[start] === " ") start++;
    const quoted = value[start] === '"';
    const end = quoted ? closingQuote(value, start + 1) : indexOrEnd(value, ",", start);
    items.push(quoted ? value.slice(start + 1, end) : value.slice(start, end).trimEnd());
    start = indexOrEnd(value, ",", end) + 1;
  }
  return items;
}

/** The first quote that ends an item; others are part of the text. */
function closingQuote(value: string, from: number): number {
  for (let quote = value.indexOf('"', from); quote >= 0; quote = value.indexOf('"', quote + 1)) {
    let next = quote + 1;
    while (value[next] === " ") next++;
    if (next === value.length || value[next] === ",") return quote;
  }
  return value.length;
}

function indexOrEnd(text: string, wanted: string, from: number): number {
  const index = text.indexOf(wanted, from);
  return index < 0 ? text.length : index;
}

/** A spreadsheet saves a line that holds a comma or a quote as one quoted cell. */
function withoutCellQuotes(line: string): string {
  const isCell = line.length > 1 && line.startsWith('"') && line.endsWith('"');
  return isCell ? line.slice(1, -1).replaceAll('""', '"') : line;
}

/** Slashes inside quotes, or after a colon as in a web address, are text. */
function withoutComment(value: string): string {
  if (!value.includes("//")) return value;
  let quoted = false;
  for (let index = 0; index < value.length; index++) {
    if (value[index] === '"') quoted = !quoted;
    else if (!quoted && value.startsWith("//", index) && value[index - 1] !== ":")
      return value.slice(0, index);
  }
  return value;
}
