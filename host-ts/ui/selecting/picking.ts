import { vec3 } from "gl-matrix";
import {
  POSE_FACING_X,
  POSE_FACING_Y,
  POSE_LOOK,
  POSE_WORDS,
  POSE_X,
  POSE_Y,
  SLOT_MASK,
} from "../../core/published.ts";
import type { Handle, Widget } from "../../game/commands.ts";
import type { Area, GameView } from "../../game/game-view.ts";
import type { Camera, HeightField, Point } from "../camera/camera.ts";
import { handleAt, isLiving, isShownAt, typeAt, unitsWhere } from "../poses.ts";
import type { Guises } from "../world/guises.ts";
import { distanceToShape, type PlacedShape, type Ray, type WorldShapes } from "../world/pick-shapes.ts";

// A unit's body is a ball round its chest, sized from its selection circle.
const BODY_RADIUS_PER_SELECTION_SCALE = 44;
/** Once its model is known, the ball is no larger than this share of the model's height. */
const BODY_RADIUS_PER_HEIGHT = 0.48;
/** However far out the camera is, a unit stays this easy to hit. */
const SMALLEST_BODY_PIXELS = 4;
/** Only units this near the ground under the cursor are looked at. It allows for tall and flying ones. */
const SEARCH_RADIUS = 1000;
/** Only so many models, those whose middles are nearest the cursor, have their triangles tried. */
const MOST_EXACT_TESTS = 12;
/** What lies farther than this behind the ground is buried, or behind a hill. */
const BURIED_SLACK = 40;
const OVERHEAD_CLEARANCE = 30;
/** Half the side of the ground that a tree blocks. */
const FOOT_REACH = 64;

interface Candidate {
  readonly placed: PlacedShape;
  /** From its middle to the cursor, in pixels. */
  readonly gap: number;
}

/** Finds units, destructables and items by where they appear on the screen. */
export class UnitPicker {
  /** Until the renderer provides these, every unit is a ball and nothing else can be picked. */
  shapes?: WorldShapes;
  /** For units that a spell or a script has lifted or grown. */
  guises?: Pick<Guises, "of">;
  private readonly body = { x: 0, y: 0, radius: 0, depth: 0 };

  constructor(
    private readonly game: GameView,
    private readonly camera: Camera,
    private readonly ground: HeightField,
  ) {}

  groundAt(pixel: Point): Point {
    return this.camera.screenToGround(pixel.x, pixel.y, this.ground);
  }

  pixelOfGround({ x, y }: Point): Point {
    const pixel = { x: 0, y: 0 };
    this.camera.worldToScreen(x, y, this.ground.heightAt(x, y), pixel);
    return pixel;
  }

  /** What is under the pixel, or 0. A unit comes before an item, and an item before the tree that it lies under. */
  widgetAt(pixel: Point): Widget {
    const { items = [], destructables = [] } = this.shapes ?? {};
    const { fog } = this.game;
    const isInSight = ({ x, y }: Point) => fog.isVisibleAt(x, y);
    return (
      this.unitAt(pixel) ||
      this.propAt(pixel, items, true, isInSight) ||
      this.propAt(pixel, destructables, false, isInSight)
    );
  }

  /** What an order is aimed at. That may be a building or a tree in the fog, which has no hover and is not selected. */
  targetAt(pixel: Point): Widget {
    const { fog } = this.game;
    const seen = this.widgetAt(pixel);
    if (seen !== 0) return seen;
    const isExplored = ({ x, y }: Point) => !fog.isActive || fog.isExploredAt(x, y);
    const { memories = [], destructables = [] } = this.shapes ?? {};
    return (
      this.propAt(pixel, memories, false, () => true) ||
      this.propAt(pixel, destructables, false, isExplored) ||
      this.propStandingAt(this.groundAt(pixel), destructables, isExplored)
    );
  }

  /**
   * The unit whose model is under the pixel, or 0. A moving model is thin and is never quite in its standing pose,
   * so a miss that is still within a unit's body counts too, unless the model has collision shapes to say otherwise.
   */
  unitAt(pixel: Point): Handle {
    const { body } = this;
    const tick = this.game.current;
    const candidates: Candidate[] = [];
    const near = { unit: 0, gap: 1, depth: Infinity };
    for (const slot of this.slotsAlongRay(pixel)) {
      if (!this.project(slot)) continue;
      const gap = Math.sqrt((body.x - pixel.x) ** 2 + (body.y - pixel.y) ** 2);
      const { isBuilding } = this.game.unitTypes[typeAt(tick, slot)];
      const shape = this.shapeAt(slot);
      const isExact = shape && (isBuilding || shape.triangles.length === 0);
      const share = gap / Math.max(isExact ? 0 : body.radius, SMALLEST_BODY_PIXELS);
      if (share < near.gap)
        Object.assign(near, { unit: handleAt(tick, slot), gap: share, depth: body.depth });
      const reach = ((shape?.reach ?? 0) * this.scaleAt(slot) * this.camera.focalPixels) / body.depth;
      const placed = gap < reach && this.placeUnit(slot);
      if (placed) candidates.push({ placed, gap: gap / reach });
    }
    const hit = this.firstHit(pixel, candidates);
    if (!hit) return near.unit;
    const isBackdrop = this.game.unitTypes[typeAt(tick, hit.widget & SLOT_MASK)].isBuilding;
    return isBackdrop && near.depth < hit.distance ? near.unit : hit.widget;
  }

