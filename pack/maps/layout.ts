// The words in which a map's plan is written. Positions are in tiles from the map's centre.

export interface Spot {
  x: number;
  y: number;
}

export interface Oval extends Spot {
  radiusX: number;
  radiusY: number;
}

export interface Ramp {
  /** The way down, as one step along an axis. */
  down: Spot;
  /** Sideways from the middle of the high ground. */
  shift: number;
  width: number;
}

export interface HighGround extends Oval {
  /** Cliff steps above the plain. */
  rise: number;
  ramps: Ramp[];
}

export interface Wood extends Oval {
  /** The commonest first. */
  trees: string[];
}

export const NORTH = { x: 0, y: 1 };
export const SOUTH = { x: 0, y: -1 };
export const EAST = { x: 1, y: 0 };
export const WEST = { x: -1, y: 0 };

export const PINE = "LTlt";
export const BROADLEAF = "YTct";
export const AUTUMN_BROADLEAF = "YTft";
export const AUTUMN_PINE = "FTtw";

/** One half's items and their twins, turned half a circle. */
export function bothHalves<Item extends Spot>(items: readonly Item[]): Item[] {
  return [...items, ...items.map((item) => ({ ...item, x: -item.x, y: -item.y }))];
}

export function spots(...pairs: [x: number, y: number][]): Spot[] {
  return pairs.map(([x, y]) => ({ x, y }));
}

export const PINES = [PINE];
export const MIXED = [PINE, PINE, BROADLEAF];
export const GROVE = [BROADLEAF, BROADLEAF, BROADLEAF, AUTUMN_BROADLEAF];
export const TURNING = [AUTUMN_BROADLEAF, AUTUMN_PINE, BROADLEAF];
