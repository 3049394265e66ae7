// The layout, in tiles from the centre. It lists one half; the other is the same turned half a circle.
// Buildings stand on whole or half tiles, which is the build grid.
import {
  AUTUMN_BROADLEAF,
  AUTUMN_PINE,
  BROADLEAF,
  EAST,
  type HighGround,
  type Oval,
  PINE,
  SOUTH,
  type Spot,
  spots,
  type Wood,
} from "../layout.ts";

export interface Mine extends Spot {
  gold: number;
  /** Where a hall belongs. The ground there is kept clear. */
  hall: Spot;
}

export interface Placing extends Spot {
  typeId: string;
}

export type Drop = readonly [itemClass: "permanent" | "charged" | "powerUp", level: number];

export interface Camp extends Spot {
  /** Degrees, anticlockwise from east. */
  facing: number;
  /** The leader first. */
  creeps: readonly string[];
  /** One for each creep, from the leader on. */
  drops: readonly Drop[];
  /** Scenery behind the camp. */
  props: readonly string[];
}

export const TILES = 96;
export const MARGIN = 3;
export const START: Spot = { x: -31, y: -30 };

export const MINES: readonly Mine[] = [
  { x: -35.5, y: -34, gold: 12_500, hall: START },
  // Below the base's ramp.
  { x: -3, y: -39, gold: 12_500, hall: { x: -3, y: -33 } },
  // On the heights in the far corner.
  { x: -38, y: 38, gold: 15_000, hall: { x: -33.5, y: 34 } },
];

export const HIGH_GROUND: readonly HighGround[] = [
  { x: -34, y: -34, radiusX: 22, radiusY: 22, rise: 1, ramps: [{ down: EAST, shift: 8, width: 4 }] },
  {
    x: -38,
    y: 38,
    radiusX: 15,
    radiusY: 15,
    rise: 1,
    ramps: [
      { down: SOUTH, shift: 5, width: 4 },
      { down: EAST, shift: -5, width: 4 },
    ],
  },
];

/** Ground that no wood may cover. The glades round mines, buildings and camps are added to these. */
export const CLEARINGS: readonly Oval[] = [
  { x: -25, y: -25, radiusX: 12, radiusY: 11 },
  { x: -31, y: 31, radiusX: 8, radiusY: 8 },
];

const PINES = [PINE];
const MIXED = [PINE, PINE, BROADLEAF];
const GROVE = [BROADLEAF, BROADLEAF, BROADLEAF, AUTUMN_BROADLEAF];
const TURNING = [AUTUMN_BROADLEAF, AUTUMN_PINE, BROADLEAF];

export const WOODS: readonly Wood[] = [
  // The base's own lumber.
  { x: -40, y: -30, radiusX: 9, radiusY: 15, trees: PINES },
  { x: -30, y: -40, radiusX: 16, radiusY: 9, trees: PINES },
  // Either side of the near expansion.
  { x: -11, y: -38, radiusX: 4, radiusY: 6, trees: MIXED },
  { x: 5, y: -36, radiusX: 3.5, radiusY: 8, trees: MIXED },
  // Round the far one.
  { x: -41, y: 36, radiusX: 5, radiusY: 12, trees: TURNING },
  { x: -36, y: 41, radiusX: 12, radiusY: 5, trees: TURNING },
  // Between the lanes.
  { x: -37, y: -9, radiusX: 6.5, radiusY: 5, trees: MIXED },
  { x: -21, y: -11, radiusX: 3.5, radiusY: 4, trees: GROVE },
  { x: 1, y: -19, radiusX: 3, radiusY: 4, trees: GROVE },
  { x: -24, y: 6, radiusX: 3.5, radiusY: 4.5, trees: MIXED },
  { x: -41, y: 13, radiusX: 4, radiusY: 5, trees: MIXED },
  { x: -23.5, y: 23.5, radiusX: 3, radiusY: 3, trees: TURNING },
];

/** The tavern's isle lies in a ring of water that can be waded. */
export const ISLE_RADIUS = 4.2;
export const SHALLOWS_RADIUS = 7.5;

