// Gives each unit of a group its own place at the destination.
// A group that stands in good order keeps its shape; any other closes up round the goal, with the same
// units in front and on the left, so that their paths do not cross.
import { FLAG_HAS_PLACE } from "../../layout/codes";
import { LIST_HANDLE, LIST_X, LIST_Y, MOBILITY, RADIUS, SPEED, X, Y } from "../../layout/columns";
import { SLOT_BITS, SLOT_MASK, UNIT_CAPACITY } from "../../layout/limits";
import { FORMATION_SPACE, GROUP_FLAGS, GROUP_SPREAD, SLOWEST_SPEED } from "../../layout/memory";
import { cellAt, cellCentreX, cellCentreY } from "../../pathing/grid";
import { nearestCell } from "../../pathing/nearest";
import { NO_REGION, regionOfCell } from "../../pathing/regions";
import { lengthOf } from "../../util/scalar";
import { ENTRY_BYTES, ENTRY_KEY, sortEntries } from "../../util/sort";
import { LONGEST_STEP } from "../motion";
import { cellOfUnit, distanceTo, Unit } from "../unit";
import { assignHubs } from "./hubs";
import { gatherParty } from "./party";
import { findSpots, spotX, spotY } from "./spots";

/** Between neighbouring places, in radii. */
const SPACING: f32 = 2.25;
/** A group may cover this many times the ground it needs and still keep its shape. */
const LOOSEST_SHAPE: f32 = 4;
// In sides of a square of its units. A line that advances abreast stays a line; one strung out on the march closes up.
const LONGEST_SHAPE: f32 = 3.5;
const WIDEST_SHAPE: f32 = 8;
/** At most one place in this many may be lost to obstacles. */
const PLACES_PER_BLOCKED = 12;
/** Twelve times its variance is the square of the width of an even spread. */
const VARIANCE_TO_WIDTH: f32 = 12;

const UNIT_ENTRIES = FORMATION_SPACE;
const SPOT_ENTRIES = UNIT_ENTRIES + UNIT_CAPACITY * 8;
const LATERAL_BITS = 13;
/** World units to a step of the sort key, and the offset that keeps the key positive on the largest map. */
const ALONG_PER_KEY: f32 = 8;
const LATERAL_PER_KEY: f32 = 24;
const KEY_OFFSET: f32 = 98304;

// The group being arranged.
let middleX: f32 = 0;
let middleY: f32 = 0;
let meanRadius: f32 = 0;
let varianceX: f32 = 0;
let varianceY: f32 = 0;
let covariance: f32 = 0;

function memberAt(index: i32): Unit {
  return (<usize>(load<u32>(index << 2, LIST_HANDLE) & SLOT_MASK)) << 2;
}

function measureGroup(count: i32): void {
  let sumX: f64 = 0;
  let sumY: f64 = 0;
  let sumXX: f64 = 0;
  let sumXY: f64 = 0;
  let sumYY: f64 = 0;
  let squaredRadii: f64 = 0;
  let slowest = LONGEST_STEP;
  for (let index = 0; index < count; index++) {
    const unit = memberAt(index);
    const x = <f64>load<f32>(unit, X);
    const y = <f64>load<f32>(unit, Y);
    sumX += x;
    sumY += y;
    sumXX += x * x;
    sumXY += x * y;
    sumYY += y * y;
    squaredRadii += <f64>(load<f32>(unit, RADIUS) * load<f32>(unit, RADIUS));
    if (load<f32>(unit, SPEED) < slowest) slowest = load<f32>(unit, SPEED);
  }
  const size = <f64>count;
  varianceX = <f32>((sumXX - (sumX * sumX) / size) / size);
  varianceY = <f32>((sumYY - (sumY * sumY) / size) / size);
  covariance = <f32>((sumXY - (sumX * sumY) / size) / size);
  middleX = <f32>(sumX / size);
  middleY = <f32>(sumY / size);
  meanRadius = <f32>sqrt<f64>(squaredRadii / size);
  store<f32>(SLOWEST_SPEED, slowest);
}

/** Of the largest size class, since the rest fit wherever it does. */
function chooseLeader(count: i32): Unit {
  let best = memberAt(0);
  let leastDistance = f32.POSITIVE_INFINITY;
  for (let index = 0; index < count; index++) {
    const distance = distanceTo(memberAt(index), middleX, middleY);
    const larger = load<i32>(memberAt(index), MOBILITY) - load<i32>(best, MOBILITY);
    if (larger > 0 || (larger === 0 && distance < leastDistance)) {
      leastDistance = distance;
      best = memberAt(index);
    }
  }
  return best;
}

function setPlace(index: i32, x: f32, y: f32): void {
  store<f32>(index << 2, x, LIST_X);
  store<f32>(index << 2, y, LIST_Y);
}

/** How far the group stretches along a direction. */
function extentAlong(x: f32, y: f32): f32 {
  const variance = (varianceX * x * x + 2 * covariance * x * y + varianceY * y * y) / (x * x + y * y);
  return sqrt<f32>(max<f32>(variance * VARIANCE_TO_WIDTH, 0));
}

