// A walking body eases off against the friends that it presses on, and squeezes past those that it meets.
// The sums are taken in the frame of its heading: `ahead` along it, `left` across it.
import { FLAG_FIGHTING, FLAG_HELD_UP, FLAG_MOVING, FLAG_QUEUEING } from "../../layout/codes";
import {
  BLOCKER,
  FLAGS,
  HANDLE,
  HEADING_X,
  HEADING_Y,
  PRESSURE,
  RADIUS,
  STEP_LENGTH,
} from "../../layout/columns";
import { cross, dot, lacksBits, signBits } from "../../util/vector";
import { PRESSURE_OF_STANDSTILL } from "../motion";
import { disturb, Unit } from "../unit";
import {
  CONTACT_BYTES,
  CONTACTS,
  IS_FRIEND,
  IS_SOLID,
  ITS_FLAGS,
  ITS_UNIT,
  isOncoming,
  LETS_BY,
  MOVE_X,
  MOVE_Y,
  OVERLAP,
  SLACK,
  SUMMED_RADII,
  TOWARDS_X,
  TOWARDS_Y,
  YIELD_TO_EQUAL,
} from "./contacts";
import { adjustDetours } from "./detour";

// Overlaps are shares of the walker's diameter.
/** At this overlap it stops pressing into a friend, and only slides along. */
const FULL_BRAKE_OVERLAP: f32 = 0.2;
/** Between these overlaps with anyone in front it slows to a stop, so that of two who converge, one waits. */
const SLOWING_OVERLAP: f32 = 0.12;
const STOPPING_OVERLAP: f32 = 0.28;
const IN_FRONT_COSINE: f32 = 0.15;
/** The share of its speed that it keeps while squeezing past oncoming friends. */
const SQUEEZING_SPEED: f32 = 0.55;
const SQUEEZE_ASIDE: f32 = 0.35;
/** Deeper than this, as a share of their summed radii, even oncoming friends push each other back. */
const SQUEEZE_OVERLAP: f32 = 0.25;
/** Being pushed backwards counts for a little more than standing still. */
const MOST_PRESSURE: f32 = 1.25;
const PRESSURE_SMOOTHING: f32 = 0.15;

/** Tells the standing friends in its way to move, and remembers one of them. */
function pressOn(units: Unit, contact: usize, lanes: i32): void {
  for (let rest = lanes; rest !== 0; rest &= rest - 1) {
    const lane = (<usize>ctz<i32>(rest)) << 2;
    const friend = load<usize>(contact + lane, ITS_UNIT);
    disturb(friend);
    store<u32>(units + lane, load<u32>(friend, HANDLE), BLOCKER);
  }
}

