import type { Painter } from "../drawing/painter.ts";
import type { TextHolder } from "../font-string.ts";
import { type Rect, widthOf } from "../geometry.ts";
import { TextLayoutCache, type TextLine } from "../text/text-layout.ts";
import { Rows } from "./rows.ts";

interface Entry {
  readonly text: string;
  readonly cache: TextLayoutCache;
}

const DEFAULT_MOST_ENTRIES = 1024;

/** Wrapped, scrolling text: a description, or a log that grows at its end. */
export class TextArea extends Rows implements TextHolder {
  override readonly kind = "TextArea";
  /** Beyond this many, adding an entry drops the oldest. */
  mostEntries = DEFAULT_MOST_ENTRIES;
  private entries: readonly Entry[] = [];
  private wrapped: { key: readonly unknown[]; lines: readonly TextLine[] } | undefined;

  get text(): string {
    return this.entries.map((entry) => entry.text).join("\n");
  }

  setText(text: string): this {
    if (text === this.text) return this;
    this.entries = text === "" ? [] : [{ text, cache: new TextLayoutCache() }];
    this.rowsChanged();
    this.scrollTo(0);
    return this;
  }

  /** Follows the end, unless the reader has scrolled back. A colour left open ends with its entry. */
  addText(text: string): this {
    const atEnd = this.firstRow + this.rowsInView >= this.rowCount;
    this.entries = [...this.entries, { text, cache: new TextLayoutCache() }].slice(-this.mostEntries);
    this.rowsChanged();
    if (atEnd) this.scrollTo(Infinity);
    return this;
  }

  get rowCount(): number {
    return this.lines.length;
  }

  protected paintRow(painter: Painter, row: number, rect: Rect): void {
    const { font } = this.style;
    const line = this.lines[row];
    painter.text(rect, { lines: [line], width: line.width, height: font.size }, font);
  }

  private get lines(): readonly TextLine[] {
    const { measurer } = this.tree;
    const { font } = this.style;
    const width = widthOf(this.rowArea) / this.effectiveScale;
    const key = [this.entries, measurer, font, width];
    if (!this.wrapped?.key.every((part, index) => part === key[index])) {
      const lines = this.entries.flatMap(
        ({ text, cache }) => cache.get(measurer, text, font, { width }).lines,
      );
      this.wrapped = { key, lines };
    }
    return this.wrapped.lines;
  }
}
