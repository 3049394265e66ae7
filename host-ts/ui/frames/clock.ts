import type { Frame } from "./frame.ts";

/** Raises the events that come with time. It visits only the frames that listen for them. */
export class FrameClock {
  seconds = 0;
  private readonly updating = new Set<Frame>();
  private readonly lastSizes = new Map<Frame, readonly [number, number]>();

  advance(elapsedSeconds: number): void {
    this.seconds += elapsedSeconds;
    for (const frame of [...this.updating]) if (frame.visible) frame.emit("update", elapsedSeconds);
    for (const [frame, [lastWidth, lastHeight]] of [...this.lastSizes]) {
      if (!frame.visible) continue;
      const { width, height } = frame;
      if (nearlyEqual(width, lastWidth) && nearlyEqual(height, lastHeight)) continue;
      this.lastSizes.set(frame, [width, height]);
      frame.emit("sizeChanged", width, height);
    }
  }

  listenersChanged(frame: Frame): void {
    if (frame.listensTo("update")) this.updating.add(frame);
    else this.updating.delete(frame);
    if (frame.listensTo("sizeChanged")) this.lastSizes.set(frame, this.lastSizes.get(frame) ?? [0, 0]);
    else this.lastSizes.delete(frame);
  }

  forget(frame: Frame): void {
    this.updating.delete(frame);
    this.lastSizes.delete(frame);
  }
}

/** A size is the difference of two edges, so a mere move changes its last digits. */
function nearlyEqual(first: number, second: number): boolean {
  return Math.abs(first - second) < 1e-9;
}
