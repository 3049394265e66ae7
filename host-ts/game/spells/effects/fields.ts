// What a spell does later, or goes on doing at a place, whatever becomes of its caster.
import { TICKS_PER_SECOND } from "../../../core/codes.ts";
import type { Game } from "../../game.ts";
import { defineState } from "../../state.ts";
import { defineTimer, ticksIn } from "../../timers.ts";
import { type Cast, type CastRecord, castFrom, intervalOf, recordOf } from "../casting/cast.ts";
import { Kinds } from "../entries.ts";

/** Gives a function that has `act` done after some seconds. */
export function defineDelay(name: string, act: (cast: Cast) => void): (cast: Cast, seconds: number) => void {
  const actAfter = defineTimer(`delayed ${name}`, (game, source: CastRecord) => act(castFrom(game, source)));
  return (cast, seconds) => void actAfter(cast.game, seconds, recordOf(cast));
}

export interface FieldRules {
  /** Seconds to the next pulse; 1 if left out. `age` is the seconds since it began. */
  interval?(cast: Cast, age: number): number;
  /** The first comes after one interval. Giving "stop" ends the field early. */
  pulse?(cast: Cast, age: number): unknown;
  ended?(cast: Cast): void;
}

export interface Field {
  readonly kind: string;
  readonly source: CastRecord;
  readonly began: number;
  /** A tick, or 0 if it lasts until it stops itself. */
  readonly ends: number;
  nextPulse: number;
}

const kinds = new Kinds<FieldRules>("field");
export const fields = defineState("spell fields", () => ({ all: new Map<number, Field>(), made: 0 }));

function ageOf(game: Game, field: Field): number {
  return (game.tick - field.began) / TICKS_PER_SECOND;
}

function setAlarm(cast: Cast, key: number, field: Field): void {
  const { game } = cast;
  const interval = intervalOf(kinds.get(field.kind).interval?.(cast, ageOf(game, field)) ?? 1);
  field.nextPulse = game.tick + ticksIn(interval);
  ringAfter(game, (Math.min(field.nextPulse, field.ends || Infinity) - game.tick) / TICKS_PER_SECOND, key);
}

const ringAfter = defineTimer("spell field", (game, key: number): void => {
  const field = fields(game).all.get(key);
  if (!field) return;
  const rules = kinds.get(field.kind);
  const cast = castFrom(game, field.source);
  const hasStopped = field.nextPulse === game.tick && rules.pulse?.(cast, ageOf(game, field)) === "stop";
  if (hasStopped || field.ends === game.tick) {
    fields(game).all.delete(key);
    rules.ended?.(cast);
  } else {
    setAlarm(cast, key, field);
  }
});

/**
 * Gives a function that starts a field at the cast's point, or on its target. It shows the art of the ability's
 * effect row. With "until stopped" for its seconds, its pulse must see to its end.
 */
export function defineField(name: string, rules: FieldRules) {
  kinds.add(name, rules);
  return (cast: Cast, seconds: number | "until stopped"): void => {
    const { game } = cast;
    const ends = seconds === "until stopped" ? 0 : game.tick + ticksIn(seconds);
    const field = { kind: name, source: recordOf(cast), began: game.tick, ends, nextPulse: 0 };
    const key = ++fields(game).made;
    fields(game).all.set(key, field);
    setAlarm(cast, key, field);
  };
}
