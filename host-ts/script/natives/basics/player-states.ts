// A player's numbers: its stock, its food and its switches.
import { givesBounty, setGivesBounty } from "../../../game/combat/bounty.ts";
import { foodCeiling, incomePercent, MOST_RESOURCES } from "../../../game/economy/stock.ts";
import type { Game } from "../../../game/game.ts";
import { limit } from "../../../game/limit.ts";
import type { Player } from "../../../game/players.ts";
import { PERCENT } from "../../../io/numbers.ts";
import { ENUMERATIONS } from "../../api/enumerations.ts";
import { EVENTS } from "../../api/event-ids.ts";
import { BOOLEAN, enumerated, INTEGER, NOTHING, REAL } from "../../runtime/kinds.ts";
import { LIMIT_OPERATOR, type Limit, meetsLimit } from "../../runtime/limit-events.ts";
import { native, type Subject } from "../../runtime/native.ts";
import { defineResponses } from "../../runtime/responses.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { common, EVENT, fire, register, registrationsFor, TRIGGER } from "../../runtime/triggers.ts";
import { PLAYER } from "../../runtime/widget-kinds.ts";
import { GAME_RESULTS } from "./players.ts";
import { seatsOf } from "./seats.ts";

const STATES = ENUMERATIONS.playerstate;
const { EVENT_PLAYER_STATE_LIMIT } = EVENTS.playerevent;
const PLAYER_STATE = enumerated("playerstate");

interface Access {
  get(game: Game, player: number): number;
  set?(game: Game, player: number, value: number): void;
}

function field(key: keyof Player & ("gold" | "lumber" | "foodMade" | "foodUsed" | "freeHeroes")): Access {
  return {
    get: (game, player) => game.players[player][key],
    set(game, player, value) {
      game.players[player][key] = limit(value, 0, MOST_RESOURCES);
    },
  };
}

function gathered(resource: "gold" | "lumber"): Access {
  return {
    get: (game, player) => game.players[player].gathered[resource],
    set(game, player, value) {
      game.players[player].gathered[resource] = value;
    },
  };
}

const IN_THE_RULES = new Map<number, Access>([
  [STATES.PLAYER_STATE_RESOURCE_GOLD, field("gold")],
  [STATES.PLAYER_STATE_RESOURCE_LUMBER, field("lumber")],
  [STATES.PLAYER_STATE_RESOURCE_HERO_TOKENS, field("freeHeroes")],
  [STATES.PLAYER_STATE_RESOURCE_FOOD_CAP, field("foodMade")],
  [STATES.PLAYER_STATE_RESOURCE_FOOD_USED, field("foodUsed")],
  [STATES.PLAYER_STATE_GOLD_GATHERED, gathered("gold")],
  [STATES.PLAYER_STATE_LUMBER_GATHERED, gathered("lumber")],
  [
    STATES.PLAYER_STATE_GOLD_UPKEEP_RATE,
    { get: (game, player) => PERCENT - incomePercent(game, player, "gold") },
  ],
  [
    STATES.PLAYER_STATE_LUMBER_UPKEEP_RATE,
    { get: (game, player) => PERCENT - incomePercent(game, player, "lumber") },
  ],
  [
    STATES.PLAYER_STATE_FOOD_CAP_CEILING,
    {
      get: foodCeiling,
      set(game, player, value) {
        game.players[player].foodCeiling = Math.max(value, 0);
      },
    },
  ],
  [
    STATES.PLAYER_STATE_GIVES_BOUNTY,
    {
      get: (game, player) => Number(givesBounty(game, player)),
      set: (game, player, value) => setGivesBounty(game, player, value !== 0),
    },
  ],
]);

/** The states that only scripts read, by "player state". */
const otherStates = defineScriptState("playerStates", () => new Map<string, number>());
const answers = defineResponses({ GetEventPlayerState: PLAYER_STATE });

interface Watch extends Limit {
  readonly state: number;
  last: number;
}

function playerStateOf(script: Script, player: number, state: number): number {
  const { result } = seatsOf(script)[player];
  if (state === STATES.PLAYER_STATE_GAME_RESULT) return GAME_RESULTS.indexOf(result ?? "neutral");
  return (
    IN_THE_RULES.get(state)?.get(script.game, player) ?? otherStates(script).get(`${player} ${state}`) ?? 0
  );
}

/** A trigger fires at each change that leaves the state within its limit. */
function checkLimits(script: Script, onlyPlayer?: number): void {
  for (const registration of registrationsFor<Watch | undefined>(
    script,
    EVENT_PLAYER_STATE_LIMIT,
    onlyPlayer,
  )) {
    const { details: watch } = registration;
    const player = registration.subject as number;
    const value = watch ? playerStateOf(script, player, watch.state) : 0;
    if (!watch || value === watch.last) continue;
    watch.last = value;
    if (!meetsLimit(value, watch)) continue;
    fire(script, registration, {
      ...common.of({ GetTriggerPlayer: player }),
      ...answers.of({ GetEventPlayerState: watch.state }),
    });
  }
}

export const playerStates: Subject = {
  title: "Players' states",
  natives: {
    ...answers.natives,
    GetPlayerState: native([PLAYER, PLAYER_STATE], INTEGER, playerStateOf),
    SetPlayerState: native([PLAYER, PLAYER_STATE, INTEGER], NOTHING, (script, player, state, value) => {
      const access = IN_THE_RULES.get(state);
      if (access) access.set?.(script.game, player, value);
      else otherStates(script).set(`${player} ${state}`, value);
      checkLimits(script, player);
    }),
    IsPlayerObserver: native(
      [PLAYER],
      BOOLEAN,
      (script, player) => playerStateOf(script, player, STATES.PLAYER_STATE_OBSERVER) !== 0,
    ),
    TriggerRegisterPlayerStateEvent: native(
      [TRIGGER, PLAYER, PLAYER_STATE, LIMIT_OPERATOR, REAL],
      EVENT,
      (script, trigger, player, state, operator, limit) => {
        const last = playerStateOf(script, player, state);
        return register<Watch>(script, trigger, EVENT_PLAYER_STATE_LIMIT, player, {
          state,
          operator,
          limit,
          last,
        });
      },
    ),
  },
  install: (script) => script.hooks.tick.listen(() => checkLimits(script)),
};
