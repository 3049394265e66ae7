import type { Prop } from "../maps/landscape/plan.ts";
import { EAST, GROVE, MIXED, NORTH, spots, TURNING, WEST } from "../maps/layout.ts";
import { NO_SYMMETRY } from "../maps/symmetry.ts";
import type { Mission } from "./mission.ts";

const places = {
  castle: { x: 0, y: -37 },
  northGate: { x: 0, y: -15 },
  westGate: { x: -25, y: -30 },
  eastGate: { x: 25, y: -30 },
  northField: { x: 0, y: 22 },
  westField: { x: -48, y: 14 },
  eastField: { x: 48, y: 14 },
  reeve: { x: 0, y: 44 },
  ridersRoad: { x: 50, y: -40 },
};

/** The west half of the city. */
const STREETS: readonly Prop[] = [
  ["LSin", -9, -41],
  ["VSvb", -6, -45, 1.6],
  ["VSvb", -13, -44, 1.6],
  ["VSvb", -16, -40, 1.6],
  ["VSvb", -20, -42, 1.6],
  ["LSgr", -11, -47],
  ["VSvb", -17, -45.5, 1.6],
  ["VSvb", -2.5, -47, 1.6],
  ["YOks", -5, -34],
  ["LOlp", -3, -41],
  ["LOlp", -12, -37],
  ["LOh1", -8, -11.5],
  ["LOh1", -28, -24],
  ["LOh1", -28, -36],
  ["LObr", -9, -13],
];

export const SIEGE: Mission = {
  heading: "Chapter Three",
  briefing:
    "The beacon was seen. Highlantern has armed everyone who can stand, and somewhere to the east the knights are " +
    "riding through the night.\n\nThe Pale Reeve has come first, with every grave between here and the sea.",
  playerNames: ["The Wardens", "The Pale Host", "Highlantern"],
  places,
  script: new URL("./siege.j", import.meta.url),
  plan: {
    name: "Highlantern",
    description: "Hold the city's three ramps against thousands until dawn, then ride out and end it.",
    tilesWide: 136,
    tilesHigh: 120,
    seed: 13,
    symmetry: NO_SYMMETRY,
    starts: [{ x: 0, y: -20 }, places.reeve, places.castle],
    highGround: [
      {
        x: 0,
        y: -30,
        radiusX: 32,
        radiusY: 21,
        rise: 1,
        ramps: [
          { down: NORTH, shift: 0, width: 14 },
          { down: WEST, shift: 0, width: 10 },
          { down: EAST, shift: 0, width: 10 },
        ],
      },
    ],
    woods: [
      { x: -25, y: 8, radiusX: 6, radiusY: 8, trees: TURNING },
      { x: 26, y: 10, radiusX: 6, radiusY: 7, trees: MIXED },
      { x: -40, y: 46, radiusX: 18, radiusY: 9, trees: ["JTtw", "JTct", "FTtw"] },
      { x: 40, y: 46, radiusX: 18, radiusY: 9, trees: ["JTtw", "JTct", "FTtw"] },
      { x: -28, y: -52, radiusX: 16, radiusY: 6, trees: GROVE },
      { x: 26, y: -52, radiusX: 14, radiusY: 6, trees: GROVE },
    ],
    lakes: [{ x: -51, y: -44, radiusX: 8, radiusY: 6 }],
    streams: [
      {
        course: spots([-68, -2], [-44, -6], [-22, -3], [0, 4], [24, -2], [46, -7], [68, -3]),
        halfWidth: 1.6,
      },
    ],
    roads: [
      spots([0, -32], [0, -4], [-3, 12], [2, 28], [0, 42]),
      spots([0, -30], [-42, -30], [-47, -14], [-46, 12], [-30, 28], [0, 32]),
      spots([0, -30], [42, -30], [47, -14], [47, 12], [32, 28], [0, 32]),
      spots([40, -30], [50, -40], [68, -42]),
    ],
    patches: [
      { x: 0, y: -38, radiusX: 15, radiusY: 8, ground: "paving" },
      { x: 0, y: 43, radiusX: 20, radiusY: 11, ground: "blight" },
    ],
    fields: [
      { x: -14, y: 10, radiusX: 4, radiusY: 4, crop: "LPwh" },
      { x: 13, y: 12, radiusX: 5, radiusY: 3.5, crop: "LPcw" },
      { x: 54, y: -22, radiusX: 4, radiusY: 5, crop: "LPcr" },
    ],
    props: [
      ...STREETS,
      ...STREETS.map(([typeId, x, y, scale]): Prop => [typeId, -x, y, scale]),
      ["YOfn", 0, -43],
      ["LSwb", -16.25, 17],
      ["LSsf", 17.25, 17.25],
      ["LOsm", 17, 18.5, 2],
      ["LSwm", 55.25, -29],
      ["NSct", -12, 50],
      ["NSct", 12, 50],
      ["NOok", -5, 50],
      ["NOok", 5, 50],
    ],
  },
};
