import type { FrameStats } from "../render/renderer-types.ts";
import type { PageBars } from "./hud/page-bars.ts";
import { Resolution } from "./resolution.ts";
import type { Session } from "./session.ts";

/** After a stall the camera moves on by no more than this, so that it does not leap. */
const LONGEST_STEP_SECONDS = 0.5;

export const FRAME_PHASES = ["input", "draw", "HUD"] as const;

export interface FrameRecord extends FrameStats {
  /** Main-thread time, in the order of `FRAME_PHASES`. The GPU's own work is not in it. */
  readonly phaseMs: readonly number[];
  readonly intervalMs: number;
}

/** Draws the page. The match does not wait for frames: `RealTimeDriver` ticks it. */
export class Frames {
  onFrame?: (session: Session, record: FrameRecord) => void;
  private readonly resolution = new Resolution();
  private lastMs = performance.now();

  constructor(private readonly bars: PageBars) {}

  /** Draws at the display's pace from now on, whenever `current` gives a session. */
  run(current: () => Session | undefined): void {
    const frame = (): void => {
      requestAnimationFrame(frame);
      const session = current();
      if (session) this.draw(session);
    };
    requestAnimationFrame(frame);
  }

  /** `elapsedSeconds` is how far the camera's motion goes on; by default, the time since the last frame. */
  draw(session: Session, elapsedSeconds?: number): FrameRecord {
    const startMs = performance.now();
    const intervalMs = startMs - this.lastMs;
    this.lastMs = startMs;
    this.resolution.recordFrame(intervalMs);

    session.update(startMs, elapsedSeconds ?? Math.min(intervalMs / 1000, LONGEST_STEP_SECONDS));
    const updatedMs = performance.now();
    const stats = session.draw(startMs, this.resolution.pixelRatio);
    const drawnMs = performance.now();
    this.bars.draw(session, startMs);
    session.ui.draw();
    const phaseMs = [updatedMs - startMs, drawnMs - updatedMs, performance.now() - drawnMs];

    const record = { ...stats, phaseMs, intervalMs };
    this.onFrame?.(session, record);
    return record;
  }
}
