import { byId } from "../dom.ts";
import type { Launcher } from "../launcher.ts";
import type { Session } from "../session.ts";
import { createBanner } from "./banner.ts";
import { showCursor } from "./cursor.ts";
import { createGroupButtons } from "./group-buttons.ts";
import { createHint } from "./hint.ts";
import { icon } from "./icons.ts";
import { Minimap } from "./minimap.ts";
import { createNotices } from "./notices.ts";
import { createOrderButtons } from "./order-buttons.ts";
import type { Panel } from "./panel.ts";
import { createScoreboard } from "./scoreboard.ts";
import { createSelectionPanel } from "./selection-panel.ts";
import { TimeControls } from "./time-controls.ts";
import { createTitleBar } from "./title-bar.ts";

const REFRESH_INTERVAL_MS = 100;

function toggleFullscreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
}

export class Hud {
  private readonly minimap = new Minimap();
  private readonly time = new TimeControls();
  private readonly panels: readonly Panel[];
  private refreshedMs = -Infinity;

  constructor(launcher: Launcher, warnings: () => readonly string[]) {
    const restart = (): void => void launcher.start();
    this.panels = [
      createTitleBar(launcher),
      createScoreboard(),
      createNotices(launcher, warnings),
      createHint(),
      createGroupButtons(),
      createSelectionPanel(),
      createOrderButtons(),
      createBanner(restart),
      this.time,
      this.minimap,
    ];
    byId("restart-button").append(icon("restart"));
    byId("restart-button").onclick = restart;
    byId("fullscreen-button").append(icon("fullscreen"));
    byId("fullscreen-button").onclick = toggleFullscreen;
    byId("fullscreen-button").hidden = !document.fullscreenEnabled;
    byId("keys-button").onclick = () => byId<HTMLDialogElement>("keys-dialog").showModal();
    for (const dialog of document.querySelectorAll("dialog")) {
      // Closing gives the focus back to the button that opened it, where Space would open it again.
      dialog.onclose = () => (document.activeElement as HTMLElement | null)?.blur();
    }
    for (const type of ["keydown", "mouseup", "click"])
      window.addEventListener(type, () => this.invalidate());
  }

  attach(session: Session): void {
    for (const panel of this.panels) panel.attach?.(session);
    byId("hud").hidden = false;
    this.invalidate();
  }

  /** Has the next `draw` refresh every panel. */
  invalidate(): void {
    this.refreshedMs = -Infinity;
  }

  /** Once a frame. */
  draw(session: Session, nowMs: number): void {
    if (nowMs - this.refreshedMs >= REFRESH_INTERVAL_MS) {
      this.refreshedMs = nowMs;
      for (const panel of this.panels) panel.refresh?.(session);
    }
    this.minimap.draw(session);
    showCursor(session.controls);
  }

  /** True if the key is one of ours. */
  keyDown(session: Session, event: KeyboardEvent): boolean {
    if (event.code === "F1" || event.key === "?") byId("keys-button").click();
    else if (event.code === "F2") byId("tools-button").click();
    else return this.time.keyDown(session, event);
    return true;
  }
}
