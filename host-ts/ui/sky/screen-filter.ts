import { clamp } from "../../io/numbers.ts";

export type FilterBlending = "none" | "keyAlpha" | "blend" | "additive" | "modulate" | "modulateTwice";

type Four = readonly [number, number, number, number];

export interface FilterLook {
  /** Red, green, blue and alpha, 0 to 1. It multiplies the texture. */
  readonly color: Four;
  /** The part of the texture that fills the screen: least u and v, then greatest. */
  readonly window: Four;
}

/** A cinematic filter: a texture over the whole world, which goes from one look to another and stays. */
export interface ScreenFilter {
  readonly texture: string;
  readonly blending: FilterBlending;
  readonly repeatsAcross?: boolean;
  readonly repeatsDown?: boolean;
  readonly from: FilterLook;
  readonly to: FilterLook;
  /** By the match's clock, so a fade waits while the game is paused. */
  readonly startSeconds: number;
  readonly seconds: number;
}

export function filterLookAt(filter: ScreenFilter, matchSeconds: number): FilterLook {
  const { from, to, startSeconds, seconds } = filter;
  const share = seconds > 0 ? clamp((matchSeconds - startSeconds) / seconds, 0, 1) : 1;
  const between = (first: Four, last: Four): Four => {
    const part = (index: number): number => first[index] + (last[index] - first[index]) * share;
    return [part(0), part(1), part(2), part(3)];
  };
  return { color: between(from.color, to.color), window: between(from.window, to.window) };
}
