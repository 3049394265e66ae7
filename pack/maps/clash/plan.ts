// The battlefield's layout, in tiles from its centre. It lists the western half; the eastern half is the same
// turned half a circle, so that neither army has better ground.
import {
  AUTUMN_BROADLEAF,
  AUTUMN_PINE,
  BROADLEAF,
  EAST,
  type HighGround,
  NORTH,
  type Oval,
  PINE,
  SOUTH,
  type Spot,
  spots,
  WEST,
  type Wood,
} from "../layout.ts";

export interface Field {
  west: number;
  south: number;
  width: number;
  height: number;
  crop: string;
  /** Fields in the armies' way have no fence. */
  fenced?: boolean;
}

export const TILES_WIDE = 176;
export const TILES_HIGH = 144;
export const MARGIN = 3;
export const START_X = -31.25;

/** Where the river can be waded, as distances north or south of the centre. */
export const FORDS: readonly (readonly [from: number, to: number])[] = [
  [-11, 11],
  [28, 38],
  [53, 59],
];

export function riverCentre(y: number): number {
  return 6 * Math.sin(y / 11.5) + 1.5 * Math.sin(y / 4.6);
}

/** Sandbars in the fords. Their x is from the middle of the river. */
export const BARS: readonly Oval[] = [
  { x: -2.2, y: 4, radiusX: 1.7, radiusY: 2.8 },
  { x: 1.6, y: 8, radiusX: 1.2, radiusY: 1.8 },
  { x: -0.8, y: 34, radiusX: 1.5, radiusY: 3 },
];

export const HIGH_GROUND: readonly HighGround[] = [
  // A bluff over the deep water north of the great ford.
  {
    x: -8,
    y: 19,
    radiusX: 7,
    radiusY: 5,
    rise: 1,
    ramps: [
      { down: WEST, shift: 0, width: 4 },
      { down: SOUTH, shift: 0, width: 4 },
    ],
  },
  { x: -17, y: 46, radiusX: 7, radiusY: 4.5, rise: 1, ramps: [{ down: WEST, shift: 0, width: 4 }] },
  // Uplands behind the army's wings.
  {
    x: -62,
    y: 50,
    radiusX: 22,
    radiusY: 15,
    rise: 1,
    ramps: [
      { down: EAST, shift: 0, width: 10 },
      { down: SOUTH, shift: 4, width: 12 },
    ],
  },
  { x: -68, y: 55, radiusX: 9, radiusY: 6, rise: 2, ramps: [{ down: EAST, shift: 0, width: 6 }] },
  {
    x: -50,
    y: -54,
    radiusX: 17,
    radiusY: 10,
    rise: 1,
    ramps: [
      { down: NORTH, shift: 0, width: 12 },
      { down: EAST, shift: 0, width: 8 },
      { down: WEST, shift: 0, width: 6 },
    ],
  },
];

export const WOODS: readonly Wood[] = [
  { x: -12.5, y: -19.5, radiusX: 2.4, radiusY: 5.4, trees: [BROADLEAF, BROADLEAF, AUTUMN_BROADLEAF, PINE] },
  { x: -15.5, y: -22, radiusX: 3.2, radiusY: 2.4, trees: [PINE, PINE, BROADLEAF] },
  { x: -4, y: 22, radiusX: 2.8, radiusY: 1.7, trees: [PINE] },
  { x: -14, y: 47, radiusX: 2.5, radiusY: 2, trees: [PINE, PINE, AUTUMN_PINE] },
  { x: -5, y: -45, radiusX: 4.5, radiusY: 4, trees: [PINE, PINE, BROADLEAF] },
  { x: -27, y: 62, radiusX: 7, radiusY: 5, trees: [PINE, PINE, PINE, AUTUMN_PINE] },
  { x: -53, y: 22, radiusX: 3.5, radiusY: 2.8, trees: [AUTUMN_BROADLEAF, BROADLEAF] },
  { x: -72, y: -30, radiusX: 6, radiusY: 5, trees: [BROADLEAF, PINE, AUTUMN_BROADLEAF] },
  { x: -73, y: 59, radiusX: 5, radiusY: 3.5, trees: [PINE] },
];

/** Each road bends smoothly past its corners. Those that end on the river go on in the other half. */
export const ROADS: readonly (readonly Spot[])[] = [
  spots([-88, -3], [-72, -8], [-58, -5], [-44, 3], [-28, 4], [-13, -2.5], [0, 0]),
  spots([-64, -6], [-57, -20], [-42, -27], [-26, -29], [-14, -35], [-2.8, -33]),
  spots([-41, 3], [-37, 17], [-27, 29], [-12, 33], [2.8, 33]),
];

export const VILLAGE: Spot = { x: -65, y: -6 };

export const FIELDS: readonly Field[] = [
  { west: -76, south: 3, width: 8, height: 5, crop: "LPwh", fenced: true },
  { west: -65, south: 4, width: 6, height: 7, crop: "LPcr", fenced: true },
  { west: -25, south: -14, width: 6, height: 4, crop: "LPwh" },
  { west: -76, south: -20, width: 9, height: 5, crop: "LPwh", fenced: true },
];

/** A farm by the great ford. */
export const FARM: Spot = { x: -17, y: -15.5 };

/** Lone trees by the roads and the river, too few to hinder an army. */
export const LONE_TREES: readonly Spot[] = spots(
  [-17, 3.5],
  [-18, 4.25],
  [-7.5, 8],
  [-14, -9],
  [-19, 13],
  [-20, 24],
  [-18.75, 24.75],
  [-14, -29],
  [-8, 28.5],
  [-11, 38],
  [-31, -21],
  [-46, 8],
  [-47, -12],
  [-48, -13],
  [-45, 31],
  [-28, -42],
  [-14, -54],
);

/** A ring of old pillars on the bluff. */
export const RUIN: Spot = { x: -8.5, y: 19.5 };
