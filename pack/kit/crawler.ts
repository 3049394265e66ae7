import type { Actor, Closeup } from "./actor.ts";
import { tube } from "./curves.ts";
import { type Joint, type JointControl, jointed } from "./jointed.ts";
import { cycle, footfall, type Gait, keyframes, wave } from "./motion.ts";
import type { Swatch } from "./palette.ts";
import type { Pose } from "./rig.ts";
import type { Shape } from "./shape.ts";
import type { Vector } from "./space.ts";
import { BLOW } from "./timing.ts";

export interface CrawlerRecipe {
  /** About its middle, which is `height` above the ground. */
  readonly body: Shape;
  readonly height: number;
  /** How far out each foot is from its hip. */
  readonly reach: number;
  readonly legs: readonly [upper: Swatch, lower: Swatch];
  readonly legRadius: number;
  readonly casts?: boolean;
  readonly closeup?: Closeup;
}

/** `rank` is 1 at the front. Two tripods take turns to step. */
const LEGS = [
  { name: "leftFore", side: 1, rank: 1, step: 0 },
  { name: "rightFore", side: -1, rank: 1, step: 0.5 },
  { name: "leftMiddle", side: 1, rank: 0, step: 0.5 },
  { name: "rightMiddle", side: -1, rank: 0, step: 0 },
  { name: "leftHind", side: 1, rank: -1, step: 0 },
  { name: "rightHind", side: -1, rank: -1, step: 0.5 },
] as const;

type Leg = (typeof LEGS)[number];
type CrawlerBone = "hips" | "body" | Leg["name"];

const SPLAY = 40;
const DEGREES = 180 / Math.PI;

function byLeg<Value>(valueAt: (leg: Leg) => Value): Record<Leg["name"], Value> {
  return Object.fromEntries(LEGS.map((leg) => [leg.name, valueAt(leg)])) as Record<Leg["name"], Value>;
}

/** A six-legged animal, to stand alone or to carry a torso on `body`. */
export function crawler({ body, height, reach, legs, legRadius, casts, closeup }: CrawlerRecipe): Actor {
  const limb = tube(
    legs[0],
    3,
    [0, 0, 0, legRadius * 0.8],
    [0, reach * 0.6, height * 0.45, legRadius, legs[1]],
    [0, reach, -height, 0],
  );
  const legJoints = byLeg(
    ({ side, rank }): Joint<CrawlerBone> => ({
      shape: limb.turn(0, 0, -SPLAY * rank).scale(1, side, 1),
      parent: "hips",
      at: [rank * reach * 0.22, side * reach * 0.2, 0],
    }),
  );
  const gait: Gait = { seconds: 0.8, moveSpeed: reach * 2.8, planted: 0.36, lift: reach * 0.25 };
  const scuttle = (phase: number): Partial<Pose<JointControl<CrawlerBone>>> => ({
    bodyShift: [0, 0, 1.2 * wave(2 * phase)],
    body: [2 * wave(phase), 0, 3 * wave(phase)],
    ...byLeg(({ side, step }): Vector => {
      const [ahead, , lift] = footfall(gait, phase + step);
      return [(side * lift * DEGREES) / reach, 0, (-side * ahead * DEGREES) / reach];
    }),
  });
  const reared = {
    body: [0, -18, 0],
    bodyShift: [-height * 0.2, 0, height * 0.15],
    leftFore: [24, -20, 0],
    rightFore: [-24, -20, 0],
  } as const;
  return jointed<CrawlerBone>(
    { hips: { at: [0, 0, height] }, body: { shape: body, parent: "hips" }, ...legJoints },
    (rest) => [
      cycle({ name: "Stand", seconds: 2.4 }, rest, (phase) => ({
        bodyShift: [0, 0, wave(phase)],
        body: [0, 1.5 * wave(phase + 0.2), 0],
      })),
      cycle({ name: "Walk", ...gait }, rest, scuttle),
      keyframes("Attack", rest, [
        [0.33, reared],
        [BLOW, { ...rest, body: [0, 7, 0], bodyShift: [height * 0.5, 0, 0] }, "strike"],
        [1, rest],
      ]),
      keyframes("Death", rest, [
        [0.3, reared, "settle"],
        [
          0.8,
          {
            ...rest,
            hipsShift: [0, 0, -height * 0.62],
            body: [14, 8, 0],
            ...byLeg(({ side }): Vector => [side * 24, 0, 0]),
          },
          "strike",
        ],
        [1.3, { body: [62, 10, 0], ...byLeg(({ side, rank }): Vector => [side * (30 + 8 * rank), 0, 0]) }],
      ]),
      {
        ...cycle({ name: "Stand - 2", seconds: 3.3 }, rest, (phase) => ({
          body: [0, 1.5 * wave(phase + 0.2), 12 * wave(phase)],
          leftFore: [26 * Math.max(0, wave(2 * phase)), 0, 0],
          rightFore: [26 * Math.min(0, wave(2 * phase)), 0, 0],
        })),
        rarity: 3,
      },
      ...(casts
        ? [
            keyframes("Spell", rest, [
              [0.4, reared, "settle"],
              [0.7, {}],
              [1.1, rest],
            ]),
          ]
        : []),
    ],
    closeup,
  );
}
