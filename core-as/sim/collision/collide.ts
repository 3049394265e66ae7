// Moves every walking or jostled unit, four at a time. Each reads its neighbours' positions from the start of
// the tick.
//
// Friends are soft: they may overlap a little and push each other apart, which lets a crowd flow where
// rigid discs would lock. Enemies and anchored friends are solid, and are never pushed.
import { FLAG_HELD_UP, FLAG_JOSTLED, FLAG_MOVING } from "../../layout/codes";
import { FLAGS, STEP_LENGTH, X, Y } from "../../layout/columns";
import { lacksBits } from "../../util/vector";
import { FORESIGHT } from "../motion";
import { SpatialGrid, spatialGrid } from "../spatial-grid";
import { ticksToTurn, Unit, unitsEnd } from "../unit";
import { limitMoves } from "./barriers";
import { MOVE_X, MOVE_Y, measureContacts } from "./contacts";
import { findNeighbours } from "./neighbours";
import { planSettling, stopCreeping } from "./standing";
import { notePressure, planWalks } from "./walking";

/** A walker that is held up tries only this often, which makes a jam cheaper than a march. */
const WAITING_CYCLE = 4;

function collideFour(grid: SpatialGrid, units: Unit, isWalking: v128, isSettling: v128): void {
  const lanes = i32x4.bitmask(v128.or(isWalking, isSettling));
  const margins = f32x4.add(v128.and(v128.load(units, STEP_LENGTH), isWalking), f32x4.splat(FORESIGHT));
  const contactsEnd = measureContacts(units, findNeighbours(grid, units, margins, lanes));
  v128.store(MOVE_X, f32x4.splat(0));
  v128.store(MOVE_Y, f32x4.splat(0));
  if (v128.any_true(isWalking)) planWalks(units, isWalking, contactsEnd);
  if (v128.any_true(isSettling)) planSettling(units, isSettling, contactsEnd);
  limitMoves(units, lanes, contactsEnd);
  if (v128.any_true(isSettling)) stopCreeping(units, isSettling);
  v128.store(units, f32x4.add(v128.load(units, X), v128.load(MOVE_X)), X);
  v128.store(units, f32x4.add(v128.load(units, Y), v128.load(MOVE_Y)), Y);
  notePressure(units, isWalking);
}

export function collideAll(): void {
  const grid = spatialGrid();
  const end = unitsEnd();
  for (let units: Unit = 0; units < end; units += 16) {
    const flags = v128.load(units, FLAGS);
    const isStanding = lacksBits(flags, i32x4.splat(FLAG_MOVING));
    const isSettling = v128.andnot(isStanding, lacksBits(flags, i32x4.splat(FLAG_JOSTLED)));
    const isItsTurn = ticksToTurn(units, WAITING_CYCLE) === WAITING_CYCLE;
    const isWalking = v128.andnot(lacksBits(flags, i32x4.splat(isItsTurn ? 0 : FLAG_HELD_UP)), isStanding);
    if (v128.any_true(v128.or(isWalking, isSettling))) collideFour(grid, units, isWalking, isSettling);
  }
}
