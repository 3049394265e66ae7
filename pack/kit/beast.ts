import { type Actor, actorOf, type Closeup } from "./actor.ts";
import { lathe } from "./curves.ts";
import { cycle, footfall, type Gait, interlude, keyframes, type Motion, wave } from "./motion.ts";
import type { Swatch } from "./palette.ts";
import {
  MOUNT_AT_EASE,
  type MountControl,
  type MountPose,
  type QuadrupedBuild,
  quadrupedRig,
} from "./quadruped.ts";
import type { Shape } from "./shape.ts";
import { ORIGIN, times, type Vector } from "./space.ts";
import { BLOW } from "./timing.ts";

export interface BeastRecipe {
  readonly build: QuadrupedBuild;
  readonly size?: number;
  /** Half its width, which is how high its spine lies when it is dead. */
  readonly girth: number;
  /** How far the neck leans forward. The head stays level. */
  readonly neckPitch?: number;
  readonly plods?: boolean;
  /** It fights for itself. Otherwise it only leans into its rider's blow. */
  readonly pounces?: boolean;
  readonly casts?: boolean;
  readonly body: Shape;
  /** Stands on its joint. */
  readonly neck?: Shape;
  readonly head?: Shape;
  /** Drawn as it is carried, from its joint. */
  readonly tail?: Shape;
  readonly legs: readonly [upper: Swatch, lower: Swatch, foot: Swatch];
  readonly legRadius: number;
  readonly closeup?: Closeup;
}

type BeastMotion = Motion<MountControl>;

/** Motions are written for legs of this length. */
const USUAL_LEG = 22;

function grazing(rest: MountPose, legs: number): BeastMotion {
  return cycle({ name: "Stand", seconds: 2.6 }, rest, (phase) => ({
    body: [0, 0, 0.7 * wave(phase)],
    neckTurn: [0, 5 * wave(phase + 0.2), 7 * wave(phase)],
    muzzleTurn: [0, 4 * wave(2 * phase), 0],
    tailTurn: [0, 0, 20 * wave(2 * phase)],
    rightFore: [0, 0, 7 * legs * Math.max(0, wave(phase)) ** 4],
  }));
}

/** Looks over its shoulder, then noses the ground. */
function nosing(stand: BeastMotion): BeastMotion {
  const start = stand.poseAt(0);
  const pitch = start.neckTurn[1];
  const lowered = Math.min(pitch + 45, 100);
  return interlude("Stand - 2", 3, stand, [
    [0.6, { neckTurn: [0, pitch - 14, 32], tailTurn: [0, 14, -24] }],
    [1.2, {}],
    [1.9, { neckTurn: [0, lowered, -12], muzzleTurn: [0, 26 - lowered, 0], tailTurn: [0, 0, 24] }],
    [2.6, { neckTurn: [0, lowered, 10] }],
    [3.3, start],
  ]);
}

/** Hind feet land, then fore, and the body rocks between them. */
function galloping(rest: MountPose, legs: number): BeastMotion {
  const gait: Gait = { seconds: 0.56, moveSpeed: 430 * legs, planted: 0.2, lift: 17 * legs };
  return cycle({ name: "Walk", ...gait }, rest, (phase) => ({
    body: [0, 0, legs * (-3 + 3.5 * wave(phase - 0.62))],
    bodyTurn: [0, 7 * wave(phase - 0.3), 0],
    neckTurn: [0, 8 + 7 * wave(phase - 0.35), 0],
    muzzleTurn: [0, -10, 0],
    tailTurn: [0, 22 + 14 * wave(phase), 0],
    leftHind: footfall(gait, phase),
    rightHind: footfall(gait, phase - 0.12),
    leftFore: footfall(gait, phase - 0.38),
    rightFore: footfall(gait, phase - 0.5),
  }));
}

function plodding(rest: MountPose, legs: number): BeastMotion {
  const gait: Gait = { seconds: 1, moveSpeed: 150 * legs, planted: 0.34, lift: 11 * legs };
  return cycle({ name: "Walk", ...gait }, rest, (phase) => ({
    body: [0, 0, legs * (-4 + 1.5 * wave(2 * phase))],
    bodyTurn: [4 * wave(phase), 0, 3 * wave(phase + 0.25)],
    neckTurn: [0, 3 * wave(2 * phase), -6 * wave(phase + 0.2)],
    tailTurn: [0, 6, 18 * wave(phase)],
    leftHind: footfall(gait, phase),
    rightFore: footfall(gait, phase - 0.08),
    rightHind: footfall(gait, phase - 0.5),
    leftFore: footfall(gait, phase - 0.58),
  }));
}

