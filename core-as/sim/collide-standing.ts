// A standing body makes way for friends who walk, and parts from whoever else it overlaps.
import { ANCHORED_FLAGS, FLAG_JOSTLED, FLAG_MOVING } from "../layout/codes";
import {
  BODY_FACING_X,
  BODY_FACING_Y,
  BODY_OWNER_BIT,
  BODY_RADIUS,
  BODY_STATE,
  BODY_UNIT,
  BODY_X,
  BODY_Y,
  SPEED,
} from "../layout/columns";
import { lengthOf } from "../util/scalar";
import { cross, dot, lacksBits, lanesWithin, sumOfLanes } from "../util/vector";
import { moveBody } from "./barriers";
import {
  findNeighbours,
  gatherFour,
  jostle,
  NEIGHBOURS,
  SCRAMBLE_X,
  SCRAMBLE_Y,
  SLACK,
  tieBreaker,
  YIELD_TO_EQUAL,
} from "./neighbours";
import { SpatialGrid } from "./spatial-grid";
import { clearFlag, enemiesOf } from "./unit";

const YIELD_TO_WALKER: f32 = 0.6;
/** How much of a walker's push goes to the side of its path, where it will not be pushed again. */
const SIDEWAYS_SHARE: f32 = 0.7;
/** An anchored body moves only out of another, and only from an overlap this deep. */
const ANCHORED_SLACK: f32 = 0.2;
/** Pushes below this share of the radius are ignored, which is what brings a crowd to a dead stop. */
const LEAST_PUSH: f32 = 0.004;
/** Barriers are looked for this far out; no push is longer. */
const LONGEST_PUSH: f32 = 10;

export function settleBody(grid: SpatialGrid, body: usize): void {
  const unit = load<usize>(body, BODY_UNIT);
  const state = load<i32>(body, BODY_STATE);
  const radius = load<f32>(body, BODY_RADIUS);
  const isAnchored = (state & ANCHORED_FLAGS) !== 0;
  const canBeMoved = load<f32>(unit, SPEED) > 0;
  const end = canBeMoved ? findNeighbours(grid, body, LONGEST_PUSH) : <usize>NEIGHBOURS;

  const zero = f32x4.splat(0);
  const enemies = i32x4.splat(enemiesOf(unit));
  let pushX = zero;
  let pushY = zero;
  let solidNeighbours: u64 = 0;
  for (let entry: usize = NEIGHBOURS; entry < end; entry += 16) {
    const isListed = lanesWithin(end - entry);
    const exactX = f32x4.sub(gatherFour(entry, BODY_X), f32x4.splat(load<f32>(body, BODY_X)));
    const exactY = f32x4.sub(gatherFour(entry, BODY_Y), f32x4.splat(load<f32>(body, BODY_Y)));
    const offsetX = f32x4.add(exactX, tieBreaker(entry, body, SCRAMBLE_X));
    const offsetY = f32x4.add(exactY, tieBreaker(entry, body, SCRAMBLE_Y));
    const distance = f32x4.sqrt(dot(offsetX, offsetY, offsetX, offsetY));
    const touching = f32x4.add(gatherFour(entry, BODY_RADIUS), f32x4.splat(radius));
    const allowed = f32x4.mul(touching, f32x4.splat(1 - (isAnchored ? ANCHORED_SLACK : SLACK)));
    const excess = v128.and(f32x4.pmax(f32x4.sub(allowed, distance), zero), isListed);

    const states = gatherFour(entry, BODY_STATE);
    const isFriend = lacksBits(gatherFour(entry, BODY_OWNER_BIT), enemies);
    const isStanding = lacksBits(states, i32x4.splat(FLAG_MOVING));
    const isLoose = lacksBits(states, i32x4.splat(ANCHORED_FLAGS));
    const makesWay = isAnchored ? zero : v128.andnot(isFriend, isStanding);
    const parts = isAnchored ? v128.andnot(isStanding, isLoose) : isStanding;
    const share = v128.or(
      v128.and(f32x4.splat(YIELD_TO_WALKER), makesWay),
      v128.and(f32x4.splat(YIELD_TO_EQUAL), parts),
    );
    const push = f32x4.mul(excess, share);
    const perDistance = v128.and(f32x4.div(push, distance), isListed);

    const facingX = gatherFour(entry, BODY_FACING_X);
    const facingY = gatherFour(entry, BODY_FACING_Y);
    const sideOfPath = v128.and(cross(offsetX, offsetY, facingX, facingY), f32x4.splat(-0.0));
    const aside = v128.xor(v128.and(f32x4.mul(push, f32x4.splat(SIDEWAYS_SHARE)), makesWay), sideOfPath);
    pushX = f32x4.sub(pushX, dot(offsetX, facingY, perDistance, aside));
    pushY = f32x4.sub(pushY, cross(offsetY, facingX, aside, perDistance));

    const isSolid = v128.andnot(isListed, v128.and(isFriend, isLoose));
    solidNeighbours |= (<u64>i32x4.bitmask(isSolid)) << (<u64>((entry - NEIGHBOURS) >> 2));
    const isPressed = f32x4.gt(excess, f32x4.splat(radius * SLACK));
    jostle(entry, i32x4.bitmask(v128.and(isPressed, isStanding)));
  }

  const moveX = sumOfLanes(pushX);
  const moveY = sumOfLanes(pushY);
  const length = lengthOf(moveX, moveY);
  if (length < radius * LEAST_PUSH) {
    clearFlag(unit, FLAG_JOSTLED);
    return;
  }
  const scale = length > LONGEST_PUSH ? LONGEST_PUSH / length : <f32>1;
  moveBody(body, moveX * scale, moveY * scale, solidNeighbours);
}
