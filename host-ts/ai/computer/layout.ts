// Where a computer player puts a building. Each has an open lane all round it, so none can ever close a way.
import { CELL_NO_BUILD, CELL_NO_WALK, CELL_SIZE } from "../../core/codes.ts";
import { buildPlanOf } from "../../game/construction/build.ts";
import { judgePlacement } from "../../game/construction/placement.ts";
import { isBlighted } from "../../game/economy/blight.ts";
import type { Area } from "../../game/game-view.ts";
import { distanceBetween, lengthOf, type Point } from "../../game/geometry.ts";
import { cliffLevelAt } from "../../game/scenery/cliffs.ts";
import { solidAreaOf } from "../../game/scenery/footprint.ts";
import { footprintOf, snapToBuildGrid } from "../../game/units/footings.ts";
import type { UnitDefinition } from "../../io/objects/definitions.ts";
import { hallsOf, isShunned, locatedHostiles, within } from "./intelligence.ts";
import { regionAt, regionRound, towards } from "./lookouts.ts";
import { claimedMines, HALL_REACH } from "./mines.ts";
import type { Turn } from "./turn.ts";

/** Wide enough for the largest walker. */
export const LANE = 4 * CELL_SIZE;
const STEP = 2 * CELL_SIZE;
const WIDEST_BASE = 2200;
const HOSTILE_REACH = 900;
/** Kept clear on each side of the miners' way. */
const MINERS_WAY = 160;
const WAY_STEP = 128;
const SHUNNED_REACH = 160;
/** Round a site that a builder is walking to: the most that its walls and lane can take. */
const PLANNED_REACH = 192 + LANE;
const NEAREST_HALL = 600;
const FARTHEST_HALL = 900;
const DROP_OFF_CODE = "Artn";

/** Round a centre, nearest first. */
const OFFSETS: readonly Point[] = (() => {
  const steps = Math.floor(WIDEST_BASE / STEP);
  const along = Array.from({ length: 2 * steps + 1 }, (_, index) => (index - steps) * STEP);
  return along
    .flatMap((x) => along.map((y) => ({ x, y })))
    .filter(({ x, y }) => lengthOf(x, y) <= WIDEST_BASE)
    .sort((one, other) => lengthOf(one.x, one.y) - lengthOf(other.x, other.y));
})();

function flagsAt({ game: { core } }: Turn, x: number, y: number): number {
  const { originX, originY } = core.grid;
  return core.calls.flagsAtCell(Math.floor((x - originX) / CELL_SIZE), Math.floor((y - originY) / CELL_SIZE));
}

/** `walls` is for a building at the origin. */
function hasLane(turn: Turn, { x, y }: Point, walls: Area): boolean {
  for (let north = walls.minY - LANE + CELL_SIZE / 2; north < walls.maxY + LANE; north += CELL_SIZE)
    for (let east = walls.minX - LANE + CELL_SIZE / 2; east < walls.maxX + LANE; east += CELL_SIZE)
      if (flagsAt(turn, x + east, y + north) & CELL_NO_WALK) return false;
  return true;
}

function wallsAtOrigin({ game }: Turn, definition: UnitDefinition, sample: Point): Area {
  const footprint = footprintOf(game, definition);
  if (!footprint) return { minX: 0, minY: 0, maxX: 0, maxY: 0 };
  const { minX, minY, maxX, maxY } = solidAreaOf(game.core, footprint, sample.x, sample.y);
  return { minX: minX - sample.x, minY: minY - sample.y, maxX: maxX - sample.x, maxY: maxY - sample.y };
}

/** Points along the way from each mine to its hall. */
function minersWays(turn: Turn): Point[] {
  return claimedMines(turn).flatMap((mine) => {
    const from = turn.placeOf(mine);
    const hall = turn.nearest(hallsOf(turn), from);
    const length = hall ? turn.distanceTo(hall, from) : 0;
    if (!hall || length > HALL_REACH) return [from];
    const steps = Math.ceil(length / WAY_STEP);
    return Array.from({ length: steps }, (_, step) => towards(from, turn.placeOf(hall), step * WAY_STEP));
  });
}