/** `vigour` is the share of a full rear. The hind feet stay down. */
function rearing(build: QuadrupedBuild, vigour: number): Partial<MountPose> {
  const rise = build.shoulder[0] * 0.42 * vigour;
  return {
    body: [-8 * vigour, 0, rise - 2],
    bodyTurn: [0, -26 * vigour, 0],
    leftFore: [12 * vigour, 0, rise * 3.2],
    rightFore: [4 * vigour, 0, rise * 2.6],
  };
}

function lunging(build: QuadrupedBuild, rest: MountPose, vigour: number): BeastMotion {
  const reach = (vector: Vector): Vector => times(vector, (vigour * build.legBone) / USUAL_LEG);
  const landed = { body: reach([17, 0, -7]), leftFore: reach([25, 0, 0]), rightFore: reach([19, 0, 0]) };
  return keyframes("Attack", rest, [
    [0.33, { ...rearing(build, vigour), muzzleTurn: [0, rest.muzzleTurn[1] - 14 * vigour, 0] }],
    [BLOW, { ...landed, bodyTurn: [0, 5 * vigour, 0], muzzleTurn: rest.muzzleTurn }, "strike"],
    [0.66, { neckTurn: [0, rest.neckTurn[1] + 12, 16 * vigour], tailTurn: [0, 30, 0] }, "settle"],
    [1, rest],
  ]);
}

/** Rears, buckles, and rolls onto its side. */
function keelingOver({ build, girth }: BeastRecipe, rest: MountPose): BeastMotion {
  const height = build.legBone * 2 - build.shoulder[2];
  const sag = -build.shoulder[1] * 1.5;
  return keyframes("Death", rest, [
    [0.35, { ...rearing(build, 1.2), neckTurn: [0, rest.neckTurn[1] - 18, -20] }, "settle"],
    [
      0.7,
      { ...rest, mountTurn: [14, 0, 0], body: [0, 0, -build.legBone * 0.7], bodyTurn: [0, 8, 0] },
      "strike",
    ],
    [
      1.05,
      {
        mount: [0, height, girth],
        mountTurn: [90, 0, 0],
        body: ORIGIN,
        bodyTurn: ORIGIN,
        leftFore: [12, 4, 9],
        leftHind: [-9, 4, 7],
      },
      "strike",
    ],
    [1.17, { mount: [0, height, girth + 3], mountTurn: [96, 0, 0] }, "settle"],
    [
      1.5,
      {
        mount: [0, height, girth - 2],
        mountTurn: [89, 0, 0],
        neckTurn: [12, rest.neckTurn[1] + 12, 0],
        leftFore: [13, sag, 5],
        leftHind: [-13, sag, 4],
      },
    ],
  ]);
}

/** A four-legged animal, to stand alone or to carry a rider on `mountBody`. */
export function beast(recipe: BeastRecipe): Actor {
  const { build, legs, legRadius, neckPitch = 0, size, closeup } = recipe;
  const { legBone } = build;
  const legScale = legBone / USUAL_LEG;
  const rest: MountPose = {
    ...MOUNT_AT_EASE,
    neckTurn: [0, neckPitch, 0],
    muzzleTurn: [0, 8 - neckPitch, 0],
  };
  const upper = lathe(legs[0], 4, [-legBone - 1, legRadius * 0.85], [5, [legRadius * 1.6, legRadius * 1.2]]);
  const lower = lathe(
    legs[2],
    4,
    [-legBone, [legRadius * 1.35, legRadius * 1.1], legRadius * 0.3],
    [6 - legBone, legRadius * 0.75, 0, legs[1]],
    [2, legRadius * 0.85],
  );
  const roar = keyframes("Spell", rest, [
    [0.4, rearing(build, 0.8), "settle"],
    [0.7, {}],
    [1.1, rest],
  ]);
  return actorOf({
    rig: quadrupedRig(build),
    size,
    stance: rest,
    closeup,
    parts: {
      mountBody: recipe.body,
      mountNeck: recipe.neck,
      mountHead: recipe.head,
      mountTail: recipe.tail,
      leftForeUpper: upper,
      rightForeUpper: upper,
      leftHindUpper: upper,
      rightHindUpper: upper,
      leftForeLower: lower,
      rightForeLower: lower,
      leftHindLower: lower,
      rightHindLower: lower,
    },
    motions: [
      grazing(rest, legScale),
      recipe.plods ? plodding(rest, legScale) : galloping(rest, legScale),
      lunging(build, rest, recipe.pounces ? 1 : 0.35),
      keelingOver(recipe, rest),
      nosing(grazing(rest, legScale)),
      ...(recipe.casts ? [roar] : []),
    ],
  });
}
