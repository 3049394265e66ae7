import type { SequenceWish } from "../world/playback.ts";

const MOST_WISHES = 16;

/** What a script has told one model to play. */
export interface Acting {
  /** Each plays after the one before. A new list means that it starts afresh. */
  wishes: { readonly wish: SequenceWish; readonly seconds: number }[];
  timeScale: number;
}

export function createActing(): Acting {
  return { wishes: [], timeScale: 1 };
}

export function playWish(acting: Acting, wish: SequenceWish, seconds: number): void {
  acting.wishes = [{ wish, seconds }];
}

export function queueWish({ wishes }: Acting, wish: SequenceWish, seconds: number): void {
  if (wishes.push({ wish, seconds }) > MOST_WISHES) wishes.shift();
}
