import { vec3 } from "gl-matrix";
import type { Area } from "../../game/game-view.ts";
import { clamp } from "../../io/numbers.ts";
import { Camera, GAME_DISTANCE, type HeightField, type Point } from "./camera.ts";
import { CLOSEST_DISTANCE, centerOf, pitchAt, type View, viewFraming } from "./framing.ts";

/** Full panning speed, in camera distances a second, so that it feels the same at every zoom. */
const PAN_SPEED = 1.1;
const ZOOM_PER_NOTCH = 1.25;
/** Looking at a spot is done from no farther than this share of the whole map's distance. */
const LOOKING_SHARE = 0.4;
/** Tilted all the way, the top of the screen is still under the horizon. */
const LOWEST_PITCH = (22 * Math.PI) / 180;
const TILT_STEPS = 4;

// Each is the time in which about two thirds of a change is made.
const PAN_EASING_SECONDS = 0.07;
const ZOOM_EASING_SECONDS = 0.09;
const HEIGHT_EASING_SECONDS = 0.2;
const GLIDE_SECONDS = 0.16;

/** The target rides on the mean height this far round it, so a cliff's edge does not jolt it. */
const HEIGHT_SAMPLE_REACH = 256;
const EYE_CLEARANCE = 200;

/** A spot of ground that is kept under a pixel while zooming or dragging. */
interface Anchor {
  pixel: Point;
  readonly ground: Point;
  readonly height: number;
}

function easing(seconds: number, easingSeconds: number): number {
  return 1 - Math.exp(-seconds / easingSeconds);
}

/** Moves a camera for the player: smoothly, over the ground, and never off the map. */
export class CameraRig {
  readonly camera = new Camera();
  /** The way the player is panning: each of x (right) and y (up) is -1, 0 or 1. */
  readonly panning = { x: 0, y: 0 };
  /** 1 is the usual. */
  panSpeed = 1;
  /** Where the target may be, if that is less than the map. */
  limits?: Area;
  /** In place of the pitch that suits the distance. */
  heldPitch?: number;
  /** Added to the target, beyond all limits. */
  readonly offset = vec3.create();
  /** Each 1 more takes panning as long again to start and stop. */
  sluggishness = 0;
  private readonly addedOffset = vec3.create();
  /** The last that `setDistance` was given, which the player may come back to. */
  private setApart = GAME_DISTANCE;
  private readonly velocity = { x: 0, y: 0 };
  private wholeMap: View;
  private goalDistance = this.camera.distance;
  /** From 0, the usual pitch, to 1, the lowest. */
  private tilt = 0;
  private goalTilt = 0;
  private glide?: { readonly view: View; readonly easingSeconds: number };
  private anchor?: Anchor;
  private dragging = false;

  constructor(
    private readonly ground: HeightField,
    readonly bounds: Area,
  ) {
    this.wholeMap = viewFraming(bounds, this.camera.viewport);
    this.jumpTo(centerOf(bounds));
  }

  resize(width: number, height: number): void {
    if (width <= 0 || height <= 0) return;
    Object.assign(this.camera.viewport, { width, height });
    this.wholeMap = viewFraming(this.bounds, this.camera.viewport);
    this.update(0);
  }

  viewOf(area: Area): View {
    return viewFraming(area, this.camera.viewport);
  }

  jumpTo(view: Point & Partial<View>): void {
    this.glide = undefined;
    this.anchor = undefined;
    this.camera.target[0] = view.x;
    this.camera.target[1] = view.y;
    this.goalDistance = view.distance ?? this.goalDistance;
    this.update(Infinity);
  }

  /** As `jumpTo`, but the height follows in its own time: for a move made in small steps. */
  stepTo({ x, y }: Point): void {
    this.stopGliding();
    this.anchor = undefined;
    this.camera.target[0] = x + this.addedOffset[0];
    this.camera.target[1] = y + this.addedOffset[1];
  }

  /** At once, and even where the player could not zoom to. */
  setDistance(distance: number): void {
    this.setApart = distance;
    this.goalDistance = distance;
    this.camera.distance = distance;
  }

  /** Jumps there, and comes nearer if the view is too wide to leave the middle of the map. */
  lookAt(point: Point): void {
    this.jumpTo({ ...point, distance: this.distanceForLooking() });
  }

  distanceForLooking(): number {
    return Math.min(this.camera.distance, Math.max(this.wholeMap.distance * LOOKING_SHARE, GAME_DISTANCE));
  }

  glideTo(view: View, easingSeconds = GLIDE_SECONDS): void {
    this.anchor = undefined;
    this.goalDistance = view.distance;
    this.glide = { view, easingSeconds };
  }

  /** False once anything else has moved the camera. */
  isGlidingTo(view: View): boolean {
    return this.glide?.view === view;
  }

  stopGliding(): void {
    if (this.glide) this.goalDistance = this.camera.distance;
    this.glide = undefined;
  }

  /** Positive notches move away. The ground under the pixel stays there, as far as the map's edge allows. */
  zoom(notches: number, pixel: Point): void {
    this.stopGliding();
    this.goalDistance = this.allowed(this.goalDistance * ZOOM_PER_NOTCH ** notches);
    if (!this.dragging) this.anchor = this.anchorAt(pixel);
  }

