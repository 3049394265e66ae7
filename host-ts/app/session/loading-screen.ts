import type { FileSystem } from "../../io/files/file-system.ts";
import { loadingModelOf } from "../../io/map/loading-art.ts";
import type { MapInfo } from "../../io/map/map-info.ts";
import { buildLoadingPage } from "../../ui/front/loading-page.ts";
import { byId, closeDialogs } from "../browser/dom.ts";
import { FrameOverlay } from "../frame-overlay/frame-overlay.ts";

/** A hidden tab has no frames, so a wait for one ends after this long. */
const LONGEST_PAINT_MS = 100;

/** A step of a load, and the stretch of the bar that it fills. */
export interface LoadStep {
  readonly text: string;
  readonly from: number;
  readonly to: number;
}

export type Progress = Pick<LoadingScreen, "begin" | "present">;

function nextPaint(): Promise<unknown> {
  return new Promise((painted) => {
    requestAnimationFrame(() => setTimeout(painted));
    setTimeout(painted, LONGEST_PAINT_MS);
  });
}

/** For a load that nobody waits on. It still lets the page draw between its steps. */
export const UNSEEN_PROGRESS: Progress = {
  begin: () => nextPaint().then(() => () => {}),
  present: async () => {},
};

export class LoadingScreen {
  /** Each map has its own, since a path may name another picture in the next. */
  overlay: FrameOverlay | undefined;
  private readonly curtain = byId("loading");
  private readonly surface = byId("loading-surface");
  private readonly bar = byId<HTMLProgressElement>("loading-progress");
  private stopWaiting: (() => void) | undefined;

  constructor() {
    // This listens before any frames do, so that a second Enter does not press a button under the curtain.
    const holdBack = (event: Event) => this.curtain.hidden || event.stopImmediatePropagation();
    window.addEventListener("keydown", holdBack, { capture: true });
  }

  show(name: string): void {
    closeDialogs();
    this.stopWaiting?.();
    byId("loading-name").textContent = name;
    this.bar.value = 0;
    this.curtain.hidden = false;
  }

  /** Puts up the map's own background and words. `files` has the map on top. */
  async present(files: FileSystem, file: string, info: MapInfo): Promise<void> {
    const [overlay, model] = await Promise.all([
      FrameOverlay.create(this.surface, files, files.warn),
      loadingModelOf(files, info),
    ]);
    buildLoadingPage(overlay.fdf, file, info, model);
    this.overlay?.dispose();
    this.overlay = overlay;
    this.curtain.classList.add("presents");
  }

  /** Resolves, once the step is on the screen, to a function that takes the share of it that is done. */
  async begin({ text, from, to }: LoadStep): Promise<(fraction: number) => void> {
    byId("loading-step").textContent = text;
    this.bar.value = from;
    await nextPaint();
    return (fraction) => {
      this.bar.value = Math.max(this.bar.value, from + (to - from) * fraction);
    };
  }

  /** Once a frame. */
  draw(elapsedSeconds: number): void {
    this.overlay?.update(elapsedSeconds);
    this.overlay?.draw();
  }

  /** Leaves the map's words up until the player has read them, or another load is asked for. */
  async waitForReader(): Promise<void> {
    const listening = new AbortController();
    this.bar.value = 1;
    byId("loading-step").textContent = "Click or press any key to begin";
    this.curtain.classList.add("waits");
    await new Promise<void>((read) => {
      this.stopWaiting = read;
      for (const type of ["click", "keyup"])
        window.addEventListener(type, () => read(), { signal: listening.signal, capture: true });
    });
    listening.abort();
  }

  hide(): void {
    this.curtain.hidden = true;
    this.curtain.classList.remove("presents", "waits");
    this.overlay?.dispose();
    this.overlay = undefined;
  }

  /** For when nothing can be played at all. */
  stopWith(reason: string): void {
    this.show(reason);
    byId("loading-name").role = "alert";
    byId("loading-foot").hidden = true;
  }
}
