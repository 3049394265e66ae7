import type { Painter } from "../drawing/painter.ts";
import type { Frame } from "../frame.ts";
import { type Rect, widthOf } from "../geometry.ts";
import type { RegionOptions } from "../region.ts";
import { layOutText } from "../text/text-layout.ts";
import type { FrameTree } from "../tree.ts";
import { Rows } from "./rows.ts";

/** One line of marked-up text for each item, of which one may be selected. */
export class List extends Rows {
  override readonly kind: string = "List";
  private texts: readonly string[] = [];
  private chosen = -1;

  constructor(tree: FrameTree, parent: Frame, options: RegionOptions) {
    super(tree, parent, options);
    this.on("click", () => this.choose(this.rowUnderPointer()));
  }

  get items(): readonly string[] {
    return this.texts;
  }

  setItems(items: readonly string[]): this {
    this.texts = [...items];
    if (this.chosen >= items.length) this.chosen = -1;
    this.rowsChanged();
    return this;
  }

  get rowCount(): number {
    return this.texts.length;
  }

  /** -1 for none. */
  get selected(): number {
    return this.chosen;
  }

  /** Scrolls the item into view, and raises no event. */
  select(index: number): this {
    const chosen = index in this.texts ? index : -1;
    if (chosen !== this.chosen) this.repaint();
    this.chosen = chosen;
    if (chosen >= 0) this.scrollTo(Math.min(chosen, Math.max(this.firstRow, chosen - this.rowsInView + 1)));
    return this;
  }

  /** As if the user had clicked the item. */
  choose(index: number): void {
    if (index in this.texts) this.select(index).emit("itemChosen", index);
  }

  protected paintRow(painter: Painter, row: number, rect: Rect): void {
    const { font, selectionColor } = this.style;
    if (row === this.chosen) painter.fill(rect, selectionColor);
    const limits = { width: widthOf(rect) / painter.scale, wrap: false, maxLines: 1 };
    painter.text(rect, layOutText(this.tree.measurer, this.texts[row], font, limits), font);
  }
}