function takesLumber({ game }: Turn, { abilities, classes }: UnitDefinition): boolean {
  return (
    !classes.includes("townhall") && abilities.some((id) => game.objects.ability(id)?.code === DROP_OFF_CODE)
  );
}

/** A mill goes towards the trees, and the rest round the hall. */
function centreFor(turn: Turn, definition: UnitDefinition, base: Point): Point {
  const { destructables } = turn.game;
  if (!takesLumber(turn, definition)) return base;
  return (
    destructables.forest.nearest(base, WIDEST_BASE, ({ widget }) =>
      destructables.isAlive(widget) ? 0 : Infinity,
    ) ?? base
  );
}

function siteRound(turn: Turn, definition: UnitDefinition, base: Point): Point | undefined {
  const { game, mind, player } = turn;
  const centre = snapToBuildGrid(game, definition, centreFor(turn, definition, base));
  const walls = wallsAtOrigin(turn, definition, centre);
  const [region, level] = [regionRound(turn, base), cliffLevelAt(game, base)];
  const needsBlight = definition.placement.needs.includes("blighted");
  const ways = minersWays(turn);
  const planned = turn.workers.flatMap((worker) => buildPlanOf(game, worker) ?? []);
  const hostiles = within(locatedHostiles(turn), centre, WIDEST_BASE + HOSTILE_REACH).filter(
    ({ strength }) => strength > 0,
  );
  const isTooNear = (place: Point, others: readonly Point[], reach: number) =>
    others.some(({ x, y }) => Math.max(Math.abs(x - place.x), Math.abs(y - place.y)) < reach);
  const suits = (place: Point) =>
    !(flagsAt(turn, place.x, place.y) & (CELL_NO_BUILD | CELL_NO_WALK)) &&
    (!needsBlight || isBlighted(game, place)) &&
    regionAt(turn, place) === region &&
    cliffLevelAt(game, place) === level &&
    hasLane(turn, place, walls) &&
    !isTooNear(place, ways, walls.maxX + MINERS_WAY) &&
    !isTooNear(place, planned, walls.maxX + PLANNED_REACH) &&
    !isTooNear(place, hostiles, HOSTILE_REACH) &&
    !isShunned(mind.shunnedSites, place, SHUNNED_REACH) &&
    !judgePlacement(game, definition, place, player).refusal;
  const offset = OFFSETS.find(({ x, y }) => suits({ x: centre.x + x, y: centre.y + y }));
  return offset && { x: centre.x + offset.x, y: centre.y + offset.y };
}

/** At home, or at another hall once home is full. */
export function findSite(turn: Turn, definition: UnitDefinition): Point | undefined {
  const others = hallsOf(turn)
    .map((hall) => turn.placeOf(hall))
    .filter((place) => distanceBetween(place, turn.home) > 0);
  for (const base of [turn.home, ...others]) {
    const site = siteRound(turn, definition, base);
    if (site) return site;
  }
  return undefined;
}

/** On the mine for a cover; for a hall, as near to it as the rules allow. */
export function findSiteAtMine(turn: Turn, definition: UnitDefinition, mine: Point): Point | undefined {
  const { game, player } = turn;
  if (definition.placement.needsFoundation) return mine;
  const centre = snapToBuildGrid(game, definition, mine);
  const [region, level] = [regionRound(turn, turn.home), cliffLevelAt(game, mine)];
  const walls = wallsAtOrigin(turn, definition, centre);
  const isOpen = (x: number, y: number) => !(flagsAt(turn, x, y) & (CELL_NO_BUILD | CELL_NO_WALK));
  return OFFSETS.filter(({ x, y }) => lengthOf(x, y) >= NEAREST_HALL && lengthOf(x, y) <= FARTHEST_HALL)
    .map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y }))
    .find(
      (place) =>
        [walls.minX, walls.maxX - 1].every(
          (x) => isOpen(place.x + x, place.y + walls.minY) && isOpen(place.x + x, place.y + walls.maxY - 1),
        ) &&
        regionAt(turn, place) === region &&
        cliffLevelAt(game, place) === level &&
        !judgePlacement(game, definition, place, player).refusal,
    );
}
