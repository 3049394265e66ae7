import { InputError } from "../bytes/input-error.ts";

/** Bounds the memory that a file of nothing but short numbers can take. */
const MOST_TOKENS = 8_000_000;
const SKIPPED = /[^\S\r\n]+|\/\/[^\r\n]*|\0+/y;
const LINE_END = /\r\n?|\n/y;
// Exporters print values that are not finite as their C library does: 1.#INF, -1.#IND00, -nan(ind).
const NOT_FINITE = /[-+]?(?:1\.#\w+|(?:nan|inf|infinity)\b(?:\(\w*\))?)/iy;
const NUMBER = /[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?/iy;
const WORD = /[a-z_]\w*/iy;
const STRING = /"[^"]*"/y;
const MARK = /[{},:]|<=/y;

export function lineError(file: string, line: number, reason: string): InputError {
  return new InputError(file, `line ${line}: ${reason}`);
}

/** The current token of MDL text. */
export class MdlTokens {
  kind: "word" | "number" | "string" | "mark" | "end" = "end";
  text = "";
  line = 1;
  private position = 0;
  private count = 0;

  constructor(
    private readonly source: string,
    readonly file: string,
  ) {
    this.advance();
  }

  /** Returns the text of the token that it leaves. */
  advance(): string {
    const left = this.text;
    // Popcorn emitters hold strings of several lines.
    if (this.kind === "string") this.line += left.match(/\r\n?|\n/g)?.length ?? 0;
    for (;;) {
      if (this.match(LINE_END)) this.line++;
      else if (!this.match(SKIPPED)) break;
    }
    if (++this.count > MOST_TOKENS)
      throw this.error(`the model has over ${MOST_TOKENS} words, numbers and marks`);
    this.kind = this.matchToken();
    return left;
  }

  /** Moves past the mark if it is the current token. */
  accept(mark: string): boolean {
    if (this.kind !== "mark" || this.text !== mark) return false;
    this.advance();
    return true;
  }

  /** NaN for the spellings of values that are not finite. */
  takeNumber(): number {
    if (this.kind !== "number") throw this.error("expected a number");
    return Number(this.advance());
  }

  error(reason: string): InputError {
    return lineError(this.file, this.line, reason);
  }

  private matchToken(): MdlTokens["kind"] {
    if (this.match(MARK)) return "mark";
    if (this.match(NOT_FINITE) || this.match(NUMBER)) return "number";
    if (this.match(WORD)) return "word";
    if (this.match(STRING)) return "string";
    const character = this.source[this.position];
    if (character === undefined) return "end";
    throw this.error(character === '"' ? "a string has no end" : `unexpected ${JSON.stringify(character)}`);
  }

  private match(pattern: RegExp): boolean {
    pattern.lastIndex = this.position;
    if (!pattern.test(this.source)) return false;
    this.text = this.source.slice(this.position, pattern.lastIndex);
    this.position = pattern.lastIndex;
    return true;
  }
}
