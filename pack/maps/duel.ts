// Melee for two. The other half is the same, turned half a circle.
import { BANDITS, DIGGERS, FISHMEN, GIANTS, GNOLL_CHIEFS, GNOLLS, KOBOLDS, OGRES, TROLLS } from "./bands.ts";
import type { Plan } from "./landscape/plan.ts";
import { EAST, GROVE, MIXED, PINES, SOUTH, spots, TURNING } from "./layout.ts";
import { HALF_TURN } from "./symmetry.ts";

const START = { x: -31, y: -30 };

export const DUEL: Plan = {
  name: "Duel at Heron Mere",
  description: "Two hilltop bases, six gold mines, and a tavern on an isle between them.",
  tilesWide: 96,
  tilesHigh: 96,
  seed: 3,
  symmetry: HALF_TURN,
  starts: [START],
  mines: [
    { x: -35.5, y: -34, gold: 12_500, hall: START },
    // Below the base's ramp.
    { x: -3, y: -39, gold: 12_500, hall: { x: -3, y: -33 } },
    // On the heights in the far corner.
    { x: -38, y: 38, gold: 15_000, hall: { x: -33.5, y: 34 } },
  ],
  highGround: [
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
  ],
  clearings: [
    { x: -25, y: -25, radiusX: 12, radiusY: 11 },
    { x: -31, y: 31, radiusX: 8, radiusY: 8 },
  ],
  woods: [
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
  ],
  isle: { radius: 4.2, shallowsRadius: 7.5 },
  lakes: [
    { x: -9, y: 7.5, radiusX: 5.5, radiusY: 4.5 },
    { x: -12.5, y: 10.5, radiusX: 3.5, radiusY: 3.5 },
  ],
  roads: [
    spots([-22, -26], [-8, -26], [-6, -21], [-7, -11], [-3, -3]),
    spots([-10, -26], [-4, -26], [6, -25], [13, -27], [17, -33], [27, -33]),
    spots([-7, -12], [-11, -5], [-20, -3], [-30, 0], [-32, 10], [-33, 17], [-33, 28]),
    spots([-32, 12], [-29, 15], [-24.5, 16]),
    spots([-16.5, 19], [-14, 22], [-13, 27]),
  ],
  buildings: [
    { typeId: "ngme", x: -20.5, y: 20.5 },
    { typeId: "nmer", x: -39, y: 2 },
    { typeId: "ngad", x: 13, y: -39.5 },
    { typeId: "nfoh", x: 7, y: -17 },
  ],
  camps: [
    // Easy: for a first hero and a few soldiers.
    { x: -29, y: -6.5, facing: 90, ...GNOLLS },
    { x: -14.5, y: -11.5, facing: 0, ...KOBOLDS },
    { x: -16.5, y: 3.5, facing: 270, ...FISHMEN },
    // Middling: at the near expansion and the buildings.
    { x: -3, y: -35, facing: 90, ...OGRES },
    { x: -35.5, y: 2, facing: 0, ...TROLLS },
    { x: 13, y: -36, facing: 90, ...BANDITS },
    { x: -20.5, y: 17.5, facing: 290, ...GNOLL_CHIEFS },
    { x: 9, y: -19.5, facing: 310, ...DIGGERS },
    // Hard: at the far expansion.
    { x: -34, y: 34, facing: 315, ...GIANTS },
  ],
  critters: [
    { typeId: "nshe", x: -10, y: -17 },
    { typeId: "nshe", x: -11.5, y: -17.5 },
    { typeId: "nder", x: -29, y: 9 },
    { typeId: "necr", x: -3, y: -13 },
    { typeId: "npig", x: 10, y: -29 },
    { typeId: "nfro", x: -17, y: 12 },
  ],
};
