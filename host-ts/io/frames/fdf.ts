// FDF text. A statement is a keyword and its values; a block is a statement followed by "{ ... }".
//   Frame "TEXT" "Title" INHERITS WITHCHILDREN "Base" { Width 0.1, SetPoint TOP, "Other", TOP, 0, 0, }
//   StringList { KEY "text", OTHER "more" }
// Commas are optional, comments are "//" and "/* */", and strings have no escapes.
import { InputError } from "../bytes/input-error.ts";
import { checkSize, type SizeLimit } from "../bytes/size-limit.ts";
import { decodeText } from "../bytes/text.ts";

export const FDF_SIZE_LIMIT: SizeLimit = { mebibytes: 4, subject: "an FDF or TOC file" };
const DEEPEST_BLOCK = 64;
/** Sums of larger ones could leave the finite numbers. */
const LARGEST_NUMBER = 1e12;
const LONGEST_QUOTATION = 40;

/** A bare word such as TOPLEFT is a constant, and is kept in upper case. */
export type FdfValue = number | string | { readonly constant: string };

export interface FdfStatement {
  readonly keyword: string;
  readonly values: readonly FdfValue[];
  /** Only a block has one. */
  readonly body?: readonly FdfStatement[];
  readonly line: number;
}

interface Token {
  readonly kind: "word" | "number" | "string" | "{" | "}";
  readonly text: string;
  readonly line: number;
}

const TOKEN = /[\s,;\0]+|\/\/[^\r\n]*|\/\*|"[^"\r\n]*"|[{}]|[\w.+-]+/y;
const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?f?$/i;
const WORD = /^\w+$/;
/** Keywords are in mixed case, so a word in capitals is a value. The known values may be in any case. */
const CAPITALS = /^[A-Z_]+$/;
const CONSTANTS = /^(?:inherits|withchildren|center|(?:top|bottom)?(?:left|right)?|justify\w+)$/i;

export function fdfError(file: string, line: number, reason: string): InputError {
  return new InputError(`${file}:${line}`, reason);
}

export function readFdf(bytes: Uint8Array, file: string): FdfStatement[] {
  checkSize(file, bytes.length, FDF_SIZE_LIMIT);
  return new Parser(tokenize(decodeText(bytes), file), file).statements(undefined, 0);
}

function tokenize(source: string, file: string): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  for (let at = 0; at < source.length; ) {
    TOKEN.lastIndex = at;
    let text = TOKEN.exec(source)?.[0];
    if (text === undefined) {
      const [character] = source.slice(at, at + 2);
      const reason = character === '"' ? "a string is not closed on its line" : `unexpected "${character}"`;
      throw fdfError(file, line, reason);
    }
    if (text === "/*") {
      const end = source.indexOf("*/", at + 2);
      if (end < 0) throw fdfError(file, line, "a comment is never closed");
      text = source.slice(at, end + 2);
    } else if (text === "{" || text === "}") tokens.push({ kind: text, text, line });
    else if (text[0] === '"') tokens.push({ kind: "string", text: text.slice(1, -1), line });
    else if (NUMBER.test(text)) tokens.push({ kind: "number", text, line });
    else if (WORD.test(text)) tokens.push({ kind: "word", text, line });
    else if (/^[\w.+-]/.test(text)) throw fdfError(file, line, `${quoted(text)} is not a number`);
    line += text.match(/\r\n?|\n/g)?.length ?? 0;
    at += text.length;
  }
  return tokens;
}

function quoted(text: string): string {
  return `"${text.slice(0, LONGEST_QUOTATION)}"`;
}

class Parser {
  private at = 0;

  constructor(
    private readonly tokens: readonly Token[],
    private readonly file: string,
  ) {}

  /** Up to the end of the block that `opener` began, or of the file. */
  statements(opener: Token | undefined, depth: number): FdfStatement[] {
    const isStringList = opener?.text.toLowerCase() === "stringlist";
    const statements: FdfStatement[] = [];
    for (let token = this.next(); token; token = this.next()) {
      if (token.kind === "}" && opener) return statements;
      if (token.kind !== "word") throw this.error(token, `expected a keyword, found ${quoted(token.text)}`);
      statements.push(isStringList ? this.stringEntry(token) : this.statement(token, depth));
    }
    if (opener) throw this.error(opener, `the "{" of this ${opener.text} is never closed`);
    return statements;
  }

  private statement(keyword: Token, depth: number): FdfStatement {
    const values: FdfValue[] = [];
    for (let value = this.value(); value !== undefined; value = this.value()) values.push(value);
    const statement = { keyword: keyword.text, values, line: keyword.line };
    if (this.tokens[this.at]?.kind !== "{") return statement;
    if (depth >= DEEPEST_BLOCK)
      throw this.error(keyword, `blocks are nested more than ${DEEPEST_BLOCK} deep`);
    this.at++;
    return { ...statement, body: this.statements(keyword, depth + 1) };
  }

  private stringEntry(key: Token): FdfStatement {
    const text = this.next();
    if (text?.kind !== "string")
      throw this.error(key, `the string ${quoted(key.text)} has no text in quotes`);
    return { keyword: key.text, values: [text.text], line: key.line };
  }

  private value(): FdfValue | undefined {
    const token = this.tokens.at(this.at);
    const isConstant = token?.kind === "word" && (CAPITALS.test(token.text) || CONSTANTS.test(token.text));
    if (!isConstant && token?.kind !== "string" && token?.kind !== "number") return undefined;
    this.at++;
    if (token.kind !== "number") return isConstant ? { constant: token.text.toUpperCase() } : token.text;
    const number = Number.parseFloat(token.text);
    if (Math.abs(number) > LARGEST_NUMBER) throw this.error(token, `${quoted(token.text)} is too large`);
    return number;
  }

  private next(): Token | undefined {
    return this.tokens[this.at++];
  }

  private error(token: Token, reason: string): InputError {
    return fdfError(this.file, token.line, reason);
  }
}
