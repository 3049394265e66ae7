// Which way, and how far, a walker turns off its line to get round solid bodies.
// The sidestep grows with what is in the way and otherwise fades, so it settles where the way is just clear.
import { FLAG_VEERS_LEFT, FLAG_VEERS_RIGHT, ORDER_MOVE } from "../../layout/codes";
import { DETOUR, FLAGS, HEADING_X, HEADING_Y, ORDER, PRESSURE } from "../../layout/columns";
import { cross, dot, lacksBits, signBits } from "../../util/vector";
import { Unit } from "../unit";
import {
  CONTACT_BYTES,
  CONTACTS,
  hasSolidContact,
  hasVeeringContact,
  IS_FRIEND,
  IS_SOLID,
  ITS_FLAGS,
  isOncoming,
  TOWARDS_X,
  TOWARDS_Y,
} from "./contacts";

const GROWTH: f32 = 0.22;
const FADE: f32 = 0.03;
/** Growth stops here, and so ends a little past a right angle: enough to back out of a notch between two bodies. */
const WIDEST: f32 = 0.95;
/** Oncoming enemies are passed on the right unless they are this far to the right already, as a sine. */
const KEEP_RIGHT_BIAS: f32 = 0.6;
/** When columns of enemies meet on the move, those slowed behind copy the sidestep in front, and shift as one. */
const PRESSURE_TO_COPY: f32 = 0.3;
/** Others copy a sidestep wider than this. */
const VEER: f32 = 0.4;
/** Unless it is pressed this hard, a copy still gains ground, or a flock would run off after itself. */
const PRESSURE_TO_COPY_WIDELY: f32 = 0.55;
const WIDEST_COPY: f32 = 0.5;

/** @inline */
export function adjustDetours(units: Unit, isWalking: v128, contactsEnd: usize): void {
  const zero = f32x4.splat(0);
  const one = f32x4.splat(1);
  const headingX = v128.load(units, HEADING_X);
  const headingY = v128.load(units, HEADING_Y);
  const isMarching = v128.and(i32x4.eq(v128.load(units, ORDER), i32x4.splat(ORDER_MOVE)), isWalking);
  const copies = v128.and(f32x4.gt(v128.load(units, PRESSURE), f32x4.splat(PRESSURE_TO_COPY)), isMarching);
  let obstruction = zero;
  let example = zero;
  let meetsEnemy = zero;
  // Positive where the left looks freer.
  let lean = zero;
  const end = hasSolidContact || (hasVeeringContact && v128.any_true(copies)) ? contactsEnd : <usize>CONTACTS;
  for (let contact: usize = CONTACTS; contact < end; contact += CONTACT_BYTES) {
    const ahead = f32x4.pmax(
      dot(headingX, headingY, v128.load(contact, TOWARDS_X), v128.load(contact, TOWARDS_Y)),
      zero,
    );
    const left = cross(headingX, headingY, v128.load(contact, TOWARDS_X), v128.load(contact, TOWARDS_Y));
    const squarely = f32x4.mul(ahead, ahead);
    const inWay = v128.and(squarely, v128.load(contact, IS_SOLID));
    const meets = v128.and(isOncoming(contact, headingX, headingY), v128.load(contact, IS_SOLID));
    const bias = v128.and(f32x4.splat(KEEP_RIGHT_BIAS), meets);
    meetsEnemy = v128.or(meetsEnemy, meets);
    obstruction = f32x4.add(obstruction, inWay);
    lean = f32x4.sub(lean, f32x4.mul(inWay, f32x4.add(left, bias)));

    const flags = v128.and(v128.load(contact, ITS_FLAGS), v128.and(v128.load(contact, IS_FRIEND), copies));
    const veersLeft = v128.andnot(squarely, lacksBits(flags, i32x4.splat(FLAG_VEERS_LEFT)));
    const veersRight = v128.andnot(squarely, lacksBits(flags, i32x4.splat(FLAG_VEERS_RIGHT)));
    example = f32x4.add(example, v128.or(veersLeft, veersRight));
    lean = f32x4.add(lean, f32x4.sub(veersLeft, veersRight));
  }

  const detour = v128.load(units, DETOUR);
  const size = f32x4.abs(detour);
  const isPressed = f32x4.gt(v128.load(units, PRESSURE), f32x4.splat(PRESSURE_TO_COPY_WIDELY));
  const mayCopy = v128.or(isPressed, f32x4.lt(size, f32x4.splat(WIDEST_COPY)));
  const urge = f32x4.pmin(f32x4.add(obstruction, v128.and(example, mayCopy)), one);
  const growth = v128.and(f32x4.mul(urge, f32x4.splat(GROWTH)), f32x4.lt(size, f32x4.splat(WIDEST)));
  const grown = f32x4.pmax(f32x4.sub(f32x4.add(size, growth), f32x4.splat(FADE)), zero);
  // Once it has chosen a side it keeps to it, or it would dither in every notch.
  const side = signBits(v128.bitselect(detour, lean, f32x4.gt(size, zero)));
  const adjusted = v128.or(grown, side);
  v128.store(units, v128.bitselect(adjusted, detour, isWalking), DETOUR);

  const veers = v128.or(
    v128.and(f32x4.gt(adjusted, f32x4.splat(VEER)), i32x4.splat(FLAG_VEERS_LEFT)),
    v128.and(f32x4.lt(adjusted, f32x4.splat(-VEER)), i32x4.splat(FLAG_VEERS_RIGHT)),
  );
  const leadsOthers = v128.or(meetsEnemy, f32x4.gt(example, zero));
  const veerBits = v128.and(i32x4.splat(FLAG_VEERS_LEFT | FLAG_VEERS_RIGHT), isWalking);
  v128.store(units, v128.bitselect(v128.and(veers, leadsOthers), v128.load(units, FLAGS), veerBits), FLAGS);
}
