import { BIPED_AT_EASE, type BipedControl, type BipedPose } from "./biped.ts";
import type { Pose } from "./rig.ts";
import { add, mix, ORIGIN, type Vector } from "./space.ts";

export interface Motion<Control extends string> {
  /** The sequence's name, such as "Attack - 2". */
  readonly name: string;
  readonly seconds: number;
  readonly loops: boolean;
  /** World units a second at which the feet do not slide. */
  readonly moveSpeed?: number;
  /** Among sequences of one name, a higher one is played less often. */
  readonly rarity?: number;
  /** The times at which the pose must be exact; more are sampled between them. */
  readonly beats: readonly number[];
  poseAt(seconds: number): Pose<Control>;
}

const EASINGS = {
  smooth: (fraction: number) => fraction * fraction * (3 - 2 * fraction),
  /** Arrives at full speed: a blow, a fall. */
  strike: (fraction: number) => fraction * fraction,
  /** Leaves at full speed: a recoil. */
  settle: (fraction: number) => fraction * (2 - fraction),
};

/** The time in seconds, what has changed since the key before, and how the pose gets there. */
export type Key<Control extends string> = readonly [
  seconds: number,
  changes: Partial<Pose<Control>>,
  easing?: keyof typeof EASINGS,
];

function blend<Control extends string>(
  from: Pose<Control>,
  to: Pose<Control>,
  fraction: number,
): Pose<Control> {
  const blended: Record<Control, Vector> = { ...from };
  for (const control in from) blended[control] = mix(from[control], to[control], fraction);
  return blended;
}

/** Plays once, from `start` through the keys. */
export function keyframes<Control extends string>(
  name: string,
  start: Pose<Control>,
  keys: readonly Key<NoInfer<Control>>[],
): Motion<Control> {
  const beats = [0, ...keys.map(([seconds]) => seconds)];
  const poses = [start];
  for (const [, changes] of keys) poses.push({ ...poses[poses.length - 1], ...changes });
  return {
    name,
    seconds: beats[beats.length - 1],
    loops: false,
    beats,
    poseAt(moment) {
      // Retiming can overshoot the end by a rounding error.
      const seconds = Math.min(moment, beats[beats.length - 1]);
      const index = keys.findIndex(([time]) => time >= seconds);
      const fraction = (seconds - beats[index]) / (beats[index + 1] - beats[index]);
      return blend(poses[index], poses[index + 1], EASINGS[keys[index][2] ?? "smooth"](fraction));
    },
  };
}

/** A rarer variant of a loop, which sets out from the loop's first pose and must return to it. */
export function interlude<Control extends string>(
  name: string,
  rarity: number,
  loop: Motion<Control>,
  keys: readonly Key<NoInfer<Control>>[],
): Motion<Control> {
  return { ...keyframes(name, loop.poseAt(0), keys), loops: true, rarity };
}

/** Loops. `offsets` gives what to add to `base` at each phase from 0 to 1. */
export function cycle<Control extends string>(
  timing: { readonly name: string; readonly seconds: number; readonly moveSpeed?: number },
  base: Pose<Control>,
  offsets: (phase: number) => Partial<Pose<NoInfer<Control>>>,
): Motion<Control> {
  return {
    ...timing,
    loops: true,
    beats: [0, timing.seconds],
    poseAt(seconds) {
      const changes = offsets((seconds / timing.seconds) % 1);
      const pose: Record<Control, Vector> = { ...base };
      for (const control in base) pose[control] = add(base[control], changes[control] ?? [0, 0, 0]);
      return pose;
    },
  };
}

/** The same motion with every pose passed through `adjust`. */
export function adjusted<Control extends string>(
  motion: Motion<Control>,
  adjust: (pose: Pose<Control>, seconds: number) => Pose<Control>,
): Motion<Control> {
  return { ...motion, poseAt: (seconds) => adjust(motion.poseAt(seconds), seconds) };
}

/** A sine wave with a period of one. */
export function wave(phase: number): number {
  return Math.sin(phase * 2 * Math.PI);
}

export interface Gait {
  readonly seconds: number;
  readonly moveSpeed: number;
  /** The share of the cycle for which a foot is on the ground. */
  readonly planted: number;
  readonly lift: number;
}

/** Where a foot is: it lands at phase 0, keeps pace with the ground, then swings forward. */
export function footfall({ seconds, moveSpeed, planted, lift }: Gait, phase: number): Vector {
  const sweep = moveSpeed * seconds * planted;
  const time = (phase + 1) % 1;
  if (time < planted) return [sweep * (0.5 - time / planted), 0, 0];
  const swing = (time - planted) / (1 - planted);
  return [sweep * (EASINGS.smooth(swing) - 0.5), 0, lift * wave(swing ** 0.8 / 2)];
}

/** A biped's run, with the upper body held as in `stance`. */
export function running(stance: BipedPose, gait: Gait, armSwing: number): Motion<BipedControl> {
  const { leftFoot, leftFootTurn, rightFoot, rightFootTurn } = BIPED_AT_EASE;
  const base = { ...stance, leftFoot, leftFootTurn, rightFoot, rightFootTurn, hipsTurn: ORIGIN };
  return cycle({ name: "Walk", ...gait }, base, (phase) => stride(gait, phase, armSwing));
}

function stride(gait: Gait, phase: number, armSwing: number): Partial<BipedPose> {
  const left = footfall(gait, phase);
  const right = footfall(gait, phase + 0.5);
  const leftAhead = wave(phase + 0.3);
  const bounce = wave(2 * phase - 0.55);
  return {
    hips: [3, 0, -3 + 2.5 * bounce],
    hipsTurn: [0, 0, -9 * leftAhead],
    chestTurn: [2 * leftAhead, 12, 17 * leftAhead],
    headTurn: [0, -9 - 2 * bounce, -8 * leftAhead],
    capeTurn: [5 * leftAhead, 22 + 8 * wave(2 * phase + 0.2), 0],
    leftFoot: left,
    leftFootTurn: [0, left[2] * (1.5 - left[0] / 10), 0],
    rightFoot: right,
    rightFootTurn: [0, right[2] * (1.5 - right[0] / 10), 0],
    leftHand: [4 - armSwing * leftAhead, 0, 2 - 2 * leftAhead],
    rightHand: [4 + armSwing * leftAhead, 0, 2 + 3 * leftAhead],
    rightGrip: [0, -armSwing * leftAhead, 0],
  };
}

/** A biped's breathing and glancing about, as offsets for `cycle`. */
export function idle(phase: number): Partial<BipedPose> {
  const breath = wave(phase);
  return {
    hips: [0, 0, 0.8 * breath],
    chestTurn: [0, -2 * breath, 0],
    headTurn: [0, 2 * wave(phase - 0.1), 9 * wave(phase + 0.25)],
    capeTurn: [2 * wave(phase + 0.3), 3 * wave(phase - 0.2), 0],
    leftHand: [0, 0, wave(phase - 0.1)],
    rightHand: [0, 0, wave(phase - 0.15)],
    rightGrip: [0, 3 * wave(phase - 0.2), 0],
  };
}
