/** What the supervisor asks of a parsing process. */
export interface Assignment {
  readonly moduleUrl: string;
  readonly seed: number;
  readonly memoryBytes: number;
  readonly batches: readonly Batch[];
}

/** Cases `first` up to, but not including, `end`. */
interface Batch {
  readonly format: string;
  readonly first: number;
  readonly end: number;
}

export type FailureKind = "exception" | "hang" | "memory" | "crash";

/** What a parsing process tells the supervisor, one JSON line each. */
export type Progress =
  | { readonly event: "start"; readonly format: string; readonly index: number }
  | { readonly event: "accepted" | "refused"; readonly peakBytes: number; readonly cpuMs: number }
  | { readonly event: "failed"; readonly kind: FailureKind; readonly detail: string };

export const PROGRESS_DESCRIPTOR = 3;
/** Node's exit status when a top-level await can never finish. */
export const UNSETTLED_AWAIT_STATUS = 13;

export function describeMemory(bytes: number): string {
  return `${Math.round(bytes / 1e6)} MB`;
}
