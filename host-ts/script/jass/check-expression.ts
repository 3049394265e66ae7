import { zeroOf } from "../runtime/kinds.ts";
import type { Callee, Expression, Link, ScriptFunction, Variable } from "./checked.ts";
import { type Diagnostics, quote } from "./diagnostics.ts";
import type { Names } from "./names.ts";
import type * as Syntax from "./syntax.ts";
import { isNumeric, isPrimitive, storageOf, UNKNOWN } from "./types.ts";

const INVALID: Expression = { kind: "literal", type: UNKNOWN, value: null };
const COMPARISONS: ReadonlySet<Syntax.Operator> = new Set(["==", "!=", "<", "<=", ">", ">="]);

/** Writes out what JASS does unasked: null becomes the type's zero, and an integer a real. */
export function converted(expression: Expression, type: string): Expression {
  if (expression.type === "null") return { kind: "literal", type, value: zeroOf(type) as 0 | false | null };
  if (expression.type !== "integer" || type !== "real") return expression;
  if (expression.kind === "literal")
    return { kind: "literal", type, value: Math.fround(Number(expression.value)) };
  return { kind: "toReal", type, operand: expression };
}

/** The type that both sides are brought to, if the operator takes them. */
function commonType(operator: Syntax.Operator, left: string, right: string): string | undefined {
  if (left === "nothing" || right === "nothing") return undefined;
  if (operator === "%") return left === "integer" && right === "integer" ? left : undefined;
  if (isNumeric(left) && isNumeric(right)) return left === right ? left : "real";
  const isText = (type: string) => type === "string" || type === "null";
  if (operator === "+") return isText(left) && isText(right) ? "string" : undefined;
  if (operator !== "==" && operator !== "!=") return undefined;
  if (left === "null") return right === "null" ? "handle" : right;
  if (right === "null" || left === right) return left;
  return isPrimitive(left) || isPrimitive(right) ? undefined : "handle";
}

/** Checks the expressions of one function. */
export class ExpressionChecker {
  readonly locals = new Map<string, Variable>();
  /** Of the statement in hand. */
  line: number;

  constructor(
    readonly names: Names,
    readonly owner: ScriptFunction,
    private readonly diagnostics: Diagnostics,
  ) {
    this.line = owner.line;
  }

  report(cause: string): Expression {
    this.diagnostics.report(this.line, cause);
    return INVALID;
  }

  /** `describe` names the place that wants the type. */
  checkAs(syntax: Syntax.Expression, type: string, describe: () => string): Expression {
    const expression = this.check(syntax);
    if (this.names.types.accepts(type, expression.type)) return converted(expression, type);
    return this.report(`${describe()} must be ${type}, not ${expression.type}`);
  }

  check(syntax: Syntax.Expression): Expression {
    switch (syntax.kind) {
      case "literal":
        return syntax;
      case "invalid":
        return INVALID;
      case "reference":
        return this.reference(syntax);
      case "function":
        return this.code(syntax.name);
      case "call":
        return this.call(syntax);
      case "unary":
        return this.unary(syntax.operator, syntax.operand);
      case "chain":
        return this.chain(syntax);
      case "logic": {
        const { operator } = syntax;
        const describe = () => `each side of "${operator}"`;
        const operands = syntax.operands.map((operand) => this.checkAs(operand, "boolean", describe));
        return { kind: "logic", type: "boolean", operator, operands };
      }
    }
  }

  reference({ name, index }: Syntax.Reference): Expression {
    const variable = this.locals.get(name) ?? this.names.globals.get(name);
    const constant = variable ? undefined : this.names.api.constants.get(name);
    if (constant && !index) return { kind: "literal", type: constant.type, value: constant.value, name };
    if (!variable && !constant) return this.report(`there is no variable ${quote(name)}`);
    if (!variable || (index && !variable.isArray)) return this.report(`${quote(name)} is not an array`);
    const { type, isArray } = variable;
    if (index)
      return { kind: "element", type, variable, index: this.checkAs(index, "integer", () => "an index") };
    return isArray
      ? this.report(`the array ${quote(name)} needs an index`)
      : { kind: "variable", type, variable };
  }

  private callee(name: string): Callee | undefined {
    const callee = this.names.callee(name);
    if (callee) this.owner.uses.add(callee);
    else this.report(`there is no function ${quote(name)} above this line`);
    return callee;
  }

  private code(name: string): Expression {
    const target = this.callee(name);
    if (!target || target.returns === UNKNOWN) return INVALID;
    if (target.kind === "native") return this.report(`the native ${quote(name)} cannot be passed as code`);
    if (target.parameters.length > 0)
      return this.report(`${quote(name)} takes arguments, so it cannot be passed as code`);
    return { kind: "function", type: "code", target };
  }

  private call({ name, values: given }: Syntax.Call): Expression {
    const callee = this.callee(name);
    const parameters = callee?.parameters;
    if (parameters && parameters.length !== given.length) {
      const noun = parameters.length === 1 ? "argument" : "arguments";
      this.report(`${quote(name)} takes ${parameters.length} ${noun}, not ${given.length}`);
    }
    const values = given.map((value, index) => {
      const type = parameters?.length === given.length ? parameters[index] : undefined;
      if (type) return this.checkAs(value, type, () => `argument ${index + 1} of ${quote(name)}`);
      const free = this.check(value);
      return free.type === "nothing"
        ? this.report(`argument ${index + 1} of ${quote(name)} has no value`)
        : free;
    });
    if (!callee) return INVALID;
    // A function can only call itself and those above it, so one pass finds all that may sleep.
    this.owner.sleeps ||= callee.sleeps;
    return { kind: "call", type: callee.returns, callee, values };
  }

  private unary(operator: "+" | "-" | "not", syntax: Syntax.Expression): Expression {
    if (operator === "not")
      return {
        kind: "not",
        type: "boolean",
        operand: this.checkAs(syntax, "boolean", () => 'what follows "not"'),
      };
    const operand = this.check(syntax);
    const { type } = operand;
    if (type === UNKNOWN) return INVALID;
    if (!isNumeric(type)) return this.report(`"${operator}" needs a number, not ${type}`);
    return operator === "+" ? operand : { kind: "negate", type, operand };
  }

  private chain(syntax: Syntax.Chain): Expression {
    let first = this.check(syntax.first);
    let { type } = first;
    let links: Link[] = [];
    const soFar = (): Expression => (links.length === 0 ? first : { kind: "chain", type, first, links });
    for (const { operator, operand: operandSyntax } of syntax.links) {
      const operand = this.check(operandSyntax);
      const common = commonType(operator, type, operand.type);
      if (type === UNKNOWN || operand.type === UNKNOWN || !common) {
        if (type !== UNKNOWN && operand.type !== UNKNOWN)
          this.report(`"${operator}" cannot be used between ${type} and ${operand.type}`);
        type = UNKNOWN;
        continue;
      }
      if (type === "null" || (type === "integer" && common === "real")) {
        first = converted(soFar(), common);
        links = [];
      }
      links.push({ operator, storage: storageOf(common), operand: converted(operand, common) });
      type = COMPARISONS.has(operator) ? "boolean" : common;
    }
    return type === UNKNOWN ? INVALID : soFar();
  }
}
