import type { Swatch } from "../kit/palette.ts";
import type { Random } from "../kit/random.ts";
import type { Shape } from "../kit/shape.ts";
import type { Vector } from "../kit/space.ts";
import type { Clock, Placement } from "./pieces.ts";

/** What a finished building is doing. */
export interface Moment {
  readonly action: "stand" | "work" | "attack" | "walk";
  /** From 0 to 1 through the sequence. */
  readonly phase: number;
  readonly isUprooted: boolean;
}

/** A part that moves by itself: a flag, a wheel, smoke. */
export interface Mover {
  readonly pivot: Vector;
  /** Drawn with the pivot at the origin. */
  readonly shape: Shape;
  /** It does not follow the lurching of a tree that walks. */
  readonly staysOnGround?: boolean;
  /** Particles that rise from the pivot. */
  readonly plume?: { readonly swatch: Swatch; readonly size: number };
  /** It is hidden while this gives nothing. */
  place(moment: Moment): Placement | undefined;
}

/** One tier of a building. Solids and movers that tiers share are stored once, and stay during an upgrade. */
interface Tier {
  readonly shape: Shape;
  readonly movers: readonly Mover[];
  /** It has an Attack, of this many seconds, whose blow falls at `BLOW_PHASE`. */
  readonly attackSeconds?: number;
}

export const BLOW_PHASE = 0.42;

export interface Design {
  /** Untagged, then Upgrade First, Second and Third. */
  readonly tiers: readonly Tier[];
  /** Every upgrade starts from the first tier, as a tower's does, and not from the one before it. */
  readonly branches?: boolean;
  /** Degrees. Turned a little to the sun, a building shows the camera two walls. */
  readonly yaw?: number;
  /** Of living wood or raw rock, which has no bricks or shingles. A tree that walks is wild anyway. */
  readonly isWild?: boolean;
  /** What it is built over, which stands from the first frame of its Birth. */
  readonly bedrock?: Shape;
  /** Moves the whole of a tree that can uproot. */
  readonly gait?: { readonly moveSpeed: number; place(moment: Moment): Placement };
}

export type Recipe = (random: Random) => Design;

/** How a race builds, and what it leaves. `reach` is half the building's width. */
export interface Style {
  foundation(reach: number, random: Random): Shape;
  scaffold(reach: number, height: number, random: Random): Shape;
  /** What moves while the work goes on. Its clock stands still when the builders leave. */
  rig(reach: number, height: number): Clock & { readonly pivot: Vector; readonly shape: Shape };
  rubble(reach: number, random: Random): Shape;
}

export function wild(shape: Shape, movers: readonly Mover[]): Design {
  return { tiers: [{ shape, movers }], isWild: true };
}

export function oneTier(shape: Shape, movers: readonly Mover[], yaw = 0): Design {
  return { tiers: [{ shape, movers }], yaw };
}
