// The gold mines that a computer player works, and the one that it should take next.
import type { Handle } from "../../game/commands.ts";
import { siteOf } from "../../game/construction/sites.ts";
import { allMines, goldIn, isOpenMine, reservoirOf } from "../../game/economy/gold-mines.ts";
import { distanceBetween, leastBy, type Point } from "../../game/geometry.ts";
import { fogStateAt } from "../../game/vision/sight.ts";
import { hallsOf, isCreep, isShunned, locatedHostiles, strengthSeen, within } from "./intelligence.ts";
import { footholdNear, regionRound } from "./lookouts.ts";
import type { Turn } from "./turn.ts";

/** A hall this near to a mine is there to work it. */
export const HALL_REACH = 1250;
export const GUARD_REACH = 1000;
/** With less than this left, it is time to look for the next. */
const LOW_GOLD = 2500;
const ENEMY_REACH = 2500;
/** In distance, what a point of its guards' strength counts against a mine. */
const GUARD_BURDEN = 3;

function coversMines({ game, me }: Turn): boolean {
  return Boolean(game.objects.melee.races[me.race].mineCover);
}

function coversOf(turn: Turn): Handle[] {
  return turn.buildings.filter((building) => reservoirOf(turn.game, building) !== building);
}

function minesBeside(turn: Turn, halls: readonly Handle[]): Handle[] {
  const isBeside = (mine: Handle) =>
    halls.some((hall) => turn.distanceTo(hall, turn.placeOf(mine)) <= HALL_REACH);
  return [...allMines(turn.game)].filter((mine) => isOpenMine(turn.game, mine) && isBeside(mine));
}

/** What its miners can be sent to: plain mines by a finished hall, or its own finished covers. */
export function workingMines(turn: Turn): Handle[] {
  const isFinished = (building: Handle) => !siteOf(turn.game, building);
  if (!coversMines(turn)) return minesBeside(turn, hallsOf(turn).filter(isFinished));
  return coversOf(turn).filter((cover) => isFinished(cover) && goldIn(turn.game, cover));
}

/** With those whose hall or cover is still rising. */
export function claimedMines(turn: Turn): Handle[] {
  const expandsByHall = turn.game.objects.unit(turn.plan.expansion)?.classes.includes("townhall");
  return [...coversOf(turn), ...(expandsByHall ? minesBeside(turn, hallsOf(turn)) : [])];
}

export function countRichMines(turn: Turn): number {
  return claimedMines(turn).filter((mine) => (goldIn(turn.game, mine) ?? 0) >= LOW_GOLD).length;
}

/** Of those that it has found and can walk to, where it knows of no other player. */
export function nextMine(turn: Turn): Point | undefined {
  const { game, mind, player, home } = turn;
  const hostiles = locatedHostiles(turn);
  const bases = hostiles.filter((sighting) => sighting.isBuilding && !isCreep(turn, sighting));
  const claimed = claimedMines(turn).map((mine) => reservoirOf(game, mine));
  const region = regionRound(turn, home);
  const isAllied = (place: Point) => within(mind.roll.alliedPlaces, place, HALL_REACH).length > 0;
  const places = [...allMines(game)]
    .filter((mine) => !claimed.includes(mine) && goldIn(game, mine))
    .map((mine) => turn.placeOf(mine))
    .filter(
      (place) => fogStateAt(game, place, player) !== "masked" && !isShunned(mind.shunnedSites, place, 1),
    )
    .filter((place) => within(bases, place, ENEMY_REACH).length === 0 && !isAllied(place));
  return leastBy(places, (place) =>
    footholdNear(turn, place, region)
      ? distanceBetween(home, place) + GUARD_BURDEN * strengthSeen(within(hostiles, place, GUARD_REACH))
      : Infinity,
  );
}
