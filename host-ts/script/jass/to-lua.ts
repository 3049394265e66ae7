// Translates JASS libraries for Lua maps. Functions and globals go into _G under their own names and are looked up
// there at each use, so a map can replace one. Each statement stays on its line.
import type { Api } from "../api/api.ts";
import { bytesOfText } from "../runtime/byte-strings.ts";
import type { Source } from "../runtime/engine.ts";
import { checkedOrThrow } from "./check-jass.ts";
import type {
  CheckedFile,
  Expression,
  Link,
  ScriptFunction,
  Statement,
  Storage,
  Variable,
} from "./checked.ts";
import { REAL_TOLERANCE } from "./machine.ts";

/** Those that JASS does not reserve too. */
const KEYWORDS = new Set(["break", "do", "end", "for", "goto", "in", "nil", "repeat", "until", "while"]);
/** Lua allows 200 locals in a function. Any more than this go into a table. */
const MOST_PLAIN_LOCALS = 150;
const MOST_REAL_DIGITS = 9;
const SMALLEST_INTEGER = -(2 ** 31);
const ZEROS: Partial<Record<string, string>> = { integer: "0", real: "0.0", boolean: "false" };

/** Goes before the first line's code. A name of the script's that starts with `_` is never written bare. */
const HELPERS = [
  "local function _divide(a, b) local q = a // b if q < 0 and q * b ~= a then return q + 1 end return q end",
  "local function _remainder(a, b) return a - _divide(a, b) * b end",
  "local function _join(a, b) if a == nil then return b elseif b == nil then return a end return a .. b end",
  `local function _near(a, b) return a == b or (a - b < ${REAL_TOLERANCE} and b - a < ${REAL_TOLERANCE}) end`,
].join(" ");

/** The Lua needs the API's natives and constants, and the game's `__jarray(default)`, as globals. */
export function translateToLua(api: Api, libraries: readonly Source[]): Source[] {
  return checkedOrThrow(api, libraries).files.map((file) => ({
    file: file.file,
    text: new LuaWriter().write(file),
  }));
}

