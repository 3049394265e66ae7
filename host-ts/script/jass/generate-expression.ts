// Writes expressions as JavaScript. Nothing of the script's reaches the text but numbers: variables and functions go
// by their indexes, and strings by their places in a table.
import { type Expression, type Link, operandsOf, type ScriptFunction, type Variable } from "./checked.ts";
import type { SleepingCall } from "./layout.ts";
import { blockOf, type Step } from "./steps.ts";

/** JavaScript's parser recurses on brackets, so a longer chain is cut into pieces. */
const LINKS_A_PIECE = 4;

export interface Tables {
  /** The code that reads this string. */
  constant(text: string): string;
  keyOf(declared: ScriptFunction): string;
}

export function variableCode({ isGlobal, index }: Variable): string {
  return isGlobal ? `globals[${index}]` : `v${index}`;
}

function equalityCode({ operator, storage }: Link, left: string, right: string): string {
  if (storage === "string" && right !== "null")
    return `${operator === "!=" ? "!" : ""}machine.areStringsEqual(${left},${right})`;
  // Only == allows for an error in reals.
  if (storage === "real" && operator === "==") return `areRealsEqual(${left},${right})`;
  return `(${left}${operator}=${right})`;
}

function linkCode(link: Link, left: string, right: string): string {
  const { operator, storage, operand } = link;
  if (operator === "==" || operator === "!=") return equalityCode(link, left, right);
  if (operator.startsWith("<") || operator.startsWith(">")) return `(${left}${operator}${right})`;
  if (storage === "string") return `machine.join(${left},${right})`;
  const mayDivideByZero =
    (operator === "/" || operator === "%") && (operand.kind !== "literal" || !operand.value);
  const sum = left + operator + (mayDivideByZero ? `divisor(${right})` : right);
  if (storage === "real") return `fround(${sum})`;
  return operator === "*" ? `imul(${left},${right})` : `(${sum}|0)`;
}

function elementCode(variable: Variable, index: string): string {
  const place = `${variableCode(variable)},${index}`;
  if (variable.storage === "real") return `realAt(${place})`;
  if (variable.storage === "boolean") return `(valueAt(${place})===true)`;
  return variable.storage === "string" || variable.storage === "code"
    ? `valueAt(${place})`
    : `integerAt(${place})`;
}

/**
 * For one function. An expression with a sleeping call in it becomes steps, which keep the values so far in the
 * temporaries t0, t1... Each method's `slot` is the first temporary that is free.
 */
export class ExpressionGenerator {
  /** Where steps are added. */
  steps: Step[] = [];
  line = 0;
  /** Operations on the way to this point that are not yet taken from the budget. */
  owed = 0;
  /** Locals that are sure to be set at this point. */
  setLocals: Set<Variable>;
  temporaryCount = 0;
  /** The most values that any expression holds at once. */
  mostOperands = 0;
  readonly sleepingCalls: SleepingCall[] = [];
  private readonly sleepers = new Map<Expression, boolean>();

  constructor(
    private readonly owner: ScriptFunction,
    private readonly tables: Tables,
  ) {
    this.setLocals = new Set(owner.locals.slice(0, owner.parameters.length));
  }

  /** Gives the steps that `add` adds, in place of adding them. */
  collect(add: () => void): Step[] {
    const outer = this.steps;
    const inner: Step[] = [];
    this.steps = inner;
    add();
    this.steps = outer;
    return inner;
  }

  /** Gives the code for the value, which is to be run straight after the steps that this adds. */
  value(expression: Expression, slot = 0): string {
    this.owed++;
    this.mostOperands = Math.max(this.mostOperands, slot);
    switch (expression.kind) {
      case "literal":
        return this.literal(expression.value);
      case "variable":
        return this.read(expression.variable);
      case "function":
        return this.tables.constant(this.tables.keyOf(expression.target));
      case "element":
        return elementCode(expression.variable, this.value(expression.index, slot));
      case "not":
        return `(!${this.value(expression.operand, slot)})`;
      case "negate":
        return `(-${this.value(expression.operand, slot)}${expression.type === "integer" ? "|0" : ""})`;
      case "toReal":
        return `fround(${this.value(expression.operand, slot)})`;
      case "cast":
        return this.cast(expression, slot);
      case "call":
        return this.call(expression, slot);
      case "logic":
        return this.logic(expression, slot);
      case "chain":
        return this.chain(expression, slot);
    }
  }

