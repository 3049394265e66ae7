import type { Actor, Closeup } from "./actor.ts";
import { lathe } from "./curves.ts";
import { GONE, jointed, vanishing, WHOLE } from "./jointed.ts";
import { cycle, keyframes, wave } from "./motion.ts";
import type { Swatch } from "./palette.ts";
import type { Shape } from "./shape.ts";
import { ORIGIN, type Vector } from "./space.ts";
import { BLOW } from "./timing.ts";

export interface MachineRecipe {
  /** Stands on the ground. */
  readonly hull: Shape;
  readonly wheels: {
    readonly radius: number;
    /** From the centre line. */
    readonly track: number;
    /** Where the one or two axles are, along X. */
    readonly axles: readonly [number, number?];
    readonly swatches: readonly [tyre: Swatch, disc: Swatch];
  };
  /** What moves as it shoots: it swings forward by `swing` degrees, and slides back by `recoil`. */
  readonly arm: {
    readonly shape: Shape;
    readonly at: Vector;
    readonly swing?: number;
    readonly recoil?: number;
  };
  /** Drawn in the arm's space. It is gone from the moment of the shot until the machine has reloaded. */
  readonly load?: Shape;
  readonly closeup: Closeup;
}

const WHEEL_SIDES = 7;
const THREE_QUARTER_VIEW: Vector = [1, 0.9, 0.62];

/** A wheeled engine of war. A crew can be attached to `ground`, which neither jolts nor tips. */
export function machine({ hull, wheels, arm, load, closeup }: MachineRecipe): Actor {
  const { radius, track, axles, swatches } = wheels;
  const width = radius * 0.22;
  const wheel = lathe(
    swatches[0],
    WHEEL_SIDES,
    [-width, radius * 0.95],
    [width, radius * 0.95, 0, swatches[1]],
    [width * 2.2, 0],
  );
  const pair = wheel.turn(-90, 0, 0).at(0, track, 0).paired();
  const shot = { arm: [0, arm.swing ?? 0, 0], armShift: [-(arm.recoil ?? 0), 0, 0] } as const;
  return jointed(
    {
      ground: {},
      hull: { shape: hull, parent: "ground" },
      frontWheels: { shape: pair, parent: "ground", at: [axles[0], 0, radius] },
      backWheels: {
        shape: axles[1] === undefined ? undefined : pair,
        parent: "ground",
        at: [axles[1] ?? 0, 0, radius],
      },
      arm: { shape: arm.shape, parent: "hull", at: arm.at },
      ammunition: { shape: load, parent: "arm" },
    },
    (rest) => [
      cycle({ name: "Stand", seconds: 2.4 }, rest, (phase) => ({ arm: [0, wave(phase), 0] })),
      cycle({ name: "Walk", seconds: 0.7, moveSpeed: (2 * Math.PI * radius) / 0.7 }, rest, (phase) => ({
        hull: [1.2 * wave(phase), 0.8 * wave(2 * phase), 0],
        hullShift: [0, 0, 0.8 * wave(2 * phase + 0.2)],
        frontWheels: [0, 360 * phase, 0],
        backWheels: [0, 360 * phase, 0],
      })),
      keyframes("Attack", rest, [
        [0.38, { arm: [0, -3, 0] }],
        [BLOW - 0.01, shot, "strike"],
        [BLOW, { ammunitionSize: GONE }],
        [
          0.55,
          { groundShift: [-7, 0, 0], hull: [0, 3, 0], frontWheels: [0, -25, 0], backWheels: [0, -25, 0] },
          "settle",
        ],
        [0.9, { ...rest, ammunitionSize: GONE }],
        [1, { ammunitionSize: WHOLE }],
      ]),
      keyframes("Death", rest, [
        [0.2, { hull: [-8, -6, 0], hullShift: [0, 0, 10], arm: [0, 20, 0] }, "settle"],
        [
          0.6,
          {
            hull: [14, 6, 10],
            hullShift: [0, 0, -radius * 0.9],
            arm: [75, 0, 30],
            armShift: [6, -8, -arm.at[2] * 0.25],
            ammunitionSize: GONE,
            frontWheels: [12, 40, 30],
            frontWheelsShift: [16, 0, -radius * 0.4],
            backWheels: [-14, -30, -24],
            backWheelsShift: [-16, 0, -radius * 0.4],
          },
          "strike",
        ],
        [1.2, { hull: [17, 7, 12] }, "settle"],
      ]),
    ],
    { from: THREE_QUARTER_VIEW, ...closeup },
  );
}

/** Something planted in the ground, such as a totem. Its `top` bobs, and turns if it `spins`. */
export function fixture(base: Shape, closeup: Omit<Closeup, "bone">, top?: Shape, spins = false): Actor {
  const planted = jointed(
    { base: { shape: base }, top: { shape: top, parent: "base" } },
    (rest) => [
      cycle({ name: "Stand", seconds: 3 }, rest, (phase) => ({
        topShift: [0, 0, 2 * wave(phase)],
        top: spins ? [0, 0, 360 * phase] : ORIGIN,
      })),
      keyframes("Death", rest, [
        [0.2, { base: [-8, 4, 0] }],
        [0.9, { base: [70, -20, 0] }, "strike"],
      ]),
    ],
    { ...closeup, bone: "base" },
  );
  return vanishing(planted);
}
