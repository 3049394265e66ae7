import { TICKS_PER_SECOND } from "../core/codes.ts";
import { clamp } from "../io/numbers.ts";
import type { Match } from "./match.ts";

/** A machine that falls further behind than this lets the time go, and the game runs slower instead. */
const MOST_TICKS_BEHIND = 4;

/** Runs a match at the pace of the clock. The worker's replies drive it, so it does not wait for the GPU. */
export class RealTimeDriver {
  /** 1 is normal. */
  speed = 1;
  /** What moves the match on by a turn. */
  advance = (): Promise<void> => this.match.advance(1);
  /** Rises with each start and stop, which tells an earlier loop to end. */
  private run = 0;
  private isRunning = false;
  private publishedAt = 0;

  constructor(
    private readonly match: Match,
    private readonly onError: (error: unknown) => void,
  ) {}

  start(): void {
    if (this.isRunning) return;
    this.isRunning = true;
    const run = ++this.run;
    this.loop(run).catch((error: unknown) => {
      if (run !== this.run) return;
      this.stop();
      this.onError(error);
    });
  }

  stop(): void {
    this.isRunning = false;
    this.run++;
  }

  /** How far to draw from the previous tick to the current one, 0 to 1. */
  alpha(nowMs: number): number {
    return clamp((nowMs - this.publishedAt) / this.tickMs, 0, 1);
  }

  private get tickMs(): number {
    return 1000 / TICKS_PER_SECOND / this.speed;
  }

  private async loop(run: number): Promise<void> {
    let due = performance.now();
    while (run === this.run) {
      await this.advance();
      this.publishedAt = performance.now();
      due = Math.max(due + this.tickMs, this.publishedAt - MOST_TICKS_BEHIND * this.tickMs);
      // Even when late, so that an inline match lets the page draw and take input.
      await this.match.game.core.stepper.sleep(Math.max(due - this.publishedAt, 0));
    }
  }
}
