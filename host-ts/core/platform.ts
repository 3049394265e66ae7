/** What the host says to a thread. A thread with number 0 steps; the others help it with path searches. */
export type ThreadRequest =
  | {
      readonly kind: "start";
      readonly module: WebAssembly.Module;
      readonly memory: WebAssembly.Memory;
      readonly number: number;
    }
  | { readonly kind: "step" }
  | { readonly kind: "sleep"; readonly milliseconds: number };

/** Each request gets one reply, of the same kind. */
export interface ThreadReply {
  readonly kind: ThreadRequest["kind"];
  readonly error?: string;
}

/** A worker that runs `serveCore`. */
export interface CoreThread {
  post(request: ThreadRequest): void;
  terminate(): void;
}

export interface ThreadListener {
  onReply(reply: ThreadReply): void;
  onError(error: Error): void;
}

/** What differs between Node and the browser. */
export interface CorePlatform {
  /** Bytes, because as-bind compiles them itself. */
  readonly hostBytes: Uint8Array<ArrayBuffer>;
  readonly workerModule: WebAssembly.Module;
  /** Absent where memory cannot be shared with a worker; the step then runs inline. */
  readonly spawnThread?: (listener: ThreadListener) => CoreThread;
}
