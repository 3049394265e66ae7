import type { Painter } from "./drawing/painter.ts";
import type { Frame } from "./frame.ts";
import { LayeredRegion } from "./layered-region.ts";

/** What a widget draws by itself, placed in a layer so that it comes above the widget's backdrops. */
export class PaintedRegion extends LayeredRegion {
  readonly kind = "Painted";

  constructor(
    parent: Frame,
    readonly paint: (painter: Painter) => void,
  ) {
    super(parent, { layer: "ARTWORK" });
  }
}
