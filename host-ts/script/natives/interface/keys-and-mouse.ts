import type { InputValue } from "../../../game/commands.ts";
import { awaitedInput, forcedKeys, INPUTS } from "../../../ui/stage/script-input.ts";
import { EVENTS } from "../../api/event-ids.ts";
import { BOOLEAN, enumerated, INTEGER, NOTHING, REAL, STRING } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import { defineResponses } from "../../runtime/responses.ts";
import type { Script } from "../../runtime/script.ts";
import {
  common,
  EVENT,
  fire,
  isAwaited,
  raise,
  register,
  registrationsFor,
  TRIGGER,
} from "../../runtime/triggers.ts";
import { PLAYER } from "../../runtime/widget-kinds.ts";
import { LOCATION } from "../basics/places.ts";
import { onInput } from "./inputs.ts";

const events = EVENTS.playerevent;
/** By `oskeytype`: the events of its going up, and down. */
const ARROWS = new Map([
  [37, [events.EVENT_PLAYER_ARROW_LEFT_UP, events.EVENT_PLAYER_ARROW_LEFT_DOWN]],
  [38, [events.EVENT_PLAYER_ARROW_UP_UP, events.EVENT_PLAYER_ARROW_UP_DOWN]],
  [39, [events.EVENT_PLAYER_ARROW_RIGHT_UP, events.EVENT_PLAYER_ARROW_RIGHT_DOWN]],
  [40, [events.EVENT_PLAYER_ARROW_DOWN_UP, events.EVENT_PLAYER_ARROW_DOWN_DOWN]],
]);
const MOUSE_EVENTS = new Map<InputValue, number>([
  ["down", events.EVENT_PLAYER_MOUSE_DOWN],
  ["up", events.EVENT_PLAYER_MOUSE_UP],
  ["move", events.EVENT_PLAYER_MOUSE_MOVE],
]);
const EVENTS_OF_INPUT = [
  ["escape", [events.EVENT_PLAYER_END_CINEMATIC]],
  ["arrows", [...ARROWS.values()].flat()],
  ["keys", [events.EVENT_PLAYER_KEY, events.EVENT_PLAYER_KEY_DOWN, events.EVENT_PLAYER_KEY_UP]],
  ["clicks", [events.EVENT_PLAYER_MOUSE_DOWN, events.EVENT_PLAYER_MOUSE_UP]],
  ["moves", [events.EVENT_PLAYER_MOUSE_MOVE]],
] as const;

const KEY = enumerated("oskeytype");
const answers = defineResponses({
  BlzGetTriggerPlayerKey: KEY,
  BlzGetTriggerPlayerMetaKey: INTEGER,
  BlzGetTriggerPlayerIsKeyDown: BOOLEAN,
  BlzGetTriggerPlayerMouseX: REAL,
  BlzGetTriggerPlayerMouseY: REAL,
  BlzGetTriggerPlayerMousePosition: LOCATION,
  BlzGetTriggerPlayerMouseButton: enumerated("mousebuttontype"),
});

interface Stroke {
  readonly key: number;
  readonly modifiers: number;
}

function isNumber(value: InputValue): value is number {
  return Number.isFinite(value);
}

function hearKey(script: Script, player: number, [key, modifiers, state]: readonly InputValue[]): void {
  if (!isNumber(key) || !isNumber(modifiers)) return;
  const isDown = state === true;
  const responses = {
    ...common.of({ GetTriggerPlayer: player }),
    ...answers.of({
      BlzGetTriggerPlayerKey: key,
      BlzGetTriggerPlayerMetaKey: modifiers,
      BlzGetTriggerPlayerIsKeyDown: isDown,
    }),
  };
  const arrow = ARROWS.get(key)?.[Number(isDown)];
  if (arrow) raise(script, arrow, player, responses);
  for (const event of [
    isDown ? events.EVENT_PLAYER_KEY_DOWN : events.EVENT_PLAYER_KEY_UP,
    events.EVENT_PLAYER_KEY,
  ]) {
    for (const registration of registrationsFor<Stroke | undefined>(script, event, player)) {
      const { details } = registration;
      if (!details || (details.key === key && details.modifiers === modifiers))
        fire(script, registration, responses);
    }
  }
}

function hearMouse(script: Script, player: number, [action, button, x, y]: readonly InputValue[]): void {
  const event = MOUSE_EVENTS.get(action);
  if (!event || !isNumber(button) || !isNumber(x) || !isNumber(y)) return;
  raise(script, event, player, {
    ...common.of({ GetTriggerPlayer: player }),
    ...answers.of({
      BlzGetTriggerPlayerMouseX: x,
      BlzGetTriggerPlayerMouseY: y,
      BlzGetTriggerPlayerMousePosition: { x, y },
      BlzGetTriggerPlayerMouseButton: button,
    }),
  });
}

export const keysAndMouse: Subject = {
  title: "Keys and the mouse",
  natives: {
    ...answers.natives,
    BlzTriggerRegisterPlayerKeyEvent: native(
      [TRIGGER, PLAYER, KEY, INTEGER, BOOLEAN],
      EVENT,
      (script, trigger, player, key, modifiers, isDown) => {
        const event = isDown ? events.EVENT_PLAYER_KEY_DOWN : events.EVENT_PLAYER_KEY_UP;
        return register<Stroke>(script, trigger, event, player, { key, modifiers });
      },
    ),
    ForceUIKey: native([STRING], NOTHING, ({ stage }, text) => {
      if (/^[a-z\d]/i.test(text)) forcedKeys.give(stage, text[0].toUpperCase());
    }),
    ForceUICancel: native([], NOTHING, ({ stage }) => forcedKeys.give(stage, "Escape")),
  },
  install(script) {
    onInput(script, INPUTS.key, (player, values) => hearKey(script, player, values));
    onInput(script, INPUTS.mouse, (player, values) => hearMouse(script, player, values));
    onInput(script, INPUTS.escape, (player) =>
      raise(script, events.EVENT_PLAYER_END_CINEMATIC, player, common.of({ GetTriggerPlayer: player })),
    );
    const isWanted = (event: number) => isAwaited(script, event, script.localPlayer);
    script.hooks.settled.listen(() => {
      for (const [input, ids] of EVENTS_OF_INPUT) awaitedInput(script.stage)[input] = ids.some(isWanted);
    });
  },
};