export const LAKES: readonly Oval[] = [
  { x: -9, y: 7.5, radiusX: 5.5, radiusY: 4.5 },
  { x: -12.5, y: 10.5, radiusX: 3.5, radiusY: 3.5 },
];

/** Each road bends smoothly past its corners. */
export const ROADS: readonly (readonly Spot[])[] = [
  spots([-22, -26], [-8, -26], [-6, -21], [-7, -11], [-3, -3]),
  spots([-10, -26], [-4, -26], [6, -25], [13, -27], [17, -33], [27, -33]),
  spots([-7, -12], [-11, -5], [-20, -3], [-30, 0], [-32, 10], [-33, 17], [-33, 28]),
  spots([-32, 12], [-29, 15], [-24.5, 16]),
  spots([-16.5, 19], [-14, 22], [-13, 27]),
];

export const TAVERN = "ntav";

export const BUILDINGS: readonly Placing[] = [
  { typeId: "ngme", x: -20.5, y: 20.5 },
  { typeId: "nmer", x: -39, y: 2 },
  { typeId: "ngad", x: 13, y: -39.5 },
  { typeId: "nfoh", x: 7, y: -17 },
];

export const CAMPS: readonly Camp[] = [
  // Easy: for a first hero and a few soldiers.
  {
    x: -29,
    y: -6.5,
    facing: 90,
    creeps: ["ngnb", "ngna", "ngno", "ngno"],
    drops: [["permanent", 1]],
    props: ["LOss", "NOfp", "LOrb"],
  },
  {
    x: -14.5,
    y: -11.5,
    facing: 0,
    creeps: ["nkog", "nkob", "nkob", "nkob"],
    drops: [["charged", 2]],
    props: ["LTcr", "LOth", "LTbs"],
  },
  {
    x: -16.5,
    y: 3.5,
    facing: 270,
    creeps: ["nmrm", "nmrr", "nmrl", "nmrl"],
    drops: [
      ["permanent", 1],
      ["powerUp", 1],
    ],
    props: ["ZOsh", "LOic", "ZOsh"],
  },
  // Middling: at the near expansion and the buildings.
  {
    x: -3,
    y: -35,
    facing: 90,
    creeps: ["nomg", "nogr", "nogr", "nftr", "nfsp"],
    drops: [
      ["permanent", 3],
      ["powerUp", 1],
    ],
    props: [],
  },
  {
    x: -35.5,
    y: 2,
    facing: 0,
    creeps: ["nftb", "nfsh", "nftt", "nftr"],
    drops: [
      ["permanent", 2],
      ["powerUp", 1],
    ],
    props: [],
  },
  {
    x: 13,
    y: -36,
    facing: 90,
    creeps: ["nenf", "nrog", "nwzr", "nbrg"],
    drops: [
      ["charged", 3],
      ["powerUp", 1],
    ],
    props: [],
  },
  {
    x: -20.5,
    y: 17.5,
    facing: 290,
    creeps: ["ngnv", "ngnw", "ngns", "ngnb"],
    drops: [
      ["permanent", 2],
      ["powerUp", 2],
    ],
    props: [],
  },
  {
    x: 9,
    y: -19.5,
    facing: 310,
    creeps: ["ngst", "nkot", "nkog", "ngrk", "ngrk"],
    drops: [
      ["charged", 4],
      ["powerUp", 1],
    ],
    props: [],
  },
  // Hard: at the far expansion.
  {
    x: -34,
    y: 34,
    facing: 315,
    creeps: ["nggr", "nogl", "nomg", "nfsh"],
    drops: [
      ["permanent", 5],
      ["powerUp", 2],
    ],
    props: [],
  },
];

export const CRITTERS: readonly Placing[] = [
  { typeId: "nshe", x: -10, y: -17 },
  { typeId: "nshe", x: -11.5, y: -17.5 },
  { typeId: "nder", x: -29, y: 9 },
  { typeId: "necr", x: -3, y: -13 },
  { typeId: "npig", x: 10, y: -29 },
  { typeId: "nfro", x: -17, y: 12 },
];
