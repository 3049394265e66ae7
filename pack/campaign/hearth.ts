import { GROVE, MIXED, PINES, spots, TURNING } from "../maps/layout.ts";
import { NO_SYMMETRY } from "../maps/symmetry.ts";
import type { Mission } from "./mission.ts";

const places = {
  hall: { x: -15, y: -14 },
  workers: { x: -18, y: -15.25 },
  warden: { x: -11, y: -16 },
  trees: { x: -17, y: -10.5 },
  plot: { x: -9, y: -11.5 },
  village: { x: 1, y: -19 },
  elder: { x: -9.5, y: -17 },
  ford: { x: 2, y: 2 },
  outpost: { x: 10, y: 9 },
  camp: { x: 19, y: 20 },
  mine: { x: -21, y: -14 },
};

export const HEARTH: Mission = {
  heading: "Chapter One",
  briefing:
    "Bandits have come down from the northern woods, and the hamlet of Thornwick has sent to the capital for an army. " +
    "The capital has sent one warden.\n\nThis mission teaches you to gather, build and fight.",
  playerNames: ["The Wardens", "Bandits", "Thornwick"],
  places,
  script: new URL("./hearth.j", import.meta.url),
  plan: {
    name: "A Hearth to Hold",
    description:
      "Put Thornwick to work, raise a guard and drive off the bandits. Teaches gathering and building.",
    tilesWide: 72,
    tilesHigh: 72,
    seed: 11,
    symmetry: NO_SYMMETRY,
    starts: [places.hall, places.camp, places.village],
    mines: [{ ...places.mine, gold: 20_000, hall: places.hall }],
    clearings: [{ x: -9, y: -13, radiusX: 7, radiusY: 6 }],
    woods: [
      { x: -20, y: -5, radiusX: 9, radiusY: 5.5, trees: MIXED },
      { x: -28, y: -14, radiusX: 5, radiusY: 12, trees: PINES },
      { x: -20, y: -26, radiusX: 9, radiusY: 5, trees: PINES },
      { x: -4, y: 21, radiusX: 12, radiusY: 8, trees: TURNING },
      { x: 24, y: 4, radiusX: 8, radiusY: 7, trees: PINES },
      { x: 19, y: 28, radiusX: 14, radiusY: 4, trees: PINES },
      { x: 9, y: -8, radiusX: 2.5, radiusY: 2.5, trees: GROVE },
      { x: 22, y: -23, radiusX: 6, radiusY: 6, trees: GROVE },
    ],
    lakes: [{ x: -19, y: 11, radiusX: 7, radiusY: 5 }],
    streams: [{ course: spots([-16, 10], [-6, 8], [2, 2], [12, -2], [19, -11], [36, -13]), halfWidth: 1.7 }],
    roads: [
      spots([-12, -14], [-5, -14], [-2, -6], [2, 2], [10, 9], [13, 16], [18, 19]),
      spots([-6, -14], [-3, -18], [1, -19], [9, -19], [12, -24], [12, -36]),
    ],
    patches: [
      { ...places.village, radiusX: 2.6, radiusY: 2.4, ground: "paving" },
      { ...places.camp, radiusX: 6, radiusY: 5, ground: "dirt" },
    ],
    fields: [
      { x: -6, y: -25, radiusX: 4, radiusY: 2.5, crop: "LPwh" },
      { x: 11, y: -14.5, radiusX: 3.5, radiusY: 2.5, crop: "LPcr" },
    ],
    props: [
      // The first lumber, where the opening view shows it.
      ["YTct", -18, -10.25],
      ["YTct", -17, -10.5],
      ["YTft", -16, -10.25],
      ["YTct", -17.5, -9.25],
      ["YTct", -16.5, -9.25],
      ["YTct", -15.5, -9.25],
      ["LSwl", 1, -19],
      ["LSin", 2, -14.5],
      ["LSwm", 6.25, -12],
      ["LSgr", 7, -23],
      ["VSvb", -3.5, -21, 1.5],
      ["VSvb", 0, -23, 1.5],
      ["VSvb", 3, -23.25, 1.4],
      ["VSvb", 5.5, -16.25, 1.4],
      ["LOlp", -1.5, -16.5],
      ["LOlp", 4, -21],
      ["LOch", 9.5, -21],
      ["LOrh", -0.75, -26],
      ["LPwb", -10.5, -23.5, 1.3],
      ["VOfl", -7, -22],
      ["LOsp", -0.5, -7],
      ["LOcb", 6.5, 8.5],
      ["LOss", 11, 15],
      ["LOss", 15.5, 15],
      ["NOfg", 19, 21.5],
      ["DOtp", 21, 24],
      ["LTbs", 23.5, 21.5],
      ["LTcr", 17, 24],
      ["LOwp", 14.5, 21],
    ],
    critters: [
      { typeId: "nshe", x: 4, y: -8 },
      { typeId: "nshe", x: 5, y: -7 },
      { typeId: "npig", x: 8, y: -21 },
      { typeId: "nder", x: -10, y: 3 },
    ],
  },
};
