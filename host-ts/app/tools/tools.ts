import "./tools.css";
import { byId, element, formatCount, setText } from "../dom.ts";
import { FRAME_PHASES, type FrameRecord, type Frames } from "../frames.ts";
import type { Launcher } from "../launcher.ts";
import type { Session } from "../session.ts";
import { OverlaySwitches } from "./overlay-switches.ts";
import { PhasePlot } from "./phase-plot.ts";
import { Sandbox } from "./sandbox.ts";

const REFRESH_INTERVAL_MS = 200;
/** Often enough to see every tick at normal speed, however slow the frames are. */
const TICK_POLL_MS = 10;

function describeThreads(threads: number): string {
  return threads === 0 ? "inline" : `${threads} ${threads === 1 ? "thread" : "threads"}`;
}

/** The side panel of timings, overlays and the sandbox. Closed, it does no work but keep overlays fresh. */
export class Tools {
  private readonly root = byId("tools");
  private readonly tickPlot = new PhasePlot("Tick");
  private readonly framePlot = new PhasePlot("Frame");
  private readonly facts = element("p", { className: "quiet" });
  private readonly overlays = new OverlaySwitches();
  private readonly sandbox = new Sandbox();
  private sampledTick = 0;
  private tickPoll?: number;
  private refreshedMs = -Infinity;
  private framesSinceRefresh = 0;

  constructor(
    private readonly launcher: Launcher,
    frames: Frames,
  ) {
    const benchLink = element("a", { href: "./bench.html" }, "Benchmarks");
    const footer = element("footer", {}, this.facts, benchLink);
    const { sandbox, overlays, tickPlot, framePlot } = this;
    this.root.append(tickPlot.root, framePlot.root, footer, overlays.root, sandbox.root);
    launcher.onStart((session) => {
      tickPlot.clear();
      framePlot.clear();
      overlays.attach(session);
      sandbox.attach(session);
    });
    frames.onFrame = (session, record) => this.afterFrame(session, record);
  }

  toggle(): void {
    const isOpening = this.root.hidden;
    this.root.hidden = !isOpening;
    byId("tools-button").ariaPressed = String(isOpening);
    clearInterval(this.tickPoll);
    if (isOpening) this.tickPoll = window.setInterval(() => this.sampleTick(), TICK_POLL_MS);
  }

  private sampleTick(): void {
    const match = this.launcher.session?.match;
    if (!match || match.tick === this.sampledTick || match.tick === 0) return;
    this.sampledTick = match.tick;
    this.tickPlot.add(match.timings.names, match.timings.milliseconds);
  }

  private afterFrame(session: Session, record: FrameRecord): void {
    this.framesSinceRefresh++;
    if (!this.root.hidden) {
      this.sampleTick();
      this.framePlot.add(FRAME_PHASES, record.phaseMs);
      this.sandbox.refresh(session);
    }
    const elapsedMs = performance.now() - this.refreshedMs;
    if (elapsedMs < REFRESH_INTERVAL_MS) return;
    this.overlays.refresh(session);
    if (!this.root.hidden) this.showFigures(session, record, (1000 * this.framesSinceRefresh) / elapsedMs);
    this.refreshedMs = performance.now();
    this.framesSinceRefresh = 0;
  }

  private showFigures(
    session: Session,
    { drawCalls, triangles }: FrameRecord,
    framesPerSecond: number,
  ): void {
    this.tickPlot.refresh();
    this.framePlot.refresh();
    const facts = [
      `${framesPerSecond.toFixed(framesPerSecond < 10 ? 1 : 0)} fps`,
      `${drawCalls} draws`,
      `${formatCount(triangles)} tris`,
      describeThreads(session.settings.threads),
    ];
    setText(this.facts, facts.join(" · "));
  }
}
