import type { FdfLibrary } from "../fdf/library.ts";
import type { KeyPress } from "../frames/events.ts";
import type { Frame } from "../frames/frame.ts";
import type { Color } from "../frames/geometry.ts";
import { MainMenu } from "./main-menu.ts";
import { Parts } from "./parts.ts";
import type { FrontContext, MenuEntry, Screen, ScreenMaker } from "./screen.ts";

/** Over the battle, behind any screen but the main menu. */
const VEIL_COLOR: Color = [0, 0, 0, 0.45];

/** The main menu and the screens that it leads to. One is shown at a time. */
export class FrontScreens {
  readonly context: FrontContext;
  private readonly veil: Frame;
  private readonly made = new Map<ScreenMaker, Screen>();
  private readonly mainMenu: ScreenMaker;
  /** The last is shown, and those before it are what it was opened from. */
  private path: readonly ScreenMaker[] = [];
  private shown: Screen | undefined;

  /** `fdf` has the HUD's templates loaded. `entries` may grow. */
  constructor(fdf: FdfLibrary, entries: readonly MenuEntry[], attempt: FrontContext["attempt"]) {
    const { tree } = fdf;
    this.mainMenu = (context) => new MainMenu(context, entries);
    this.veil = tree.createFrame("Frame", { parent: tree.root }).setAllPoints();
    this.veil.on("update", () => this.shown?.refresh?.());
    this.veil.on("keyDown", (press) => this.keyDown(press));
    this.context = {
      parts: new Parts(fdf),
      parent: this.veil,
      open: (maker) => this.follow([...this.path, maker]),
      back: () => this.follow(this.path.slice(0, -1)),
      attempt,
    };
  }

  /** With none, the main menu. */
  follow(path: readonly ScreenMaker[]): void {
    this.shown?.frame.hide();
    this.path = path;
    const maker = path.at(-1) ?? this.mainMenu;
    const screen = this.made.get(maker) ?? maker(this.context);
    this.made.set(maker, screen);
    this.shown = screen;
    screen.frame.show();
    // Otherwise the browser keeps its keys, such as F5.
    this.veil.setFlags({ keyboard: screen.keyDown !== undefined });
    this.veil.setBackdrop(path.length > 0 ? { solid: VEIL_COLOR } : undefined);
    this.context.attempt(() => screen.opened?.());
  }

  private keyDown({ key, code = key, shift = false, ctrl: control = false, repeat }: KeyPress): void {
    const input = { key, code, shift, control, seconds: this.veil.tree.clock.seconds };
    if (!repeat && !this.shown?.keyDown?.(input) && code === "Escape") this.context.back();
  }
}
