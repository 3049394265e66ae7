// Turning a flow field into a waypoint.
import { Field } from "../../flowfield/cache";
import { BIAS_LENGTH, descend } from "../../flowfield/descend";
import { FLAG_HELD_UP, FLAG_QUEUEING } from "../../layout/codes";
import { GOAL_X, GOAL_Y, MOBILITY, PRESSURE, X, Y } from "../../layout/columns";
import { CELL_SIZE } from "../../layout/limits";
import { SORT_SPACE } from "../../layout/memory";
import { cellCentreX, cellCentreY, centreOfCell, fineX, fineY } from "../../pathing/grid";
import { firstObstacle, isLineClear } from "../../pathing/line";
import { lengthOf, packedX, packedY } from "../../util/scalar";
import { canWalkStraightTo, distanceTo, hasFlag, Unit } from "../unit";
import { walkTowards } from "./trip";

const LOOK_AHEAD_CELLS = 10;
/** In a crowd it looks farther, to see a corner coming. */
const CROWDED_LOOK_AHEAD_CELLS = 20;
const PRESSURE_OF_CROWD: f32 = 0.12;
/** How far a crowded unit turns away from a corner, as cosine and sine, and how far it then aims. */
const SWING_COSINE: f32 = 0.55;
const SWING_SINE: f32 = 0.835;
const SWING_REACH: f32 = 6 * <f32>CELL_SIZE;
/** The stepping thread's own search is at work on routes, so trails go here. */
const TRAIL = SORT_SPACE;

function trailCell(steps: i32): i32 {
  return load<i32>((steps - 1) << 2, TRAIL);
}

/**
 * The shortest ways round a corner all merge into single file. So a crowded unit swings out, away from the
 * part of its way that is `hidden`, if there is room: the crowd then wheels round several abreast.
 */
function trySwingingWide(unit: Unit, x: f32, y: f32, hidden: i32): bool {
  const mobility = load<i32>(unit, MOBILITY);
  const fromX = load<f32>(unit, X);
  const fromY = load<f32>(unit, Y);
  const scale = SWING_REACH / max<f32>(distanceTo(unit, x, y), 1);
  const aheadX = (x - fromX) * scale;
  const aheadY = (y - fromY) * scale;
  const turnsLeft =
    aheadX * (cellCentreY(mobility, hidden) - fromY) > aheadY * (cellCentreX(mobility, hidden) - fromX);
  const sine = turnsLeft ? -SWING_SINE : SWING_SINE;
  const wideX = aheadX * SWING_COSINE - aheadY * sine;
  const wideY = aheadY * SWING_COSINE + aheadX * sine;
  // Room at the corner too: in a gateway, swinging out would only block those on the other side.
  const hasRoom =
    canWalkStraightTo(unit, fromX + wideX, fromY + wideY) &&
    isLineClear(mobility, x, y, x + wideX, y + wideY);
  if (hasRoom) walkTowards(unit, fromX + wideX, fromY + wideY);
  return hasRoom;
}

/** Heads for the farthest cell in sight among the next few down the field. */
export function aimDownField(unit: Unit, field: Field, cell: i32): void {
  const mobility = field.mobility;
  const towardsX = load<f32>(unit, GOAL_X) - load<f32>(unit, X);
  const towardsY = load<f32>(unit, GOAL_Y) - load<f32>(unit, Y);
  const scale = BIAS_LENGTH / max<f32>(lengthOf(towardsX, towardsY), 1);
  const isCrowded = hasFlag(unit, FLAG_QUEUEING) && load<f32>(unit, PRESSURE) > PRESSURE_OF_CROWD;
  const mostSteps = isCrowded && !hasFlag(unit, FLAG_HELD_UP) ? CROWDED_LOOK_AHEAD_CELLS : LOOK_AHEAD_CELLS;
  const length = descend(
    field.search,
    cell,
    <i32>(towardsX * scale),
    <i32>(towardsY * scale),
    TRAIL,
    mostSteps,
  );

  const fromX = fineX(mobility, load<f32>(unit, X));
  const fromY = fineY(mobility, load<f32>(unit, Y));
  let steps = length;
  for (; steps > 1; steps = (steps * 2) / 3) {
    const ahead = trailCell(steps);
    if (
      firstObstacle(mobility, fromX, fromY, centreOfCell(packedX(ahead)), centreOfCell(packedY(ahead))) === 0
    )
      break;
  }
  const x = cellCentreX(mobility, trailCell(steps));
  const y = cellCentreY(mobility, trailCell(steps));
  if (!isCrowded || steps === length || !trySwingingWide(unit, x, y, trailCell(length)))
    walkTowards(unit, x, y);
}
