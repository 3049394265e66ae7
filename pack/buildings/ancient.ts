import { smoothStep } from "../kit/color.ts";
import { wave } from "../kit/motion.ts";
import type { Swatch } from "../kit/palette.ts";
import { box, lump, post } from "../kit/primitives.ts";
import type { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around, ORIGIN, type Vector } from "../kit/space.ts";
import { BLOW_PHASE, type Design, type Moment, type Mover } from "./design.ts";
import { blow } from "./movers.ts";
import { arc, circle, curve, pane, patch, spike, turned } from "./parts.ts";
import { AT_REST } from "./pieces.ts";

export interface Build {
  /** The trunk's radius, and its height to the crown. */
  readonly girth: number;
  readonly height: number;
  readonly bark: Swatch;
  /** The tables' walk animation speed. */
  readonly moveSpeed: number;
  /** What each hand holds, drawn about the left one. */
  readonly held?: Shape;
}

/** A tree that can walk, without its crown. */
export interface Ancient {
  readonly trunk: Shape;
  /** Its legs and arms, and the bed that it roots in. */
  readonly limbs: readonly Mover[];
  readonly gait: Design["gait"];
}

/** Degrees that the two great roots swing down to become legs. */
const LEG_FOLD = 52;
/** In girths: where a leg joins the trunk, and how far out from there its foot lies when rooted. */
const HIP_HEIGHT = 0.7;
const LEG_SPAN = 1.3;
const STRIDE_DEGREES = 24;

function stride({ action, phase }: Moment): number {
  return action === "walk" ? wave(phase) : 0;
}

function leg({ girth, bark }: Build, side: number): Mover {
  const foot: Vector = [0, girth * LEG_SPAN, -girth * HIP_HEIGHT];
  const toe = (forward: number): Shape =>
    spike(
      bark,
      [0, foot[1] - girth * 0.12, foot[2] + girth * 0.2],
      [forward * girth, foot[1] + girth * 0.25, foot[2]],
      girth * 0.2,
    );
  const limb = curve(
    bark,
    [[0, -girth * 0.2, 0], [girth * 0.2, girth * 0.95, girth * 0.1], foot],
    girth * 0.42,
    girth * 0.25,
    5,
  );
  return {
    pivot: [0, side * girth * 0.6, girth * HIP_HEIGHT],
    shape: group(limb, toe(0.75), toe(-0.55)).scale(1, side, 1),
    place: (moment) => ({
      turn: [moment.isUprooted ? -side * LEG_FOLD : 0, side * STRIDE_DEGREES * stride(moment), 0],
    }),
  };
}

function arm({ girth, height, bark, held = group() }: Build, side: number, random: Random): Mover {
  const hand: Vector = [girth * 0.7, girth * 1.15, -height * 0.2];
  const bough = curve(
    bark,
    [[0, -girth * 0.2, 0], [-girth * 0.1, girth * 1.3, height * 0.12], hand],
    girth * 0.32,
    girth * 0.2,
    5,
  );
  const fingers = repeat(3, (_, share) =>
    spike(bark, [0, 0, 4], around(share, girth * 0.36, -girth * 0.7), girth * 0.13),
  );
  const shoulder = lump("team", girth * 0.5, random)
    .scale(1, 1.15, 0.6)
    .at(0, girth * 0.4, girth * 0.4);
  return {
    pivot: [0, side * girth * 0.72, height * 0.72],
    shape: group(bough, group(fingers, held).at(...hand), shoulder).scale(1, side, 1),
    place(moment) {
      const { action, phase } = moment;
      if (action === "attack" && side < 0) {
        const raised =
          smoothStep(0, BLOW_PHASE * 0.6, phase) * smoothStep(BLOW_PHASE, BLOW_PHASE * 0.6, phase);
        return { turn: [0, -125 * raised - 25 * blow(moment), 25 * blow(moment)] };
      }
      if (action === "work") return { turn: [side * 14, -42 + 14 * side * wave(phase), 0] };
      return { turn: [side * 3 * wave(phase), -side * 20 * stride(moment), 0] };
    },
  };
}

