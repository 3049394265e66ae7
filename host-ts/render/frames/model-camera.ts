import { mat4, vec3 } from "gl-matrix";
import type { Model } from "../../io/model/model.ts";
import { SAFE_HEIGHT, SAFE_WIDTH } from "../../ui/frames/geometry.ts";
import type { ModelBounds } from "../models/prepare-model.ts";

const UP: vec3 = [0, 0, 1];
const FRONT_FIELD_OF_VIEW = 0.5;
/** Models face along x. The view is from a little to one side, and for a broad one from above. */
const TOWARDS_FIGURE: vec3 = [0.92, -0.36, 0.14];
const TOWARDS_BROAD: vec3 = [0.72, -0.5, 0.48];

export interface ModelCamera {
  readonly viewProjection: mat4;
  /** Towards the light. */
  readonly lamp: vec3;
}

const FLAT_DEPTH = 100;

/** Straight down on the safe area. */
export const FLAT_CAMERA: ModelCamera = {
  viewProjection: mat4.ortho(mat4.create(), 0, SAFE_WIDTH, 0, SAFE_HEIGHT, -FLAT_DEPTH, FLAT_DEPTH),
  lamp: UP,
};

/** The model's own camera; without one, a figure's head and shoulders or the whole of anything broad. */
export function modelCamera(
  own: Model["Cameras"][number] | undefined,
  bounds: ModelBounds,
  aspect: number,
): ModelCamera {
  const { eye, target, fieldOfView } = own
    ? { eye: own.Position, target: own.TargetPosition, fieldOfView: own.FieldOfView }
    : frontView(bounds);
  const distance = vec3.distance(eye, target);
  const projection = mat4.perspective(mat4.create(), fieldOfView, aspect, distance / 16, distance * 64);
  const viewProjection = mat4.multiply(projection, projection, mat4.lookAt(mat4.create(), eye, target, UP));
  const back = vec3.normalize(vec3.create(), vec3.subtract(vec3.create(), eye, target));
  const lamp = vec3.fromValues(back[0] + 0.6 * back[1], back[1] - 0.6 * back[0], back[2] + 0.7);
  return { viewProjection, lamp: vec3.normalize(lamp, lamp) };
}

function frontView({ height, radius }: ModelBounds): { eye: vec3; target: vec3; fieldOfView: number } {
  const isBroad = radius > 0.7 * height;
  const target: vec3 = [0, 0, height * (isBroad ? 0.45 : 0.7)];
  const halfView = isBroad ? Math.max(radius * 0.85, height * 0.6) : height * 0.34;
  const distance = halfView / Math.tan(FRONT_FIELD_OF_VIEW / 2);
  const eye = vec3.scaleAndAdd(vec3.create(), target, isBroad ? TOWARDS_BROAD : TOWARDS_FIGURE, distance);
  return { eye, target, fieldOfView: FRONT_FIELD_OF_VIEW };
}
