import { defineStagePart } from "./stage.ts";

export interface DialogButton {
  /** What the `dialog` input names it by. */
  readonly id: number;
  readonly text: string;
  /** A character's code, or `ESCAPE_HOTKEY`. 0 for none. */
  readonly hotkey: number;
}

export const ESCAPE_HOTKEY = 512;

/** Its texts are markup. */
export interface ScriptDialog {
  message: string;
  readonly buttons: readonly DialogButton[];
}

/** Those that wait for the local player's answer. The last is shown. */
export const openDialogs = defineStagePart("dialogs", () => new Set<ScriptDialog>());
