// Room for a crowd: spots on a hexagonal lattice, flooding outwards from a centre and round the walls.
import { FORMATION_SPACE } from "../../layout/memory";
import { clampedFineX, clampedFineY, FINE_BITS } from "../../pathing/grid";
import { isLineClear } from "../../pathing/line";
import { firstTileWith, mobilityMap, tileAt } from "../../pathing/tiles";
import { pack, packedX, packedY } from "../../util/scalar";

const LATTICE_SIDE = 1024;
const LATTICE_CENTRE = LATTICE_SIDE / 2;
const ROW_HEIGHT: f32 = 0.866;
/** A byte per lattice point, left all zero between floods. */
const IS_TAKEN = FORMATION_SPACE + 6 * (1 << 20);
/** Packed lattice points in the order found, which is also the flood's queue. */
const SPOTS = IS_TAKEN + LATTICE_SIDE * LATTICE_SIDE;

let centreX: f32 = 0;
let centreY: f32 = 0;
let spacing: f32 = 0;
let spotCount = 0;

function spotAt(index: i32): i32 {
  return load<i32>(index << 2, SPOTS);
}

function takenAddress(spot: i32): usize {
  return IS_TAKEN + packedY(spot) * LATTICE_SIDE + packedX(spot);
}

function latticeX(spot: i32): f32 {
  return (
    centreX + (<f32>(packedX(spot) - LATTICE_CENTRE) + <f32>(packedY(spot) - LATTICE_CENTRE) / 2) * spacing
  );
}

function latticeY(spot: i32): f32 {
  return centreY + <f32>(packedY(spot) - LATTICE_CENTRE) * spacing * ROW_HEIGHT;
}

export function spotX(index: i32): f32 {
  return latticeX(spotAt(index < spotCount ? index : index % spotCount));
}

export function spotY(index: i32): f32 {
  return latticeY(spotAt(index < spotCount ? index : index % spotCount));
}

function takeSpot(spot: i32): void {
  store<u8>(takenAddress(spot), 1);
  store<i32>(spotCount++ << 2, spot, SPOTS);
}

/** Whether the tiles within a step of a spot are all open, which spares the six line tests. */
function isWellInTheOpen(mobility: i32, spot: i32): bool {
  const west = firstTileWith(clampedFineX(mobility, latticeX(spot) - spacing) >> FINE_BITS);
  const east = firstTileWith(clampedFineX(mobility, latticeX(spot) + spacing) >> FINE_BITS);
  const south = firstTileWith(clampedFineY(mobility, latticeY(spot) - spacing) >> FINE_BITS);
  const north = firstTileWith(clampedFineY(mobility, latticeY(spot) + spacing) >> FINE_BITS);
  const map = mobilityMap(mobility);
  const isSouthOpen =
    map.summaryOf(tileAt(west, south)).hasNoObstacle && map.summaryOf(tileAt(east, south)).hasNoObstacle;
  const isNorthOpen =
    map.summaryOf(tileAt(west, north)).hasNoObstacle && map.summaryOf(tileAt(east, north)).hasNoObstacle;
  return isSouthOpen && isNorthOpen && east - west <= 1 && north - south <= 1;
}

/** @inline */
function floodTo(mobility: i32, from: i32, isInOpen: bool, stepX: i32, stepY: i32): void {
  const spot = from + stepX + (stepY << 16);
  if (packedX(spot) >= LATTICE_SIDE || packedY(spot) >= LATTICE_SIDE || load<u8>(takenAddress(spot)) !== 0)
    return;
  if (isInOpen || isLineClear(mobility, latticeX(from), latticeY(from), latticeX(spot), latticeY(spot)))
    takeSpot(spot);
}

/** Finds spots for `spotX` and `spotY`. If the place is too small for `count`, they repeat, and it gives false. */
export function findSpots(mobility: i32, x: f32, y: f32, apart: f32, count: i32): bool {
  centreX = x;
  centreY = y;
  spacing = apart;
  spotCount = 0;
  takeSpot(pack(LATTICE_CENTRE, LATTICE_CENTRE));
  for (let index = 0; index < spotCount && spotCount < count; index++) {
    const spot = spotAt(index);
    const isInOpen = isWellInTheOpen(mobility, spot);
    floodTo(mobility, spot, isInOpen, 1, 0);
    floodTo(mobility, spot, isInOpen, -1, 0);
    floodTo(mobility, spot, isInOpen, 0, 1);
    floodTo(mobility, spot, isInOpen, 0, -1);
    floodTo(mobility, spot, isInOpen, -1, 1);
    floodTo(mobility, spot, isInOpen, 1, -1);
  }
  for (let index = 0; index < spotCount; index++) store<u8>(takenAddress(spotAt(index)), 0);
  return spotCount >= count;
}
