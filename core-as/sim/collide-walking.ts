// A walking body: eases off against the friends it presses on, and learns which way to sidestep.
// The sums are taken in the frame of its heading: `ahead` along it, `left` across it.
import { ANCHORED_FLAGS, FLAG_AIR_BODY, FLAG_FIGHTING, FLAG_MOVING, FLAG_QUEUEING } from "../layout/codes";
import {
  BLOCKER,
  BODY_FACING_X,
  BODY_FACING_Y,
  BODY_OWNER_BIT,
  BODY_RADIUS,
  BODY_STATE,
  BODY_UNIT,
  BODY_X,
  BODY_Y,
  DETOUR,
  FLAGS,
  HANDLE,
  HEADING_X,
  HEADING_Y,
  PRESSURE,
  STEP_LENGTH,
} from "../layout/columns";
import { cross, dot, lacksBits, lanesWithin, sumOfLanes } from "../util/vector";
import { moveBody, movedAlong } from "./barriers";
import {
  findNeighbours,
  gatherFour,
  jostle,
  NEIGHBOURS,
  SCRAMBLE_Y,
  SLACK,
  tieBreaker,
  YIELD_TO_EQUAL,
} from "./neighbours";
import { SpatialGrid } from "./spatial-grid";
import { clearFlag, enemiesOf, Unit } from "./unit";

/** How far beyond its step it notices others. */
const FORESIGHT: f32 = 8;
/** At this overlap, as a share of its diameter, it stops pressing on a friend. */
const FULL_BRAKE_OVERLAP: f32 = 0.2;
const YIELD_TO_STANDING: f32 = 0.1;
/** A walker faces it if the cosine between their ways is below this. */
const ONCOMING_COSINE: f32 = -0.3;
/** Oncoming walkers are passed on the right unless they are this far to the right already, in summed radii. */
const KEEP_RIGHT_BIAS: f32 = 0.5;

// The sidestep grows with what is in the way and otherwise fades, so it settles where the way is just clear.
const DETOUR_GROWTH: f32 = 0.22;
const DETOUR_FADE: f32 = 0.03;
/** Past a right angle, to back out of the notch between two solid bodies. */
const WIDEST_DETOUR: f32 = 0.95;
const WIDEST_DETOUR_FOR_FRIENDS: f32 = 0.6;
const PRESSURE_SMOOTHING: f32 = 0.15;

/** `obstruction` is how squarely the way is blocked, and `lean` is positive if the left looks freer. */
function adjustDetour(unit: Unit, obstruction: f32, lean: f32, isSolidInWay: bool): void {
  const detour = load<f32>(unit, DETOUR);
  const size = abs<f32>(detour);
  const widest = isSolidInWay ? WIDEST_DETOUR : WIDEST_DETOUR_FOR_FRIENDS;
  const growth = size < widest ? (obstruction < 1 ? obstruction : <f32>1) * DETOUR_GROWTH : <f32>0;
  const grown = size + growth - DETOUR_FADE;
  // Once it has chosen a side it keeps to it, or it would dither in every notch.
  const side = size > 0 ? detour : lean;
  store<f32>(unit, grown > 0 ? copysign<f32>(grown, side) : 0, DETOUR);
}

function finishStep(unit: Unit, length: f32): void {
  if (length === 0) return;
  const lost: f32 = 1 - movedAlong(load<f32>(unit, HEADING_X), load<f32>(unit, HEADING_Y)) / length;
  const pressure = load<f32>(unit, PRESSURE);
  store<f32>(unit, pressure + (lost - pressure) * PRESSURE_SMOOTHING, PRESSURE);
}

