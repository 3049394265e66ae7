// What a spell leaves on a unit for a time.

import { TICKS_PER_SECOND } from "../../../core/codes.ts";
import type { JoinedStages } from "../../combat/blow.ts";
import type { Handle } from "../../commands.ts";
import type { Game } from "../../game.ts";
import { defineState } from "../../state.ts";
import { defineTimer, ticksIn } from "../../timers.ts";
import { refreshStats } from "../../units/stats.ts";
import type { StatModifier } from "../../units/unit-stats.ts";
import {
  type Cast,
  type CastRecord,
  castFrom,
  durationOn,
  intervalOf,
  knownAbility,
  piercesImmunity,
  recordOf,
} from "../casting/cast.ts";
import { Kinds } from "../entries.ts";
import { stagesOfTraits, type Traits } from "./traits.ts";

export interface Buff {
  readonly kind: string;
  /** The row with its icon and art. Empty if there is none. */
  readonly id: string;
  /** Its target is the bearer. */
  source: CastRecord;
  began: number;
  /** A tick, or 0 if it lasts until it is removed. */
  ends: number;
  /** Likewise. */
  nextPulse: number;
  /** The tick of the one timer that counts. */
  alarm: number;
  /** A whole number that `stats` may read: a stage, or a count of stacks. Change it with `setBuffStep`. */
  step: number;
  /** The kind's own, such as what is left of a shield. `stats` cannot read it. */
  amount: number;
  /** While a script holds its clock, the ticks that it has left. `ends` is then 0. */
  heldTicks?: number;
}

/** The caster is whoever put the buff there, and the target its bearer. */
export interface BuffCast extends Cast {
  readonly buff: Buff;
}

export type Polarity = "positive" | "negative" | "neutral";
export type BuffEnd = "expired" | "dispelled" | "broken" | "removed" | "died";

export interface BuffRules extends Omit<Traits<BuffCast>, "died" | "landed" | "wearsArt"> {
  /** Neutral ones, such as a timed life, are neither dispelled nor stolen. */
  readonly polarity: Polarity;
  /** Not magic: it cannot be dispelled or stolen, and spell immunity does not keep it off. */
  readonly isPhysical?: boolean;
  /** Magic that cannot be dispelled or stolen. */
  readonly resistsDispel?: boolean;
  /** Its row, if the ability lists none. */
  readonly defaultId?: string;
  /** Each caster's counts. Otherwise a new one takes the place of one with the same row. */
  readonly stacksByCaster?: boolean;
  /** What the bearer does, or suffers, that breaks it. An attack breaks it as the blow lands. */
  readonly breaksOn?: readonly ("attack" | "cast" | "damage")[];
  /** It is shown as a bar of time left, in place of an icon. */
  readonly isTimedBar?: boolean;
  /** Not for a refresh. */
  began?(cast: BuffCast): void;
  ended?(cast: BuffCast, why: BuffEnd): void;
}

export interface BuffKind extends BuffRules {
  readonly name: string;
}

export interface BuffOptions {
  /** Left out, the ability's duration on this unit. 0 is for ever, as in the game. */
  readonly seconds?: number;
  /** Left out, the first that the ability lists. */
  readonly id?: string;
  readonly step?: number;
  readonly amount?: number;
}

const NONE: readonly Buff[] = [];
const kinds = new Kinds<BuffKind>("buff");
const stagesByKind = new Map<BuffKind, JoinedStages | undefined>();
/** A unit's list is replaced, never changed, so it can be walked while handlers add and remove. */
const buffs = defineState("buffs", () => new Map<Handle, readonly Buff[]>());

export function defineBuff(name: string, rules: BuffRules): BuffKind {
  const breaking = (event: "attack" | "damage", stage: BuffRules["dealt"]): BuffRules["dealt"] => {
    if (!rules.breaksOn?.includes(event)) return stage;
    return (cast, blow) => {
      stage?.(cast, blow);
      endBuff(cast.game, cast.target, cast.buff, "broken");
    };
  };
  const kind = {
    ...rules,
    name,
    dealt: breaking("attack", rules.dealt),
    taken: breaking("damage", rules.taken),
  };
  kinds.add(name, kind);
  stagesByKind.set(
    kind,
    stagesOfTraits<BuffCast>(kind, (game, bearer) => castsOfKind(game, bearer, kind)),
  );
  return kind;
}

