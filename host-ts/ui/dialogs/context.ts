import type { Command } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import type { KeyInput } from "../controls/keys.ts";
import type { FdfLibrary } from "../fdf/library.ts";
import type { Frame } from "../frames/frame.ts";
import type { Messages } from "../hud/messages.ts";
import type { Settings } from "../settings/settings.ts";
import type { Stage } from "../stage/stage.ts";

/** What the menus ask of whatever runs the match. */
export interface Shell {
  paused: boolean;
  /** 1 is the game's own pace. */
  speed: number;
  /** Undefined where there is no such thing. */
  fullScreen: boolean | undefined;
  restart(): void;
  /** To the score screen and the main menu. */
  quit(): void;
  /** Offers a typed line to the addons. False if none is running. */
  tellAddons(line: string): boolean;
}

export interface NamedPlayer {
  readonly id: number;
  /** Plain text. */
  readonly name: string;
  /** A `playercolor`. Left out, it is the id. */
  readonly color?: number;
}

/** What the script console lists. Both only grow. */
export interface ScriptReport {
  readonly errors: readonly string[];
  readonly missing: readonly string[];
}

export interface MenuContext {
  /** With the HUD's templates loaded. */
  readonly fdf: FdfLibrary;
  readonly game: Game;
  readonly player: number;
  /** Those who play, the local one among them. */
  readonly players: readonly NamedPlayer[];
  /** Plain text. */
  readonly mapName: string;
  readonly messages: Pick<Messages, "show" | "log">;
  readonly report?: ScriptReport;
  readonly settings: Settings;
  readonly shell: Shell;
  /** Each is left out where it cannot be done. */
  readonly saveDialogs?: Partial<Record<"save" | "load", (context: DialogContext) => Dialog>>;
  submit(command: Command): void;
}

export type DialogName =
  "quests" | "menu" | "allies" | "log" | "keys" | "options" | "script" | "save" | "load";

export interface DialogContext extends MenuContext {
  readonly parent: Frame;
  readonly stage: Stage;
  open(name: DialogName): void;
  /** Goes back to the dialog that opened this one, or else to the field. */
  close(): void;
}

/** All that the dialogs of options and keys need, so that they can be shown outside a match. */
export type SettingsContext = Pick<DialogContext, "fdf" | "parent" | "settings" | "close">;

export interface Dialog {
  readonly frame: Frame;
  opened?(): void;
  /** Once a picture while it is open. */
  refresh?(): void;
  /** It is offered each press that none of its buttons takes, and says whether it took it. */
  keyDown?(input: KeyInput): boolean;
}
