import { TICKS_PER_SECOND } from "../../host-ts/core/codes.ts";
import { distanceBetween, type Point } from "../../host-ts/game/geometry.ts";
import { sum } from "../../host-ts/match/statistics.ts";
import type { Trip } from "../baselines/detour-crowd.ts";
import { deepestOverlap } from "../crowd-quality.ts";
import { type BenchCase, type BenchContext, caseOf } from "../measure.ts";
import { sampleTicks } from "./ground.ts";
import { AGENT_RADIUS, headOnTrips, sampleBaseline, startBaselineCrowd, startOurCrowd } from "./head-on.ts";
import { benchManyGoals } from "./many-goals.ts";

const TICKS_PER_ROUND = 8;
/** By then the blocks have met. */
const WARM_UP_ROUNDS = 4;
const SPEED_ROUNDS = 16;
/** Few enough that the baseline can be run to the end. */
const SWAP_AGENTS = 400;
const SWAP_ROUNDS = (20 * TICKS_PER_SECOND) / TICKS_PER_ROUND;

/** How well a crowd is doing, from a look at it after each round. */
class Watcher {
  private last: Point[];
  private walked = 0;
  private readonly overlaps: number[] = [];

  constructor(private readonly trips: readonly Trip[]) {
    this.last = trips.map((trip) => trip.from);
  }

  look(positions: Point[]): void {
    this.walked += sum(positions.map((point, index) => distanceBetween(point, this.last[index])));
    this.overlaps.push(deepestOverlap(positions.map((point) => ({ ...point, radius: AGENT_RADIUS }))));
    this.last = positions;
  }

  /** An agent has arrived when it is past the middle, in the half that the other block stood in. */
  quality(prefix: string): Record<string, number> {
    const { trips, last } = this;
    const gained = sum(
      trips.map(({ from, to }, index) => distanceBetween(from, to) - distanceBetween(last[index], to)),
    );
    const across = trips.filter(({ to }, index) => to.x * last[index].x > 0).length;
    return {
      [`${prefix}% across`]: (100 * across) / trips.length,
      [`${prefix}% of the way`]: (100 * gained) / sum(trips.map(({ from, to }) => distanceBetween(from, to))),
      [`${prefix}walked per way gained`]: this.walked / gained,
      [`${prefix}deepest overlap %`]: 100 * Math.max(...this.overlaps),
      [`${prefix}final overlap %`]: 100 * (this.overlaps.at(-1) ?? 0),
    };
  }
}

async function measureHeadOn(
  context: BenchContext,
  name: string,
  count: number,
  rounds: number,
): Promise<BenchCase> {
  await context.onProgress(name);
  const trips = headOnTrips(count);
  const { match, positions } = await startOurCrowd(context, trips);
  const baseline = await startBaselineCrowd(trips);
  const ourWatcher = new Watcher(trips);
  const baselineWatcher = new Watcher(trips);
  const ours: number[] = [];
  const theirs: number[] = [];
  for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
    await sampleTicks(match, TICKS_PER_ROUND, round < 0 ? [] : ours);
    sampleBaseline(baseline, TICKS_PER_ROUND, round < 0 ? [] : theirs);
    ourWatcher.look(positions());
    if (baseline) baselineWatcher.look(baseline.positions());
  }
  match.dispose();
  baseline?.dispose();
  const quality = { ...ourWatcher.quality(""), ...(baseline && baselineWatcher.quality("detour-crowd ")) };
  return caseOf(name, { ours, "detour-crowd": theirs }, quality, (samples) => sum(samples) / samples.length);
}

/** Movement alone. Figures are mean ticks, so that planning and the worst of a jam are counted. */
export async function benchCrowds(context: BenchContext): Promise<BenchCase[]> {
  return [
    await measureHeadOn(
      context,
      `crowd: ${context.units} agents meet head-on (mean)`,
      context.units,
      SPEED_ROUNDS,
    ),
    await measureHeadOn(context, `crowd: ${SWAP_AGENTS} agents swap ends (mean)`, SWAP_AGENTS, SWAP_ROUNDS),
    ...(await benchManyGoals(context)),
  ];
}
