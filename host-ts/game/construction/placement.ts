// The one judge of where a building may stand: for the preview, the order, the arrival, rooting and items alike.
import {
  CELL_NO_BUILD,
  CELL_NO_FLY,
  CELL_NO_WALK,
  CELL_NOT_WATER,
  CELL_OFF_MAP,
  CELL_SIZE,
  EVERY_PLAYER,
  LARGEST_RADIUS,
} from "../../core/codes.ts";
import type { UnitDefinition } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import { isBlighted } from "../economy/blight.ts";
import { allMines } from "../economy/gold-mines.ts";
import type { Game } from "../game.ts";
import type { Area } from "../game-view.ts";
import { distanceBetween, distanceToArea, leastBy, lengthOf, type Point } from "../geometry.ts";
import type { Refusal } from "../orders/order.ts";
import { cornerCellOf, solidAreaOf, solidFootprint } from "../scenery/footprint.ts";
import { footprintOf, snapToBuildGrid } from "../units/footings.ts";
import { fogStateAt } from "../vision/sight.ts";

/** Between centres. */
const LEAST_HALL_TO_MINE = 640;
/** A click this near to a mine's centre means the mine. */
const FOUNDATION_REACH = 256;
const FARTHEST_WATER = 2048;
const UNEXPLORED = "Mustexplore";

const GROUND_KINDS = new Map<string, (flags: number) => boolean>([
  ["unbuildable", (flags) => (flags & (CELL_NO_BUILD | CELL_NO_WALK)) !== 0],
  ["unwalkable", (flags) => (flags & CELL_NO_WALK) !== 0],
  ["unflyable", (flags) => (flags & CELL_NO_FLY) !== 0],
  ["unfloat", (flags) => (flags & CELL_NOT_WATER) !== 0],
  ["unamph", (flags) => (flags & CELL_NOT_WATER) !== 0 && (flags & CELL_NO_WALK) !== 0],
]);

interface PlacementCell extends Point {
  readonly refusal?: Refusal;
}

export interface Placement extends Point {
  /** Undefined if it may stand there. */
  readonly refusal?: Refusal;
  /** The centre of each cell of its footprint, to be drawn green or red. */
  readonly cells: readonly PlacementCell[];
  readonly walls: Area;
}

function judgeCell(
  game: Game,
  { placement }: UnitDefinition,
  flags: number,
  centre: Point,
): Refusal | undefined {
  if (flags === CELL_OFF_MAP) return "Outofbounds";
  const isKind = (kind: string) =>
    kind === "blighted" ? isBlighted(game, centre) : GROUND_KINDS.get(kind)?.(flags);
  if (placement.forbids.some(isKind)) return "Cantplace";
  const lacking = placement.needs.find((kind) => isKind(kind) === false);
  return lacking && (lacking === "blighted" ? "Offblight" : "Cantplace");
}

function isUnexplored(game: Game, place: Point, player: number | undefined): boolean {
  return player !== undefined && fogStateAt(game, place, player) === "masked";
}

function foundationAt(game: Game, aim: Point, player: number | undefined): Handle | undefined {
  const { units } = game;
  return leastBy(allMines(game), (mine) => {
    const distance = distanceBetween(aim, units.positionOf(mine));
    const isFree = units.isInWorld(mine) && units.definitionOf(mine).placement.isFoundation;
    const isKnown = !isUnexplored(game, units.positionOf(mine), player);
    return isFree && isKnown && distance <= FOUNDATION_REACH ? distance : Infinity;
  });
}

function hasWaterNear(game: Game, { x, y }: Point, radius: number): boolean {
  const { originX, originY } = game.core.grid;
  const reach = Math.ceil(Math.min(radius, FARTHEST_WATER) / CELL_SIZE);
  const [column, row] = [Math.floor((x - originX) / CELL_SIZE), Math.floor((y - originY) / CELL_SIZE)];
  for (let north = -reach; north <= reach; north++) {
    for (let east = -reach; east <= reach; east++) {
      const isWater = (game.core.calls.flagsAtCell(column + east, row + north) & CELL_NOT_WATER) === 0;
      if (isWater && lengthOf(east, north) <= reach) return true;
    }
  }
  return false;
}

