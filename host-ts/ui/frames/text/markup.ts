import type { Color } from "../geometry.ts";

/** Plain text in one colour; undefined for the font's own. */
export interface Span {
  readonly text: string;
  readonly color: Color | undefined;
}

const CODES = /\|(c[0-9a-f]{8}|[rn|])|\r\n?|\n/gi;
const LINE_BREAKS = /\r\n?|\n/g;

/** Makes text safe to put inside marked-up text: it will be shown as it is. */
export function escapeMarkup(text: string): string {
  return text.replaceAll("|", "||");
}

/** Paragraphs of spans. The alpha of `|cAARRGGBB` is ignored, as maps write 00 and mean opaque. */
export function parseMarkup(text: string, markup: boolean): Span[][] {
  const paragraphs: Span[][] = [[]];
  let color: Color | undefined;
  let pending = "";
  let from = 0;
  const flush = () => {
    if (pending !== "") paragraphs[paragraphs.length - 1].push({ text: pending, color });
    pending = "";
  };
  for (const match of text.matchAll(markup ? CODES : LINE_BREAKS)) {
    pending += text.slice(from, match.index);
    from = match.index + match[0].length;
    const code = match[1]?.toLowerCase() ?? "n";
    if (code === "|") {
      pending += "|";
      continue;
    }
    flush();
    if (code === "n") paragraphs.push([]);
    else color = code === "r" ? undefined : colorOfCode(code);
  }
  pending += text.slice(from);
  flush();
  return paragraphs;
}

function colorOfCode(code: string): Color {
  const channel = (at: number) => Number.parseInt(code.slice(at, at + 2), 16) / 255;
  return [channel(3), channel(5), channel(7), 1];
}
