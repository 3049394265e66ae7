// Splits a group into parties that can form up together: those of one layer who can all reach the goal, or those
// of one mobility who are cut off from it in the same region.
import { FLAG_SENT_SHORT, MOBILITY_COUNT, SIZE_CLASS_COUNT } from "../../layout/codes";
import { LIST_HANDLE, LIST_HUB, MOBILITY } from "../../layout/columns";
import { FORMATION_SPACE, GROUP_FLAGS } from "../../layout/memory";
import { cellAt, cellCentreX, cellCentreY, nearEnough } from "../../pathing/grid";
import { nearestCell } from "../../pathing/nearest";
import { NO_REGION, regionOfCell } from "../../pathing/regions";
import { lengthOf } from "../../util/scalar";
import { cellOfUnit, Unit, unitOf } from "../unit";

/** The key of the last unit asked about for each mobility, with its region, since neighbours share both. */
const LAST_ANSWERS = FORMATION_SPACE;

/** Negative for those who can reach the goal. */
function partyOf(unit: Unit, x: f32, y: f32): i32 {
  const mobility = load<i32>(unit, MOBILITY);
  const region = regionOfCell(mobility, cellOfUnit(unit));
  if (region === NO_REGION) return i32.MAX_VALUE;
  const last = LAST_ANSWERS + (mobility << 3);
  if (load<i32>(last) === region) return load<i32>(last, 4);

  const wanted = cellAt(mobility, x, y);
  const cell = nearestCell(mobility, region, wanted, wanted);
  const shortfall = lengthOf(cellCentreX(mobility, cell) - x, cellCentreY(mobility, cell) - y);
  const party =
    shortfall <= nearEnough(mobility) ? -1 - mobility / SIZE_CLASS_COUNT : region * MOBILITY_COUNT + mobility;
  store<i32>(last, region);
  store<i32>(last, party, 4);
  return party;
}

/** Moves the first listed unit's party to the front of LIST_HANDLE, keeping the order, and gives its size. */
export function gatherParty(listed: i32, x: f32, y: f32): i32 {
  for (let mobility = 0; mobility < MOBILITY_COUNT; mobility++)
    store<i32>(mobility << 3, NO_REGION, LAST_ANSWERS);
  const party = partyOf(unitOf(load<u32>(LIST_HANDLE)), x, y);
  let members = 0;
  let others = 0;
  for (let index = 0; index < listed; index++) {
    const handle = load<u32>(index << 2, LIST_HANDLE);
    // The list of hubs is free until the party has been arranged.
    if (partyOf(unitOf(handle), x, y) === party) store<u32>(members++ << 2, handle, LIST_HANDLE);
    else store<u32>(others++ << 2, handle, LIST_HUB);
  }
  if (others > 0) memory.copy(LIST_HANDLE + (members << 2), LIST_HUB, others << 2);
  store<i32>(GROUP_FLAGS, party >= 0 ? FLAG_SENT_SHORT : 0);
  return members;
}
