import { QUALITY_LEVELS } from "../../render/quality.ts";
import type { FrameStats } from "../../render/renderer-types.ts";
import { QualityGovernor } from "../../ui/settings/quality-governor.ts";
import { describeError } from "../browser/dom.ts";
import { showError } from "../browser/message.ts";
import type { PageBars } from "../hud/page-bars.ts";
import type { Session } from "./session.ts";

/** After a stall the camera moves on by no more than this, so that it does not leap. */
const LONGEST_STEP_SECONDS = 0.5;

export const FRAME_PHASES = ["input", "draw", "HUD"] as const;

export interface FrameRecord extends FrameStats {
  /** Main-thread time, in the order of `FRAME_PHASES`. The GPU's own work is not in it. */
  readonly phaseMs: readonly number[];
  readonly intervalMs: number;
  /** The level that it was drawn at. */
  readonly quality: number;
}

/** Draws the page. The match does not wait for frames: `RealTimeDriver` ticks it. */
export class Frames {
  onFrame?: (session: Session, record: FrameRecord) => void;
  private readonly governor = new QualityGovernor();
  private readonly explained = new WeakSet<Session>();
  private lastMs = performance.now();

  /** `covers` lie over the match, and are drawn with or without one. */
  constructor(
    private readonly bars: PageBars,
    private readonly covers: readonly { draw(elapsedSeconds: number): void }[],
  ) {}

  /** Draws at the display's pace from now on, whenever `current` gives a session. */
  run(current: () => Session | undefined): void {
    let lastMs = performance.now();
    const frame = (nowMs: number): void => {
      requestAnimationFrame(frame);
      for (const cover of this.covers) cover.draw(Math.max(nowMs - lastMs, 0) / 1000);
      lastMs = nowMs;
      const session = current();
      if (session) this.drawOrExplain(session);
    };
    requestAnimationFrame(frame);
  }

  /** `elapsedSeconds` is how far the camera's motion goes on; by default, the time since the last frame. */
  draw(session: Session, elapsedSeconds?: number): FrameRecord {
    const startMs = performance.now();
    const intervalMs = startMs - this.lastMs;
    this.lastMs = startMs;
    const { quality: chosen, adaptsQuality } = session.controls.settings.options;
    const quality = this.governor.levelFor(chosen, adaptsQuality);

    session.update(startMs, elapsedSeconds ?? Math.min(intervalMs / 1000, LONGEST_STEP_SECONDS));
    const updatedMs = performance.now();
    const stats = session.draw(startMs, QUALITY_LEVELS[quality]);
    const drawnMs = performance.now();
    this.bars.draw(session, startMs);
    session.ui.draw();
    const phaseMs = [updatedMs - startMs, drawnMs - updatedMs, performance.now() - drawnMs];

    const record = { ...stats, phaseMs, intervalMs, quality };
    this.onFrame?.(session, record);
    return record;
  }

  /** Once for each match, since what fails in one frame is likely to fail in all. */
  private drawOrExplain(session: Session): void {
    try {
      this.governor.recordFrame(this.draw(session).intervalMs);
    } catch (error) {
      if (this.explained.has(session)) return;
      this.explained.add(session);
      session.paused = true;
      console.error(error);
      showError(`The match is paused, since it could not be drawn: ${describeError(error)}.`);
    }
  }
}
