import type { Picture } from "../../io/texture/texture.ts";
import type { TextMeasurer } from "../../ui/frames/text/measurer.ts";

/** A font of the page's, fitted to a line that is as high as the frame's font size. */
export interface Typeface {
  /** As in CSS, without the size: `["700", "Cinzel, serif"]`. */
  readonly css: readonly [weight: string, families: string];
  /** Its em, as a multiple of the line's height. */
  readonly scale: number;
}

/** A stretch of a line, and how far along the line it starts, as a multiple of the font's size. */
export interface Piece {
  readonly text: string;
  readonly start: number;
}

/** From the top of the line, as a multiple of its height. */
const BASELINE = 0.84;
/** Glyphs overhang their line; this much of its height is drawn around it. */
const OVERHANG = 0.3;
/** Each word starts on a whole pixel, which would close up a narrow space. */
const WORD_SPACING = 0.07;
const MEASURING_PIXELS = 100;
const WIDEST_PICTURE = 2048;
const MOST_REMEMBERED_WIDTHS = 20_000;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/u;

/** Measures and draws text with the browser's own shaping, so any script that the system has will show. */
export class Typesetter implements TextMeasurer {
  private readonly context: OffscreenCanvasRenderingContext2D;
  private readonly widths = new Map<string, number>();

  constructor(private readonly typefaceOf: (face: string) => Typeface) {
    const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("this browser cannot draw text");
    this.context = context;
  }

  width(text: string, face: string): number {
    const key = `${face}\n${text}`;
    let width = this.widths.get(key);
    if (width === undefined) {
      this.useFont(face, MEASURING_PIXELS);
      const gaps = RIGHT_TO_LEFT.test(text) ? 0 : text.split(" ").length - 1;
      width = this.context.measureText(text).width / MEASURING_PIXELS + gaps * WORD_SPACING;
      if (this.widths.size >= MOST_REMEMBERED_WIDTHS) this.widths.clear();
      this.widths.set(key, width);
    }
    return width;
  }

  /** Words, which keep their kerning and joins and come again often. Text that runs leftward stays whole. */
  pieces(text: string, face: string): Piece[] {
    if (RIGHT_TO_LEFT.test(text)) return [{ text, start: 0 }];
    let start = 0;
    return (text.match(/\s+|\S+/g) ?? []).flatMap((word) => {
      const piece = { text: word, start };
      start += this.width(word, face);
      return word.trim() === "" ? [] : [piece];
    });
  }

  /** The pixels around the line's box in a picture of this size. */
  margin(pixels: number): number {
    return Math.ceil(pixels * OVERHANG);
  }

  /** White on clear, for a line this many pixels high. */
  draw(text: string, face: string, pixels: number): Picture {
    const { context } = this;
    const { canvas } = context;
    const margin = this.margin(pixels);
    const width = Math.min(Math.ceil(this.width(text, face) * pixels) + 2 * margin, WIDEST_PICTURE);
    const height = Math.ceil(pixels) + 2 * margin;
    if (canvas.width < width) canvas.width = width;
    if (canvas.height < height) canvas.height = height;
    context.clearRect(0, 0, width, height);
    this.useFont(face, pixels);
    context.fillStyle = "white";
    context.fillText(text, margin, margin + Math.round(pixels * BASELINE));
    return { width, height, pixels: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
  }

  private useFont(face: string, pixels: number): void {
    const { css, scale } = this.typefaceOf(face);
    this.context.font = `${css[0]} ${pixels * scale}px ${css[1]}`;
    // Hinted advances would not scale with the size, and the layout counts on that.
    this.context.textRendering = "geometricPrecision";
  }
}
