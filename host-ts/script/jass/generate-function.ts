// Writes a function as JavaScript. Its operations are counted here, along each path, and taken from the budget only
// where the path leaves a branch, a loop's turn or the function.
import { zeroOf } from "../runtime/kinds.ts";
import { MOST_CALL_DEPTH } from "../runtime/limits.ts";
import type { ScriptFunction, Statement, Variable } from "./checked.ts";
import { ExpressionGenerator, type Tables, variableCode } from "./generate-expression.ts";
import type { SleepingCall } from "./layout.ts";
import { blockOf, type Step, writeSteps } from "./steps.ts";

/** A call counts once more towards the depth for each so many values that it keeps on JavaScript's stack. */
const VALUES_A_CALL = 48;
const CALL_OPERATIONS = 2;

export interface GeneratedFunction {
  readonly code: string;
  readonly sleepingCalls: readonly SleepingCall[];
}

export function generateFunction(owner: ScriptFunction, tables: Tables): GeneratedFunction {
  return new FunctionGenerator(owner, tables).generate();
}

function chargeCode(operations: number): string {
  return operations === 0 ? "" : `budget.left-=${operations};`;
}

function setCode(variable: Variable, [first, second]: readonly string[]): string {
  const { isArray, isGlobal, storage, index } = variable;
  const target = variableCode(variable);
  if (!isArray)
    return isGlobal && storage === "real" ? `machine.setReal(${index},${first});` : `${target}=${first};`;
  const numberSetter = storage === "real" ? "setReal" : "setInteger";
  const isNumber = storage === "real" || storage === "integer" || storage === "handle";
  return `memory.${isNumber ? numberSetter : "setValue"}(${target},${first},${second});`;
}

class FunctionGenerator {
  private readonly expressions: ExpressionGenerator;
  private labelCount = 0;

  constructor(
    private readonly owner: ScriptFunction,
    tables: Tables,
  ) {
    this.expressions = new ExpressionGenerator(owner, tables);
  }

  generate(): GeneratedFunction {
    const { owner, expressions } = this;
    expressions.owed = CALL_OPERATIONS + owner.locals.length;
    const arrays = owner.locals.filter(({ isArray }) => isArray);
    const steps = this.block(owner.body);
    steps.unshift(
      arrays.map((array) => `${variableCode(array)}=createArray("${array.storage}",false);`).join(""),
    );
    // The game lets a function run off its end.
    steps.push(`${chargeCode(expressions.owed)}return ${zeroOf(owner.returns)};`);
    return { code: this.enclose(writeSteps(steps)), sleepingCalls: expressions.sleepingCalls };
  }

  private enclose(statements: string): string {
    const { owner, expressions } = this;
    const locals = owner.locals.map(variableCode);
    const temporaries = Array.from({ length: expressions.temporaryCount }, (_, slot) => `t${slot}`);
    const parameters = locals.slice(0, owner.parameters.length);
    const variables = [`line=${owner.line}`, ...locals.slice(parameters.length), ...temporaries];
    const weight =
      1 + Math.floor((locals.length + temporaries.length + 2 * expressions.mostOperands) / VALUES_A_CALL);
    let body = statements;
    if (owner.sleeps) {
      parameters.unshift("resumption");
      variables.push("resumeAt=0");
      const restore = [
        ...locals.map((local, index) => `${local}=resumption.locals[${index}];`),
        ...temporaries.map((temporary, index) => `${temporary}=resumption.operands[${index}];`),
      ];
      body = `if(resumption!==undefined){resumeAt=resumption.call;${restore.join("")}}
        body:{${statements}}
        machine.saveFrame(${owner.index},resumeAt,[${locals}],[${temporaries}]);return null;`;
    }
    return `function f${owner.index}(${parameters}){let ${variables};
      try{if((machine.depth+=${weight})>${MOST_CALL_DEPTH}||budget.left<0)throw machine.stopped();${body}}
      catch(error){throw machine.traced(error,${owner.index},line)}
      finally{machine.depth-=${weight}}}`;
  }

  /** What is set inside a block is not sure to be set after it. */
  private block(statements: readonly Statement[]): Step[] {
    const { expressions } = this;
    const newlySet: Variable[] = [];
    const steps = expressions.collect(() => {
      for (const statement of statements) {
        this.statement(statement);
        if (statement.kind !== "set" || expressions.setLocals.has(statement.variable)) continue;
        expressions.setLocals.add(statement.variable);
        newlySet.push(statement.variable);
      }
    });
    for (const variable of newlySet) expressions.setLocals.delete(variable);
    return steps;
  }

  private add(step: Step): void {
    this.expressions.steps.push(step);
  }

  private startLine(line: number): void {
    this.expressions.line = line;
    this.expressions.owed++;
    this.add(`line=${line};`);
  }

  private statement(statement: Statement): void {
    const { expressions } = this;
    if (statement.kind !== "if") this.startLine(statement.line);
    switch (statement.kind) {
      case "set": {
        const { variable, index, value } = statement;
        this.add(setCode(variable, expressions.values(index ? [index, value] : [value])));
        break;
      }
      case "call":
        this.add(`${expressions.value(statement.call)};`);
        break;
      case "return": {
        const value = statement.value ? expressions.value(statement.value) : "null";
        this.add(`${chargeCode(expressions.owed)}return ${value};`);
        break;
      }
      case "exitwhen": {
        const condition = expressions.value(statement.condition);
        this.add(`if(${condition}){${chargeCode(expressions.owed)}break}`);
        break;
      }
      case "loop":
        this.loop(statement);
        break;
      case "if":
        this.branches(statement);
        break;
    }
  }

  private loop({ line, body }: Statement & { kind: "loop" }): void {
    const { expressions } = this;
    this.add(chargeCode(expressions.owed));
    expressions.owed = 1;
    const steps = this.block(body);
    steps.push(`if((budget.left-=${expressions.owed})<0){line=${line};throw machine.stopped()}`);
    this.add(blockOf("headed", "for(;;)", steps));
    expressions.owed = 0;
  }

  /** One `if` after another in a labelled block, since a long chain of `else if` would nest. */
  private branches({ branches, otherwise }: Statement & { kind: "if" }): void {
    const { expressions } = this;
    const label = branches.length > 1 || otherwise.length > 0 ? `branches${this.labelCount++}` : undefined;
    const ends: { body: Step[]; owed: number }[] = [];
    const steps = expressions.collect(() => {
      for (const branch of branches) {
        this.startLine(branch.line);
        const condition = expressions.value(branch.condition);
        const owedIfFalse = expressions.owed;
        const body = this.block(branch.body);
        ends.push({ body, owed: expressions.owed });
        expressions.owed = owedIfFalse;
        this.add(blockOf("if", condition, body));
      }
      for (const step of this.block(otherwise)) this.add(step);
    });
    // All paths must owe the same where they meet, so each pays what it has over the cheapest.
    const least = ends.reduce((owed, end) => Math.min(owed, end.owed), expressions.owed);
    for (const { body, owed } of ends) body.push(chargeCode(owed - least) + (label ? `break ${label};` : ""));
    steps.push(chargeCode(expressions.owed - least));
    expressions.owed = least;
    if (label) this.add(blockOf("headed", `${label}:`, steps));
    else for (const step of steps) this.add(step);
  }
}
