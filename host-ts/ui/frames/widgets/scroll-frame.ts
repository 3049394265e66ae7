import { finite } from "../../../io/numbers.ts";
import { Frame } from "../frame.ts";
import { clamp, heightOf, type Rect, widthOf } from "../geometry.ts";

/** A window onto one larger child. Offsets are in the frame's own units, from the child's top left. */
export class ScrollFrame extends Frame {
  override readonly kind = "ScrollFrame";
  private content: Frame | undefined;
  private offset = { horizontal: 0, vertical: 0 };

  get scrollChild(): Frame | undefined {
    return this.content;
  }

  setScrollChild(child: Frame): this {
    this.content = child.setParent(this).clearPoints();
    this.placeChild();
    return this;
  }

  get scroll(): { readonly horizontal: number; readonly vertical: number } {
    return this.offset;
  }

  get scrollRange(): { readonly horizontal: number; readonly vertical: number } {
    const content = this.content?.rect ?? this.rect;
    return {
      horizontal: Math.max(widthOf(content) / this.effectiveScale - this.width, 0),
      vertical: Math.max(heightOf(content) / this.effectiveScale - this.height, 0),
    };
  }

  scrollTo(wantedHorizontal: number, wantedVertical: number): this {
    const range = this.scrollRange;
    const horizontal = clamp(finite(wantedHorizontal), 0, range.horizontal);
    const vertical = clamp(finite(wantedVertical), 0, range.vertical);
    if (horizontal === this.offset.horizontal && vertical === this.offset.vertical) return this;
    this.offset = { horizontal, vertical };
    this.placeChild();
    this.emit("scrolled", horizontal, vertical);
    return this;
  }

  /** Other children, such as a scroll bar beside it, are not cut off. */
  override clipFor(child: Frame): Rect | undefined {
    return child === this.content ? this.rect : super.clipFor(child);
  }

  private placeChild(): void {
    const { content, offset } = this;
    content?.setPoint(
      "TOPLEFT",
      this,
      "TOPLEFT",
      -offset.horizontal / content.scale,
      offset.vertical / content.scale,
    );
  }
}
