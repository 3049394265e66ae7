// Events that are found by looking: a unit that comes near, takes a target, or is rescued. Only units that a script has
// named are looked at.
import { EVERY_PLAYER, SLOT_MASK } from "../../../core/codes.ts";
import type { Handle } from "../../../game/commands.ts";
import { changeOwner } from "../../../game/units/lifecycle.ts";
import { gapTo } from "../../../game/widgets.ts";
import { ENUMERATIONS } from "../../api/enumerations.ts";
import { EVENTS } from "../../api/event-ids.ts";
import { type Expression, FILTER, passes } from "../../runtime/conditions.ts";
import { BOOLEAN, NOTHING, REAL } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import { PICKS } from "../../runtime/picks.ts";
import { defineResponses } from "../../runtime/responses.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import {
  EVENT,
  fire,
  isListening,
  type Registration,
  register,
  registrationsFor,
  TRIGGER,
  unregisterAll,
} from "../../runtime/triggers.ts";
import { PLAYER, UNIT } from "../../runtime/widget-kinds.ts";
import { isAllianceSet } from "../basics/players.ts";
import { seatsOf } from "../basics/seats.ts";
import { aboutUnit, raiseUnitEvent, unitEvent } from "./unit-triggers.ts";

/** The game gives this event a number, and no constant. */
const IN_RANGE = 97;
const TICKS_BETWEEN_LOOKS = 4;
const TICKS_BETWEEN_RESCUES = 16;
const USUAL_RESCUE_RANGE = 384;
const [ACQUIRED, TARGET_IN_RANGE, RESCUED] = [
  unitEvent("ACQUIRED_TARGET"),
  unitEvent("TARGET_IN_RANGE"),
  unitEvent("RESCUED"),
];

const answers = defineResponses({ GetEventTargetUnit: UNIT, GetRescuer: UNIT });

interface Circle {
  readonly range: number;
  readonly filter?: Expression;
  inside: Set<Handle>;
}

const watched = defineScriptState("nearness", () => ({
  targets: new Map<Handle, { readonly target: Handle; isInRange: boolean }>(),
  /** By unit, a bit for each player who may rescue it. */
  rescuers: new Map<Handle, number>(),
  rescueRanges: new Map<Handle, number>(),
}));

function unitsTouching({ game }: Script, centre: Handle, range: number, owners: number): Handle[] {
  const { x, y } = game.units.positionOf(centre);
  const count = game.core.calls.listUnitsTouching(x, y, range, owners);
  const near = Array.from(game.core.views.lists.handle.subarray(0, count));
  return near.filter((unit) => unit !== centre && !game.isUntouchable(unit));
}

function lookRound(script: Script, registration: Registration<Circle>): void {
  const { details: circle } = registration;
  const before = circle.inside;
  circle.inside = new Set(unitsTouching(script, registration.subject as Handle, circle.range, EVERY_PLAYER));
  for (const unit of circle.inside) {
    if (before.has(unit) || !script.game.units.isAlive(unit) || !isListening(script, registration)) continue;
    const responses = { ...aboutUnit(script, unit), GetEnteringUnit: unit };
    if (passes(script, circle.filter, PICKS.GetFilterUnit, unit, responses))
      fire(script, registration, responses);
  }
}

function lookAtTarget(script: Script, unit: Handle): void {
  const { game } = script;
  const { targets } = watched(script);
  const target = game.core.views.units.target[unit & SLOT_MASK];
  if (!game.units.isAlive(target)) {
    targets.delete(unit);
    return;
  }
  const responses = answers.of({ GetEventTargetUnit: target });
  const known = targets.get(unit);
  const aim = known?.target === target ? known : { target, isInRange: false };
  targets.set(unit, aim);
  if (aim !== known) raiseUnitEvent(script, ACQUIRED, unit, responses, { filtered: target });
  if (
    aim.isInRange ||
    !game.units.statsOf(unit).weapons.some(({ range }) => gapTo(game, unit, target) <= range)
  )
    return;
  aim.isInRange = true;
  raiseUnitEvent(script, TARGET_IN_RANGE, unit, responses, { filtered: target });
}

/** Those whom a script has named, and all of a player who has let others rescue them. */
function captives(script: Script): Map<Handle, number> {
  const found = new Map(watched(script).rescuers);
  const seats = seatsOf(script);
  for (const [owner, { control }] of seats.entries()) {
    if (control !== ENUMERATIONS.mapcontrol.MAP_CONTROL_RESCUABLE) continue;
    let rescuers = 0;
    for (const other of seats.keys())
      if (isAllianceSet(script, owner, other, ENUMERATIONS.alliancetype.ALLIANCE_RESCUABLE))
        rescuers |= 1 << other;
    if (rescuers !== 0) for (const unit of script.game.units.ownedBy(owner)) found.set(unit, rescuers);
  }
  return found;
}

function rescueCaptives(script: Script): void {
  const { game } = script;
  const { rescuers, rescueRanges } = watched(script);
  for (const [unit, players] of captives(script)) {
    const others = game.units.isInWorld(unit) ? players & ~(1 << game.units.ownerOf(unit)) : 0;
    if (others === 0) continue;
    const [rescuer] = unitsTouching(script, unit, rescueRanges.get(unit) ?? USUAL_RESCUE_RANGE, others);
    if (!rescuer) continue;
    rescuers.delete(unit);
    const player = game.units.ownerOf(rescuer);
    raiseUnitEvent(script, RESCUED, unit, answers.of({ GetRescuer: rescuer }));
    changeOwner(game, unit, player);
  }
}

function look(script: Script): void {
  const { tick } = script.game;
  for (const event of [
    EVENTS.unitevent.EVENT_UNIT_ACQUIRED_TARGET,
    EVENTS.unitevent.EVENT_UNIT_TARGET_IN_RANGE,
  ])
    for (const { subject } of registrationsFor(script, event)) lookAtTarget(script, subject as Handle);
  if (tick % TICKS_BETWEEN_LOOKS === 0)
    for (const registration of registrationsFor<Circle>(script, IN_RANGE)) lookRound(script, registration);
  if (tick % TICKS_BETWEEN_RESCUES === 0) rescueCaptives(script);
}

export const nearness: Subject = {
  title: "Nearness, targets and rescues",
  natives: {
    ...answers.natives,
    TriggerRegisterUnitInRange: native(
      [TRIGGER, UNIT, REAL, FILTER],
      EVENT,
      (script, trigger, unit, range, filter) =>
        register<Circle>(script, trigger, IN_RANGE, unit, { range, filter, inside: new Set() }),
    ),
    SetUnitRescuable: native([UNIT, PLAYER, BOOLEAN], NOTHING, (script, unit, player, isRescuable) => {
      const { rescuers } = watched(script);
      const others = (rescuers.get(unit) ?? 0) & ~(1 << player);
      rescuers.set(unit, isRescuable ? others | (1 << player) : others);
    }),
    SetUnitRescueRange: native([UNIT, REAL], NOTHING, (script, unit, range) =>
      watched(script).rescueRanges.set(unit, range),
    ),
  },
  install(script) {
    script.hooks.tick.listen(() => look(script));
    script.hooks.unitForgotten.listen((unit) => {
      for (const byUnit of Object.values(watched(script))) byUnit.delete(unit);
      unregisterAll(script, IN_RANGE, unit);
    });
  },
};
