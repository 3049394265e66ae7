// A standing body makes way for friends who walk, and parts from whoever else it overlaps.
import {
  ANCHORED_FLAGS,
  FLAG_FIGHTING,
  FLAG_HAS_PLACE,
  FLAG_HOLDING,
  FLAG_JOSTLED,
  FLAG_MOVING,
  FLAG_NEARS_PLACE,
} from "../../layout/codes";
import { FLAGS, RADIUS, SPEED } from "../../layout/columns";
import { cross, dot, lacksBits, signBits } from "../../util/vector";
import { FORESIGHT } from "../motion";
import { Unit } from "../unit";
import {
  CONTACT_BYTES,
  CONTACTS,
  IS_FRIEND,
  ITS_FACING_X,
  ITS_FACING_Y,
  ITS_FLAGS,
  jostle,
  MOVE_X,
  MOVE_Y,
  OVERLAP,
  SLACK,
  SUMMED_RADII,
  TOWARDS_X,
  TOWARDS_Y,
  YIELD_TO_EQUAL,
} from "./contacts";

const YIELD_TO_WALKER: f32 = 0.6;
/** How much of a walker's push goes to the side of its path, where it will not be pushed again. */
const SIDEWAYS_SHARE: f32 = 0.7;
/** One who holds moves only out of another who holds, and only from an overlap this deep. A fighter never moves. */
const ANCHORED_SLACK: f32 = 0.2;
/** Pushes below this share of the radius are ignored, which is what brings a crowd to a dead stop. */
const LEAST_PUSH: f32 = 0.004;

/** Sets the moves of the settling lanes, and lets those that have no need to move sleep. */
export function planSettling(units: Unit, isSettling: v128, contactsEnd: usize): void {
  const zero = f32x4.splat(0);
  const flags = v128.load(units, FLAGS);
  const radius = v128.load(units, RADIUS);
  const isFree = lacksBits(flags, i32x4.splat(ANCHORED_FLAGS));
  const isUnplaced = lacksBits(flags, i32x4.splat(FLAG_HAS_PLACE));
  const slack = v128.bitselect(f32x4.splat(SLACK), f32x4.splat(ANCHORED_SLACK), isFree);
  const isMobile = v128.and(
    f32x4.gt(v128.load(units, SPEED), zero),
    lacksBits(flags, i32x4.splat(FLAG_FIGHTING)),
  );
  const canBeMoved = v128.and(isMobile, isSettling);
  let moveX = zero;
  let moveY = zero;
  for (let contact: usize = CONTACTS; contact < contactsEnd; contact += CONTACT_BYTES) {
    const allowed = f32x4.mul(v128.load(contact, SUMMED_RADII), slack);
    const excess = v128.and(f32x4.pmax(f32x4.sub(v128.load(contact, OVERLAP), allowed), zero), canBeMoved);
    const isStanding = lacksBits(v128.load(contact, ITS_FLAGS), i32x4.splat(FLAG_MOVING));
    const asksForWay = v128.or(
      isUnplaced,
      lacksBits(v128.load(contact, ITS_FLAGS), i32x4.splat(FLAG_NEARS_PLACE)),
    );
    const isOtherFree = lacksBits(v128.load(contact, ITS_FLAGS), i32x4.splat(FLAG_HOLDING));
    const makesWay = v128.and(
      v128.andnot(v128.load(contact, IS_FRIEND), isStanding),
      v128.and(isFree, asksForWay),
    );
    const parts = v128.andnot(isStanding, v128.andnot(isOtherFree, isFree));
    const share = v128.or(
      v128.and(f32x4.splat(YIELD_TO_WALKER), makesWay),
      v128.and(f32x4.splat(YIELD_TO_EQUAL), parts),
    );
    const push = f32x4.mul(excess, share);

    const towardsX = v128.load(contact, TOWARDS_X);
    const towardsY = v128.load(contact, TOWARDS_Y);
    const facingX = v128.load(contact, ITS_FACING_X);
    const facingY = v128.load(contact, ITS_FACING_Y);
    const sideOfPath = signBits(cross(towardsX, towardsY, facingX, facingY));
    const aside = v128.xor(v128.and(f32x4.mul(push, f32x4.splat(SIDEWAYS_SHARE)), makesWay), sideOfPath);
    moveX = f32x4.sub(moveX, dot(towardsX, facingY, push, aside));
    moveY = f32x4.sub(moveY, cross(towardsY, facingX, aside, push));
    jostle(
      contact,
      i32x4.bitmask(v128.and(f32x4.gt(excess, f32x4.mul(radius, f32x4.splat(SLACK))), isStanding)),
    );
  }

  const length = f32x4.sqrt(dot(moveX, moveY, moveX, moveY));
  const moves = v128.and(f32x4.ge(length, f32x4.mul(radius, f32x4.splat(LEAST_PUSH))), isSettling);
  const scale = f32x4.div(f32x4.splat(FORESIGHT), f32x4.pmax(length, f32x4.splat(FORESIGHT)));
  v128.store(MOVE_X, v128.bitselect(f32x4.mul(moveX, scale), v128.load(MOVE_X), moves));
  v128.store(MOVE_Y, v128.bitselect(f32x4.mul(moveY, scale), v128.load(MOVE_Y), moves));
  const sleeps = v128.and(v128.andnot(isSettling, moves), i32x4.splat(FLAG_JOSTLED));
  v128.store(units, v128.andnot(v128.load(units, FLAGS), sleeps), FLAGS);
}
