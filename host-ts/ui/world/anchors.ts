import type { Handle } from "../../game/commands.ts";

/** How far up a unit something hangs, as a share of its model's height. */
export const ATTACHMENT_HEIGHTS = { origin: 0, chest: 0.55, head: 0.88, overhead: 1.12 } as const;
export type Attachment = keyof typeof ATTACHMENT_HEIGHTS;

/** A place in the world: on a unit if it names one, and else on the ground at x, y. */
export interface Anchor {
  x?: number;
  y?: number;
  /** What hangs on a unit goes where it goes, and is not drawn while the unit is hidden or gone. */
  unit?: Handle;
  /** The origin, if left out. */
  attachment?: Attachment;
  /** Above the ground, or above the attachment. */
  height?: number;
}

/** The nearest that we have to one of the game's attachment points, such as "sprite,first" or "hand,left". */
export function attachmentNamed(name: string): Attachment {
  if (/overhead/i.test(name)) return "overhead";
  if (/head/i.test(name)) return "head";
  return /chest|hand|weapon|sprite/i.test(name) ? "chest" : "origin";
}
