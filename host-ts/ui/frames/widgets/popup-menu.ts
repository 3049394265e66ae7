import type { Frame } from "../frame.ts";
import type { RegionOptions } from "../region.ts";
import type { FrameTree } from "../tree.ts";
import { Button } from "./button.ts";
import type { Menu } from "./menu.ts";

/** A button that shows the chosen item, and drops a menu of the others. */
export class PopupMenu extends Button {
  override readonly kind = "PopupMenu";
  private list: Menu | undefined;
  private chosen = -1;

  constructor(tree: FrameTree, parent: Frame, options: RegionOptions) {
    super(tree, parent, options);
    this.on("click", () => this.setOpen(!this.list?.shown));
    // It keeps the focus while open, so a press anywhere else closes it.
    this.on("focusLost", () => this.list?.hide());
    this.on("keyDown", (press) => this.list?.emit("keyDown", press));
  }

  get menu(): Menu | undefined {
    return this.list;
  }

  setMenu(menu: Menu): this {
    this.list = menu
      .setParent(this)
      .hide()
      .setStrata("FULLSCREEN_DIALOG")
      .setFlags({ clampedToScreen: true });
    menu.setSize(0, 0).clearPoints();
    menu.setPoint("TOPLEFT", this, "BOTTOMLEFT").setPoint("TOPRIGHT", this, "BOTTOMRIGHT");
    menu.on("escapePressed", () => this.setOpen(false));
    menu.on("itemChosen", (index) => {
      this.select(index).setOpen(false);
      this.emit("itemChosen", index);
    });
    return this.select(0);
  }

  /** -1 for none. */
  get selected(): number {
    return this.chosen;
  }

  /** Raises no event. */
  select(index: number): this {
    const text = this.list?.items[index];
    this.chosen = text === undefined ? -1 : index;
    return this.setText(text ?? "");
  }

  private setOpen(open: boolean): void {
    this.list?.setShown(open).select(this.chosen);
    this.tree.input.setFocus(open && this.list ? this : undefined);
  }
}
