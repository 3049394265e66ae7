import type { Area } from "./game-view.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Math.hypot may differ between engines; a square root may not. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distanceBetween(one: Point, other: Point): number {
  return lengthOf(one.x - other.x, one.y - other.y);
}

/** Zero inside it. */
export function distanceToArea({ x, y }: Point, area: Area): number {
  return lengthOf(Math.max(area.minX - x, 0, x - area.maxX), Math.max(area.minY - y, 0, y - area.maxY));
}

export function squareAround({ x, y }: Point, halfSide: number): Area {
  return { minX: x - halfSide, minY: y - halfSide, maxX: x + halfSide, maxY: y + halfSide };
}

/** The first of those with the least score. One that scores Infinity is never picked. */
export function leastBy<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let least = Infinity;
  for (const item of items) {
    const value = score(item);
    if (value < least) {
      least = value;
      best = item;
    }
  }
  return best;
}
