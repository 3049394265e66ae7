// A map that was saved with JassHelper off holds vJass, which the game cannot run either. The rest of it may still play.
import { splitLines } from "../io/bytes/text.ts";

const OPENING = /^\s*(library|scope)(?:_once)?\s+([A-Za-z]\w*)/;
const CLOSING = /^\s*end(?:library|scope)\b/;
/** The editor calls one of these for each trigger, and JassHelper drops the calls that name nothing. */
const TRIGGER_SETUP = /^\s*(call|function)\s+(InitTrig_\w+)/;

/** Blanks the libraries and scopes out, so that line numbers stay. Gives their kinds and names. */
export function withoutVjass(text: string): { text: string; blocks: string[] } {
  if (!/\bend(?:library|scope)\b/.test(text)) return { text, blocks: [] };
  const blocks: string[] = [];
  const defined = new Set<string>();
  let depth = 0;
  const lines = splitLines(text).map((line) => {
    const opening = line.match(OPENING);
    if (opening && depth++ === 0) blocks.push(`${opening[1]} ${opening[2]}`);
    if (depth > 0) {
      if (CLOSING.test(line)) depth--;
      return "";
    }
    const [, word, name] = line.match(TRIGGER_SETUP) ?? [];
    if (word === "function") defined.add(name);
    return word === "call" && !defined.has(name) ? "" : line;
  });
  return blocks.length > 0 && depth === 0 ? { text: lines.join("\n"), blocks } : { text, blocks: [] };
}
