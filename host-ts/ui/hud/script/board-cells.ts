import type { FontString } from "../../frames/font-string.ts";
import type { Frame } from "../../frames/frame.ts";
import type { Color } from "../../frames/geometry.ts";
import { DEFAULT_FONT } from "../../frames/text/font.ts";
import type { Texture } from "../../frames/texture.ts";
import { plainText } from "../../wording/plain-text.ts";

export const ROW_HEIGHT = 0.0138;
const FONT_SIZE = 0.0105;
const ICON_SIDE = 0.012;
const ICON_GAP = 0.002;
const PARCHMENT: Color = [0.96, 0.94, 0.88, 1];

export interface Cell {
  readonly row: number;
  readonly left: number;
  readonly width: number;
  readonly text: string;
  readonly color?: Color;
  readonly icon?: string;
  readonly isAtRight?: boolean;
}

/** The rows of a board, from its container's top left. Their regions are kept for use again. */
export class BoardCells {
  private readonly parts: { readonly label: FontString; readonly icon: Texture }[] = [];

  constructor(private readonly container: Frame) {}

  widthOf(text: string): number {
    return this.container.tree.measurer.width(plainText(text), DEFAULT_FONT.face) * FONT_SIZE;
  }

  show(cells: readonly Cell[]): void {
    for (const [
      index,
      { row, left, width, text, color = PARCHMENT, icon: image, isAtRight },
    ] of cells.entries()) {
      const { label, icon } = this.partAt(index);
      const middle = -(row + 0.5) * ROW_HEIGHT;
      const indent = image ? ICON_SIDE + ICON_GAP : 0;
      icon
        .setShown(image !== undefined)
        .setImage(image)
        .setPoint("LEFT", this.container, "TOPLEFT", left, middle);
      label
        .setShown(width > indent)
        .setText(text)
        .setFont({ color, justifyH: isAtRight ? "RIGHT" : "LEFT" });
      label
        .setWidth(Math.max(width - indent, 0))
        .setPoint("LEFT", this.container, "TOPLEFT", left + indent, middle);
    }
    for (const { label, icon } of this.parts.slice(cells.length)) {
      label.hide();
      icon.hide();
    }
  }

  private partAt(index: number) {
    this.parts[index] ??= {
      label: this.container
        .createFontString()
        .setFont({ size: FONT_SIZE, outline: true })
        .setOptions({ wrap: false, maxLines: 1 }),
      icon: this.container.createTexture().setSize(ICON_SIDE, ICON_SIDE),
    };
    return this.parts[index];
  }
}
