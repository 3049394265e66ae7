import { finite } from "../../../io/numbers.ts";
import { applyChanges } from "../changes.ts";
import type { Painter } from "../drawing/painter.ts";
import type { Frame } from "../frame.ts";
import { type Color, clamp, evenInsets, heightOf, inset, type Rect } from "../geometry.ts";
import { PaintedRegion } from "../painted-region.ts";
import type { RegionOptions } from "../region.ts";
import { type Font, rowFont } from "../text/font.ts";
import type { FrameTree } from "../tree.ts";
import { Control } from "./control.ts";
import type { Slider } from "./slider.ts";

export interface RowsStyle {
  font: Font;
  /** 0 takes it from the font. */
  rowHeight: number;
  /** Between the frame's edge and its rows. */
  border: number;
  selectionColor: Color;
}

const ROW_HEIGHT_IN_FONT_SIZES = 1.3;
const ROWS_PER_NOTCH = 3;

/** What lists, menus and text areas share: equal rows, of which only those in view are drawn. */
export abstract class Rows extends Control {
  private readonly current: RowsStyle = {
    font: rowFont(this.effectiveScale),
    rowHeight: 0,
    border: 0,
    selectionColor: [1, 0.8, 0.3, 0.25],
  };
  private topRow = 0;
  private bar: Slider | undefined;

  constructor(tree: FrameTree, parent: Frame, options: RegionOptions) {
    super(tree, parent, options);
    this.switches.wheel = true;
    this.addRegion(new PaintedRegion(this, (painter) => this.paintRows(painter)));
    this.on("wheel", (notches) => this.scrollTo(this.topRow - notches * ROWS_PER_NOTCH));
    this.on("sizeChanged", () => this.rowsChanged());
  }

  abstract get rowCount(): number;

  protected abstract paintRow(painter: Painter, row: number, rect: Rect): void;

  get style(): Readonly<RowsStyle> {
    return this.current;
  }

  setStyle(changes: Partial<RowsStyle>): this {
    if (applyChanges(this.current, changes)) this.rowsChanged();
    return this;
  }

  get rowHeight(): number {
    return this.current.rowHeight || this.current.font.size * ROW_HEIGHT_IN_FONT_SIZES;
  }

  get firstRow(): number {
    return this.topRow;
  }

  get rowsInView(): number {
    return Math.max(Math.floor(heightOf(this.rowArea) / (this.rowHeight * this.effectiveScale) + 1e-6), 1);
  }

  scrollTo(row: number): void {
    const lastStart = Math.max(this.rowCount - this.rowsInView, 0);
    const topRow = clamp(Math.round(row === Infinity ? lastStart : finite(row)), 0, lastStart);
    if (topRow !== this.topRow) this.repaint();
    this.topRow = topRow;
    this.bar?.setShown(lastStart > 0).range.setLimits(0, lastStart);
    this.bar?.range.setValue(topRow);
  }

  /** Puts the slider along the right side. It shows while there is something to scroll. */
  setScrollBar(bar: Slider): this {
    this.bar = bar.setStyle({ orientation: "vertical", reversed: true });
    bar.range.setStep(1);
    bar.on("valueChanged", (row) => this.scrollTo(row));
    this.rowsChanged();
    return this;
  }

  private paintRows(painter: Painter): void {
    const area = this.rowArea;
    const height = this.rowHeight * painter.scale;
    const end = Math.min(this.topRow + this.rowsInView, this.rowCount);
    for (let row = this.topRow; row < end; row++) {
      const top = area.top - (row - this.topRow) * height;
      this.paintRow(painter, row, { ...area, top, bottom: top - height });
    }
  }

  protected get rowArea(): Rect {
    const { border } = this.current;
    const right = border + (this.bar ? this.bar.authoredSize.width + border / 2 : 0);
    return inset(this.rect, { ...evenInsets(border), right }, this.effectiveScale);
  }

  /** -1 if there is none. */
  protected rowUnderPointer(): number {
    const { pointer } = this.tree.input;
    if (!pointer || !this.hovered) return -1;
    const below = Math.floor((this.rowArea.top - pointer.y) / (this.rowHeight * this.effectiveScale));
    return below >= 0 && below < this.rowsInView && this.topRow + below < this.rowCount
      ? this.topRow + below
      : -1;
  }

  protected rowsChanged(): void {
    const { border } = this.current;
    this.bar?.setPoint("TOPRIGHT", this, "TOPRIGHT", -border, -border);
    this.bar?.setPoint("BOTTOMRIGHT", this, "BOTTOMRIGHT", -border, border);
    this.relayout();
    this.scrollTo(this.topRow);
  }
}
