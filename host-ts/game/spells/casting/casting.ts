// A spell from its order to its end: approach, wind-up, cast point, effect, channel and backswing.
import { TICKS_PER_SECOND } from "../../../core/codes.ts";
import { ANIMATION_CHANNEL, ANIMATION_SPELL } from "../../../core/published.ts";
import type { Handle, Widget } from "../../commands.ts";
import type { Game } from "../../game.ts";
import { squareAround } from "../../geometry.ts";
import type { SpellPhase } from "../../hooks.ts";
import { spendCharge } from "../../items/inventory.ts";
import { finishTask, reportRefusal } from "../../orders/dispatch.ts";
import { IMPOSSIBLE, type Refusal } from "../../orders/order.ts";
import { hasQueuedOrders } from "../../orders/order-queues.ts";
import { approach, defineTask, standBusy, wakeAfter } from "../../orders/tasks.ts";
import { defineState } from "../../state.ts";
import { ticksIn } from "../../timers.ts";
import { isPresent } from "../../widgets.ts";
import { type SpellKind, spellKinds, takeEffect } from "../effects/effects.ts";
import { takeMana } from "../effects/pools.ts";
import { breakBuffsByCasting } from "../traits/buffs.ts";
import {
  type Cast,
  type CastRecord,
  castBy,
  castFrom,
  countOf,
  durationOn,
  intervalOf,
  recordOf,
} from "./cast.ts";
import { startCooldown } from "./cooldowns.ts";
import { checkCast, costOf, shortfallOf } from "./refusals.ts";
import type { Channel } from "./spell.ts";

export interface Casting {
  readonly spell: string;
  readonly source: CastRecord;
  /** Its player did not order it, and is not told if it fails. */
  readonly isQuiet: boolean;
  phase: "approach" | "wind-up" | "cast point" | "effect" | "channel" | "backswing";
  /** Of the channel: the tick of its end, and its pulses. */
  ends: number;
  nextPulse: number;
  pulses: number;
}

/** Kept apart from the tasks so that drawing need not look through those. */
export const channellers = defineState("channellers", () => new Set<Handle>());

/** By target, the last unit to set about a spell at it, so that autocasters need not all pick the same one. */
export const claims = defineState("spell claims", () => new Map<Widget, Handle>());

/** Gives whether the unit is still at it, since a listener may have given another order. */
function announce(phase: SpellPhase, cast: Cast, task: Casting): boolean {
  cast.game.hooks.spell.raise(phase, cast);
  return casting.of(cast.game, cast.caster) === task;
}

function fail(game: Game, unit: Handle, task: Casting, refusal: Refusal): void {
  finishTask(game, unit, task.isQuiet ? IMPOSSIBLE : refusal);
}

function isTargetLost(spell: SpellKind, { game, target }: Cast): boolean {
  if (target === 0 || isPresent(game, target)) return false;
  return !(spell.seeks && game.units.exists(target) && !game.units.isHidden(target));
}

/** The cast as it is now; or undefined, with the task failed, if it is no longer possible. */
function recheck(game: Game, unit: Handle, task: Casting): Cast | undefined {
  const { abilityId, item, target, x, y } = task.source;
  const spell = spellKinds.get(task.spell);
  const ability = game.units.statsOf(unit).abilities.find((own) => own.id === abilityId && own.item === item);
  const point = spell.aim === "none" ? undefined : { x, y };
  const cast = ability && castBy(game, unit, ability, { target, point });
  const refusal = !cast || isTargetLost(spell, cast) ? IMPOSSIBLE : checkCast(spell, cast);
  if (refusal) fail(game, unit, task, refusal);
  return refusal ? undefined : cast;
}

function pay(spell: SpellKind, cast: Cast): void {
  const { game, caster, ability } = cast;
  takeMana(game, caster, costOf(spell, cast));
  if (!spell.isFree) startCooldown(game, caster, ability);
  breakBuffsByCasting(game, caster);
}

/** Gives false if the target has warded it off. */
function deliver(spell: SpellKind, cast: Cast): boolean {
  const hasLanded = takeEffect(spell, cast);
  if (cast.ability.item !== undefined) spendCharge(cast.game, cast.caster, cast.ability.item);
  return hasLanded;
}

