// What the parser asks of the tokens. JASS has a statement a line, so a syntax error costs only the rest of its line.
import { type Diagnostics, quote } from "./diagnostics.ts";
import { Lexer, type Token } from "./lexer.ts";
import { MOST_NESTING } from "./limits.ts";

class LineAbandoned extends Error {}

const DESCRIPTIONS: Partial<Record<Token, string>> = {
  name: "a name",
  integer: "a number",
  real: "a number",
  string: "a string",
  "line end": "the end of the line",
  "file end": "the end of the file",
};

export class TokenReader {
  readonly lexer: Lexer;
  private nesting = 0;

  constructor(
    text: string,
    readonly diagnostics: Diagnostics,
  ) {
    this.lexer = new Lexer(text, diagnostics);
  }

  isAt(token: Token): boolean {
    return this.lexer.token === token;
  }

  get isAtLineEnd(): boolean {
    return this.isAt("line end") || this.isAt("file end");
  }

  accept(token: Token): boolean {
    if (!this.isAt(token)) return false;
    this.lexer.advance();
    return true;
  }

  expect(token: Token): void {
    if (!this.accept(token)) this.unexpected(DESCRIPTIONS[token] ?? quote(token));
  }

  name(): string {
    const { text } = this.lexer;
    this.expect("name");
    return text;
  }

  skipBlankLines(): void {
    while (this.isAt("line end")) this.lexer.advance();
  }

  unexpected(expected: string): never {
    const { token, text } = this.lexer;
    if (token === "invalid") this.fail(text);
    const found = token === "name" ? quote(text) : (DESCRIPTIONS[token] ?? quote(token));
    this.fail(`expected ${expected}, but found ${found}`);
  }

  fail(cause: string): never {
    this.diagnostics.report(this.lexer.line, cause);
    throw new LineAbandoned();
  }

  /** Stops at the line's end, whatever happens. Gives undefined after an error. */
  restOfLine<Result>(read: () => Result): Result | undefined {
    const { nesting } = this;
    try {
      const result = read();
      if (!this.isAtLineEnd) this.unexpected("the end of the line");
      return result;
    } catch (error) {
      if (!(error instanceof LineAbandoned)) throw error;
      this.nesting = nesting;
      while (!this.isAtLineEnd) this.lexer.advance();
      return undefined;
    }
  }

  /** Every later stage recurses as the parser does, so this bounds them all. */
  nested<Result>(read: () => Result): Result {
    if (++this.nesting > MOST_NESTING)
      this.diagnostics.abandon(this.lexer.line, `blocks and brackets are nested over ${MOST_NESTING} deep`);
    const result = read();
    this.nesting--;
    return result;
  }
}
