const MOST_PIXEL_RATIO = 2;
const RATIO_STEP = 0.25;
const SLOW_FRAME_MS = 40;
const FRAMES_JUDGED = 30;

/** Draws at the screen's own density, and steps down towards one pixel per CSS pixel while frames are slow. */
export class Resolution {
  private ceiling = MOST_PIXEL_RATIO;
  private frames = 0;
  private slowFrames = 0;

  get pixelRatio(): number {
    return Math.min(window.devicePixelRatio, this.ceiling);
  }

  recordFrame(intervalMs: number): void {
    if (intervalMs > SLOW_FRAME_MS) this.slowFrames++;
    if (++this.frames < FRAMES_JUDGED) return;
    if (this.slowFrames > FRAMES_JUDGED / 2) this.ceiling = Math.max(this.pixelRatio - RATIO_STEP, 1);
    this.frames = 0;
    this.slowFrames = 0;
  }
}
