// Making units, and ending them.

import { UNIT_CAPACITY } from "../../../core/codes.ts";
import { createCorpse, releaseCorpse, reserveCorpse } from "../../../game/combat/corpses.ts";
import type { Handle } from "../../../game/commands.ts";
import type { Point } from "../../../game/geometry.ts";
import { castBy, knownAbility } from "../../../game/spells/casting/cast.ts";
import { TIMED_LIFE } from "../../../game/spells/effects/summons.ts";
import { applyBuff } from "../../../game/spells/traits/buffs.ts";
import { adjust, adjustmentsOf } from "../../../game/units/adjustments.ts";
import { toRadians } from "../../../game/units/facing.ts";
import { changeOwner, createUnit, killUnit } from "../../../game/units/lifecycle.ts";
import { BOOLEAN, INTEGER, NOTHING, REAL, STRING, TYPE_ID } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { forgetWidget, PLAYER, UNIT } from "../../runtime/widget-kinds.ts";
import { LOCATION } from "../basics/places.ts";
import { announceNewUnit } from "../basics/regions.ts";
import { unitTypeNamed } from "../basics/type-names.ts";
import { colorOfUnit, setUnitColor } from "../world/unit-looks.ts";
import { finishRemovals, removeSoon } from "./removal.ts";

const CREATION_OPERATIONS = 200;
/** A buff must come from some ability, and a timed life reads nothing of it. This one is a plain summons. */
const TIMED_LIFE_SOURCE = "AHwe";
const SHORTEST_LIFE = 0.01;

const marks = defineScriptState("unitMarks", () => ({
  userData: new Map<Handle, number>(),
  /** They leave no body. */
  exploding: new Set<Handle>(),
}));

function setUnitSkin({ game }: Script, unit: Handle, skin: string): void {
  if (game.units.exists(unit) && game.objects.unit(skin))
    adjust(game, unit, { skin: skin === game.units.definitionOf(unit).id ? undefined : skin });
}

/** `degrees` is its facing. Gives 0 if it cannot be made. */
export function makeUnit(
  script: Script,
  owner: number,
  typeId: string,
  { x, y }: Point,
  degrees: number,
): Handle {
  const { game, threads, errors } = script;
  if (typeId === "") return 0;
  threads.charge(CREATION_OPERATIONS);
  const unit = createUnit(game, { typeId, owner, x, y, facing: toRadians(degrees) });
  if (unit !== 0) announceNewUnit(script, unit);
  else if (game.core.views.isFull)
    errors.report(`the match holds ${UNIT_CAPACITY} units, which is the most; one more was not made`);
  return unit;
}

function makeNamed(script: Script, owner: number, name: string, place: Point, degrees: number): Handle {
  return makeUnit(script, owner, unitTypeNamed(script.game, name) ?? "", place, degrees);
}

export const existence: Subject = {
  title: "Making and ending units",
  natives: {
    CreateUnit: native([PLAYER, TYPE_ID, REAL, REAL, REAL], UNIT, (script, owner, typeId, x, y, degrees) =>
      makeUnit(script, owner, typeId, { x, y }, degrees),
    ),
    BlzCreateUnitWithSkin: native(
      [PLAYER, TYPE_ID, REAL, REAL, REAL, TYPE_ID],
      UNIT,
      (script, owner, typeId, x, y, degrees, skin) => {
        const unit = makeUnit(script, owner, typeId, { x, y }, degrees);
        if (skin !== typeId) setUnitSkin(script, unit, skin);
        return unit;
      },
    ),
    BlzSetUnitSkin: native([UNIT, TYPE_ID], NOTHING, setUnitSkin),
    BlzGetUnitSkin: native(
      [UNIT],
      TYPE_ID,
      ({ game }, unit) => adjustmentsOf(game, unit).skin ?? game.units.definitionOf(unit).id,
    ),
    CreateUnitAtLoc: native([PLAYER, TYPE_ID, LOCATION, REAL], UNIT, makeUnit),
    CreateUnitByName: native([PLAYER, STRING, REAL, REAL, REAL], UNIT, (script, owner, name, x, y, degrees) =>
      makeNamed(script, owner, name, { x, y }, degrees),
    ),
    CreateUnitAtLocByName: native([PLAYER, STRING, LOCATION, REAL], UNIT, makeNamed),
    CreateCorpse: native(
      [PLAYER, TYPE_ID, REAL, REAL, REAL],
      UNIT,
      ({ game }, owner, typeId, x, y, degrees) =>
        createCorpse(game, { typeId, owner, x, y, facing: toRadians(degrees) }),
    ),
    KillUnit: native([UNIT], NOTHING, ({ game }, unit) => killUnit(game, unit)),
    RemoveUnit: native([UNIT], NOTHING, removeSoon),
    SetUnitExploded: native([UNIT, BOOLEAN], NOTHING, (script, unit, explodes) => {
      if (explodes) marks(script).exploding.add(unit);
      else marks(script).exploding.delete(unit);
    }),
    UnitSuspendDecay: native([UNIT, BOOLEAN], NOTHING, ({ game }, unit, isSuspended) =>
      isSuspended ? reserveCorpse(game, unit) : releaseCorpse(game, unit),
    ),
    UnitApplyTimedLife: native([UNIT, TYPE_ID, REAL], NOTHING, ({ game }, unit, id, seconds) => {
      const cast = castBy(game, unit, knownAbility(game, TIMED_LIFE_SOURCE, 1));
      applyBuff(cast, unit, TIMED_LIFE, { id, seconds: Math.max(seconds, SHORTEST_LIFE) });
    }),
    SetUnitOwner: native([UNIT, PLAYER, BOOLEAN], NOTHING, (script, unit, owner, changesColor) => {
      const color = changesColor ? undefined : colorOfUnit(script, unit);
      changeOwner(script.game, unit, owner);
      if (script.game.units.exists(unit)) setUnitColor(script, unit, color);
    }),
    SetPlayerUnitsOwner: native([PLAYER, INTEGER], NOTHING, ({ game }, player, owner) => {
      if (game.roster.exists(owner))
        for (const unit of game.units.ownedBy(player)) changeOwner(game, unit, owner);
    }),
    SetUnitUserData: native([UNIT, INTEGER], NOTHING, (script, unit, value) =>
      marks(script).userData.set(unit, value),
    ),
    GetUnitUserData: native([UNIT], INTEGER, (script, unit) => marks(script).userData.get(unit)),
  },
  install(script) {
    const { game, hooks } = script;
    game.hooks.died.listen((unit) => {
      if (marks(script).exploding.has(unit) && !game.units.definitionOf(unit).isHero)
        removeSoon(script, unit);
    });
    game.hooks.removed.listen((unit) => forgetWidget(script, unit));
    hooks.unitForgotten.listen((unit) => {
      marks(script).userData.delete(unit);
      marks(script).exploding.delete(unit);
    });
    hooks.settled.listen(() => finishRemovals(script));
  },
};
