import { type Color, PIXEL_UNIT, WHITE } from "../geometry.ts";

/** Type settings. Lengths are in the units of the region that uses them. */
export interface Font {
  /** A font file's path, or a key of the skin. The renderer picks one of its own faces by it. */
  face: string;
  /** The height of a line. */
  size: number;
  /** Added between lines. */
  spacing: number;
  color: Color;
  /** Used while the control that the text labels is hovered, or disabled. */
  highlightColor: Color | undefined;
  disabledColor: Color | undefined;
  shadowColor: Color | undefined;
  shadowOffset: readonly [x: number, y: number];
  outline: boolean;
  justifyH: "LEFT" | "CENTER" | "RIGHT";
  justifyV: "TOP" | "MIDDLE" | "BOTTOM";
  /** Moves the text without moving its rectangle. */
  offset: readonly [x: number, y: number];
}

const DEFAULT_SIZE_IN_PIXEL_UNITS = 12;
const DEFAULT_SIZE_IN_FDF_UNITS = 0.01;

/** Its size is in FrameXML's units. */
export const DEFAULT_FONT: Readonly<Font> = {
  face: "MasterFont",
  size: DEFAULT_SIZE_IN_PIXEL_UNITS,
  spacing: 0,
  color: WHITE,
  highlightColor: undefined,
  disabledColor: undefined,
  shadowColor: undefined,
  shadowOffset: [0, 0],
  outline: false,
  justifyH: "CENTER",
  justifyV: "MIDDLE",
  offset: [0, 0],
};

/** A readable size in whichever of the two kinds of unit the scale is nearer to. */
export function defaultFontSize(effectiveScale: number): number {
  return effectiveScale < Math.sqrt(PIXEL_UNIT) ? DEFAULT_SIZE_IN_PIXEL_UNITS : DEFAULT_SIZE_IN_FDF_UNITS;
}

/** The font of the widgets that draw rows of text themselves. */
export function rowFont(effectiveScale: number): Font {
  return { ...DEFAULT_FONT, size: defaultFontSize(effectiveScale), justifyH: "LEFT" };
}
