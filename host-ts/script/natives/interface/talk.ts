// What a script says in a player's name: chat, and data that one machine tells the others.
import type { InputValue } from "../../../game/commands.ts";
import { coloredName, GREY } from "../../../ui/dialogs/parts.ts";
import { messageCues } from "../../../ui/stage/message-cues.ts";
import { playerLooks } from "../../../ui/stage/player-looks.ts";
import { INPUTS, outgoingInput } from "../../../ui/stage/script-input.ts";
import { plainText } from "../../../ui/wording/plain-text.ts";
import { EVENTS } from "../../api/event-ids.ts";
import { BOOLEAN, INTEGER, NOTHING, STRING, TEXT } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import { defineResponses } from "../../runtime/responses.ts";
import type { Script } from "../../runtime/script.ts";
import { common, EVENT, fire, register, registrationsFor, TRIGGER } from "../../runtime/triggers.ts";
import { PLAYER } from "../../runtime/widget-kinds.ts";
import { onInput } from "./inputs.ts";

const { EVENT_PLAYER_SYNC_DATA } = EVENTS.playerevent;
const LONGEST_SYNCED = 255;
const CHANNELS = ["", "Allies", "Observers"];

const answers = defineResponses({ BlzGetTriggerSyncPrefix: STRING, BlzGetTriggerSyncData: STRING });

function send({ stage }: Script, prefix: string, data: string): boolean {
  const values = [prefix, data].map((text) => text.slice(0, LONGEST_SYNCED));
  outgoingInput.give(stage, { name: INPUTS.sync, values });
  return true;
}

function hear(script: Script, player: number, [prefix, data]: readonly InputValue[]): void {
  if (typeof prefix !== "string" || typeof data !== "string") return;
  if (Math.max(prefix.length, data.length) > LONGEST_SYNCED) return;
  const responses = {
    ...common.of({ GetTriggerPlayer: player }),
    ...answers.of({ BlzGetTriggerSyncPrefix: prefix, BlzGetTriggerSyncData: data }),
  };
  for (const registration of registrationsFor<string | undefined>(script, EVENT_PLAYER_SYNC_DATA, player))
    if ((registration.details ?? prefix) === prefix) fire(script, registration, responses);
}

function showChat({ stage, hooks }: Script, id: number, audience: number, line: string): void {
  const { names, colors } = playerLooks(stage);
  const channel = CHANNELS[audience] ?? "Private";
  const speaker = coloredName({ id, name: plainText(names[id]), color: colors[id] });
  const text = `${channel && `${GREY}[${channel}]|r `}${speaker}: ${line}`;
  messageCues.give(stage, { kind: "show", text });
  hooks.shown.raise(text);
}

export const talk: Subject = {
  title: "Chat and synchronised data",
  natives: {
    ...answers.natives,
    BlzSendSyncData: native([STRING, STRING], BOOLEAN, send),
    BlzTriggerRegisterPlayerSyncEvent: native(
      [TRIGGER, PLAYER, STRING, BOOLEAN],
      EVENT,
      (script, trigger, player, prefix) => register(script, trigger, EVENT_PLAYER_SYNC_DATA, player, prefix),
    ),
    BlzDisplayChatMessage: native([PLAYER, INTEGER, TEXT], NOTHING, showChat),
  },
  install: (script) => onInput(script, INPUTS.sync, (player, values) => hear(script, player, values)),
};
