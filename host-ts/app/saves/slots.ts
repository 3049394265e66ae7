// What the browser lists of each save and replay, and which of them it lets go.
import { MEBIBYTE } from "../../io/bytes/size-limit.ts";

const AUTOSAVES_OF_LATEST_MATCH = 3;
/** Each keeps its last autosave. */
const EARLIER_MATCHES = 5;
export const MOST_REPLAYS = 30;
export const MOST_REPLAY_MEBIBYTES = 256;

export interface Slot {
  /** A slot that is written with the same id takes its place. */
  readonly id: string;
  readonly kind: "named" | "quick" | "auto" | "replay";
  /** Plain text, as is the map's title. */
  readonly name: string;
  readonly title: string;
  readonly mapHash: string;
  /** The same for all that come from one match, however often it was loaded. */
  readonly series: string;
  /** Its match is won or lost, so it is not offered to be continued. */
  readonly isDecided?: boolean;
  readonly tick: number;
  readonly savedMs: number;
  readonly bytes: number;
  readonly picture?: Blob;
}

export function newestFirst(slots: readonly Slot[]): Slot[] {
  return slots.toSorted((one, other) => other.savedMs - one.savedMs);
}

function spareAutosaves(autosaves: readonly Slot[]): Slot[] {
  const series = [...new Set(autosaves.map((slot) => slot.series))];
  return series.flatMap((name, age) => {
    const kept = age === 0 ? AUTOSAVES_OF_LATEST_MATCH : Number(age <= EARLIER_MATCHES);
    return autosaves.filter((slot) => slot.series === name).slice(kept);
  });
}

function spareReplays(replays: readonly Slot[]): Slot[] {
  let bytes = 0;
  return replays.filter((slot, age) => {
    bytes += slot.bytes;
    return age >= MOST_REPLAYS || bytes > MOST_REPLAY_MEBIBYTES * MEBIBYTE;
  });
}

/** The old autosaves and replays that make way for `written`, whatever the clock has said of them. */
export function slotsToDrop(written: Slot, others: readonly Slot[]): Slot[] {
  const alike = newestFirst(others).filter(({ id, kind }) => kind === written.kind && id !== written.id);
  if (written.kind === "auto") return spareAutosaves([written, ...alike]);
  if (written.kind === "replay") return spareReplays([written, ...alike]).filter((slot) => slot !== written);
  return [];
}

/** The last save of the latest match that is still open, other than the one that is running. */
export function slotToContinue(slots: readonly Slot[], runningSeries?: string): Slot | undefined {
  const saves = newestFirst(slots).filter(
    ({ kind, series }) => kind !== "replay" && series !== runningSeries,
  );
  return saves.find((slot) => saves.find(({ series }) => series === slot.series) === slot && !slot.isDecided);
}
