import fc from "fast-check";
import { BASE_CLIFF_LEVEL, CLIFF_STEP, createTerrain, POINT_RAMP } from "../../host-ts/io/map/terrain.ts";
import { ViewVolume } from "../../host-ts/render/view-volume.ts";
import { Camera } from "../../host-ts/ui/camera/camera.ts";

/** Level ground with its south-west corner at the origin; the size is in tile points. */
export function flatTerrain(width, height) {
  const header = { version: 11, tileset: "L", customTileset: false, groundTiles: [], cliffTiles: [] };
  return createTerrain({ ...header, width, height, originX: 0, originY: 0 });
}

/** A picture of the tile points, north at the top: a digit is a cliff level, and a, b, c are ramps at 0, 1, 2. */
export function drawnTerrain(...rows) {
  const terrain = flatTerrain(rows[0].length, rows.length);
  [...rows.toReversed().join("")].forEach((mark, point) => {
    const isRamp = /[a-c]/.test(mark);
    const level = isRamp ? "abc".indexOf(mark) : Number(mark);
    terrain.cliffLevel[point] = BASE_CLIFF_LEVEL + level;
    terrain.heights[point] = level * CLIFF_STEP;
    terrain.flags[point] = isRamp ? POINT_RAMP : 0;
  });
  return terrain;
}

/** Cliffs, ramps and bumps in no order that an editor would allow. */
export const wildTerrains = fc
  .tuple(fc.integer({ min: 2, max: 21 }), fc.integer({ min: 2, max: 21 }))
  .chain(([width, height]) => {
    const point = fc.tuple(fc.constantFrom(..."0001112abc"), fc.integer({ min: -40, max: 40 }));
    return fc.array(point, { minLength: width * height, maxLength: width * height }).map((points) => {
      const marks = points.map(([mark]) => mark).join("");
      const terrain = drawnTerrain(...marks.match(new RegExp(`.{${width}}`, "g")));
      terrain.heights.set(terrain.heights.map((level, at) => level + points[at][1]));
      return terrain;
    });
  });

export function lookAt(x, y, distance) {
  const camera = new Camera();
  camera.target.set([x, y, 0]);
  camera.distance = distance;
  camera.update();
  const view = new ViewVolume();
  view.update(camera.viewProjection);
  return { camera, view };
}

export function isOnScreen(camera, x, y, z) {
  const pixel = { x: 0, y: 0 };
  const { width, height } = camera.viewport;
  return (
    camera.worldToScreen(x, y, z, pixel) > 0 &&
    pixel.x >= 0 &&
    pixel.x <= width &&
    pixel.y >= 0 &&
    pixel.y <= height
  );
}
