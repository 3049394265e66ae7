import type { Area } from "../../../game/game-view.ts";
import type { Point } from "../../../game/geometry.ts";
import { wholeArea } from "../../../ui/terrain/map-areas.ts";
import { defineHandle, destroyHandle } from "../../runtime/handles.ts";
import { type Kind, NOTHING, REAL } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";

type Mutable<Fields> = { -readonly [Key in keyof Fields]: Fields[Key] };

const LOCATION_RECORD = defineHandle<Mutable<Point>>("location");
export const RECT = defineHandle<Mutable<Area>>("rect");

/** A location as a plain point: it reads as a copy, and any point that is written becomes a new location. */
export const LOCATION: Kind<Point> = {
  type: "location",
  read(script, id) {
    const record = LOCATION_RECORD.read(script, id);
    return record && { x: record.x, y: record.y };
  },
  write: (script, { x, y }) => LOCATION_RECORD.create(script, { x: Math.fround(x), y: Math.fround(y) }).id,
};

function areaBetween(x: number, y: number, otherX: number, otherY: number): Area {
  return {
    minX: Math.min(x, otherX),
    minY: Math.min(y, otherY),
    maxX: Math.max(x, otherX),
    maxY: Math.max(y, otherY),
  };
}

function centreOn(rect: Mutable<Area>, x: number, y: number): void {
  const [halfWidth, halfHeight] = [(rect.maxX - rect.minX) / 2, (rect.maxY - rect.minY) / 2];
  Object.assign(rect, areaBetween(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight));
}

export const places: Subject = {
  title: "Locations and rectangles",
  natives: {
    Location: native([REAL, REAL], LOCATION, (_, x, y) => ({ x, y })),
    RemoveLocation: native([LOCATION_RECORD], NOTHING, destroyHandle),
    MoveLocation: native([LOCATION_RECORD, REAL, REAL], NOTHING, (_, place, x, y) =>
      Object.assign(place, { x, y }),
    ),
    GetLocationX: native([LOCATION_RECORD], REAL, (_, { x }) => x),
    GetLocationY: native([LOCATION_RECORD], REAL, (_, { y }) => y),
    Rect: native([REAL, REAL, REAL, REAL], RECT, (script, ...corners) =>
      RECT.create(script, areaBetween(...corners)),
    ),
    RectFromLoc: native([LOCATION, LOCATION], RECT, (script, one, other) =>
      RECT.create(script, areaBetween(one.x, one.y, other.x, other.y)),
    ),
    GetWorldBounds: native([], RECT, (script) => RECT.create(script, wholeArea(script.map))),
    RemoveRect: native([RECT], NOTHING, destroyHandle),
    SetRect: native([RECT, REAL, REAL, REAL, REAL], NOTHING, (_, rect, ...corners) =>
      Object.assign(rect, areaBetween(...corners)),
    ),
    SetRectFromLoc: native([RECT, LOCATION, LOCATION], NOTHING, (_, rect, one, other) =>
      Object.assign(rect, areaBetween(one.x, one.y, other.x, other.y)),
    ),
    MoveRectTo: native([RECT, REAL, REAL], NOTHING, (_, rect, x, y) => centreOn(rect, x, y)),
    MoveRectToLoc: native([RECT, LOCATION], NOTHING, (_, rect, { x, y }) => centreOn(rect, x, y)),
    GetRectCenterX: native([RECT], REAL, (_, { minX, maxX }) => (minX + maxX) / 2),
    GetRectCenterY: native([RECT], REAL, (_, { minY, maxY }) => (minY + maxY) / 2),
    GetRectMinX: native([RECT], REAL, (_, rect) => rect.minX),
    GetRectMinY: native([RECT], REAL, (_, rect) => rect.minY),
    GetRectMaxX: native([RECT], REAL, (_, rect) => rect.maxX),
    GetRectMaxY: native([RECT], REAL, (_, rect) => rect.maxY),
  },
};