  /** Positive steps tip the view towards the horizon. */
  tiltBy(steps: number): void {
    this.goalTilt = clamp(this.goalTilt + steps / TILT_STEPS, 0, 1);
    if (!this.dragging) this.anchor = undefined;
  }

  startDrag(pixel: Point): void {
    this.stopGliding();
    this.dragging = true;
    this.anchor = this.anchorAt(pixel);
  }

  dragTo(pixel: Point): void {
    if (this.dragging && this.anchor) this.anchor.pixel = { ...pixel };
  }

  endDrag(): void {
    if (!this.dragging) return;
    this.update(0);
    this.dragging = false;
    this.anchor = undefined;
  }

  /** Infinite seconds finish every easing, without panning. */
  update(seconds: number): void {
    const { camera } = this;
    vec3.subtract(camera.target, camera.target, this.addedOffset);
    if (Number.isFinite(seconds)) this.pan(seconds);
    this.goalDistance = this.allowed(this.goalDistance);
    const share = easing(seconds, this.glide?.easingSeconds ?? ZOOM_EASING_SECONDS);
    camera.distance *= (this.goalDistance / camera.distance) ** share;
    this.tilt += (this.goalTilt - this.tilt) * easing(seconds, GLIDE_SECONDS);
    const usualPitch = this.heldPitch ?? pitchAt(camera.distance);
    camera.pitch = usualPitch + (LOWEST_PITCH - usualPitch) * this.tilt * this.freedom;
    if (this.glide) {
      camera.target[0] += (this.glide.view.x - camera.target[0]) * share;
      camera.target[1] += (this.glide.view.y - camera.target[1]) * share;
    }
    this.keepOnMap();
    this.followGround(seconds);
    vec3.add(camera.target, camera.target, vec3.copy(this.addedOffset, this.offset));
    if (this.anchor) this.holdAnchor(this.anchor);
    camera.update();
  }

  private allowed(distance: number): number {
    const { setApart } = this;
    return clamp(distance, Math.min(CLOSEST_DISTANCE, setApart), Math.max(this.wholeMap.distance, setApart));
  }

  private pan(seconds: number): void {
    const { camera, panning, velocity } = this;
    const length = Math.hypot(panning.x, panning.y);
    if (length > 0 && !this.dragging) {
      this.stopGliding();
      this.anchor = undefined;
    }
    const speed = length > 0 ? (PAN_SPEED * this.panSpeed) / length : 0;
    const share = easing(seconds, PAN_EASING_SECONDS * (1 + this.sluggishness));
    velocity.x += (panning.x * speed - velocity.x) * share;
    velocity.y += (panning.y * speed - velocity.y) * share;
    const [east, north] = [Math.cos(camera.heading), Math.sin(camera.heading)];
    camera.target[0] += (velocity.x * north + velocity.y * east) * camera.distance * seconds;
    camera.target[1] += (velocity.y * north - velocity.x * east) * camera.distance * seconds;
  }

  /** The farther out, the less the view may stray or tilt, so the widest is always the whole map. */
  private get freedom(): number {
    return Math.max(1 - (this.camera.distance / this.wholeMap.distance) ** 2, 0);
  }

  private keepOnMap(): void {
    const { bounds, wholeMap, freedom, limits } = this;
    const { target } = this.camera;
    const limit = (edge: number, center: number): number => center + (edge - center) * freedom;
    target[0] = clamp(target[0], limit(bounds.minX, wholeMap.x), limit(bounds.maxX, wholeMap.x));
    target[1] = clamp(target[1], limit(bounds.minY, wholeMap.y), limit(bounds.maxY, wholeMap.y));
    if (!limits) return;
    target[0] = clamp(target[0], limits.minX, limits.maxX);
    target[1] = clamp(target[1], limits.minY, limits.maxY);
  }

  private followGround(seconds: number): void {
    const { camera, ground } = this;
    const [x, y] = camera.target;
    let sum = 0;
    for (const east of [-1, 0, 1]) {
      for (const north of [-1, 0, 1]) {
        sum += ground.heightAt(x + east * HEIGHT_SAMPLE_REACH, y + north * HEIGHT_SAMPLE_REACH);
      }
    }
    camera.update();
    const eyeRise = camera.eye[2] - camera.target[2];
    const lowest = ground.heightAt(camera.eye[0], camera.eye[1]) + EYE_CLEARANCE - eyeRise;
    const goal = this.heldPitch === undefined ? Math.max(sum / 9, lowest) : sum / 9;
    camera.target[2] += (goal - camera.target[2]) * easing(seconds, HEIGHT_EASING_SECONDS);
  }

  private anchorAt(pixel: Point): Anchor {
    const ground = this.camera.screenToGround(pixel.x, pixel.y, this.ground);
    return { pixel: { ...pixel }, ground, height: this.ground.heightAt(ground.x, ground.y) };
  }

  private holdAnchor(anchor: Anchor): void {
    const { camera } = this;
    camera.update();
    const under = camera.screenToLevel(anchor.pixel.x, anchor.pixel.y, anchor.height);
    camera.target[0] += anchor.ground.x - under.x;
    camera.target[1] += anchor.ground.y - under.y;
    this.keepOnMap();
  }
}
