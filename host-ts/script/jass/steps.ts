// A function's JavaScript as a tree, and how it is written out so that it can be entered again in the middle.
//
// `resumeAt` is 0 while the function runs, and otherwise the number of the sleeping call that it is going back to.
// On the way there, all code before that call is passed over and each block around it is entered.

export type Step =
  /** Statements in which nothing sleeps. */
  | string
  /** Statements that make sleeping call number `lastCall`, or take its result, and leave `resumeAt` 0. */
  | { readonly kind: "call"; readonly lastCall: number; readonly code: string }
  | Block;

interface Block {
  readonly kind: "if" | "headed";
  /** The condition of an `if`; otherwise a label or a loop's head. */
  readonly head: string;
  readonly body: readonly Step[];
  /** The number of the last sleeping call inside, or 0. */
  readonly lastCall: number;
}

function lastCallOf(step: Step | undefined): number {
  return typeof step === "object" ? step.lastCall : 0;
}

export function blockOf(kind: Block["kind"], head: string, body: readonly Step[]): Step {
  return { kind, head, body, lastCall: lastCallOf(body.findLast(lastCallOf)) };
}

function writeStep(step: Step): string {
  if (typeof step === "string") return step;
  const isOnTheWay = `resumeAt<=${step.lastCall}`;
  if (step.kind === "call") return `if(${isOnTheWay}){${step.code}}`;
  const body = `{${writeSteps(step.body)}}`;
  if (step.lastCall === 0) return step.kind === "if" ? `if(${step.head})${body}` : step.head + body;
  if (step.kind === "if") return `if(resumeAt===0?${step.head}:${isOnTheWay})${body}`;
  return `if(${isOnTheWay})${step.head}${body}`;
}

export function writeSteps(steps: readonly Step[]): string {
  let code = "";
  let plain = "";
  for (const step of steps) {
    if (lastCallOf(step) === 0) {
      plain += writeStep(step);
      continue;
    }
    if (plain) code += `if(resumeAt===0){${plain}}`;
    code += writeStep(step);
    plain = "";
  }
  // What follows the last sleeping call is only reached once the function runs again.
  return code + plain;
}