function judgeSurroundings(
  game: Game,
  { classes, placement }: UnitDefinition,
  place: Point,
): Refusal | undefined {
  const isTooNear = (mine: Handle) =>
    distanceBetween(place, game.units.positionOf(mine)) < LEAST_HALL_TO_MINE;
  if (classes.includes("townhall") && [...allMines(game)].some(isTooNear)) return "Tooclosetomine";
  return placement.waterRadius > 0 && !hasWaterNear(game, place, placement.waterRadius)
    ? "Notonshoreline"
    : undefined;
}

/**
 * Snaps the aim, and judges the ground there. It looks at no unit but mines, and is safe during a step. Given a
 * player, it refuses ground that the player has never seen, and tells nothing else of it.
 */
export function judgePlacement(
  game: Game,
  definition: UnitDefinition,
  aim: Point,
  player?: number,
): Placement {
  const { core } = game;
  const { needsFoundation } = definition.placement;
  const foundation = needsFoundation ? foundationAt(game, aim, player) : undefined;
  const place = foundation ? game.units.positionOf(foundation) : snapToBuildGrid(game, definition, aim);
  const footprint = footprintOf(game, definition) ?? solidFootprint(1, 1);
  const corner = cornerCellOf(core, footprint, place.x, place.y);
  const overall = needsFoundation
    ? foundation
      ? undefined
      : "Targetgoldmine"
    : judgeSurroundings(game, definition, place);
  const cells: PlacementCell[] = [];
  for (const [index, covered] of footprint.cells.entries()) {
    if (covered === 0) continue;
    const column = corner.column + (index % footprint.width);
    const row = corner.row + Math.floor(index / footprint.width);
    const centre = {
      x: core.grid.originX + (column + 0.5) * CELL_SIZE,
      y: core.grid.originY + (row + 0.5) * CELL_SIZE,
    };
    const own = foundation
      ? undefined
      : judgeCell(game, definition, core.calls.flagsAtCell(column, row), centre);
    const isMasked = !foundation && isUnexplored(game, centre, player);
    cells.push({ ...centre, refusal: isMasked ? UNEXPLORED : (overall ?? own) });
  }
  const refusals = cells.flatMap((cell) => cell.refusal ?? []);
  const refusal = refusals.includes(UNEXPLORED) ? UNEXPLORED : refusals.at(0);
  return { ...place, refusal, cells, walls: solidAreaOf(core, footprint, place.x, place.y) };
}

/**
 * For the moment of building, between steps: judges the ground again, and then who stands on it. The player's own
 * and friendly walkers will be put aside, but others block it.
 */
export function judgeOnArrival(
  game: Game,
  builder: Handle,
  definition: UnitDefinition,
  aim: Point,
): Placement {
  const { units } = game;
  const placement = judgePlacement(game, definition, aim);
  if (placement.refusal || definition.placement.needsFoundation) return placement;
  const { walls } = placement;
  const owner = units.ownerOf(builder);
  const blocks = (unit: Handle) => {
    const { moveType, isBodiless, blocksBuilding = !isBodiless } = units.statsOf(unit);
    if (unit === builder || moveType === "fly" || !blocksBuilding) return false;
    const isInTheWay =
      distanceToArea(units.positionOf(unit), walls) < (units.canMove(unit) ? units.radiusOf(unit) / 2 : 1);
    return isInTheWay && (game.areEnemies(owner, units.ownerOf(unit)) || !units.canMove(unit));
  };
  const reach = distanceBetween(placement, { x: walls.minX, y: walls.minY }) + LARGEST_RADIUS;
  return units.inRange(placement, reach, EVERY_PLAYER).some(blocks)
    ? { ...placement, refusal: "Buildingblocked" }
    : placement;
}
