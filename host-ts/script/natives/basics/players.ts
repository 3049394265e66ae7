import { hasAlliance, setAlliance } from "../../../game/alliances.ts";
import type { AllianceSetting } from "../../../game/commands.ts";
import { ENUMERATIONS } from "../../api/enumerations.ts";
import { EVENTS } from "../../api/event-ids.ts";
import { BOOLEAN, enumerated, INTEGER, NOTHING, STRING } from "../../runtime/kinds.ts";
import { moot, native, type Subject } from "../../runtime/native.ts";
import { defineResponses } from "../../runtime/responses.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { common, EVENT, fire, raise, register, registrationsFor, TRIGGER } from "../../runtime/triggers.ts";
import { PLAYER, playerRecords } from "../../runtime/widget-kinds.ts";
import { type GameResult, seatsOf } from "./seats.ts";
import { THE_GAME } from "./triggers.ts";

const { alliancetype, race } = ENUMERATIONS;
const { EVENT_PLAYER_ALLIANCE_CHANGED, EVENT_PLAYER_CHAT, EVENT_PLAYER_DEFEAT, EVENT_PLAYER_VICTORY } =
  EVENTS.playerevent;

/** In the order of `playergameresult`. */
export const GAME_RESULTS: readonly GameResult[] = ["victory", "defeat", "tie", "neutral"];
export const RACE_NUMBERS: Readonly<Record<string, number>> = {
  human: race.RACE_HUMAN,
  orc: race.RACE_ORC,
  undead: race.RACE_UNDEAD,
  nightelf: race.RACE_NIGHTELF,
  demon: race.RACE_DEMON,
  other: race.RACE_OTHER,
};
const ALLIANCE = enumerated("alliancetype");
const SETTINGS = new Map<number, AllianceSetting>([
  [alliancetype.ALLIANCE_PASSIVE, "peace"],
  [alliancetype.ALLIANCE_SHARED_VISION, "vision"],
  [alliancetype.ALLIANCE_SHARED_CONTROL, "control"],
]);

/** The settings that the rules do not have, as "giver other setting". */
const otherSettings = defineScriptState("alliances", () => new Set<string>());

const answers = defineResponses({
  GetEventPlayerChatString: STRING,
  GetEventPlayerChatStringMatched: STRING,
  GetWinningPlayer: PLAYER,
});

interface ChatPattern {
  readonly text: string;
  readonly isWhole: boolean;
}

export function isAllianceSet(script: Script, giver: number, other: number, type: number): boolean {
  const setting = SETTINGS.get(type);
  return setting
    ? hasAlliance(script.game, giver, other, setting)
    : otherSettings(script).has(`${giver} ${other} ${type}`);
}

function announceAlliance(script: Script, giver: number, type: number): void {
  for (const registration of registrationsFor<number | undefined>(
    script,
    EVENT_PLAYER_ALLIANCE_CHANGED,
    giver,
  ))
    if ((registration.details ?? type) === type)
      fire(script, registration, common.of({ GetTriggerPlayer: giver }));
}

export function changeAlliance(
  script: Script,
  giver: number,
  other: number,
  type: number,
  isSet: boolean,
): void {
  if (giver === other || isAllianceSet(script, giver, other, type) === isSet) return;
  const setting = SETTINGS.get(type);
  const key = `${giver} ${other} ${type}`;
  if (setting) setAlliance(script.game, giver, other, setting, isSet);
  else if (isSet) otherSettings(script).add(key);
  else otherSettings(script).delete(key);
  announceAlliance(script, giver, type);
}

/** Its units stay. A player's first result stands. */
function removePlayer(script: Script, player: number, result: GameResult): void {
  const seat = seatsOf(script)[player];
  if (seat.result) return;
  seat.result = result;
  if (seat.state === "playing") seat.state = "left";
  const responses = common.of({ GetTriggerPlayer: player });
  if (result === "defeat") raise(script, EVENT_PLAYER_DEFEAT, player, responses);
  if (result !== "victory") return;
  raise(script, EVENT_PLAYER_VICTORY, player, responses);
  raise(script, EVENTS.gameevent.EVENT_GAME_VICTORY, THE_GAME, answers.of({ GetWinningPlayer: player }));
}

