import { Hook } from "../../game/hook.ts";
import type { KeyPress, MouseButton } from "./events.ts";
import type { Frame } from "./frame.ts";
import { contains, inset, PIXEL_UNIT } from "./geometry.ts";
import type { FrameTree } from "./tree.ts";

const DRAG_DISTANCE = 4 * PIXEL_UNIT;
const DOUBLE_CLICK_SECONDS = 0.4;

interface Grab {
  readonly frame: Frame;
  readonly button: MouseButton;
  readonly x: number;
  readonly y: number;
  dragging: boolean;
}

/**
 * Routes the pointer and the keys to frames. Positions are in screen units.
 * Each call returns whether a frame took the input, so that the world must not.
 */
export class FrameInput {
  /** Undefined while it is outside the window. */
  pointer: { readonly x: number; readonly y: number } | undefined;
  /** By the player, on any frame. */
  readonly clicked = new Hook<[frame: Frame]>();
  private hoveredFrame: Frame | undefined;
  private focusedFrame: Frame | undefined;
  private partNotch = 0;
  private grab: Grab | undefined;
  private lastClick: { frame: Frame; button: MouseButton; seconds: number } | undefined;

  constructor(private readonly tree: FrameTree) {}

  get hovered(): Frame | undefined {
    return this.hoveredFrame;
  }

  get focused(): Frame | undefined {
    return this.focusedFrame;
  }

  /** The frame that a button went down on and has not yet come up from. */
  get held(): Frame | undefined {
    return this.grab?.frame;
  }

  /** The last thing painted is the first thing hit. */
  hitTest(x: number, y: number, wanted = (frame: Frame) => frame.flags.mouse): Frame | undefined {
    return this.tree.drawing.frames.findLast(({ frame, clip }) => {
      if (!wanted(frame) || !contains(clip, x, y)) return false;
      return contains(inset(frame.rect, frame.flags.hitInsets, frame.effectiveScale), x, y);
    })?.frame;
  }

  pointerMove(x: number, y: number): boolean {
    this.pointer = { x, y };
    this.refreshHover();
    const { grab } = this;
    if (grab && !grab.dragging && Math.hypot(x - grab.x, y - grab.y) > DRAG_DISTANCE) {
      grab.dragging = true;
      grab.frame.emit("dragStart", grab.button);
    }
    this.grab?.frame.emit("drag", x, y);
    return grab !== undefined || this.hoveredFrame !== undefined;
  }

  /** The pointer left the window, or now belongs to the world. */
  pointerLeave(): void {
    this.pointer = undefined;
    this.refreshHover();
  }

  pointerDown(x: number, y: number, button: MouseButton = "left"): boolean {
    this.pointerMove(x, y);
    if (this.grab) return true;
    const frame = this.hoveredFrame;
    if (this.focusedFrame && !frame?.isWithin(this.focusedFrame)) this.setFocus(undefined);
    if (!frame?.enabled) return frame !== undefined;
    this.grab = { frame, button, x, y, dragging: false };
    frame.emit("mouseDown", button);
    return true;
  }

  pointerUp(x: number, y: number, button: MouseButton = "left"): boolean {
    if (x !== this.pointer?.x || y !== this.pointer.y) this.pointerMove(x, y);
    else this.refreshHover();
    const { grab } = this;
    if (grab?.button !== button) return grab !== undefined;
    const releasedOnIt = this.hoveredFrame === grab.frame;
    this.cancelPress();
    if (releasedOnIt && grab.frame.enabled) this.click(grab.frame, button);
    return true;
  }

  /** Lets go of the held frame without a click, as when the window loses the focus. */
  cancelPress(): void {
    const { grab } = this;
    if (!grab) return;
    this.grab = undefined;
    if (grab.dragging) grab.frame.emit("dragStop");
    grab.frame.emit("mouseUp", grab.button);
  }

  /** Goes to the frame under the pointer, or to the nearest frame above it that wants the wheel. */
  wheel(x: number, y: number, notches: number): boolean {
    const hit = this.hitTest(x, y, ({ flags }) => flags.mouse || flags.wheel);
    let frame = hit;
    while (frame && !frame.flags.wheel) frame = frame.parent;
    // A touchpad sends small parts of a notch, which a list of whole rows would round away.
    const turned = frame ? this.partNotch + notches : 0;
    this.partNotch = turned % 1;
    if (Math.abs(turned) >= 1) frame?.emit("wheel", Math.trunc(turned));
    return hit !== undefined;
  }

  /** The focus has first claim, then the topmost of the shortcuts and the frames that take the keyboard. */
  keyDown(press: KeyPress): boolean {
    if (this.focusedFrame) {
      this.focusedFrame.emit("keyDown", press);
      return true;
    }
    for (const { frame } of this.tree.drawing.frames.toReversed()) {
      if (frame.takeShortcut(press)) return true;
      if (!frame.flags.keyboard) continue;
      frame.emit("keyDown", press);
      return true;
    }
    return false;
  }

  keyUp(press: KeyPress): boolean {
    const frame = this.keyboardFrame();
    frame?.emit("keyUp", press);
    return frame !== undefined;
  }

  /** Typed, composed or pasted characters. */
  text(characters: string): boolean {
    const frame = this.keyboardFrame();
    frame?.emit("char", characters);
    return frame !== undefined;
  }

  setFocus(frame: Frame | undefined): void {
    const old = this.focusedFrame;
    if (frame === old || (frame && !(frame.visible && frame.enabled))) return;
    this.focusedFrame = frame;
    old?.emit("focusLost");
    if (this.focusedFrame === frame) frame?.emit("focusGained");
  }

  /** Frames move under a pointer at rest, so the tree also calls this as time passes. */
  refreshHover(): void {
    this.setHovered(this.pointer && this.hitTest(this.pointer.x, this.pointer.y));
  }

  /** A frame that vanishes loses the hover, the press and the focus, and so does all below it. */
  letGoOf(hidden: Frame): void {
    if (this.grab?.frame.isWithin(hidden)) this.cancelPress();
    if (this.hoveredFrame?.isWithin(hidden)) this.setHovered(undefined);
    if (this.focusedFrame?.isWithin(hidden)) this.setFocus(undefined);
  }

  private setHovered(frame: Frame | undefined): void {
    const old = this.hoveredFrame;
    if (frame === old) return;
    this.hoveredFrame = frame;
    this.tree.drawing.invalidate();
    old?.tooltip?.hide();
    old?.emit("leave");
    if (this.hoveredFrame !== frame) return;
    frame?.tooltip?.show();
    frame?.emit("enter");
  }

  private click(frame: Frame, button: MouseButton): void {
    const { seconds } = this.tree.clock;
    const last = this.lastClick;
    const double =
      last?.frame === frame && last.button === button && seconds - last.seconds < DOUBLE_CLICK_SECONDS;
    this.lastClick = double ? undefined : { frame, button, seconds };
    this.clicked.raise(frame);
    frame.emit("click", button);
    if (double) frame.emit("doubleClick", button);
  }

  private keyboardFrame(): Frame | undefined {
    return this.focusedFrame ?? this.tree.drawing.frames.findLast(({ frame }) => frame.flags.keyboard)?.frame;
  }
}
