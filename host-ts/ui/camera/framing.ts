import type { Area } from "../../game/game-view.ts";
import { clamp } from "../../io/numbers.ts";
import { Camera, GAME_DISTANCE, GAME_PITCH, type Point } from "./camera.ts";

export const CLOSEST_DISTANCE = 600;
const CLOSEST_PITCH = (34 * Math.PI) / 180;

/** The share of the screen that a framed area may fill; the rest is under the HUD. */
const FRAME_WIDTH = 0.94;
const FRAME_HEIGHT = 0.78;
const FRAMING_ROUNDS = 24;

/** Where a camera looks, and from how far. */
export interface View extends Point {
  distance: number;
}

export function centerOf(area: Area): Point {
  return { x: (area.minX + area.maxX) / 2, y: (area.minY + area.maxY) / 2 };
}

export function areaBetween(a: Point, b: Point): Area {
  return {
    minX: Math.min(a.x, b.x),
    minY: Math.min(a.y, b.y),
    maxX: Math.max(a.x, b.x),
    maxY: Math.max(a.y, b.y),
  };
}

export function widened({ minX, minY, maxX, maxY }: Area, margin: number): Area {
  return { minX: minX - margin, minY: minY - margin, maxX: maxX + margin, maxY: maxY + margin };
}

/** As in the game, the view tips towards the horizon when nearer than its usual distance. */
export function pitchAt(distance: number): number {
  const share = clamp((distance - CLOSEST_DISTANCE) / (GAME_DISTANCE - CLOSEST_DISTANCE), 0, 1);
  return CLOSEST_PITCH + (GAME_PITCH - CLOSEST_PITCH) * share * (2 - share);
}

/** The nearest view that shows all of a level area. Perspective makes it a trapezoid, so this iterates. */
export function viewFraming(area: Area, viewport: Camera["viewport"]): View {
  const camera = new Camera();
  Object.assign(camera.viewport, viewport);
  const view = { ...centerOf(area), distance: GAME_DISTANCE + 2 * (area.maxY - area.minY) };
  const near = { x: 0, y: 0 };
  const far = { x: 0, y: 0 };
  for (let round = 0; round < FRAMING_ROUNDS; round++) {
    camera.target[0] = view.x;
    camera.target[1] = view.y;
    camera.distance = view.distance;
    camera.update();
    camera.worldToScreen(area.maxX, area.minY, 0, near);
    camera.worldToScreen(area.maxX, area.maxY, 0, far);
    const fill = Math.max(
      (2 * near.x - viewport.width) / (viewport.width * FRAME_WIDTH),
      (near.y - far.y) / (viewport.height * FRAME_HEIGHT),
    );
    view.y -= (((near.y + far.y - viewport.height) / 2) * view.distance) / camera.focalPixels;
    view.distance = Math.max(view.distance * Math.sqrt(fill), GAME_DISTANCE);
  }
  return view;
}
