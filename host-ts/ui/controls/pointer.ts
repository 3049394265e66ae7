import type { Area } from "../../game/game-view.ts";
import { Hook } from "../../game/hook.ts";
import type { Point } from "../camera/camera.ts";
import type { CameraRig } from "../camera/camera-rig.ts";
import { areaBetween } from "../camera/framing.ts";
import type { CommandCard } from "../hud/card/command-card.ts";
import type { MouseSelector } from "../selecting/mouse-selector.ts";
import type { UnitPicker } from "../selecting/picking.ts";
import type { Aim, Orders } from "./orders.ts";

/** A press that strays less than this is still a click. */
const CLICK_SLACK_PIXELS = 5;

export type PointerButton = "left" | "middle" | "right";

export interface PointerInput extends Point {
  readonly button: PointerButton;
  readonly shift: boolean;
  readonly control: boolean;
  readonly seconds: number;
}

/** Takes over the left button, as the sandbox's tools do. Points are on the ground. */
export interface Brush {
  press(point: Point): void;
  drag?(point: Point): void;
}

interface PointerParts {
  readonly rig: CameraRig;
  readonly picker: UnitPicker;
  readonly selector: MouseSelector;
  readonly orders: Orders;
  readonly card: CommandCard;
}

function isNear(a: Point, b: Point): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y) < CLICK_SLACK_PIXELS;
}

/** What the mouse does over the battlefield. */
export class Pointer {
  /** Undefined while it is over the HUD or off the page. */
  position?: Point;
  /** The box being dragged, in pixels. */
  box?: Area;
  brush?: Brush;
  /** Offered each click before it selects. True if it took it. */
  takeClick?: (aim: Aim) => boolean;
  canDrag = true;
  /** Any button, before it has its meaning. */
  readonly buttoned = new Hook<[input: PointerInput, isDown: boolean]>();
  private pressedAt?: Point;
  private brushing = false;

  constructor(private readonly parts: PointerParts) {}

  get isPressed(): boolean {
    return this.pressedAt !== undefined;
  }

  press(input: PointerInput): void {
    const { rig, orders, picker } = this.parts;
    this.position = input;
    this.buttoned.raise(input, true);
    if (input.button === "middle") rig.startDrag(input);
    else if (input.button === "right") this.rightClick(input);
    else if (orders.aiming) orders.confirm(this.aimAt(input), input.shift);
    else if (this.brush) {
      this.brushing = true;
      this.brush.press(picker.groundAt(input));
    } else this.pressedAt = input;
  }

  move(pixel: Point): void {
    const start = this.pressedAt;
    this.position = pixel;
    this.parts.rig.dragTo(pixel);
    if (this.brushing) this.brush?.drag?.(this.parts.picker.groundAt(pixel));
    if (!start || !this.canDrag || (!this.box && isNear(start, pixel))) return;
    this.box = areaBetween(start, pixel);
  }

  release(input: PointerInput): void {
    this.move(input);
    this.buttoned.raise(input, false);
    if (input.button === "middle") this.parts.rig.endDrag();
    if (input.button !== "left") return;
    if (this.box) this.parts.selector.box(this.box, input.shift);
    else if (this.pressedAt && !this.takeClick?.(this.aimAt(input))) this.parts.selector.click(input);
    this.cancel();
  }

  /** Drops a drag without acting on it. */
  cancel(): void {
    this.pressedAt = undefined;
    this.box = undefined;
    this.brushing = false;
    this.parts.rig.endDrag();
  }

  private rightClick(input: PointerInput): void {
    if (this.pressedAt) this.cancel();
    else if (this.brush) this.brush = undefined;
    else if (!this.parts.card.back()) this.parts.orders.rightClick(this.aimAt(input), input.shift);
  }

  aimAt(pixel: Point): Aim {
    return { ...this.parts.picker.groundAt(pixel), widget: this.parts.picker.targetAt(pixel) };
  }
}
