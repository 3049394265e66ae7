import { mat4, vec3 } from "gl-matrix";
import { RADIANS_PER_DEGREE } from "../../io/numbers.ts";

/** The game's own view: 1650 away, looking north and 56 degrees down. */
export const GAME_DISTANCE = 1650;
export const GAME_PITCH = 56 * RADIANS_PER_DEGREE;
export const VERTICAL_FIELD_OF_VIEW = 34 * RADIANS_PER_DEGREE;

// The clip planes move with the distance, so depth is as precise over the whole map as up close.
const NEAR_PER_DISTANCE = 0.1;
const FAR_PER_DISTANCE = 4;
const FAR_MARGIN = 4000;

/** The march towards the ground takes this many steps over the camera's distance, then bisects. */
const STEPS_PER_DISTANCE = 128;
const BISECTIONS = 12;

export interface HeightField {
  heightAt(x: number, y: number): number;
}

export interface Point {
  x: number;
  y: number;
}

/**
 * A perspective view of the world (+Y north, +Z up). Set its fields, then call `update`.
 * Screen positions are CSS pixels from the viewport's top left.
 */
export class Camera {
  readonly target = vec3.create();
  distance = GAME_DISTANCE;
  /** Radians below the horizon. */
  pitch = GAME_PITCH;
  /** Radians anticlockwise from east, of the way it looks. */
  heading = 90 * RADIANS_PER_DEGREE;
  /** Radians about the way it looks. */
  roll = 0;
  /** Vertical, in radians. */
  fieldOfView = VERTICAL_FIELD_OF_VIEW;
  readonly viewport = { width: 1280, height: 720 };

  readonly eye = vec3.create();
  /** Unit vectors of the view in world space. */
  readonly forward = vec3.create();
  readonly right = vec3.create();
  readonly up = vec3.create();
  readonly view = mat4.create();
  readonly projection = mat4.create();
  readonly viewProjection = mat4.create();

  constructor() {
    this.update();
  }

  get near(): number {
    return this.distance * NEAR_PER_DISTANCE;
  }

  get far(): number {
    return this.distance * FAR_PER_DISTANCE + FAR_MARGIN;
  }

  /** How many pixels one world unit covers at a depth of one; divide by the depth. */
  get focalPixels(): number {
    return this.viewport.height / 2 / Math.tan(this.fieldOfView / 2);
  }

  update(): void {
    const level = Math.cos(this.pitch);
    vec3.set(
      this.forward,
      Math.cos(this.heading) * level,
      Math.sin(this.heading) * level,
      -Math.sin(this.pitch),
    );
    vec3.set(this.right, Math.sin(this.heading), -Math.cos(this.heading), 0);
    vec3.cross(this.up, this.right, this.forward);
    vec3.scale(this.right, this.right, Math.cos(this.roll));
    vec3.scaleAndAdd(this.right, this.right, this.up, Math.sin(this.roll));
    vec3.cross(this.up, this.right, this.forward);
    vec3.scaleAndAdd(this.eye, this.target, this.forward, -this.distance);
    mat4.lookAt(this.view, this.eye, this.target, this.up);
    const aspect = this.viewport.width / this.viewport.height;
    mat4.perspective(this.projection, this.fieldOfView, aspect, this.near, this.far);
    mat4.multiply(this.viewProjection, this.projection, this.view);
  }

  /** The unit vector from the eye through a pixel. */
  rayThrough(screenX: number, screenY: number): vec3 {
    const ray = vec3.scale(vec3.create(), this.forward, this.focalPixels);
    vec3.scaleAndAdd(ray, ray, this.right, screenX - this.viewport.width / 2);
    vec3.scaleAndAdd(ray, ray, this.up, this.viewport.height / 2 - screenY);
    return vec3.normalize(ray, ray);
  }

  /** Where the ray through a pixel meets a level plane; the point at the far plane if it does not. */
  screenToLevel(screenX: number, screenY: number, height: number): Point {
    const ray = this.rayThrough(screenX, screenY);
    const toPlane = (height - this.eye[2]) / ray[2];
    const length = toPlane > 0 ? Math.min(toPlane, this.far) : this.far;
    return { x: this.eye[0] + ray[0] * length, y: this.eye[1] + ray[1] * length };
  }

  /** The first ground under a pixel; the point at the far plane if the ray meets none. */
  screenToGround(screenX: number, screenY: number, ground: HeightField): Point {
    const ray = this.rayThrough(screenX, screenY);
    const at = vec3.create();
    const isUnderground = (length: number): boolean => {
      vec3.scaleAndAdd(at, this.eye, ray, length);
      return at[2] <= ground.heightAt(at[0], at[1]);
    };
    const step = this.distance / STEPS_PER_DISTANCE;
    let below = step;
    while (below < this.far && !isUnderground(below)) below += step;
    let above = below - step;
    for (let round = 0; round < BISECTIONS; round++) {
      const middle = (above + below) / 2;
      if (isUnderground(middle)) below = middle;
      else above = middle;
    }
    return { x: at[0], y: at[1] };
  }

  /** Writes the pixel into `out` and returns the depth, which is not positive behind the eye. */
  worldToScreen(x: number, y: number, z: number, out: Point): number {
    const matrix = this.viewProjection;
    const depth = matrix[3] * x + matrix[7] * y + matrix[11] * z + matrix[15];
    const clipX = matrix[0] * x + matrix[4] * y + matrix[8] * z + matrix[12];
    const clipY = matrix[1] * x + matrix[5] * y + matrix[9] * z + matrix[13];
    out.x = ((1 + clipX / depth) * this.viewport.width) / 2;
    out.y = ((1 - clipY / depth) * this.viewport.height) / 2;
    return depth;
  }
}
