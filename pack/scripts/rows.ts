// Turns rows into JASS functions. A row is `"[type ]Name(parameters)": body`.
//
// A parameter is `type name`, a type alone (which is then its name too), or one of the usual names below.
// A body is a call, an assignment, a list of these, a choice or a walk. Its last value is what the function returns.
// A function's name alone passes every parameter on in order. `place.x`, `.y` and `.xy` read a parameter's position.
// `rgba` stands for four percentages (red, green, blue, transparency), and in the body for their four bytes.

interface Choice {
  /** From each condition to what is done; the first that holds wins. */
  readonly branches: Readonly<Record<string, Body>>;
}

interface Walk {
  readonly start: string;
  /** Moves on, and says whether there was anywhere to go. */
  readonly next: string;
  readonly step: string;
}

type Body = string | readonly string[] | Choice | Walk;

export type Rows = Readonly<Record<string, Body>>;

interface Parameter {
  readonly type: string;
  /** As the row calls it. */
  readonly word: string;
  readonly name: string;
}

const USUAL_NAMES: Record<string, string> = {
  real: "x y z radius duration degrees percent facing red green blue transparency height offset",
  integer: "id level index count slot",
  boolean: "flag",
  string: "text order path",
};
const TYPES_BY_NAME = new Map(
  Object.entries(USUAL_NAMES).flatMap(([type, names]) => names.split(" ").map((name) => [name, type])),
);
const COLOR_PARAMETERS = "red, green, blue, transparency";
const COLOR_BYTES =
  "PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100 - transparency)";
const ZEROS: Record<string, string> = { integer: "0", real: "0.0", boolean: "false" };
const OTHERWISE = "otherwise";

export function zeroOf(type: string): string {
  return ZEROS[type] ?? "null";
}

function capitalized(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

/** A branch named `otherwise` comes last. */
export function when(branches: Choice["branches"]): Choice {
  return { branches };
}

/** Compares `selector` with the constants that `prefix` and each key name. */
export function match(selector: string, prefix: string, cases: Choice["branches"]): Choice {
  const conditionOf = (key: string) => (key === OTHERWISE ? key : `${selector} == ${prefix}${key}`);
  return when(Object.fromEntries(Object.entries(cases).map(([key, body]) => [conditionOf(key), body])));
}

export function walk(start: string, next: string, step: string): Walk {
  return { start, next, step };
}

function onlyIf(condition: string, rows: Rows): Rows {
  return Object.fromEntries(Object.entries(rows).map(([head, body]) => [head, when({ [condition]: body })]));
}

/** These rows act on the screen of their `player` alone. */
export function forPlayer(rows: Rows): Rows {
  return onlyIf("GetLocalPlayer() == player", rows);
}

/** These rows act on the screens of their `force` alone. */
export function forForce(rows: Rows): Rows {
  return onlyIf("IsPlayerInForce(GetLocalPlayer(), force)", rows);
}

/** The same rows for each of several things. */
export function each<Thing>(things: readonly Thing[], rowsOf: (thing: Thing) => Rows): Rows {
  return Object.fromEntries(things.flatMap((thing) => Object.entries(rowsOf(thing))));
}

function readParameter(text: string): Parameter {
  const [first, second] = text.split(" ");
  if (second) return { type: first, word: second, name: second };
  const type = TYPES_BY_NAME.get(first);
  if (type) return { type, word: first, name: first };
  return { type: first, word: first, name: `the${capitalized(first)}` };
}

function expand(text: string, parameters: readonly Parameter[]): string {
  const spelledOut = /^(wf_)?[A-Z]\w*$/.test(text)
    ? `${text}(${parameters.map(({ word }) => word).join(", ")})`
    : text;
  return spelledOut
    .replace(/\brgba\b/, COLOR_BYTES)
    .replace(/"[^"]*"|\b([a-z]\w*)(?:\.(xy|x|y)\b)?/g, (whole, word?: string, axes?: string) => {
      const parameter = parameters.find((each) => each.word === word);
      if (!parameter) return whole;
      if (!axes) return parameter.name;
      const getter = `Get${capitalized(parameter.type)}`;
      return [...axes].map((axis) => `${getter}${axis.toUpperCase()}(${parameter.name})`).join(", ");
    });
}

function statementsOf(text: string, isResult: boolean): string[] {
  const assigned = /^(\w+(?:\[[^\]]*\])?) = /.exec(text)?.[1];
  if (assigned) return isResult ? [`set ${text}`, `return ${assigned}`] : [`set ${text}`];
  return [`${isResult ? "return" : "call"} ${text}`];
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `    ${line}`);
}

function linesOf(body: Body, parameters: readonly Parameter[], returns: string): string[] {
  const hasResult = returns !== "nothing";
  if (typeof body === "string") return statementsOf(expand(body, parameters), hasResult);
  if ("step" in body) {
    const turn = [`exitwhen not ${body.next}`, ...linesOf(body.step, parameters, returns)];
    return [...linesOf(body.start, parameters, returns), "loop", ...indented(turn), "endloop"];
  }
  if (!("branches" in body))
    return body.flatMap((step, at) =>
      linesOf(step, parameters, at === body.length - 1 ? returns : "nothing"),
    );
  const lines = Object.entries(body.branches).flatMap(([condition, branch], at) => [
    condition === OTHERWISE ? "else" : `${at === 0 ? "if" : "elseif"} ${expand(condition, parameters)} then`,
    ...indented(linesOf(branch, parameters, returns)),
  ]);
  const fallsThrough = hasResult && !(OTHERWISE in body.branches);
  return [...lines, "endif", ...(fallsThrough ? [`return ${zeroOf(returns)}`] : [])];
}

function writeRow(head: string, body: Body): string {
  const parts = /^(?:(\w+) )?(\w+)\((.*)\)$/.exec(head.replace(/\brgba\b/, COLOR_PARAMETERS));
  if (!parts) throw new Error(`The library's row "${head}" is not of the form "type Name(parameters)"`);
  const [, returns = "nothing", name, list] = parts;
  const parameters = list ? list.split(", ").map(readParameter) : [];
  const takes = parameters.map((parameter) => `${parameter.type} ${parameter.name}`).join(", ") || "nothing";
  const lines = indented(linesOf(body, parameters, returns));
  return [`function ${name} takes ${takes} returns ${returns}`, ...lines, "endfunction"].join("\n");
}

export function writeRows(rows: Rows): string[] {
  return Object.entries(rows).map(([head, body]) => writeRow(head, body));
}