function isInGoodOrder(count: i32, aheadX: f32, aheadY: f32): bool {
  const squareSide = sqrt<f32>(<f32>count) * meanRadius * SPACING;
  // A click in the midst of a group means "gather here".
  if (lengthOf(aheadX, aheadY) < squareSide / 2) return false;
  const groundCovered =
    VARIANCE_TO_WIDTH * sqrt<f32>(max<f32>(varianceX * varianceY - covariance * covariance, 0));
  return (
    groundCovered <= squareSide * squareSide * LOOSEST_SHAPE &&
    extentAlong(aheadX, aheadY) <= squareSide * LONGEST_SHAPE &&
    extentAlong(-aheadY, aheadX) <= squareSide * WIDEST_SHAPE
  );
}

function tryKeepingShape(count: i32, mobility: i32, region: i32, x: f32, y: f32): bool {
  if (!isInGoodOrder(count, x - middleX, y - middleY)) return false;
  let blockedToSpare = count / PLACES_PER_BLOCKED;
  for (let index = 0; index < count; index++) {
    const placeX = load<f32>(memberAt(index), X) - middleX + x;
    const placeY = load<f32>(memberAt(index), Y) - middleY + y;
    setPlace(index, placeX, placeY);
    if (regionOfCell(mobility, cellAt(mobility, placeX, placeY)) === region) continue;
    if (blockedToSpare-- === 0) return false;
    // Back towards the goal, since the nearest open ground may be a long walk round.
    let share: f32 = 1;
    do {
      share -= 0.125;
      setPlace(index, x + (placeX - x) * share, y + (placeY - y) * share);
    } while (
      regionOfCell(mobility, cellAt(mobility, x + (placeX - x) * share, y + (placeY - y) * share)) !== region
    );
  }
  return true;
}

/** Sorts units, or spots, into ranks across the direction of travel, and each rank from right to left. */
function sortIntoRanks(entries: usize, count: i32, aheadX: f32, aheadY: f32, areSpots: bool): void {
  for (let index = 0; index < count; index++) {
    const x = (areSpots ? spotX(index) : load<f32>(memberAt(index), X)) - middleX;
    const y = (areSpots ? spotY(index) : load<f32>(memberAt(index), Y)) - middleY;
    const lateral = <i32>((y * aheadX - x * aheadY + KEY_OFFSET) / LATERAL_PER_KEY);
    const entry = entries + <usize>index * ENTRY_BYTES;
    store<i32>(entry, index | (lateral << SLOT_BITS));
    store<i32>(entry, <i32>((x * aheadX + y * aheadY + KEY_OFFSET) / ALONG_PER_KEY), ENTRY_KEY);
  }
  sortEntries(entries, count);
  const rankSize = <i32>ceil<f32>(sqrt<f32>(<f32>count));
  for (let index = 0; index < count; index++) {
    const entry = entries + <usize>index * ENTRY_BYTES;
    store<i32>(entry, ((index / rankSize) << LATERAL_BITS) | (load<i32>(entry) >> SLOT_BITS), ENTRY_KEY);
  }
  sortEntries(entries, count);
}

/** Gives whether there was room for all. */
function closeUp(count: i32, mobility: i32, x: f32, y: f32): bool {
  const hasRoom = findSpots(mobility, x, y, meanRadius * SPACING, count);
  const distance = lengthOf(x - middleX, y - middleY);
  const aheadX = distance > 0 ? (x - middleX) / distance : <f32>1;
  const aheadY = distance > 0 ? (y - middleY) / distance : <f32>0;
  sortIntoRanks(UNIT_ENTRIES, count, aheadX, aheadY, false);
  sortIntoRanks(SPOT_ENTRIES, count, aheadX, aheadY, true);
  for (let entry: usize = 0; entry < <usize>count * ENTRY_BYTES; entry += ENTRY_BYTES) {
    const spot = load<i32>(entry, SPOT_ENTRIES) & SLOT_MASK;
    setPlace(load<i32>(entry, UNIT_ENTRIES) & SLOT_MASK, spotX(spot), spotY(spot));
  }
  return hasRoom;
}

/**
 * Arranges one party of the living, mobile units in LIST_HANDLE, moves it to the front of the list and gives its
 * size. Fills LIST_X, LIST_Y and the two lists of hubs, and sets GROUP_SPREAD, SLOWEST_SPEED and GROUP_FLAGS.
 */
export function arrangeGroup(listed: i32, goalX: f32, goalY: f32): i32 {
  const count = gatherParty(listed, goalX, goalY);
  measureGroup(count);
  const leader = chooseLeader(count);
  const mobility = load<i32>(leader, MOBILITY);
  const region = regionOfCell(mobility, cellOfUnit(leader));
  if (count === 1 || region === NO_REGION) {
    for (let index = 0; index < count; index++) setPlace(index, goalX, goalY);
    store<f32>(GROUP_SPREAD, 0);
    // Sent to the goal itself, it finds out for itself how near it can get, and notices if a way opens.
    store<i32>(GROUP_FLAGS, 0);
  } else {
    const wanted = cellAt(mobility, goalX, goalY);
    const cell = nearestCell(mobility, region, wanted, wanted);
    const x = cell === wanted ? goalX : cellCentreX(mobility, cell);
    const y = cell === wanted ? goalY : cellCentreY(mobility, cell);
    const hasRoom = tryKeepingShape(count, mobility, region, x, y) || closeUp(count, mobility, x, y);
    if (hasRoom) store<i32>(GROUP_FLAGS, load<i32>(GROUP_FLAGS) | FLAG_HAS_PLACE);
    store<f32>(GROUP_SPREAD, (sqrt<f32>(<f32>count) / 2 + 1) * meanRadius * SPACING);
  }
  assignHubs(count);
  return count;
}
