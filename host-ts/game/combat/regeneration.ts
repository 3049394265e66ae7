// Life that the core cannot regenerate by itself: on blight, by day or at night, and life and mana that drain away.

import { SLOT_MASK, TICKS_PER_SECOND } from "../../core/codes.ts";
import { isNight } from "../clock.ts";
import type { Handle } from "../commands.ts";
import { isBlighted } from "../economy/blight.ts";
import type { Game } from "../game.ts";
import { takeMana } from "../spells/effects/pools.ts";
import { killUnit } from "../units/lifecycle.ts";
import type { UnitStats } from "../units/unit-stats.ts";

/** Such a unit is seen to once in this many ticks. */
const TURNS = 16;
const SECONDS_PER_TURN = TURNS / TICKS_PER_SECOND;

function meetsCondition(game: Game, unit: Handle, { definition }: UnitStats, hour: string): boolean {
  const { regenerationType } = definition;
  if (regenerationType === "blight") return isBlighted(game, game.units.positionOf(unit));
  return regenerationType === hour;
}

function tendUnits(game: Game): void {
  const { units } = game;
  const { calls, views } = game.core;
  const drained: Handle[] = [];
  const count = calls.listTendedUnits(game.tick % TURNS, TURNS);
  const hour = isNight(game) ? "night" : "day";
  for (let index = 0; index < count; index++) {
    const unit = views.lists.handle[index];
    const stats = units.statsOf(unit);
    if (stats.manaRegeneration < 0) takeMana(game, unit, -stats.manaRegeneration * SECONDS_PER_TURN);
    const mends = meetsCondition(game, unit, stats, hour) && units.missingLifeOf(unit) > 0;
    const rate = Math.min(stats.lifeRegeneration, 0) + (mends ? stats.conditionalRegeneration : 0);
    if (rate > 0) units.heal(unit, rate * SECONDS_PER_TURN);
    if (!(rate < 0)) continue;
    views.units.life[unit & SLOT_MASK] += rate * SECONDS_PER_TURN;
    if (units.lifeOf(unit) <= 0) drained.push(unit);
  }
  // Only now, since a death may use the list.
  for (const unit of drained) killUnit(game, unit);
}

export function installRegeneration(game: Game): void {
  game.hooks.tick.listen(() => tendUnits(game));
}
