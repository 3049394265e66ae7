import type { Warn } from "../../io/bytes/input-error.ts";
import type { FileLayer } from "../../io/files/file-layer.ts";
import { memoryLayer } from "../../io/files/memory-layer.ts";
import type { FrameTree } from "../frames/tree.ts";
import { loadOrder } from "../framexml/load-order.ts";
import { FrameXmlRuntime } from "../framexml/runtime.ts";
import { tocNames } from "../framexml/toc.ts";
import type { AddonFiles } from "./addon-files.ts";
import { type AddonGame, TALLY_EVENTS } from "./addon-game.ts";
import { defineGameFunctions } from "./game-functions.ts";
import { restoreVariables, saveVariables } from "./saved-variables.ts";

const EVENTS = [
  "ADDON_LOADED",
  "PLAYER_LOGIN",
  "PLAYER_ENTERING_WORLD",
  "PLAYER_LOGOUT",
  "RESOURCES_CHANGED",
  "SELECTION_CHANGED",
  "CHAT_MESSAGE",
  ...TALLY_EVENTS,
];

/** Keeps each addon's saved variables between matches, as text. */
export interface VariableStore {
  read(addon: string): string | undefined;
  write(addon: string, text: string): void;
}

interface Surroundings {
  readonly tree: FrameTree;
  readonly game: AddonGame;
  readonly variables: VariableStore;
  readonly context: number;
  readonly warn: Warn;
  print(line: string): void;
}

/** One addon in one match, with a Lua state of its own. */
export class RunningAddon {
  readonly runtime: FrameXmlRuntime;
  readonly files: FileLayer;
  private readonly savedNames: string[] = [];
  /** Variables that could not be read back may be a later version's, and must not be written over. */
  private maySave = true;

  constructor(
    readonly addon: AddonFiles,
    private readonly around: Surroundings,
  ) {
    this.files = memoryLayer(addon.name, addon.files);
    this.runtime = new FrameXmlRuntime({ ...around, files: this.files, events: EVENTS });
    defineGameFunctions(this.runtime.lua, around.game);
  }

  async load(): Promise<void> {
    const { runtime } = this;
    for (const { path, name, toc } of await loadOrder(this.files, this.addon.tocs, this.around.warn)) {
      await runtime.load(path, name);
      this.restore(tocNames(toc, /^savedvariables/));
      runtime.raise("ADDON_LOADED", name);
    }
    runtime.raise("PLAYER_LOGIN");
    runtime.raise("PLAYER_ENTERING_WORLD");
  }

  /** A halted addon's variables may be half changed, so the last good ones stay. */
  save(): void {
    if (!this.maySave || this.savedNames.length === 0 || this.runtime.halted) return;
    this.reporting(() =>
      this.around.variables.write(this.addon.name, saveVariables(this.runtime.lua, this.savedNames)),
    );
  }

  unload(): void {
    this.runtime.raise("PLAYER_LOGOUT");
    this.save();
    this.runtime.dispose();
  }

  private restore(names: readonly string[]): void {
    if (names.length === 0) return;
    this.savedNames.push(...names);
    this.maySave &&= this.reporting(() => {
      const text = this.around.variables.read(this.addon.name);
      if (text !== undefined) restoreVariables(this.runtime.lua, names, text);
    });
  }

  /** Storage may be full or forbidden. Returns whether `work` succeeded. */
  private reporting(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      this.around.warn(`${this.addon.tocs[0]}: ${error.message}`);
      return false;
    }
  }
}
