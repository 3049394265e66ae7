// Boolean expressions: a script's conditions and filters.
import type { Code } from "./engine.ts";
import { defineHandle, type Held, handleTable } from "./handles.ts";
import { type Kind, optional } from "./kinds.ts";
import type { Pick, Responses } from "./responses.ts";
import type { Script } from "./script.ts";

/** An operand that is left out, having been null, counts as true. */
export type Expression =
  | { readonly operator: "call"; readonly code: Code }
  | { readonly operator: "and" | "or" | "not"; readonly first?: Expression; readonly second?: Expression };

/** `And` and `Or` that nest deeper than this count as false, so that they cannot overflow the stack. */
const DEEPEST_EXPRESSION = 500;

export const EXPRESSION_RECORDS = {
  boolexpr: defineHandle<Expression>("boolexpr"),
  conditionfunc: defineHandle<Expression>("conditionfunc"),
  filterfunc: defineHandle<Expression>("filterfunc"),
};

export const BOOLEXPR: Kind<Held<Expression>> = {
  type: "boolexpr",
  read(script, id) {
    const record = handleTable(script).records.get(id as number);
    return record && Object.hasOwn(EXPRESSION_RECORDS, record.type)
      ? (record as Held<Expression>)
      : undefined;
  },
  write: (_, { id }) => id,
};

export const FILTER = optional(BOOLEXPR);

export function holds(
  script: Script,
  expression: Expression | undefined,
  responses?: Responses,
  depth = 0,
): boolean {
  if (!expression) return true;
  if (expression.operator === "call") return script.threads.call(expression.code, responses);
  // An expression may name another twice, so its size can double with each level.
  if (depth > DEEPEST_EXPRESSION || !script.threads.chargeTick()) return false;
  const first = holds(script, expression.first, responses, depth + 1);
  if (expression.operator === "not") return !first;
  if (first === (expression.operator === "or")) return first;
  return holds(script, expression.second, responses, depth + 1);
}

/** Asks a filter about one candidate, which `pick` gives it. */
export function passes<Host>(
  script: Script,
  filter: Expression | undefined,
  pick: Pick<Host>,
  candidate: Host,
  responses?: Responses,
): boolean {
  return !filter || pick.during(script, candidate, () => holds(script, filter, responses));
}
