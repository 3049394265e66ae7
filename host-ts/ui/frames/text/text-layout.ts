import { same } from "../changes.ts";
import type { Font } from "./font.ts";
import { parseMarkup, type Span } from "./markup.ts";
import { graphemes, type TextMeasurer } from "./measurer.ts";

export interface TextLine {
  readonly spans: readonly Span[];
  readonly width: number;
}

/** Lengths are in the font's units. A line is exactly as high as the font's size, whatever its glyphs. */
export interface TextLayout {
  readonly lines: readonly TextLine[];
  readonly width: number;
  readonly height: number;
}

export interface TextLimits {
  readonly width?: number;
  readonly markup?: boolean;
  readonly wrap?: boolean;
  readonly maxLines?: number;
}

type Measure = (text: string) => number;

/** More than any screen shows. It bounds the work that one string can cause. */
const LONGEST_TEXT = 20_000;
/** A text must fit the width that was measured from it, whatever the rounding. */
const SLACK = 1 + 1e-6;
const ELLIPSIS = "…";
const IDEOGRAPH = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}`;
/** Spaces; an ideograph with the punctuation that may not start a line; or a word. */
const PIECES = new RegExp(`[ \\t]+|[${IDEOGRAPH}][、。，！？：；」』）ー]*|[^ \\t${IDEOGRAPH}]+`, "gu");
const STARTS_WITH_IDEOGRAPH = new RegExp(`^[${IDEOGRAPH}]`, "u");

export function layOutText(measurer: TextMeasurer, text: string, font: Font, limits: TextLimits): TextLayout {
  const { markup = true, wrap = true, maxLines = 0 } = limits;
  const room = (limits.width ?? Infinity) * SLACK;
  const measure: Measure = (piece) => measurer.width(piece, font.face) * font.size;
  const paragraphs = text === "" ? [] : parseMarkup(text.slice(0, LONGEST_TEXT), markup);
  let rows = paragraphs.flatMap((spans) => {
    if (widthOfSpans(spans, measure) <= room) return [spans];
    return wrap ? breakLines(spans, room, measure) : [shorten(spans, room, measure)];
  });
  if (maxLines > 0 && rows.length > maxLines) {
    rows = [...rows.slice(0, maxLines - 1), shorten(rows[maxLines - 1], room, measure)];
  }
  const lines = rows.map((spans) => ({ spans, width: widthOfSpans(spans, measure) }));
  return {
    lines,
    width: lines.reduce((widest, line) => Math.max(widest, line.width), 0),
    height: Math.max(lines.length * (font.size + font.spacing) - font.spacing, 0),
  };
}

/** Remembers the last layout, which is nearly always the one wanted next. */
export class TextLayoutCache {
  private last: { measurer: TextMeasurer; key: unknown[]; layout: TextLayout } | undefined;

  get(measurer: TextMeasurer, text: string, font: Font, limits: TextLimits): TextLayout {
    const key = [
      text,
      font.face,
      font.size,
      font.spacing,
      limits.width,
      limits.markup,
      limits.wrap,
      limits.maxLines,
    ];
    if (this.last?.measurer !== measurer || !same(key, this.last.key)) {
      this.last = { measurer, key, layout: layOutText(measurer, text, font, limits) };
    }
    return this.last.layout;
  }
}

function widthOfSpans(spans: readonly Span[], measure: Measure): number {
  return spans.reduce((sum, span) => sum + measure(span.text), 0);
}

function isSpace({ text }: Span): boolean {
  return text[0] === " " || text[0] === "\t";
}

/** The units that a line may break between. A colour code inside a word does not divide it. */
function words(spans: readonly Span[]): Span[][] {
  const result: Span[][] = [];
  let joins = false;
  for (const { text, color } of spans) {
    for (const [piece] of text.matchAll(PIECES)) {
      const span = { text: piece, color };
      const standsAlone = isSpace(span) || STARTS_WITH_IDEOGRAPH.test(piece);
      if (joins && !standsAlone) result[result.length - 1].push(span);
      else result.push([span]);
      joins = !standsAlone;
    }
  }
  return result;
}

function letters(spans: readonly Span[]): Span[] {
  return spans.flatMap(({ text, color }) => graphemes(text).map((letter) => ({ text: letter, color })));
}

function breakLines(spans: readonly Span[], room: number, measure: Measure): Span[][] {
  const units = words(spans).flatMap((word) => {
    return widthOfSpans(word, measure) > room ? letters(word).map((letter) => [letter]) : [word];
  });
  const lines: Span[][] = [[]];
  let used = 0;
  for (const unit of units) {
    const width = widthOfSpans(unit, measure);
    if (used > 0 && used + width > room && !isSpace(unit[0])) {
      lines.push([]);
      used = 0;
    }
    lines[lines.length - 1].push(...unit);
    used += width;
  }
  return lines.map((line) => joinSpans(line.slice(0, line.findLastIndex((span) => !isSpace(span)) + 1)));
}

function shorten(spans: readonly Span[], room: number, measure: Measure): Span[] {
  const kept: Span[] = [];
  let used = measure(ELLIPSIS);
  for (const letter of letters(spans)) {
    used += measure(letter.text);
    if (used > room) break;
    kept.push(letter);
  }
  return joinSpans([...kept, { text: ELLIPSIS, color: kept.at(-1)?.color }]);
}

function joinSpans(spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const span of spans) {
    const last = joined.at(-1);
    if (last && last.color === span.color)
      joined[joined.length - 1] = { ...last, text: last.text + span.text };
    else joined.push(span);
  }
  return joined;
}
