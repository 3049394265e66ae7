import { SLOT_MASK } from "../core/published.ts";
import type { Handle } from "../game/commands.ts";
import type { Area, GameView } from "../game/game-view.ts";
import type { Point } from "./camera.ts";
import type { CameraRig } from "./camera-rig.ts";
import { areaBetween } from "./framing.ts";
import type { Aim, Orders } from "./orders.ts";
import type { UnitPicker } from "./picking.ts";
import { isLiving, ownerAt, typeAt } from "./poses.ts";
import type { Selection } from "./selection.ts";

/** A press that strays less than this is still a click. */
const CLICK_SLACK_PIXELS = 5;
const DOUBLE_CLICK_SECONDS = 0.4;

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
  readonly game: GameView;
  readonly player: number;
  readonly rig: CameraRig;
  readonly picker: UnitPicker;
  readonly selection: Selection;
  readonly orders: Orders;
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
  private pressedAt?: Point;
  private brushing = false;
  private lastClick?: { readonly input: PointerInput; readonly unit: Handle };

  constructor(private readonly parts: PointerParts) {}

  get isPressed(): boolean {
    return this.pressedAt !== undefined;
  }

  press(input: PointerInput): void {
    const { rig, orders, picker } = this.parts;
    this.position = input;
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
    if (!start || (!this.box && isNear(start, pixel))) return;
    this.box = areaBetween(start, pixel);
  }

  release(input: PointerInput): void {
    this.move(input);
    if (input.button === "middle") this.parts.rig.endDrag();
    if (input.button !== "left") return;
    if (this.box) this.selectBox(this.box, input.shift);
    else if (this.pressedAt) this.click(input);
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
    else this.parts.orders.rightClick(this.aimAt(input), input.shift);
  }

  private aimAt(pixel: Point): Aim {
    return { ...this.parts.picker.groundAt(pixel), unit: this.parts.picker.unitAt(pixel) };
  }

  private click(input: PointerInput): void {
    const { game, picker, selection, player } = this.parts;
    const tick = game.current;
    const last = this.lastClick;
    const isDouble =
      last !== undefined &&
      input.seconds - last.input.seconds < DOUBLE_CLICK_SECONDS &&
      isNear(last.input, input);
    // The unit may have walked from under the cursor between the two clicks.
    const unit = isDouble && isLiving(tick, last.unit) ? last.unit : picker.unitAt(input);
    this.lastClick = { input, unit };
    // As in the game, a click on bare ground keeps the selection.
    if (unit === 0) return;
    const isOwn = ownerAt(tick, unit & SLOT_MASK) === player;
    if (isOwn && (isDouble || input.control)) {
      const type = typeAt(tick, unit & SLOT_MASK);
      const alike = picker.unitsOnScreen(
        (slot) => ownerAt(tick, slot) === player && typeAt(tick, slot) === type,
      );
      if (input.shift) selection.add(alike);
      else selection.set(alike);
    } else if (!input.shift) selection.set([unit]);
    else if (isOwn) selection.toggle(unit);
  }

  /** A box takes the player's own units, or failing those one other. */
  private selectBox(box: Area, adding: boolean): void {
    const { game, picker, selection, player } = this.parts;
    const own = picker.unitsIn(box, (slot) => ownerAt(game.current, slot) === player);
    if (adding) {
      selection.add(own);
      return;
    }
    const chosen = own.length > 0 ? own : picker.unitsIn(box, () => true).subarray(0, 1);
    if (chosen.length > 0) selection.set(chosen);
  }
}
