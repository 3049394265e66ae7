import type { Picture } from "../../../io/texture/texture.ts";
import type { Color, Rect } from "../geometry.ts";

/** Pixels that the game paints, such as the minimap. Changing them rebuilds no draw list. */
export class LivePicture {
  /** The renderer uploads the pixels again when this has moved on. */
  version = 0;

  constructor(readonly picture: Picture) {}

  changed(): void {
    this.version++;
  }
}

/** A path, a key of the skin, or pixels. */
export type ImageSource = string | LivePicture;

/** `opaque` ignores the image's alpha; `modulate` darkens what lies beneath. */
export type Blend = "blend" | "add" | "opaque" | "modulate";

/** An x and a y for each corner: top left, bottom left, top right, bottom right. */
export type Corners = readonly [number, number, number, number, number, number, number, number];

/** The part of an image to show, with v growing downward. */
export function texCoords(left: number, right: number, top: number, bottom: number): Corners {
  return [left, top, left, bottom, right, top, right, bottom];
}

/** The whole image, turned clockwise about its centre. Its corners should be clear. */
export function turnedCoords(turns: number): Corners {
  const cosine = Math.cos(2 * Math.PI * turns) / 2;
  const sine = Math.sin(2 * Math.PI * turns) / 2;
  const corner = (x: number, y: number) =>
    [0.5 + x * cosine + y * sine, 0.5 - x * sine + y * cosine] as const;
  return [...corner(-1, -1), ...corner(-1, 1), ...corner(1, -1), ...corner(1, 1)];
}

export const WHOLE_IMAGE = texCoords(0, 1, 0, 1);

/** With neither `image` nor `solid`, nothing is drawn. */
export interface ImageLook {
  image?: ImageSource;
  solid?: Color;
  /** Multiplies the image or the solid colour. */
  color?: Color;
  /** Multiplies too: from left to right, or from bottom to top. */
  gradient?: { readonly vertical: boolean; readonly from: Color; readonly to: Color };
  coords?: Corners;
  blend?: Blend;
  desaturated?: boolean;
}

/** Positions are in screen units. Nothing of an item shows outside its `clip`. */
export interface QuadItem {
  readonly kind: "quad";
  /** The skin has been applied. Undefined for plain colour. */
  readonly image: ImageSource | undefined;
  readonly corners: Corners;
  readonly coords: Corners;
  /** One for each corner. */
  readonly colors: readonly [Color, Color, Color, Color];
  readonly blend: Blend;
  readonly desaturated: boolean;
  readonly clip: Rect;
}

/** Plain text on one line, in one colour. */
export interface TextItem {
  readonly kind: "text";
  readonly text: string;
  readonly face: string;
  readonly size: number;
  /** The corner of the line's box, which is `size` high. */
  readonly left: number;
  readonly bottom: number;
  readonly color: Color;
  readonly shadow: { readonly color: Color; readonly x: number; readonly y: number } | undefined;
  readonly outline: boolean;
  readonly clip: Rect;
}

export interface ModelLook {
  file: string | undefined;
  /** Which of the model's cameras to look through. A model without it is framed from the front. */
  camera: number;
  /** The start of a sequence's name; failing that the portrait sequence plays, or else the stand. Or its index. */
  sequence: string | number;
  /** A unit type's animation tags, which choose among the tiers or forms that one model holds. */
  tags?: readonly string[];
  /** It is laid out in screen units on the ground plane, as loading screens are, and has no camera. */
  isFlat?: boolean;
  /** Holds it this far through its sequence, from 0 to 1. */
  progress?: number;
  teamColor: Color;
}

export interface ModelItem extends Readonly<ModelLook> {
  readonly kind: "model";
  readonly file: string;
  readonly rect: Rect;
  readonly alpha: number;
  readonly clip: Rect;
}

export type DrawItem = QuadItem | TextItem | ModelItem;
