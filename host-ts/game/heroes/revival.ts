// Bringing a fallen hero back: as a job at an altar, or at once at a tavern.

import { SLOT_MASK } from "../../core/codes.ts";
import type { Price } from "../../io/objects/definitions.ts";
import { decayPhaseOf } from "../combat/corpses.ts";
import type { Handle } from "../commands.ts";
import { checkFood, checkPrice } from "../economy/stock.ts";
import type { Game } from "../game.ts";
import type { Point } from "../geometry.ts";
import { handicapOf } from "../handicaps.ts";
import { limit } from "../limit.ts";
import { IMPOSSIBLE, type OrderKind, type Refusal } from "../orders/order.ts";
import { addJob, cancelJob, type Delivery, jobsOf } from "../production/jobs.ts";
import { checkQueue } from "../production/production-orders.ts";
import { rallyPointOf } from "../production/rally.ts";
import { defineState } from "../state.ts";
import { findExit } from "../units/exits.ts";
import { reviveUnit } from "../units/lifecycle.ts";
import { heroesOf, heroOf } from "./hero-state.ts";

/** The stem of the constants that apply: "Revive" at an altar, "Awaken" at a tavern. */
export type RevivalWay = "Revive" | "Awaken";

/** By hero, the last altar to have queued it. */
const altars = defineState("reviving altars", () => new Map<Handle, Handle>());

function jobIndexOf(game: Game, hero: Handle): number {
  return jobsOf(game, altars(game).get(hero) ?? 0).findIndex(({ subject }) => subject === hero);
}

/** The altar that has it in its queue. */
function altarReviving(game: Game, hero: Handle): Handle | undefined {
  return jobIndexOf(game, hero) < 0 ? undefined : altars(game).get(hero);
}

/** Those whose bodies have faded, with those that an altar has queued. */
function fallenHeroesOf(game: Game, player: number): Handle[] {
  return heroesOf(game, player).filter((hero) => !game.units.isAlive(hero) && !decayPhaseOf(game, hero));
}

/** The fallen that no altar has queued. With an altar, only those that it can revive. */
export function revivableHeroesOf(game: Game, player: number, altar?: Handle): Handle[] {
  const suits = (hero: Handle) => {
    if (altar === undefined) return true;
    const { revivedAt } = game.units.definitionOf(hero).hero;
    const { id, revivesHeroes } = game.units.definitionOf(altar);
    return revivesHeroes && (revivedAt.length === 0 || revivedAt.includes(id));
  };
  return fallenHeroesOf(game, player).filter((hero) => suits(hero) && !altarReviving(game, hero));
}

export function revivalPrice(game: Game, hero: Handle, way: RevivalWay): Price {
  const { number } = game.objects.constants;
  const { price } = game.units.definitionOf(hero);
  const levelsGained = (heroOf(game, hero)?.level ?? 1) - 1;
  const part = (whole: number, base: string, perLevel: string, most: string) => {
    const factor = Math.min(number(base) + number(perLevel) * levelsGained, number(`${way}MaxFactor`));
    return Math.max(Math.trunc(limit(Math.fround(whole * factor), 0, number(most))), 0);
  };
  return {
    gold: part(price.gold, `${way}BaseFactor`, `${way}LevelFactor`, `HeroMax${way}CostGold`),
    lumber: part(
      price.lumber,
      `${way}BaseLumberFactor`,
      `${way}LumberLevelFactor`,
      `HeroMax${way}CostLumber`,
    ),
  };
}

/** At an altar. */
function revivalSeconds(game: Game, hero: Handle): number {
  const { number } = game.objects.constants;
  const level = heroOf(game, hero)?.level ?? 1;
  const factor = Math.min(number("ReviveTimeFactor") * level, number("ReviveMaxTimeFactor"));
  const seconds = limit(game.units.definitionOf(hero).buildTime * factor, 0, number("HeroMaxReviveTime"));
  return seconds * handicapOf(game, game.units.ownerOf(hero), "revival");
}

export function checkRevival(game: Game, player: number, hero: Handle, way: RevivalWay): Refusal | undefined {
  if (!fallenHeroesOf(game, player).includes(hero)) return IMPOSSIBLE;
  if (altarReviving(game, hero)) return "Heroreviving";
  return (
    checkPrice(game, player, revivalPrice(game, hero, way)) ??
    checkFood(game, player, game.units.definitionOf(hero).foodUsed)
  );
}

/** With the life and mana that the constants give. It costs nothing here. */
export function reviveHero(game: Game, hero: Handle, place: Point, way: RevivalWay = "Revive"): boolean {
  if (!heroOf(game, hero)) return false;
  const { number } = game.objects.constants;
  const mana =
    game.units.definitionOf(hero).startingMana * number(`Hero${way}ManaStart`) +
    game.core.views.units.maximumMana[hero & SLOT_MASK] * number(`Hero${way}ManaFactor`);
  return reviveUnit(game, hero, { place, lifeShare: number(`Hero${way}LifeFactor`), mana });
}

/** Its target is the fallen hero. */
const revive: OrderKind = {
  aims: ["target"],
  isInstant: true,
  takesAbsentTarget: true,
  burden: (game, altar) => jobsOf(game, altar).length,
  check(game, altar, { target = 0 }) {
    const player = game.units.ownerOf(altar);
    const suits = altarReviving(game, target) || revivableHeroesOf(game, player, altar).includes(target);
    return suits ? (checkQueue(game, altar) ?? checkRevival(game, player, target, "Revive")) : IMPOSSIBLE;
  },
  start(game, altar, { target: subject = 0 }) {
    const { id: typeId, foodUsed: food } = game.units.definitionOf(subject);
    const price = revivalPrice(game, subject, "Revive");
    altars(game).set(subject, altar);
    addJob(game, altar, {
      kind: "revive",
      typeId,
      price,
      seconds: revivalSeconds(game, subject),
      food,
      subject,
    });
  },
};

const deliverHero: Delivery = (game, altar, { subject = 0 }) => {
  const exit = findExit(game, altar, game.units.definitionOf(subject), rallyPointOf(game, altar));
  if (!exit) return undefined;
  // First, or its own revival would cancel the job.
  altars(game).delete(subject);
  return reviveHero(game, subject, exit) ? subject : 0;
};

/** A hero that is revived in another way, or removed, leaves the queue with a refund. */
function withdraw(game: Game, hero: Handle): void {
  if (!altars(game).has(hero)) return;
  const altar = altarReviving(game, hero);
  if (altar) cancelJob(game, altar, jobIndexOf(game, hero));
  altars(game).delete(hero);
}

export function installRevival(game: Game): void {
  game.rules.orders.set("revive", revive);
  game.rules.deliveries.set("revive", deliverHero);
  game.hooks.revived.listen((hero) => withdraw(game, hero));
  game.hooks.removed.listen((hero) => withdraw(game, hero));
}
