// Parses and type-checks files in order, declaration by declaration.
import { InputError } from "../../io/bytes/input-error.ts";
import type { Api } from "../api/api.ts";
import type { Source } from "../runtime/engine.ts";
import { ExpressionChecker } from "./check-expression.ts";
import { StatementChecker } from "./check-statement.ts";
import type { CheckedFile, Global, NativeFunction, ScriptFunction, Variable } from "./checked.ts";
import { type Diagnostic, Diagnostics, FileAbandoned, quote } from "./diagnostics.ts";
import { MOST_LOCALS, MOST_TYPES } from "./limits.ts";
import { Names } from "./names.ts";
import { parseFile } from "./parser.ts";
import type * as Syntax from "./syntax.ts";
import { isPrimitive, storageOf, UNKNOWN } from "./types.ts";

export interface CheckedProgram {
  /** Fit to compile only if there are no errors. */
  readonly files: readonly CheckedFile[];
  readonly natives: readonly NativeFunction[];
  readonly errors: readonly Diagnostic[];
}

interface Counts {
  globals: number;
  functions: number;
}

export function checkJass(api: Api, sources: readonly Source[]): CheckedProgram {
  const names = new Names(api);
  const counts = { globals: 0, functions: 0 };
  const files: CheckedFile[] = [];
  const errors: Diagnostic[] = [];
  for (const { file, text } of sources) {
    const diagnostics = new Diagnostics(file);
    const checker = new FileChecker(names, counts, diagnostics);
    try {
      for (const declaration of parseFile(text, diagnostics)) checker.declare(declaration);
    } catch (error) {
      if (!(error instanceof FileAbandoned)) throw error;
    }
    files.push(checker.result);
    errors.push(...diagnostics.byLine());
  }
  return { files, natives: names.natives, errors };
}

/** Throws for the first error. */
export function checkedOrThrow(api: Api, sources: readonly Source[]): CheckedProgram {
  const checked = checkJass(api, sources);
  const [error] = checked.errors;
  if (error) throw new InputError(error.file, `line ${error.line}: ${error.cause}`);
  return checked;
}

function isBuiltInType(name: string): boolean {
  return isPrimitive(name) || name === "handle";
}

class FileChecker {
  readonly result: CheckedFile;
  private readonly firstLines = new Map<string, number>();

  constructor(
    private readonly names: Names,
    private readonly counts: Counts,
    private readonly diagnostics: Diagnostics,
  ) {
    this.result = { file: diagnostics.file, globals: [], functions: [] };
  }

  declare(declaration: Syntax.Declaration): void {
    const { name, line } = declaration;
    this.claim(this.firstLines, name, line);
    if (declaration.kind === "type") this.declareType(name, declaration.parent, line);
    else if (declaration.kind === "global") this.declareGlobal(declaration);
    else if (!declaration.signature) this.names.declareNative(name, undefined, UNKNOWN);
    else {
      const parameters = declaration.signature.parameters.map(({ type }) => this.typeNamed(type, line));
      const returns = this.typeNamed(declaration.signature.returns, line);
      if (declaration.kind === "native") this.names.declareNative(name, parameters, returns);
      else this.declareFunction(declaration, parameters, returns);
    }
  }

  private claim(firstLines: Map<string, number>, name: string, line: number): void {
    const first = firstLines.get(name);
    if (isBuiltInType(name)) this.diagnostics.report(line, `${quote(name)} is the name of a type`);
    else if (first === undefined) firstLines.set(name, line);
    else this.diagnostics.report(line, `${quote(name)} is already declared on line ${first}`);
  }

  private typeNamed(name: string, line: number): string {
    const type = name === "nothing" ? name : this.names.types.resolve(name);
    if (!type) this.diagnostics.report(line, `there is no type ${quote(name)}`);
    return type ?? UNKNOWN;
  }

  private declareType(name: string, parent: string, line: number): void {
    const { types } = this.names;
    if (types.count >= MOST_TYPES) this.diagnostics.abandon(line, `there are over ${MOST_TYPES} types`);
    if (!isBuiltInType(name)) types.declare(name, this.typeNamed(parent, line));
  }

  private variable(syntax: Syntax.Variable, type: string, isGlobal: boolean, index: number): Variable {
    const { name, isArray, isConstant, value } = syntax;
    const startsUnset = !value && !isArray;
    return { name, type, storage: storageOf(type), isGlobal, index, isArray, isConstant, startsUnset };
  }

  private emptyFunction(name: string, line: number, lastLine: number): ScriptFunction {
    return {
      kind: "function",
      name,
      index: this.counts.functions++,
      file: this.result.file,
      line,
      lastLine,
      parameters: [],
      returns: "nothing",
      locals: [],
      body: [],
      uses: new Set(),
      sleeps: false,
    };
  }

  private declareGlobal(syntax: Syntax.Variable): void {
    const { name, line } = syntax;
    const variable = this.variable(syntax, this.typeNamed(syntax.type, line), true, this.counts.globals++);
    const initializer = syntax.value && this.emptyFunction("", line, line);
    if (initializer) this.setFirstValue(this.checkerOf(initializer), variable, syntax);
    const global: Global = { ...variable, line, initializer };
    this.names.globals.set(name, global);
    this.result.globals.push(global);
  }

  private checkerOf(owner: ScriptFunction): ExpressionChecker {
    return new ExpressionChecker(this.names, owner, this.diagnostics);
  }

  private setFirstValue(
    checker: ExpressionChecker,
    variable: Variable,
    { line, value }: Syntax.Variable,
  ): void {
    if (!value) return;
    checker.line = line;
    const checked = checker.checkAs(value, variable.type, () => `the value for ${quote(variable.name)}`);
    checker.owner.body.push({ kind: "set", line, variable, index: undefined, value: checked });
  }

  private declareFunction(syntax: Syntax.FunctionDeclaration, parameters: string[], returns: string): void {
    const owner = { ...this.emptyFunction(syntax.name, syntax.line, syntax.lastLine), parameters, returns };
    this.names.callees.set(syntax.name, owner);
    this.result.functions.push(owner);
    const checker = this.checkerOf(owner);
    this.declareLocals(checker, [...(syntax.signature?.parameters ?? []), ...syntax.locals]);
    for (const statement of new StatementChecker(checker, syntax.isConstant).body(syntax.body))
      owner.body.push(statement);
  }

  private declareLocals(checker: ExpressionChecker, declared: readonly Syntax.Variable[]): void {
    const { owner, locals } = checker;
    if (declared.length > MOST_LOCALS)
      this.diagnostics.abandon(owner.line, `${quote(owner.name)} has over ${MOST_LOCALS} locals`);
    const firstLines = new Map<string, number>();
    for (const [index, syntax] of declared.entries()) {
      const { name, line } = syntax;
      if (index >= owner.parameters.length && locals.has(syntax.type))
        this.diagnostics.report(line, `the type ${quote(syntax.type)} is hidden by a local of that name`);
      this.claim(firstLines, name, line);
      const local = this.variable(
        syntax,
        owner.parameters[index] ?? this.typeNamed(syntax.type, line),
        false,
        index,
      );
      owner.locals.push(local);
      // A local's first value may read the global that the local is about to hide.
      if (!this.names.globals.has(name)) locals.set(name, local);
      this.setFirstValue(checker, local, syntax);
      locals.set(name, local);
    }
  }
}
