import type { Handle } from "../../game/commands.ts";

/** The name of one of a model's attachment points, in lower-case words: "origin", "overhead", "hand left". */
export type Attachment = string;

const HEIGHT_SHARES: readonly (readonly [RegExp, number])[] = [
  [/overhead|rally/, 1.12],
  [/head/, 0.88],
  [/chest|hand|weapon|sprite/, 0.55],
];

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

/** From the way that tables and scripts write one, such as "sprite,first" or "Hand,Left". */
export function attachmentNamed(name: string): Attachment {
  return (
    name
      .toLowerCase()
      .match(/[a-z]+/g)
      ?.join(" ") ?? "origin"
  );
}

/** How far up a unit something hangs if its model has no such point, as a share of the model's height. */
export function heightShareOf(attachment: Attachment): number {
  for (const [names, share] of HEIGHT_SHARES) if (names.test(attachment)) return share;
  return 0;
}
