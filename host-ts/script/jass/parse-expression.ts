// From loosest to tightest: and, or, not, == and !=, the other comparisons, + and -, * / and %, signs.
// That `or` binds tighter than `and` is JASS's own.
import type { Token } from "./lexer.ts";
import { MOST_ARGUMENTS } from "./limits.ts";
import type { Call, Chain, Expression, Operator, Reference } from "./syntax.ts";
import type { TokenReader } from "./token-reader.ts";

const LEVELS: readonly (readonly Operator[])[] = [
  ["==", "!="],
  ["<", "<=", ">", ">="],
  ["+", "-"],
  ["*", "/", "%"],
];
const LEVEL_OF = new Map<Token, number>(
  LEVELS.flatMap((operators, level) => operators.map((operator) => [operator, level] as const)),
);

function parseExpression(reader: TokenReader): Expression {
  return reader.nested(() => parseLogic(reader, "and"));
}

function parseLogic(reader: TokenReader, operator: "and" | "or"): Expression {
  const operands: Expression[] = [];
  do operands.push(operator === "and" ? parseLogic(reader, "or") : parseChain(reader, 0));
  while (reader.accept(operator));
  return operands.length === 1 ? operands[0] : { kind: "logic", operator, operands };
}

/** Takes in the operators of `lowestLevel` and tighter. */
function parseChain(reader: TokenReader, lowestLevel: number): Expression {
  const first = parseOperand(reader);
  const links: Chain["links"][number][] = [];
  for (;;) {
    const { token } = reader.lexer;
    const level = LEVEL_OF.get(token);
    if (level === undefined || level < lowestLevel) break;
    reader.lexer.advance();
    links.push({ operator: token as Operator, operand: parseChain(reader, level + 1) });
  }
  return links.length === 0 ? first : { kind: "chain", first, links };
}

function parseOperand(reader: TokenReader): Expression {
  const { token, text, number } = reader.lexer;
  if (reader.accept("name")) return reader.isAt("(") ? parseCall(reader, text) : parseReference(reader, text);
  if (reader.accept("integer") || reader.accept("real"))
    return { kind: "literal", type: token, value: number };
  if (reader.accept("string")) return { kind: "literal", type: "string", value: text };
  if (reader.accept("true") || reader.accept("false"))
    return { kind: "literal", type: "boolean", value: token === "true" };
  if (reader.accept("null")) return { kind: "literal", type: "null", value: null };
  if (reader.accept("function")) return { kind: "function", name: reader.name() };
  if (reader.accept("not"))
    return { kind: "unary", operator: "not", operand: reader.nested(() => parseChain(reader, 0)) };
  if (token === "+" || token === "-") {
    reader.lexer.advance();
    return { kind: "unary", operator: token, operand: reader.nested(() => parseOperand(reader)) };
  }
  if (!reader.accept("(")) reader.unexpected("a value");
  const inner = parseExpression(reader);
  reader.expect(")");
  return inner;
}

/** From after the name. */
export function parseCall(reader: TokenReader, name: string): Call {
  const values: Expression[] = [];
  reader.expect("(");
  if (!reader.isAt(")")) {
    do values.push(parseExpression(reader));
    while (reader.accept(","));
  }
  if (values.length > MOST_ARGUMENTS) reader.fail(`a call has over ${MOST_ARGUMENTS} arguments`);
  reader.expect(")");
  return { kind: "call", name, values };
}

/** From after the name. */
export function parseReference(reader: TokenReader, name: string): Reference {
  if (!reader.accept("[")) return { kind: "reference", name, index: undefined };
  const index = parseExpression(reader);
  reader.expect("]");
  return { kind: "reference", name, index };
}

/** After a syntax error the statement or declaration still stands, so that no false errors follow. */
export function parseLastExpression(reader: TokenReader, closing?: Token): Expression {
  const expression = reader.restOfLine(() => {
    const value = parseExpression(reader);
    if (closing) reader.expect(closing);
    return value;
  });
  return expression ?? { kind: "invalid" };
}
