// What a script has put in the world. Times are seconds of the match, and heights are above the ground or the water.
import type { Handle, Widget } from "../../game/commands.ts";
import type { Color } from "../../io/objects/definitions.ts";
import type { Acting } from "./acting.ts";
import { createRoll } from "./roll.ts";
import { defineCues, defineStagePart } from "./stage.ts";

export interface Effect {
  /** A model's path. Empty for one that shows nothing. */
  readonly art: string;
  /** What it hangs on. */
  readonly unit?: Handle;
  readonly attachment?: string;
  x: number;
  y: number;
  height: number;
  /** Radians. */
  yaw: number;
  pitch: number;
  roll: number;
  scale: number;
  /** A second factor, which scripts set and reset apart from `scale`. */
  stretch: number;
  tint: Color;
  /** Whose team colour it has. */
  color?: number;
  readonly start: number;
  readonly acting: Acting;
  /** How far into its animation it was last put. Each request is a new object. */
  seek?: { readonly seconds: number };
}

export interface BoltEnd {
  readonly x: number;
  readonly y: number;
  readonly height: number;
}

export interface Bolt {
  /** The game's code for a kind of lightning. */
  readonly code: string;
  from: BoltEnd;
  to: BoltEnd;
  tint: Color;
  showsInFog: boolean;
}

export interface TextTag {
  /** Markup. */
  text: string;
  /** In the game's measure, as are the velocities. */
  size: number;
  x: number;
  y: number;
  height: number;
  color: Color;
  velocityX: number;
  velocityY: number;
  isVisible: boolean;
  isPermanent: boolean;
  lifespan: number;
  fadePoint: number;
  /** When its age was 0. */
  start: number;
  /** While it does not age. */
  heldAge?: number;
}

/** An image or an ubersplat. */
export interface Decal {
  readonly kind: "image" | "ubersplat";
  readonly art: string;
  /** Of its middle. */
  x: number;
  y: number;
  /** Of an image. */
  readonly width?: number;
  readonly depth?: number;
  tint: Color;
  isShown: boolean;
  isRendered: boolean;
  /** An ubersplat that does not last decays by its row's times. */
  lasts: boolean;
  readonly skipsBirth: boolean;
  start: number;
  isFinished: boolean;
}

export interface Indicator {
  readonly widget: Widget;
  readonly color: Color;
}

export const stagedEffects = defineStagePart("effects", createRoll<Effect>);
/** Those that were destroyed before a view had seen them, which is how scripts play one once. */
export const briefEffects = defineCues<Effect>("briefEffects");
export const stagedBolts = defineStagePart("bolts", createRoll<Bolt>);
export const stagedTags = defineStagePart("textTags", createRoll<TextTag>);
export const stagedDecals = defineStagePart("decals", createRoll<Decal>);
export const indicators = defineCues<Indicator>("indicators");