/** Sets the moves of the walking lanes. @inline */
export function planWalks(units: Unit, isWalking: v128, contactsEnd: usize): void {
  const zero = f32x4.splat(0);
  const one = f32x4.splat(1);
  const headingX = v128.load(units, HEADING_X);
  const headingY = v128.load(units, HEADING_Y);
  const length = v128.load(units, STEP_LENGTH);
  const perDiameter = f32x4.div(f32x4.splat(0.5), v128.load(units, RADIUS));
  let pushAhead = zero;
  let pushLeft = zero;
  let brakeAhead = zero;
  let brakeLeft = zero;
  let deepestInFront = zero;
  let isSqueezing = zero;
  let flagsOfFriends = zero;

  for (let contact: usize = CONTACTS; contact < contactsEnd; contact += CONTACT_BYTES) {
    const ahead = dot(headingX, headingY, v128.load(contact, TOWARDS_X), v128.load(contact, TOWARDS_Y));
    const left = cross(headingX, headingY, v128.load(contact, TOWARDS_X), v128.load(contact, TOWARDS_Y));
    const overlap = v128.load(contact, OVERLAP);
    const isSoft = v128.andnot(v128.load(contact, IS_FRIEND), v128.load(contact, IS_SOLID));
    const passes = v128.and(
      v128.or(isOncoming(contact, headingX, headingY), v128.load(contact, LETS_BY)),
      isSoft,
    );
    const excess = f32x4.pmax(
      f32x4.sub(overlap, f32x4.mul(v128.load(contact, SUMMED_RADII), f32x4.splat(SLACK))),
      zero,
    );

    // Oncoming friends push each other only aside. If they pushed back, two columns would stop each other dead.
    const push = f32x4.mul(excess, f32x4.splat(YIELD_TO_EQUAL));
    const aside = v128.xor(f32x4.mul(excess, f32x4.splat(SQUEEZE_ASIDE)), signBits(left));
    const crush = f32x4.pmax(
      f32x4.sub(overlap, f32x4.mul(v128.load(contact, SUMMED_RADII), f32x4.splat(SQUEEZE_OVERLAP))),
      zero,
    );
    const back = v128.bitselect(f32x4.mul(crush, f32x4.splat(YIELD_TO_EQUAL)), push, passes);
    pushAhead = f32x4.add(pushAhead, f32x4.mul(back, ahead));
    pushLeft = f32x4.add(pushLeft, v128.bitselect(aside, f32x4.mul(push, left), passes));
    isSqueezing = v128.or(isSqueezing, v128.and(passes, f32x4.gt(excess, zero)));

    // It gives up the part of its step that goes into a friend, the more the deeper they overlap. So
    // pressure does not add up through a queue, however long.
    const isFollowed = v128.andnot(isSoft, passes);
    const approach = v128.and(f32x4.pmax(ahead, zero), isFollowed);
    const foreseen = f32x4.add(overlap, f32x4.mul(approach, f32x4.mul(length, f32x4.splat(0.5))));
    const depth = f32x4.mul(foreseen, f32x4.mul(perDiameter, f32x4.splat(1 / FULL_BRAKE_OVERLAP)));
    const brake = f32x4.mul(approach, f32x4.pmin(f32x4.pmax(depth, zero), one));
    brakeAhead = f32x4.add(brakeAhead, f32x4.mul(brake, ahead));
    brakeLeft = f32x4.add(brakeLeft, f32x4.mul(brake, left));
    deepestInFront = f32x4.pmax(
      deepestInFront,
      v128.and(overlap, f32x4.gt(approach, f32x4.splat(IN_FRONT_COSINE))),
    );

    const flags = v128.and(v128.load(contact, ITS_FLAGS), v128.load(contact, IS_FRIEND));
    flagsOfFriends = v128.or(flagsOfFriends, flags);
    const isIdle = v128.and(
      lacksBits(flags, i32x4.splat(FLAG_MOVING | FLAG_FIGHTING)),
      v128.and(isFollowed, isWalking),
    );
    const pressed = i32x4.bitmask(v128.and(isIdle, f32x4.gt(depth, zero)));
    if (pressed !== 0) pressOn(units, contact, pressed);
  }

  const clearance = f32x4.sub(f32x4.splat(STOPPING_OVERLAP), f32x4.mul(deepestInFront, perDiameter));
  const throttle = f32x4.mul(clearance, f32x4.splat(1 / (STOPPING_OVERLAP - SLOWING_OVERLAP)));
  const fastest = v128.bitselect(f32x4.splat(SQUEEZING_SPEED), one, isSqueezing);
  const speed = f32x4.mul(length, f32x4.pmin(f32x4.pmax(throttle, zero), fastest));
  // Several friends ahead must not brake it into going backwards.
  const braking = f32x4.div(speed, f32x4.pmax(brakeAhead, one));
  const forwards = f32x4.sub(speed, f32x4.add(f32x4.mul(brakeAhead, braking), pushAhead));
  const rightwards = f32x4.add(f32x4.mul(brakeLeft, braking), pushLeft);
  v128.store(MOVE_X, v128.and(dot(headingX, headingY, forwards, rightwards), isWalking));
  v128.store(MOVE_Y, v128.and(cross(headingY, headingX, rightwards, forwards), isWalking));

  const isAlone = lacksBits(flagsOfFriends, i32x4.splat(FLAG_MOVING | FLAG_FIGHTING));
  const queueingBit = v128.and(i32x4.splat(FLAG_QUEUEING), isWalking);
  v128.store(units, v128.bitselect(v128.not(isAlone), v128.load(units, FLAGS), queueingBit), FLAGS);
  adjustDetours(units, isWalking, contactsEnd);
}

/** After the moves have been made: how much of its step each walker has been losing. @inline */
export function notePressure(units: Unit, isWalking: v128): void {
  const length = v128.load(units, STEP_LENGTH);
  const gained = dot(
    v128.load(MOVE_X),
    v128.load(MOVE_Y),
    v128.load(units, HEADING_X),
    v128.load(units, HEADING_Y),
  );
  const lost = f32x4.pmin(f32x4.sub(f32x4.splat(1), f32x4.div(gained, length)), f32x4.splat(MOST_PRESSURE));
  const pressure = v128.load(units, PRESSURE);
  const smoothed = f32x4.add(pressure, f32x4.mul(f32x4.sub(lost, pressure), f32x4.splat(PRESSURE_SMOOTHING)));
  // Rounded to 1/1024, or in a free walk it would decay into denormal numbers, which are very slow.
  const rounded = f32x4.sub(
    f32x4.add(f32x4.pmax(smoothed, f32x4.splat(0)), f32x4.splat(8192)),
    f32x4.splat(8192),
  );
  const updated = v128.bitselect(rounded, pressure, v128.and(isWalking, f32x4.gt(length, f32x4.splat(0))));
  v128.store(units, updated, PRESSURE);

  const flags = v128.load(units, FLAGS);
  const isStalled = f32x4.gt(updated, f32x4.splat(PRESSURE_OF_STANDSTILL));
  const isHeldUp = v128.andnot(isStalled, lacksBits(flags, i32x4.splat(FLAG_QUEUEING)));
  v128.store(units, v128.bitselect(isHeldUp, flags, v128.and(i32x4.splat(FLAG_HELD_UP), isWalking)), FLAGS);
}
