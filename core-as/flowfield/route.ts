// A route for one unit: a search aimed at it, a walk down the result, and the walk pulled tight round
// the corners that it touches.

import { UNREACHED } from "../layout/codes";
import { COLUMN_BYTES } from "../layout/columns";
import { ROUTE_CAPACITY } from "../layout/limits";
import {
  centreOfCell,
  FINE_BITS,
  FINE_PER_CELL,
  isPassable,
  packPoint,
  worldX,
  worldY,
} from "../pathing/grid";
import { cellOfObstacle, firstObstacle } from "../pathing/line";
import { pack, packedX, packedY } from "../util/scalar";
import { descend } from "./descend";
import { Search, TRAIL_CAPACITY } from "./search";
import { spreadToAim, startSearch } from "./spread";

/** How far outside a corner a route turns, in fine steps: two world units, the precision of a waypoint. */
const CORNER_MARGIN = FINE_PER_CELL / 16;
/** Obstacles met in a row while swinging a line round to the first corner. */
const MOST_SWINGS = 8;
/** Tracing and tightening a cell of trail costs about as much as searching this many. */
const CELLS_PER_TRAIL_STEP = 24;

@unmanaged
export class RouteRequest {
  mobility: i32;
  /** Fine position of the unit. */
  startX: i32;
  startY: i32;
  /** Packed corner cells of the goal. */
  low: i32;
  high: i32;
  /** Address of the first waypoint; the others follow a column apart. */
  waypoints: usize;
  isHurried: bool;
  /** The result: 0 if the search ran out of budget. */
  length: i32;
}

// The fine position that the route has been pulled to so far.
let anchorX = 0;
let anchorY = 0;

function trailX(search: Search, index: i32): i32 {
  return centreOfCell(packedX(load<i32>(search.trail + ((<usize>index) << 2))));
}

function trailY(search: Search, index: i32): i32 {
  return centreOfCell(packedY(load<i32>(search.trail + ((<usize>index) << 2))));
}

function seesTrail(search: Search, fromX: i32, fromY: i32, index: i32): bool {
  return firstObstacle(search.mobility, fromX, fromY, trailX(search, index), trailY(search, index)) === 0;
}

/** From a trail cell in sight of the anchor, gallops to a later one whose successor is hidden. */
function lastInSight(search: Search, seen: i32, length: i32): i32 {
  let visible = seen;
  let hidden = length;
  for (let leap = 2; visible + 1 < hidden; leap <<= 1) {
    const probe = hidden === length ? min<i32>(visible + leap, length - 1) : (visible + hidden) >> 1;
    if (seesTrail(search, anchorX, anchorY, probe)) visible = probe;
    else hidden = probe;
  }
  return visible;
}

/** Positive if, seen from the anchor, the second position lies to the left of the first. */
function turnBetween(firstX: i32, firstY: i32, secondX: i32, secondY: i32): i64 {
  return <i64>(firstX - anchorX) * (secondY - anchorY) - <i64>(firstY - anchorY) * (secondX - anchorX);
}

function obstacleBefore(mobility: i32, x: i32, y: i32, looksBack: bool): usize {
  const isInOpen = isPassable(mobility, x >> FINE_BITS, y >> FINE_BITS);
  const fromFarEnd = looksBack && isInOpen ? firstObstacle(mobility, x, y, anchorX, anchorY) : <usize>0;
  return fromFarEnd !== 0 ? fromFarEnd : firstObstacle(mobility, anchorX, anchorY, x, y);
}

/**
 * Swings the line from the anchor to a hidden trail cell back towards the last visible one, until it
 * clears everything, and moves the anchor to the corner where it does. Gives false if no corner serves.
 * Looking back from the far end finds the last corner of a straight wall at once; looking ahead, the first.
 */
function turnAtCorner(search: Search, visible: i32, looksBack: bool): bool {
  const mobility = search.mobility;
  let cornerX = trailX(search, visible + 1);
  let cornerY = trailY(search, visible + 1);
  const side: i64 =
    turnBetween(cornerX, cornerY, trailX(search, visible), trailY(search, visible)) > 0 ? 1 : -1;
  for (let swing = 0; swing < MOST_SWINGS; swing++) {
    const obstacle = obstacleBefore(mobility, cornerX, cornerY, looksBack);
    if (obstacle === 0) {
      if (!seesTrail(search, cornerX, cornerY, visible)) return false;
      anchorX = cornerX;
      anchorY = cornerY;
      return true;
    }
    const cell = cellOfObstacle(obstacle);
    const reach = FINE_PER_CELL / 2 + CORNER_MARGIN;
    for (let corner = 0; corner < 4; corner++) {
      const x = centreOfCell(packedX(cell)) + (corner & 1 ? reach : -reach);
      const y = centreOfCell(packedY(cell)) + (corner & 2 ? reach : -reach);
      if (x > 0 && y > 0 && turnBetween(cornerX, cornerY, x, y) * side > 0) {
        cornerX = x;
        cornerY = y;
      }
    }
  }
  return false;
}

function pullTight(search: Search, request: RouteRequest, trailLength: i32): i32 {
  const mobility = search.mobility;
  anchorX = request.startX;
  anchorY = request.startY;
  // Where the leg before the current one began.
  let earlierX = 0;
  let earlierY = 0;
  let count = 0;
  let visible = 0;
  let cornersInPlace = 0;
  while (count < ROUTE_CAPACITY) {
    const legStartX = anchorX;
    const legStartY = anchorY;
    const reached = lastInSight(search, visible, trailLength);
    cornersInPlace = reached === visible ? cornersInPlace + 1 : 0;
    visible = reached;
    const isLast = visible === trailLength - 1;
    // From its own cell the trail's next is always in sight, so falling back on that ensures progress.
    if (
      isLast ||
      cornersInPlace > MOST_SWINGS ||
      !(turnAtCorner(search, visible, true) || turnAtCorner(search, visible, false))
    ) {
      anchorX = trailX(search, visible);
      anchorY = trailY(search, visible);
    }
    if (count > 0 && firstObstacle(mobility, earlierX, earlierY, anchorX, anchorY) === 0) {
      count--;
    } else {
      earlierX = legStartX;
      earlierY = legStartY;
    }
    const waypoint = packPoint(worldX(mobility, anchorX), worldY(mobility, anchorY));
    store<i32>(request.waypoints + <usize>count * COLUMN_BYTES, waypoint);
    count++;
    if (isLast) break;
  }
  return count;
}

/** Fills in the request's waypoints and length, and gives the cost in cells. Any thread may call it. */
export function findRoute(search: Search, request: RouteRequest, cellLimit: i32): i32 {
  const start = pack(request.startX >> FINE_BITS, request.startY >> FINE_BITS);
  startSearch(search, request.mobility, request.low, request.high, start, request.isHurried);
  const cells = spreadToAim(search, cellLimit);
  request.length = 0;
  if (search.distanceOfCell(start) === UNREACHED) return cells;

  store<i32>(search.trail, start);
  const trailLength = 1 + descend(search, start, 0, 0, search.trail + 4, TRAIL_CAPACITY - 1);
  request.length = pullTight(search, request, trailLength);
  return cells + trailLength * CELLS_PER_TRAIL_STEP;
}
