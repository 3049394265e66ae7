import { vec3 } from "gl-matrix";
import { GAME_PITCH } from "../../ui/camera/camera.ts";
import { type Facet, PAINT_PARTS, type Paint } from "./facets.ts";

const VIEWS = 6;
const VIEW_SIDE = 48;
const VIEW_PIXELS = VIEW_SIDE * VIEW_SIDE;
/** Room round the model, for a sketch that sticks out. */
const VIEW_MARGIN = 1.1;
const NOTHING = -1;
const PITCH_SINE = Math.sin(GAME_PITCH);
const PITCH_COSINE = Math.cos(GAME_PITCH);

interface Pictured {
  readonly facets: readonly Facet[];
  /** The facet that shows at each pixel of each view. */
  readonly shown: Int32Array;
}

interface Projected {
  column: number;
  row: number;
  depth: number;
}

// Used again for each view and triangle, since a model has tens of thousands and the player is waiting.
const depths = new Float32Array(VIEW_PIXELS);
const [first, second, third] = Array.from(
  { length: 3 },
  (): Projected => ({ column: NaN, row: NaN, depth: NaN }),
);

/** Small pictures of a model from all round, at the game camera's pitch, against which sketches are judged and painted. */
export class Likeness {
  private readonly center = vec3.create();
  private readonly pixelsPerUnit: number;
  private readonly original: Int32Array;

  constructor(private readonly facets: readonly Facet[]) {
    const positions = facets.flatMap((facet) => facet.corners.map((corner) => corner.position));
    const least = positions.reduce((out, at) => vec3.min(out, out, at), vec3.clone(positions[0]));
    const most = positions.reduce((out, at) => vec3.max(out, out, at), vec3.clone(positions[0]));
    vec3.lerp(this.center, least, most, 0.5);
    const radius = positions.reduce((farthest, at) => Math.max(farthest, vec3.distance(at, this.center)), 0);
    this.pixelsPerUnit = VIEW_SIDE / (2 * radius * VIEW_MARGIN);
    this.original = this.picture(facets).shown;
  }

  /** The pixels that both outlines cover, as a share of those that either covers. */
  overlapWith({ shown }: Pictured): number {
    let both = 0;
    let either = 0;
    for (let pixel = 0; pixel < shown.length; pixel++) {
      const isInSketch = shown[pixel] !== NOTHING;
      const isInOriginal = this.original[pixel] !== NOTHING;
      if (isInSketch && isInOriginal) both++;
      if (isInSketch || isInOriginal) either++;
    }
    return both / Math.max(either, 1);
  }

  /** Each facet takes the mean colour of what it stands in front of, so a sketch is as bright as its model. */
  paint({ facets: sketch, shown }: Pictured): Facet[] {
    const sums = new Float64Array(sketch.length * PAINT_PARTS);
    const pixels = new Uint32Array(sketch.length);
    for (let pixel = 0; pixel < shown.length; pixel++) {
      const facet = shown[pixel];
      if (facet === NOTHING || this.original[pixel] === NOTHING) continue;
      const { paint } = this.facets[this.original[pixel]];
      pixels[facet]++;
      for (let part = 0; part < PAINT_PARTS; part++) sums[facet * PAINT_PARTS + part] += paint[part];
    }
    const meanOf = (facet: number): Paint =>
      this.facets[0].paint.map((_, part) => sums[facet * PAINT_PARTS + part] / pixels[facet]);
    return sketch.map(({ corners, center, normal, area }, index) => {
      const paint = pixels[index] > 0 ? meanOf(index) : this.facets[this.nearestTo(center)].paint;
      return { corners, center, normal, area, paint };
    });
  }

  picture(facets: readonly Facet[]): Pictured {
    const shown = new Int32Array(VIEWS * VIEW_PIXELS).fill(NOTHING);
    for (let view = 0; view < VIEWS; view++) {
      const heading = ((view + 0.5) / VIEWS) * 2 * Math.PI;
      const [cosine, sine] = [Math.cos(heading), Math.sin(heading)];
      const viewPixels = shown.subarray(view * VIEW_PIXELS);
      depths.fill(Number.POSITIVE_INFINITY);
      for (let index = 0; index < facets.length; index++) {
        const { corners } = facets[index];
        this.project(first, corners[0].position, cosine, sine);
        this.project(second, corners[1].position, cosine, sine);
        this.project(third, corners[2].position, cosine, sine);
        fillTriangle(first, second, third, viewPixels, index);
      }
    }
    return { facets, shown };
  }

  private nearestTo(place: vec3): number {
    let nearest = 0;
    let least = Number.POSITIVE_INFINITY;
    for (let index = 0; index < this.facets.length; index++) {
      const squared = vec3.squaredDistance(this.facets[index].center, place);
      if (squared >= least) continue;
      nearest = index;
      least = squared;
    }
    return nearest;
  }

  private project(out: Projected, position: vec3, cosine: number, sine: number): void {
    const x = (position[0] - this.center[0]) * this.pixelsPerUnit;
    const y = (position[1] - this.center[1]) * this.pixelsPerUnit;
    const z = (position[2] - this.center[2]) * this.pixelsPerUnit;
    const ahead = x * cosine + y * sine;
    out.column = x * sine - y * cosine + VIEW_SIDE / 2;
    out.row = ahead * PITCH_SINE + z * PITCH_COSINE + VIEW_SIDE / 2;
    out.depth = ahead * PITCH_COSINE - z * PITCH_SINE;
  }
}

function fillTriangle(a: Projected, b: Projected, c: Projected, pixels: Int32Array, value: number): void {
  const firstColumn = Math.max(Math.ceil(Math.min(a.column, b.column, c.column)), 0) | 0;
  const lastColumn = Math.min(Math.floor(Math.max(a.column, b.column, c.column)), VIEW_SIDE - 1) | 0;
  const firstRow = Math.max(Math.ceil(Math.min(a.row, b.row, c.row)), 0) | 0;
  const lastRow = Math.min(Math.floor(Math.max(a.row, b.row, c.row)), VIEW_SIDE - 1) | 0;
  const area = (b.column - a.column) * (c.row - a.row) - (c.column - a.column) * (b.row - a.row);
  if (area === 0) return;
  const perArea = 1 / area;
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const across = column - a.column;
      const up = row - a.row;
      const towardsB = (across * (c.row - a.row) - (c.column - a.column) * up) * perArea;
      const towardsC = ((b.column - a.column) * up - across * (b.row - a.row)) * perArea;
      if (towardsB < 0 || towardsC < 0 || towardsB + towardsC > 1) continue;
      const depth = a.depth + (b.depth - a.depth) * towardsB + (c.depth - a.depth) * towardsC;
      const pixel = row * VIEW_SIDE + column;
      if (depth >= depths[pixel]) continue;
      depths[pixel] = depth;
      pixels[pixel] = value;
    }
  }
}
