// What a module gives the main menu, and what it gets from it.

import type { KeyInput } from "../controls/keys.ts";
import type { Frame } from "../frames/frame.ts";
import type { Parts } from "./parts.ts";

/** In the main menu's order. The first five are large, with a line of detail. */
export const ENTRY_NAMES = [
  "play",
  "continue",
  "skirmish",
  "campaign",
  "battle",
  "load",
  "replays",
  "options",
  "install",
  "credits",
  "benchmarks",
] as const;
export type EntryName = (typeof ENTRY_NAMES)[number];

export interface Screen {
  /** A child of the context's `parent`, such as a `Sheet`'s frame. */
  readonly frame: Frame;
  /** Each time that it is shown. */
  opened?(): unknown;
  /** Once a picture while it is shown. */
  refresh?(): void;
  /** It is offered each press that none of its buttons takes, and says whether it took it. */
  keyDown?(input: KeyInput): boolean;
}

/** A screen is made when it is first opened, and kept under the function that made it. */
export type ScreenMaker = (context: FrontContext) => Screen;

export interface FrontContext {
  readonly parts: Parts;
  readonly parent: Frame;
  open(maker: ScreenMaker): void;
  /** To the screen that opened this one, or else to the main menu. */
  back(): void;
  /** Runs something that the player asked for, and shows why if it fails. */
  attempt(action: () => unknown): void;
}

/** Plain text. */
export interface EntryWords {
  readonly label: string;
  readonly detail?: string;
}

export interface MenuEntry {
  readonly name: EntryName;
  /** Asked each time that the main menu is shown. Undefined leaves the entry out. */
  describe(): EntryWords | undefined | Promise<EntryWords | undefined>;
  /** Opens a screen with `context.open`, or starts a match, which closes the menu. */
  choose(context: FrontContext): unknown;
}

/** An entry that is always there, and opens a screen. */
export function screenEntry(name: EntryName, words: EntryWords, maker: ScreenMaker): MenuEntry {
  return { name, describe: () => words, choose: ({ open }) => open(maker) };
}