  /** From left to right. Those before a sleeping call are worked out before it, and kept. */
  values(expressions: readonly Expression[], slot = 0): string[] {
    const lastSleeper = expressions.findLastIndex((expression) => this.maySleep(expression));
    return expressions.map((expression, index) => {
      const code = this.value(expression, slot + index);
      return index < lastSleeper ? this.keep(code, slot + index) : code;
    });
  }

  literal(value: number | boolean | string | null): string {
    if (typeof value === "string") return this.tables.constant(value);
    return typeof value === "number" && value < 0 ? `(${value})` : String(value);
  }

  private maySleep(expression: Expression): boolean {
    if (!this.owner.sleeps) return false;
    const sleeps =
      this.sleepers.get(expression) ??
      ((expression.kind === "call" && expression.callee.sleeps) ||
        operandsOf(expression).some((operand) => this.maySleep(operand)));
    this.sleepers.set(expression, sleeps);
    return sleeps;
  }

  private temporary(slot: number): string {
    this.temporaryCount = Math.max(this.temporaryCount, slot + 1);
    return `t${slot}`;
  }

  private keep(code: string, slot: number): string {
    const temporary = this.temporary(slot);
    if (code !== temporary) this.steps.push(`${temporary}=${code};`);
    return temporary;
  }

  private read(variable: Variable): string {
    const code = variableCode(variable);
    if (variable.isGlobal ? !variable.startsUnset : this.setLocals.has(variable)) return code;
    return `(${code}===undefined?unset(${this.tables.constant(variable.name)}):${code})`;
  }

  private cast({ from, to, operand }: Expression & { kind: "cast" }, slot: number): string {
    const code = this.value(operand, slot);
    const isIdentity = [from, to].every((storage) => storage === "integer" || storage === "handle");
    return isIdentity ? code : `machine.cast(${code},"${from}","${to}")`;
  }

  private call({ callee, values }: Expression & { kind: "call" }, slot: number): string {
    const codes = this.values(values, slot);
    this.owed += codes.length;
    const isNative = callee.kind === "native";
    if (callee.sleeps && !isNative) codes.unshift("undefined");
    const call = `${isNative ? `natives[${callee.index}]` : `f${callee.index}`}(${codes.join(",")})`;
    if (!callee.sleeps) return call;
    const number = this.sleepingCalls.push({ line: this.line, operandCount: slot });
    const result = this.temporary(slot);
    const leave = `resumeAt=${number};break body;`;
    const make = isNative
      ? `machine.sleep(${call});${leave}`
      : `${result}=${call};if(machine.frames!==undefined){${leave}}`;
    const takeResult = `${result}=resumption.result;resumeAt=0;line=${this.line};`;
    this.steps.push({ kind: "call", lastCall: number, code: `if(resumeAt===0){${make}}else{${takeResult}}` });
    return result;
  }

  private logic(expression: Expression & { kind: "logic" }, slot: number): string {
    const { operator, operands } = expression;
    if (!this.maySleep(expression))
      return `(${operands.map((operand) => this.value(operand, slot)).join(operator === "and" ? "&&" : "||")})`;
    const result = this.keep(this.value(operands[0], slot), slot);
    for (const operand of operands.slice(1)) {
      const body = this.collect(() => this.keep(this.value(operand, slot), slot));
      this.steps.push(blockOf("if", operator === "and" ? result : `!${result}`, body));
    }
    return result;
  }

  private chain({ first, links }: Expression & { kind: "chain" }, slot: number): string {
    let pieces = "";
    let code = this.value(first, slot);
    const whole = () => (pieces ? `(${pieces}${code})` : code);
    for (const [index, link] of links.entries()) {
      if (this.maySleep(link.operand)) {
        code = this.keep(whole(), slot);
        pieces = "";
      } else if (index > 0 && index % LINKS_A_PIECE === 0) {
        pieces += `${this.temporary(slot)}=${code},`;
        code = this.temporary(slot);
      }
      this.owed++;
      code = linkCode(link, code, this.value(link.operand, slot + 1));
    }
    return whole();
  }
}
