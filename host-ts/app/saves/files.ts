// Saves and replays as files of the player's.
import { checkSize } from "../../io/bytes/size-limit.ts";
import { isContainer, SIGNATURE_BYTES } from "../../io/stored/container.ts";
import {
  REPLAY_EXTENSION,
  readStored,
  SAVE_EXTENSION,
  STORED_SIZE_LIMIT,
  type StoredMatch,
} from "../../match/saves/stored-match.ts";
import { ownText } from "../../ui/wording/map-texts.ts";
import { element } from "../browser/dom.ts";
import { newId } from "./keeper.ts";
import { readSlotFile } from "./slot-store.ts";
import type { Slot } from "./slots.ts";

const EXTENSIONS = [SAVE_EXTENSION, REPLAY_EXTENSION];
export const LONGEST_NAME = 48;
/** Long enough for the browser to have begun the download. */
const ADDRESS_LIFE_MS = 60_000;

function extensionOf(name: string): string | undefined {
  return EXTENSIONS.find((extension) => name.toLowerCase().endsWith(extension));
}

export async function isStoredFile(file: File): Promise<boolean> {
  if (extensionOf(file.name)) return true;
  return isContainer(new Uint8Array(await file.slice(0, SIGNATURE_BYTES).arrayBuffer()));
}

/** Throws `InputError` for one that is cut short, corrupt or from a newer release. */
export async function readStoredFile(name: string, file: Blob): Promise<StoredMatch> {
  checkSize(name, file.size, STORED_SIZE_LIMIT);
  return readStored(name, new Uint8Array(await file.arrayBuffer()));
}

/** It has a name that no other save has, so that it takes none's place. */
export function importedSlot({ file, about }: StoredMatch, bytes: number, others: readonly Slot[]): Slot {
  const stem = file.slice(0, file.length - (extensionOf(file)?.length ?? 0)).slice(0, LONGEST_NAME);
  let name = stem;
  for (let copy = 2; others.some(({ id }) => id === `named ${name}`); copy++) name = `${stem} (${copy})`;
  const naming =
    about.kind === "replay"
      ? ({ id: newId(), kind: "replay", name: stem } as const)
      : ({ id: `named ${name}`, kind: "named", name } as const);
  const title = ownText(about.title) ?? about.map.name;
  return {
    ...naming,
    title,
    mapHash: about.map.hash,
    series: newId(),
    tick: about.tick,
    savedMs: Date.now(),
    bytes,
  };
}

/** Call from a click. */
export async function pickStoredFile(): Promise<File | undefined> {
  const input = element("input", { type: "file", accept: EXTENSIONS.join(",") });
  await new Promise((answered) => {
    input.onchange = input.oncancel = answered;
    input.click();
  });
  return input.files?.[0];
}

export async function exportSlot(slot: Slot): Promise<void> {
  const { kind, name, title } = slot;
  const stem = kind === "quick" || kind === "auto" ? `${title} - ${name}` : name;
  const href = URL.createObjectURL(await readSlotFile(slot));
  element("a", { href, download: stem + (kind === "replay" ? REPLAY_EXTENSION : SAVE_EXTENSION) }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MS);
}
