// A plan lists one part of a map. Its symmetry gives the others, turned or mirrored about the centre.
import type { Spot } from "./layout.ts";

/** Where a position lies in one of the parts. Subtracting from zero never gives a negative zero. */
export type Image = (x: number, y: number) => Spot;
/** The listed part comes first. */
export type Symmetry = readonly Image[];

export const NO_SYMMETRY: Symmetry = [(x, y) => ({ x, y })];
export const HALF_TURN: Symmetry = [...NO_SYMMETRY, (x, y) => ({ x: 0 - x, y: 0 - y })];
export const QUARTER_TURNS: Symmetry = [
  ...HALF_TURN,
  (x, y) => ({ x: 0 - y, y: x }),
  (x, y) => ({ x: y, y: 0 - x }),
];
export const TURNS_AND_MIRRORS: Symmetry = [
  ...QUARTER_TURNS,
  ...QUARTER_TURNS.map(
    (turn): Image =>
      (x, y) =>
        turn(0 - x, y),
  ),
];

export function imagesOf(symmetry: Symmetry, x: number, y: number): Spot[] {
  return symmetry.map((image) => image(x, y));
}

/** The items of every part. One that lies on an axis is its own image, and is given once. */
export function inEveryPart<Item extends Spot>(
  symmetry: Symmetry,
  items: readonly Item[],
  turn: (item: Item, image: Image) => Item = (item) => item,
): Item[] {
  const byPlace = new Map<string, Item>();
  for (const image of symmetry) {
    for (const item of items) {
      const { x, y } = image(item.x, item.y);
      if (!byPlace.has(`${x} ${y}`)) byPlace.set(`${x} ${y}`, { ...turn(item, image), x, y });
    }
  }
  return [...byPlace.values()];
}

/** True of just one of a position's images. */
export function isFirstImage(symmetry: Symmetry, x: number, y: number): boolean {
  return imagesOf(symmetry, x, y).every((other) => y < other.y || (y === other.y && x <= other.x));
}
