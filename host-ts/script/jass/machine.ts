// One match's variables, and all that generated code can call besides the natives.
import { bytesOfText, textOfBytes } from "../runtime/byte-strings.ts";
import { type EngineHost, ScriptFault, type Value } from "../runtime/engine.ts";
import { LONGEST_STRING, MOST_CALL_DEPTH } from "../runtime/limits.ts";
import { bitsOf, createNumberings, valueOfBits } from "./casts.ts";
import type { Storage } from "./checked.ts";
import { quote } from "./diagnostics.ts";
import { describePlace, type Layout } from "./layout.ts";
import { CHARACTERS_AN_OPERATION } from "./limits.ts";
import { type Content, createArray, integerAt, Memory, realAt, valueAt } from "./memory.ts";

export const REAL_TOLERANCE = 0.001;
/** The bytes after a character's first, as `byte-strings.ts` holds them when they are cut off from it. */
const FIRST_TRAILING_BYTE = 0xdc80;
const LAST_TRAILING_BYTE = 0xdcbf;

/** A sleeping call of one function. All of it is a fact of the source, and none of the code generated for it. */
export interface Frame {
  readonly function: string;
  /** Which of the function's calls that may sleep it is in, from 1, in the order that they are made. */
  readonly call: number;
  readonly locals: ReadonlyMap<string, Content>;
  /** What the statement had worked out before the call and has yet to use, from left to right. */
  readonly operands: readonly Value[];
}

function divisor(value: number): number {
  if (value === 0) throw new ScriptFault("division by zero");
  return value;
}

function areRealsEqual(left: number, right: number): boolean {
  return left === right || Math.abs(left - right) < REAL_TOLERANCE;
}

function unset(name: string): never {
  throw new ScriptFault(`${quote(name)} is read before it is set`);
}

/** These need no machine, and generated code has them under these names. */
export const HELPERS = {
  fround: Math.fround,
  imul: Math.imul,
  divisor,
  areRealsEqual,
  unset,
  createArray,
  integerAt,
  realAt,
  valueAt,
};

export class Machine {
  readonly globals: Content[];
  readonly memory: Memory;
  /** 1 for each global that is watched. */
  readonly watched: Uint8Array;
  numberings = createNumberings();
  /** Over all the threads that are inside each other. */
  depth = 0;
  /** Set while a thread that has gone to sleep leaves its functions, each of which adds its frame. */
  frames: Frame[] | undefined = undefined;
  /** What the native that slept returned. */
  result: Value = null;

  constructor(
    private readonly layout: Layout,
    private readonly host: EngineHost,
  ) {
    this.memory = new Memory(host.budget);
    this.globals = layout.globals.map(({ isArray, storage, firstValue }) =>
      isArray ? createArray(storage, true) : firstValue,
    );
    this.watched = new Uint8Array(layout.globals.length);
  }

  /** For a call or a loop's turn that may not go on. */
  stopped(): ScriptFault {
    if (this.depth <= MOST_CALL_DEPTH) return this.host.exhausted();
    return new ScriptFault(`calls are nested ${MOST_CALL_DEPTH} deep; is a recursion endless?`);
  }

  traced(error: unknown, functionIndex: number, line: number): unknown {
    if (error instanceof ScriptFault)
      error.calls.push(describePlace(this.layout.functions[functionIndex], line));
    return error;
  }

  sleep(result: Value): void {
    this.frames = [];
    this.result = result;
  }

  saveFrame(functionIndex: number, call: number, locals: Content[], operands: Value[]): void {
    const { key, localNames, sleepingCalls } = this.layout.functions[functionIndex];
    this.frames?.push({
      function: key,
      call,
      locals: new Map(localNames.map((name, index) => [name, locals[index]])),
      operands: operands.slice(0, sleepingCalls[call - 1].operandCount),
    });
  }

  setReal(index: number, value: number): void {
    const before = this.globals[index] as number | undefined;
    this.globals[index] = value;
    if (this.watched[index] === 1)
      this.host.variableChanged(this.layout.globals[index].key, before ?? 0, value);
  }

  join(left: string | null, right: string | null): string | null {
    if (left === null || right === null) return left ?? right;
    const length = left.length + right.length;
    if (length > LONGEST_STRING)
      throw new ScriptFault(`a string has grown past ${LONGEST_STRING} characters`);
    this.chargeFor(length);
    const first = right.charCodeAt(0);
    if (!(first >= FIRST_TRAILING_BYTE && first <= LAST_TRAILING_BYTE)) return left + right;
    // A character that was cut into bytes may be whole again, and must equal itself.
    this.chargeFor(length * CHARACTERS_AN_OPERATION * CHARACTERS_AN_OPERATION);
    return textOfBytes(bytesOfText(left + right));
  }

  areStringsEqual(left: string | null, right: string | null): boolean {
    if (left !== null && left.length === right?.length) this.chargeFor(left.length);
    return left === right;
  }

  cast(value: Value, from: Storage, to: Storage): Value {
    if (typeof value === "string") this.chargeFor(value.length);
    return valueOfBits(bitsOf(value, from, this.numberings, this.memory), to, this.numberings);
  }

  private chargeFor(characters: number): void {
    const { budget } = this.host;
    budget.left -= (characters / CHARACTERS_AN_OPERATION) | 0;
    if (budget.left < 0) throw this.host.exhausted();
  }
}
