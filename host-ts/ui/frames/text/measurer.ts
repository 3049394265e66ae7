export interface TextMeasurer {
  /** The advance of one line of plain text, as a multiple of the font's size. */
  width(text: string, face: string): number;
}

const WIDE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}]/u;
const COMBINING = /\p{Mark}/u;

/** The same on every machine: half the size for a letter, all of it for an ideograph, none for an accent. */
export const HEADLESS_MEASURER: TextMeasurer = {
  width(text) {
    let width = 0;
    for (const character of text) {
      if (!COMBINING.test(character)) width += WIDE.test(character) ? 1 : 0.5;
    }
    return width;
  },
};

const segmenter = new Intl.Segmenter(undefined, { granularity: "grapheme" });

/** What a reader would call the characters: an accent or a flag is never cut in two. */
export function graphemes(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}
