import { applyChanges } from "../changes.ts";
import { type ImageLook, texCoords } from "../drawing/draw-items.ts";
import type { Painter } from "../drawing/painter.ts";
import { Frame } from "../frame.ts";
import {
  heightOf,
  type Insets,
  inset,
  NO_INSETS,
  type Orientation,
  type Rect,
  widthOf,
} from "../geometry.ts";
import { Texture } from "../texture.ts";
import { ValueRange } from "./value-range.ts";

export interface StatusBarStyle {
  orientation: Orientation;
  /** Between the frame's edge and the fill. */
  insets: Insets;
  /** Above 0, the bar is this many slots, each full or empty, and all of them always show. */
  segments: number;
  segmentGap: number;
  /** What shows where the fill does not. */
  empty: ImageLook;
}

const MOST_SEGMENTS = 256;

export class StatusBar extends Frame {
  override readonly kind = "StatusBar";
  readonly range: ValueRange = new ValueRange((valueChanged) => {
    this.repaint();
    if (valueChanged) this.emit("valueChanged", this.range.value);
  });
  /** Give it an image or a colour. It spans the bar, and shows as much of itself as the value says. */
  readonly fill: Texture = this.addRegion(new Fill(this));
  private readonly current: StatusBarStyle = {
    orientation: "horizontal",
    insets: NO_INSETS,
    segments: 0,
    segmentGap: 0,
    empty: {},
  };

  get style(): Readonly<StatusBarStyle> {
    return this.current;
  }

  setStyle(changes: Partial<StatusBarStyle>): this {
    if (applyChanges(this.current, changes)) this.repaint();
    return this;
  }
}

class Fill extends Texture {
  constructor(private readonly bar: StatusBar) {
    super(bar, { layer: "BORDER" });
  }

  override paint(painter: Painter): void {
    const { style, range } = this.bar;
    const area = inset(this.rect, style.insets, painter.scale);
    if (style.segments > 0) {
      this.paintSegments(painter, area);
      return;
    }
    const { fraction } = range;
    // The image is cut short, not squeezed.
    const cut =
      style.orientation === "vertical" ? texCoords(0, 1, 1 - fraction, 1) : texCoords(0, fraction, 0, 1);
    painter.image(area, style.empty);
    painter.image(this.stretch(area, 0, fraction), { ...this.look, coords: this.look.coords ?? cut });
  }

  private paintSegments(painter: Painter, area: Rect): void {
    const { style, range } = this.bar;
    const count = Math.min(Math.ceil(style.segments), MOST_SEGMENTS);
    const length = style.orientation === "vertical" ? heightOf(area) : widthOf(area);
    // Gaps give way, so that many slots in a short bar still show.
    const gap = Math.min((style.segmentGap * painter.scale) / length, 0.5 / count);
    const pitch = (1 + gap) / count;
    const full = Math.round(range.fraction * count);
    for (let slot = 0; slot < count; slot++) {
      painter.image(
        this.stretch(area, slot * pitch, (slot + 1) * pitch - gap),
        slot < full ? this.look : style.empty,
      );
    }
  }

  private stretch(area: Rect, from: number, to: number): Rect {
    if (this.bar.style.orientation === "vertical") {
      return { ...area, bottom: area.bottom + from * heightOf(area), top: area.bottom + to * heightOf(area) };
    }
    return { ...area, left: area.left + from * widthOf(area), right: area.left + to * widthOf(area) };
  }
}
