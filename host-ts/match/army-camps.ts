// Where two ready-made armies start: on the largest stretch of connected ground, a good march apart.
import { CELL_SIZE } from "../core/codes.ts";
import type { Core } from "../core/core.ts";
import { NO_REGION } from "../core/diagnostics.ts";
import { distanceBetween, type Point } from "../game/geometry.ts";
import type { WarcraftMap } from "../io/map/load-map.ts";

export interface Camps {
  readonly region: number;
  readonly sites: readonly [Point, Point];
}

/** Start locations are paired as near to this distance as the map offers. */
const BEST_DISTANCE = 12_000;
/** Closer ones, as in a tower defence's lobby, are no use as camps. */
const LEAST_DISTANCE = 3_000;
const SAMPLE_SPACING = 4 * CELL_SIZE;

function sampleLargestRegion(core: Core, mobility: number): [region: number, points: Point[]] {
  const { originX, originY, width, height } = core.grid;
  const regions = new Map<number, Point[]>();
  for (let y = originY + SAMPLE_SPACING / 2; y < originY + height * CELL_SIZE; y += SAMPLE_SPACING) {
    for (let x = originX + SAMPLE_SPACING / 2; x < originX + width * CELL_SIZE; x += SAMPLE_SPACING) {
      const region = core.calls.regionAt(mobility, x, y);
      if (region === NO_REGION) continue;
      if (!regions.has(region)) regions.set(region, []);
      regions.get(region)?.push({ x, y });
    }
  }
  return [...regions].reduce(
    (best, entry) => (entry[1].length > best[1].length ? entry : best),
    [NO_REGION, []],
  );
}

function pairStartLocations(starts: readonly Point[]): [Point, Point] | undefined {
  const pairs = starts.flatMap((one, index) =>
    starts.slice(index + 1).map((other): [Point, Point] => [one, other]),
  );
  const misfit = (pair: [Point, Point]) => Math.abs(distanceBetween(...pair) - BEST_DISTANCE);
  const usable = pairs.filter((pair) => distanceBetween(...pair) >= LEAST_DISTANCE);
  return usable.sort((one, other) => misfit(one) - misfit(other))[0];
}

/** The middles of the two halves of the ground, split across its longer side. */
function splitGround(points: Point[]): [Point, Point] {
  const spanOf = (axis: keyof Point) => {
    const values = Float64Array.from(points, (point) => point[axis]).sort();
    return values[values.length - 1] - values[0];
  };
  const axis = spanOf("x") >= spanOf("y") ? "x" : "y";
  const sorted = points.toSorted((one, other) => one[axis] - other[axis]);
  const middleOf = (half: Point[]): Point => ({
    x: half.reduce((sum, point) => sum + point.x, 0) / half.length,
    y: half.reduce((sum, point) => sum + point.y, 0) / half.length,
  });
  const half = Math.floor(sorted.length / 2);
  return [middleOf(sorted.slice(0, half)), middleOf(sorted.slice(half))];
}

/** Undefined if the map has no ground to speak of. */
export function chooseCamps(core: Core, map: WarcraftMap, mobility: number): Camps | undefined {
  const [region, points] = sampleLargestRegion(core, mobility);
  if (points.length < 2) return undefined;
  const starts = map.info.players
    .map((player) => ({ x: player.startX, y: player.startY }))
    .filter(({ x, y }) => core.calls.regionAt(mobility, x, y) === region);
  return { region, sites: pairStartLocations(starts) ?? splitGround(points) };
}
