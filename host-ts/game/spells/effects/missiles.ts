// Spells that travel: missiles, which act where they land, and waves, which act on what they pass.
import { TICKS_PER_SECOND } from "../../../core/codes.ts";
import type { Handle, Widget } from "../../commands.ts";
import type { Game } from "../../game.ts";
import { distanceBetween, type Point } from "../../geometry.ts";
import { defineState } from "../../state.ts";
import { isPresent, placeOf } from "../../widgets.ts";
import { type Cast, type CastRecord, casterPlace, castFrom, recordOf } from "../casting/cast.ts";
import { isFoe, namesSide } from "../casting/targets.ts";
import { Kinds } from "../entries.ts";
import { pointTowards, sceneryAround, targetsInLine } from "./areas.ts";

/** A second, for an ability that gives none. */
const USUAL_SPEED = 1000;
/** So that every flight ends. */
const LEAST_SPEED = 100;
const LONGEST_FLIGHT_TICKS = 60 * TICKS_PER_SECOND;

export interface WaveShape {
  readonly distance: number;
  /** From its middle line to its edge, as it sets out and at its end. */
  readonly startRadius: number;
  readonly endRadius: number;
  /** A second. Left out, the ability's missile speed. */
  readonly speed?: number;
  /** Left out, it starts at the caster. Given, it runs from there on the same heading. */
  readonly from?: Point;
  /** Dealt to the scenery that it passes, if the ability names its class. */
  readonly sceneryDamage?: number;
}

export interface Flight {
  /** For drawing to know it by from tick to tick. */
  readonly key: number;
  readonly kind: string;
  readonly source: CastRecord;
  readonly began: number;
  /** A tick. */
  readonly speed: number;
  /** Where it is, where it was a tick ago, and where it is bound. */
  at: Point;
  before: Point;
  goal: Point;
  travelled: number;
  /** The launcher's own figure, handed back as it lands. */
  readonly amount: number;
  readonly wave?: { readonly shape: WaveShape; readonly struck: Set<Handle>; readonly broken: Set<Widget> };
}

interface FlightRules {
  land?(cast: Cast, amount: number): void;
  pass?(cast: Cast, unit: Handle, earlierHits: number): void;
}

const kinds = new Kinds<FlightRules>("missile");
export const flights = defineState("spell missiles", () => ({ all: [] as Flight[], made: 0 }));

function launch(
  cast: Cast,
  kind: string,
  from: Point,
  extra: Pick<Flight, "goal" | "amount" | "wave">,
): void {
  const { game, ability } = cast;
  const wanted = extra.wave?.shape.speed ?? ability.definition.art.missile.speed;
  const speed = (wanted > 0 ? Math.max(wanted, LEAST_SPEED) : USUAL_SPEED) / TICKS_PER_SECOND;
  const start = { at: from, before: from, travelled: 0, began: game.tick };
  flights(game).all.push({
    key: ++flights(game).made,
    kind,
    source: recordOf(cast),
    speed,
    ...start,
    ...extra,
  });
}

/**
 * Gives a function that sends a missile after the cast's target, or to its point. `land` is not called if the
 * target has left the world by then.
 */
export function defineMissile(name: string, land: (cast: Cast, amount: number) => void) {
  kinds.add(name, { land });
  return (
    cast: Cast,
    { from = casterPlace(cast), amount = 0 }: { from?: Point; amount?: number } = {},
  ): void => launch(cast, name, from, { goal: cast.point, amount });
}

/** Gives a function that sends a wave from the caster towards the cast's point. It passes each victim once. */
export function defineWave(name: string, pass: NonNullable<FlightRules["pass"]>) {
  kinds.add(name, { pass });
  return (cast: Cast, shape: WaveShape): void => {
    const [origin, ahead] = [casterPlace(cast), pointTowards(cast, Math.max(shape.distance, 1))];
    const { from = origin } = shape;
    const goal = { x: ahead.x + (from.x - origin.x), y: ahead.y + (from.y - origin.y) };
    const wave = { shape, struck: new Set([cast.caster]), broken: new Set<Widget>() };
    launch({ ...cast, target: 0 }, name, from, { goal, amount: 0, wave });
  };
}

function sweep(game: Game, flight: Flight, { shape, struck, broken }: NonNullable<Flight["wave"]>): void {
  const cast = castFrom(game, flight.source);
  const progress = Math.min(flight.travelled / Math.max(shape.distance, 1), 1);
  const radius = shape.startRadius + (shape.endRadius - shape.startRadius) * progress;
  // Its front is flat, so that it spares those behind the caster, and a few steps deep, so that none slips through.
  const depth =
    Math.min(flight.travelled, 2 * flight.speed) / (distanceBetween(flight.before, flight.at) || 1);
  const { at, before } = flight;
  const back = { x: at.x + (before.x - at.x) * depth, y: at.y + (before.y - at.y) * depth };
  for (const unit of targetsInLine(cast, back, at, radius)) {
    if (struck.has(unit) || !(namesSide(cast.ability) || isFoe(cast, unit))) continue;
    kinds.get(flight.kind).pass?.(cast, unit, struck.size - 1);
    struck.add(unit);
  }
  if (!shape.sceneryDamage) return;
  for (const widget of sceneryAround(cast, at, radius)) {
    if (!broken.has(widget)) game.destructables.damage(widget, shape.sceneryDamage);
    broken.add(widget);
  }
}

/** Gives whether it flies on. */
function advance(game: Game, flight: Flight): boolean {
  const { target } = flight.source;
  if (target !== 0 && isPresent(game, target)) flight.goal = placeOf(game, target) ?? flight.goal;
  const { at, goal, speed } = flight;
  const left = distanceBetween(at, goal);
  const share = left > speed ? speed / left : 1;
  flight.before = at;
  flight.at = { x: at.x + (goal.x - at.x) * share, y: at.y + (goal.y - at.y) * share };
  flight.travelled += left * share;
  if (flight.wave) sweep(game, flight, flight.wave);
  if (share < 1) return game.tick - flight.began < LONGEST_FLIGHT_TICKS;
  if (target === 0 || isPresent(game, target))
    kinds.get(flight.kind).land?.(castFrom(game, flight.source), flight.amount);
  return false;
}

export function moveMissiles(game: Game): void {
  const state = flights(game);
  if (state.all.length === 0) return;
  // Those that are launched meanwhile set out on the next tick.
  const flying = state.all.splice(0).filter((flight) => advance(game, flight));
  state.all = flying.concat(state.all);
}