export function kindOf(buff: Buff): BuffKind {
  return kinds.get(buff.kind);
}

export function buffsOf(game: Game, unit: Handle): readonly Buff[] {
  return buffs(game).get(unit) ?? NONE;
}

export function buffOf(game: Game, unit: Handle, kind: BuffKind): Buff | undefined {
  for (const buff of buffsOf(game, unit)) if (buff.kind === kind.name) return buff;
  return undefined;
}

export function hasBuff(game: Game, unit: Handle, kind: BuffKind): boolean {
  return buffOf(game, unit, kind) !== undefined;
}

/** Field by field, since a spread that adds a key is slow. */
function withBuff({ game, caster, owner, ability, data, point }: Cast, target: Handle, buff: Buff): BuffCast {
  return { game, caster, owner, ability, data, target, point, buff };
}

export function castOfBuff(game: Game, buff: Buff): BuffCast {
  return withBuff(castFrom(game, buff.source), buff.source.target, buff);
}

/** 0 for one that has no end. */
export function secondsLeft(game: Game, { ends }: Buff): number {
  return ends === 0 ? 0 : Math.max(ends - game.tick, 1) / TICKS_PER_SECOND;
}

function setAlarm(game: Game, unit: Handle, buff: Buff): void {
  const due = Math.min(buff.ends || Infinity, buff.nextPulse || Infinity);
  buff.alarm = due === Infinity ? 0 : ringAfter(game, (due - game.tick) / TICKS_PER_SECOND, unit);
}

function nextPulseOf({ pulse, interval }: BuffKind, cast: BuffCast): number {
  return pulse ? cast.game.tick + ticksIn(intervalOf(interval?.(cast) ?? 1)) : 0;
}

const ringAfter = defineTimer("buff", (game, unit: Handle): void => {
  const isBorne = (buff: Buff) => buffsOf(game, unit).includes(buff);
  for (const buff of buffsOf(game, unit)) {
    if (buff.alarm !== game.tick || !isBorne(buff)) continue;
    if (buff.nextPulse === game.tick) {
      const cast = castOfBuff(game, buff);
      buff.nextPulse = nextPulseOf(kindOf(buff), cast);
      kindOf(buff).pulse?.(cast);
    }
    if (buff.ends === game.tick) endBuff(game, unit, buff, "expired");
    else if (isBorne(buff)) setAlarm(game, unit, buff);
  }
});

/** It never shortens, and a lower level of one ability never takes the place of a higher. */
function refresh(game: Game, buff: Buff, fresh: Buff): void {
  const { source, step } = buff;
  buff.began = fresh.began;
  buff.ends = buff.ends === 0 || fresh.ends === 0 ? 0 : Math.max(buff.ends, fresh.ends);
  const isSameAbility = source.abilityId === fresh.source.abilityId;
  if (isSameAbility && source.level > fresh.source.level) return;
  Object.assign(buff, { source: fresh.source, step: fresh.step, amount: fresh.amount });
  if (
    !isSameAbility ||
    source.level !== fresh.source.level ||
    source.edits !== fresh.source.edits ||
    step !== fresh.step
  )
    refreshStats(game, source.target);
}

/** Gives undefined if it does not take: on the dead, or harmful magic on the spell immune. */
export function applyBuff(
  cast: Cast,
  unit: Handle,
  kind: BuffKind,
  options: BuffOptions = {},
): Buff | undefined {
  const { game, ability, caster } = cast;
  if (!game.units.isAlive(unit)) return undefined;
  const isResisted = kind.polarity === "negative" && !kind.isPhysical && !piercesImmunity(cast);
  if (isResisted && game.units.statsOf(unit).isMagicImmune) return undefined;
  const { seconds = durationOn(cast, unit), step = 0, amount = 0 } = options;
  const fresh: Buff = {
    kind: kind.name,
    id: options.id ?? ability.buffs[0] ?? kind.defaultId ?? "",
    source: recordOf(cast, unit),
    began: game.tick,
    ends: seconds > 0 ? game.tick + ticksIn(seconds) : 0,
    nextPulse: 0,
    alarm: 0,
    step,
    amount,
  };
  const same = buffsOf(game, unit).find(
    (buff) =>
      buff.kind === kind.name &&
      buff.id === fresh.id &&
      (!kind.stacksByCaster || buff.source.caster === caster),
  );
  if (same) {
    refresh(game, same, fresh);
    return same;
  }
  fresh.nextPulse = nextPulseOf(kind, withBuff(cast, unit, fresh));
  buffs(game).set(unit, [...buffsOf(game, unit), fresh]);
  setAlarm(game, unit, fresh);
  refreshStats(game, unit);
  if (buffsOf(game, unit).includes(fresh)) kind.began?.(castOfBuff(game, fresh));
  return fresh;
}

