// The time of day.
import { TICKS_PER_SECOND } from "../core/codes.ts";
import type { Game } from "./game.ts";
import { defineState } from "./state.ts";
import { ticksIn } from "./timers.ts";

const STARTING_HOUR = 8;
const USUAL_HOURS = 24;
const MIDNIGHT = 0;

const clock = defineState("clock", () => ({
  /** It was this hour on that tick. The hour is worked out from them, so that no rounding builds up. */
  hour: STARTING_HOUR,
  tick: 0,
  scale: 1,
  isSuspended: false,
  /** While there is one, the true time stands still. */
  falseTime: undefined as { readonly hour: number; readonly untilTick: number } | undefined,
  isNight: false,
}));

export function hoursInDay({ constants }: Game): number {
  const hours = constants.number("DayHours");
  return hours > 0 ? hours : USUAL_HOURS;
}

function withinDay(game: Game, hour: number): number {
  const hours = hoursInDay(game);
  return Number.isFinite(hour) ? hour - Math.floor(hour / hours) * hours : MIDNIGHT;
}

function trueHour(game: Game): number {
  const { hour, tick, scale, isSuspended, falseTime } = clock(game);
  const ticksInDay = game.constants.number("DayLength") * TICKS_PER_SECOND;
  if (isSuspended || falseTime || !(ticksInDay > 0)) return withinDay(game, hour);
  return withinDay(game, hour + ((game.tick - tick) * scale * hoursInDay(game)) / ticksInDay);
}

/** In hours since midnight. */
export function timeOfDay(game: Game): number {
  return clock(game).falseTime?.hour ?? trueHour(game);
}

/** From dusk until dawn. */
export function isNight(game: Game): boolean {
  return clock(game).isNight;
}

export function timeOfDayScale(game: Game): number {
  return clock(game).scale;
}

function noteDawnOrDusk(game: Game): void {
  const hour = timeOfDay(game);
  const isDark = hour < game.constants.number("Dawn") || hour >= game.constants.number("Dusk");
  if (isDark === isNight(game)) return;
  clock(game).isNight = isDark;
  game.hooks.daylightChanged.raise(isDark);
}

function adjust(game: Game, change: Partial<ReturnType<typeof clock>>): void {
  Object.assign(clock(game), { hour: trueHour(game), tick: game.tick }, change);
  noteDawnOrDusk(game);
}

export function setTimeOfDay(game: Game, hour: number): void {
  adjust(game, { hour: withinDay(game, hour) });
}

/** 2 makes a day pass in half the time. */
export function setTimeOfDayScale(game: Game, scale: number): void {
  if (Number.isFinite(scale)) adjust(game, { scale });
}

export function suspendTimeOfDay(game: Game, isSuspended: boolean): void {
  adjust(game, { isSuspended });
}

/** For a while it is that hour to every rule; then the clock goes on from where it was. */
export function setFalseTime(game: Game, seconds: number, hour = MIDNIGHT): void {
  adjust(game, { falseTime: { hour: withinDay(game, hour), untilTick: game.tick + ticksIn(seconds) } });
}

export function installClock(game: Game): void {
  game.hooks.tick.listen(() => {
    const { falseTime } = clock(game);
    if (falseTime && game.tick >= falseTime.untilTick) adjust(game, { falseTime: undefined });
    else noteDawnOrDusk(game);
  });
}
