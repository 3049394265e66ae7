import { FileSystem } from "../../io/files/file-system.ts";
import { HUD_TOC } from "../../ui/fdf/console-frames.ts";
import { FrontScreens } from "../../ui/front/front-screens.ts";
import type { EntryName, MenuEntry, ScreenMaker } from "../../ui/front/screen.ts";
import { byId } from "../browser/dom.ts";
import { reportFailure } from "../browser/message.ts";
import { FrameOverlay } from "../frame-overlay/frame-overlay.ts";
import type { Launcher } from "../launcher.ts";

interface Made {
  readonly overlay: FrameOverlay;
  readonly screens: FrontScreens;
}

/** The main menu and its screens, on the page. It covers the match until another starts or it is closed. */
export class Front {
  /** Its frames take input only while this is on the page. */
  private readonly surface = document.createElement("div");
  private readonly holder = byId("front");
  private readonly entries: MenuEntry[] = [];
  private readonly working = new Set<Promise<unknown>>();
  private making: Promise<Made> | undefined;
  private made: Made | undefined;
  private opening: Promise<unknown> = Promise.resolve();

  constructor(private readonly launcher: Launcher) {
    this.surface.className = "surface";
    this.surface.oncontextmenu = (event) => event.preventDefault();
    launcher.onStart(() => this.setCovering(launcher.isBackdrop));
  }

  get isOpen(): boolean {
    return !this.holder.hidden;
  }

  get overlay(): FrameOverlay | undefined {
    return this.made?.overlay;
  }

  /** The main menu shows the entries that have been added, in the order of `ENTRY_NAMES`. */
  add(entry: MenuEntry): void {
    this.entries.push(entry);
  }

  /** Shows the last of these screens, or the main menu. Back leads through the others. */
  open(...path: ScreenMaker[]): Promise<unknown> {
    this.setCovering(true);
    this.making ??= this.make();
    this.opening = this.making.then(({ screens }) => screens.follow(path));
    return this.opening;
  }

  /** As if the player had chosen it in the main menu, which must be open. */
  choose(name: EntryName): void {
    const entry = this.entries.find((one) => one.name === name);
    this.attempt(() => this.made && entry?.choose(this.made.screens.context));
  }

  close(): void {
    this.setCovering(false);
  }

  /** Once a frame. */
  draw(elapsedSeconds: number): void {
    if (!this.surface.isConnected) return;
    this.overlay?.update(elapsedSeconds);
    this.overlay?.draw();
  }

  /** Resolves once all that the screens have begun is done, and the one that is shown has its art. */
  async whenLoaded(): Promise<void> {
    await this.opening;
    while (this.working.size > 0) await Promise.all(this.working);
    if (!this.surface.isConnected) return;
    this.overlay?.update(0);
    await this.overlay?.whenLoaded();
  }

  private attempt(action: () => unknown): void {
    const work = reportFailure(async () => action()).finally(() => this.working.delete(work));
    this.working.add(work);
  }

  private setCovering(isCovering: boolean): void {
    const { session } = this.launcher;
    this.holder.hidden = !isCovering;
    if (isCovering) this.holder.prepend(this.surface);
    else this.surface.remove();
    this.overlay?.tree.input.pointerLeave();
    session?.controls.releaseAll();
    session?.ui.tree.root.setShown(!isCovering);
    document.body.classList.toggle("at-front", isCovering);
  }

  /** From the pack alone, so that mounting an install cannot break the way back. */
  private async make(): Promise<Made> {
    const [pack] = (await this.launcher.baseFiles()).layers;
    const overlay = await FrameOverlay.create(
      this.surface,
      new FileSystem([pack], console.warn),
      console.warn,
    );
    await overlay.fdf.load(HUD_TOC);
    this.made = {
      overlay,
      screens: new FrontScreens(overlay.fdf, this.entries, (action) => this.attempt(action)),
    };
    return this.made;
  }
}
