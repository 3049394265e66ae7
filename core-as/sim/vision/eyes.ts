// Keeping each unit's stamps under it.
import { FLAG_HIDDEN } from "../../layout/codes";
import {
  AUDIENCE,
  BLIND_TICK,
  CONCEALMENT,
  DAY_SIGHT,
  DETECTION,
  FLAGS,
  FLASH_AUDIENCE,
  FLASH_END_TICK,
  FLASH_STAMP,
  HELD_AUDIENCE,
  HELD_DETECTION,
  HELD_SIGHT,
  KNOWN_TO,
  NIGHT_SIGHT,
  SEEN_BY,
  X,
  Y,
} from "../../layout/columns";
import { IS_NIGHT, SIGHT_CURSOR, SLOT_COUNT } from "../../layout/memory";
import { FOG_CELL_SIZE } from "../../layout/vision";
import { floorToIntegers, lacksBits } from "../../util/vector";
import { currentTick, hasFlag, NO_UNIT, ownerOf, Unit, unitOf, unitsEnd } from "../unit";
import { FogGrid, fogGrid, isAnythingHidden, MARGIN, refreshEveryCell, withAllies } from "./fog-grid";
import { clearStamps, exchangeStamp, holdStamp, patternOf } from "./stamps";

/** A crowd is looked over in this many ticks, and no fewer than this many slots in each. */
const TICKS_PER_ROUND = 4;
const FEWEST_SLOTS_PER_TICK = 1024;
/** What a tick may stamp. Those whom it does not reach are first in the next. */
const CELLS_PER_TICK = 100_000;
const MORE_CELLS_PER_SLOT = 10;

/** @inline */
function toCellUnits(positions: v128, origin: f32, count: i32): v128 {
  const cells = f32x4.mul(f32x4.sub(positions, f32x4.splat(origin)), f32x4.splat(1 / <f32>FOG_CELL_SIZE));
  return f32x4.floor(f32x4.pmin(f32x4.pmax(cells, f32x4.splat(0)), f32x4.splat(<f32>(count - 1))));
}

/** `cellAt` for four units. @inline */
export function cellsOfUnits(grid: FogGrid, units: Unit): v128 {
  const columns = toCellUnits(v128.load(units, X), grid.originX, grid.columns);
  const rows = toCellUnits(v128.load(units, Y), grid.originY, grid.rows);
  const inMap = floorToIntegers(f32x4.add(f32x4.mul(rows, f32x4.splat(<f32>grid.stride)), columns));
  return i32x4.add(inMap, i32x4.splat(<i32>grid.stride * MARGIN + MARGIN));
}

function sightColumn(): usize {
  return load<i32>(IS_NIGHT) ? NIGHT_SIGHT : DAY_SIGHT;
}

function cellOf(unit: Unit): i32 {
  return <i32>fogGrid().cellAt(load<f32>(unit, X), load<f32>(unit, Y));
}

function setFlash(unit: Unit, key: i32, audience: i32, endTick: i32): i32 {
  const cost = exchangeStamp(unit + FLASH_STAMP, load<i32>(unit, FLASH_AUDIENCE), key, audience);
  store<i32>(unit, audience, FLASH_AUDIENCE);
  store<i32>(unit, endTick, FLASH_END_TICK);
  return cost;
}

/** Gives its cost in cells. */
function restamp(unit: Unit): i32 {
  const isLooking = currentTick() < load<i32>(unit, BLIND_TICK) && !hasFlag(unit, FLAG_HIDDEN);
  const sight = isLooking && isAnythingHidden() ? load<i32>(sightColumn() + unit) : 0;
  const detection = isLooking ? load<i32>(unit, DETECTION) : 0;
  const cell = cellOf(unit);
  const before = load<i32>(unit, HELD_AUDIENCE);
  const audience = load<i32>(unit, AUDIENCE);
  store<i32>(unit, audience, HELD_AUDIENCE);
  let cost = exchangeStamp(unit + HELD_SIGHT, before, sight ? sight | cell : 0, audience);
  cost += exchangeStamp(unit + HELD_DETECTION, before, detection ? detection | cell : 0, audience);
  if (currentTick() >= load<i32>(unit, FLASH_END_TICK)) cost += setFlash(unit, 0, 0, 0);
  return cost;
}

/** @inline */
function keysOf(patterns: v128, cells: v128): v128 {
  return v128.andnot(v128.or(patterns, cells), i32x4.eq(patterns, i32x4.splat(0)));
}

