/** A sequence by its index, or by words of its name such as "attack slam". */
export type SequenceWish = string | number;

/** With more than this many, the oldest is forgotten. */
const MOST_CUES = 16;
const FASTEST = 1000;

export interface Cue {
  readonly wish: SequenceWish;
  /** When it was asked for: by the clock, and in the model's own time. */
  readonly seconds: number;
  readonly ownSeconds: number;
}

/** The sequences that a script has asked of one model, and how fast that model's own time runs. */
export class Playback {
  /** Each plays after the one before. Only the renderer knows how long they are. */
  readonly cues: Cue[] = [];
  timeScale = 1;
  /** The last change of scale: by the clock, and in own time. */
  private since = 0;
  private ownSince = 0;
  /** The own time of the one earlier moment that is remembered. */
  private ownMark = 0;

  /** The model's own time. What is drawn lags the rules by up to a tick, and waits for them. */
  at(seconds: number): number {
    return this.ownSince + Math.max(seconds - this.since, 0) * this.timeScale;
  }

  /** The own time of a moment since the last change of scale, or of the `mark` that was given then. */
  atMark(seconds: number): number {
    return seconds < this.since ? this.ownMark : this.at(seconds);
  }

  /** It goes on from where it is. Time does not run backwards. */
  setTimeScale(scale: number, seconds: number, mark = seconds): void {
    this.ownMark = this.atMark(mark);
    this.ownSince = this.at(seconds);
    this.since = seconds;
    this.timeScale = scale > 0 ? Math.min(scale, FASTEST) : 0;
  }

  /** To that far into the last sequence that it was given, or into its life. */
  seek(into: number, seconds: number): void {
    this.ownSince = (this.cues.at(-1)?.ownSeconds ?? 0) + into;
    this.since = seconds;
  }

  /** With no wish, the model chooses for itself again. */
  play(wish: SequenceWish | undefined, seconds: number): void {
    this.cues.length = 0;
    if (wish !== undefined) this.queue(wish, seconds);
  }

  queue(wish: SequenceWish, seconds: number): void {
    if (this.cues.push({ wish, seconds, ownSeconds: this.at(seconds) }) > MOST_CUES) this.cues.shift();
  }
}
