import type { Controls } from "../../ui/controls.ts";
import { byId } from "../dom.ts";

function cursorFor({ orders, pointer, hovered }: Controls): string {
  if (orders.aiming) return "aim";
  if (pointer.brush) return "brush";
  if (hovered === 0) return "plain";
  return orders.available && orders.isEnemy(hovered) ? "aim" : "unit";
}

/** The cursor's shape and the box being dragged. */
export function showCursor(controls: Controls): void {
  const { dataset } = byId("battlefield");
  const cursor = cursorFor(controls);
  if (dataset.cursor !== cursor) dataset.cursor = cursor;
  const outline = byId("selection-box");
  const { box } = controls.pointer;
  outline.hidden = !box;
  if (!box) return;
  outline.style.left = `${box.minX}px`;
  outline.style.top = `${box.minY}px`;
  outline.style.width = `${box.maxX - box.minX}px`;
  outline.style.height = `${box.maxY - box.minY}px`;
}
