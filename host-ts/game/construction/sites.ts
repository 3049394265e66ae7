// Buildings that are going up.

import { ORDER_BUSY, ORDER_NONE, SLOT_MASK, TICKS_PER_SECOND } from "../../core/codes.ts";
import {
  ANIMATION_BIRTH,
  ANIMATION_BIRTH_PAUSED,
  ANIMATION_STAND,
  FULL_PROGRESS,
} from "../../core/published.ts";
import type { Price } from "../../io/objects/definitions.ts";
import { workRate } from "../cheats.ts";
import type { Handle } from "../commands.ts";
import { FREE, refund } from "../economy/stock.ts";
import type { Game } from "../game.ts";
import { defineState } from "../state.ts";
import { type Birth, createUnit, killUnit } from "../units/lifecycle.ts";
import { refreshStats } from "../units/stats.ts";
import type { StatModifier } from "../units/unit-stats.ts";

const STARTING_LIFE_SHARE = 0.1;

export interface Site {
  /** Its own clock, which for a tiny structure is the item's. */
  readonly seconds: number;
  /** It rises only while someone works on it. */
  readonly needsWorkers: boolean;
  readonly paid: Price;
  /** In ticks of one worker's work. */
  work: number;
  /** Ticks of work done each tick. At zero, the site's animation and emitters are paused. */
  pace: number;
}

export interface SitePlan extends Omit<Birth, "prepare"> {
  readonly seconds?: number;
  readonly needsWorkers?: boolean;
  readonly paid?: Price;
}

const sites = defineState("building sites", () => new Map<Handle, Site>());

export function siteOf(game: Game, building: Handle): Readonly<Site> | undefined {
  return sites(game).get(building);
}

/** From 0 to 1. */
export function progressOf({ work, seconds }: Readonly<Site>): number {
  return seconds > 0 ? Math.min(work / (seconds * TICKS_PER_SECOND), 1) : 1;
}

function showProgress(game: Game, building: Handle, site: Site): void {
  game.core.views.units.animationStart[building & SLOT_MASK] = Math.floor(progressOf(site) * FULL_PROGRESS);
}

/** From 0 to 1. Its life stays as it is. */
export function setProgress(game: Game, building: Handle, progress: number): void {
  const site = sites(game).get(building);
  if (!site) return;
  site.work = progress * site.seconds * TICKS_PER_SECOND;
  showProgress(game, building, site);
}

export function setPace(game: Game, building: Handle, pace: number): void {
  const site = sites(game).get(building);
  if (!site) return;
  site.pace = pace;
  game.core.calls.setRestingAnimation(building, pace > 0 ? ANIMATION_BIRTH : ANIMATION_BIRTH_PAUSED);
  showProgress(game, building, site);
}

function finish(game: Game, building: Handle): void {
  sites(game).delete(building);
  game.core.calls.orderInPlace(building, ORDER_NONE);
  game.core.calls.setRestingAnimation(building, ANIMATION_STAND);
  // What rounding has left is no damage.
  if (game.units.missingLifeOf(building) < 1) game.units.heal(building, 1);
  refreshStats(game, building);
  game.hooks.construction.raise("finished", building);
}

/** Gives the building, or 0. It asks no price and judges no ground. */
export function beginSite(game: Game, plan: SitePlan): Handle {
  const {
    seconds = game.objects.unit(plan.typeId)?.buildTime ?? 0,
    needsWorkers = false,
    paid = FREE,
  } = plan;
  const site: Site = { seconds, needsWorkers, paid, work: 0, pace: 0 };
  const building = createUnit(game, { ...plan, prepare: (unit) => sites(game).set(unit, site) });
  if (!game.units.isAlive(building)) return 0;
  if (seconds > 0) game.core.views.units.life[building & SLOT_MASK] *= STARTING_LIFE_SHARE;
  game.core.calls.orderInPlace(building, ORDER_BUSY);
  setPace(game, building, needsWorkers ? 0 : 1);
  game.hooks.construction.raise("started", building);
  if (!(seconds > 0) && sites(game).has(building)) finish(game, building);
  return building;
}

function advance(game: Game, building: Handle, site: Site): void {
  const before = progressOf(site);
  site.work += site.pace * workRate(game);
  const after = progressOf(site);
  game.units.heal(building, (after - before) * (1 - STARTING_LIFE_SHARE) * game.units.statsOf(building).life);
  if (after < 1) showProgress(game, building, site);
  else finish(game, building);
}

/** A damaged site gives back less, in proportion. */
export function cancelSite(game: Game, building: Handle): void {
  const site = sites(game).get(building);
  if (!site) return;
  const { units, objects } = game;
  const unharmed =
    (STARTING_LIFE_SHARE + (1 - STARTING_LIFE_SHARE) * progressOf(site)) * units.statsOf(building).life;
  const isPenalised =
    objects.constants.number("ConstructionDamageRefundPenalty") !== 0 &&
    unharmed - units.lifeOf(building) >= 1;
  const share =
    objects.constants.number("ConstructionRefundRate") *
    (isPenalised ? units.lifeOf(building) / unharmed : 1);
  refund(game, units.ownerOf(building), site.paid, share);
  game.hooks.construction.raise("cancelled", building);
  killUnit(game, building);
}

const unfinished: StatModifier = {
  appliesTo: (game, unit) => sites(game).has(unit),
  modify(_, __, stats) {
    Object.assign(stats, { isUnfinished: true, weapons: [], abilities: [], lockedAbilities: [] });
    Object.assign(stats, { foodMade: 0, lifeRegeneration: 0, manaRegeneration: 0 });
  },
};

export function installSites(game: Game): void {
  game.rules.statModifiers.push(unfinished);
  game.hooks.left.listen((unit) => sites(game).delete(unit));
  game.hooks.tick.listen(() => {
    for (const [building, site] of sites(game)) if (site.pace > 0) advance(game, building, site);
  });
}
