// A file's declarations: types, globals and natives, and then functions.
import type { Diagnostics } from "./diagnostics.ts";
import { parseLastExpression } from "./parse-expression.ts";
import { closeBlock, parseBlock } from "./parse-statement.ts";
import type { Declaration, Heading, Variable } from "./syntax.ts";
import { TokenReader } from "./token-reader.ts";

/** An editor turns these into JASS as it saves. In a script they mean that it did not. */
const VJASS_WORDS = new Set(["library", "library_once", "scope", "struct", "interface", "module"]);

/** Gives each declaration as it is read, so that a file's whole tree is never held. */
export function* parseFile(source: string, diagnostics: Diagnostics): Generator<Declaration> {
  const reader = new TokenReader(source, diagnostics);
  let hasFunctions = false;
  for (reader.skipBlankLines(); !reader.isAt("file end"); reader.skipBlankLines()) {
    const isConstant = reader.accept("constant");
    const { line, token, text } = reader.lexer;
    if (hasFunctions && (token === "globals" || token === "native" || token === "type"))
      diagnostics.report(line, `"${token}" must come before the file's first function`);
    if (token === "name" && VJASS_WORDS.has(text))
      diagnostics.abandon(
        line,
        `"${text}" is vJass, which the game cannot run; save the map with JassHelper on`,
      );
    if (reader.accept("function")) {
      hasFunctions = true;
      yield* parseFunction(reader, isConstant);
    } else if (reader.accept("native")) {
      const heading = parseHeading(reader);
      if (heading) yield { kind: "native", ...heading };
    } else if (token === "globals" && !isConstant) {
      yield* parseGlobals(reader);
    } else {
      const type = reader.restOfLine(() => parseType(reader, isConstant));
      if (type) yield type;
    }
  }
}

function parseType(reader: TokenReader, isConstant: boolean): Declaration {
  const { line } = reader.lexer;
  if (isConstant) reader.unexpected('"function" or "native"');
  if (!reader.accept("type")) reader.unexpected('"function", "globals", "native" or "type"');
  const name = reader.name();
  reader.expect("extends");
  return { kind: "type", line, name, parent: reader.name() };
}

function* parseGlobals(reader: TokenReader): Generator<Declaration> {
  const { line } = reader.lexer;
  reader.restOfLine(() => reader.expect("globals"));
  const isAtEnd = () => reader.isAt("endglobals") || reader.isAt("function") || reader.isAt("file end");
  for (reader.skipBlankLines(); !isAtEnd(); reader.skipBlankLines()) {
    const variable = reader.restOfLine(() => parseVariable(reader, reader.accept("constant")));
    if (variable) yield { kind: "global", ...variable };
  }
  closeBlock(reader, "endglobals", "globals", line);
}

function parseVariable(reader: TokenReader, isConstant: boolean): Variable {
  const { line } = reader.lexer;
  const type = reader.name();
  const isArray = reader.accept("array");
  const name = reader.name();
  if (isArray && (isConstant || reader.isAt("=")))
    reader.fail("an array has no first value, and is not constant");
  if (isConstant && !reader.isAt("=")) reader.unexpected("the constant's value");
  const value = reader.accept("=") ? parseLastExpression(reader) : undefined;
  return { line, name, type, isArray, isConstant, value };
}

function parseHeading(reader: TokenReader): Heading | undefined {
  const { line } = reader.lexer;
  let name: string | undefined;
  const signature = reader.restOfLine(() => {
    name = reader.name();
    reader.expect("takes");
    const parameters = reader.accept("nothing") ? [] : parseParameters(reader);
    reader.expect("returns");
    return { parameters, returns: reader.accept("nothing") ? "nothing" : reader.name() };
  });
  return name === undefined ? undefined : { line, name, signature };
}

function parseParameters(reader: TokenReader): Variable[] {
  const { line } = reader.lexer;
  const parameters: Variable[] = [];
  do {
    const type = reader.name();
    parameters.push({ line, type, name: reader.name(), isArray: false, isConstant: false, value: undefined });
  } while (reader.accept(","));
  return parameters;
}

function* parseFunction(reader: TokenReader, isConstant: boolean): Generator<Declaration> {
  const { line } = reader.lexer;
  const heading = parseHeading(reader);
  const locals: Variable[] = [];
  for (reader.skipBlankLines(); reader.accept("local"); reader.skipBlankLines()) {
    const local = reader.restOfLine(() => parseVariable(reader, false));
    if (local) locals.push(local);
  }
  const body = parseBlock(reader);
  const lastLine = reader.lexer.line;
  closeBlock(reader, "endfunction", "function", line);
  if (heading) yield { kind: "function", ...heading, isConstant, locals, body, lastLine };
}