function hearChat(script: Script, player: number, line: string): void {
  for (const registration of registrationsFor<ChatPattern | undefined>(script, EVENT_PLAYER_CHAT, player)) {
    const { text = "", isWhole = false } = registration.details ?? {};
    const [said, wanted] = [line.toLowerCase(), text.toLowerCase()];
    if (isWhole ? said !== wanted : !said.includes(wanted)) continue;
    fire(script, registration, {
      ...common.of({ GetTriggerPlayer: player }),
      ...answers.of({ GetEventPlayerChatString: line, GetEventPlayerChatStringMatched: text }),
    });
  }
}

export const players: Subject = {
  title: "Players",
  natives: {
    ...answers.natives,
    Player: native([INTEGER], PLAYER, (_, player) => player),
    GetPlayerId: native([PLAYER], INTEGER, (_, player) => player),
    GetLocalPlayer: native([], PLAYER, ({ localPlayer }) => localPlayer),
    GetBJMaxPlayers: native([], INTEGER, ({ game }) => game.roster.neutralHostile),
    GetBJMaxPlayerSlots: native([], INTEGER, (script) => playerRecords(script).length),
    GetPlayerNeutralAggressive: native([], INTEGER, ({ game }) => game.roster.neutralHostile),
    GetBJPlayerNeutralVictim: native([], INTEGER, ({ game }) => game.roster.neutralHostile + 1),
    GetBJPlayerNeutralExtra: native([], INTEGER, ({ game }) => game.roster.neutralPassive - 1),
    GetPlayerNeutralPassive: native([], INTEGER, ({ game }) => game.roster.neutralPassive),
    GetPlayerRace: native(
      [PLAYER],
      enumerated("race"),
      ({ game }, player) => RACE_NUMBERS[game.players[player].race],
    ),
    IsPlayerAlly: native(
      [PLAYER, PLAYER],
      BOOLEAN,
      ({ game }, player, other) => !game.areEnemies(player, other),
    ),
    IsPlayerEnemy: native([PLAYER, PLAYER], BOOLEAN, ({ game }, player, other) =>
      game.areEnemies(player, other),
    ),
    GetPlayerAlliance: native([PLAYER, PLAYER, ALLIANCE], BOOLEAN, isAllianceSet),
    SetPlayerAlliance: native([PLAYER, PLAYER, ALLIANCE, BOOLEAN], NOTHING, changeAlliance),
    RemovePlayer: native([PLAYER, enumerated("playergameresult")], NOTHING, (script, player, result) =>
      removePlayer(script, player, GAME_RESULTS[result] ?? "neutral"),
    ),
    CachePlayerHeroData: moot([PLAYER], "A player's heroes stay on record after its units change hands."),
    TriggerRegisterPlayerEvent: native(
      [TRIGGER, PLAYER, enumerated("playerevent")],
      EVENT,
      (script, trigger, player, event) => register(script, trigger, event, player, undefined),
    ),
    TriggerRegisterPlayerAllianceChange: native(
      [TRIGGER, PLAYER, ALLIANCE],
      EVENT,
      (script, trigger, player, type) =>
        register(script, trigger, EVENT_PLAYER_ALLIANCE_CHANGED, player, type),
    ),
    TriggerRegisterPlayerChatEvent: native(
      [TRIGGER, PLAYER, STRING, BOOLEAN],
      EVENT,
      (script, trigger, player, text, isWhole) =>
        register<ChatPattern>(script, trigger, EVENT_PLAYER_CHAT, player, { text, isWhole }),
    ),
  },
  install(script) {
    const { hooks } = script.game;
    hooks.chat.listen((player, line) => hearChat(script, player, line));
    hooks.allianceOffered.listen((giver, _, offered) => {
      for (const [type, setting] of SETTINGS) if (setting === offered) announceAlliance(script, giver, type);
    });
  },
};
