import type { FileSystem } from "../../io/files/file-system.ts";
import { loadingModelOf } from "../../io/map/loading-art.ts";
import type { MapInfo } from "../../io/map/map-info.ts";
import type { World } from "../../match/load-world.ts";
import { SKIN_OF_RACE } from "../../ui/fdf/skins.ts";
import { LoadingPage } from "../../ui/loading/loading-page.ts";
import { plainText } from "../../ui/wording/plain-text.ts";
import { byId, closeDialogs } from "../browser/dom.ts";
import { FrameOverlay } from "../frame-overlay/frame-overlay.ts";
import { pictureOf } from "../maps/map-picture.ts";
import { ownRaceOf, rosterOf } from "./loading-roster.ts";
import type { MatchSettings } from "./session.ts";

/** A hidden tab has no frames, so a wait for one ends after this long. */
const LONGEST_PAINT_MS = 100;

/** A step of a load, and the stretch of the bar that it fills. */
export interface LoadStep {
  readonly text: string;
  readonly from: number;
  readonly to: number;
}

export type Progress = Pick<LoadingScreen, "begin" | "present" | "showTerrain">;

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
  showTerrain: async () => {},
};

export class LoadingScreen {
  /** Each map has its own, since a path may name another picture in the next. */
  overlay: FrameOverlay | undefined;
  private page: LoadingPage | undefined;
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
  async present(files: FileSystem, file: string, info: MapInfo, settings: MatchSettings): Promise<void> {
    const [overlay, model] = await Promise.all([
      FrameOverlay.create(this.surface, files, files.warn),
      loadingModelOf(files, info),
    ]);
    overlay.tree.setSkin(overlay.skins.of(SKIN_OF_RACE[ownRaceOf(info, settings)]));
    const page = await LoadingPage.build(overlay.fdf, {
      file,
      files,
      info,
      model,
      roster: rosterOf(info, settings),
    }).catch((error) => {
      overlay.dispose();
      throw error;
    });
    this.overlay?.dispose();
    this.overlay = overlay;
    this.page = page;
    this.curtain.classList.add("presents");
    this.curtain.classList.toggle("draws-bar", page.hasBar);
  }

  /** Once the map has been read, for the page that has a place for its picture. */
  async showTerrain(world: World): Promise<void> {
    this.page?.preview?.setPicture(await pictureOf(world));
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
    const { overlay, page } = this;
    if (!overlay || !page) return;
    page.setProgress(this.bar.value);
    overlay.update(elapsedSeconds);
    overlay.draw();
    const [, top] = overlay.tree.toPixels(0, page.caption.rect.bottom);
    this.curtain.style.setProperty("--caption-bottom", `${top}px`);
  }

  /** Leaves the map's words up until the player has read them, or another load is asked for. */
  async waitForReader(): Promise<void> {
    const listening = new AbortController();
    this.bar.value = 1;
    this.page?.askForKey();
    byId("loading-step").textContent = plainText(this.page?.caption.text ?? "");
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
    this.curtain.classList.remove("presents", "draws-bar", "waits");
    this.overlay?.dispose();
    this.overlay = undefined;
    this.page = undefined;
  }

  /** For when nothing can be played at all. */
  stopWith(reason: string): void {
    this.show(reason);
    byId("loading-name").role = "alert";
    byId("loading-foot").hidden = true;
  }
}
