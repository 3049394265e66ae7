// A script after the check: names are resolved, every value has a type, and every conversion is written out.
import type { Signature } from "../api/api.ts";
import type { Operator } from "./syntax.ts";

/** How a type's values are held. All the types that extend `handle` are held alike. */
export type Storage = "integer" | "real" | "boolean" | "string" | "code" | "handle";

export interface Variable {
  readonly name: string;
  readonly type: string;
  readonly storage: Storage;
  readonly isGlobal: boolean;
  /** Among the program's globals, or its function's parameters and locals. */
  readonly index: number;
  readonly isArray: boolean;
  readonly isConstant: boolean;
  /** It is declared with no value, so a read may end the thread. */
  readonly startsUnset: boolean;
}

export interface NativeFunction extends Signature {
  readonly kind: "native";
  readonly name: string;
  readonly index: number;
  readonly sleeps: boolean;
}

export interface ScriptFunction extends Signature {
  readonly kind: "function";
  /** Empty for one that gives globals their first values. */
  readonly name: string;
  readonly index: number;
  readonly file: string;
  readonly line: number;
  readonly lastLine: number;
  readonly parameters: readonly string[];
  /** The parameters come first. */
  readonly locals: Variable[];
  /** It starts with a `set` for each local that is declared with a value. */
  readonly body: Statement[];
  /** What it calls, or passes as `code`. */
  readonly uses: Set<Callee>;
  sleeps: boolean;
}

export type Callee = NativeFunction | ScriptFunction;

export interface Link {
  readonly operator: Operator;
  /** Of both sides. */
  readonly storage: Storage;
  readonly operand: Expression;
}

export type Expression = { readonly type: string } & (
  | {
      readonly kind: "literal";
      readonly value: number | boolean | string | null;
      /** Of a constant of the API's. */
      readonly name?: string;
    }
  | { readonly kind: "variable"; readonly variable: Variable }
  | { readonly kind: "element"; readonly variable: Variable; readonly index: Expression }
  | { readonly kind: "function"; readonly target: ScriptFunction }
  | { readonly kind: "call"; readonly callee: Callee; readonly values: readonly Expression[] }
  | { readonly kind: "negate" | "not" | "toReal"; readonly operand: Expression }
  /** The return bug: the same 32 bits, read as another type. */
  | { readonly kind: "cast"; readonly from: Storage; readonly to: Storage; readonly operand: Expression }
  | { readonly kind: "logic"; readonly operator: "and" | "or"; readonly operands: readonly Expression[] }
  | { readonly kind: "chain"; readonly first: Expression; readonly links: readonly Link[] }
);

interface Branch {
  readonly line: number;
  readonly condition: Expression;
  readonly body: readonly Statement[];
}

export type Statement = { readonly line: number } & (
  | {
      readonly kind: "set";
      readonly variable: Variable;
      readonly index: Expression | undefined;
      readonly value: Expression;
    }
  | { readonly kind: "call"; readonly call: Expression }
  | { readonly kind: "if"; readonly branches: readonly Branch[]; readonly otherwise: readonly Statement[] }
  | { readonly kind: "loop"; readonly body: readonly Statement[] }
  | { readonly kind: "exitwhen"; readonly condition: Expression }
  | { readonly kind: "return"; readonly value: Expression | undefined }
);

export interface Global extends Variable {
  readonly line: number;
  /** A function of one `set`, for a global that is declared with a value. */
  readonly initializer: ScriptFunction | undefined;
}

export interface CheckedFile {
  readonly file: string;
  readonly globals: Global[];
  readonly functions: ScriptFunction[];
}

/** The expressions directly inside it, in the order that they are worked out. */
export function operandsOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case "literal":
    case "variable":
    case "function":
      return [];
    case "element":
      return [expression.index];
    case "call":
      return expression.values;
    case "logic":
      return expression.operands;
    case "chain":
      return [expression.first, ...expression.links.map(({ operand }) => operand)];
    default:
      return [expression.operand];
  }
}
