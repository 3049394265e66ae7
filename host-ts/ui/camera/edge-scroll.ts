import type { Point } from "./camera.ts";

/** A screen's edge stops the mouse, so a thin band is enough there, and it leaves the HUD's buttons alone. */
const THIN_BAND_PIXELS = 3;
/** A window's edge does not, so the band must be wide enough to stop in. */
const WIDE_BAND_PIXELS = 16;
/** A mouse that overshoots the window goes on scrolling, but one that has left for good must not run the view away. */
const OVERSHOOT_SECONDS = 0.6;

interface Size {
  readonly width: number;
  readonly height: number;
}

function sideOf(position: number, size: number, band: number): number {
  return Number(position >= size - band) - Number(position < band);
}

/** Which way the mouse at an edge pans the view. */
export class EdgeScroll {
  isFullScreen = false;
  /** Each of x (east) and y (north) is -1, 0 or 1. */
  direction: Point = { x: 0, y: 0 };
  private secondsLeft = Infinity;

  move(pixel: Point, window: Size, isOverWorld: boolean): void {
    const band = isOverWorld && !this.isFullScreen ? WIDE_BAND_PIXELS : THIN_BAND_PIXELS;
    this.direction = { x: sideOf(pixel.x, window.width, band), y: 0 - sideOf(pixel.y, window.height, band) };
    this.secondsLeft = Infinity;
  }

  /** The mouse went off the page there. In full screen that is onto another monitor, and counts as the edge. */
  leave(pixel: Point, window: Size): void {
    this.move(pixel, window, true);
    if (!this.isFullScreen) this.secondsLeft = OVERSHOOT_SECONDS;
  }

  stop(): void {
    this.direction = { x: 0, y: 0 };
  }

  update(elapsedSeconds: number): void {
    this.secondsLeft -= elapsedSeconds;
    if (this.secondsLeft <= 0) this.stop();
  }
}
