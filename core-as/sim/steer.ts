// Turns every unit towards its waypoint and works out the step it would like to take, four units at a time.
import { FLAG_FIGHTING, FLAG_MOVING } from "../layout/codes";
import {
  DETOUR,
  FACING_X,
  FACING_Y,
  FLAGS,
  HEADING_X,
  HEADING_Y,
  PACE,
  PRESSURE,
  SPEED,
  STEP_LENGTH,
  TURN_COSINE,
  TURN_SINE,
  WAYPOINT_X,
  WAYPOINT_Y,
  WINDOW_COSINE,
  X,
  Y,
} from "../layout/columns";
import { cross, dot, lacksBits, signBits } from "../util/vector";
import { PRESSURE_OF_STANDSTILL } from "./motion";
import { Unit, unitsEnd } from "./unit";

/** Keeps a division by the distance finite for a unit that stands on its waypoint. */
const TINY: f32 = 1e-4;

/** @inline */
function steerFour(units: Unit, isMoving: v128, isSteering: v128): void {
  const one = f32x4.splat(1);
  const offsetX = f32x4.sub(v128.load(units, WAYPOINT_X), v128.load(units, X));
  const offsetY = f32x4.sub(v128.load(units, WAYPOINT_Y), v128.load(units, Y));
  const distance = f32x4.sqrt(dot(offsetX, offsetY, offsetX, offsetY));

  // The sidestep blends the way ahead with the way to one side, and past 1 that with the way back.
  const detour = v128.load(units, DETOUR);
  const ahead = f32x4.sub(one, f32x4.abs(detour));
  const sideways = v128.or(f32x4.sub(one, f32x4.abs(ahead)), signBits(detour));
  const bentX = cross(ahead, sideways, offsetY, offsetX);
  const bentY = dot(ahead, sideways, offsetY, offsetX);
  const bentLength = f32x4.pmax(f32x4.sqrt(dot(bentX, bentY, bentX, bentY)), f32x4.splat(TINY));
  const headingX = f32x4.div(bentX, bentLength);
  const headingY = f32x4.div(bentY, bentLength);

  // One that is held up looks where it wants to go, not where it is trying to edge out.
  const isStalled = f32x4.gt(v128.load(units, PRESSURE), f32x4.splat(PRESSURE_OF_STANDSTILL));
  const perDistance = f32x4.div(one, f32x4.pmax(distance, f32x4.splat(TINY)));
  const lookX = v128.bitselect(f32x4.mul(offsetX, perDistance), headingX, isStalled);
  const lookY = v128.bitselect(f32x4.mul(offsetY, perDistance), headingY, isStalled);

  const facingX = v128.load(units, FACING_X);
  const facingY = v128.load(units, FACING_Y);
  const cosine = v128.load(units, TURN_COSINE);
  const side = signBits(cross(facingX, facingY, lookX, lookY));
  const sine = v128.xor(v128.load(units, TURN_SINE), side);
  const turnedX = cross(facingX, facingY, sine, cosine);
  const turnedY = dot(facingX, facingY, sine, cosine);
  const isWithinOneTurn = f32x4.ge(dot(facingX, facingY, lookX, lookY), cosine);
  // A turn always ends by taking the new direction itself, so rounding never builds up in the facing's length.
  const newX = v128.bitselect(lookX, turnedX, isWithinOneTurn);
  const newY = v128.bitselect(lookY, turnedY, isWithinOneTurn);
  const canTurn = f32x4.gt(f32x4.mul(distance, v128.load(units, SPEED)), f32x4.splat(TINY));
  const turns = v128.and(isSteering, canTurn);
  v128.store(units, v128.bitselect(newX, facingX, turns), FACING_X);
  v128.store(units, v128.bitselect(newY, facingY, turns), FACING_Y);

  const isInWindow = f32x4.gt(dot(newX, newY, lookX, lookY), v128.load(units, WINDOW_COSINE));
  const length = v128.and(f32x4.pmin(v128.load(units, PACE), distance), v128.and(isMoving, isInWindow));
  v128.store(units, headingX, HEADING_X);
  v128.store(units, headingY, HEADING_Y);
  v128.store(units, length, STEP_LENGTH);
}

export function steerAll(): void {
  const end = unitsEnd();
  for (let units: Unit = 0; units < end; units += 16) {
    const flags = v128.load(units, FLAGS);
    const isSteering = v128.not(lacksBits(flags, i32x4.splat(FLAG_MOVING | FLAG_FIGHTING)));
    if (!v128.any_true(isSteering)) continue;
    steerFour(units, v128.not(lacksBits(flags, i32x4.splat(FLAG_MOVING))), isSteering);
  }
}
