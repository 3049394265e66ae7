import { CELL_SIZE } from "../../host-ts/core/codes.ts";
import type { Core } from "../../host-ts/core/core.ts";
import { NO_REGION } from "../../host-ts/core/diagnostics.ts";
import type { Point } from "../../host-ts/game/geometry.ts";
import { InputError } from "../../host-ts/io/bytes/input-error.ts";
import type { World } from "../../host-ts/match/load-world.ts";
import { Match } from "../../host-ts/match/match.ts";
import { withoutUnits } from "../arena.ts";
import type { BenchContext } from "../measure.ts";

/** Benchmarks step inline: one thread, like their baselines. */
export function startEmptyMatch({ platform }: BenchContext, world: World): Promise<Match> {
  return Match.start(withoutUnits(world), platform, { seed: 1, armyUnits: 0, threads: 0 });
}

/** Where a mobility can go on a map, trees included. */
export class OpenGround {
  readonly isOpen: Uint8Array;
  /** The cells of the largest region. */
  readonly mainland: Int32Array;

  constructor(
    private readonly core: Core,
    readonly mobility: number,
    mapName: string,
  ) {
    const regions = core.bound.mapOfRegions(mobility);
    this.isOpen = Uint8Array.from(regions, (region) => Number(region !== NO_REGION));
    const sizes = new Map<number, number>();
    for (const region of regions) if (region !== NO_REGION) sizes.set(region, (sizes.get(region) ?? 0) + 1);
    if (sizes.size === 0) throw new InputError(mapName, "it has no open ground to measure on");
    const [largest] = [...sizes].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
    this.mainland = Int32Array.from(regions.keys()).filter((cell) => regions[cell] === largest);
  }

  /** A cell of the largest region, drawn from the match's seeded generator. */
  randomCell(): number {
    return this.mainland[this.core.calls.randomBelow(this.mainland.length)];
  }

  columnAndRow(cell: number): [column: number, row: number] {
    return [cell % this.core.grid.width, Math.floor(cell / this.core.grid.width)];
  }

  /** Where a body of `side` x `side` cells stands when it is in a cell. */
  pointOf(cell: number, side = 1): Point {
    const [column, row] = this.columnAndRow(cell);
    const { originX, originY } = this.core.grid;
    return { x: originX + (column + side / 2) * CELL_SIZE, y: originY + (row + side / 2) * CELL_SIZE };
  }
}

/** Advances a match, adding each tick's cost to `samples`. */
export async function sampleTicks(match: Match, ticks: number, samples: number[]): Promise<void> {
  for (let left = ticks; left > 0; left--) {
    await match.advance(1);
    samples.push(match.timings.total);
  }
}
