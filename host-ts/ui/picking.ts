import { POSE_WORDS, POSE_X, POSE_Y } from "../core/published.ts";
import type { Handle } from "../game/commands.ts";
import type { Area, GameView } from "../game/game-view.ts";
import type { Camera, HeightField, Point } from "./camera.ts";
import { handleAt, isLivingAt, typeAt, unitsWhere } from "./poses.ts";

// A unit is picked as a ball round its chest, sized from its selection circle.
const BODY_RADIUS_PER_SELECTION_SCALE = 44;
/** However far out the camera is, a unit stays this easy to hit. */
const SMALLEST_BODY_PIXELS = 4;
/** Only units this near the ground under the cursor are projected. It allows for tall and flying ones. */
const SEARCH_RADIUS = 800;

/** Finds units by where they appear on the screen. */
export class UnitPicker {
  private readonly body = { x: 0, y: 0, radius: 0 };

  constructor(
    private readonly game: GameView,
    private readonly camera: Camera,
    private readonly ground: HeightField,
  ) {}

  groundAt(pixel: Point): Point {
    return this.camera.screenToGround(pixel.x, pixel.y, this.ground);
  }

  /** The living unit whose body is nearest the pixel, or 0 when none is under it. */
  unitAt(pixel: Point): Handle {
    const tick = this.game.current;
    const { x: groundX, y: groundY } = this.groundAt(pixel);
    let nearest = 0;
    let nearestGap = 1;
    for (let slot = 0; slot < tick.slotCount; slot++) {
      if (Math.abs(tick.poseFloats[slot * POSE_WORDS + POSE_X] - groundX) > SEARCH_RADIUS) continue;
      if (Math.abs(tick.poseFloats[slot * POSE_WORDS + POSE_Y] - groundY) > SEARCH_RADIUS) continue;
      if (!isLivingAt(tick, slot) || !this.project(slot)) continue;
      const radius = Math.max(this.body.radius, SMALLEST_BODY_PIXELS);
      const gap = ((this.body.x - pixel.x) ** 2 + (this.body.y - pixel.y) ** 2) / radius ** 2;
      if (gap < nearestGap) {
        nearestGap = gap;
        nearest = handleAt(tick, slot);
      }
    }
    return nearest;
  }

  /** The living units that pass a test and whose bodies reach into a rectangle of pixels. */
  unitsIn(box: Area, accepts: (slot: number) => boolean): Uint32Array {
    return unitsWhere(this.game.current, (slot) => {
      if (!accepts(slot) || !this.project(slot)) return false;
      const { x, y, radius } = this.body;
      const reach = radius / 2;
      return x + reach >= box.minX && x - reach <= box.maxX && y + reach >= box.minY && y - reach <= box.maxY;
    });
  }

  unitsOnScreen(accepts: (slot: number) => boolean): Uint32Array {
    const { width, height } = this.camera.viewport;
    return this.unitsIn({ minX: 0, minY: 0, maxX: width, maxY: height }, accepts);
  }

  /** Fills `body`. False for a unit behind the camera. */
  private project(slot: number): boolean {
    const tick = this.game.current;
    const type = this.game.unitTypes[typeAt(tick, slot)];
    const x = tick.poseFloats[slot * POSE_WORDS + POSE_X];
    const y = tick.poseFloats[slot * POSE_WORDS + POSE_Y];
    const radius = BODY_RADIUS_PER_SELECTION_SCALE * type.selectionScale;
    const z = this.ground.heightAt(x, y) + type.moveHeight + radius;
    const depth = this.camera.worldToScreen(x, y, z, this.body);
    this.body.radius = (radius * this.camera.focalPixels) / depth;
    return depth > 0;
  }
}
