import type { FdfLibrary } from "../fdf/library.ts";
import type { Frame } from "../frames/frame.ts";
import { Slider } from "../frames/widgets/slider.ts";
import { createFrom } from "./parts.ts";

/** Rounding must not cost a row that just fits. */
const FIT_SLACK = 1e-6;
/** A list has room for no more than this, even if a map's template has no height. */
const MOST_ROWS = 32;

interface RowListOptions<Item> {
  readonly container: Frame;
  readonly template: string;
  readonly scrollBar: string;
  /** Once for each copy of the template. `item` gives what that row shows at the time. */
  prepare?(row: Frame, item: () => Item): void;
  show(row: Frame, item: Item): void;
}

/** Copies of a row template, stacked by the template's own height, as many as fit. It scrolls a row at a time. */
export class RowList<Item> {
  private readonly rows: Frame[] = [];
  private readonly bar: Slider;
  private items: readonly Item[] = [];

  constructor(
    private readonly fdf: FdfLibrary,
    private readonly options: RowListOptions<Item>,
  ) {
    const { container, scrollBar } = options;
    this.addRow();
    this.bar = fdf.tree.expect(createFrom(fdf, scrollBar, container), scrollBar, Slider);
    this.bar.clearPoints().setPoint("TOPRIGHT").setPoint("BOTTOMRIGHT").setStyle({ reversed: true });
    this.bar.range.setStep(1);
    this.bar.on("valueChanged", () => this.setItems(this.items));
    container.setFlags({ wheel: true }).on("wheel", (notches) => this.bar.nudge(-notches));
  }

  get rowHeight(): number {
    return this.rows[0].authoredSize.height;
  }

  setItems(items: readonly Item[]): void {
    const { container, show } = this.options;
    this.items = items;
    const room = Math.min(Math.floor(container.height / this.rowHeight + FIT_SLACK), MOST_ROWS);
    const shown = Math.min(items.length, room);
    while (this.rows.length < shown) this.addRow();
    this.bar.setShown(items.length > shown).range.setLimits(0, items.length - shown);
    const width = container.width - (this.bar.shown ? this.bar.width : 0);
    for (const [index, row] of this.rows.entries()) {
      row.setShown(index < shown).setWidth(width);
      if (index < shown) show(row, this.itemAt(index));
    }
  }

  private itemAt(index: number): Item {
    return this.items[this.bar.range.value + index];
  }

  private addRow(): void {
    const { container, template, prepare } = this.options;
    const index = this.rows.length;
    const row = createFrom(this.fdf, template, container, index);
    this.rows.push(row);
    row.clearPoints().setPoint("TOPLEFT", container, "TOPLEFT", 0, -index * this.rowHeight);
    prepare?.(row, () => this.itemAt(index));
  }
}
