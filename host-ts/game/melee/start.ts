// A melee match begins with a hall, workers and a little gold for each player.

import type { MapPlayer } from "../../io/map/map-info.ts";
import type { Race } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import { setBlight } from "../economy/blight.ts";
import { holdMine } from "../economy/entangled-mine.ts";
import { coverCodeOf, ENTANGLED_CODE, nearestOpenMine } from "../economy/gold-mines.ts";
import type { Game } from "../game.ts";
import { distanceBetween, type Point } from "../geometry.ts";
import { HERO_GROUP } from "../production/requirements.ts";
import { findExit } from "../units/exits.ts";
import { createUnit, removeUnit } from "../units/lifecycle.ts";
import { setAbilityLevel } from "../units/own-abilities.ts";

const MINE_SEARCH_RADIUS = 2000;
const CREEP_CLEARING_RADIUS = 1500;
const STARTING_BLIGHT_RADIUS = 768;

/** Critters too, but not neutral buildings. */
export function clearCreeps(game: Game, start: Point, radius: number): void {
  const { neutralHostile, neutralPassive } = game.roster;
  for (const unit of game.units.inRange(start, radius, (1 << neutralHostile) | (1 << neutralPassive))) {
    if (game.units.ownerOf(unit) === neutralHostile || !game.units.definitionOf(unit).isBuilding)
      removeUnit(game, unit);
  }
}

function coverMine(game: Game, hall: Handle, mine: Handle, typeId: string): void {
  const place = game.units.positionOf(mine);
  const cover = createUnit(game, { typeId, owner: game.units.ownerOf(hall), ...place });
  if (coverCodeOf(game, cover) === ENTANGLED_CODE) holdMine(game, hall, cover);
  else setBlight(game, place, STARTING_BLIGHT_RADIUS, true);
}

export function setUpBase(game: Game, owner: number, race: Race, start: Point): void {
  const { hall: typeId, hallAbilities, units, mineCover } = game.objects.melee.races[race];
  const hall = createUnit(game, { typeId, owner, ...start });
  if (hall === 0) return;
  for (const ability of hallAbilities) setAbilityLevel(game, hall, ability, 1);
  const nearest = nearestOpenMine(game, start);
  const mine =
    nearest && distanceBetween(start, game.units.positionOf(nearest)) <= MINE_SEARCH_RADIUS ? nearest : 0;
  const towards = mine ? game.units.positionOf(mine) : undefined;
  if (mine && mineCover) coverMine(game, hall, mine, mineCover);
  for (const worker of units.flatMap((id) => game.objects.unit(id) ?? [])) {
    const { x, y } = findExit(game, hall, worker, towards) ?? start;
    createUnit(game, {
      typeId: worker.id,
      owner,
      x,
      y,
      facing: game.core.calls.angleOf(x - start.x, y - start.y),
    });
  }
}

export function giveStock(game: Game, player: number): void {
  Object.assign(game.players[player], game.objects.melee.stock);
}

/** A few in all, and one of each kind. Stricter limits stand. */
export function limitHeroes(game: Game, player: number): void {
  const { limits } = game.players[player];
  const tighten = (id: string, most: number) => limits.set(id, Math.min(most, limits.get(id) ?? most));
  tighten(HERO_GROUP, game.objects.melee.mostHeroes);
  for (const hero of game.objects.equivalentsOf(HERO_GROUP)) tighten(hero, 1);
}

export function promiseFreeHero(game: Game, player: number): void {
  game.players[player].freeHeroes = game.objects.melee.freeHeroes;
}

/** For a map with no script. One that has a script asks for these steps one by one. */
export function startMelee(game: Game, players: readonly MapPlayer[]): void {
  for (const { id, startX: x, startY: y } of players) {
    giveStock(game, id);
    limitHeroes(game, id);
    promiseFreeHero(game, id);
    game.players[id].heroGifts = game.objects.melee.freeHeroes;
    clearCreeps(game, { x, y }, CREEP_CLEARING_RADIUS);
    setUpBase(game, id, game.players[id].race, { x, y });
  }
}
