import type { CorePlatform } from "../host-ts/core/platform.ts";
import type { World } from "../host-ts/match/load-world.ts";
import { median, percentile } from "../host-ts/match/statistics.ts";

export interface NamedWorld {
  readonly name: string;
  readonly world: World;
}

export interface BenchContext {
  readonly platform: CorePlatform;
  /** The maps to measure on; at least one. The first also lends its unit types to the made-up arenas. */
  readonly maps: readonly NamedWorld[];
  /** For the crowd, tick and save suites. */
  readonly units: number;
  /** Called before each case; a page can let itself draw. */
  readonly onProgress: (message: string) => void | Promise<void>;
  /** The memory that the whole process holds, where the platform tells. */
  readonly residentBytes?: () => number;
}

export interface BenchCase {
  readonly name: string;
  /** Ours: the median, unless the name says otherwise. */
  readonly ms: number;
  /** Our lower and upper quartiles. */
  readonly spread: readonly [number, number];
  /** Milliseconds for the same work, by baseline. One that is not installed is in `absent` instead. */
  readonly baselines: Readonly<Record<string, number>>;
  readonly absent: readonly string[];
  /** How well the work was done, and under what conditions, by label. */
  readonly quality: Readonly<Record<string, number>>;
}

/** Gives the milliseconds that it took, so that it can keep its preparation out of them. */
export type Contender = () => number;

export function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Runs the contenders in turn, round after round, so that a busy machine slows all alike. */
export function interleave(
  contenders: Record<string, Contender>,
  warmUpRounds: number,
  rounds: number,
): Record<string, number[]> {
  const samples = Object.fromEntries(Object.keys(contenders).map((name): [string, number[]] => [name, []]));
  for (let round = -warmUpRounds; round < rounds; round++) {
    for (const [name, contender] of Object.entries(contenders)) {
      const milliseconds = contender();
      if (round >= 0) samples[name].push(milliseconds);
    }
  }
  return samples;
}

/** A baseline with no samples is one that is not installed. */
export function caseOf(
  name: string,
  { ours, ...baselines }: Record<string, readonly number[]>,
  quality: Record<string, number>,
  average: (samples: readonly number[]) => number = median,
): BenchCase {
  const measured = Object.entries(baselines).filter(([, samples]) => samples.length > 0);
  return {
    name,
    ms: average(ours),
    spread: [percentile(ours, 0.25), percentile(ours, 0.75)],
    baselines: Object.fromEntries(measured.map(([baseline, samples]) => [baseline, average(samples)])),
    absent: Object.keys(baselines).filter((baseline) => baselines[baseline].length === 0),
    quality,
  };
}

function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** The cases, then their geometric mean if there are several. */
export function withGeometricMean(suite: string, cases: readonly BenchCase[]): BenchCase[] {
  if (cases.length < 2) return [...cases];
  const meanOf = (pick: (one: BenchCase) => number) => geometricMean(cases.map(pick));
  const baselines = Object.keys(cases[0].baselines).map((name) => [
    name,
    meanOf((one) => one.baselines[name]),
  ]);
  const mean: BenchCase = {
    name: `${suite}: geometric mean of ${cases.length} maps`,
    ms: meanOf((one) => one.ms),
    spread: [meanOf((one) => one.spread[0]), meanOf((one) => one.spread[1])],
    baselines: Object.fromEntries(baselines),
    absent: cases[0].absent,
    quality: {},
  };
  return [...cases, mean];
}
