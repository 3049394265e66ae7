import { quote } from "./diagnostics.ts";
import type { Token } from "./lexer.ts";
import { parseCall, parseLastExpression, parseReference } from "./parse-expression.ts";
import type { Branch, Statement } from "./syntax.ts";
import type { TokenReader } from "./token-reader.ts";

/** These end every block, whether or not it was closed. */
const FUNCTION_ENDS: readonly Token[] = ["endfunction", "function", "constant", "file end"];
const IF_ENDS: readonly Token[] = ["elseif", "else", "endif"];

/** Stops before one of `ends`: the words that close this block or one around it. */
export function parseBlock(
  reader: TokenReader,
  ends: ReadonlySet<Token> = new Set(FUNCTION_ENDS),
): Statement[] {
  const statements: Statement[] = [];
  for (reader.skipBlankLines(); !ends.has(reader.lexer.token); reader.skipBlankLines()) {
    const statement = parseStatement(reader, ends);
    if (statement) statements.push(statement);
  }
  return statements;
}

/** Reads the line that closes a block, or reports that it is absent. */
export function closeBlock(reader: TokenReader, closing: Token, opening: Token, line: number): void {
  if (reader.isAt(closing)) reader.restOfLine(() => reader.expect(closing));
  else reader.diagnostics.report(line, `this ${quote(opening)} has no ${quote(closing)}`);
}

function parseStatement(reader: TokenReader, ends: ReadonlySet<Token>): Statement | undefined {
  const { line } = reader.lexer;
  if (reader.isAt("if")) return reader.nested(() => parseIf(reader, ends));
  if (reader.isAt("loop")) return reader.nested(() => parseLoop(reader, ends));
  if (!reader.accept("debug")) return reader.restOfLine(() => parseSimpleStatement(reader));
  const statement = reader.nested(() => parseStatement(reader, ends));
  return statement && { kind: "debug", line, statement };
}

function parseSimpleStatement(reader: TokenReader): Statement {
  const { line } = reader.lexer;
  if (reader.accept("call")) return { kind: "call", line, call: parseCall(reader, reader.name()) };
  if (reader.accept("exitwhen")) return { kind: "exitwhen", line, condition: parseLastExpression(reader) };
  if (reader.accept("return"))
    return { kind: "return", line, value: reader.isAtLineEnd ? undefined : parseLastExpression(reader) };
  if (reader.isAt("local")) reader.fail("locals are declared before a function's first statement");
  if (!reader.accept("set")) reader.unexpected('a statement, such as "set" or "call"');
  const target = parseReference(reader, reader.name());
  reader.expect("=");
  return { kind: "set", line, target, value: parseLastExpression(reader) };
}

function parseIf(reader: TokenReader, ends: ReadonlySet<Token>): Statement {
  const { line } = reader.lexer;
  const innerEnds = new Set([...ends, ...IF_ENDS]);
  const branches: Branch[] = [];
  do {
    const branchLine = reader.lexer.line;
    reader.lexer.advance();
    const condition = parseLastExpression(reader, "then");
    branches.push({ line: branchLine, condition, body: parseBlock(reader, innerEnds) });
  } while (reader.isAt("elseif"));
  let otherwise: Statement[] = [];
  if (reader.isAt("else")) {
    reader.restOfLine(() => reader.expect("else"));
    otherwise = parseBlock(reader, innerEnds);
  }
  closeBlock(reader, "endif", "if", line);
  return { kind: "if", line, branches, otherwise };
}

function parseLoop(reader: TokenReader, ends: ReadonlySet<Token>): Statement {
  const { line } = reader.lexer;
  reader.restOfLine(() => reader.expect("loop"));
  const body = parseBlock(reader, new Set([...ends, "endloop"]));
  closeBlock(reader, "endloop", "loop", line);
  return { kind: "loop", line, body };
}
