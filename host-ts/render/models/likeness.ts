import { vec3 } from "gl-matrix";
import { GAME_PITCH } from "../../ui/camera/camera.ts";
import { type Facet, PAINT_PARTS } from "./facets.ts";
import { indexOfLeast } from "./lumps.ts";

const VIEWS = 6;
const VIEW_SIDE = 48;
const VIEW_PIXELS = VIEW_SIDE * VIEW_SIDE;
/** Room round the model, for a sketch that sticks out. */
const VIEW_MARGIN = 1.1;
const NOTHING = -1;

/** Small pictures of a model from all round, at the game camera's pitch, against which sketches are judged and painted. */
export class Likeness {
  private readonly center = vec3.create();
  private readonly pixelsPerUnit: number;
  /** The facet that shows at each pixel of each view. */
  private readonly original: Int32Array;

  constructor(private readonly facets: readonly Facet[]) {
    const positions = facets.flatMap((facet) => facet.corners.map((corner) => corner.position));
    const least = positions.reduce((out, at) => vec3.min(out, out, at), vec3.clone(positions[0]));
    const most = positions.reduce((out, at) => vec3.max(out, out, at), vec3.clone(positions[0]));
    vec3.lerp(this.center, least, most, 0.5);
    const radius = positions.reduce((farthest, at) => Math.max(farthest, vec3.distance(at, this.center)), 0);
    this.pixelsPerUnit = VIEW_SIDE / (2 * radius * VIEW_MARGIN);
    this.original = this.picture(facets);
  }

  /** The pixels that both outlines cover, as a share of those that either covers. */
  overlapWith(sketch: readonly Facet[]): number {
    let both = 0;
    let either = 0;
    this.picture(sketch).forEach((facet, pixel) => {
      if (facet !== NOTHING && this.original[pixel] !== NOTHING) both++;
      if (facet !== NOTHING || this.original[pixel] !== NOTHING) either++;
    });
    return both / Math.max(either, 1);
  }

  /** Each facet takes the mean colour of what it stands in front of, so a sketch is as bright as its model. */
  paint(sketch: readonly Facet[]): Facet[] {
    const sums = sketch.map(() => new Array<number>(PAINT_PARTS).fill(0));
    const pixels = new Uint32Array(sketch.length);
    this.picture(sketch).forEach((facet, pixel) => {
      const behind = this.facets[this.original[pixel]];
      if (facet === NOTHING || !behind) return;
      pixels[facet]++;
      for (let part = 0; part < PAINT_PARTS; part++) sums[facet][part] += behind.paint[part];
    });
    return sketch.map((facet, index) => {
      if (pixels[index] > 0) return { ...facet, paint: sums[index].map((sum) => sum / pixels[index]) };
      const nearest = indexOfLeast(this.facets, (original) =>
        vec3.squaredDistance(original.center, facet.center),
      );
      return { ...facet, paint: this.facets[nearest].paint };
    });
  }

  private picture(facets: readonly Facet[]): Int32Array {
    const shown = new Int32Array(VIEWS * VIEW_PIXELS).fill(NOTHING);
    for (let view = 0; view < VIEWS; view++) {
      const heading = ((view + 0.5) / VIEWS) * 2 * Math.PI;
      const depths = new Float32Array(VIEW_PIXELS).fill(Number.POSITIVE_INFINITY);
      const viewPixels = shown.subarray(view * VIEW_PIXELS);
      facets.forEach((facet, index) => {
        const corners = facet.corners.map((corner) => this.project(corner.position, heading));
        fillTriangle(corners, depths, viewPixels, index);
      });
    }
    return shown;
  }

  /** To a pixel's column and row, and a depth. */
  private project(position: vec3, heading: number): number[] {
    const x = (position[0] - this.center[0]) * this.pixelsPerUnit;
    const y = (position[1] - this.center[1]) * this.pixelsPerUnit;
    const z = (position[2] - this.center[2]) * this.pixelsPerUnit;
    const ahead = x * Math.cos(heading) + y * Math.sin(heading);
    return [
      x * Math.sin(heading) - y * Math.cos(heading) + VIEW_SIDE / 2,
      ahead * Math.sin(GAME_PITCH) + z * Math.cos(GAME_PITCH) + VIEW_SIDE / 2,
      ahead * Math.cos(GAME_PITCH) - z * Math.sin(GAME_PITCH),
    ];
  }
}

function fillTriangle([a, b, c]: number[][], depths: Float32Array, pixels: Int32Array, value: number): void {
  const area = (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1]);
  if (area === 0) return;
  const firstColumn = Math.max(Math.ceil(Math.min(a[0], b[0], c[0])), 0);
  const lastColumn = Math.min(Math.max(a[0], b[0], c[0]), VIEW_SIDE - 1);
  const lastRow = Math.min(Math.max(a[1], b[1], c[1]), VIEW_SIDE - 1);
  for (let row = Math.max(Math.ceil(Math.min(a[1], b[1], c[1])), 0); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const towardsB = ((column - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (row - a[1])) / area;
      const towardsC = ((b[0] - a[0]) * (row - a[1]) - (column - a[0]) * (b[1] - a[1])) / area;
      const depth = a[2] + (b[2] - a[2]) * towardsB + (c[2] - a[2]) * towardsC;
      const pixel = row * VIEW_SIDE + column;
      if (towardsB < 0 || towardsC < 0 || towardsB + towardsC > 1 || depth >= depths[pixel]) continue;
      depths[pixel] = depth;
      pixels[pixel] = value;
    }
  }
}
