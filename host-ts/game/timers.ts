import { TICKS_PER_SECOND } from "../core/codes.ts";
import type { Game } from "./game.ts";
import { defineState } from "./state.ts";

interface Alarm {
  readonly timer: string;
  readonly data: unknown;
}

const alarmsByTick = defineState("timers", () => new Map<number, Alarm[]>());
const handlers = new Map<string, (game: Game, data: never) => void>();

/** At least one, so that nothing can keep a tick from ending. */
export function ticksIn(seconds: number): number {
  return seconds > 0 ? Math.max(Math.round(seconds * TICKS_PER_SECOND), 1) : 1;
}

/**
 * Gives a function that sets the timer and says on which tick it will ring. There is no cancelling: `ring` checks
 * that it is still wanted.
 */
export function defineTimer<Data>(timer: string, ring: (game: Game, data: Data) => void) {
  handlers.set(timer, ring);
  return (game: Game, seconds: number, data: Data): number => {
    const tick = game.tick + ticksIn(seconds);
    const sameTick = alarmsByTick(game).get(tick);
    if (sameTick) sameTick.push({ timer, data });
    else alarmsByTick(game).set(tick, [{ timer, data }]);
    return tick;
  };
}

export function runTimers(game: Game): void {
  const due = alarmsByTick(game).get(game.tick);
  if (!due) return;
  alarmsByTick(game).delete(game.tick);
  for (const { timer, data } of due) handlers.get(timer)?.(game, data as never);
}
