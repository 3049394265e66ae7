import { TILE_SIZE } from "../../host-ts/io/map/terrain.ts";
import type { Vector } from "../kit/space.ts";

export interface Vertex {
  readonly at: Vector;
  readonly u: number;
  readonly v: number;
}

/** Anticlockwise from outside. */
export type Facet = readonly [Vertex, Vertex, Vertex];

/** As in the stock cliff textures, the wall is the upper half and the ground the lower. */
const WALL_SHARE = 0.5;
/** The ground keeps clear of the wall and of the picture's edge, which mip levels would bleed in. */
const GROUND_FROM = 0.6;
const GROUND_SPAN = 0.3;

export function onWall(at: Vector, u: number, down: number): Vertex {
  return { at, u, v: down * WALL_SHARE };
}

function onGround(at: Vector): Vertex {
  return { at, u: at[0] / TILE_SIZE, v: GROUND_FROM + (GROUND_SPAN * at[1]) / TILE_SIZE };
}

export function between(from: Vector, to: Vector, share: number): Vector {
  const part = (axis: number): number => from[axis] + (to[axis] - from[axis]) * share;
  return [part(0), part(1), part(2)];
}

export function levelDistance(from: Vector, to: Vector): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

function facesUp(first: Vector, second: Vector, third: Vector): boolean {
  return (second[0] - first[0]) * (third[1] - first[1]) > (third[0] - first[0]) * (second[1] - first[1]);
}

/** Ground between two chains that run side by side, with `left` on the left of `right`. */
export function groundBetween(left: readonly Vector[], right: readonly Vector[]): Facet[] {
  const facets: Facet[] = [];
  let onLeft = 0;
  let onRight = 0;
  while (onLeft + onRight < left.length + right.length - 2) {
    const [here, there] = [left[onLeft], right[onRight]];
    const [nextLeft, nextRight] = [left.at(onLeft + 1), right.at(onRight + 1)];
    const cost = (next: Vector | undefined, across: Vector): number => {
      if (!next) return Infinity;
      return facesUp(here, there, next) ? levelDistance(next, across) : Number.MAX_VALUE;
    };
    const third = cost(nextLeft, there) < cost(nextRight, here) ? left[++onLeft] : right[++onRight];
    facets.push([onGround(here), onGround(there), onGround(third)]);
  }
  return facets;
}

/** Moves every vertex. A mirroring move must say so, to keep the facets facing out. */
export function moved(facets: readonly Facet[], move: (at: Vector) => Vector, mirrors = false): Facet[] {
  return facets.map((facet) => {
    const [first, second, third] = facet.map((vertex) => ({ ...vertex, at: move(vertex.at) }));
    return mirrors ? [first, third, second] : [first, second, third];
  });
}
