// At night, those who keep still fade from sight. An army may have thousands, so they cost nothing by day.
import { FLAG_MOVING, ORDER_HOLD, ORDER_NONE, SLOT_MASK, TICKS_PER_SECOND } from "../../../core/codes.ts";
import { isNight } from "../../clock.ts";
import type { Handle } from "../../commands.ts";
import type { Game } from "../../game.ts";
import type { OrderKind } from "../../orders/order.ts";
import { entry, partial } from "../../spells/index.ts";
import { defineState } from "../../state.ts";
import { refreshStats } from "../../units/stats.ts";
import type { StatModifier, UnitAbility } from "../../units/unit-stats.ts";

const NIGHT_CODE = "Ashm";
const ANY_TIME_CODE = "Ahid";
/** Each is looked at once in so many ticks. */
const TURNS = 16;

const melding = defineState("shadowmeld", () => ({
  byTurn: Array.from({ length: TURNS }, () => new Set<Handle>()),
  /** Those of them who can hide by day too. */
  byTurnByDay: Array.from({ length: TURNS }, () => new Set<Handle>()),
  /** For those that keep still, the tick on which they vanish. */
  fading: new Map<Handle, number>(),
  unseen: new Set<Handle>(),
  /** Told to hide, they hold their fire until they move. */
  hiding: new Set<Handle>(),
}));

const melded: StatModifier = {
  appliesTo: (game, unit) => melding(game).unseen.has(unit) || melding(game).hiding.has(unit),
  shareKey: (game, unit) => `shadowmeld ${melding(game).unseen.has(unit)} ${melding(game).hiding.has(unit)}`,
  modify(game, unit, stats) {
    stats.isInvisible ||= melding(game).unseen.has(unit);
    stats.isPeaceable ||= melding(game).hiding.has(unit);
  },
};

function meldOf(game: Game, unit: Handle): UnitAbility | undefined {
  return game.units.abilityOf(unit, ANY_TIME_CODE) ?? game.units.abilityOf(unit, NIGHT_CODE);
}

function keepsStill(game: Game, slot: number): boolean {
  const { order, target, flags } = game.core.views.units;
  return (
    (order[slot] === ORDER_NONE || order[slot] === ORDER_HOLD) &&
    target[slot] === 0 &&
    (flags[slot] & FLAG_MOVING) === 0
  );
}

function reappear(game: Game, unit: Handle): void {
  const { fading, unseen, hiding } = melding(game);
  fading.delete(unit);
  const wasUnseen = unseen.delete(unit);
  if (hiding.delete(unit) || wasUnseen) refreshStats(game, unit);
}

function lookAt(game: Game, unit: Handle): void {
  const { fading, unseen, hiding } = melding(game);
  const vanishes = fading.get(unit);
  if (!keepsStill(game, unit & SLOT_MASK)) {
    if (vanishes !== undefined || hiding.has(unit)) reappear(game, unit);
  } else if (vanishes === undefined) {
    fading.set(unit, game.tick + (meldOf(game, unit)?.data[0] ?? 0) * TICKS_PER_SECOND);
  } else if (game.tick >= vanishes && !unseen.has(unit)) {
    unseen.add(unit);
    refreshStats(game, unit);
  }
}

const hide: OrderKind<UnitAbility> = {
  aims: ["none"],
  check: (game, _, __, { code }) => (isNight(game) || code === ANY_TIME_CODE ? undefined : "Onlyatnight"),
  start(game, unit) {
    game.core.calls.orderInPlace(unit, ORDER_NONE);
    melding(game).hiding.add(unit);
    refreshStats(game, unit);
  },
};

function install(game: Game): void {
  game.rules.statModifiers.push(melded);
  game.hooks.tick.listen(() => {
    const { byTurn, byTurnByDay } = melding(game);
    for (const unit of (isNight(game) ? byTurn : byTurnByDay)[game.tick % TURNS]) lookAt(game, unit);
  });
  game.hooks.daylightChanged.listen(() => {
    for (const unit of [...melding(game).fading.keys(), ...melding(game).hiding]) {
      if (!game.units.abilityOf(unit, ANY_TIME_CODE)) reappear(game, unit);
    }
  });
}

const melds = entry(
  `${NIGHT_CODE} ${ANY_TIME_CODE}`,
  {
    orders: { ambush: hide },
    gained(game, unit, { code }) {
      melding(game).byTurn[unit % TURNS].add(unit);
      if (code === ANY_TIME_CODE) melding(game).byTurnByDay[unit % TURNS].add(unit);
    },
    lost(game, unit) {
      if (game.units.abilityOf(unit, ANY_TIME_CODE)) return;
      melding(game).byTurnByDay[unit % TURNS].delete(unit);
      if (!meldOf(game, unit)) melding(game).byTurn[unit % TURNS].delete(unit);
      if (!meldOf(game, unit) || !isNight(game)) reappear(game, unit);
    },
  },
  install,
);

export const SHADOWMELD = partial("the fading times in Data B and C: it always takes Data A", melds);
