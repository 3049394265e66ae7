// A tile of cliff is a stack of terraces: for each level, a wall round the corners that reach it, and ground on top.
import { CLIFF_STEP, TILE_SIZE } from "../../host-ts/io/map/terrain.ts";
import { MODEL_CORNERS } from "../../host-ts/ui/terrain/cliff-layout.ts";
import type { Vector } from "../kit/space.ts";
import { between, type Facet, groundBetween, moved } from "./facets.ts";
import { type Course, type Mason, ornamentsAlong, wallAlong } from "./wall.ts";

/** Two walls that cross one edge are each this much as thick. */
const CROWDED_THICKNESS = 0.6;
const CORNERS = MODEL_CORNERS.map(([east, north]): Vector => [east * TILE_SIZE, north * TILE_SIZE, 0]);

const clockwise = (corner: number, steps = 1): number => (corner + steps + CORNERS.length) % CORNERS.length;

/** The tile at the origin. `levels` go by `MODEL_CORNERS`. */
export class Terraces {
  constructor(
    private readonly levels: readonly number[],
    private readonly mason: Mason,
  ) {}

  /** The highest first, since what is drawn first spares the pixels of what it hides. */
  all(terrace = (level: number) => this.terrace(level)): Facet[] {
    const lowest = Math.min(...this.levels);
    const facets: Facet[] = [];
    for (let level = Math.max(...this.levels); level > lowest; level--) facets.push(...terrace(level));
    const floor = groundBetween([CORNERS[1], CORNERS[2]], [CORNERS[0], CORNERS[3]]);
    return [...facets, ...raised(floor, lowest)];
  }

  terrace(level: number, reaches = this.levels.map((each) => each >= level)): Facet[] {
    const facets = [...reaches.keys()]
      .filter((corner) => reaches[corner] && !reaches[clockwise(corner, -1)])
      .flatMap((first) => {
        const run = [first];
        while (reaches[clockwise(first, run.length)]) run.push(clockwise(first, run.length));
        const course = this.courseRound(run, level);
        const wall = wallAlong(course, this.mason);
        const corners = run.map((corner): Vector => [CORNERS[corner][0], CORNERS[corner][1], CLIFF_STEP]);
        return [...groundBetween(corners, wall.brink), ...wall.facets, ...ornamentsAlong(course, this.mason)];
      });
    return raised(facets, level - 1);
  }

  /** Where a level's wall crosses an edge. It depends on that edge's corners alone, so neighbours always meet. */
  crossing(high: number, low: number, level: number, out: number): Vector {
    const walls = Math.max(this.levels[high] - this.levels[low], 1);
    const middle = (walls === 1 ? 1 : this.levels[high] - level + 1) / (walls + 1);
    const share = middle + (out * (walls > 1 ? CROWDED_THICKNESS : 1)) / TILE_SIZE;
    return between(CORNERS[high], CORNERS[low], share);
  }

  /** `run` is the high corners, clockwise. One is rounded from outside, and three leave a bay round the fourth. */
  private courseRound(run: readonly number[], level: number): Course {
    const { turn, stretches } = this.mason.style;
    const [first, last] = [run[0], run[run.length - 1]];
    return (out) => {
      const start = this.crossing(first, clockwise(first, -1), level, out);
      const end = this.crossing(last, clockwise(last), level, out);
      if (run.length === 2)
        return Array.from({ length: stretches + 1 }, (_, at) => between(start, end, at / stretches));
      const [x, y] = CORNERS[run.length === 1 ? first : clockwise(last)];
      return turn.map(([ofStart, ofEnd]) => [
        x + (start[0] - x) * ofStart + (end[0] - x) * ofEnd,
        y + (start[1] - y) * ofStart + (end[1] - y) * ofEnd,
        0,
      ]);
    };
  }
}

export function raised(facets: readonly Facet[], levels: number): Facet[] {
  return moved(facets, ([x, y, z]) => [x, y, z + levels * CLIFF_STEP]);
}
