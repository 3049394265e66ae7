// Most events of a unit can be waited for in two ways: for that unit, or for any unit of a player.
import type { Handle } from "../../../game/commands.ts";
import { EVENTS } from "../../api/event-ids.ts";
import { type Expression, FILTER, passes } from "../../runtime/conditions.ts";
import { enumerated } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import { PICKS } from "../../runtime/picks.ts";
import type { Responses } from "../../runtime/responses.ts";
import type { Script } from "../../runtime/script.ts";
import {
  common,
  EVENT,
  fire,
  isAwaited,
  isListening,
  register,
  registrationsFor,
  TRIGGER,
  type Trigger,
  unregisterAll,
} from "../../runtime/triggers.ts";
import { PLAYER, UNIT } from "../../runtime/widget-kinds.ts";

const { playerunitevent, unitevent } = EVENTS;

export interface UnitEvent {
  readonly ofPlayer: number;
  readonly ofUnit: number;
}

type UnitEventName = keyof typeof unitevent extends `EVENT_UNIT_${infer Name}` ? Name : never;

/** Nothing raises these, so a trigger that waits for one is reported. */
const LACKING_EVENTS = new Map<number, string>(
  Object.entries({ ...playerunitevent, ...unitevent })
    .filter(([name]) => name.endsWith("_STACK_ITEM"))
    .map(([name, event]) => [event, name]),
);

/** `name` is the end of both constants' names, such as "DEATH" or "HERO_LEVEL". */
export function unitEvent(name: UnitEventName): UnitEvent {
  const ofPlayers: Readonly<Record<string, number>> = playerunitevent;
  return {
    ofPlayer: ofPlayers[`EVENT_PLAYER_UNIT_${name}`] ?? ofPlayers[`EVENT_PLAYER_${name}`] ?? -1,
    ofUnit: unitevent[`EVENT_UNIT_${name}`],
  };
}

export function aboutUnit({ game }: Script, unit: Handle): Responses {
  return common.of({
    GetTriggerUnit: unit,
    GetTriggerWidget: unit,
    GetTriggerPlayer: game.units.ownerOf(unit),
  });
}

/** Quick: ask it before working out the event's answers. */
export function isHeard(script: Script, { ofPlayer, ofUnit }: UnitEvent, unit: Handle): boolean {
  return isAwaited(script, ofUnit, unit) || isAwaited(script, ofPlayer, script.game.units.ownerOf(unit));
}

/** `player` is whose triggers hear it, if not the owner's. `filtered` is the unit that their filters are asked about. */
export function raiseUnitEvent(
  script: Script,
  { ofPlayer, ofUnit }: UnitEvent,
  unit: Handle,
  answers: Responses,
  { player = script.game.units.ownerOf(unit), filtered = unit } = {},
): void {
  if (!isAwaited(script, ofUnit, unit) && !isAwaited(script, ofPlayer, player)) return;
  const responses = Object.assign(
    common.of({ GetTriggerUnit: unit, GetTriggerWidget: unit, GetTriggerPlayer: player }),
    answers,
  );
  const registrations = [
    ...registrationsFor<Expression | undefined>(script, ofPlayer, player),
    ...registrationsFor<Expression | undefined>(script, ofUnit, unit),
  ];
  for (const registration of registrations) {
    if (
      isListening(script, registration) &&
      passes(script, registration.details, PICKS.GetFilterUnit, filtered, responses)
    )
      fire(script, registration, responses);
  }
}

function waitFor(script: Script, trigger: Trigger, subject: number, event: number, filter?: Expression) {
  const lacking = LACKING_EVENTS.get(event);
  if (lacking) script.game.missing.report("event", lacking);
  // That one has a native of its own, which gives it the limit.
  if (event === unitevent.EVENT_UNIT_STATE_LIMIT) return undefined;
  return register(script, trigger, event, subject, filter);
}

const EVENTS_OF_ONE_UNIT = [...Object.values(unitevent), EVENTS.widgetevent.EVENT_WIDGET_DEATH];

export const unitTriggers: Subject = {
  title: "Waiting for units' events",
  natives: {
    TriggerRegisterPlayerUnitEvent: native(
      [TRIGGER, PLAYER, enumerated("playerunitevent"), FILTER],
      EVENT,
      waitFor,
    ),
    TriggerRegisterUnitEvent: native([TRIGGER, UNIT, enumerated("unitevent")], EVENT, waitFor),
    TriggerRegisterFilterUnitEvent: native([TRIGGER, UNIT, enumerated("unitevent"), FILTER], EVENT, waitFor),
  },
  install(script) {
    script.hooks.unitForgotten.listen((unit) => {
      for (const event of EVENTS_OF_ONE_UNIT) unregisterAll(script, event, unit);
    });
  },
};
