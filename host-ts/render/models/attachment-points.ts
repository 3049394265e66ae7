import { mat4, quat, vec3 } from "gl-matrix";
import type { model } from "war3-model";
import { clamp } from "../../io/numbers.ts";
import { secondsOf, wordsOf } from "./sequences.ts";
import { Skeleton } from "./skeleton.ts";
import { sampleNumber } from "./tracks.ts";

export const NO_POINT = -1;

const FRAMES_PER_SECOND = 30;
const MOST_FRAMES = 160;
// A frame, in floats: position, rotation, and 1 if it shows.
const FRAME_ROTATION = 3;
const FRAME_SHOWS = 7;
const FRAME_FLOATS = 8;
/** A bone that is scaled below this is hidden, and has no rotation to speak of. */
const LEAST_SCALE = 0.01;
/** Further attachments with a model of their own are left out. */
const MOST_CHILDREN = 16;

/** What is asked for next, where a model has no point of a kind. */
const KIN: Record<string, readonly string[]> = {
  weapon: ["hand right"],
  hand: ["weapon"],
  sprite: ["chest"],
  rally: ["rallypoint", "sprite", "overhead"],
};

/** An attachment that names a model of its own. */
export interface Child {
  readonly point: number;
  readonly path: string;
}

const position = vec3.create();
const rotation = quat.create();

/** Where things hang on a model, by name, as it moves. A point's path is worked out when it is first asked for. */
export class AttachmentPoints {
  readonly children: readonly Child[];
  private readonly names: readonly string[][];
  private readonly byName = new Map<string, number>();
  /** By point, and then by sequence. */
  private readonly paths: (Float32Array | undefined)[][];

  /** With no model, there are none. */
  constructor(private readonly source?: model.Model) {
    const points = source?.Attachments ?? [];
    this.names = points.map(({ Name }) => wordsOf(Name).filter((word) => word !== "ref"));
    this.paths = points.map(() => []);
    this.children = points
      .flatMap(({ Path }, point) => (Path ? { point, path: Path } : []))
      .slice(0, MOST_CHILDREN);
  }

  /** The point that best fits a name such as "hand left", or NO_POINT. `isAlternate` is for a model's second form. */
  find(name: string, isAlternate = false): number {
    const key = isAlternate ? `${name} alternate` : name;
    let point = this.byName.get(key);
    if (point === undefined) {
      const [kind, ...rest] = wordsOf(key);
      const kin = Object.hasOwn(KIN, kind) ? KIN[kind] : [];
      const wishes = [[kind], ...kin.map(wordsOf)].map((words) => [...words, ...rest]);
      point = wishes.map((wish) => this.closestTo(wish)).find((found) => found !== NO_POINT) ?? NO_POINT;
      this.byName.set(key, point);
    }
    return point;
  }

  /** Writes its place and turn in the model's space, at a scale. False while its visibility track hides it. */
  pose(out: mat4, point: number, sequence: number, progress: number, scale: number): boolean {
    this.paths[point][sequence] ??= this.trace(point, sequence);
    const path = this.paths[point][sequence];
    const frame = clamp(progress, 0, 1) * (path.length / FRAME_FLOATS - 1);
    const from = Math.floor(frame) * FRAME_FLOATS;
    const to = Math.ceil(frame) * FRAME_FLOATS;
    const share = frame % 1;
    for (let part = 0; part < FRAME_SHOWS; part++) {
      const value = path[from + part] + (path[to + part] - path[from + part]) * share;
      if (part < FRAME_ROTATION) position[part] = value * scale;
      else rotation[part - FRAME_ROTATION] = value;
    }
    mat4.fromRotationTranslation(out, quat.normalize(rotation, rotation), position);
    return path[from + FRAME_SHOWS] > 0;
  }

  /** It must have the first word. A wished word that it lacks counts for more than one of its own to spare. */
  private closestTo(wish: readonly string[]): number {
    let best = { point: NO_POINT, faults: Infinity };
    this.names.forEach((words, point) => {
      if (!words.includes(wish[0])) return;
      const lacking = wish.filter((word) => !words.includes(word)).length;
      const faults = lacking * 4 + words.filter((word) => !wish.includes(word)).length;
      if (faults < best.faults) best = { point, faults };
    });
    return best.point;
  }

  private trace(point: number, sequence: number): Float32Array {
    const { source } = this;
    if (!source) return new Float32Array(FRAME_FLOATS);
    const { ObjectId, Visibility } = source.Attachments[point];
    const [start, end] = (source.Sequences[sequence] ?? source.Sequences[0])?.Interval ?? [0, 0];
    const steps = Math.min(Math.ceil(secondsOf({ Interval: [start, end] }) * FRAMES_PER_SECOND), MOST_FRAMES);
    const path = new Float32Array((steps + 1) * FRAME_FLOATS);
    const skeleton = new Skeleton(source);
    const before = quat.create();
    for (let step = 0; step <= steps; step++) {
      const moment = {
        start,
        end,
        time: start + ((end - start) * step) / steps,
        globalLengths: source.GlobalSequences,
      };
      skeleton.poseAt(moment);
      const matrix = skeleton.matrixOf(ObjectId);
      if (Math.min(...mat4.getScaling(position, matrix)) < LEAST_SCALE) quat.copy(rotation, before);
      else quat.normalize(rotation, mat4.getRotation(rotation, matrix));
      // A quaternion and its negative are one rotation; keep to the short way round.
      if (quat.dot(before, rotation) < 0) quat.scale(rotation, rotation, -1);
      quat.copy(before, rotation);
      vec3.transformMat4(position, source.PivotPoints[ObjectId] ?? [0, 0, 0], matrix);
      path.set([...position, ...rotation, sampleNumber(Visibility, moment, 1)], step * FRAME_FLOATS);
    }
    return path;
  }
}
