// Which way, and how far, a walker turns off its line to get round solid bodies.
// The sidestep grows with what is in the way and otherwise fades, so it settles where the way is just clear.
// Its size is in right angles.
import { FLAG_GIVES_WAY, FLAG_MOVING, ORDER_MOVE } from "../../layout/codes";
import { DETOUR, FLAGS, HEADING_X, HEADING_Y, ORDER, PRESSURE } from "../../layout/columns";
import { cross, dot, lacksBits, signBits } from "../../util/vector";
import { REMEMBERED_DETOUR } from "../motion";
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
/** With nothing in the way it fades faster, for as long as it is too wide to gain ground. */
const FADE_WHEN_CLEAR: f32 = 0.12;
const GAINING: f32 = 0.7;
const LEAST_URGE: f32 = 0.02;

// Growth stops at these sizes.
/** Enough to back out of the notch between two solid bodies. */
const WIDEST: f32 = 1.45;
/** With more than one walker beside it there is no backing out. */
const WIDEST_IN_CROWD: f32 = 0.9;

/** An oncoming enemy within this of dead ahead is always passed on the right, so that the two agree. */
const HEAD_ON_COSINE: f32 = 0.6;
// When columns of enemies meet on the move, those slowed behind copy the sidestep in front, and shift as one.
const PRESSURE_TO_COPY: f32 = 0.3;
/** Others copy a sidestep wider than this. */
const VEER: f32 = 0.4;
/** Unless it is pressed harder than this, a copy still gains ground, or a flock would run off after itself. */
const PRESSURE_TO_COPY_WIDELY: f32 = 0.45;
const WIDEST_COPY: f32 = 0.5;

/** @inline */
export function adjustDetours(units: Unit, isWalking: v128, contactsEnd: usize): void {
  const zero = f32x4.splat(0);
  const headingX = v128.load(units, HEADING_X);
  const headingY = v128.load(units, HEADING_Y);
  const pressure = v128.load(units, PRESSURE);
  const isMarching = v128.and(i32x4.eq(v128.load(units, ORDER), i32x4.splat(ORDER_MOVE)), isWalking);
  const copies = v128.and(f32x4.gt(pressure, f32x4.splat(PRESSURE_TO_COPY)), isMarching);
  let obstruction = zero;
  let example = zero;
  let meetsEnemy = zero;
  let walkers = zero;
  // Positive where the left looks freer.
  let lean = zero;
  const end = hasSolidContact || (hasVeeringContact && v128.any_true(copies)) ? contactsEnd : <usize>CONTACTS;
  for (let contact: usize = CONTACTS; contact < end; contact += CONTACT_BYTES) {
    const towardsX = v128.load(contact, TOWARDS_X);
    const towardsY = v128.load(contact, TOWARDS_Y);
    const ahead = f32x4.pmax(dot(headingX, headingY, towardsX, towardsY), zero);
    const squarely = f32x4.mul(ahead, ahead);
    const inWay = v128.and(squarely, v128.load(contact, IS_SOLID));
    const meets = v128.and(isOncoming(contact, headingX, headingY), v128.load(contact, IS_SOLID));
    const left = cross(headingX, headingY, towardsX, towardsY);
    meetsEnemy = v128.or(meetsEnemy, v128.and(meets, f32x4.gt(ahead, f32x4.splat(HEAD_ON_COSINE))));
    obstruction = f32x4.add(obstruction, inWay);
    lean = f32x4.sub(lean, f32x4.mul(inWay, left));

    const flags = v128.and(v128.load(contact, ITS_FLAGS), v128.load(contact, IS_FRIEND));
    const walks = v128.and(v128.load(contact, ITS_FLAGS), i32x4.splat(FLAG_MOVING));
    // A walking enemy counts double: backing away from one would start a dance.
    walkers = i32x4.add(walkers, i32x4.add(walks, v128.and(walks, v128.load(contact, IS_SOLID))));
    // A friend on the left who gives way needs the room.
    const concerns = v128.and(f32x4.pmax(squarely, left), copies);
    example = f32x4.add(example, v128.andnot(concerns, lacksBits(flags, i32x4.splat(FLAG_GIVES_WAY))));
  }

  const detour = v128.load(units, DETOUR);
  const size = f32x4.abs(detour);
  const isInCrowd = i32x4.gt_s(walkers, i32x4.splat(FLAG_MOVING));
  const widest = v128.bitselect(f32x4.splat(WIDEST_IN_CROWD), f32x4.splat(WIDEST), isInCrowd);
  const isPressed = f32x4.gt(pressure, f32x4.splat(PRESSURE_TO_COPY_WIDELY));
  const widestCopy = v128.bitselect(f32x4.splat(WIDEST_IN_CROWD), f32x4.splat(WIDEST_COPY), isPressed);
  const fromOthers = f32x4.add(
    v128.and(obstruction, f32x4.lt(size, widest)),
    v128.and(example, f32x4.lt(size, widestCopy)),
  );
  const urge = f32x4.pmin(fromOthers, f32x4.splat(1));
  const isClear = f32x4.lt(f32x4.add(obstruction, example), f32x4.splat(LEAST_URGE));
  const fade = f32x4.add(
    f32x4.splat(FADE),
    v128.and(f32x4.splat(FADE_WHEN_CLEAR), v128.and(isClear, f32x4.gt(size, f32x4.splat(GAINING)))),
  );
  const grown = f32x4.sub(f32x4.add(size, f32x4.mul(urge, f32x4.splat(GROWTH))), fade);
  // Once it has chosen a side it keeps to it until it gains ground, or it would dither in every notch.
  const hasSide = f32x4.gt(size, zero);
  const least = v128.and(f32x4.splat(REMEMBERED_DETOUR), hasSide);
  const keepsRight = v128.or(meetsEnemy, f32x4.gt(example, f32x4.splat(LEAST_URGE)));
  const side = signBits(v128.or(v128.bitselect(detour, lean, hasSide), keepsRight));
  const adjusted = v128.and(v128.or(f32x4.pmax(grown, least), side), v128.or(hasSide, f32x4.gt(grown, zero)));
  v128.store(units, v128.bitselect(adjusted, detour, isWalking), DETOUR);
  const setsExample = v128.and(keepsRight, f32x4.gt(grown, f32x4.splat(VEER)));
  const exampleBit = v128.and(i32x4.splat(FLAG_GIVES_WAY), isWalking);
  v128.store(units, v128.bitselect(setsExample, v128.load(units, FLAGS), exampleBit), FLAGS);
}
