// Keeping each unit's stats up to date, and telling the rest of the rules what changed.

import { PLAYER_CAPACITY, SLOT_MASK } from "../../core/codes.ts";
import { LOOK_TYPE_MASK } from "../../core/published.ts";
import { settleDamageStages } from "../combat/blow.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { applyStats } from "./apply-stats.ts";
import { copyStats } from "./copy-stats.ts";
import { typeStats } from "./type-stats.ts";
import type { UnitAbility, UnitStats } from "./unit-stats.ts";

/** Beyond this many variants of one object, they are forgotten and made again as needed. */
const MOST_VARIANTS = 1024;

/** By the shared stats that they were made from, then by key. Each modifier's keys begin differently. */
const variants = new WeakMap<UnitStats, Map<string, UnitStats>>();

function sharedVariant(from: UnitStats, key: string, modify: (stats: UnitStats) => void): UnitStats {
  const known = variants.get(from) ?? new Map<string, UnitStats>();
  const found = known.get(key);
  if (found) return found;
  const stats = copyStats(from);
  modify(stats);
  if (known.size >= MOST_VARIANTS) known.clear();
  variants.set(from, known.set(key, stats));
  return stats;
}

/** What a player's units of a type share. `type` is an index in `game.unitTypes`. */
export function baseStats(game: Game, type: number, owner: number): UnitStats {
  const { statsByType, types } = game.units;
  const key = type * PLAYER_CAPACITY + owner;
  const known = statsByType.get(key);
  if (known) return known;
  const base = copyStats(typeStats(game, owner, types[type]));
  statsByType.set(key, base);
  return base;
}

function computeStats(game: Game, unit: Handle): UnitStats {
  const type = game.core.views.units.look[unit & SLOT_MASK] & LOOK_TYPE_MASK;
  const definition = game.units.definitionOf(unit);
  const owner = game.units.ownerOf(unit);
  const isEdited = definition !== game.unitTypes[type];
  const base = isEdited ? copyStats(typeStats(game, owner, definition)) : baseStats(game, type, owner);
  let stats = base;
  let isShared = true;
  for (const modifier of game.rules.statModifiers) {
    if (!modifier.appliesTo(game, unit, stats)) continue;
    if (isShared && modifier.shareKey) {
      stats = sharedVariant(stats, modifier.shareKey(game, unit), (copy) =>
        modifier.modify(game, unit, copy),
      );
      continue;
    }
    if (isShared) stats = copyStats(stats);
    isShared = false;
    modifier.modify(game, unit, stats);
  }
  if (stats === base) return base;
  if (isShared) return sharedVariant(stats, "settled", (copy) => settleDamageStages(game, base, copy));
  settleDamageStages(game, base, stats);
  return stats;
}

function isAmong(ability: UnitAbility, others: readonly UnitAbility[]): boolean {
  return others.some(
    ({ id, level, item }) => id === ability.id && level === ability.level && item === ability.item,
  );
}

/** A listener may change the unit again, or kill it; each change is then announced in turn, never inside another. */
function announce(
  game: Game,
  unit: Handle,
  before: UnitStats | undefined,
  after: UnitStats | undefined,
): void {
  const { pendingChanges } = game.units;
  if (pendingChanges.push({ unit, before, after }) > 1) return;
  for (const change of pendingChanges) announceAbilities(game, change.unit, change.before, change.after);
  pendingChanges.length = 0;
}

function announceAbilities(game: Game, unit: Handle, before?: UnitStats, after?: UnitStats): void {
  const had = before?.abilities ?? [];
  const has = after?.abilities ?? [];
  const isSameOwner = before?.owner === after?.owner;
  if (had === has && isSameOwner) return;
  const { abilities } = game.rules;
  for (const ability of had) {
    if (!(isSameOwner && isAmong(ability, has))) abilities.get(ability.code)?.lost?.(game, unit, ability);
  }
  for (const ability of has) {
    const isNew = !(isSameOwner && isAmong(ability, had));
    if (isNew && game.units.isAlive(unit)) abilities.get(ability.code)?.gained?.(game, unit, ability);
  }
}

function change(game: Game, unit: Handle, before: UnitStats | undefined): void {
  const after = computeStats(game, unit);
  if (after === before) return;
  game.units.statsBySlot[unit & SLOT_MASK] = after;
  applyStats(game, unit, before, after);
  game.hooks.statsChanged.raise(unit, before, after);
  announce(game, unit, before, after);
}

/** For a unit that has just come to life. */
export function beginStats(game: Game, unit: Handle): void {
  change(game, unit, undefined);
}

/** After anything that a stat modifier reads has changed. */
export function refreshStats(game: Game, unit: Handle): void {
  if (game.units.isAlive(unit)) change(game, unit, game.units.statsOf(unit));
}

/** For a unit that has just died. Its last stats can still be read. */
export function endStats(game: Game, unit: Handle): void {
  const before = game.units.statsOf(unit);
  game.hooks.statsChanged.raise(unit, before, undefined);
  announce(game, unit, before, undefined);
}

/** After research, which is rare enough to look at every unit. */
export function refreshPlayerStats(game: Game, player: number): void {
  const { units } = game;
  for (const key of units.statsByType.keys()) {
    if (key % PLAYER_CAPACITY === player) units.statsByType.delete(key);
  }
  for (const unit of units.ownedBy(player)) refreshStats(game, unit);
}

/** After a restore, when the core and every system already hold the results. */
export function recallStats(game: Game): void {
  const { views } = game.core;
  game.units.statsByType.clear();
  for (let slot = 0; slot < views.slotCount; slot++) {
    const unit = views.units.handle[slot];
    if (unit !== 0) game.units.statsBySlot[slot] = computeStats(game, unit);
  }
}
