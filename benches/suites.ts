// The benchmark suites, for `warflow bench` and the benchmark page alike.
import type { BenchCase, BenchContext } from "./measure.ts";
import { benchCrowds } from "./suites/crowd.ts";
import { benchFlowFields } from "./suites/flow-field.ts";
import { benchPaths } from "./suites/path.ts";
import { benchSaves } from "./suites/save.ts";
import { benchScripts } from "./suites/script.ts";
import { benchTicks } from "./suites/tick.ts";

export type { BenchCase, BenchContext, NamedWorld } from "./measure.ts";

export const DEFAULT_BENCH_MAP = "clash";
export const DEFAULT_BENCH_UNITS = 10_000;
export const FEWEST_BENCH_UNITS = 100;
export const MOST_BENCH_UNITS = 50_000;

/** In the order that a full run takes them: `tick` first, so that its memory figure is its own. */
export const SUITES = {
  tick: benchTicks,
  flowfield: benchFlowFields,
  path: benchPaths,
  crowd: benchCrowds,
  script: benchScripts,
  save: benchSaves,
} satisfies Record<string, (context: BenchContext) => Promise<BenchCase[]>>;

export type SuiteName = keyof typeof SUITES;