/** For a spell that takes no time and has passed its checks. */
export function castInstantly(spell: SpellKind, cast: Cast, isQuiet: boolean): void {
  const { game } = cast;
  const refusal = spell.confirm?.(cast);
  if (refusal) {
    if (!isQuiet) reportRefusal(game, cast.owner, refusal);
    return;
  }
  pay(spell, cast);
  for (const phase of ["channel", "cast", "effect"] as const) game.hooks.spell.raise(phase, cast);
  if (game.units.isAlive(cast.caster)) deliver(spell, cast);
  for (const phase of ["finish", "end"] as const) game.hooks.spell.raise(phase, cast);
}

function setOff(game: Game, unit: Handle, task: Casting): void {
  const cast = castFrom(game, task.source);
  const goal = isPresent(game, cast.target) ? cast.target : squareAround(cast.point, 1);
  if (shortfallOf(spellKinds.get(task.spell), cast) <= 0) windUp(game, unit, task);
  else approach(game, unit, goal, Math.max(cast.ability.range, 0));
}

function windUp(game: Game, unit: Handle, task: Casting): void {
  const cast = recheck(game, unit, task);
  if (!cast) return;
  task.phase = "wind-up";
  standBusy(game, unit, ANIMATION_CHANNEL);
  if (!game.units.statsOf(unit).isStructure) game.core.calls.faceTowards(unit, cast.point.x, cast.point.y);
  if (!announce("channel", cast, task)) return;
  const seconds = spellKinds.get(task.spell).windUp?.(cast) ?? cast.ability.castTime;
  if (seconds > 0) wakeAfter(game, unit, seconds);
  else swing(game, unit, task);
}

function swing(game: Game, unit: Handle, task: Casting): void {
  task.phase = "cast point";
  game.core.calls.setRestingAnimation(unit, ANIMATION_SPELL);
  if (!announce("cast", castFrom(game, task.source), task)) return;
  // With no cast point the effect is in the same tick, which maps rely on to cast many spells with one unit.
  const seconds = task.source.item === undefined ? game.units.definitionOf(unit).castPoint : 0;
  if (seconds > 0) wakeAfter(game, unit, seconds);
  else release(game, unit, task);
}

function release(game: Game, unit: Handle, task: Casting): void {
  const cast = recheck(game, unit, task);
  if (!cast) return;
  const spell = spellKinds.get(task.spell);
  const hasEscaped = shortfallOf(spell, cast) > game.objects.constants.number("SpellCastRangeBuffer");
  const refusal = hasEscaped ? "Notinrange" : spell.confirm?.(cast);
  if (refusal) {
    fail(game, unit, task, refusal);
    return;
  }
  task.phase = "effect";
  pay(spell, cast);
  // What is paid for takes effect, even if a listener has given another order.
  game.hooks.spell.raise("effect", cast);
  const hasLanded = game.units.isAlive(unit) && deliver(spell, cast);
  if (casting.of(game, unit) !== task) {
    if (hasLanded) spell.channel?.ended?.(cast, false);
  } else if (spell.channel && hasLanded) beginChannel(spell.channel, cast, task);
  else backswing(cast, task);
}

function ticksBetweenPulses(channel: Channel | undefined, cast: Cast): number {
  return ticksIn(intervalOf(channel?.interval?.(cast) ?? 1));
}

function secondsOf(channel: Channel, cast: Cast): number {
  const { game, target, ability } = cast;
  if (channel.pulses)
    return (countOf(channel.pulses(cast)) * ticksBetweenPulses(channel, cast)) / TICKS_PER_SECOND;
  return (
    channel.seconds?.(cast) ?? (game.units.isAlive(target) ? durationOn(cast, target) : ability.duration)
  );
}

function beginChannel(channel: Channel, cast: Cast, task: Casting): void {
  const { game, caster } = cast;
  const seconds = secondsOf(channel, cast);
  task.phase = "channel";
  if (!(seconds > 0)) {
    finishChannel(cast, task);
    return;
  }
  task.ends = game.tick + ticksIn(seconds);
  channellers(game).add(caster);
  game.core.calls.setRestingAnimation(caster, channel.animation ?? ANIMATION_CHANNEL);
  awaitPulse(cast, task);
}