  /** The units that pass a test and whose bodies reach into a rectangle of pixels. */
  unitsIn(box: Area, accepts: (slot: number) => boolean): Uint32Array {
    const tick = this.game.current;
    return unitsWhere(tick, (slot) => {
      if (!this.isPickable(slot) || !accepts(slot) || !this.project(slot)) return false;
      const { x, y, radius } = this.body;
      const reach = radius / 2;
      return x + reach >= box.minX && x - reach <= box.maxX && y + reach >= box.minY && y - reach <= box.maxY;
    });
  }

  unitsOnScreen(accepts: (slot: number) => boolean): Uint32Array {
    const { width, height } = this.camera.viewport;
    return this.unitsIn({ minX: 0, minY: 0, maxX: width, maxY: height }, accepts);
  }

  /** Undefined for what is not shown, or has no model yet. */
  placedShapeOf(widget: Widget): PlacedShape | undefined {
    const tick = this.game.current;
    const slot = widget & SLOT_MASK;
    if (widget > 0) return isLiving(tick, widget) && isShownAt(tick, slot) ? this.placeUnit(slot) : undefined;
    const isIt = (placed: PlacedShape): boolean => placed.widget === widget;
    return this.shapes?.items.find(isIt) ?? this.shapes?.destructables.find(isIt);
  }

  /** The pixel just above a widget's model, where its name and bars go. Undefined if that is off the screen. */
  overheadOf(widget: Widget): Point | undefined {
    const placed = this.placedShapeOf(widget);
    if (!placed) return undefined;
    const { x, y, z, shape, scale } = placed;
    const pixel = { x: 0, y: 0 };
    const depth = this.camera.worldToScreen(x, y, z + shape.height * scale[2] + OVERHEAD_CLEARANCE, pixel);
    const { width, height } = this.camera.viewport;
    return depth > 0 && pixel.x >= 0 && pixel.x <= width && pixel.y >= 0 && pixel.y <= height
      ? pixel
      : undefined;
  }

  /** The shown units that stand near the track of the pixel's ray over the ground. It projects none, so it is quick. */
  private slotsAlongRay(pixel: Point): number[] {
    const { camera } = this;
    const tick = this.game.current;
    const { x: groundX, y: groundY } = this.groundAt(pixel);
    const heading = Math.atan2(groundY - camera.eye[1], groundX - camera.eye[0]);
    const [alongX, alongY] = [Math.cos(heading), Math.sin(heading)];
    const slack = (2 * SMALLEST_BODY_PIXELS * camera.distance) / camera.focalPixels;
    const slots: number[] = [];
    for (let slot = 0; slot < tick.slotCount; slot++) {
      const east = tick.poseFloats[slot * POSE_WORDS + POSE_X] - groundX;
      const north = tick.poseFloats[slot * POSE_WORDS + POSE_Y] - groundY;
      if (Math.abs(east) > SEARCH_RADIUS || Math.abs(north) > SEARCH_RADIUS || !isShownAt(tick, slot))
        continue;
      const { selectionScale } = this.game.unitTypes[typeAt(tick, slot)];
      const shape = this.shapeAt(slot);
      const reach =
        slack + (shape ? shape.reach * this.scaleAt(slot) : BODY_RADIUS_PER_SELECTION_SCALE * selectionScale);
      const isBeyond = east * alongX + north * alongY > reach;
      if (!isBeyond && Math.abs(east * alongY - north * alongX) <= reach) slots.push(slot);
    }
    return slots;
  }