function walkAmongNeighbours(body: usize, unit: Unit, end: usize): void {
  const length = load<f32>(unit, STEP_LENGTH);
  const radius = load<f32>(body, BODY_RADIUS);
  const headingX = f32x4.splat(load<f32>(unit, HEADING_X));
  const headingY = f32x4.splat(load<f32>(unit, HEADING_Y));
  const enemies = i32x4.splat(enemiesOf(unit));
  const perOverlap = f32x4.splat(1 / (2 * radius * FULL_BRAKE_OVERLAP));
  const zero = f32x4.splat(0);
  let pushAhead = zero;
  let pushLeft = zero;
  let brakeAhead = zero;
  let brakeLeft = zero;
  let obstruction = zero;
  let lean = zero;
  let solidInWay = zero;
  let busyFriends = zero;
  let solidNeighbours: u64 = 0;
  let blocker: u32 = 0;

  for (let entry: usize = NEIGHBOURS; entry < end; entry += 16) {
    const isListed = lanesWithin(end - entry);
    const offsetX = f32x4.sub(gatherFour(entry, BODY_X), f32x4.splat(load<f32>(body, BODY_X)));
    const offsetY = f32x4.sub(gatherFour(entry, BODY_Y), f32x4.splat(load<f32>(body, BODY_Y)));
    const ahead = dot(headingX, headingY, offsetX, offsetY);
    const left = f32x4.add(cross(headingX, headingY, offsetX, offsetY), tieBreaker(entry, body, SCRAMBLE_Y));
    const distance = f32x4.sqrt(dot(ahead, left, ahead, left));
    const perDistance = v128.and(f32x4.div(f32x4.splat(1), distance), isListed);
    const towardsAhead = f32x4.mul(ahead, perDistance);
    const towardsLeft = f32x4.mul(left, perDistance);
    const touching = f32x4.add(gatherFour(entry, BODY_RADIUS), f32x4.splat(radius));
    const overlap = f32x4.sub(touching, distance);

    const states = gatherFour(entry, BODY_STATE);
    const isFriend = v128.and(lacksBits(gatherFour(entry, BODY_OWNER_BIT), enemies), isListed);
    const isSoft = v128.and(isFriend, lacksBits(states, i32x4.splat(ANCHORED_FLAGS)));
    const isSolid = v128.andnot(isListed, isSoft);
    const isStanding = lacksBits(states, i32x4.splat(FLAG_MOVING));
    const isIdleFriend = v128.and(isSoft, isStanding);

    const excess = f32x4.pmax(f32x4.sub(overlap, f32x4.mul(touching, f32x4.splat(SLACK))), zero);
    const share = v128.bitselect(f32x4.splat(YIELD_TO_STANDING), f32x4.splat(YIELD_TO_EQUAL), isIdleFriend);
    const push = f32x4.mul(excess, share);
    pushAhead = f32x4.add(pushAhead, f32x4.mul(push, towardsAhead));
    pushLeft = f32x4.add(pushLeft, f32x4.mul(push, towardsLeft));

    // It gives up the part of its step that goes into a friend, the more the deeper they overlap. So
    // pressure does not add up through a queue, however long.
    const approach = v128.and(f32x4.pmax(towardsAhead, zero), isSoft);
    const depth = f32x4.mul(f32x4.add(overlap, f32x4.mul(approach, f32x4.splat(length / 2))), perOverlap);
    const brake = f32x4.mul(approach, f32x4.pmin(f32x4.pmax(depth, zero), f32x4.splat(1)));
    brakeAhead = f32x4.add(brakeAhead, f32x4.mul(brake, towardsAhead));
    brakeLeft = f32x4.add(brakeLeft, f32x4.mul(brake, towardsLeft));

    const alignment = dot(
      headingX,
      headingY,
      gatherFour(entry, BODY_FACING_X),
      gatherFour(entry, BODY_FACING_Y),
    );
    const isOncoming = v128.andnot(f32x4.lt(alignment, f32x4.splat(ONCOMING_COSINE)), isStanding);
    const isAhead = v128.and(f32x4.gt(ahead, zero), isListed);
    const inPath = v128.and(f32x4.pmax(f32x4.sub(touching, f32x4.abs(left)), zero), isAhead);
    const inWay = v128.and(inPath, v128.or(isSolid, isOncoming));
    const bias = v128.and(f32x4.mul(touching, f32x4.splat(KEEP_RIGHT_BIAS)), isOncoming);
    obstruction = f32x4.add(obstruction, inWay);
    lean = f32x4.sub(lean, f32x4.mul(inWay, f32x4.add(left, bias)));
    solidInWay = v128.or(solidInWay, v128.and(inPath, isSolid));

    busyFriends = v128.or(busyFriends, v128.and(states, isFriend));
    solidNeighbours |= (<u64>i32x4.bitmask(isSolid)) << (<u64>((entry - NEIGHBOURS) >> 2));
    const pressedOn = i32x4.bitmask(v128.and(isIdleFriend, f32x4.gt(depth, zero)));
    if (pressedOn !== 0) {
      jostle(entry, pressedOn);
      blocker = load<u32>(
        load<usize>(load<usize>(entry + ((<usize>ctz<i32>(pressedOn)) << 2)), BODY_UNIT),
        HANDLE,
      );
    }
  }

  // Several friends ahead must not brake it into going backwards.
  const braking = sumOfLanes(brakeAhead);
  const brakeScale = braking > 1 ? length / braking : length;
  const forwards = length - braking * brakeScale - sumOfLanes(pushAhead);
  const leftwards = -sumOfLanes(brakeLeft) * brakeScale - sumOfLanes(pushLeft);
  const alongX = load<f32>(unit, HEADING_X);
  const alongY = load<f32>(unit, HEADING_Y);
  // Flyers only drift apart: nothing in the air is solid.
  if (load<i32>(body, BODY_STATE) & FLAG_AIR_BODY) solidNeighbours = 0;
  moveBody(
    body,
    alongX * forwards - alongY * leftwards,
    alongY * forwards + alongX * leftwards,
    solidNeighbours,
  );

  adjustDetour(unit, sumOfLanes(obstruction) / (2 * radius), sumOfLanes(lean), v128.any_true(solidInWay));
  const isQueueing = v128.any_true(v128.and(busyFriends, i32x4.splat(FLAG_MOVING | FLAG_FIGHTING)));
  store<i32>(unit, (load<i32>(unit, FLAGS) & ~FLAG_QUEUEING) | (isQueueing ? FLAG_QUEUEING : 0), FLAGS);
  if (blocker !== 0) store<u32>(unit, blocker, BLOCKER);
}

export function walkBody(grid: SpatialGrid, body: usize): void {
  const unit = load<usize>(body, BODY_UNIT);
  const length = load<f32>(unit, STEP_LENGTH);
  const end = findNeighbours(grid, body, length + FORESIGHT);
  if (end === <usize>NEIGHBOURS) {
    moveBody(body, load<f32>(unit, HEADING_X) * length, load<f32>(unit, HEADING_Y) * length, 0);
    adjustDetour(unit, 0, 0, false);
    clearFlag(unit, FLAG_QUEUEING);
  } else {
    walkAmongNeighbours(body, unit, end);
  }
  finishStep(unit, length);
}
