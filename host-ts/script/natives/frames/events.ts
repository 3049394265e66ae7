// What happens to a frame reaches the script only as an `input` command, even if the script caused it, since it may have
// done so for one player alone.
import type { InputCommand, InputValue } from "../../../game/commands.ts";
import { CheckBox } from "../../../ui/frames/widgets/check-box.ts";
import { EditBox } from "../../../ui/frames/widgets/edit-box.ts";
import { PopupMenu } from "../../../ui/frames/widgets/popup-menu.ts";
import { Slider } from "../../../ui/frames/widgets/slider.ts";
import type { BuiltFrame } from "../../../ui/stage/frames/apply-settings.ts";
import {
  FRAME_EVENTS,
  FRAME_INPUT,
  type FrameRecord,
  frameCues,
  scriptFrames,
} from "../../../ui/stage/frames/frame-records.ts";
import { outgoingInput } from "../../../ui/stage/script-input.ts";
import { enumerated, handleId, NOTHING, REAL, STRING } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import { defineResponses } from "../../runtime/responses.ts";
import type { Script } from "../../runtime/script.ts";
import { common, EVENT, raise, register, TRIGGER, unregisterAll } from "../../runtime/triggers.ts";
import { change, FRAME, modelOf } from "./frame-model.ts";

/** `EVENT_GAME_CUSTOM_UI_FRAME`. */
const FRAME_EVENT_ID = 310;
const LAST_EVENT = 16;
const LONGEST_INPUT = 4096;
const EVENT_TYPE = enumerated("frameeventtype");

const answers = defineResponses({
  BlzGetTriggerFrame: handleId(FRAME.type),
  BlzGetTriggerFrameEvent: EVENT_TYPE,
  BlzGetTriggerFrameValue: REAL,
  BlzGetTriggerFrameText: STRING,
});

const subjectOf = (id: number, event: number) => `${id}:${event}`;

export function forgetEvents(script: Script, { id, settings }: FrameRecord): void {
  for (const event of settings.awaited ?? []) unregisterAll(script, FRAME_EVENT_ID, subjectOf(id, event));
}

/** Tells the triggers of what the script has itself done to a frame. */
export function announce(
  { stage }: Script,
  { record }: BuiltFrame,
  event: number,
  detail: InputValue = 0,
): void {
  if (!record.settings.awaited?.includes(event)) return;
  outgoingInput.give(stage, { name: FRAME_INPUT, values: [record.id, event, detail, true] });
}

/** Keeps what the player at this machine has entered, for the script to read and for a save. */
function note(script: Script, frame: BuiltFrame, event: number, value: number, text: string): void {
  const { region, record } = frame;
  const frames = scriptFrames(script.stage);
  const { enter, leave, checked, unchecked, textChanged, valueChanged, itemChosen } = FRAME_EVENTS;
  if (event === enter) frames.hovered = record.id;
  if (event === leave && frames.hovered === record.id) frames.hovered = 0;
  if (region instanceof CheckBox && (event === checked || event === unchecked))
    change(script, frame, "isChecked", event === checked, "player");
  if (region instanceof EditBox && event === textChanged)
    change(script, frame, "text", { value: text }, "player");
  if (
    (region instanceof Slider && event === valueChanged) ||
    (region instanceof PopupMenu && event === itemChosen)
  )
    change(script, frame, "value", value, "player");
}

function hear(script: Script, { name, player, values }: InputCommand): void {
  if (name !== FRAME_INPUT) return;
  const [id, event, detail, isFromScript] = values;
  if (typeof id !== "number" || typeof event !== "number" || !scriptFrames(script.stage).records.has(id))
    return;
  const frame = modelOf(script).byId.get(id);
  const value = typeof detail === "number" && Number.isFinite(detail) ? detail : 0;
  const text = typeof detail === "string" ? detail.slice(0, LONGEST_INPUT) : "";
  // The script may have changed the frame again since.
  if (frame && player === script.localPlayer && isFromScript !== true)
    note(script, frame, event, value, text);
  raise(script, FRAME_EVENT_ID, subjectOf(id, event), {
    ...common.of({ GetTriggerPlayer: player }),
    ...answers.of({
      BlzGetTriggerFrame: id,
      BlzGetTriggerFrameEvent: event,
      BlzGetTriggerFrameValue: value,
      BlzGetTriggerFrameText: text,
    }),
  });
}

export const events: Subject = {
  title: "Frames: events",
  install: (script) => script.game.hooks.input.listen((command) => hear(script, command)),
  natives: {
    ...answers.natives,
    BlzTriggerRegisterFrameEvent: native(
      [TRIGGER, FRAME, EVENT_TYPE],
      EVENT,
      (script, trigger, frame, event) => {
        if (event < 1 || event > LAST_EVENT) return undefined;
        const { id, settings } = frame.record;
        change(script, frame, "awaited", [...new Set(settings.awaited).add(event)]);
        return register(script, trigger, FRAME_EVENT_ID, subjectOf(id, event), undefined);
      },
    ),
    BlzFrameClick: native([FRAME], NOTHING, (script, frame) => {
      const { region, record } = frame;
      if (record.settings.isEnabled === false) return;
      if (region instanceof CheckBox) {
        change(script, frame, "isChecked", !region.checked);
        announce(script, frame, region.checked ? FRAME_EVENTS.checked : FRAME_EVENTS.unchecked);
      }
      if (record.source.kind === "stock") frameCues.give(script.stage, { id: record.id, act: "click" });
      announce(script, frame, FRAME_EVENTS.click);
    }),
  },
};
