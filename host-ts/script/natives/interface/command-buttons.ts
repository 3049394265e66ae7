// For tutorials: a glow on a button of the command card, and word of its being pressed.
import {
  type ButtonPattern,
  buttonEffects,
  fitsPattern,
  MENU_ORDERS,
} from "../../../ui/stage/button-signs.ts";
import { awaitedInput, INPUTS } from "../../../ui/stage/script-input.ts";
import { EVENTS } from "../../api/event-ids.ts";
import { idOfRawcode } from "../../api/rawcodes.ts";
import { defineHandle, destroyHandle } from "../../runtime/handles.ts";
import { INTEGER, NOTHING, STRING, TYPE_ID } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import {
  common,
  EVENT,
  fire,
  isAwaited,
  register,
  registrationsFor,
  TRIGGER,
} from "../../runtime/triggers.ts";
import { unitTypeNamed } from "../basics/type-names.ts";
import { onInput } from "./inputs.ts";

const { EVENT_GAME_BUILD_SUBMENU, EVENT_GAME_SHOW_SKILL } = EVENTS.gameevent;
/** The game gives this event no constant, so the number is ours. */
const PRESSED = 98;
const ANY_PLAYER = 0;
const MENU_EVENTS = new Map<string, number>([
  [MENU_ORDERS.build, EVENT_GAME_BUILD_SUBMENU],
  [MENU_ORDERS.skills, EVENT_GAME_SHOW_SKILL],
]);
const MOST_EFFECTS = 256;
/** The abilities whose orders are the names of unit types: the queue, and each race's building. */
const PRODUCTION = /^A(que|.bu)$/;

const EFFECT = defineHandle<ButtonPattern>("commandbuttoneffect", { isLocal: true });

/** With no ability, it is one of the common orders. */
function patternOf({ game }: Script, ability: number, order: string): ButtonPattern {
  if (ability === 0) return { order };
  const objectId = idOfRawcode(ability);
  if (PRODUCTION.test(objectId)) return { objectId: unitTypeNamed(game, order) ?? order };
  return order === "" ? { objectId } : { objectId, order };
}

function createEffect(script: Script, pattern: ButtonPattern) {
  const effects = buttonEffects(script.stage);
  if (effects.size >= MOST_EFFECTS) return undefined;
  const effect = EFFECT.create(script, pattern);
  effects.add(effect);
  return effect;
}

function hearPress(script: Script, player: number, id: string, order: string): void {
  const responses = common.of({ GetTriggerPlayer: player });
  for (const registration of registrationsFor<ButtonPattern>(script, PRESSED))
    if (fitsPattern({ id, order }, registration.details)) fire(script, registration, responses);
  const menuEvent = MENU_EVENTS.get(order);
  if (menuEvent === undefined) return;
  for (const registration of registrationsFor(script, menuEvent)) fire(script, registration, responses);
}

export const commandButtons: Subject = {
  title: "The command card",
  natives: {
    CreateCommandButtonEffect: native([INTEGER, STRING], EFFECT, (script, ability, order) =>
      createEffect(script, patternOf(script, ability, order)),
    ),
    CreateUpgradeCommandButtonEffect: native([TYPE_ID], EFFECT, (script, objectId) =>
      createEffect(script, { objectId }),
    ),
    // A skill is learnt by the order that is its own id.
    CreateLearnCommandButtonEffect: native([TYPE_ID], EFFECT, (script, objectId) =>
      createEffect(script, { objectId, order: objectId }),
    ),
    DestroyCommandButtonEffect: native([EFFECT], NOTHING, (script, effect) => {
      buttonEffects(script.stage).delete(effect);
      destroyHandle(script, effect);
    }),
    TriggerRegisterCommandEvent: native(
      [TRIGGER, INTEGER, STRING],
      EVENT,
      (script, trigger, ability, order) =>
        register(script, trigger, PRESSED, ANY_PLAYER, patternOf(script, ability, order)),
    ),
    TriggerRegisterUpgradeCommandEvent: native([TRIGGER, TYPE_ID], EVENT, (script, trigger, objectId) =>
      register<ButtonPattern>(script, trigger, PRESSED, ANY_PLAYER, { objectId }),
    ),
  },
  install(script) {
    onInput(script, INPUTS.button, (player, [id, order]) =>
      hearPress(script, player, String(id), String(order)),
    );
    script.hooks.settled.listen(() => {
      awaitedInput(script.stage).buttons = [PRESSED, ...MENU_EVENTS.values()].some((event) =>
        isAwaited(script, event),
      );
    });
  },
};
