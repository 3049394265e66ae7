/** Floats in one line segment: x1, y1, x2, y2 in world units, then red, green, blue, alpha from 0 to 1. */
export const OVERLAY_LINE_FLOATS = 8;

/** One texel per pathing cell, row by row from the south-west. RGBA, alpha not premultiplied. */
export interface OverlayImage {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  /** Changes whenever the pixels do, and is never used twice, so an upload can be skipped. */
  readonly version: number;
}

/** Diagnostics drawn over the terrain. */
export interface GroundOverlay {
  readonly image?: OverlayImage;
  /** `OVERLAY_LINE_FLOATS` per segment. Both ends lie on the ground; segments are short enough to follow it. */
  readonly lines: Float32Array;
}
