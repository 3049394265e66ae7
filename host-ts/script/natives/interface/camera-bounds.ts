// The library makes a map's playable rectangle of these, so none depends on the window.
import type { Area } from "../../../game/game-view.ts";
import { CAMERA_MARGIN, cameraBounds } from "../../../ui/stage/camera-bounds.ts";
import { playableArea } from "../../../ui/terrain/map-areas.ts";
import { INTEGER, NOTHING, REAL } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";

/** Left, right, top, bottom. */
const MARGINS = [CAMERA_MARGIN.x, CAMERA_MARGIN.x, CAMERA_MARGIN.y, CAMERA_MARGIN.y];

function boundsOf({ stage, map }: Script): Area {
  const { minX, minY, maxX, maxY } = playableArea(map);
  const { x, y } = CAMERA_MARGIN;
  return cameraBounds(stage).area ?? { minX: minX + x, minY: minY + y, maxX: maxX - x, maxY: maxY - y };
}

export const bounds: Subject = {
  title: "The camera's bounds",
  natives: {
    GetCameraMargin: native([INTEGER], REAL, (_, side) => MARGINS[side]),
    SetCameraBounds: native(
      [REAL, REAL, REAL, REAL, REAL, REAL, REAL, REAL],
      NOTHING,
      ({ stage }, ...corners) => {
        const xs = corners.filter((_, index) => index % 2 === 0);
        const ys = corners.filter((_, index) => index % 2 === 1);
        cameraBounds(stage).area = {
          minX: Math.min(...xs),
          minY: Math.min(...ys),
          maxX: Math.max(...xs),
          maxY: Math.max(...ys),
        };
      },
    ),
    GetCameraBoundMinX: native([], REAL, (script) => boundsOf(script).minX),
    GetCameraBoundMinY: native([], REAL, (script) => boundsOf(script).minY),
    GetCameraBoundMaxX: native([], REAL, (script) => boundsOf(script).maxX),
    GetCameraBoundMaxY: native([], REAL, (script) => boundsOf(script).maxY),
  },
};
