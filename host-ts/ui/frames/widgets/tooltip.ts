import { applyChanges, same } from "../changes.ts";
import type { Painter } from "../drawing/painter.ts";
import { Frame } from "../frame.ts";
import { type Color, rectAt } from "../geometry.ts";
import type { RegionOptions } from "../region.ts";
import { type Font, rowFont } from "../text/font.ts";
import { layOutText, type TextLayout } from "../text/text-layout.ts";
import type { FrameTree } from "../tree.ts";

/** Marked-up text; a row of icons with their amounts, such as a cost; or a dividing line. */
export type TooltipRow =
  | { readonly text: string; readonly rightText?: string; readonly font?: Partial<Font> }
  | { readonly amounts: readonly { readonly icon: string; readonly text: string }[] }
  | { readonly rule: Color };

export interface TooltipStyle {
  font: Font;
  /** On each side of the content. */
  padding: readonly [horizontal: number, vertical: number];
  rowGap: number;
  /** Where text wraps, if the tooltip has no width of its own. */
  maxWidth: number;
}

/** Lengths are in the tooltip's own units; `paint` gets the row's top left corner in screen units. */
interface MeasuredRow {
  readonly width: number;
  readonly height: number;
  paint(painter: Painter, left: number, top: number): void;
}

/** In font sizes. */
const LINE_GAP = 0.2;
const ICON_SIZE = 1.2;
const ICON_GAP = 0.25;
const COLUMN_GAP = 0.9;
const RULE_THICKNESS = 0.08;

/** A panel as large as its rows, above everything and inside the window. It starts hidden. */
export class Tooltip extends Frame {
  override readonly kind = "Tooltip";
  private content: readonly TooltipRow[] = [];
  private readonly current: TooltipStyle;

  constructor(tree: FrameTree, parent: Frame, options: RegionOptions) {
    super(tree, parent, options);
    const font = rowFont(this.effectiveScale);
    font.spacing = LINE_GAP * font.size;
    const { size } = font;
    this.current = { font, padding: [0.8 * size, 0.6 * size], rowGap: 0.3 * size, maxWidth: 26 * size };
    this.hide().setStrata("TOOLTIP").setFlags({ clampedToScreen: true });
  }

  get style(): Readonly<TooltipStyle> {
    return this.current;
  }

  setStyle(changes: Partial<TooltipStyle>): this {
    if (applyChanges(this.current, changes)) this.relayout();
    return this;
  }

  get rows(): readonly TooltipRow[] {
    return this.content;
  }

  setRows(rows: readonly TooltipRow[]): this {
    if (!same(rows, this.content)) this.relayout();
    this.content = [...rows];
    return this;
  }

  override naturalWidth(): number {
    const rows = this.measure(this.current.maxWidth);
    return rows.reduce((widest, row) => Math.max(widest, row.width), 0) + 2 * this.current.padding[0];
  }

  override naturalHeight(width: number): number {
    const { rowGap, padding } = this.current;
    const height = this.measure(width).reduce((sum, row) => sum + row.height + rowGap, 0);
    return Math.max(height - rowGap, 0) + 2 * padding[1];
  }

  override paint(painter: Painter): void {
    super.paint(painter);
    const { rowGap, padding } = this.current;
    let top = this.rect.top - padding[1] * painter.scale;
    for (const row of this.measure(this.width)) {
      row.paint(painter, this.rect.left + padding[0] * painter.scale, top);
      top -= (row.height + rowGap) * painter.scale;
    }
  }

  private measure(outerWidth: number): MeasuredRow[] {
    const room = outerWidth - 2 * this.current.padding[0];
    return this.content.map((row) => {
      if ("amounts" in row) return this.amountsRow(row.amounts);
      if ("rule" in row) return this.ruleRow(row.rule, room);
      return this.textRow(row.text, row.rightText ?? "", { ...this.current.font, ...row.font }, room);
    });
  }

  private layOut(text: string, font: Font, width?: number): TextLayout {
    return layOutText(this.tree.measurer, text, font, { width });
  }

  private textRow(text: string, rightText: string, font: Font, room: number): MeasuredRow {
    const right = this.layOut(rightText, font);
    const taken = rightText === "" ? 0 : right.width + COLUMN_GAP * font.size;
    const main = this.layOut(text, font, room - taken);
    const height = Math.max(main.height, right.height, font.size);
    return {
      width: main.width + taken,
      height,
      paint(painter, left, top) {
        const rect = rectAt(left, top - height * painter.scale, room * painter.scale, height * painter.scale);
        painter.text(rect, main, font);
        painter.text(rect, right, { ...font, justifyH: "RIGHT" });
      },
    };
  }

  private amountsRow(amounts: readonly { icon: string; text: string }[]): MeasuredRow {
    const font: Font = { ...this.current.font, justifyH: "LEFT" };
    const height = ICON_SIZE * font.size;
    const textStart = height + ICON_GAP * font.size;
    let width = 0;
    const cells = amounts.map(({ icon, text }) => {
      const cell = { icon, layout: this.layOut(text, font), start: width };
      width += textStart + cell.layout.width + COLUMN_GAP * font.size;
      return cell;
    });
    return {
      width,
      height,
      paint(painter, left, top) {
        const side = height * painter.scale;
        const square = (start: number) => rectAt(left + start * painter.scale, top - side, side, side);
        for (const { icon, layout, start } of cells) {
          painter.image(square(start), { image: icon });
          painter.text(square(start + textStart), layout, font);
        }
      },
    };
  }

  private ruleRow(color: Color, room: number): MeasuredRow {
    const height = RULE_THICKNESS * this.current.font.size;
    return {
      width: 0,
      height,
      paint(painter, left, top) {
        painter.fill(
          rectAt(left, top - height * painter.scale, room * painter.scale, height * painter.scale),
          color,
        );
      },
    };
  }
}
