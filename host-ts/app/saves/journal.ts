// A page that is closing has no time to save. It notes the commands since its last save instead, in `localStorage`,
// which is written at once; loading that save plays them again.
import type { Command } from "../../game/commands.ts";
import { decodeData, encodeData } from "../../io/stored/plain-data.ts";
import type { Match } from "../../match/match.ts";
import type { Slot } from "./slots.ts";
import type { View } from "./view.ts";

const STORAGE_KEY = "warflow-journal";
const JOURNAL_VERSION = 1;
/** `String.fromCharCode` takes only so many arguments. */
const CHUNK_BYTES = 8192;
/** Between two chances for the loading screen to draw. */
const CATCH_UP_TURNS = 32;

export interface Journal {
  /** The `savedMs` of each save that it can follow. The page may close just before or just after a write ends. */
  readonly follows: readonly number[];
  readonly series: string;
  readonly lastTurn: number;
  readonly tick: number;
  readonly commands: ReadonlyMap<number, readonly Command[]>;
  readonly view: View;
}

export function writeJournal(journal: Journal): void {
  const bytes = encodeData({ version: JOURNAL_VERSION, ...journal });
  let text = "";
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
    text += String.fromCharCode(...bytes.subarray(at, at + CHUNK_BYTES));
  try {
    localStorage.setItem(STORAGE_KEY, text);
  } catch {
    // It is too large, or the browser keeps nothing. The save itself still stands.
  }
}

/** Undefined if there is none for this save, or it cannot be read. */
export function journalAfter({ kind, series, savedMs }: Slot): Journal | undefined {
  try {
    const text = localStorage.getItem(STORAGE_KEY) ?? "";
    const journal = decodeData(Uint8Array.from(text, (letter) => letter.charCodeAt(0))) as Journal & {
      version: number;
    };
    const isSound =
      journal.version === JOURNAL_VERSION &&
      Number.isSafeInteger(journal.lastTurn) &&
      journal.commands instanceof Map;
    return isSound && kind !== "replay" && journal.series === series && journal.follows.includes(savedMs)
      ? journal
      : undefined;
  } catch {
    return undefined;
  }
}

export async function catchUp(match: Match, { lastTurn, commands }: Journal): Promise<void> {
  match.feed = () => commands.get(match.turn) ?? [];
  while (match.turn < lastTurn) {
    await match.advance(Math.min(CATCH_UP_TURNS, lastTurn - match.turn));
    await match.game.core.stepper.sleep(0);
  }
  match.feed = undefined;
}
