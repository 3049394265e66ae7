// Heroes coming and going: their names, their owners' lists, and how limits count them.
import type { UnitDefinition } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { createItem, giveItem } from "../items/inventory.ts";
import { addToCount } from "../players.ts";
import { defineState } from "../state.ts";
import type { UnitStats } from "../units/unit-stats.ts";
import { type Hero, heroes, heroesOf, heroOf, NO_ATTRIBUTES } from "./hero-state.ts";

/** The player on whose list each hero is. */
const enlisted = defineState("enlisted heroes", () => new Map<Handle, number>());
/** By type, the next of its proper names. They go round from a random start, so they repeat as late as can be. */
const nextNames = defineState("proper names", () => new Map<string, number>());

function nameFor(game: Game, { id, name, hero: { properNames } }: UnitDefinition): string {
  if (properNames.length === 0) return name;
  const index = nextNames(game).get(id) ?? game.core.calls.randomBelow(properNames.length);
  nextNames(game).set(id, (index + 1) % properNames.length);
  return properNames[index];
}

function newHero(game: Game, definition: UnitDefinition): Hero {
  return {
    typeId: definition.id,
    properName: nameFor(game, definition),
    level: 1,
    experience: 0,
    isExperienceSuspended: false,
    skillPoints: 1,
    skills: new Map(),
    gained: NO_ATTRIBUTES,
  };
}

/** Undefined takes it off every list. A hero counts against limits for as long as it is on one, dead or alive. */
function enlist(game: Game, unit: Handle, { typeId }: Hero, player: number | undefined): void {
  const last = enlisted(game).get(unit);
  if (last === player) return;
  const { byPlayer } = heroes(game);
  if (last !== undefined) {
    const others = heroesOf(game, last).filter((other) => other !== unit);
    if (others.length > 0) byPlayer.set(last, others);
    else byPlayer.delete(last);
    addToCount(game.players[last].owned, typeId, -1);
    enlisted(game).delete(unit);
  }
  if (player === undefined) return;
  byPlayer.set(player, [...heroesOf(game, player), unit]);
  addToCount(game.players[player].owned, typeId, 1);
  enlisted(game).set(unit, player);
}

function noteStats(game: Game, unit: Handle, stats: UnitStats): void {
  const { all } = heroes(game);
  if (stats.definition.isHero && !all.has(unit)) all.set(unit, newHero(game, stats.definition));
  const hero = all.get(unit);
  if (hero) enlist(game, unit, hero, stats.definition.isHero && !stats.isIllusion ? stats.owner : undefined);
}

function giveFirstHeroItsItem(game: Game, unit: Handle): void {
  if (!heroOf(game, unit)) return;
  const player = game.players[game.units.ownerOf(unit)];
  if (player.heroGifts <= 0) return;
  player.heroGifts--;
  giveItem(game, unit, createItem(game, game.objects.melee.heroItem, game.units.positionOf(unit)));
}

export function installHeroRoll(game: Game): void {
  const { hooks } = game;
  hooks.statsChanged.listen((unit, before, after) => {
    if (after && (after.definition.isHero || before?.definition.isHero)) noteStats(game, unit, after);
  });
  hooks.removed.listen((unit) => {
    const hero = heroOf(game, unit);
    if (hero) enlist(game, unit, hero, undefined);
    heroes(game).all.delete(unit);
  });
  hooks.job.listen((stage, kind, _, __, product) => {
    if (stage === "finished" && kind === "train") giveFirstHeroItsItem(game, product);
  });
  hooks.unitSold.listen((_, unit) => giveFirstHeroItsItem(game, unit));
}
