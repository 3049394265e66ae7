// What a move may not go through, whatever pushes from behind: walls, enemies, and friends who hold or fight.
import { FLAG_MOVING } from "../layout/codes";
import { BODY_RADIUS, BODY_STATE, BODY_UNIT, BODY_X, BODY_Y, MOBILITY, X, Y } from "../layout/columns";
import { FINE_BITS, fineX, fineY, isPassable } from "../pathing/grid";
import { lengthOf } from "../util/scalar";
import { LONGEST_STEP } from "./lifecycle";
import { NEIGHBOURS } from "./neighbours";

const BARRIER_BYTES: usize = 12;
const BARRIERS = NEIGHBOURS + 256;
/** A move that still presses this far into a barrier after sliding is wedged, and is not made. */
const WEDGE_TOLERANCE: f32 = 0.05;

let barriersEnd: usize = 0;
// The move being resolved.
let moveX: f32 = 0;
let moveY: f32 = 0;

/** What `moveBody` made of the last move, along any direction. */
export function movedAlong(directionX: f32, directionY: f32): f32 {
  return moveX * directionX + moveY * directionY;
}

/** Each barrier is a direction and how far the body may move along it. */
function listBarriers(body: usize, solidNeighbours: u64): void {
  barriersEnd = BARRIERS;
  for (let rest = solidNeighbours; rest !== 0; rest &= rest - 1) {
    const other = load<usize>((<usize>ctz<u64>(rest)) << 2, NEIGHBOURS);
    const offsetX = load<f32>(other, BODY_X) - load<f32>(body, BODY_X);
    const offsetY = load<f32>(other, BODY_Y) - load<f32>(body, BODY_Y);
    const distance = lengthOf(offsetX, offsetY);
    if (distance === 0) continue;
    const gap = distance - load<f32>(body, BODY_RADIUS) - load<f32>(other, BODY_RADIUS);
    // Two who both walk may each close half the gap.
    const share: f32 = load<i32>(other, BODY_STATE) & FLAG_MOVING ? 0.5 : 1;
    store<f32>(barriersEnd, offsetX / distance);
    store<f32>(barriersEnd, offsetY / distance, 4);
    store<f32>(barriersEnd, gap > 0 ? gap * share : 0, 8);
    barriersEnd += BARRIER_BYTES;
  }
}

function excessOver(barrier: usize): f32 {
  return movedAlong(load<f32>(barrier), load<f32>(barrier, 4)) - load<f32>(barrier, 8);
}

function slideAlongBarriers(): void {
  for (let barrier: usize = BARRIERS; barrier < barriersEnd; barrier += BARRIER_BYTES) {
    const excess = excessOver(barrier);
    if (excess <= 0) continue;
    moveX -= load<f32>(barrier) * excess;
    moveY -= load<f32>(barrier, 4) * excess;
  }
}

/** Shortens the move until it breaks no barrier. */
function stopAtBarriers(): void {
  for (let barrier: usize = BARRIERS; barrier < barriersEnd; barrier += BARRIER_BYTES) {
    const excess = excessOver(barrier);
    if (excess <= WEDGE_TOLERANCE) continue;
    const room = load<f32>(barrier, 8);
    const share = room / (room + excess);
    moveX *= share;
    moveY *= share;
  }
}

/** Drops the part of the move that would enter a blocked cell or cut its corner. Gives whether it did. @inline */
function slideAlongWalls(mobility: i32, x: f32, y: f32): bool {
  const fromX = fineX(mobility, x) >> FINE_BITS;
  const fromY = fineY(mobility, y) >> FINE_BITS;
  const toX = fineX(mobility, x + moveX) >> FINE_BITS;
  const toY = fineY(mobility, y + moveY) >> FINE_BITS;
  const isOpenAcross = isPassable(mobility, toX, fromY);
  const isOpenUpwards = isPassable(mobility, fromX, toY);
  if ((<i32>isOpenAcross | <i32>isOpenUpwards) & <i32>isPassable(mobility, toX, toY)) return false;
  const keepsAcross = isOpenAcross && (!isOpenUpwards || abs<f32>(moveX) >= abs<f32>(moveY));
  if (!keepsAcross) moveX = 0;
  if (keepsAcross || !isOpenUpwards) moveY = 0;
  return true;
}

/** Moves a body as far as its barriers allow. `solidNeighbours` has a bit for each entry of NEIGHBOURS that is one. */
export function moveBody(body: usize, wantedX: f32, wantedY: f32, solidNeighbours: u64): void {
  const unit = load<usize>(body, BODY_UNIT);
  const mobility = load<i32>(unit, MOBILITY);
  const x = load<f32>(body, BODY_X);
  const y = load<f32>(body, BODY_Y);
  moveX = wantedX;
  moveY = wantedY;
  if (solidNeighbours !== 0) {
    listBarriers(body, solidNeighbours);
    slideAlongBarriers();
    stopAtBarriers();
  }
  const squaredLength = moveX * moveX + moveY * moveY;
  if (squaredLength > LONGEST_STEP * LONGEST_STEP) {
    const share = LONGEST_STEP / sqrt<f32>(squaredLength);
    moveX *= share;
    moveY *= share;
  }
  // After a wall, the move lies along one axis, so shortening it cannot reach a new cell.
  if (slideAlongWalls(mobility, x, y) && solidNeighbours !== 0) stopAtBarriers();
  store<f32>(unit, x + moveX, X);
  store<f32>(unit, y + moveY, Y);
}
