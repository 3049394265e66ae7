import type { Color } from "../../io/objects/definitions.ts";
import { Kept, keepWhere } from "./kept.ts";
import type { WorldClock } from "./world-clock.ts";

/** A lasting splat that has ended decays in this long at most. */
export const LONGEST_FADING_SECONDS = 8;
/** Only the renderer knows a row's times, so a brief splat stays listed this long unless it is told otherwise. */
const LONGEST_BRIEF_SECONDS = 45;
/** The oldest makes way for a further one. */
export const MOST_BRIEF_SPLATS = 600;

/** `art` is a row of the game's SplatData or UberSplatData table, or for an image a texture's path. */
export type SplatKind = "splat" | "ubersplat" | "image";

export interface SplatPlan {
  readonly kind: SplatKind;
  readonly art: string;
  /** Of its middle. */
  x: number;
  y: number;
  /** Radians anticlockwise from east, of the picture's right-hand side. */
  facing?: number;
  /** Half its width. Left out, its row's. */
  radius?: number;
  /** Its height over its width. */
  aspect?: number;
  tint?: Color;
  isHidden?: boolean;
  /** It skips its birth. */
  readonly isAbrupt?: boolean;
  /** Though it is listed until it is removed, it holds only for its row's time. */
  readonly decaysByItself?: boolean;
}

/** Any field of its plan that is not read-only may be changed while it shows. */
export interface Splat extends SplatPlan {
  facing: number;
  aspect: number;
  readonly lasts: boolean;
  /** By the match's clock. Set `start` to run its birth again. */
  start: number;
  /** When it began to decay, or for a brief one, when it is dropped. */
  end: number;
}

/** Pictures that lie on the terrain: the ground under buildings, scorch marks, blood, footprints, a script's images. */
export class Splats {
  readonly lasting: Splat[] = [];
  readonly brief: Splat[] = [];

  constructor(private readonly clock: WorldClock) {}

  /** It is born, and then stays until `end` or `remove`. */
  add(plan: SplatPlan): Splat {
    const splat = this.make(plan, true, Infinity);
    this.lasting.push(splat);
    return splat;
  }

  /** It is born, holds and decays by its row's times. */
  leave(plan: SplatPlan, seconds = LONGEST_BRIEF_SECONDS): Splat {
    if (this.brief.length >= MOST_BRIEF_SPLATS) this.brief.shift();
    const splat = this.make(plan, false, this.clock.lastTick + seconds);
    this.brief.push(splat);
    return splat;
  }

  /** It decays and goes. */
  end(splat: Splat): void {
    splat.end = Math.min(splat.end, this.clock.drawn);
  }

  /** Takes back an `end`, however long ago. */
  revive(splat: Splat): void {
    if (splat.end < Infinity && !this.lasting.includes(splat)) this.lasting.push(splat);
    splat.end = Infinity;
  }

  remove(splat: Splat): void {
    splat.end = -Infinity;
  }

  /** For splats that mirror some state: name each one in every round, and those left out end. */
  kept<Key>(): Kept<Key, Splat> {
    return new Kept((splat) => this.end(splat));
  }

  update(): void {
    keepWhere(this.lasting, this.stillShows);
    keepWhere(this.brief, this.stillShows);
  }

  private readonly stillShows = ({ end, lasts }: Splat): boolean =>
    this.clock.drawn < end + (lasts ? LONGEST_FADING_SECONDS : 0);

  private make(plan: SplatPlan, lasts: boolean, end: number): Splat {
    const {
      kind,
      art,
      x,
      y,
      facing = 0,
      radius,
      aspect = 1,
      tint,
      isHidden = false,
      isAbrupt = false,
      decaysByItself = !lasts,
    } = plan;
    const start = this.clock.lastTick;
    return {
      kind,
      art,
      x,
      y,
      facing,
      radius,
      aspect,
      tint,
      isHidden,
      isAbrupt,
      decaysByItself,
      lasts,
      start,
      end,
    };
  }
}
