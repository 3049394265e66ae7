// A script's frames as plain data, from which real ones can be built on any tree.
import type { Color, Point } from "../../frames/geometry.ts";
import type { Font } from "../../frames/text/font.ts";
import { defineCues, defineStagePart } from "../stage.ts";

/** The name of the `input` command. Its values are a frame's id, an event, and perhaps a number or a text. */
export const FRAME_INPUT = "frame";

/** Each `frameeventtype` that can happen. */
export const FRAME_EVENTS = {
  click: 1,
  enter: 2,
  leave: 3,
  mouseUp: 4,
  mouseDown: 5,
  wheel: 6,
  checked: 7,
  unchecked: 8,
  textChanged: 9,
  itemChosen: 10,
  doubleClick: 11,
  valueChanged: 13,
  cancelled: 14,
  accepted: 15,
  enterPressed: 16,
} as const;

export interface Recipe {
  /** Left out, the template's own. */
  readonly type?: string;
  /** Empty for none. */
  readonly template: string;
  readonly name?: string;
  readonly context: number;
  /** How many TOCs had been loaded, since a later one may define the template anew. */
  readonly tocCount: number;
}

export type FrameSource =
  /** `parts` are the ids of what lies within it, in the order of `partsOf`. */
  | { readonly kind: "made"; readonly recipe: Recipe; readonly parts: number[] }
  | { readonly kind: "part" }
  | { readonly kind: "stock"; readonly name: string; readonly context: number };

export interface ScriptPoint {
  readonly point: Point;
  /** A frame's id. With none, x and y are a place on the screen. */
  readonly relativeTo?: number;
  readonly relativePoint: Point;
  readonly x: number;
  readonly y: number;
}

/** What a script or the player has changed. Other frames are given by id. */
export interface FrameSettings {
  parent?: number;
  scale?: number;
  size?: readonly [width: number, height: number];
  /** Unless cleared, the template's own points hold where these do not replace them. */
  placement?: { readonly isCleared: boolean; readonly points: readonly ScriptPoint[] };
  level?: number;
  isShown?: boolean;
  isEnabled?: boolean;
  alpha?: number;
  font?: Partial<Font>;
  mostLetters?: number;
  text?: { readonly value: string; readonly showsEnd?: boolean };
  texture?: { readonly image: string; readonly isTiled: boolean };
  tint?: Color;
  model?: { readonly file: string; readonly camera: number };
  sequence?: string;
  limits?: readonly [min: number, max: number];
  step?: number;
  value?: number;
  isChecked?: boolean;
  tooltip?: number;
  /** For good, even once the frame that had it is gone. */
  isTooltip?: true;
  /** The events that a trigger has been registered for. */
  awaited?: readonly number[];
}

export type SettingName = keyof FrameSettings;

export interface FrameRecord {
  readonly id: number;
  readonly source: FrameSource;
  readonly settings: FrameSettings;
}

export const scriptFrames = defineStagePart("scriptFrames", () => ({
  tocs: [] as string[],
  /** By id, oldest first. */
  records: new Map<number, FrameRecord>(),
  /** What a view has yet to follow: new frames, and the settings that the script or the player changed. */
  changes: new Map<number, Map<SettingName, "script" | "player">>(),
  /** Rises when frames are destroyed. */
  removals: 0,
  /** The frame under the player's pointer, if it has a tooltip. */
  hovered: 0,
}));

export type ScriptFrames = ReturnType<typeof scriptFrames>;

/** A click is for a stock button, whose work the HUD does. */
export const frameCues = defineCues<{ readonly id: number; readonly act: "focus" | "blur" | "click" }>(
  "frameCues",
);
