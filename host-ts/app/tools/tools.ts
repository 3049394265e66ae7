import "./tools.css";
import { byId, element, formatCount, setText } from "../browser/dom.ts";
import type { Launcher } from "../launcher.ts";
import { FRAME_PHASES, type FrameRecord, type Frames } from "../session/frames.ts";
import type { Session } from "../session/session.ts";
import { EconomyTools } from "./economy-tools.ts";
import { OverlaySwitches } from "./overlay-switches.ts";
import { PhasePlot } from "./phase-plot.ts";
import { Sandbox } from "./sandbox.ts";
import { SkyTools } from "./sky-tools.ts";

const REFRESH_INTERVAL_MS = 200;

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
  private readonly economy = new EconomyTools();
  private readonly sky = new SkyTools();
  private refreshedMs = -Infinity;
  private framesSinceRefresh = 0;

  constructor(launcher: Launcher, frames: Frames) {
    const benchLink = element("a", { href: "./bench.html" }, "Benchmarks");
    const viewerLink = element("a", { href: "./viewer.html", target: "_blank" }, "Models");
    const footer = element("footer", {}, this.facts, viewerLink, benchLink);
    const { sandbox, overlays, tickPlot, framePlot } = this;
    this.root.append(
      tickPlot.root,
      framePlot.root,
      footer,
      overlays.root,
      sandbox.root,
      this.economy.root,
      this.sky.root,
    );
    launcher.onStart((session) => {
      tickPlot.clear();
      framePlot.clear();
      overlays.attach(session);
      sandbox.attach(session);
      this.economy.attach(session);
      this.sky.attach(session);
      const { tickEnded, timings } = session.match;
      tickEnded.listen(() => {
        if (!this.root.hidden) tickPlot.add(timings.names, timings.milliseconds);
      });
    });
    frames.onFrame = (session, record) => this.afterFrame(session, record);
  }

  toggle(): void {
    const isOpening = this.root.hidden;
    this.root.hidden = !isOpening;
    byId("tools-button").ariaPressed = String(isOpening);
  }

  private afterFrame(session: Session, record: FrameRecord): void {
    this.framesSinceRefresh++;
    if (!this.root.hidden) {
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
    this.economy.refresh();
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
