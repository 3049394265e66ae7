// MDL is nested statements: `Keyword arguments { body }` or `Keyword arguments,`. A body holds statements and
// numbers; rows such as `{ 1, 2, 3 },` and keys such as `100: { 0, 0, 1 },` are read as one flat run of numbers.
import type { MdlTokens } from "./mdl-tokens.ts";
import { MAX_NESTING } from "./model.ts";

const MOST_STATEMENTS = 500_000;
/** These say nothing that the shape of what follows them does not. */
const SILENT_WORDS = ["static", "intan", "outtan"];

export interface Statement {
  /** In lower case. */
  readonly keyword: string;
  readonly line: number;
  /** The quoted argument. */
  title?: string;
  /** The texture slot in `TextureID 3 <= 1`. */
  slot?: number;
  hasBody: boolean;
  /** The body's numbers. Without a body, the arguments; before one, they are only counts and are dropped. */
  numbers: number[];
  /** How many `frame:` labels the body has. */
  keys: number;
  /** The body's statements. The word in `FilterMode Blend` is also one. */
  readonly children: Statement[];
}

/** The whole file, as the body of one statement. */
export function parseStatements(tokens: MdlTokens): Statement {
  let statements = 0;

  function create(keyword: string, line: number): Statement {
    if (++statements > MOST_STATEMENTS)
      throw tokens.error(`the model has over ${MOST_STATEMENTS} statements`);
    return { keyword: keyword.toLowerCase(), line, hasBody: false, numbers: [], keys: 0, children: [] };
  }

  function parseStatement(depth: number): Statement {
    const { line } = tokens;
    const statement = create(tokens.advance(), line);
    if (tokens.kind === "word" && tokens.line === line)
      statement.children.push(create(tokens.advance(), line));
    if (tokens.kind === "string") statement.title = tokens.advance().slice(1, -1);
    while (tokens.kind === "number" && tokens.line === line) statement.numbers.push(tokens.takeNumber());
    if (tokens.accept("<=")) statement.slot = tokens.takeNumber();
    if (tokens.accept("{")) {
      statement.hasBody = true;
      statement.numbers = [];
      parseBody(statement, depth + 1);
    }
    return statement;
  }

  function parseBody(owner: Statement, depth: number): void {
    if (depth > MAX_NESTING) throw tokens.error(`blocks are nested over ${MAX_NESTING} deep`);
    while (tokens.kind !== "end") {
      if (tokens.kind === "number") owner.numbers.push(tokens.takeNumber());
      else if (tokens.kind === "word" && SILENT_WORDS.includes(tokens.text.toLowerCase())) tokens.advance();
      else if (tokens.kind === "word") owner.children.push(parseStatement(depth));
      else if (tokens.accept("{")) parseBody(owner, depth + 1);
      else if (tokens.accept(":")) owner.keys++;
      else if (depth > 0 && tokens.accept("}")) return;
      else if (!tokens.accept(","))
        throw tokens.error(`unexpected ${JSON.stringify(tokens.text.slice(0, 40))}`);
    }
    if (depth > 0) throw tokens.error(`cut short: the block opened on line ${owner.line} has no end`);
  }

  const root = create("", 1);
  parseBody(root, 0);
  return root;
}

/** The statements at a path such as "Target.Position", in any letter case. */
export function findAll(owner: Statement, path: string): Statement[] {
  let found = [owner];
  for (const keyword of path.toLowerCase().split(".")) {
    found = found.flatMap((parent) => parent.children.filter((child) => child.keyword === keyword));
  }
  return found;
}
