// A script as it is written: names are still only names.

export type Operator = "+" | "-" | "*" | "/" | "%" | "==" | "!=" | "<" | "<=" | ">" | ">=";

export interface Call {
  readonly kind: "call";
  readonly name: string;
  readonly values: readonly Expression[];
}

export interface Reference {
  readonly kind: "reference";
  readonly name: string;
  readonly index: Expression | undefined;
}

export interface Chain {
  readonly kind: "chain";
  readonly first: Expression;
  /** Applied from left to right. A list, so that a long sum makes no deep tree. */
  readonly links: readonly { readonly operator: Operator; readonly operand: Expression }[];
}

export type Expression =
  | { readonly kind: "literal"; readonly type: string; readonly value: number | boolean | string | null }
  | { readonly kind: "function"; readonly name: string }
  | { readonly kind: "unary"; readonly operator: "+" | "-" | "not"; readonly operand: Expression }
  | { readonly kind: "logic"; readonly operator: "and" | "or"; readonly operands: readonly Expression[] }
  /** Its syntax error has been reported. */
  | { readonly kind: "invalid" }
  | Call
  | Reference
  | Chain;

export interface Branch {
  readonly line: number;
  readonly condition: Expression;
  readonly body: readonly Statement[];
}

export type Statement = { readonly line: number } & (
  | { readonly kind: "set"; readonly target: Reference; readonly value: Expression }
  | { readonly kind: "call"; readonly call: Call }
  | { readonly kind: "if"; readonly branches: readonly Branch[]; readonly otherwise: readonly Statement[] }
  | { readonly kind: "loop"; readonly body: readonly Statement[] }
  | { readonly kind: "exitwhen"; readonly condition: Expression }
  | { readonly kind: "return"; readonly value: Expression | undefined }
  | { readonly kind: "debug"; readonly statement: Statement }
);

export interface Variable {
  readonly line: number;
  readonly name: string;
  readonly type: string;
  readonly isArray: boolean;
  readonly isConstant: boolean;
  readonly value: Expression | undefined;
}

export interface Heading {
  readonly line: number;
  readonly name: string;
  /** Undefined if there is a syntax error after the name. */
  readonly signature: { readonly parameters: readonly Variable[]; readonly returns: string } | undefined;
}

export interface FunctionDeclaration extends Heading {
  readonly kind: "function";
  readonly isConstant: boolean;
  readonly locals: readonly Variable[];
  readonly body: readonly Statement[];
  readonly lastLine: number;
}

export type Declaration =
  | { readonly kind: "type"; readonly line: number; readonly name: string; readonly parent: string }
  | ({ readonly kind: "global" } & Variable)
  | ({ readonly kind: "native" } & Heading)
  | FunctionDeclaration;
