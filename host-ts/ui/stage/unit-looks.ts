import type { Handle } from "../../game/commands.ts";
import type { Color } from "../../io/objects/definitions.ts";
import type { Acting } from "./acting.ts";
import { createRoll } from "./roll.ts";
import { defineStagePart } from "./stage.ts";

/** A change of a unit's height above its footing. */
export interface Climb {
  readonly from: number;
  readonly to: number;
  /** In seconds of the match. */
  readonly start: number;
  readonly seconds: number;
}

/** What is left out is as its type or its owner has it. */
export interface UnitLook {
  readonly unit: Handle;
  color?: number;
  scale?: number;
  tint?: Color;
  climb?: Climb;
  /** Words that choose among its sequences, besides its type's. */
  tags?: readonly string[];
  /** It is drawn turned towards a point by that unit. */
  gaze?: { readonly unit: Handle; readonly offsetX: number; readonly offsetY: number };
  hidesTeamGlow?: boolean;
  readonly acting: Acting;
}

export const stagedLooks = defineStagePart("unitLooks", () => ({
  roll: createRoll<UnitLook>(),
  byUnit: new Map<Handle, UnitLook>(),
}));

export function heightOfClimb({ from, to, start, seconds }: Climb, now: number): number {
  return now >= start + seconds ? to : from + ((to - from) * Math.max(now - start, 0)) / (seconds || 1);
}
