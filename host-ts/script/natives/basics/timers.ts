// Timers run on game time. Each fires at its own moment within a tick, in order, and its callback sees that moment.
import { TICKS_PER_SECOND } from "../../../core/codes.ts";
import { EVENTS } from "../../api/event-ids.ts";
import { type Appointment, cancel, createAgenda, schedule, takeDue } from "../../runtime/agenda.ts";
import type { Code } from "../../runtime/engine.ts";
import { defineHandle, destroyHandle, type Held, isLive } from "../../runtime/handles.ts";
import { BOOLEAN, CODE, NOTHING, optional, REAL } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import { defineResponses } from "../../runtime/responses.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { EVENT, type Registration, raise, register, TRIGGER, unregisterAll } from "../../runtime/triggers.ts";

const { EVENT_GAME_TIMER_EXPIRED } = EVENTS.gameevent;
/** So a timer of no length fires 10,000 times a second, as in the game. */
const SHORTEST_TIMEOUT = 0.0001;
/** A trigger's own timer fires at most 100 times a second. */
const SHORTEST_EVENT_PERIOD = 0.01;
/** A 32-bit timeout such as 0.1 is a hair too long, which must not make its tenth turn a tick late. */
const LEEWAY = 1e-6;

interface TimerFields extends Appointment {
  timeout: number;
  isPeriodic: boolean;
  code?: Code;
  /** While it is not running. */
  remaining: number;
  /** A trigger's own timer goes when this does. */
  registration?: Registration;
}

export type Timer = Held<TimerFields>;
export const TIMER = defineHandle<TimerFields>("timer");

export const timerState = defineScriptState("timers", () => ({ agenda: createAgenda<Timer>(), now: 0 }));
const expired = defineResponses({ GetExpiredTimer: TIMER });

/** In seconds of game time. */
export function scriptTime(script: Script): number {
  return timerState(script).now;
}

export function remainingOf(script: Script, timer: Timer): number {
  return timer.place < 0 ? timer.remaining : Math.max(timer.due - scriptTime(script), 0);
}

function createTimer(script: Script): Timer {
  return TIMER.create(script, { due: 0, order: 0, place: -1, timeout: 0, isPeriodic: false, remaining: 0 });
}

function runFor(script: Script, timer: Timer, seconds: number): void {
  const { agenda, now } = timerState(script);
  schedule(agenda, timer, now + Math.max(seconds, SHORTEST_TIMEOUT));
}

function start(script: Script, timer: Timer, timeout: number, isPeriodic: boolean, code?: Code): void {
  timer.timeout = Math.max(timeout, 0);
  timer.isPeriodic = isPeriodic;
  timer.code = code;
  runFor(script, timer, timeout);
}

function destroyTimer(script: Script, timer: Timer): void {
  cancel(timerState(script).agenda, timer);
  unregisterAll(script, EVENT_GAME_TIMER_EXPIRED, timer.id);
  destroyHandle(script, timer);
}

function expire(script: Script, timer: Timer): void {
  if (timer.registration && !isLive(script, timer.registration)) {
    destroyTimer(script, timer);
    return;
  }
  timer.remaining = 0;
  if (timer.isPeriodic) runFor(script, timer, timer.timeout);
  const responses = expired.of({ GetExpiredTimer: timer });
  if (timer.code) script.threads.call(timer.code, responses);
  raise(script, EVENT_GAME_TIMER_EXPIRED, timer.id, responses);
  if (timer.registration && !timer.isPeriodic) destroyTimer(script, timer);
}

function runTimers(script: Script): void {
  const state = timerState(script);
  const end = script.game.tick / TICKS_PER_SECOND;
  // Those that a spent tick has no room for fire in the next.
  while (script.threads.chargeTick()) {
    const timer = takeDue(state.agenda, end + LEEWAY);
    if (!timer) break;
    state.now = Math.max(state.now, timer.due);
    expire(script, timer);
  }
  state.now = end;
}

export const timers: Subject = {
  title: "Timers",
  natives: {
    ...expired.natives,
    CreateTimer: native([], TIMER, createTimer),
    DestroyTimer: native([TIMER], NOTHING, destroyTimer),
    TimerStart: native([TIMER, REAL, BOOLEAN, optional(CODE)], NOTHING, start),
    TimerGetTimeout: native([TIMER], REAL, (_, timer) => timer.timeout),
    TimerGetRemaining: native([TIMER], REAL, remainingOf),
    TimerGetElapsed: native([TIMER], REAL, (script, timer) =>
      Math.max(timer.timeout - remainingOf(script, timer), 0),
    ),
    PauseTimer: native([TIMER], NOTHING, (script, timer) => {
      timer.remaining = remainingOf(script, timer);
      cancel(timerState(script).agenda, timer);
    }),
    ResumeTimer: native([TIMER], NOTHING, (script, timer) => {
      if (timer.place < 0 && timer.remaining > 0) runFor(script, timer, timer.remaining);
    }),
    TriggerRegisterTimerExpireEvent: native([TRIGGER, TIMER], EVENT, (script, trigger, timer) =>
      register(script, trigger, EVENT_GAME_TIMER_EXPIRED, timer.id, undefined),
    ),
    TriggerRegisterTimerEvent: native(
      [TRIGGER, REAL, BOOLEAN],
      EVENT,
      (script, trigger, timeout, isPeriodic) => {
        const timer = createTimer(script);
        start(script, timer, isPeriodic ? Math.max(timeout, SHORTEST_EVENT_PERIOD) : timeout, isPeriodic);
        timer.registration = register(script, trigger, EVENT_GAME_TIMER_EXPIRED, timer.id, undefined);
        return timer.registration;
      },
    ),
  },
  install: (script) => script.hooks.tick.listen(() => runTimers(script)),
};
