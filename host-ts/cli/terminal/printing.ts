// Printing text that came from strangers' files.

/** Control codes, line separators and the marks that reorder text: all that can drive or spoof a terminal. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\p{Bidi_Control}]/gu;
const UNPRINTABLE_BUT_LF = new RegExp(`(?!\n)${UNPRINTABLE.source}`, "gu");

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Text from a file, made safe to print on one line. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escaped);
}

export function printableJson(value: object): string {
  // JSON escapes only the lowest control codes by itself.
  return JSON.stringify(value, undefined, 2).replace(UNPRINTABLE_BUT_LF, escaped);
}

/** One line on stderr. */
export function printWarning(message: string): void {
  console.error(`warflow: ${printable(message)}`);
}
