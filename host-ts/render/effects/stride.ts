import { mat4 } from "gl-matrix";
import { clamp } from "../../io/numbers.ts";
import type { Color } from "../../io/objects/definitions.ts";
import { TeamColors } from "../../ui/player-colors.ts";
import type { EmitterPath } from "./emitter-path.ts";
import { type Beats, MOST_VALUES } from "./model-emitters.ts";

/** More beats than this of one key in one stride come only from a sequence of a few milliseconds. */
const MOST_REPEATS = 8;

/**
 * What one model did since it was last drawn: it went from one place and one point of its sequence to another.
 * A moment of it is a share, from 0 at its start to 1, which is now. One is reused for model after model.
 */
export class Stride {
  now = 0.5;
  seconds = 0.5;
  /** From the model to the world, with its scale. */
  readonly before = mat4.create();
  readonly after = mat4.create();
  /** Through the sequence. `from` is below 0 if it began in an earlier loop, or takes in the very first key. */
  from = 0.5;
  to = 0.5;
  wraps = false;
  /** The seconds of the model's global sequences, now. */
  clock = 0.5;
  player = 0;
  teamColors = new TeamColors();
  tint?: Color;
  /** The pixels that one unit of the model covers. */
  pixels = 0.5;
  /** The store's anchors for the model's emitters, which `Sprayer` fills in. Absent for a missile. */
  anchors?: number[];
  /** Until a missile lands. */
  secondsLeft = Infinity;
  /** What `pose` found: from the emitter to the world, and its values. */
  readonly matrix = new Float32Array(16);
  readonly values = new Float32Array(MOST_VALUES);
  /** What `findBeats` found: for each beat, its moment and its index. */
  readonly beatMoments: number[] = [];
  readonly beatKeys: number[] = [];
  private readonly carrier = mat4.create();

  timeAt(moment: number): number {
    return this.now - this.seconds * (1 - moment);
  }

  shareOf({ ownSeconds }: EmitterPath, moment: number): number {
    const share =
      ownSeconds > 0
        ? (this.clock - this.seconds * (1 - moment)) / ownSeconds
        : this.from + (this.to - this.from) * moment;
    const wraps = ownSeconds > 0 || (this.wraps && share < 0);
    return wraps ? share - Math.floor(share) : clamp(share, 0, 1);
  }

  pose(path: EmitterPath, moment: number): void {
    const { before, after, carrier, matrix } = this;
    path.sample(matrix, this.values, this.shareOf(path, moment));
    for (let part = 0; part < 15; part++)
      carrier[part] = before[part] + (after[part] - before[part]) * moment;
    mat4.multiply(matrix, carrier, matrix);
  }

  /** Returns how many beats it passed. */
  findBeats({ shares, ownSeconds }: Beats): number {
    const isOwn = ownSeconds > 0;
    const from = isOwn ? (this.clock - this.seconds) / ownSeconds : this.from;
    const to = isOwn ? this.clock / ownSeconds : this.to;
    const repeats = isOwn || this.wraps ? MOST_REPEATS : 1;
    let found = 0;
    for (let key = 0; key < shares.length; key++) {
      const latest = shares[key] + (repeats > 1 ? Math.floor(to - shares[key]) : 0);
      for (let loop = 0; loop < repeats && latest - loop > from && latest <= to; loop++) {
        this.beatMoments[found] = (latest - loop - from) / (to - from);
        this.beatKeys[found++] = key;
      }
    }
    return found;
  }
}
