import { applyChanges } from "../changes.ts";
import { Frame } from "../frame.ts";
import { heightOf, type Orientation, widthOf } from "../geometry.ts";
import type { Region, RegionOptions } from "../region.ts";
import type { FrameTree } from "../tree.ts";
import { Control } from "./control.ts";
import { ValueRange } from "./value-range.ts";

export interface SliderStyle {
  orientation: Orientation;
  /** The full value is at the right or the top; reversed, at the left or the bottom. */
  reversed: boolean;
  /** Kept clear of the thumb at each end, for arrow buttons. */
  endRoom: number;
}

/** Without a step, a notch of the wheel or an arrow button moves it this part of its range. */
const NUDGE = 0.1;

/** Follows the pointer for as long as it is held, wherever the pointer goes. */
export class Slider extends Control {
  override readonly kind = "Slider";
  readonly range: ValueRange = new ValueRange((valueChanged) => {
    this.placeThumb();
    if (valueChanged) this.emit("valueChanged", this.range.value);
  });
  private readonly current: SliderStyle = { orientation: "horizontal", reversed: false, endRoom: 0 };
  private grip: Region | undefined;

  constructor(tree: FrameTree, parent: Frame, options: RegionOptions) {
    super(tree, parent, options);
    this.on("mouseDown", () => this.followPointer());
    this.on("drag", () => this.followPointer());
    this.on("sizeChanged", () => this.placeThumb());
    this.on("wheel", (notches) => this.nudge(this.current.reversed ? -notches : notches));
  }

  get style(): Readonly<SliderStyle> {
    return this.current;
  }

  setStyle(changes: Partial<SliderStyle>): this {
    if (applyChanges(this.current, changes)) this.placeThumb();
    return this;
  }

  get thumb(): Region | undefined {
    return this.grip;
  }

  /** A texture or a child frame with a size. The slider places it, and takes the mouse for it. */
  setThumb(thumb: Region): this {
    this.grip = thumb.clearPoints();
    if (thumb instanceof Frame) thumb.setFlags({ mouse: false });
    this.placeThumb();
    return this;
  }

  nudge(steps: number): void {
    const { range } = this;
    if (this.enabled) range.setValue(range.value + steps * (range.step || NUDGE * (range.max - range.min)));
  }

  override setEnabled(enabled: boolean): this {
    if (this.grip instanceof Control) this.grip.setEnabled(enabled);
    return super.setEnabled(enabled);
  }

  private get vertical(): boolean {
    return this.current.orientation === "vertical";
  }

  /** How far the thumb's centre can go, in screen units. */
  private get travel(): number {
    const length = this.vertical ? heightOf(this.rect) : widthOf(this.rect);
    const thumb = this.grip?.authoredSize[this.vertical ? "height" : "width"] ?? 0;
    const ends = 2 * this.current.endRoom * this.effectiveScale;
    return Math.max(length - ends - thumb * (this.grip?.effectiveScale ?? 1), 0);
  }

  private followPointer(): void {
    const { pointer } = this.tree.input;
    const { rect, travel } = this;
    if (!pointer || travel === 0 || !this.enabled) return;
    const fromCentre = this.vertical
      ? pointer.y - (rect.bottom + rect.top) / 2
      : pointer.x - (rect.left + rect.right) / 2;
    this.range.setFraction(0.5 + (this.current.reversed ? -fromCentre : fromCentre) / travel);
  }

  private placeThumb(): void {
    if (!this.grip) return;
    const fromCentre = (this.range.fraction - 0.5) * (this.current.reversed ? -1 : 1);
    const offset = (fromCentre * this.travel) / this.grip.effectiveScale;
    this.grip.setPoint("CENTER", this, "CENTER", this.vertical ? 0 : offset, this.vertical ? offset : 0);
  }
}
