import type { Frame } from "../../frames/frame.ts";
import { clamp, POINTS, type Point } from "../../frames/geometry.ts";
import type { UiContext } from "../context.ts";

const following = new WeakMap<Frame, () => void>();

export function stopFollowing(frame: Frame): void {
  following.get(frame)?.();
  following.delete(frame);
}

/** Moves the frame with the pointer, or only the given corner or side, until the button is let go. */
export function followPointer(ui: UiContext, frame: Frame, sizedPoint?: Point): void {
  stopFollowing(frame);
  const { held, pointer } = frame.tree.input;
  if (!held || !pointer) return;
  const start = frame.windowRect;
  const { width, height } = frame;
  const { leastSize, mostSize } = ui.handlers.stateOf(frame);
  // 1 where the high edge is held, -1 for the low one, 0 for neither.
  const [across, up] = sizedPoint ? POINTS[sizedPoint].map((part) => 2 * part - 1) : [0, 0];

  function follow(x: number, y: number): void {
    const right = (x - (pointer?.x ?? x)) / frame.effectiveScale;
    const upward = (y - (pointer?.y ?? y)) / frame.effectiveScale;
    let [left, top] = [start.left + right, start.top + upward];
    frame.setSize(width, height);
    if (sizedPoint) {
      const newWidth = clamp(width + across * right, leastSize[0], mostSize[0]);
      const newHeight = clamp(height + up * upward, leastSize[1], mostSize[1]);
      frame.setSize(newWidth, newHeight);
      left = across < 0 ? start.right - newWidth : start.left;
      top = up > 0 ? start.bottom + newHeight : start.top;
    }
    frame.clearPoints().setPoint("TOPLEFT", ui.widgets.root, "BOTTOMLEFT", left, top);
  }

  const listeners = [held.on("drag", follow), held.on("mouseUp", () => stopFollowing(frame))];
  following.set(frame, () => {
    for (const remove of listeners) remove();
  });
}
