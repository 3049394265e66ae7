// Melee for eight. It lists the west half of the south side, which is mirrored and then turned to the other sides.
import {
  BANDIT_GUARD,
  FISHMEN,
  GIANT_GUARD,
  GNOLLS,
  KOBOLDS,
  OGRE_GUARD,
  OGRES,
  TROLL_GUARD,
} from "./bands.ts";
import type { Plan } from "./landscape/plan.ts";
import { GROVE, MIXED, NORTH, PINES, spots, TURNING } from "./layout.ts";
import { TURNS_AND_MIRRORS } from "./symmetry.ts";

const START = { x: -30, y: -70 };

export const CROWN: Plan = {
  name: "Crown of Hills",
  description:
    "Eight hilltop bases in a ring. Each has a mine of its own below, and eight more lie between neighbours.",
  tilesWide: 176,
  tilesHigh: 176,
  seed: 8,
  symmetry: TURNS_AND_MIRRORS,
  starts: [START],
  mines: [
    { x: -34.5, y: -74, gold: 12_500, hall: START },
    // Below the base's ramp.
    { x: -8, y: -49, gold: 12_500, hall: { x: -14, y: -49 } },
    // Shared with the neighbour on one side, and on the other.
    { x: 0, y: -32, gold: 15_000, hall: { x: 0, y: -26 } },
    { x: -73, y: -73, gold: 20_000, hall: { x: -68.5, y: -68.5 } },
  ],
  highGround: [
    { x: -33, y: -74, radiusX: 20, radiusY: 21, rise: 1, ramps: [{ down: NORTH, shift: 8, width: 4 }] },
  ],
  clearings: [{ x: -24, y: -65, radiusX: 12, radiusY: 11 }],
  woods: [
    // The base's own lumber.
    { x: -43, y: -71, radiusX: 13, radiusY: 16, trees: PINES },
    { x: -29, y: -80, radiusX: 17, radiusY: 9, trees: PINES },
    // Behind each expansion.
    { x: 0, y: -53, radiusX: 7, radiusY: 9, trees: MIXED },
    { x: -11, y: -57, radiusX: 6, radiusY: 4, trees: MIXED },
    { x: -6, y: -30, radiusX: 3, radiusY: 5, trees: GROVE },
    { x: -66, y: -79, radiusX: 15, radiusY: 7, trees: TURNING },
    { x: -60, y: -72, radiusX: 6, radiusY: 7, trees: TURNING },
    // Between the lanes.
    { x: -26, y: -34, radiusX: 3.5, radiusY: 3, trees: GROVE },
    { x: -22, y: -22, radiusX: 2.5, radiusY: 2.5, trees: TURNING },
    { x: -39, y: -50, radiusX: 4, radiusY: 3.5, trees: MIXED },
  ],
  isle: { radius: 4.2, shallowsRadius: 8.5 },
  lakes: [
    { x: 0, y: -13, radiusX: 3.5, radiusY: 4.5 },
    { x: 0, y: -73, radiusX: 8, radiusY: 8 },
  ],
  roads: [
    spots([-25, -62], [-25, -45], [-20, -38], [-13, -28], [-9, -15], [-3, -3]),
    spots([-22, -41], [-12, -39], [0, -39]),
    spots([-23, -42], [-36, -41], [-46, -46], [-64, -64]),
  ],
  buildings: [
    { typeId: "ngme", x: -29, y: -29 },
    { typeId: "nmer", x: -14, y: -14 },
  ],
  camps: [
    // Easy: for a first hero and a few soldiers.
    { x: -32, y: -46.5, facing: 70, ...GNOLLS },
    { x: -13, y: -35, facing: 250, ...KOBOLDS },
    { x: -19, y: -27, facing: 330, ...FISHMEN },
    // Middling: at the near expansion and the buildings.
    { x: -12, y: -49, facing: 180, ...OGRES },
    { x: -32, y: -32, facing: 225, ...BANDIT_GUARD },
    { x: -17, y: -17, facing: 225, ...TROLL_GUARD },
    // Hard: at the shared mines.
    { x: 0, y: -28, facing: 90, ...OGRE_GUARD },
    { x: -69.5, y: -69.5, facing: 45, ...GIANT_GUARD },
  ],
  critters: [
    { typeId: "nshe", x: -18, y: -44 },
    { typeId: "nder", x: -50, y: -53 },
  ],
};