function awaitPulse(cast: Cast, task: Casting): void {
  const { game, caster } = cast;
  task.nextPulse = game.tick + ticksBetweenPulses(spellKinds.get(task.spell).channel, cast);
  wakeAfter(game, caster, (Math.min(task.nextPulse, task.ends) - game.tick) / TICKS_PER_SECOND);
}

function pulse(game: Game, unit: Handle, task: Casting): void {
  const spell = spellKinds.get(task.spell);
  const cast = castFrom(game, task.source);
  if (isTargetLost(spell, cast)) {
    finishTask(game, unit, IMPOSSIBLE);
    return;
  }
  const hasStopped = task.nextPulse <= game.tick && spell.channel?.pulse?.(cast, ++task.pulses) === "stop";
  if (casting.of(game, unit) !== task) return;
  if (hasStopped || task.ends <= game.tick) finishChannel(cast, task);
  else if (isTargetLost(spell, cast)) finishTask(game, unit, IMPOSSIBLE);
  else awaitPulse(cast, task);
}

function finishChannel(cast: Cast, task: Casting): void {
  const { game, caster } = cast;
  const { channel } = spellKinds.get(task.spell);
  task.phase = "backswing";
  channellers(game).delete(caster);
  channel?.ended?.(cast, true);
  channel?.finished?.(cast);
  if (casting.of(game, caster) === task) finish(cast, task);
}

function backswing(cast: Cast, task: Casting): void {
  const { game, caster, ability } = cast;
  const { castBackswing } = game.units.definitionOf(caster);
  task.phase = "backswing";
  if (castBackswing > 0 && ability.item === undefined && !hasQueuedOrders(game, caster))
    wakeAfter(game, caster, castBackswing);
  else finish(cast, task);
}

function finish(cast: Cast, task: Casting): void {
  if (announce("finish", cast, task)) finishTask(cast.game, cast.caster);
}

export const casting = defineTask<Casting>("cast", {
  start(game, unit, task) {
    if (task.source.target !== 0) claims(game).set(task.source.target, unit);
    if (!game.units.statsOf(unit).isPaused) return setOff(game, unit, task);
    standBusy(game, unit);
    return wakeAfter(game, unit, 0);
  },
  arrived(game, unit, task, isInReach) {
    if (isInReach) return windUp(game, unit, task);
    const isLost = isTargetLost(spellKinds.get(task.spell), castFrom(game, task.source));
    return fail(game, unit, task, isLost ? IMPOSSIBLE : "Notinrange");
  },
  woke(game, unit, task) {
    if (task.phase === "approach") setOff(game, unit, task);
    else if (task.phase === "wind-up") swing(game, unit, task);
    else if (task.phase === "cast point") release(game, unit, task);
    else if (task.phase === "channel") pulse(game, unit, task);
    else finish(castFrom(game, task.source), task);
  },
  ended(game, unit, task) {
    if (claims(game).get(task.source.target) === unit) claims(game).delete(task.source.target);
    if (task.phase === "approach") return;
    const cast = castFrom(game, task.source);
    channellers(game).delete(unit);
    if (task.phase === "channel") spellKinds.get(task.spell).channel?.ended?.(cast, false);
    game.hooks.spell.raise("end", cast);
  },
});

export function beginCasting(spell: SpellKind, cast: Cast, isQuiet: boolean): void {
  casting.begin(cast.game, cast.caster, {
    spell: spell.name,
    source: recordOf(cast),
    isQuiet,
    phase: "approach",
    ends: 0,
    nextPulse: 0,
    pulses: 0,
  });
}

/** Breaks off a spell that the unit has begun. Its queued orders follow. */
export function interruptCasting(game: Game, unit: Handle): void {
  const phase = casting.of(game, unit)?.phase;
  // A spell may silence or stun its own caster, as a morph does, and is not broken off by that.
  if (phase && phase !== "approach" && phase !== "effect") finishTask(game, unit, IMPOSSIBLE);
}

export function installCasting(game: Game): void {
  game.hooks.statsChanged.listen((unit, before, after) => {
    if (!before || !after) return;
    const isSilenced =
      after.isSilenced && !before.isSilenced && casting.of(game, unit)?.source.item === undefined;
    // A stun only puts off a spell that is still to take effect.
    const isStunned = after.isPaused && !before.isPaused && channellers(game).has(unit);
    if (isSilenced || isStunned) interruptCasting(game, unit);
  });
}
