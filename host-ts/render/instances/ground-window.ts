import { mat4, vec3 } from "gl-matrix";
import type { Area } from "../../game/game-view.ts";
import type { Camera } from "../../ui/camera/camera.ts";

const EVERYWHERE: Area = { minX: -Infinity, minY: -Infinity, maxX: Infinity, maxY: Infinity };

const toWorld = mat4.create();
const ray = vec3.create();

/** Outside this area, nothing can show that stays within `reach` of ground between those heights. */
export function groundWindow(
  { viewProjection, eye }: Camera,
  lowest: number,
  highest: number,
  reach: number,
): Area {
  if (!mat4.invert(toWorld, viewProjection)) return EVERYWHERE;
  const area = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (let corner = 0; corner < 4; corner++) {
    vec3.transformMat4(ray, [corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, 1], toWorld);
    vec3.subtract(ray, ray, eye);
    // It looks over the horizon.
    if (!(ray[2] < 0)) return EVERYWHERE;
    for (const height of [lowest - reach, highest + reach]) {
      const along = Math.max((height - eye[2]) / ray[2], 0);
      const [x, y] = [eye[0] + ray[0] * along, eye[1] + ray[1] * along];
      area.minX = Math.min(area.minX, x - reach);
      area.minY = Math.min(area.minY, y - reach);
      area.maxX = Math.max(area.maxX, x + reach);
      area.maxY = Math.max(area.maxY, y + reach);
    }
  }
  return area;
}
