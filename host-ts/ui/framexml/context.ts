import type { LuaSandbox } from "../../lua/sandbox.ts";
import type { Handlers } from "./handlers.ts";
import type { ScriptRunner } from "./script-runner.ts";
import type { Templates } from "./templates.ts";
import type { Widgets } from "./widgets.ts";

/** The parts of one runtime that the XML builders and the Lua methods work on. */
export interface UiContext {
  readonly lua: LuaSandbox;
  readonly runner: ScriptRunner;
  readonly widgets: Widgets;
  readonly handlers: Handlers;
  readonly templates: Templates;
  /** The paths of the images and models asked for so far. */
  readonly assets: Set<string>;
  /** Reports, by the name of the frame that an anchor wants, to make if no such frame turns up. */
  readonly looseAnchors: Map<string, string>;
  knowsEvent(event: string): boolean;
}

const MOST_ASSETS = 2000;
const LONGEST_PATH = 260;

/** A path without an extension may be any kind of image; a bare word is a key of the skin. */
export function assetPath(ui: UiContext, written: string, extension = ".tga"): string {
  const path = /[\\/][^.\\/]*$/.test(written.slice(-LONGEST_PATH)) ? written + extension : written;
  if (path.length > LONGEST_PATH) throw new Error(`a path is over ${LONGEST_PATH} letters long`);
  // The renderer keeps each one that it is asked for.
  if (!ui.assets.has(path) && ui.assets.size >= MOST_ASSETS) {
    throw new Error(`over ${MOST_ASSETS} different images are in use`);
  }
  ui.assets.add(path);
  return path;
}

const LONGEST_TEXT = 4096;

export function limitText(text: string): string {
  return text.slice(0, LONGEST_TEXT);
}
