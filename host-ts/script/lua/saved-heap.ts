// A Lua script's state as a save holds it: by meaning, with nothing of fengari's objects or of our own names for things.
// Lists are flat and refer to each other by index from 0, so no depth of the script's becomes a depth here.

export const SAVED_HEAP_VERSION = 1;

/** Nil, a boolean, an integer, or a tagged value. */
export type SavedValue =
  | null
  | boolean
  | number
  | readonly ["float", number]
  | readonly ["string", index: number]
  | readonly ["object", index: number]
  | readonly ["function", name: string]
  | readonly ["handle", id: number]
  | readonly ["enumerated", type: string, value: number];

/** The map's own script is known by its checksum. Any other has its text, since a later release's library will differ. */
type SavedChunk = { readonly name: string; readonly text: string } | { readonly checksum: number };

export interface SavedTable {
  readonly kind: "table";
  readonly metatable: SavedValue;
  /** Key, value, key, value, in the order of `pairs`. */
  readonly entries: readonly SavedValue[];
  /** Likewise each removed key that `next` can still go on from, and the key that it goes on to. */
  readonly removed: readonly SavedValue[];
}

export interface SavedClosure {
  readonly kind: "closure";
  readonly chunk: number;
  /** At each depth, which of the functions written there it is. */
  readonly path: readonly number[];
  /** Indexes of variables. */
  readonly upvalues: readonly number[];
}

/** A host function that was made with values, such as the result of `coroutine.wrap`. */
export interface SavedBoundFunction {
  readonly kind: "bound";
  readonly name: string;
  readonly values: readonly SavedValue[];
}

/** Places count from the bottom of the coroutine's stack. */
export interface SavedCall {
  /** The place of the function. */
  readonly callee: number;
  /** How many its caller wants; -1 for all. */
  readonly results: number;
  /** For a function of the script's. */
  readonly progress?: {
    readonly firstRegister: number;
    /** In the code that Lua 5.3 compiles it to. */
    readonly nextInstruction: number;
    /** Its caller is no call instruction: it is the host, `pcall`, a metamethod's operator or a `for`. */
    readonly isEntry: boolean;
    readonly isTailCall: boolean;
    /** It is waiting for `__lt` to answer a `<=`. */
    readonly negatesAnswer: boolean;
  };
  /** For `pcall` and `xpcall`. */
  readonly protection?: {
    readonly callee: number;
    readonly hasHandler: boolean;
    readonly outerHandler: number;
  };
}

/** With no calls, it has ended if its stack is empty, and otherwise has not started. */
export interface SavedCoroutine {
  readonly kind: "coroutine";
  /** Indexes of variables, from place 1. */
  readonly stack: readonly number[];
  /** Outermost first. The last is the host function that yielded. */
  readonly calls: readonly SavedCall[];
  /** The place of the `xpcall` handler in force, or 0. */
  readonly handler: number;
}

/** `address` is what `tostring` shows. */
export type SavedObject = (SavedTable | SavedClosure | SavedBoundFunction | SavedCoroutine) & {
  readonly address: number;
};

/** All that decides when a script is found to hold too much. */
export interface MemoryWatch {
  operationsUntilLook: number;
  bytesUntilCensus: number;
  /** How many objects had been made at the last look. */
  objects: number;
  /** It held too much even without the thread that was ended for it. */
  isOverfull: boolean;
}

export interface SavedHeap {
  readonly version: number;
  readonly chunks: readonly SavedChunk[];
  /** As in runtime/byte-strings.ts. */
  readonly strings: readonly string[];
  /** Locals and upvalues. Closures and stacks that share one have the same index. */
  readonly variables: readonly SavedValue[];
  readonly objects: readonly SavedObject[];
  readonly nextAddress: number;
  /** Each of these four is a table. */
  readonly globals: SavedValue;
  readonly eventVariables: SavedValue;
  readonly stringMetatable: SavedValue;
  readonly handleMetatable: SavedValue;
  readonly watched: readonly string[];
  readonly memory: Readonly<MemoryWatch>;
  /** The host's state. */
  readonly roots: object;
  /** Each token is an object that is also among the roots, where it stands for a function or a sleeping coroutine. */
  readonly held: readonly { readonly token: object; readonly value: SavedValue }[];
}
