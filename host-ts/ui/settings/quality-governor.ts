/** Just over the 33 ms of a display that is held to 30 frames a second to save its battery. */
const SLOW_FRAME_MS = 36;
const FAST_FRAME_MS = 18;
/** A verdict takes both this long and this many frames, so that one stall or a hidden tab decides nothing. */
const TRIAL_MS = 1000;
const LEAST_TRIAL_FRAMES = 4;
const FAST_SHARE = 0.95;
const FIRST_PATIENCE_TRIALS = 10;

/** Holds the quality below the one chosen while frames are slow, and tries a better one when they have long been fast. */
export class QualityGovernor {
  private chosen = 0;
  private stepsDown = 0;
  private trial = { milliseconds: 0, frames: 0, slow: 0, fast: 0 };
  private fastTrials = 0;
  private patience = FIRST_PATIENCE_TRIALS;
  private hasSteppedUp = false;

  /** The level to draw at. A new choice starts afresh. */
  levelFor(chosen: number, mayAdapt: boolean): number {
    if (chosen !== this.chosen || !mayAdapt) this.stepsDown = 0;
    this.chosen = chosen;
    return chosen - this.stepsDown;
  }

  recordFrame(intervalMs: number): void {
    const { trial } = this;
    trial.milliseconds += intervalMs;
    trial.frames++;
    if (intervalMs > SLOW_FRAME_MS) trial.slow++;
    if (intervalMs < FAST_FRAME_MS) trial.fast++;
    if (trial.milliseconds < TRIAL_MS || trial.frames < LEAST_TRIAL_FRAMES) return;
    this.fastTrials = trial.fast >= trial.frames * FAST_SHARE ? this.fastTrials + 1 : 0;
    if (trial.slow > trial.frames / 2) this.stepDown();
    else if (this.fastTrials >= this.patience) this.stepUp();
    this.trial = { milliseconds: 0, frames: 0, slow: 0, fast: 0 };
  }

  private stepDown(): void {
    this.stepsDown = Math.min(this.stepsDown + 1, this.chosen);
    // Each try that fails makes the next wait longer, so that the picture does not keep changing.
    if (this.hasSteppedUp) this.patience *= 2;
    this.hasSteppedUp = false;
  }

  private stepUp(): void {
    this.fastTrials = 0;
    if (this.stepsDown === 0) return;
    this.stepsDown--;
    this.hasSteppedUp = true;
  }
}
