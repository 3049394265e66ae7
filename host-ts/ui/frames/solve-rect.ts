import { clamp, heightOf, POINTS, type Rect, rectAt, widthOf } from "./geometry.ts";
import type { Anchor, Region } from "./region.ts";

/** Where the anchors put the low edge, the middle and the high edge along one axis. */
type Pins = [low?: number, middle?: number, high?: number];

/** An anchor, with the rectangle that it hangs from. */
export interface PlacedAnchor extends Omit<Anchor, "relativeTo"> {
  readonly target: Rect;
}

/** The width comes first, since a text's height depends on it. */
export function solveRect(region: Region, anchors: readonly PlacedAnchor[], window: Rect): Rect {
  const scale = region.effectiveScale;
  const across: Pins = [];
  const up: Pins = [];
  for (const { point, relativePoint, target, x, y, isUnscaled } of anchors) {
    const unit = isUnscaled ? 1 : scale;
    const [alongWidth, alongHeight] = POINTS[relativePoint];
    across[POINTS[point][0] * 2] ??= target.left + alongWidth * widthOf(target) + x * unit;
    up[POINTS[point][1] * 2] ??= target.bottom + alongHeight * heightOf(target) + y * unit;
  }
  const { authoredSize, keepsSize } = region;
  const width = solveSize(across, authoredSize.width * scale, keepsSize, () => region.naturalWidth() * scale);
  const naturalHeight = () => region.naturalHeight(width / scale) * scale;
  const height = solveSize(up, authoredSize.height * scale, keepsSize, naturalHeight);
  const left = lowEdge(across, width);
  const bottom = lowEdge(up, height);
  if (!region.clampedToScreen) return rectAt(left, bottom, width, height);
  const clampedLeft = clamp(left, window.left, window.right - width);
  return rectAt(clampedLeft, clamp(bottom, window.bottom, window.top - height), width, height);
}

function solveSize(pins: Pins, authored: number, keepsSize: boolean, natural: () => number): number {
  const [low, middle, high] = pins;
  if (authored > 0 && keepsSize) return authored;
  if (low !== undefined && high !== undefined) return Math.max(high - low, 0);
  const size = authored || natural();
  if (size > 0 || middle === undefined) return size;
  if (low !== undefined) return Math.max(2 * (middle - low), 0);
  return high === undefined ? 0 : Math.max(2 * (high - middle), 0);
}

function lowEdge([low, middle = 0, high]: Pins, size: number): number {
  return low ?? (high === undefined ? middle - size / 2 : high - size);
}
