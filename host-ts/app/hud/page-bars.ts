import { byId } from "../dom.ts";
import type { Launcher } from "../launcher.ts";
import type { Session } from "../session.ts";
import { createBanner } from "./banner.ts";
import { showCursor } from "./cursor.ts";
import { createHint } from "./hint.ts";
import { icon } from "./icons.ts";
import { createNotices } from "./notices.ts";
import type { Panel } from "./panel.ts";
import { createScoreboard } from "./scoreboard.ts";
import { TimeControls } from "./time-controls.ts";
import { createTitleBar } from "./title-bar.ts";

const REFRESH_INTERVAL_MS = 100;

function toggleFullscreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
}

/** What lies over the console in the page itself: the choice of match, the tools, and a battle's score. */
export class PageBars {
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
      createBanner(restart),
      this.time,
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
    // Before any match's frames listen, so that they see the keys of the click that they are given.
    const noteKeys = ({ shiftKey, ctrlKey, metaKey, altKey }: MouseEvent): void => {
      const keys = { shift: shiftKey, control: ctrlKey || metaKey, alt: altKey };
      if (launcher.session) Object.assign(launcher.session.hud.modifiers, keys);
    };
    for (const type of ["mousedown", "mouseup"] as const) window.addEventListener(type, noteKeys, true);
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