function face({ girth, bark }: Build): Shape {
  const brow = box(bark, [0.3, 0.56, 0.14]).turn(14, 0, 0).toned(-0.2).at(0.86, 0.34, 0.16);
  const beard = repeat(3, (index) =>
    spike(
      "moss",
      [0.84, index * 0.26 - 0.26, -0.62],
      [1.08, index * 0.3 - 0.3, index === 1 ? -1.4 : -1.15],
      0.17,
    ),
  );
  const features = group(brow.paired(), spike(bark, [0.8, 0, -0.05], [1.25, 0, -0.36], 0.16), beard).scale(
    girth,
  );
  const eye = pane("glow", girth * 0.36, girth * 0.32).at(girth * 0.9, girth * 0.33, 0);
  return group(
    features,
    eye.paired(),
    pane("black", girth * 0.6, girth * 0.18).at(girth * 0.9, 0, -girth * 0.5),
  );
}

export function toadstools(size: number): Shape {
  const toadstool = group(post("linen", 3, 12, 2), post("violet", 5, 8, 10, 0).at(0, 0, 10));
  return group(toadstool, toadstool.scale(0.7).at(6, 17, 0)).scale(size);
}

/** Moss and moonstones, which mark out the footprint while the tree is rooted. */
function bed({ girth }: Build): Mover {
  const radius = girth * 2.5;
  const stone = turned(
    "moonstone",
    4,
    [-20, girth * 0.24],
    [girth * 0.5, girth * 0.18, "team"],
    [girth * 0.85, 0],
  );
  const mound = group(
    patch("kelp", 8, radius * 1.08),
    toadstools(girth / 52).at(...around(0.03, radius * 0.8, 6)),
  );
  return {
    pivot: ORIGIN,
    shape: group(mound.toned(0.15), circle(4, stone.toned(0.2).at(radius * 0.88, 0, 0), 45)),
    staysOnGround: true,
    place: ({ isUprooted }) => (isUprooted ? undefined : AT_REST),
  };
}

export function ancient(build: Build, random: Random): Ancient {
  const { girth, height, bark, moveSpeed } = build;
  const bole = turned(
    bark,
    7,
    [-6, girth * 0.6],
    [girth * 0.4, girth * 1.08],
    [height * 0.36, girth * 0.88],
    [height * 0.76, girth * 0.9],
    [height, girth * 0.62],
  ).mottle(random, 0.1);
  const root = curve(
    bark,
    [
      [girth * 0.6, 0, girth * 0.6],
      [girth * 1.3, 0, girth * 0.4],
      [girth * 1.8, 0, -8],
    ],
    girth * 0.28,
  );
  const fold = (LEG_FOLD * Math.PI) / 180;
  const lift = girth * (LEG_SPAN * Math.sin(fold) + HIP_HEIGHT * (Math.cos(fold) - 1));
  return {
    trunk: group(bole, arc(2, root, -24, 24), arc(2, root, 150, 210), face(build).at(0, 0, height * 0.62)),
    limbs: [bed(build), ...[1, -1].flatMap((side) => [leg(build, side), arm(build, side, random)])],
    gait: {
      moveSpeed,
      place: (moment) => ({
        move: [0, 0, moment.isUprooted ? lift * (1 - 0.14 * Math.abs(stride(moment))) : 0],
        turn: [
          4 * stride(moment),
          9 * blow(moment) + 0.6 * wave(moment.phase),
          7 * stride(moment) + 14 * blow(moment),
        ],
      }),
    },
  };
}

/** A dome of foliage about the origin. It is set back, so that the face shows from above. */
export function canopy(
  [leaf, sunlit]: readonly [Swatch, Swatch],
  radius: number,
  lumps: number,
  random: Random,
): Shape {
  const ring = repeat(lumps, (_, share) =>
    lump(leaf, radius * random.between(0.46, 0.56), random).at(
      ...around(share + 0.5 / lumps, radius * 0.6, random.spread(radius * 0.1)),
    ),
  );
  return group(ring, lump(leaf, radius * 0.62, random, 6).at(0, 0, radius * 0.36))
    .topped(sunlit, 0.66)
    .mottle(random, 0.08)
    .scale(0.85, 1, 0.8)
    .at(-radius * 0.3, 0, 0);
}
