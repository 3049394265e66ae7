import { converted, type ExpressionChecker } from "./check-expression.ts";
import type { Expression, Statement } from "./checked.ts";
import { quote } from "./diagnostics.ts";
import type * as Syntax from "./syntax.ts";
import { storageOf } from "./types.ts";

/** Checks the statements of one function. */
export class StatementChecker {
  private loopDepth = 0;
  /** Old patches check only a function's last `return`, and old maps cast between types through the others. */
  private lastReturn: { line: number; type: string } | undefined;

  constructor(
    private readonly expressions: ExpressionChecker,
    private readonly isConstant: boolean,
  ) {}

  body(syntax: readonly Syntax.Statement[]): Statement[] {
    const statements = this.block(syntax);
    const { expressions, lastReturn } = this;
    const { name, returns, lastLine } = expressions.owner;
    if (returns === "nothing") return statements;
    expressions.line = lastReturn?.line ?? lastLine;
    if (!lastReturn) expressions.report(`${quote(name)} must return ${returns}, and has no "return"`);
    else if (lastReturn.type !== "null" && !expressions.names.types.accepts(returns, lastReturn.type))
      expressions.report(`${quote(name)} must return ${returns}, not ${lastReturn.type}`);
    return statements;
  }

  private block(syntax: readonly Syntax.Statement[]): Statement[] {
    return syntax.flatMap((statement, index) => this.statement(statement, syntax[index + 1]) ?? []);
  }

  private statement(syntax: Syntax.Statement, next?: Syntax.Statement): Statement | undefined {
    const { expressions } = this;
    const { line } = syntax;
    expressions.line = line;
    switch (syntax.kind) {
      case "set":
        return this.set(line, syntax.target, syntax.value);
      case "call":
        return { kind: "call", line, call: expressions.check(syntax.call) };
      case "return":
        return { kind: "return", line, value: this.returned(line, syntax.value, next?.kind === "return") };
      case "exitwhen":
        if (this.loopDepth === 0) expressions.report('"exitwhen" is outside any loop');
        return { kind: "exitwhen", line, condition: this.condition(line, syntax.condition) };
      case "if": {
        const branches = syntax.branches.map((branch) => ({
          line: branch.line,
          condition: this.condition(branch.line, branch.condition),
          body: this.block(branch.body),
        }));
        return { kind: "if", line, branches, otherwise: this.block(syntax.otherwise) };
      }
      case "loop": {
        this.loopDepth++;
        const body = this.block(syntax.body);
        this.loopDepth--;
        return { kind: "loop", line, body };
      }
      case "debug":
        // The game checks it, and never runs it.
        this.statement(syntax.statement);
        return undefined;
    }
  }

  private condition(line: number, syntax: Syntax.Expression): Expression {
    this.expressions.line = line;
    return this.expressions.checkAs(syntax, "boolean", () => "a condition");
  }

  private set(line: number, reference: Syntax.Reference, syntax: Syntax.Expression): Statement | undefined {
    const { expressions } = this;
    const name = quote(reference.name);
    const target = expressions.reference(reference);
    const value = expressions.checkAs(syntax, target.type, () => `the value for ${name}`);
    const variable = target.kind === "variable" || target.kind === "element" ? target.variable : undefined;
    if (variable?.isConstant || (target.kind === "literal" && target.name))
      expressions.report(`${name} is a constant`);
    else if (variable?.isGlobal && this.isConstant)
      expressions.report(`a constant function cannot set the global ${name}`);
    const index = target.kind === "element" ? target.index : undefined;
    return variable && { kind: "set", line, variable, index, value };
  }

  /** `isCast` is for the old idiom of two returns in a row. Only there does an integer keep its bits as a real. */
  private returned(
    line: number,
    syntax: Syntax.Expression | undefined,
    isCast: boolean,
  ): Expression | undefined {
    const { expressions } = this;
    const { name, returns } = expressions.owner;
    const value = syntax && expressions.check(syntax);
    if (returns === "nothing") return value && expressions.report(`${quote(name)} returns nothing`);
    if (!value || value.type === "nothing") {
      this.lastReturn = { line, type: returns };
      return expressions.report(`${quote(name)} must return ${returns}, not nothing`);
    }
    this.lastReturn = { line, type: value.type };
    const [from, to] = [storageOf(value.type), storageOf(returns)];
    const isConversion = value.type === "null" || (from === "integer" && to === "real" && !isCast);
    if (from === to || isConversion) return converted(value, returns);
    return { kind: "cast", type: returns, from, to, operand: value };
  }
}
