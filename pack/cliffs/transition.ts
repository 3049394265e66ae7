// The side of a ramp, two tiles long. It is drawn with the ramp along its south edge, falling to the east.
import { CLIFF_STEP, TILE_SIZE } from "../../host-ts/io/map/terrain.ts";
import { MODEL_CORNERS } from "../../host-ts/ui/terrain/cliff-layout.ts";
import type { Vector } from "../kit/space.ts";
import { type Facet, groundBetween, moved } from "./facets.ts";
import { raised, Terraces } from "./terraces.ts";
import { type Course, type Mason, wallAlong } from "./wall.ts";

const [SOUTH_WEST, NORTH_WEST, NORTH_EAST] = MODEL_CORNERS.keys();
const LENGTH = 2 * TILE_SIZE;
const RAMP_EDGE: readonly Vector[] = [
  [0, 0, CLIFF_STEP],
  [TILE_SIZE, 0, CLIFF_STEP / 2],
  [LENGTH, 0, 0],
];

/** A point of the side wall, which sinks into the ground as the ramp falls, and the way to its low side. */
type Station = readonly [x: number, y: number, sunk: number, outX: number, outY: number];

const OPEN_START: readonly Station[] = [
  [44, 62, 22, 0, 1],
  [86, 60, 43, 0, 1],
];
const BENT_START: readonly Station[] = [
  [68, 96, 12, 0.92, 0.38],
  [92, 68, 40, 0.5, 0.87],
];
const TAIL: readonly Station[] = [
  [128, 60, 64, 0, 1],
  [172, 58, 86, 0, 1],
  [216, 54, 108, 0, 1],
  [LENGTH, 52, 140, 0, 1],
];

/** Laid over the tile at the origin and the one below it on the ramp. */
export function transition(levels: readonly number[], top: number, foot: number, mason: Mason): Facet[] {
  const turning = foot - top;
  const [farTop, farFoot] = [top - turning, foot + turning].map(
    (corner) => (corner + 8) % MODEL_CORNERS.length,
  );
  const drawn = rampSide([levels[top], levels[farTop], levels[farFoot], levels[foot]], mason);
  const origin = MODEL_CORNERS[top];
  const [down, across] = [foot, farTop].map((corner) =>
    MODEL_CORNERS[corner].map((step, axis) => step - origin[axis]),
  );
  const place = ([x, y, z]: Vector): Vector => [
    origin[0] * TILE_SIZE + down[0] * x + across[0] * y,
    origin[1] * TILE_SIZE + down[1] * x + across[1] * y,
    z,
  ];
  return moved(drawn, place, down[0] * across[1] < down[1] * across[0]);
}

function rampSide(levels: readonly number[], mason: Mason): Facet[] {
  const [top, farTop, farFoot, foot] = levels;
  const upper = new Terraces(levels, mason);
  const lower = new Terraces([foot, farFoot, farFoot, foot], mason);
  const [joinsCliff, isCutting] = [farTop >= top, farFoot >= top];
  const slope = (): Facet[] => [
    ...raised(joinsCliff && isCutting ? cuttingFloor() : shoulder(upper, top, joinsCliff, mason), foot),
    ...(isCutting ? upper.terrace(top, [false, joinsCliff, true, false]) : []),
  ];
  return [
    ...upper.all((level) => (level === top ? slope() : upper.terrace(level))),
    ...moved(lower.all(), ([x, y, z]) => [x + TILE_SIZE, y, z]),
  ];
}

/** The ramp runs on under the wall of the high ground that it is cut into. */
function cuttingFloor(): Facet[] {
  const underWall = RAMP_EDGE.map(([x, , z]): Vector => [x, TILE_SIZE, z]);
  return groundBetween(underWall, RAMP_EDGE);
}

/** The wall comes round from the cliff beside the ramp's top if there is one, and else from behind. */
function shoulder(terraces: Terraces, level: number, joinsCliff: boolean, mason: Mason): Facet[] {
  const [high, low] = joinsCliff ? [NORTH_WEST, NORTH_EAST] : [SOUTH_WEST, NORTH_WEST];
  const stations = [...(joinsCliff ? BENT_START : OPEN_START), ...TAIL].toReversed();
  const course: Course = (out) => [
    ...stations.map(([x, y, sunk, outX, outY]): Vector => [x + outX * out, y + outY * out, -sunk]),
    terraces.crossing(high, low, level, out),
  ];
  const { facets, brink } = wallAlong(course, mason);
  const behind: Vector[] = joinsCliff ? [[0, TILE_SIZE, CLIFF_STEP]] : [];
  return [...groundBetween([...RAMP_EDGE.toReversed(), ...behind], brink), ...facets];
}