  /** `isSmall` things are also hit by a pixel that is merely near. */
  private propAt(
    pixel: Point,
    props: readonly PlacedShape[],
    isSmall: boolean,
    isKnown: (place: Point) => boolean,
  ): Widget {
    const { body, camera } = this;
    const candidates: Candidate[] = [];
    for (const placed of props) {
      const { x, y, z, shape, scale } = placed;
      const depth = camera.worldToScreen(x, y, z + (shape.height * scale[2]) / 2, body);
      const largest = Math.max(scale[0], scale[1], scale[2]);
      const reach = Math.max((shape.reach * largest * camera.focalPixels) / depth, SMALLEST_BODY_PIXELS);
      const squaredGap = (body.x - pixel.x) ** 2 + (body.y - pixel.y) ** 2;
      if (depth > 0 && squaredGap < reach ** 2 && isKnown(placed))
        candidates.push({ placed, gap: Math.sqrt(squaredGap) / reach });
    }
    return this.firstHit(pixel, candidates)?.widget ?? (isSmall ? (candidates[0]?.placed.widget ?? 0) : 0);
  }

  /** The ground shows between a wood's trunks, and a click there still means the wood. */
  private propStandingAt(
    { x, y }: Point,
    props: readonly PlacedShape[],
    isKnown: (place: Point) => boolean,
  ): Widget {
    const isHere = (prop: Point) => Math.abs(prop.x - x) <= FOOT_REACH && Math.abs(prop.y - y) <= FOOT_REACH;
    return props.find((prop) => isHere(prop) && isKnown(prop))?.widget ?? 0;
  }

  /** Sorts the candidates, the nearest to the cursor first. */
  private firstHit(pixel: Point, candidates: Candidate[]): { widget: Widget; distance: number } | undefined {
    if (candidates.length === 0) return undefined;
    const ray: Ray = {
      origin: vec3.clone(this.camera.eye),
      direction: this.camera.rayThrough(pixel.x, pixel.y),
    };
    const { x, y } = this.groundAt(pixel);
    const toGround = vec3.distance(ray.origin, [x, y, this.ground.heightAt(x, y)]);
    const first = { widget: 0, distance: toGround + BURIED_SLACK };
    for (const { placed } of candidates.sort((a, b) => a.gap - b.gap).slice(0, MOST_EXACT_TESTS)) {
      const distance = distanceToShape(ray, placed);
      if (distance < first.distance) Object.assign(first, { widget: placed.widget, distance });
    }
    return first.widget === 0 ? undefined : first;
  }

  private isPickable(slot: number): boolean {
    const { current } = this.game;
    return isShownAt(current, slot) && !this.game.isUntouchable(handleAt(current, slot));
  }

  private shapeAt(slot: number): PlacedShape["shape"] | undefined {
    return this.shapes?.ofUnit(this.game.current.poseWords[slot * POSE_WORDS + POSE_LOOK]);
  }

  private scaleAt(slot: number): number {
    const tick = this.game.current;
    const growth = this.guises?.of(handleAt(tick, slot))?.body?.scale ?? 1;
    return this.game.unitTypes[typeAt(tick, slot)].modelScale * growth;
  }

  /** The height at which its model is drawn. */
  private feetAt(slot: number, x: number, y: number): number {
    const tick = this.game.current;
    const { moveType, moveHeight } = this.game.unitTypes[typeAt(tick, slot)];
    const footing = this.shapes?.footingAt?.(x, y, moveType) ?? this.ground.heightAt(x, y);
    return footing + moveHeight + (this.guises?.of(handleAt(tick, slot))?.body?.height ?? 0);
  }

  private placeUnit(slot: number): PlacedShape | undefined {
    const shape = this.shapeAt(slot);
    if (!shape) return undefined;
    const tick = this.game.current;
    const pose = tick.poseFloats.subarray(slot * POSE_WORDS);
    const scale = this.scaleAt(slot);
    const [x, y] = [pose[POSE_X], pose[POSE_Y]];
    return {
      widget: handleAt(tick, slot),
      shape,
      x,
      y,
      z: this.feetAt(slot, x, y),
      angle: Math.atan2(pose[POSE_FACING_Y], pose[POSE_FACING_X]),
      scale: [scale, scale, scale],
    };
  }

  /** Fills `body`. False for a unit behind the camera. */
  private project(slot: number): boolean {
    const { body } = this;
    const tick = this.game.current;
    const type = this.game.unitTypes[typeAt(tick, slot)];
    const x = tick.poseFloats[slot * POSE_WORDS + POSE_X];
    const y = tick.poseFloats[slot * POSE_WORDS + POSE_Y];
    const height = (this.shapeAt(slot)?.height ?? Infinity) * this.scaleAt(slot);
    const radius = Math.min(
      BODY_RADIUS_PER_SELECTION_SCALE * type.selectionScale,
      height * BODY_RADIUS_PER_HEIGHT,
    );
    const middle = height < Infinity ? height / 2 : radius;
    body.depth = this.camera.worldToScreen(x, y, this.feetAt(slot, x, y) + middle, body);
    body.radius = (radius * this.camera.focalPixels) / body.depth;
    return body.depth > 0;
  }
}
