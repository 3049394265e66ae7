// A wall one level high along a course, and what stands against it.
import { CLIFF_STEP, TILE_SIZE } from "../../host-ts/io/map/terrain.ts";
import type { Random } from "../kit/random.ts";
import type { Vector } from "../kit/space.ts";
import { between, type Facet, levelDistance, onWall } from "./facets.ts";
import type { CliffStyle } from "./styles.ts";

/** Points along a wall's foot, with the high side on the left, moved `out` towards the low side. */
export type Course = (out: number) => Vector[];

export interface Mason {
  readonly style: CliffStyle;
  readonly random: Random;
  readonly variation: number;
}

/** A whole column of rock juts or recedes by this many times the roughness of its lip. */
const COLUMN_JUT = 2;
/** How far a vertex slides towards its neighbour, for each unit of roughness. */
const SLIDE = 0.025;
const BOULDER_SIDES = 5;
const PIER = { radius: 27, height: 148, cap: 12 };
/** An ornament keeps this far inside its tile, whose edges must match its neighbours'. */
const BORDER_CLEARANCE = 2;

/** Only the points between the ends are rough, so that any two walls meet. `brink` is where the ground above ends. */
export function wallAlong(course: Course, { style, random }: Mason): { facets: Facet[]; brink: Vector[] } {
  const middle = course(0);
  const firstJut = random.pick([-1, 1]);
  const juts = middle.map(
    (_, at) => firstJut * (-1) ** at * random.between(0.4, 1) * COLUMN_JUT * style.ledges[2].rough,
  );
  const lines = style.ledges.map(({ out, height, rough }) =>
    middle.map((_, at): Vector => {
      const isEnd = at === 0 || at === middle.length - 1;
      const stray = (): number => (isEnd ? 0 : random.spread(rough));
      const line = course(out + (isEnd ? 0 : juts[at]) + stray() / 2);
      const slide = stray() * SLIDE;
      const [x, y, z] = between(line[at], line[at + Math.sign(slide)], Math.abs(slide));
      return [x, y, z + height + stray()];
    }),
  );
  const along = textureColumns(middle);
  const facets: Facet[] = [];
  for (let row = 0; row < lines.length - 1; row++) {
    for (let at = 0; at < middle.length - 1; at++) {
      // Each slab of rock shows its own part of the texture, which hides the repeat.
      const shift = style.ledges[row + 1].rough > 0 && row > 0 ? random.next() : 0;
      const vertex = (line: number, column: number) =>
        onWall(lines[line][column], along[column] + shift, style.ledges[line].down);
      const [upper, lower] = [vertex(row, at), vertex(row + 1, at)];
      const [nextUpper, nextLower] = [vertex(row, at + 1), vertex(row + 1, at + 1)];
      if (random.next() < 0.5) facets.push([upper, lower, nextLower], [upper, nextLower, nextUpper]);
      else facets.push([upper, lower, nextUpper], [lower, nextLower, nextUpper]);
    }
  }
  return { facets, brink: lines[0] };
}

/** The texture repeats a whole number of times along a wall, so that its joints carry on in the next. */
function textureColumns(points: readonly Vector[]): number[] {
  let length = 0;
  const lengths = points.map((point, at) => {
    length += levelDistance(points[Math.max(at - 1, 0)], point);
    return length;
  });
  return lengths.map((part) => (part / length) * Math.max(Math.round(length / TILE_SIZE), 1));
}

/** For a course that lies within the tile at the origin. */
export function ornamentsAlong(course: Course, mason: Mason): Facet[] {
  const { style, random, variation } = mason;
  if (style.ornament === "pier") {
    const isStraight = course(0).length === style.stretches + 1;
    return isStraight && variation % 2 === 1 ? pier(pointAlong(course(-2), 0.5)) : [];
  }
  const side = random.pick([0.3, 0.7]);
  return [
    ...boulder(pointAlong(course(17), side), random.between(24, 32), random.between(38, 66), random),
    ...boulder(pointAlong(course(31), 1 - side), random.between(14, 21), random.between(10, 20), random),
  ];
}

function pointAlong(points: readonly Vector[], share: number): Vector {
  const place = share * (points.length - 1);
  return between(points[Math.floor(place)], points[Math.ceil(place)], place % 1);
}

function boulder([x, y, z]: Vector, widest: number, height: number, random: Random): Facet[] {
  const radius = Math.min(
    widest,
    ...[x, y, TILE_SIZE - x, TILE_SIZE - y].map((gap) => gap - BORDER_CLEARANCE),
  );
  if (radius < widest / 2) return [];
  const turn = random.next();
  const ring = (share: number, rise: number): Vector[] =>
    Array.from({ length: BOULDER_SIDES }, (_, side) => {
      const angle = ((side + turn) / BOULDER_SIDES) * 2 * Math.PI;
      const reach = radius * share * random.between(0.8, 1);
      return [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, z + rise * random.between(0.85, 1)];
    });
  return column(ring(1, -2), ring(0.7, height), [x, y, z + height + radius / 4], [0.6, 0.8, 0.62]);
}

function pier([x, y, z]: Vector): Facet[] {
  const half = PIER.radius;
  const ring = (height: number): Vector[] => [
    [x - half, y - half, z + height],
    [x + half, y - half, z + height],
    [x + half, y + half, z + height],
    [x - half, y + half, z + height],
  ];
  return column(ring(-2), ring(PIER.height), [x, y, z + PIER.height + PIER.cap], [0.22, 0.99, 0.21]);
}

/** Sides between two anticlockwise rings, which show the wall's texture from `top` to `bottom`, and a top that shows it at `cap`. */
function column(foot: Vector[], head: Vector[], apex: Vector, [top, bottom, cap]: Vector): Facet[] {
  return foot.flatMap((_, side): Facet[] => {
    const next = (side + 1) % foot.length;
    const from = side / foot.length;
    const to = from + levelDistance(foot[side], foot[next]) / CLIFF_STEP;
    const [upper, nextLower] = [onWall(head[side], from, top), onWall(foot[next], to, bottom)];
    return [
      [upper, onWall(foot[side], from, bottom), nextLower],
      [upper, nextLower, onWall(head[next], to, top)],
      [onWall(head[side], 0.05, cap), onWall(head[next], 0.2, cap), onWall(apex, 0.12, cap - 0.04)],
    ];
  });
}
