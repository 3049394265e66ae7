// A baked frame cannot hold what depends on a second clock or on the camera: global sequences and billboards. A
// joint, a tint or a layer's coordinates that does is a chain of links, which the vertex shader multiplies together.
//
// A link is one texel, and a texel of zeroes ends a chain:
//   LINK_FRAMED           its texel within each baked frame
//   LINK_GLOBAL           its first texel after the chains, its frames less one, its seconds
//   LINK_FACING + a lock  the pivot's x, y and z
import type { Skeleton } from "./skeleton.ts";
import type { Moment } from "./tracks.ts";

const LINK_FRAMED = 1;
export const LINK_GLOBAL = 2;
/** Added to either: its frames are not blended, so a flip-book never shows half a step. */
export const LINK_STEPS = 4;
export const LINK_FACING = 8;
export const [LOCK_NONE, LOCK_X, LOCK_Y, LOCK_Z] = [0, 1, 2, 3];

export const NO_CHAIN = 0;
export const MOST_LINKS = 12;

const FRAMES_PER_SECOND = 30;
/** Even a wheel that turns in a tenth of a second must stay round between frames. */
const LEAST_GLOBAL_STEPS = 32;
const MOST_GLOBAL_STEPS = 600;
/** A model with very many global tracks gets fewer frames for each. */
const MOST_GLOBAL_TEXELS = 1 << 17;

/** A value over time: the three rows of a matrix, or a colour. */
export interface Motion {
  readonly texels: number;
  /** The length of its global sequence. Absent for one on the clock of the sequence that plays. */
  readonly globalMilliseconds?: number;
  readonly isStepped?: boolean;
  /** The skeleton is posed at the moment, unless that is a global sequence's. */
  sample(moment: Moment, skeleton?: Skeleton): ArrayLike<number>;
}

/** A turn towards the camera. */
interface Facing {
  readonly lock: number;
  readonly pivot: ArrayLike<number>;
}

export type Link = Motion | Facing;

/** One model's chains. */
export class Chains {
  /** What they add to each baked frame. */
  framedTexels = 0;
  private readonly links: (Link | undefined)[] = [];
  /** Each with its place among those. */
  private readonly framed = new Map<Motion, number>();
  private readonly globals = new Set<Motion>();

  /** Returns the number by which a vertex names it. */
  add(links: readonly Link[]): number {
    if (links.length === 0) return NO_CHAIN;
    for (const link of links) {
      if ("lock" in link || this.framed.has(link)) continue;
      if (link.globalMilliseconds) this.globals.add(link);
      else {
        this.framed.set(link, this.framedTexels);
        this.framedTexels += link.texels;
      }
    }
    return this.links.push(...links, undefined) - links.length;
  }

  /** Writes its part of a frame. */
  bakeFrame(out: Float32Array, moment: Moment, skeleton: Skeleton): void {
    for (const [motion, texel] of this.framed) out.set(motion.sample(moment, skeleton), texel * 4);
  }

  /** The links, and then the global sequences' frames. Its part of a frame starts at `firstFramedTexel`. */
  pack(firstFramedTexel: number): Float32Array {
    const frames: number[] = [];
    const globalLinks = new Map<Motion, number[]>();
    for (const motion of this.globals) {
      const end = motion.globalMilliseconds ?? 0;
      const wanted = Math.max(Math.ceil((end / 1000) * FRAMES_PER_SECOND), LEAST_GLOBAL_STEPS);
      const affordable = Math.ceil(MOST_GLOBAL_TEXELS / this.globals.size / motion.texels);
      const steps = Math.min(wanted, MOST_GLOBAL_STEPS, affordable);
      globalLinks.set(motion, [this.links.length + frames.length / 4, steps, end / 1000]);
      for (let step = 0; step <= steps; step++) {
        // With no lengths given, the last frame is the track's end and not its start again.
        const moment = { start: 0, end, time: (end * step) / steps, globalLengths: [] };
        frames.push(...Array.from(motion.sample(moment)));
      }
    }
    const texels = this.links.flatMap((link) => {
      if (!link) return [0, 0, 0, 0];
      if ("lock" in link) return [LINK_FACING + link.lock, link.pivot[0], link.pivot[1], link.pivot[2]];
      const steps = link.isStepped ? LINK_STEPS : 0;
      const global = globalLinks.get(link);
      if (global) return [LINK_GLOBAL + steps, ...global];
      return [LINK_FRAMED + steps, firstFramedTexel + (this.framed.get(link) ?? 0), 0, 0];
    });
    return Float32Array.from(texels.concat(frames), (value) => value || 0);
  }
}
