// Where a unit is, and how it moves.

import { setAcquisitionRange } from "../../../game/combat/acquisition.ts";
import { layCorpseAt } from "../../../game/combat/corpses.ts";
import type { Handle } from "../../../game/commands.ts";
import { postGuard, removeGuardPost } from "../../../game/creeps/guarding.ts";
import type { Game } from "../../../game/game.ts";
import { distanceBetween, type Point } from "../../../game/geometry.ts";
import { stopUnit } from "../../../game/orders/dispatch.ts";
import { adjust } from "../../../game/units/adjustments.ts";
import { speedOf } from "../../../game/units/apply-stats.ts";
import { toDegrees, toRadians } from "../../../game/units/facing.ts";
import { layFooting, liftFooting, snapToBuildGrid } from "../../../game/units/footings.ts";
import { gapTo } from "../../../game/widgets.ts";
import { BOOLEAN, NOTHING, REAL } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { PLAYER, UNIT } from "../../runtime/widget-kinds.ts";
import { LOCATION } from "../basics/places.ts";

const HALF_TURN_DEGREES = 180;

/** Whatever is there. It keeps its order. */
function pinAt(game: Game, unit: Handle, place: Point): void {
  if (game.units.isAlive(unit)) game.core.calls.pinUnit(unit, place.x, place.y);
  else layCorpseAt(game, unit, place);
}

/** To the nearest place where it fits. It stops. */
function putAt({ game }: Script, unit: Handle, place: Point): void {
  const { isStructure, isBodiless, definition } = game.units.statsOf(unit);
  if (!game.units.isInWorld(unit)) {
    pinAt(game, unit, place);
    return;
  }
  if (isStructure) {
    const snapped = snapToBuildGrid(game, definition, place);
    liftFooting(game, unit);
    layFooting(game, unit, definition, snapped);
    pinAt(game, unit, snapped);
    return;
  }
  stopUnit(game, unit);
  if (isBodiless) pinAt(game, unit, place);
  else game.core.calls.teleportUnit(unit, place.x, place.y);
}

function face({ game }: Script, unit: Handle, degrees: number): void {
  game.core.calls.setFacing(unit, toRadians(degrees));
}

function isWithin({ game }: Script, unit: Handle, place: Point, range: number): boolean {
  return distanceBetween(game.units.positionOf(unit), place) - game.units.radiusOf(unit) <= range;
}

export const motion: Subject = {
  title: "Units' places and movement",
  natives: {
    GetUnitX: native([UNIT], REAL, ({ game }, unit) => game.units.positionOf(unit).x),
    GetUnitY: native([UNIT], REAL, ({ game }, unit) => game.units.positionOf(unit).y),
    GetUnitLoc: native([UNIT], LOCATION, ({ game }, unit) => game.units.positionOf(unit)),
    SetUnitX: native([UNIT, REAL], NOTHING, ({ game }, unit, x) =>
      pinAt(game, unit, { x, y: game.units.positionOf(unit).y }),
    ),
    SetUnitY: native([UNIT, REAL], NOTHING, ({ game }, unit, y) =>
      pinAt(game, unit, { x: game.units.positionOf(unit).x, y }),
    ),
    SetUnitPosition: native([UNIT, REAL, REAL], NOTHING, (script, unit, x, y) =>
      putAt(script, unit, { x, y }),
    ),
    SetUnitPositionLoc: native([UNIT, LOCATION], NOTHING, putAt),
    GetUnitFacing: native([UNIT], REAL, ({ game }, unit) => toDegrees(game.core.calls.facingOf(unit))),
    SetUnitFacing: native([UNIT, REAL], NOTHING, face),
    SetUnitFacingTimed: native([UNIT, REAL, REAL], NOTHING, face),
    BlzSetUnitFacingEx: native([UNIT, REAL], NOTHING, face),
    GetUnitMoveSpeed: native([UNIT], REAL, ({ game }, unit) => speedOf(game, game.units.statsOf(unit))),
    GetUnitDefaultMoveSpeed: native([UNIT], REAL, ({ game }, unit) => game.units.definitionOf(unit).speed),
    SetUnitMoveSpeed: native([UNIT, REAL], NOTHING, ({ game }, unit, speed) => adjust(game, unit, { speed })),
    GetUnitTurnSpeed: native(
      [UNIT],
      REAL,
      ({ game }, unit) => game.units.statsOf(unit).turnRate ?? game.units.definitionOf(unit).turnRate,
    ),
    GetUnitDefaultTurnSpeed: native([UNIT], REAL, ({ game }, unit) => game.units.definitionOf(unit).turnRate),
    SetUnitTurnSpeed: native([UNIT, REAL], NOTHING, ({ game }, unit, turnRate) =>
      adjust(game, unit, { turnRate }),
    ),
    // These two are in radians, and the default in degrees, as in the game.
    GetUnitPropWindow: native([UNIT], REAL, ({ game }, unit) =>
      toRadians(game.units.statsOf(unit).propulsionWindow ?? game.units.definitionOf(unit).propulsionWindow),
    ),
    SetUnitPropWindow: native([UNIT, REAL], NOTHING, ({ game }, unit, radians) =>
      adjust(game, unit, { propulsionWindow: (radians * HALF_TURN_DEGREES) / Math.PI }),
    ),
    GetUnitDefaultPropWindow: native(
      [UNIT],
      REAL,
      ({ game }, unit) => game.units.definitionOf(unit).propulsionWindow,
    ),
    GetUnitAcquireRange: native([UNIT], REAL, ({ game }, unit) => game.units.statsOf(unit).acquisitionRange),
    GetUnitDefaultAcquireRange: native(
      [UNIT],
      REAL,
      ({ game }, unit) => game.units.definitionOf(unit).acquisitionRange,
    ),
    SetUnitAcquireRange: native([UNIT, REAL], NOTHING, ({ game }, unit, range) =>
      setAcquisitionRange(game, unit, range),
    ),
    SetUnitPathing: native([UNIT, BOOLEAN], NOTHING, ({ game }, unit, collides) =>
      adjust(game, unit, { isBodiless: collides ? undefined : true }),
    ),
    BlzGetUnitCollisionSize: native(
      [UNIT],
      REAL,
      ({ game }, unit) => game.units.definitionOf(unit).collisionRadius,
    ),
    IsUnitInRange: native(
      [UNIT, UNIT, REAL],
      BOOLEAN,
      ({ game }, unit, other, range) => gapTo(game, unit, other) <= range,
    ),
    IsUnitInRangeXY: native([UNIT, REAL, REAL, REAL], BOOLEAN, (script, unit, x, y, range) =>
      isWithin(script, unit, { x, y }, range),
    ),
    IsUnitInRangeLoc: native([UNIT, LOCATION, REAL], BOOLEAN, isWithin),
    SetUnitCreepGuard: native([UNIT, BOOLEAN], NOTHING, ({ game }, unit, guards) =>
      guards ? postGuard(game, unit) : removeGuardPost(game, unit),
    ),
    RemoveGuardPosition: native([UNIT], NOTHING, ({ game }, unit) => removeGuardPost(game, unit)),
    RecycleGuardPosition: native([UNIT], NOTHING, ({ game }, unit) => removeGuardPost(game, unit)),
    RemoveAllGuardPositions: native([PLAYER], NOTHING, ({ game }, player) => {
      for (const unit of game.units.ownedBy(player)) removeGuardPost(game, unit);
    }),
  },
};
