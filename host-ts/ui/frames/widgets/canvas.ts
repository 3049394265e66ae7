import type { Painter } from "../drawing/painter.ts";
import { Frame } from "../frame.ts";
import type { Rect } from "../geometry.ts";

export type Paint = (painter: Painter, rect: Rect) => void;

/** Free drawing inside a rectangle, such as the minimap's pings. Call `repaint` when it would differ. */
export class Canvas extends Frame {
  override readonly kind = "Canvas";
  private draw: Paint | undefined;

  setPaint(draw: Paint): this {
    this.draw = draw;
    this.repaint();
    return this;
  }

  override paint(painter: Painter): void {
    super.paint(painter);
    painter.clippedTo(this.rect, () => this.draw?.(painter, this.rect));
  }
}
