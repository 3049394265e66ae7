// Melee for four. The other quarters are the same, each turned a quarter of a circle further.
import { BANDITS, DIGGERS, GIANTS, GNOLL_CHIEFS, GNOLLS, KOBOLDS, OGRES, TROLLS } from "./bands.ts";
import type { Plan } from "./landscape/plan.ts";
import { EAST, GROVE, MIXED, NORTH, PINES, spots, TURNING } from "./layout.ts";
import { QUARTER_TURNS } from "./symmetry.ts";

const START = { x: -47, y: -46 };

export const QUARTERS: Plan = {
  name: "The Four Quarters",
  description:
    "A hilltop base in each corner, with a mine below it and a richer one on the heights between neighbours.",
  tilesWide: 128,
  tilesHigh: 128,
  seed: 4,
  symmetry: QUARTER_TURNS,
  starts: [START],
  mines: [
    { x: -51.5, y: -50, gold: 12_500, hall: START },
    // Below the base's ramp.
    { x: -18, y: -55, gold: 12_500, hall: { x: -18, y: -49 } },
    // On the heights.
    { x: 7, y: -55, gold: 15_000, hall: { x: 7, y: -49 } },
  ],
  highGround: [
    { x: -50, y: -50, radiusX: 22, radiusY: 22, rise: 1, ramps: [{ down: EAST, shift: 8, width: 4 }] },
    { x: 7, y: -54, radiusX: 12, radiusY: 14, rise: 1, ramps: [{ down: NORTH, shift: 0, width: 4 }] },
  ],
  clearings: [{ x: -41, y: -41, radiusX: 12, radiusY: 11 }],
  woods: [
    // The base's own lumber.
    { x: -56, y: -46, radiusX: 9, radiusY: 15, trees: PINES },
    { x: -46, y: -56, radiusX: 16, radiusY: 9, trees: PINES },
    // Either side of each expansion.
    { x: -26, y: -54, radiusX: 4, radiusY: 6, trees: MIXED },
    { x: -9, y: -52, radiusX: 4.5, radiusY: 8, trees: MIXED },
    { x: 0, y: -54, radiusX: 4, radiusY: 8, trees: TURNING },
    { x: 14, y: -54, radiusX: 4, radiusY: 8, trees: TURNING },
    { x: 23, y: -53, radiusX: 6, radiusY: 10, trees: MIXED },
    // Between the lanes.
    { x: -7, y: -23, radiusX: 3.5, radiusY: 4, trees: GROVE },
    { x: 8, y: -24, radiusX: 4.5, radiusY: 3.5, trees: GROVE },
    { x: -29, y: -32, radiusX: 3.5, radiusY: 3.5, trees: MIXED },
  ],
  isle: { radius: 4.2, shallowsRadius: 7.5 },
  lakes: [{ x: 1, y: -12.5, radiusX: 4.5, radiusY: 4.5 }],
  roads: [
    spots([-38, -42], [-23, -42], [-18, -36], [-14, -20], [-3, -3]),
    spots([-19, -37], [-8, -32], [7, -31], [22, -26], [30, -21], [36, -18]),
    spots([7, -31], [7, -45]),
  ],
  buildings: [
    { typeId: "ngme", x: 0, y: -23 },
    { typeId: "nmer", x: 22, y: -37 },
    { typeId: "nfoh", x: 13, y: -15.5 },
    { typeId: "ngad", x: -3, y: -39.5 },
  ],
  camps: [
    // Easy: for a first hero and a few soldiers.
    { x: -22, y: -31, facing: 340, ...GNOLLS },
    { x: -11, y: -40, facing: 110, ...KOBOLDS },
    // Middling: at the near expansion and the buildings.
    { x: -18, y: -51, facing: 90, ...OGRES },
    { x: 0, y: -26.5, facing: 270, ...GNOLL_CHIEFS },
    { x: 20, y: -33.5, facing: 110, ...TROLLS },
    { x: 15, y: -18.5, facing: 300, ...DIGGERS },
    { x: -1, y: -36.5, facing: 70, ...BANDITS },
    // Hard: on the heights.
    { x: 7, y: -51, facing: 90, ...GIANTS },
  ],
  critters: [
    { typeId: "nshe", x: -12, y: -29 },
    { typeId: "nder", x: 14, y: -34 },
    { typeId: "nfro", x: 6, y: -18 },
  ],
};
