import type { KeyPress } from "../events.ts";
import type { Frame } from "../frame.ts";
import { clamp } from "../geometry.ts";
import type { RegionOptions } from "../region.ts";
import { layOutText } from "../text/text-layout.ts";
import type { FrameTree } from "../tree.ts";
import { List } from "./list.ts";

/** A list as large as its items, whose selection follows the pointer and the arrow keys. */
export class Menu extends List {
  override readonly kind = "Menu";

  constructor(tree: FrameTree, parent: Frame, options: RegionOptions) {
    super(tree, parent, options);
    let lastPointer = tree.input.pointer;
    this.on("update", () => {
      if (this.hovered && tree.input.pointer !== lastPointer) this.select(this.rowUnderPointer());
      lastPointer = tree.input.pointer;
    });
    this.on("keyDown", (press) => this.takeKey(press));
  }

  override naturalWidth(): number {
    const { font, border } = this.style;
    const widths = this.items.map((item) => layOutText(this.tree.measurer, item, font, {}).width);
    return widths.reduce((widest, width) => Math.max(widest, width), 0) + 2 * border;
  }

  override naturalHeight(): number {
    return this.rowCount * this.rowHeight + 2 * this.style.border;
  }

  private takeKey({ key }: KeyPress): void {
    if (key === "Enter") this.choose(this.selected);
    else if (key === "Escape") this.emit("escapePressed");
    else if (key === "ArrowDown" || key === "ArrowUp") {
      this.select(clamp(this.selected + (key === "ArrowDown" ? 1 : -1), 0, this.rowCount - 1));
    }
  }
}
