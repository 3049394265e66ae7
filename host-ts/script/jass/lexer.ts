// Cuts a script into tokens, one at a time. A token ends where its pattern does, so `851983then` is two.
import { LONGEST_STRING } from "../runtime/limits.ts";
import { type Diagnostics, quote } from "./diagnostics.ts";
import { MOST_CHARACTERS, MOST_TOKENS } from "./limits.ts";
import { integerOf, rawcodeLiteralOf, stringOf } from "./literals.ts";

const KEYWORDS = [
  ...["alias", "and", "array", "call", "constant", "debug", "else", "elseif", "endfunction", "endglobals"],
  ...["endif", "endloop", "exitwhen", "extends", "false", "function", "globals", "if", "local", "loop"],
  ...["native", "not", "nothing", "null", "or", "return", "returns", "set", "takes", "then", "true", "type"],
] as const;
const SIGNS = [
  "==",
  "!=",
  "<=",
  ">=",
  "<",
  ">",
  "=",
  "+",
  "-",
  "*",
  "/",
  "%",
  "(",
  ")",
  "[",
  "]",
  ",",
] as const;

type Spelled = (typeof KEYWORDS)[number] | (typeof SIGNS)[number];
/** An `invalid` token's text says what is wrong with it. */
export type Token = Spelled | "name" | "integer" | "real" | "string" | "line end" | "file end" | "invalid";

const SPELLED = new Map<string, Spelled>([...KEYWORDS, ...SIGNS].map((text) => [text, text]));
const BLANKS = /[ \t\ufeff]*/y;
const WORD = /[A-Za-z_]\w*/y;
const REAL = /\d+\.\d*|\.\d+/y;
const INTEGER = /(?:0[xX]|\$)[\da-fA-F]+|\d+/y;
const SIGN = /[=!<>]=|[<>=+\-*/%()[\],]/y;
const LINE_END = /\r\n?|\n/y;
const LINE_ENDS = /\r\n?|\n/g;

function countOf(pattern: RegExp, text: string): number {
  let count = 0;
  pattern.lastIndex = 0;
  while (pattern.test(text)) count++;
  return count;
}

/** Some tools pad a script with zeros. */
function withoutPadding(text: string): string {
  let end = text.length;
  while (text[end - 1] === "\0") end--;
  return text.slice(0, end);
}

export class Lexer {
  token: Token = "line end";
  /** A name, or a string's value. */
  text = "";
  number = 0;
  /** Where the token starts. */
  line = 1;
  private nextLine = 1;
  private position = 0;
  private tokenCount = 0;
  private readonly source: string;
  private readonly comment: RegExp;

  constructor(
    source: string,
    private readonly diagnostics: Diagnostics,
  ) {
    if (source.length > MOST_CHARACTERS)
      diagnostics.abandon(1, `the script has over ${MOST_CHARACTERS} characters`);
    this.source = withoutPadding(source);
    // In the game only LF ends a comment. Where most lines end in a bare CR, that would swallow the script.
    const endsLinesWithCr = countOf(/\r(?!\n)/g, source) > countOf(/\n/g, source);
    this.comment = endsLinesWithCr ? /\/\/[^\r\n]*/y : /\/\/[^\n]*/y;
    this.advance();
  }

  advance(): void {
    if (++this.tokenCount > MOST_TOKENS)
      this.diagnostics.abandon(this.line, `the script has over ${MOST_TOKENS} tokens`);
    this.skip(BLANKS);
    if (this.source[this.position] === "/") this.skipComments();
    this.line = this.nextLine;
    this.token = this.read();
  }

  /** The game has no block comments, but the annotated public copies of its scripts are full of this one kind. */
  private skipComments(): void {
    while (this.source.startsWith("/**", this.position)) {
      const end = this.source.indexOf("*/", this.position + 2);
      if (end < 0) this.diagnostics.abandon(this.nextLine, "the comment here is never closed");
      this.nextLine += countOf(LINE_ENDS, this.source.slice(this.position, end));
      this.position = end + 2;
      this.skip(BLANKS);
    }
    this.skip(this.comment);
  }

  private skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.position;
    if (!pattern.test(this.source)) return false;
    this.position = pattern.lastIndex;
    return true;
  }

  private take(pattern: RegExp): boolean {
    const start = this.position;
    if (!this.skip(pattern)) return false;
    this.text = this.source.slice(start, this.position);
    return true;
  }

  private read(): Token {
    if (this.take(WORD) || this.take(SIGN)) return SPELLED.get(this.text) ?? "name";
    if (this.skip(LINE_END)) {
      this.nextLine++;
      return "line end";
    }
    if (this.take(REAL)) {
      this.number = Math.fround(Number(this.text));
      return "real";
    }
    if (this.take(INTEGER))
      return this.integer(integerOf(this.text), "a number that starts with 0 is octal, and has no 8 or 9");
    if (this.position >= this.source.length) return "file end";
    const character = this.source[this.position++];
    if (character === '"') return this.string();
    if (character === "'") return this.rawcode();
    const code = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
    return this.invalid(`unexpected character ${/[!-~]/.test(character) ? quote(character) : `U+${code}`}`);
  }

  /** It may run over several lines. One that is never closed takes the rest of the file. */
  private quoted(mark: string): string {
    const { source, position: start } = this;
    let end = start;
    while (end < source.length && source[end] !== mark) end += source[end] === "\\" ? 2 : 1;
    if (end >= source.length) this.diagnostics.abandon(this.line, `the ${mark} here is never closed`);
    const text = source.slice(start, end);
    this.position = end + 1;
    this.nextLine += countOf(LINE_ENDS, text);
    return text;
  }

  private string(): Token {
    const value = stringOf(this.quoted('"'));
    if (value === undefined)
      return this.invalid("a string has an unknown escape; a backslash is written \\\\");
    if (value.length > LONGEST_STRING) return this.invalid(`a string has over ${LONGEST_STRING} characters`);
    this.text = value;
    return "string";
  }

  private rawcode(): Token {
    return this.integer(
      rawcodeLiteralOf(this.quoted("'")),
      "an id in single quotes has one character or four",
    );
  }

  private integer(value: number | undefined, fault: string): Token {
    if (value === undefined) return this.invalid(fault);
    this.number = value;
    return "integer";
  }

  private invalid(cause: string): Token {
    this.text = cause;
    return "invalid";
  }
}
