import { type Blend, type Corners, WHOLE_IMAGE } from "../../ui/frames/drawing/draw-items.ts";
import type { Color } from "../../ui/frames/geometry.ts";
import type { AtlasPlace } from "./atlas.ts";
import { BLEND_CODES, QUAD_VERTEX_FLOATS } from "./quad-shaders.ts";

/** In the canvas's pixels, from the top left. */
export type PixelBox = readonly [left: number, top: number, right: number, bottom: number];

export interface Quad {
  readonly corners: Corners;
  readonly clip: PixelBox;
  readonly colors: readonly Color[];
  readonly source: number;
  readonly place: AtlasPlace;
  readonly coords?: Corners;
  readonly blend?: Blend;
  readonly desaturated?: boolean;
}

export const MOST_QUADS = 32_768;
const CORNERS = 4;
const QUAD_FLOATS = CORNERS * QUAD_VERTEX_FLOATS;

export function quadIndices(): Uint32Array {
  const pattern = [0, 1, 2, 2, 1, 3];
  return Uint32Array.from({ length: MOST_QUADS * pattern.length }, (_, at) => {
    return Math.floor(at / pattern.length) * CORNERS + pattern[at % pattern.length];
  });
}

// Here and below by index: an iterator for each of a picture's thousands of corners would be most of its garbage.
export function cornersOf(box: PixelBox): Corners {
  return [box[0], box[1], box[0], box[3], box[2], box[1], box[2], box[3]];
}

/** The vertices of one picture of the tree. */
export class QuadList {
  count = 0;
  private floats = new Float32Array(1024 * QUAD_FLOATS);

  get vertices(): Float32Array {
    return this.floats.subarray(0, this.count * QUAD_FLOATS);
  }

  /** A single colour serves all four corners. */
  add({
    corners,
    clip,
    colors,
    source,
    place,
    coords = WHOLE_IMAGE,
    blend = "blend",
    desaturated,
  }: Quad): void {
    if (this.count === MOST_QUADS) return;
    let at = this.count++ * QUAD_FLOATS;
    if (at === this.floats.length) this.grow();
    const { floats } = this;
    const left = firstTexel(place.x, place.width, coords, 0);
    const right = Math.max(lastTexel(place.x, place.width, coords, 0), left);
    const top = firstTexel(place.y, place.height, coords, 1);
    const bottom = Math.max(lastTexel(place.y, place.height, coords, 1), top);
    for (let corner = 0; corner < CORNERS; corner++) {
      floats[at++] = corners[2 * corner];
      floats[at++] = corners[2 * corner + 1];
      floats[at++] = place.x + coords[2 * corner] * place.width;
      floats[at++] = place.y + coords[2 * corner + 1] * place.height;
      floats[at++] = left;
      floats[at++] = top;
      floats[at++] = right;
      floats[at++] = bottom;
      const color = colors[corner % colors.length];
      for (let edge = 0; edge < clip.length; edge++) floats[at++] = clip[edge];
      for (let channel = 0; channel < color.length; channel++) floats[at++] = color[channel];
      floats[at++] = source;
      floats[at++] = BLEND_CODES[blend];
      floats[at++] = Number(desaturated ?? false);
    }
  }

  private grow(): void {
    const larger = new Float32Array(this.floats.length * 2);
    larger.set(this.floats);
    this.floats = larger;
  }
}

/** Sampling keeps from the centre of the first texel shown to that of the last, so that no neighbour bleeds in. */
function firstTexel(start: number, length: number, coords: Corners, axis: 0 | 1): number {
  const least = Math.min(coords[axis], coords[axis + 2], coords[axis + 4], coords[axis + 6]);
  return start + Math.min(Math.max(least, 0) * length + 0.5, length - 0.5);
}

function lastTexel(start: number, length: number, coords: Corners, axis: 0 | 1): number {
  const most = Math.max(coords[axis], coords[axis + 2], coords[axis + 4], coords[axis + 6]);
  return start + Math.min(most, 1) * length - 0.5;
}
