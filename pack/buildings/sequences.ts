import { clamp, smoothStep } from "../kit/color.ts";
import { wave } from "../kit/motion.ts";
import { add, ORIGIN, times } from "../kit/space.ts";
import { COURSES } from "./courses.ts";
import type { Moment } from "./design.ts";
import { AT_REST, blendPlacements, type Clip, type Placement, sized } from "./pieces.ts";
import { isInTier, type Part, type Structure } from "./structure.ts";

const TIER_TAGS = ["", "Upgrade First", "Upgrade Second", "Upgrade Third"];
/** The game's buildings all take a minute to be born, whatever their build time. */
const BIRTH_SECONDS = 60;
const STAND_SECONDS = 4;
const WORK_SECONDS = 2;
const WALK_SECONDS = 1.6;
const MORPH_SECONDS = 2.5;
const DEATH_SECONDS = 2;

// The stages of a Birth, as shares of it.
const WALLS_START = 0.1;
const WALLS_END = 0.9;

type Placer = (part: Part, phase: number) => Placement | undefined;

const STILL: Moment = { action: "stand", phase: 0, isUprooted: false };

export function tierOf(sequence: string): number {
  return TIER_TAGS.findLastIndex((tag) => sequence.endsWith(tag));
}

/** Matches the names of an action's sequences in some tiers, rooted or not. */
export function sequencesOf(action: string, tiers: readonly number[]): RegExp {
  return new RegExp(`^${action}( Alternate)? ?(${tiers.map((tier) => TIER_TAGS[tier]).join("|")})$`);
}

function progress(from: number, to: number, phase: number): number {
  return clamp((phase - from) / (to - from));
}

function risen(share: number): Placement | undefined {
  return share > 0 ? { scale: [1, 1, share] } : undefined;
}

function grown(placement: Placement | undefined, share: number): Placement | undefined {
  if (!placement || share <= 0) return undefined;
  return blendPlacements({ ...placement, scale: ORIGIN }, placement, share);
}

function finished({ design }: Structure, tier: number, part: Part, moment: Moment): Placement | undefined {
  if (part.role === "body") {
    const placement = design.gait?.place(moment) ?? AT_REST;
    return { ...placement, turn: add(placement.turn ?? ORIGIN, [0, 0, design.yaw ?? 0]) };
  }
  if (!isInTier(part, tier)) return undefined;
  return part.role === "mover" ? part.mover.place(moment) : AT_REST;
}

/** What the tier before has and this one lacks comes down first; then the new courses rise in turn. */
function birth(structure: Structure, tier: number): Placer {
  const before = tier > 0 && structure.design.branches ? 0 : tier - 1;
  return (part, phase) => {
    const whole = finished(structure, tier, part, STILL);
    const cleared = progress(1, WALLS_END, phase);
    if (part.role === "foundation") return tier === 0 ? risen(cleared) : undefined;
    if (part.role === "scaffold") return risen(Math.min(0.25 + phase * 3, 1, cleared));
    if (part.role === "rig") return grown(AT_REST, Math.min(0.6 + phase * 8, 1, cleared));
    if (isInTier(part, before)) {
      const standing = progress(WALLS_START * 2, 0, phase);
      if (isInTier(part, tier)) return whole;
      if (part.role === "mover") return grown(part.mover.place(STILL), progress(0.04, 0, phase));
      return standing > 0 ? { ...risen(standing), move: [0, 0, part.pivot[2] * (standing - 1)] } : undefined;
    }
    if (part.role === "mover") {
      // A tree's limbs grow as it does. Flags and the like come last.
      return grown(whole, progress(structure.design.gait ? 0.4 : WALLS_END, 1, phase));
    }
    if (part.role !== "course" || !whole) return whole;
    return risen(clamp(progress(WALLS_START, WALLS_END, phase) * COURSES - part.level));
  };
}

/** The courses lurch and sink, the highest fastest, into the rubble. */
function death(structure: Structure, tier: number, isUprooted: boolean): Placer {
  return (part, phase) => {
    const whole = finished(structure, tier, part, { ...STILL, isUprooted });
    if (part.role === "body")
      return whole && { ...whole, move: times(whole.move ?? ORIGIN, smoothStep(0.4, 0, phase)) };
    if (part.role === "rubble") return risen(smoothStep(0.2, 0.6, phase));
    if (part.role === "mover") return grown(whole, progress(0.2, 0, phase));
    if (part.role !== "course" || !whole) return whole;
    const fall = progress(0, 0.8 - 0.05 * part.level, phase) ** 2;
    if (fall === 1) return undefined;
    const lean = (part.level % 2 === 0 ? 5 : -7) * (part.level + 1) * fall;
    return {
      move: [0, 0, -fall * (part.pivot[2] + structure.heights[tier] * 0.3)],
      turn: [lean, lean * 0.6, lean * 0.5],
      scale: sized(1 - 0.3 * fall),
    };
  };
}

function morph(structure: Structure, tier: number, endsUprooted: boolean): Placer {
  return (part, phase) => {
    const from = finished(structure, tier, part, { ...STILL, isUprooted: !endsUprooted });
    const to = finished(structure, tier, part, { ...STILL, isUprooted: endsUprooted });
    if (!from || !to) return grown(from ?? to, smoothStep(0, 1, from ? 1 - phase : phase));
    const blended = blendPlacements(from, to, smoothStep(0, 1, phase));
    const strain = part.role === "body" ? 7 * wave(phase * 2) * wave(phase / 2) : 0;
    return { ...blended, turn: add(blended.turn ?? ORIGIN, [strain, 0, 0]) };
  };
}

function tierClips(structure: Structure, tier: number): Clip<Part>[] {
  const { gait, tiers } = structure.design;
  const { attackSeconds } = tiers[tier];
  const once = (name: string, seconds: number, place: Placer): Clip<Part> => ({
    name: `${name} ${TIER_TAGS[tier]}`.trim(),
    seconds,
    loops: false,
    place,
  });
  const doing = (
    name: string,
    seconds: number,
    action: Moment["action"],
    isUprooted = false,
  ): Clip<Part> => ({
    ...once(name, seconds, (part, phase) => finished(structure, tier, part, { action, phase, isUprooted })),
    loops: action !== "attack",
  });
  // A tree's rooted form is its alternate one.
  const rooted = gait ? " Alternate" : "";
  const clips = [
    doing(`Stand${rooted}`, STAND_SECONDS, "stand"),
    doing(`Stand Work${rooted}`, WORK_SECONDS, "work"),
    once("Birth", BIRTH_SECONDS, birth(structure, tier)),
    once(`Death${rooted}`, DEATH_SECONDS, death(structure, tier, false)),
  ];
  if (attackSeconds) clips.push(doing(`Attack${rooted}`, attackSeconds, "attack"));
  if (!gait) return clips;
  if (attackSeconds) clips.push(doing("Attack", attackSeconds, "attack", true));
  return [
    ...clips,
    doing("Stand", STAND_SECONDS, "stand", true),
    { ...doing("Walk", WALK_SECONDS, "walk", true), moveSpeed: gait.moveSpeed },
    once("Death", DEATH_SECONDS, death(structure, tier, true)),
    once("Morph", MORPH_SECONDS, morph(structure, tier, false)),
    once("Morph Alternate", MORPH_SECONDS, morph(structure, tier, true)),
  ];
}

export function buildingClips(structure: Structure): Clip<Part>[] {
  return structure.design.tiers.flatMap((_, tier) => tierClips(structure, tier));
}
