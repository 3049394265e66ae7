// Reading a search: from a cell, the neighbour that leads to the goal.

import { UNREACHED } from "../layout/codes";
import { GRID_STRIDE } from "../layout/memory";
import { packedX, packedY } from "../util/scalar";
import { DIAGONAL_COST, Search, STRAIGHT_COST } from "./search";

// A candidate step is one integer, so that the best is a plain maximum with no branch:
// closeness after paying for the step, then how well it suits the bias, then the step itself.
const STEP_BITS = 4;
const SUITABILITY_BITS = 6;
const NEUTRAL_SUITABILITY = 1 << (SUITABILITY_BITS - 1);
/** A bias is a direction of this length. */
export const BIAS_LENGTH: f32 = 4;
/** Stands in for the closeness of the current cell when distances are too long for 16 bits. */
const RELATIVE_CLOSENESS = 1024;

/** @inline */
function closenessAt(search: Search, address: usize, hereDistance: i32, isRebased: bool): i32 {
  if (!isRebased) return <i32>load<u16>(address);
  const distance = search.distanceAt(address);
  return distance === UNREACHED ? 0 : RELATIVE_CLOSENESS + hereDistance - distance;
}

/** @inline */
function candidate(closeness: i32, stepX: i32, stepY: i32, biasX: i32, biasY: i32): i32 {
  const isDiagonal = stepX !== 0 && stepY !== 0;
  const cost = isDiagonal ? DIAGONAL_COST : STRAIGHT_COST;
  // Weighted by the other cost, which makes straight and diagonal steps equally long.
  const suitability = (stepX * biasX + stepY * biasY) * (STRAIGHT_COST + DIAGONAL_COST - cost);
  const rank = ((closeness - cost) << SUITABILITY_BITS) + NEUTRAL_SUITABILITY + suitability;
  return (rank << STEP_BITS) | ((stepY + 1) << 2) | (stepX + 1);
}

/** A diagonal neighbour's closeness, or 0 if the step would cut a corner. */
function pastCorner(closeness: i32, oneSide: i32, otherSide: i32): i32 {
  return closeness & (-oneSide >> 31) & (-otherSide >> 31);
}

/** @inline */
function bestStep(search: Search, here: usize, biasX: i32, biasY: i32, isRebased: bool): i32 {
  const rowBytes = (<usize>load<i32>(GRID_STRIDE)) << 1;
  const above = here + rowBytes;
  const below = here - rowBytes;
  const distance = isRebased ? search.distanceAt(here) : 0;
  const west = closenessAt(search, here - 2, distance, isRebased);
  const east = closenessAt(search, here + 2, distance, isRebased);
  const south = closenessAt(search, below, distance, isRebased);
  const north = closenessAt(search, above, distance, isRebased);
  const southWest = pastCorner(closenessAt(search, below - 2, distance, isRebased), south, west);
  const southEast = pastCorner(closenessAt(search, below + 2, distance, isRebased), south, east);
  const northWest = pastCorner(closenessAt(search, above - 2, distance, isRebased), north, west);
  const northEast = pastCorner(closenessAt(search, above + 2, distance, isRebased), north, east);

  const alongRow = better(candidate(west, -1, 0, biasX, biasY), candidate(east, 1, 0, biasX, biasY));
  const alongColumn = better(candidate(south, 0, -1, biasX, biasY), candidate(north, 0, 1, biasX, biasY));
  const downwards = better(
    candidate(southWest, -1, -1, biasX, biasY),
    candidate(southEast, 1, -1, biasX, biasY),
  );
  const upwards = better(candidate(northWest, -1, 1, biasX, biasY), candidate(northEast, 1, 1, biasX, biasY));
  return better(better(alongRow, alongColumn), better(downwards, upwards));
}

/** The maximum in arithmetic: engines may compile `max` to a branch, which here cannot be predicted. */
function better(one: i32, other: i32): i32 {
  const lead = one - other;
  return one - (lead & (lead >> 31));
}

/**
 * Steps from a reached cell towards the goal, writing each packed cell to `trail`, and gives how many.
 * Between equally short ways it takes the one nearer the bias.
 */
export function descend(
  search: Search,
  start: i32,
  biasX: i32,
  biasY: i32,
  trail: usize,
  mostSteps: i32,
): i32 {
  const isRebased = search.base !== 0;
  let cell = start;
  for (let steps = 0; steps < mostSteps; steps++) {
    const here = search.addressOf(packedX(cell), packedY(cell));
    if (search.distanceAt(here) === 0) return steps;
    const best = isRebased
      ? bestStep(search, here, biasX, biasY, true)
      : bestStep(search, here, biasX, biasY, false);
    cell += (best & 3) - 1 + ((((best >> 2) & 3) - 1) << 16);
    store<i32>(trail + ((<usize>steps) << 2), cell);
  }
  return mostSteps;
}
