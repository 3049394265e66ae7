// What passes between a script and the player's keys, mouse and selection.
import type { Handle, InputValue } from "../../game/commands.ts";
import { defineCues, defineStagePart } from "./stage.ts";

const MOST_SENT_A_TICK = 4096;

/** The names of the `input` commands, each with its values. */
export const INPUTS = {
  /** The button's id. */
  dialog: "dialog",
  /** Every selected unit. */
  selection: "selection",
  escape: "escape",
  /** Of the command card: the id of its object, and its order. */
  button: "button",
  /** An `oskeytype`, the bits of the modifiers, and whether it went down. */
  key: "key",
  /** "down", "up" or "move"; a `mousebuttontype`; x and y on the ground. */
  mouse: "mouse",
  /** Its id, and whether it was clicked. */
  trackable: "trackable",
  /** A prefix and the data. */
  sync: "sync",
  /** The tick at which it was seen, the height of the ground under its target, and each of `CHANNELS`. */
  camera: "camera",
  /** The window's width and height, whether it has the focus, and the unit under the mouse. */
  client: "client",
} as const;

/** What the script cares about. A view sends nothing else. */
export const awaitedInput = defineStagePart("awaitedInput", () => ({
  selection: false,
  escape: false,
  buttons: false,
  arrows: false,
  keys: false,
  clicks: false,
  moves: false,
  camera: false,
  client: false,
}));

/** What a script has done to the selection, until a view has followed. */
export const selectionChanges = defineStagePart("selectionChanges", () => ({
  isCleared: false,
  /** Each with the tick in which it was asked for. */
  added: new Map<Handle, number>(),
  removed: new Set<Handle>(),
}));

/** A capital, a digit or "Escape", to be taken as if it were pressed. */
export const forcedKeys = defineCues<string>("forcedKeys");

/** What the script has asked this machine to send as the player's own input. */
export const outgoingInput = defineCues<{ readonly name: string; readonly values: readonly InputValue[] }>(
  "outgoingInput",
  MOST_SENT_A_TICK,
);

/** Places that tell the script of the pointer. */
export const trackables = defineStagePart(
  "trackables",
  () => [] as { readonly id: number; readonly x: number; readonly y: number }[],
);

/** Gives the local player's `input` command. */
export type SendInput = (name: (typeof INPUTS)[keyof typeof INPUTS], values: readonly InputValue[]) => void;
