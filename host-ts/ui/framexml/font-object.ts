import type { Color } from "../frames/geometry.ts";
import { clamp } from "../frames/geometry.ts";
import { DEFAULT_FONT, type Font } from "../frames/text/font.ts";

const LARGEST_FONT_SIZE = 256;

export interface FontHolder {
  readonly font: Readonly<Font>;
  setFont(changes: Partial<Font>): unknown;
}

/** Not a widget: a named set of type settings. Whatever inherits it takes a copy of those that were stated. */
export class FontObject implements FontHolder {
  stated: Partial<Font> = {};

  constructor(readonly name: string | undefined) {}

  get font(): Font {
    return { ...DEFAULT_FONT, ...this.stated };
  }

  setFont(changes: Partial<Font>): void {
    this.stated = { ...this.stated, ...changes };
  }
}

export function fontSize(height: number): number {
  return clamp(height, 1, LARGEST_FONT_SIZE);
}

const GOLD: Color = [1, 0.82, 0, 1];
const WHITE: Color = [1, 1, 1, 1];
const GREY: Color = [0.5, 0.5, 0.5, 1];
const GREEN: Color = [0.1, 1, 0.1, 1];
const RED: Color = [1, 0.1, 0.1, 1];
const INK: Color = [0.1, 0.07, 0.03, 1];
const SHADOW: Partial<Font> = { shadowColor: [0, 0, 0, 1], shadowOffset: [1, -1] };

const COLORS = { Normal: GOLD, Highlight: WHITE, Disable: GREY, Green: GREEN, Red: RED };
const SIZES = { "": 12, Small: 10, Large: 16, Huge: 20 };

/** The font objects that addons take for granted, by name. */
export function stockFonts(): Map<string, Partial<Font>> {
  const fonts = new Map<string, Partial<Font>>();
  for (const [sizeName, size] of Object.entries(SIZES)) {
    for (const [colorName, color] of Object.entries(COLORS)) {
      fonts.set(`GameFont${colorName}${sizeName}`, { ...SHADOW, size, color });
    }
    fonts.set(`NumberFontNormal${sizeName}`, { size: size + 2, color: WHITE, outline: true });
  }
  return fonts
    .set("ChatFontNormal", { ...SHADOW, size: 14, color: WHITE })
    .set("GameTooltipText", { size: 12, color: WHITE })
    .set("GameTooltipHeaderText", { size: 14, color: WHITE })
    .set("QuestFont", { size: 13, color: INK })
    .set("QuestTitleFont", { size: 18, color: INK });
}
