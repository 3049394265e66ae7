import { type Actor, actorOf, type Closeup } from "./actor.ts";
import { ANKLE_HEIGHT, type BipedBone, type BipedPose, bipedRig, hipHeight } from "./biped.ts";
import { brandishing, channelling, flinging, lookingAbout, ready, slamming } from "./biped-interludes.ts";
import {
  type BipedMotion,
  casting,
  crumpling,
  falling,
  gliding,
  hovering,
  riding,
  slumping,
  standing,
  walking,
} from "./biped-motions.ts";
import { smoothStep } from "./color.ts";
import { lathe } from "./curves.ts";
import type { FightingStyle } from "./fighting-styles.ts";
import { WHOLE } from "./jointed.ts";
import { adjusted, keyframes } from "./motion.ts";
import type { Swatch } from "./palette.ts";
import { AVERAGE, fitPose, legScale, type Physique } from "./physique.ts";
import { box } from "./primitives.ts";
import { group, type Shape } from "./shape.ts";
import { frame, ORIGIN, transformPoint } from "./space.ts";

export interface HumanoidRecipe {
  readonly physique: Physique;
  readonly style: FightingStyle;
  /** A robed one takes short steps. A seated one has its hips at the origin, ready for `attach`. */
  readonly carriage?: "robed" | "floating" | "seated";
  readonly size?: number;
  readonly casts?: boolean;
  readonly head: Shape;
  /** These three are drawn for the average physique, and stretched to fit. */
  readonly chest: Shape;
  readonly hips?: Shape;
  readonly cape?: Shape;
  readonly arms: readonly [upper: Swatch, lower: Swatch, hand: Swatch];
  readonly legs?: readonly [thigh: Swatch, shin: Swatch, foot: Swatch];
  /** What the hands hold. A weapon points up from the fist, edge forward. */
  readonly right?: Shape;
  readonly left?: Shape;
  /** In the right hand until the style lets it fly. */
  readonly missile?: Shape;
  readonly moreMotions?: readonly BipedMotion[];
  readonly closeup?: Closeup;
}

const FACE: Closeup = { bone: "head", center: [3, 0, 11.5], radius: 22.5 };
/** A stoop brings the face down to the collar, so the head is set forward by this much a degree. */
const CRANE = 0.16;
const SADDLE_HALF_WIDTH = 21;

function limb(swatch: Swatch, length: number, topRadius: number, bottomRadius: number): Shape {
  return lathe(swatch, 4, [-length - 1, bottomRadius], [2.5, topRadius]);
}

function armParts({ physique, arms, left, right }: HumanoidRecipe): Partial<Record<BipedBone, Shape>> {
  const { armBone, arm } = physique;
  const upper = limb(arms[0], armBone, arm * 1.15, arm * 0.85);
  const lower = limb(arms[1], armBone - 3, arm * 0.85, arm * 1.1);
  const fist = box(arms[2], [arm * 2, arm * 1.9, arm * 2]).at(0, 0, -arm);
  return {
    leftArm: upper,
    rightArm: upper,
    leftForearm: lower,
    rightForearm: lower,
    leftHand: left ? group(fist, left) : fist,
    rightHand: right ? group(fist, right) : fist,
  };
}

function legParts({ physique, legs, carriage }: HumanoidRecipe): Partial<Record<BipedBone, Shape>> {
  if (!legs) return {};
  const { legBone, leg } = physique;
  const thigh = carriage === "robed" ? undefined : limb(legs[0], legBone, leg * 1.05, leg * 0.85);
  if (carriage === "seated") {
    // One piece from knee to toe, since a mount leaves few triangles for its rider.
    const boot = limb(legs[2], legBone + ANKLE_HEIGHT, leg * 0.9, leg);
    return { leftThigh: thigh, rightThigh: thigh, leftShin: boot, rightShin: boot };
  }
  const shin = limb(legs[1], legBone, leg * (carriage === "robed" ? 0.5 : 1.05), leg * 0.8);
  const foot = box(legs[2], [leg * 3.4, leg * 2.1, 7], 0.72).at(leg * 0.6, 0, -ANKLE_HEIGHT);
  return {
    leftThigh: thigh,
    rightThigh: thigh,
    leftShin: shin,
    rightShin: shin,
    leftFoot: foot,
    rightFoot: foot,
  };
}