/** A bit for each of four units for which `restamp` has something to do. @inline */
function findStale(grid: FogGrid, units: Unit, sights: usize, sightMask: v128): i32 {
  const now = i32x4.splat(currentTick());
  const isInWorld = lacksBits(v128.load(units, FLAGS), i32x4.splat(FLAG_HIDDEN));
  const isLooking = v128.and(i32x4.lt_s(now, v128.load(units, BLIND_TICK)), isInWorld);
  const cells = cellsOfUnits(grid, units);
  const sight = keysOf(v128.and(v128.load(sights + units), v128.and(isLooking, sightMask)), cells);
  const detection = keysOf(v128.and(v128.load(units, DETECTION), isLooking), cells);
  const spentFlash = v128.and(
    v128.load(units, FLASH_STAMP),
    i32x4.ge_s(now, v128.load(units, FLASH_END_TICK)),
  );
  const moved = v128.or(
    v128.xor(sight, v128.load(units, HELD_SIGHT)),
    v128.xor(detection, v128.load(units, HELD_DETECTION)),
  );
  return i32x4.bitmask(i32x4.ne(v128.or(moved, spentFlash), i32x4.splat(0)));
}

export function moveStamps(): void {
  const grid = fogGrid();
  const slots = load<i32>(SLOT_COUNT);
  const end = unitsEnd();
  const sights = sightColumn();
  const sightMask = i32x4.splat(isAnythingHidden() ? -1 : 0);
  let budget = CELLS_PER_TICK + slots * MORE_CELLS_PER_SLOT;
  let slotsLeft = min<i32>(slots, max<i32>(slots / TICKS_PER_ROUND, FEWEST_SLOTS_PER_TICK));
  let units: Unit = load<usize>(SIGHT_CURSOR);
  for (; slotsLeft > 0 && budget > 0; slotsLeft -= 4) {
    for (let lanes = findStale(grid, units, sights, sightMask); lanes !== 0; lanes &= lanes - 1)
      budget -= restamp(units + ((<usize>ctz<i32>(lanes)) << 2));
    units = units + 16 < end ? units + 16 : 0;
  }
  store<usize>(SIGHT_CURSOR, units);
}

/**
 * Takes effect at once. `audience` has a bit for each player whom it sees for, and `concealment` is the DETECTS_ kind
 * that it takes to see it, and SEEN_AS_LANDMARK.
 */
export function setSight(
  handle: u32,
  audience: i32,
  byDay: f32,
  byNight: f32,
  isFlying: bool,
  detectionRange: f32,
  detects: i32,
  concealment: i32,
): void {
  const unit = unitOf(handle);
  if (unit === NO_UNIT) return;
  store<i32>(unit, audience, AUDIENCE);
  store<i32>(unit, withAllies(audience), KNOWN_TO);
  store<i32>(unit, patternOf(byDay, isFlying, 0), DAY_SIGHT);
  store<i32>(unit, patternOf(byNight, isFlying, 0), NIGHT_SIGHT);
  store<i32>(unit, detects === 0 ? 0 : patternOf(detectionRange, true, detects), DETECTION);
  store<i32>(unit, concealment, CONCEALMENT);
  store<i32>(unit, i32.MAX_VALUE, BLIND_TICK);
  restamp(unit);
}

/** For one that has died: it sees for so many more ticks, and its own players see it only where they see the ground. */
export function fadeSight(handle: u32, ticks: i32): void {
  const unit = unitOf(handle);
  if (unit === NO_UNIT) return;
  store<i32>(unit, 0, KNOWN_TO);
  store<i32>(unit, currentTick() + ticks, BLIND_TICK);
}

/** Lights the ground round an attacker for its victim's player, if that player would not see it otherwise. */
export function exposeAttacker(handle: u32, victimHandle: u32, radius: f32, ticks: i32): void {
  const unit = unitOf(handle);
  const victim = unitOf(victimHandle);
  if (unit === NO_UNIT || victim === NO_UNIT || hasFlag(unit, FLAG_HIDDEN) || !isAnythingHidden()) return;
  const player = 1 << ownerOf(victim);
  const audience = load<i32>(unit, FLASH_AUDIENCE);
  const pattern = patternOf(radius, true, 0);
  // Where its own flash is what shows it, that must be kept alight.
  const isSeenAnyway = (load<i32>(unit, SEEN_BY) & player) !== 0 && (withAllies(audience) & player) === 0;
  if (pattern !== 0 && !isSeenAnyway)
    setFlash(unit, pattern | cellOf(unit), audience | player, currentTick() + ticks);
}

/** After a switch or an alliance has changed, whatever it costs. */
export function settleSight(): void {
  for (let unit: Unit = 0; unit < unitsEnd(); unit += 4) {
    if (load<i32>(unit, KNOWN_TO) !== 0) store<i32>(unit, withAllies(load<i32>(unit, AUDIENCE)), KNOWN_TO);
    restamp(unit);
  }
  refreshEveryCell();
}

/** After a restore. The stamps go back where they were, which for some is not yet where their units are. */
export function rebuildStamps(): void {
  clearStamps();
  for (let unit: Unit = 0; unit < unitsEnd(); unit += 4) {
    holdStamp(load<i32>(unit, HELD_SIGHT), load<i32>(unit, HELD_AUDIENCE));
    holdStamp(load<i32>(unit, HELD_DETECTION), load<i32>(unit, HELD_AUDIENCE));
    holdStamp(load<i32>(unit, FLASH_STAMP), load<i32>(unit, FLASH_AUDIENCE));
  }
  refreshEveryCell();
}