function stringCode(text: string): string {
  const characters = Array.from(bytesOfText(text), (byte) => {
    const character = String.fromCharCode(byte);
    return /[ -~]/.test(character) && !/["\\]/.test(character)
      ? character
      : `\\${String(byte).padStart(3, "0")}`;
  });
  return `"${characters.join("")}"`;
}

/** Lua's reals are wider, so 0.1 is written as 0.1 and not as the 32-bit real nearest to it. */
function realCode(value: number): string {
  if (!Number.isFinite(value)) return "(1 / 0)";
  let digits = 1;
  while (digits < MOST_REAL_DIGITS && Math.fround(Number(value.toPrecision(digits))) !== value) digits++;
  const text = String(Number.isInteger(value) ? value : Number(value.toPrecision(digits)));
  return /[.e]/.test(text) ? text : `${text}.0`;
}

function literalCode(value: number | boolean | string | null, type: string): string {
  if (typeof value === "string") return stringCode(value);
  if (typeof value === "boolean") return String(value);
  if (value === null || (type !== "integer" && type !== "real")) return "nil";
  if (type === "real") return realCode(value);
  return value === SMALLEST_INTEGER ? `(${value + 1} - 1)` : String(value);
}

function helperOf(operator: Link["operator"], storage: Storage): string | undefined {
  if (operator === "%") return "_remainder";
  if (operator === "/" && storage === "integer") return "_divide";
  if (operator === "+" && storage === "string") return "_join";
  return operator === "==" && storage === "real" ? "_near" : undefined;
}

function isPlainName(name: string): boolean {
  return !KEYWORDS.has(name) && !name.startsWith("_");
}

class LuaWriter {
  private text = HELPERS;
  private line = 1;
  /** Of the function in hand. In Lua they would hide functions too. */
  private localNames = new Set<string>();

  write({ globals, functions }: CheckedFile): string {
    for (const global of globals) {
      if (global.initializer) this.block(global.initializer.body);
      else this.add(`${this.variable(global)} = ${this.firstValue(global)};`, global.line);
    }
    for (const declared of functions) this.function(declared);
    return `${this.text}\n`;
  }

  private add(code: string, line = this.line): void {
    this.text += (line > this.line ? "\n".repeat(line - this.line) : " ") + code;
    this.line = Math.max(line, this.line);
  }

  private globalName(name: string): string {
    return isPlainName(name) && !this.localNames.has(name) ? name : `_ENV[${stringCode(name)}]`;
  }

  private variable({ name, isGlobal, index }: Variable): string {
    if (isGlobal) return this.globalName(name);
    if (index >= MOST_PLAIN_LOCALS) return `_locals[${index}]`;
    return isPlainName(name) ? name : `_local_${name}`;
  }

  private firstValue({ storage, isArray }: Variable): string {
    const zero = ZEROS[storage];
    if (isArray) return zero ? `${this.globalName("__jarray")}(${zero})` : "{}";
    return zero ?? "nil";
  }

  private function({ name, line, lastLine, parameters, locals, returns, body }: ScriptFunction): void {
    const taken = locals.slice(0, Math.min(parameters.length, MOST_PLAIN_LOCALS));
    this.add(
      `${this.globalName(name)} = function(${taken.map((local) => this.variable(local)).join(", ")})`,
      line,
    );
    this.localNames = new Set(locals.map((local) => local.name));
    if (locals.length > MOST_PLAIN_LOCALS) this.add("local _locals = {};");
    for (const local of locals.slice(taken.length)) {
      const keyword = local.index < MOST_PLAIN_LOCALS ? "local " : "";
      this.add(`${keyword}${this.variable(local)} = ${this.firstValue(local)};`);
    }
    this.block(body);
    this.add(ZEROS[returns] ? `return ${ZEROS[returns]} end;` : "end;", lastLine);
    this.localNames = new Set();
  }

  private block(statements: readonly Statement[]): void {
    for (const statement of statements) this.statement(statement);
  }

  private statement(statement: Statement): void {
    const { line } = statement;
    switch (statement.kind) {
      case "set": {
        const index = statement.index ? `[${this.value(statement.index)}]` : "";
        this.add(`${this.variable(statement.variable)}${index} = ${this.value(statement.value)};`, line);
        break;
      }
      case "call":
        this.add(`${this.value(statement.call)};`, line);
        break;
      case "return":
        // A bare return may only end a block.
        this.add(`do return ${statement.value ? this.value(statement.value) : ""} end`, line);
        break;
      case "exitwhen":
        this.add(`if ${this.value(statement.condition)} then break end`, line);
        break;
      case "loop":
        this.add("while true do", line);
        this.block(statement.body);
        this.add("end");
        break;
      case "if":
        for (const [index, branch] of statement.branches.entries()) {
          this.add(`${index === 0 ? "if" : "elseif"} ${this.value(branch.condition)} then`, branch.line);
          this.block(branch.body);
        }
        if (statement.otherwise.length > 0) this.add("else");
        this.block(statement.otherwise);
        this.add("end");
        break;
    }
  }

  private value(expression: Expression): string {
    switch (expression.kind) {
      case "literal":
        return expression.name
          ? this.globalName(expression.name)
          : literalCode(expression.value, expression.type);
      case "variable":
        return this.variable(expression.variable);
      case "element":
        return `${this.variable(expression.variable)}[${this.value(expression.index)}]`;
      case "function":
        return this.globalName(expression.target.name);
      case "call":
        return `${this.globalName(expression.callee.name)}(${expression.values.map((value) => this.value(value)).join(", ")})`;
      case "not":
        return `(not ${this.value(expression.operand)})`;
      case "negate":
        return `(- ${this.value(expression.operand)})`;
      case "toReal":
        return `(${this.value(expression.operand)} + 0.0)`;
      case "cast":
        return this.cast(expression);
      case "logic":
        return `(${expression.operands.map((operand) => this.value(operand)).join(` ${expression.operator} `)})`;
      case "chain":
        return `(${expression.links.reduce((left, link) => this.link(left, link), this.value(expression.first))})`;
    }
  }

  /** A chain's operators never grow tighter from left to right, so it needs no brackets inside. */
  private link(left: string, { operator, storage, operand }: Link): string {
    const helper = helperOf(operator, storage);
    const right = this.value(operand);
    return helper
      ? `${helper}(${left}, ${right})`
      : `${left} ${operator === "!=" ? "~=" : operator} ${right}`;
  }

  private cast({ from, to, operand }: Expression & { kind: "cast" }): string {
    if (from === "handle" && to === "integer")
      return `${this.globalName("GetHandleId")}(${this.value(operand)})`;
    return `${this.globalName("error")}("the return bug cannot make ${to} of ${from} in Lua")`;
  }
}