function trunkParts({
  physique,
  chest,
  hips,
  cape,
  head,
}: HumanoidRecipe): Partial<Record<BipedBone, Shape>> {
  const { depth, hunch } = physique;
  const width = physique.shoulderWidth / AVERAGE.shoulderWidth;
  const height = physique.shoulderHeight / AVERAGE.shoulderHeight;
  const drop = hipHeight(physique) / hipHeight(AVERAGE);
  return {
    head: head.at(hunch * CRANE, 0, 0),
    chest: chest.scale(depth, width, height),
    hips: hips?.warp(([x, y, z]) => [x * depth, y * width, z < 0 ? z * drop : z]),
    cape: cape?.scale(depth, width, (height + drop) / 2),
  };
}

function everydayMotions({ style: { guard }, carriage, physique }: HumanoidRecipe): BipedMotion[] {
  if (carriage === "seated") return [standing(guard), riding(guard), slumping(guard)];
  if (carriage === "floating") return [hovering(guard), gliding(guard), slumping(guard)];
  const death = physique.depth < AVERAGE.depth ? crumpling(guard) : falling(guard);
  return [standing(guard), walking(guard, carriage === "robed"), death];
}

function astride(physique: Physique, pose: BipedPose): BipedPose {
  const stirrup = hipHeight(physique) - ANKLE_HEIGHT - physique.legBone * 1.25;
  return {
    ...pose,
    root: [0, 0, -hipHeight(physique)],
    hips: ORIGIN,
    leftFoot: [6, SADDLE_HALF_WIDTH, stirrup],
    rightFoot: [6, -SADDLE_HALF_WIDTH, stirrup],
    leftFootTurn: [0, 15, 20],
    rightFootTurn: [0, 15, -20],
  };
}

function carried({ physique, carriage }: HumanoidRecipe, pose: BipedPose): BipedPose {
  if (carriage === "seated") return astride(physique, pose);
  // With no knees to bend, a crouch would push it into the ground.
  return carriage === "floating"
    ? { ...pose, hips: [pose.hips[0], pose.hips[1], Math.max(pose.hips[2], 0)] }
    : pose;
}

/** A whole biped from a short recipe, with Stand, Walk, Death, its style's attacks, its interludes and, if it casts, its spells. */
export function humanoid(recipe: HumanoidRecipe): Actor {
  const { physique, style, size } = recipe;

  function fitted(pose: BipedPose, life: number, hasBothHandsOn: boolean): BipedPose {
    const fit = fitPose(physique, pose, life);
    const placed = carried(recipe, fit);
    if (!hasBothHandsOn || style.secondGrip === undefined) return placed;
    const leftHand = transformPoint(frame(fit.rightHand, fit.rightGrip), [0, 0, style.secondGrip]);
    return { ...placed, leftHand, leftGrip: fit.rightGrip };
  }

  function fittedMotion(motion: BipedMotion): BipedMotion {
    const lifeAt = (seconds: number): number =>
      motion.name === "Death" ? 1 - smoothStep(0.3, 0.75, seconds) : 1;
    const hasBothHandsOn = !/Death|Spell/.test(motion.name);
    return {
      ...adjusted(motion, (pose, seconds) => fitted(pose, lifeAt(seconds), hasBothHandsOn)),
      moveSpeed: motion.moveSpeed && motion.moveSpeed * legScale(physique),
    };
  }

  const attacks = style.attacks.map((keys, index) =>
    keyframes(index === 0 ? "Attack" : `Attack - ${index + 1}`, style.guard, [...keys, [1, style.guard]]),
  );
  const { guard } = style;
  const everyday = everydayMotions(recipe);
  const interludes = [
    lookingAbout(everyday[0]),
    brandishing(everyday[0]),
    ready(guard),
    slamming("Attack Slam", guard),
  ];
  const spells = recipe.casts
    ? [casting(guard), channelling(guard), flinging(guard), slamming("Spell Slam", guard)]
    : [];
  return actorOf({
    rig: bipedRig(physique),
    size,
    stance: fitted({ ...style.guard, ammunition: WHOLE }, 1, true),
    parts: { ...trunkParts(recipe), ...armParts(recipe), ...legParts(recipe), ammunition: recipe.missile },
    motions: [...everyday, ...attacks, ...interludes, ...spells, ...(recipe.moreMotions ?? [])].map(
      fittedMotion,
    ),
    closeup: recipe.closeup ?? {
      ...FACE,
      center: [FACE.center[0] + physique.hunch * CRANE, 0, FACE.center[2]],
    },
  });
}
