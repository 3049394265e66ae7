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
import { DISTURBED_TICK, FLAGS, RADIUS, SPEED } from "../../layout/columns";
import { cross, dot, lacksBits, signBits } from "../../util/vector";
import { FORESIGHT } from "../motion";
import { currentTick, setFlag, Unit } from "../unit";
import {
  CONTACT_BYTES,
  CONTACTS,
  IS_FRIEND,
  ITS_FACING_X,
  ITS_FACING_Y,
  ITS_FLAGS,
  ITS_UNIT,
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
/** A body makes room for this long after it is disturbed. A packed heap would otherwise creep outwards for ages. */
const TICKS_TO_MAKE_ROOM = 64;
/** After that, and always if it holds, it moves only out of an overlap deeper than this. A fighter never moves. */
const SETTLED_SLACK: f32 = 0.1;
/** Pushes below this share of the radius are ignored, which is what brings a crowd to a dead stop. */
const LEAST_PUSH: f32 = 0.004;

/** Has the neighbours in some lanes of a contact look to their own overlaps. */
function jostle(contact: usize, lanes: i32): void {
  for (let rest = lanes; rest !== 0; rest &= rest - 1) {
    setFlag(load<usize>(contact + ((<usize>ctz<i32>(rest)) << 2), ITS_UNIT), FLAG_JOSTLED);
  }
}

/** Sets the moves of the settling lanes. */
export function planSettling(units: Unit, isSettling: v128, contactsEnd: usize): void {
  const zero = f32x4.splat(0);
  const flags = v128.load(units, FLAGS);
  const radius = v128.load(units, RADIUS);
  const isFree = lacksBits(flags, i32x4.splat(ANCHORED_FLAGS));
  const isUnplaced = lacksBits(flags, i32x4.splat(FLAG_HAS_PLACE));
  const isRestless = i32x4.gt_s(
    v128.load(units, DISTURBED_TICK),
    i32x4.splat(currentTick() - TICKS_TO_MAKE_ROOM),
  );
  const slack = v128.bitselect(f32x4.splat(SLACK), f32x4.splat(SETTLED_SLACK), v128.and(isFree, isRestless));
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
  const scale = f32x4.div(f32x4.splat(FORESIGHT), f32x4.pmax(length, f32x4.splat(FORESIGHT)));
  v128.store(MOVE_X, v128.bitselect(f32x4.mul(moveX, scale), v128.load(MOVE_X), isSettling));
  v128.store(MOVE_Y, v128.bitselect(f32x4.mul(moveY, scale), v128.load(MOVE_Y), isSettling));
}

/** After the barriers: those who can hardly move do not move at all, and sleep until they are touched. */
export function stopCreeping(units: Unit, isSettling: v128): void {
  const moveX = v128.load(MOVE_X);
  const moveY = v128.load(MOVE_Y);
  const least = f32x4.mul(v128.load(units, RADIUS), f32x4.splat(LEAST_PUSH));
  const sleeps = v128.and(f32x4.lt(dot(moveX, moveY, moveX, moveY), f32x4.mul(least, least)), isSettling);
  v128.store(MOVE_X, v128.andnot(moveX, sleeps));
  v128.store(MOVE_Y, v128.andnot(moveY, sleeps));
  v128.store(units, v128.andnot(v128.load(units, FLAGS), v128.and(sleeps, i32x4.splat(FLAG_JOSTLED))), FLAGS);
}
