import { applyChanges, same } from "./changes.ts";
import type { Painter } from "./drawing/painter.ts";
import { widthOf } from "./geometry.ts";
import { LayeredRegion } from "./layered-region.ts";
import { DEFAULT_FONT, defaultFontSize, type Font } from "./text/font.ts";
import type { TextMeasurer } from "./text/measurer.ts";
import { type TextLayout, TextLayoutCache } from "./text/text-layout.ts";

export interface TextOptions {
  /** Whether `|cAARRGGBB`, `|r` and `|n` are obeyed. Turn it off for what a user typed. */
  markup: boolean;
  /** Whether a line too long for the width is broken; if not, it ends in an ellipsis. */
  wrap: boolean;
  /** The least share of its size that a text too long for the width is drawn at, before it is broken or cut. */
  leastScale: number;
  /** 0 for any number. */
  maxLines: number;
  /** With no width of its own, there is room for at least this many digits. */
  reservedCharacters: number;
}

/** Whatever shows a text that can be replaced. */
export interface TextHolder {
  readonly text: string;
  setText(text: string): unknown;
}

export class FontString extends LayeredRegion implements TextHolder {
  readonly kind = "FontString";
  /** Set by a frame that takes its own size from this text. */
  sizesParent = false;
  private content = "";
  private readonly ownFont: Font = { ...DEFAULT_FONT, size: defaultFontSize(this.effectiveScale) };
  private stateFont: Partial<Font> = {};
  private mergedFont: Font | undefined;
  private painted: { width: number; measurer: TextMeasurer; font: Font; layout: TextLayout } | undefined;
  private readonly settings: TextOptions = {
    markup: true,
    wrap: true,
    leastScale: 1,
    maxLines: 0,
    reservedCharacters: 0,
  };
  private readonly natural = new TextLayoutCache();
  private readonly fitted = new TextLayoutCache();

  get text(): string {
    return this.content;
  }

  setText(text: string): this {
    if (text !== this.content) this.contentChanged();
    this.content = text;
    return this;
  }

  get font(): Readonly<Font> {
    return this.ownFont;
  }

  setFont(changes: Partial<Font>): this {
    if (applyChanges(this.ownFont, changes)) this.contentChanged();
    return this;
  }

  /** What a control's state lays over the font, such as grey while it is disabled. */
  setStateFont(font: Partial<Font>): void {
    if (!same(font, this.stateFont)) this.contentChanged();
    this.stateFont = font;
  }

  get options(): Readonly<TextOptions> {
    return this.settings;
  }

  setOptions(changes: Partial<TextOptions>): this {
    if (applyChanges(this.settings, changes)) this.contentChanged();
    return this;
  }

  /** The width of the longest line if none were broken, in the region's own units. */
  get textWidth(): number {
    return this.layoutWithin(Infinity).width;
  }

  override naturalWidth(): number {
    const { face, size } = this.shownFont;
    const reserved = this.settings.reservedCharacters * this.tree.measurer.width("0", face) * size;
    return Math.max(this.textWidth, reserved);
  }

  override naturalHeight(width: number): number {
    return this.layoutWithin(width).height;
  }

  paint(painter: Painter): void {
    if (this.content === "") return;
    const { rect } = this;
    const { measurer } = this.tree;
    const width = widthOf(rect) / painter.scale;
    if (this.painted?.width !== width || this.painted.measurer !== measurer) {
      const font = this.fontWithin(width);
      this.painted = { width, measurer, font, layout: this.layoutWithin(width, font) };
    }
    painter.text(rect, this.painted.layout, this.painted.font);
  }

  private get shownFont(): Font {
    this.mergedFont ??= { ...this.ownFont, ...this.stateFont };
    return this.mergedFont;
  }

  private fontWithin(width: number): Font {
    const { shownFont, settings } = this;
    if (settings.leastScale >= 1 || this.textWidth <= width) return shownFont;
    return { ...shownFont, size: shownFont.size * Math.max(width / this.textWidth, settings.leastScale) };
  }

  private layoutWithin(width: number, font = this.shownFont): TextLayout {
    const cache = width === Infinity ? this.natural : this.fitted;
    return cache.get(this.tree.measurer, this.content, font, { ...this.settings, width });
  }

  private contentChanged(): void {
    this.mergedFont = undefined;
    this.painted = undefined;
    this.relayout();
    if (this.sizesParent) this.parent?.relayout();
  }
}
