import { byId } from "../browser/dom.ts";
import type { Launcher } from "../launcher.ts";
import type { Session } from "../session/session.ts";
import { createBanner } from "./banner.ts";
import { showCursor } from "./cursor.ts";
import { createHint } from "./hint.ts";
import { createNotices } from "./notices.ts";
import type { Panel } from "./panel.ts";
import { createScoreboard } from "./scoreboard.ts";
import { createTitleBar } from "./title-bar.ts";

const REFRESH_INTERVAL_MS = 100;

/** What lies over the console in the page itself: the choice of match, the tools, and a battle's score. */
export class PageBars {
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
    ];
    for (const dialog of document.querySelectorAll("dialog")) {
      // Closing gives the focus back to the button that opened it, where Space would open it again.
      dialog.onclose = () => (document.activeElement as HTMLElement | null)?.blur();
    }
    for (const type of ["keydown", "mouseup", "click"])
      window.addEventListener(type, () => this.invalidate());
    // Before any match's frames listen, so that they see the keys of the click that they are given.
    const noteKeys = ({ shiftKey, ctrlKey, metaKey, altKey }: MouseEvent | KeyboardEvent): void => {
      const keys = { shift: shiftKey, control: ctrlKey || metaKey, alt: altKey };
      if (launcher.session) Object.assign(launcher.session.hud.modifiers, keys);
    };
    for (const type of ["mousedown", "mouseup", "keydown", "keyup"] as const)
      window.addEventListener(type, noteKeys, true);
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
    showCursor(session);
  }
}
