// What a script has set on one unit, whatever its type says.
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { defineState } from "../state.ts";
import { makeUntouchable } from "./presence.ts";
import { refreshStats } from "./stats.ts";
import type { StatModifier } from "./unit-stats.ts";

/** What is left out is as the type has it. */
export interface Adjustments {
  /** Before items and buffs. */
  readonly speed?: number;
  readonly turnRate?: number;
  /** Degrees. */
  readonly propulsionWindow?: number;
  /** These three are added after all else. */
  readonly extraLife?: number;
  readonly extraMana?: number;
  readonly extraArmor?: number;
  /** The unit type whose model it has. */
  readonly skin?: string;
  readonly classes?: readonly string[];
  readonly canSleep?: boolean;
  /** A creep that sleeps by day too. */
  readonly alwaysSleeps?: boolean;
  /** Its owner is not told when it is attacked. */
  readonly ignoresAlarm?: boolean;
  readonly isInvulnerable?: boolean;
  readonly isPaused?: boolean;
  readonly isUnshown?: boolean;
  readonly isBodiless?: boolean;
  readonly isRooted?: boolean;
  readonly isDisarmed?: boolean;
  readonly eatsNothing?: boolean;
  /** A bit for each player. */
  readonly sharesSightWith?: number;
}

const NONE: Adjustments = {};
const adjusted = defineState("adjustments", () => new Map<Handle, Adjustments>());

export function adjustmentsOf(game: Game, unit: Handle): Adjustments {
  return adjusted(game).get(unit) ?? NONE;
}

/** They last through death. */
export function adjust(game: Game, unit: Handle, change: Adjustments): void {
  const entries = Object.entries({ ...adjustmentsOf(game, unit), ...change });
  const kept = entries.filter(([, value]) => value !== undefined);
  if (kept.length > 0) adjusted(game).set(unit, Object.fromEntries(kept));
  else adjusted(game).delete(unit);
  refreshStats(game, unit);
}

const numbers: StatModifier = {
  appliesTo: (game, unit) => adjusted(game).has(unit),
  modify(game, unit, stats) {
    const { speed = stats.speed, turnRate, propulsionWindow, classes } = adjustmentsOf(game, unit);
    stats.speed = speed;
    stats.turnRate = turnRate;
    stats.propulsionWindow = propulsionWindow;
    stats.classes = classes;
    if (classes) stats.isSummoned = classes.includes("summoned");
  },
};

const states: StatModifier = {
  appliesTo: numbers.appliesTo,
  modify(game, unit, stats) {
    const own = adjustmentsOf(game, unit);
    stats.life += own.extraLife ?? 0;
    stats.mana += own.extraMana ?? 0;
    stats.armor += own.extraArmor ?? 0;
    stats.skin = own.skin;
    stats.isInvulnerable = own.isInvulnerable ?? stats.isInvulnerable;
    stats.isPaused ||= own.isPaused === true;
    stats.isBodiless ||= own.isBodiless === true;
    stats.isRooted ||= own.isRooted === true;
    stats.isDisarmed ||= own.isDisarmed === true;
    stats.sharesSightWith |= own.sharesSightWith ?? 0;
    if (own.eatsNothing) stats.foodUsed = 0;
    if (!own.isUnshown) return;
    makeUntouchable(stats);
    Object.assign(stats, {
      isUnshown: true,
      isPeaceable: true,
      daySight: 0,
      nightSight: 0,
      detectionRange: 0,
    });
  },
};

/** Before whatever adds to a unit's numbers. */
export function installAdjustedNumbers(game: Game): void {
  game.rules.statModifiers.push(numbers);
  game.hooks.removed.listen((unit) => adjusted(game).delete(unit));
}

/** After all else, so that a script has the last word. */
export function installAdjustedStates(game: Game): void {
  game.rules.statModifiers.push(states);
}
