// A melee match begins with a hall, workers and a little gold for each player.
import type { Handle } from "../game/commands.ts";
import { setBlight } from "../game/economy/blight.ts";
import { holdMine } from "../game/economy/entangled-mine.ts";
import { coverCodeOf, ENTANGLED_CODE, nearestOpenMine } from "../game/economy/gold-mines.ts";
import type { Game } from "../game/game.ts";
import { distanceBetween, type Point } from "../game/geometry.ts";
import { HERO_GROUP } from "../game/production/requirements.ts";
import { findExit } from "../game/units/exits.ts";
import { createUnit, removeUnit } from "../game/units/lifecycle.ts";
import { setAbilityLevel } from "../game/units/own-abilities.ts";
import type { MapPlayer } from "../io/map/map-info.ts";

const MINE_SEARCH_RADIUS = 2000;
const CREEP_CLEARING_RADIUS = 1500;
const STARTING_BLIGHT_RADIUS = 768;

function clearCreeps(game: Game, start: Point): void {
  const { neutralHostile, neutralPassive } = game.roster;
  for (const unit of game.units.inRange(
    start,
    CREEP_CLEARING_RADIUS,
    (1 << neutralHostile) | (1 << neutralPassive),
  )) {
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

function setUpBase(game: Game, owner: number, start: Point): void {
  const {
    hall: typeId,
    hallAbilities,
    units,
    mineCover,
  } = game.objects.melee.races[game.players[owner].race];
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

export function startMelee(game: Game, players: readonly MapPlayer[]): void {
  const { stock, mostHeroes, freeHeroes } = game.objects.melee;
  for (const { id, startX: x, startY: y } of players) {
    const player = Object.assign(game.players[id], stock, { freeHeroes, heroGifts: freeHeroes });
    player.limits.set(HERO_GROUP, mostHeroes);
    for (const hero of game.objects.equivalentsOf(HERO_GROUP)) player.limits.set(hero, 1);
    clearCreeps(game, { x, y });
    setUpBase(game, id, { x, y });
  }
}