/** Stops its time from running out, or lets it run on. */
export function holdBuff(game: Game, buff: Buff, isHeld: boolean): void {
  if (isHeld && buff.ends !== 0) {
    buff.heldTicks = Math.max(buff.ends - game.tick, 1);
    buff.ends = 0;
  } else if (!isHeld && buff.heldTicks !== undefined) {
    buff.ends = game.tick + buff.heldTicks;
    buff.heldTicks = undefined;
    setAlarm(game, buff.source.target, buff);
  }
}

export function setBuffStep(game: Game, buff: Buff, step: number): void {
  buff.step = step;
  refreshStats(game, buff.source.target);
}

export function endBuff(game: Game, unit: Handle, buff: Buff, why: BuffEnd = "removed"): void {
  const borne = buffsOf(game, unit);
  if (!borne.includes(buff)) return;
  if (borne.length === 1) buffs(game).delete(unit);
  else
    buffs(game).set(
      unit,
      borne.filter((other) => other !== buff),
    );
  refreshStats(game, unit);
  kindOf(buff).ended?.(castOfBuff(game, buff), why);
}

/** Gives how many it ended. */
export function endBuffs(game: Game, unit: Handle, isMeant: (buff: Buff) => boolean, why?: BuffEnd): number {
  const meant = buffsOf(game, unit).filter(isMeant);
  for (const buff of meant) endBuff(game, unit, buff, why);
  return meant.length;
}

export function removeBuff(game: Game, unit: Handle, kind: BuffKind): void {
  endBuffs(game, unit, (buff) => buff.kind === kind.name);
}

export function breakBuffsByCasting(game: Game, unit: Handle): void {
  endBuffs(game, unit, (buff) => kindOf(buff).breaksOn?.includes("cast") === true, "broken");
}

/** It can be dispelled or stolen. */
export function isMagic(buff: Buff): boolean {
  const { polarity, isPhysical, resistsDispel } = kindOf(buff);
  return polarity !== "neutral" && !isPhysical && !resistsDispel;
}

/** Ends a unit's magic buffs, or those of one polarity, and gives how many there were. */
export function dispelBuffs(game: Game, unit: Handle, polarity?: Polarity): number {
  const isMeant = (buff: Buff) =>
    isMagic(buff) && (polarity ?? kindOf(buff).polarity) === kindOf(buff).polarity;
  return endBuffs(game, unit, isMeant, "dispelled");
}

function castsOfKind(game: Game, unit: Handle, { name }: BuffKind): BuffCast[] {
  return buffsOf(game, unit).flatMap((buff) => (buff.kind === name ? castOfBuff(game, buff) : []));
}

export const buffModifier: StatModifier = {
  appliesTo: (game, unit) => buffs(game).has(unit),
  shareKey: (game, unit) =>
    buffsOf(game, unit).reduce(
      (key, { kind, id, source, step }) =>
        `${key}|${kind}|${id}|${source.abilityId}|${source.level}|${step}${source.edits ?? ""}`,
      "buffs",
    ),
  modify(game, unit, stats) {
    const joined = new Set<BuffKind>();
    for (const buff of buffsOf(game, unit)) {
      const kind = kindOf(buff);
      const ability = knownAbility(game, buff.source.abilityId, buff.source.level, buff.source.edits);
      kind.stats?.(stats, { game, ability, data: ability.data, step: buff.step });
      const stages = stagesByKind.get(kind);
      if (stages && !joined.has(kind)) stats.damageStages = [...stats.damageStages, stages];
      joined.add(kind);
    }
  },
};

export function installBuffs(game: Game): void {
  game.hooks.died.listen((unit) => endBuffs(game, unit, () => true, "died"));
  game.hooks.reprieved.listen((unit) => endBuffs(game, unit, () => true, "died"));
  game.hooks.removed.listen((unit) => endBuffs(game, unit, () => true));
}
