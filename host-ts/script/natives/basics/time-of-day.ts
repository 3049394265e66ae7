import {
  hoursInDay,
  setTimeOfDay,
  setTimeOfDayScale,
  suspendTimeOfDay,
  timeOfDay,
  timeOfDayScale,
} from "../../../game/clock.ts";
import { ENUMERATIONS } from "../../api/enumerations.ts";
import { EVENTS } from "../../api/event-ids.ts";
import { BOOLEAN, enumerated, INTEGER, NOTHING, REAL } from "../../runtime/kinds.ts";
import { LIMIT_OPERATOR, type Limit, meetsLimit } from "../../runtime/limit-events.ts";
import { native, type Subject } from "../../runtime/native.ts";
import { defineResponses } from "../../runtime/responses.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { EVENT, fire, register, registrationsFor, TRIGGER } from "../../runtime/triggers.ts";

const { GAME_STATE_TIME_OF_DAY } = ENUMERATIONS.fgamestate;
const { EVENT_GAME_STATE_LIMIT } = EVENTS.gameevent;
const GAME_STATE = enumerated("gamestate");
/** A longer step than this, in hours, is the clock being set and not running. */
const LONGEST_RUN = 1;

const integerStates = defineScriptState("gameStates", () => new Map<number, number>());
const answers = defineResponses({ GetEventGameState: GAME_STATE });

interface Watch extends Limit {
  last: number;
}

function stateOf(script: Script, state: number): number {
  return state === GAME_STATE_TIME_OF_DAY ? timeOfDay(script.game) : (integerStates(script).get(state) ?? 0);
}

/** The clock seldom stops on an hour exactly, so running past one counts as meeting it. */
function hasRunPast({ game }: Script, { operator, limit, last }: Watch, hour: number): boolean {
  const hoursSince = (later: number) => (later - last + hoursInDay(game)) % hoursInDay(game);
  const isRunning = hoursSince(hour) <= LONGEST_RUN;
  return (
    operator === ENUMERATIONS.limitop.EQUAL &&
    isRunning &&
    hoursSince(limit) > 0 &&
    hoursSince(limit) <= hoursSince(hour)
  );
}

function checkLimits(script: Script): void {
  for (const registration of registrationsFor<Watch | undefined>(script, EVENT_GAME_STATE_LIMIT)) {
    const { details: watch } = registration;
    if (!watch) continue;
    const state = registration.subject as number;
    const value = stateOf(script, state);
    const isReached = meetsLimit(value, watch) && !meetsLimit(watch.last, watch);
    const isPassed = state === GAME_STATE_TIME_OF_DAY && hasRunPast(script, watch, value);
    watch.last = value;
    if (isReached || isPassed) fire(script, registration, answers.of({ GetEventGameState: state }));
  }
}

export const time: Subject = {
  title: "The time of day",
  natives: {
    ...answers.natives,
    GetFloatGameState: native([enumerated("fgamestate")], REAL, stateOf),
    SetFloatGameState: native([enumerated("fgamestate"), REAL], NOTHING, (script, state, hour) => {
      if (state === GAME_STATE_TIME_OF_DAY) setTimeOfDay(script.game, hour);
      checkLimits(script);
    }),
    GetIntegerGameState: native([enumerated("igamestate")], INTEGER, stateOf),
    SetIntegerGameState: native([enumerated("igamestate"), INTEGER], NOTHING, (script, state, value) => {
      integerStates(script).set(state, value);
      checkLimits(script);
    }),
    SuspendTimeOfDay: native([BOOLEAN], NOTHING, ({ game }, isSuspended) =>
      suspendTimeOfDay(game, isSuspended),
    ),
    SetTimeOfDayScale: native([REAL], NOTHING, ({ game }, scale) => setTimeOfDayScale(game, scale)),
    GetTimeOfDayScale: native([], REAL, ({ game }) => timeOfDayScale(game)),
    TriggerRegisterGameStateEvent: native(
      [TRIGGER, GAME_STATE, LIMIT_OPERATOR, REAL],
      EVENT,
      (script, trigger, state, operator, limit) =>
        register<Watch>(script, trigger, EVENT_GAME_STATE_LIMIT, state, {
          operator,
          limit,
          last: stateOf(script, state),
        }),
    ),
  },
  install: (script) => script.hooks.tick.listen(() => checkLimits(script)),
};
