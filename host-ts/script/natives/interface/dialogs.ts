import { departures } from "../../../ui/stage/departures.ts";
import { openDialogs } from "../../../ui/stage/script-dialogs.ts";
import { INPUTS } from "../../../ui/stage/script-input.ts";
import { EVENTS } from "../../api/event-ids.ts";
import { defineHandle, destroyHandle, type Held } from "../../runtime/handles.ts";
import { BOOLEAN, INTEGER, NOTHING, TEXT } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import { defineResponses } from "../../runtime/responses.ts";
import type { Script } from "../../runtime/script.ts";
import { common, EVENT, raise, register, TRIGGER, unregisterAll } from "../../runtime/triggers.ts";
import { PLAYER } from "../../runtime/widget-kinds.ts";
import { onInput } from "./inputs.ts";

const { EVENT_DIALOG_BUTTON_CLICK, EVENT_DIALOG_CLICK } = EVENTS.dialogevent;
const MOST_BUTTONS = 64;

interface DialogFields {
  message: string;
  buttons: Held<ButtonFields>[];
  /** The players whose click counts. */
  readonly askedOf: Set<number>;
}

interface ButtonFields {
  readonly dialog: Held<DialogFields>;
  readonly text: string;
  readonly hotkey: number;
  /** It leaves the match. */
  readonly quits?: { readonly showsScore: boolean };
}

const DIALOG = defineHandle<DialogFields>("dialog");
const BUTTON = defineHandle<ButtonFields>("button");
const answers = defineResponses({ GetClickedButton: BUTTON, GetClickedDialog: DIALOG });

function display(script: Script, player: number, dialog: Held<DialogFields>, isShown: boolean): void {
  if (isShown) dialog.askedOf.add(player);
  else dialog.askedOf.delete(player);
  if (player !== script.localPlayer) return;
  openDialogs(script.stage).delete(dialog);
  if (isShown) openDialogs(script.stage).add(dialog);
}

function addButton(script: Script, fields: ButtonFields) {
  const { buttons } = fields.dialog;
  if (buttons.length >= MOST_BUTTONS) return undefined;
  buttons.push(BUTTON.create(script, fields));
  return buttons.at(-1);
}

function clear(script: Script, dialog: Held<DialogFields>): void {
  for (const button of dialog.buttons) {
    unregisterAll(script, EVENT_DIALOG_BUTTON_CLICK, button.id);
    destroyHandle(script, button);
  }
  dialog.message = "";
  dialog.buttons = [];
}

function click(script: Script, player: number, button: Held<ButtonFields>): void {
  const { dialog, quits } = button;
  if (!dialog.askedOf.has(player)) return;
  display(script, player, dialog, false);
  const responses = {
    ...common.of({ GetTriggerPlayer: player }),
    ...answers.of({ GetClickedButton: button, GetClickedDialog: dialog }),
  };
  raise(script, EVENT_DIALOG_BUTTON_CLICK, button.id, responses);
  raise(script, EVENT_DIALOG_CLICK, dialog.id, responses);
  if (quits && player === script.localPlayer) departures.give(script.stage, { kind: "end", ...quits });
}

export const dialogs: Subject = {
  title: "Dialogs",
  natives: {
    ...answers.natives,
    DialogCreate: native([], DIALOG, (script) =>
      DIALOG.create(script, { message: "", buttons: [], askedOf: new Set() }),
    ),
    DialogDestroy: native([DIALOG], NOTHING, (script, dialog) => {
      clear(script, dialog);
      openDialogs(script.stage).delete(dialog);
      unregisterAll(script, EVENT_DIALOG_CLICK, dialog.id);
      destroyHandle(script, dialog);
    }),
    DialogClear: native([DIALOG], NOTHING, clear),
    DialogSetMessage: native([DIALOG, TEXT], NOTHING, (_, dialog, message) =>
      Object.assign(dialog, { message }),
    ),
    DialogAddButton: native([DIALOG, TEXT, INTEGER], BUTTON, (script, dialog, text, hotkey) =>
      addButton(script, { dialog, text, hotkey }),
    ),
    DialogAddQuitButton: native(
      [DIALOG, BOOLEAN, TEXT, INTEGER],
      BUTTON,
      (script, dialog, showsScore, text, hotkey) =>
        addButton(script, { dialog, text, hotkey, quits: { showsScore } }),
    ),
    DialogDisplay: native([PLAYER, DIALOG, BOOLEAN], NOTHING, display),
    TriggerRegisterDialogEvent: native([TRIGGER, DIALOG], EVENT, (script, trigger, dialog) =>
      register(script, trigger, EVENT_DIALOG_CLICK, dialog.id, undefined),
    ),
    TriggerRegisterDialogButtonEvent: native([TRIGGER, BUTTON], EVENT, (script, trigger, button) =>
      register(script, trigger, EVENT_DIALOG_BUTTON_CLICK, button.id, undefined),
    ),
  },
  install(script) {
    onInput(script, INPUTS.dialog, (player, [id]) => {
      const button = BUTTON.get(script, Number(id));
      if (button) click(script, player, button);
    });
  },
};
