import { clamp } from "../../kit/color.ts";
import type { Grain, Material } from "./materials.ts";
import { type Bounds, placed, type Shape } from "./shapes.ts";

/** Pixels in a thousandth of FDF's unit. At this density a texel is a pixel on a screen 1200 high. */
export const DENSITY = 2;

/** A carving under way: a height, a colour and a cover for each pixel, top row first. */
export class Relief {
  readonly width: number;
  readonly height: number;
  readonly heights: Float32Array;
  readonly cover: Float32Array;
  readonly gloss: Float32Array;
  /** Red, green and blue, 0 to 255, of the surface and of the light that it gives. */
  readonly colors: Float32Array;
  readonly glows: Float32Array;

  constructor(
    readonly bounds: Bounds,
    readonly density = DENSITY,
  ) {
    this.width = Math.round((bounds[2] - bounds[0]) * density);
    this.height = Math.round((bounds[3] - bounds[1]) * density);
    const pixels = this.width * this.height;
    this.heights = new Float32Array(pixels);
    this.cover = new Float32Array(pixels);
    this.gloss = new Float32Array(pixels);
    this.colors = new Float32Array(3 * pixels);
    this.glows = new Float32Array(3 * pixels);
  }

  /** Lays a piece whose edge is at `level`, and rounds up over the width `bevel`. A negative one sinks. */
  lay(shape: Shape, material: Material, level: number, bevel = 1): this {
    const { heights, cover, gloss, colors } = this;
    const channels = channelsOf(material.color);
    const grain: Grain = { shade: 1, bump: 0 };
    this.visit(shape, (at, share, depth, x, y) => {
      material.pattern?.(x, y, grain);
      const toTop = 1 - clamp(depth / Math.abs(bevel));
      const height = level + bevel * (1 - toTop * toTop) * 0.8 + grain.bump;
      cover[at] += (1 - cover[at]) * share;
      const weight = share / cover[at];
      heights[at] += (height - heights[at]) * weight;
      gloss[at] += ((material.gloss ?? 0) - gloss[at]) * weight;
      for (let channel = 0; channel < 3; channel++) {
        colors[3 * at + channel] += (channels[channel] * grain.shade - colors[3 * at + channel]) * weight;
      }
    });
    return this;
  }

  cut(shape: Shape): this {
    this.visit(shape, (at, share) => {
      this.cover[at] *= 1 - share;
    });
    return this;
  }

  /** Light that is strongest `reach` inside the shape. */
  glow(shape: Shape, color: number, reach: number): this {
    const channels = channelsOf(color);
    this.visit(shape, (at, _share, depth) => {
      const strength = clamp(depth / reach) ** 2;
      for (let channel = 0; channel < 3; channel++)
        this.glows[3 * at + channel] += channels[channel] * strength;
    });
    return this;
  }

  /** Lays pieces drawn about their own origin at a place, a scale and a level. */
  at(x: number, y: number, scale: number, level: number): Lay {
    return (shape, material, above = 0, bevel = 1) => {
      this.lay(placed(shape, x, y, scale), material, level + above * scale, bevel * scale);
    };
  }

  private visit(
    shape: Shape,
    each: (at: number, share: number, depth: number, x: number, y: number) => void,
  ): void {
    const { density, width, bounds } = this;
    const firstColumn = Math.max(Math.floor((shape.bounds[0] - bounds[0]) * density) - 1, 0);
    const endColumn = Math.min(Math.ceil((shape.bounds[2] - bounds[0]) * density) + 1, width);
    const firstRow = Math.max(Math.floor((bounds[3] - shape.bounds[3]) * density) - 1, 0);
    const endRow = Math.min(Math.ceil((bounds[3] - shape.bounds[1]) * density) + 1, this.height);
    for (let row = firstRow; row < endRow; row++) {
      const y = bounds[3] - (row + 0.5) / density;
      for (let column = firstColumn; column < endColumn; column++) {
        const x = bounds[0] + (column + 0.5) / density;
        const depth = -shape.distance(x, y);
        const share = clamp(0.5 + depth * density);
        if (share > 0) each(row * width + column, share, depth, x, y);
        // Nothing of the shape lies nearer than its distance.
        else column += Math.max(Math.floor(-depth * density * 0.9) - 1, 0);
      }
    }
  }
}

export type Lay = (shape: Shape, material: Material, above?: number, bevel?: number) => void;

export function channelsOf(color: number): [number, number, number] {
  return [color >> 16, (color >> 8) & 0xff, color & 0xff];
}
