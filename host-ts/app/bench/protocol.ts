import type { BenchCase, SuiteName } from "../../../benches/suites.ts";

export interface BenchRequest {
  /** Where the core and the pack are fetched from; a worker's own address is in another folder. */
  readonly siteUrl: string;
  readonly suites: readonly SuiteName[];
  /** Built-in names and the user's files. */
  readonly maps: readonly (string | File)[];
  readonly units: number;
}

export type BenchReply =
  | { readonly kind: "progress"; readonly text: string }
  | { readonly kind: "suite"; readonly cases: readonly BenchCase[] }
  | { readonly kind: "finished" }
  | { readonly kind: "failed"; readonly text: string };
