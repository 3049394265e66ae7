import type { Frame } from "./frame.ts";
import type { Layer } from "./order.ts";
import { Region, type RegionOptions } from "./region.ts";

export interface LayerOptions extends RegionOptions {
  readonly layer?: Layer;
  readonly sublevel?: number;
}

/** A texture or a font string: drawn in one of its frame's layers, and never a target for the mouse. */
export abstract class LayeredRegion extends Region {
  private place: { layer: Layer; sublevel: number };

  constructor(parent: Frame, options: LayerOptions) {
    super(parent.tree, parent, options);
    this.place = { layer: options.layer ?? "ARTWORK", sublevel: options.sublevel ?? 0 };
  }

  get layer(): Layer {
    return this.place.layer;
  }

  get sublevel(): number {
    return this.place.sublevel;
  }

  setLayer(layer: Layer, sublevel = 0): this {
    if (layer !== this.layer || sublevel !== this.sublevel) this.reorder();
    this.place = { layer, sublevel };
    return this;
  }
}
