// An ability in use: whose it is, and what it is aimed at.

import { PERCENT } from "../../../io/numbers.ts";
import { happens } from "../../combat/dice.ts";
import type { Handle, Widget } from "../../commands.ts";
import type { Game } from "../../game.ts";
import type { Point } from "../../geometry.ts";
import { limit } from "../../limit.ts";
import type { Edits } from "../../units/edits.ts";
import { abilityAt } from "../../units/type-stats.ts";
import type { UnitAbility } from "../../units/unit-stats.ts";
import { placeOf } from "../../widgets.ts";

/** However small the data's figure, nothing repeats faster. */
const LEAST_INTERVAL = 0.1;
/** However large the data's figure, one cast makes no more things than this. */
const LARGEST_COUNT = 256;
export const RESISTANT_CODE = "Arsk";
/** Creeps of this level and above resist spells as heroes do. */
const RESISTANT_LEVEL = 6;

export interface Cast {
  readonly game: Game;
  /** It may be dead or gone by the time that a missile lands or a buff pulses. */
  readonly caster: Handle;
  readonly owner: number;
  readonly ability: UnitAbility;
  /** The ability's Data slots, from A. */
  readonly data: readonly number[];
  /** 0 if there is none. */
  readonly target: Widget;
  /** Where the target is, else the point aimed at, else where the caster stood. */
  readonly point: Point;
}

/** A cast as plain data, to keep in state. */
export interface CastRecord extends Point {
  readonly caster: Handle;
  readonly owner: number;
  readonly abilityId: string;
  readonly level: number;
  readonly item?: Widget;
  readonly edits?: Edits;
  readonly target: Widget;
}

export interface Aimed {
  readonly target?: Widget;
  readonly point?: Point;
}

export function castBy(game: Game, caster: Handle, ability: UnitAbility, aimed: Aimed = {}): Cast {
  const target = aimed.target ?? 0;
  const point = (target !== 0 && placeOf(game, target)) || aimed.point || game.units.positionOf(caster);
  return { game, caster, owner: game.units.ownerOf(caster), ability, data: ability.data, target, point };
}

/** The same cast, at a widget or a point. */
export function aimedAt(cast: Cast, aim: Widget | Point): Cast {
  if (typeof aim !== "number") return { ...cast, target: 0, point: aim };
  return { ...cast, target: aim, point: placeOf(cast.game, aim) ?? cast.point };
}

export function recordOf(cast: Cast, target = cast.target): CastRecord {
  const { caster, owner, ability, point } = cast;
  const { id: abilityId, level, item, edits } = ability;
  return { caster, owner, abilityId, level, item, edits, target, x: point.x, y: point.y };
}

/** A script can edit an ability in any number of ways. */
const MOST_KNOWN = 16_384;
const knownLevels = new WeakMap<Game, Map<string, UnitAbility[]>>();

/** For an id that was taken from an ability, so that the tables are sure to have it. */
export function knownAbility(game: Game, id: string, level: number, edits?: Edits): UnitAbility {
  const key = edits === undefined ? id : id + edits;
  const known = knownLevels.get(game)?.get(key)?.[level];
  if (known) return known;
  const ability = abilityAt(game, id, level, undefined, edits);
  if (!ability) throw new Error(`The state names an ability that no table has: ${id}`);
  const byId = knownLevels.get(game) ?? new Map<string, UnitAbility[]>();
  if (byId.size >= MOST_KNOWN) byId.clear();
  const levels = byId.get(key) ?? [];
  levels[level] = ability;
  knownLevels.set(game, byId.set(key, levels));
  return ability;
}

export function castFrom(game: Game, record: CastRecord): Cast {
  const { caster, owner, item, target, x, y } = record;
  const plain = knownAbility(game, record.abilityId, record.level, record.edits);
  const ability = item === undefined ? plain : { ...plain, item };
  const point = (target !== 0 && placeOf(game, target)) || { x, y };
  return { game, caster, owner, ability, data: ability.data, target, point };
}

/** Where the caster is now; if it is gone, the cast's point. */
export function casterPlace({ game, caster, point }: Cast): Point {
  return placeOf(game, caster) ?? point;
}

/** Spells last on it as they do on a hero, and those that say "nonhero" fail. */
export function isResistant(game: Game, unit: Handle): boolean {
  const { definition, owner } = game.units.statsOf(unit);
  if (definition.isHero || game.units.abilityOf(unit, RESISTANT_CODE)) return true;
  return game.roster.isNeutral(owner) && definition.level >= RESISTANT_LEVEL;
}

export function durationOn({ game, ability }: Cast, unit: Handle): number {
  return isResistant(game, unit) ? ability.heroDuration : ability.duration;
}

export function piercesImmunity({ game, ability }: Cast): boolean {
  return ability.definition.isUltimate && game.objects.constants.number("MagicImmunesResistUltimates") === 0;
}

export function happensPercent(game: Game, percent: number): boolean {
  return happens(game, percent / PERCENT);
}

/** A figure from data as a number of things, safe to loop over. */
export function countOf(figure: number): number {
  return Math.trunc(limit(figure, 0, LARGEST_COUNT));
}

/** A figure from data as seconds between pulses. */
export function intervalOf(figure: number): number {
  return limit(figure, LEAST_INTERVAL, Infinity);
}
