// Which players see each unit.
import { DETECTS_ALL, DETECTS_INVISIBLE, EVENT_SIGHTING, FLAG_HIDDEN } from "../../layout/codes";
import { CONCEALMENT, FLAGS, HANDLE, KNOWN_TO, RADIUS, SEEN_BY, TARGET, X, Y } from "../../layout/columns";
import { AREA_SHOWS_BURROWED, AREA_SHOWS_INVISIBLE, SEEN_AS_LANDMARK } from "../../layout/vision";
import { lacksBits } from "../../util/vector";
import { emitEvent } from "../events";
import { hasFlag, livingUnitOf, NO_UNIT, ownerOf, Unit, unitOf, unitsEnd } from "../unit";
import { cellsOfUnits } from "./eyes";
import {
  Cell,
  EVERYONE,
  fogGrid,
  isAnythingHidden,
  SENSE_BURROWED,
  SENSE_INVISIBLE,
  watchersOf,
  withAllies,
} from "./fog-grid";

/** A bit for each player who sees any cell within a square. One that it only touches does not count. */
export function watchersOfSquare(x: f32, y: f32, halfSide: f32): i32 {
  const grid = fogGrid();
  const reach = max<f32>(halfSide - 1, 0);
  const west = grid.columnAt(x - reach);
  const east = grid.columnAt(x + reach);
  let watchers = 0;
  for (let row = grid.rowAt(y - reach), north = grid.rowAt(y + reach); row <= north; row++) {
    for (let column = west; column <= east; column++) watchers |= watchersOf(grid.cellOf(column, row));
  }
  return watchers;
}

function detectorsOf(cell: Cell, kind: i32): i32 {
  const grid = fogGrid();
  const isInvisible = kind === DETECTS_INVISIBLE;
  const byUnits = load<i32>(grid.sensedWord(isInvisible ? SENSE_INVISIBLE : SENSE_BURROWED, cell));
  const byAreas = load<i32>(grid.areaWord(isInvisible ? AREA_SHOWS_INVISIBLE : AREA_SHOWS_BURROWED, cell));
  return withAllies(byUnits) | byAreas;
}

function watchersOfUnit(unit: Unit): i32 {
  if (hasFlag(unit, FLAG_HIDDEN)) return load<i32>(unit, KNOWN_TO);
  const x = load<f32>(unit, X);
  const y = load<f32>(unit, Y);
  const concealment = load<i32>(unit, CONCEALMENT);
  let watchers = watchersOfSquare(x, y, concealment & SEEN_AS_LANDMARK ? load<f32>(unit, RADIUS) : 0);
  if (concealment & DETECTS_ALL) watchers &= detectorsOf(fogGrid().cellAt(x, y), concealment & DETECTS_ALL);
  return watchers | load<i32>(unit, KNOWN_TO);
}

/** As things stand now, rather than at the last step. It changes nothing. */
export function seenBy(handle: u32): i32 {
  const unit = unitOf(handle);
  return unit === NO_UNIT ? 0 : watchersOfUnit(unit);
}

function markConcealed(unit: Unit): void {
  const before = load<i32>(unit, SEEN_BY);
  const watchers = watchersOfUnit(unit);
  store<i32>(unit, watchers, SEEN_BY);
  if (watchers === before || (load<i32>(unit, CONCEALMENT) & SEEN_AS_LANDMARK) === 0) return;
  store<i32>(emitEvent(EVENT_SIGHTING, load<u32>(unit, HANDLE), before), watchers, 12);
}

/** @inline */
function gatherWords(words: usize, indices: v128): v128 {
  const offsets = i32x4.shl(indices, 2);
  return i32x4(
    load<i32>(words + <usize>i32x4.extract_lane(offsets, 0)),
    load<i32>(words + <usize>i32x4.extract_lane(offsets, 1)),
    load<i32>(words + <usize>i32x4.extract_lane(offsets, 2)),
    load<i32>(words + <usize>i32x4.extract_lane(offsets, 3)),
  );
}

/** Fills SEEN_BY: four at a time from their cells, and one by one for the invisible and for buildings. */
export function markSeen(): void {
  const grid = fogGrid();
  const end = unitsEnd();
  const zero = i32x4.splat(0);
  const hasFog = isAnythingHidden();
  for (let units: Unit = 0; units < end; units += 16) {
    const byCell = hasFog ? gatherWords(grid.visible, cellsOfUnits(grid, units)) : i32x4.splat(EVERYONE);
    const isOutside = lacksBits(v128.load(units, FLAGS), i32x4.splat(FLAG_HIDDEN));
    const isThere = v128.andnot(isOutside, i32x4.eq(v128.load(units, HANDLE), zero));
    const watchers = v128.or(v128.and(byCell, isThere), v128.load(units, KNOWN_TO));
    const isConcealed = i32x4.ne(v128.load(units, CONCEALMENT), zero);
    v128.store(units, v128.bitselect(v128.load(units, SEEN_BY), watchers, isConcealed), SEEN_BY);
    for (let lanes = i32x4.bitmask(isConcealed); lanes !== 0; lanes &= lanes - 1)
      markConcealed(units + ((<usize>ctz<i32>(lanes)) << 2));
  }
}

/** Its living target, or NO_UNIT if its player has lost sight of that. A building is where it was last seen. */
export function targetInSight(unit: Unit): Unit {
  const target = livingUnitOf(load<u32>(unit, TARGET));
  if (target === NO_UNIT || (load<i32>(target, SEEN_BY) & (1 << ownerOf(unit))) !== 0) return target;
  return load<i32>(target, CONCEALMENT) === SEEN_AS_LANDMARK ? target : NO_UNIT;
}
