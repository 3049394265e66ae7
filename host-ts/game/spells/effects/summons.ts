// Units that a spell makes, and lives that run out.
import type { Handle } from "../../commands.ts";
import type { Game } from "../../game.ts";
import type { Point } from "../../geometry.ts";
import { IMPOSSIBLE, type OrderKind } from "../../orders/order.ts";
import { defineState } from "../../state.ts";
import { createUnit, killUnit } from "../../units/lifecycle.ts";
import { refreshStats } from "../../units/stats.ts";
import type { StatModifier } from "../../units/unit-stats.ts";
import { type Cast, countOf } from "../casting/cast.ts";
import { applyBuff, type BuffKind, type BuffRules, defineBuff } from "../traits/buffs.ts";
import { show } from "../visuals.ts";
import { pointAhead } from "./areas.ts";
import { spiralPlace } from "./teleport.ts";

export const DISMISS_ORDER = "dismiss";
/** How far before the caster its summons appear. */
const SUMMONING_DISTANCE = 128;

/** To spread into a buff that does more besides, as an illusion's does. */
export const TIMED_LIFE_RULES: BuffRules = {
  polarity: "neutral",
  defaultId: "BTLF",
  isTimedBar: true,
  ended({ game, target }, why) {
    if (why === "expired") killUnit(game, target);
  },
};
export const TIMED_LIFE = defineBuff("timed life", TIMED_LIFE_RULES);

export interface SummonOptions {
  /** Left out, the first that the ability names. */
  readonly typeId?: string;
  readonly count?: number;
  /** Left out, just before the caster. */
  readonly at?: Point;
  /** Left out, the ability's duration. 0 is for ever. */
  readonly seconds?: number;
  /** In place of `TIMED_LIFE`. */
  readonly buff?: BuffKind;
  readonly buffId?: string;
  /** Runs before each unit's stats are first worked out. */
  prepare?(unit: Handle): void;
}

const summons = defineState("summons", () => ({
  origins: new Map<Handle, { readonly summoner: Handle; readonly abilityId: string }>(),
  /** By summoner, the living, oldest first. */
  broods: new Map<Handle, Handle[]>(),
}));

/** 0 for a unit that was not summoned. */
function summonerOf(game: Game, unit: Handle): Handle {
  return summons(game).origins.get(unit)?.summoner ?? 0;
}

/** The living that this caster has made with this ability, oldest first. */
export function summonsOf({ game, caster, ability }: Cast): Handle[] {
  const { origins, broods } = summons(game);
  return (broods.get(caster) ?? []).filter((unit) => origins.get(unit)?.abilityId === ability.id);
}

/** Ends the oldest of them, until no more than `most` are left. */
export function limitSummons(cast: Cast, most: number): void {
  const brood = summonsOf(cast);
  for (const unit of brood.slice(0, Math.max(brood.length - most, 0))) killUnit(cast.game, unit);
}

function noteOrigin({ game, caster, ability }: Cast, unit: Handle): void {
  const { origins, broods } = summons(game);
  leaveBrood(game, unit);
  origins.set(unit, { summoner: caster, abilityId: ability.id });
  broods.set(caster, [...(broods.get(caster) ?? []), unit]);
}

function leaveBrood(game: Game, unit: Handle): void {
  const { broods } = summons(game);
  const summoner = summonerOf(game, unit);
  const rest = broods.get(summoner)?.filter((other) => other !== unit);
  if (rest?.length) broods.set(summoner, rest);
  else broods.delete(summoner);
}

/** Makes a summon of a unit that is there already, such as one just raised from the dead. */
export function bindSummon(cast: Cast, unit: Handle, options: SummonOptions = {}): void {
  const { game, caster, ability } = cast;
  if (!game.units.isAlive(unit)) return;
  const { seconds = ability.duration, buff = TIMED_LIFE, buffId } = options;
  noteOrigin(cast, unit);
  refreshStats(game, unit);
  if (seconds > 0 || buff !== TIMED_LIFE) applyBuff(cast, unit, buff, { seconds, id: buffId });
  game.hooks.summoned.raise(unit, caster);
}

/** Gives those that there was room for. */
export function summon(cast: Cast, options: SummonOptions = {}): Handle[] {
  const { game, caster, owner, ability } = cast;
  const { typeId = ability.unitTypes.at(0), count = 1, at = pointAhead(cast, SUMMONING_DISTANCE) } = options;
  if (!typeId) return [];
  const facing = game.core.calls.facingOf(caster);
  const prepare = (unit: Handle) => {
    noteOrigin(cast, unit);
    options.prepare?.(unit);
  };
  const made: Handle[] = [];
  for (let index = 0; index < countOf(count); index++) {
    const unit = createUnit(game, { typeId, owner, ...spiralPlace(game, at, index), facing, prepare });
    if (unit === 0) break;
    show(cast, "special", unit);
    bindSummon(cast, unit, options);
    made.push(unit);
  }
  return made;
}

const summoned: StatModifier = {
  appliesTo: (game, unit) => summons(game).origins.has(unit),
  shareKey: () => "summoned",
  modify(_, __, stats) {
    stats.isSummoned = true;
    stats.foodUsed = 0;
  },
};

const dismiss: OrderKind = {
  aims: ["none"],
  isInstant: true,
  check: (game, unit) => (game.units.statsOf(unit).isSummoned ? undefined : IMPOSSIBLE),
  start: (game, unit) => killUnit(game, unit),
};

export function installSummons(game: Game): void {
  game.rules.statModifiers.push(summoned);
  game.rules.orders.set(DISMISS_ORDER, dismiss);
  game.hooks.left.listen((unit) => leaveBrood(game, unit));
  game.hooks.removed.listen((unit) => summons(game).origins.delete(unit));
}
