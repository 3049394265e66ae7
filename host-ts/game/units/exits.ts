// Finding room beside a building or a transport for a unit that comes out of it.
import { BODY_FLAGS, EVERY_PLAYER, FLAG_AIR_BODY, LARGEST_RADIUS, SLOT_MASK } from "../../core/codes.ts";
import { NO_REGION } from "../../core/diagnostics.ts";
import type { UnitDefinition } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { distanceBetween, type Point } from "../geometry.ts";
import { wallsOf } from "./footings.ts";

const RING_STEP = 64;
const MOST_CANDIDATES = 300;

function hasGroundAt({ core, units }: Game, definition: UnitDefinition, { x, y }: Point): boolean {
  return core.calls.regionAt(units.mobilityOf(definition), x, y) !== NO_REGION;
}

function hasRoomAt(game: Game, definition: UnitDefinition, place: Point): boolean {
  const { units, core } = game;
  if (!hasGroundAt(game, definition, place)) return false;
  const radius = definition.collisionRadius;
  const blocking = definition.moveType === "fly" ? FLAG_AIR_BODY : BODY_FLAGS & ~FLAG_AIR_BODY;
  return !units
    .inRange(place, radius + LARGEST_RADIUS, EVERY_PLAYER)
    .some(
      (other) =>
        (core.views.units.flags[other & SLOT_MASK] & blocking) !== 0 &&
        distanceBetween(place, units.positionOf(other)) < radius + units.radiusOf(other),
    );
}

function squareRing({ x, y }: Point, ring: number, shift: number): Point[] {
  const places: Point[] = [];
  const outwards = (steps: number) =>
    steps * RING_STEP + (Math.abs(steps) === ring ? Math.sign(steps) * shift : 0);
  for (let row = -ring; row <= ring; row++) {
    const stride = Math.abs(row) === ring ? 1 : 2 * ring;
    for (let column = -ring; column <= ring; column += stride)
      places.push({ x: x + outwards(column), y: y + outwards(row) });
  }
  return places;
}

function firstPlaceRound(
  game: Game,
  source: Handle,
  towards: Point | undefined,
  suits: (place: Point) => boolean,
): Point | undefined {
  const centre = game.units.positionOf(source);
  const walls = wallsOf(game, source);
  const toWalls = walls ? Math.min(walls.maxX - walls.minX, walls.maxY - walls.minY) / 2 : 0;
  const firstRing = Math.floor(toWalls / RING_STEP);
  const shift = toWalls - firstRing * RING_STEP;
  const aim = towards ?? { x: centre.x - toWalls, y: centre.y - 2 * toWalls - RING_STEP };
  let left = MOST_CANDIDATES;
  for (let ring = walls ? firstRing + 1 : 0; left > 0; ring++) {
    const places = squareRing(centre, ring, shift).sort(
      (one, other) => distanceBetween(one, aim) - distanceBetween(other, aim),
    );
    const exit = places.slice(0, left).find(suits);
    if (exit) return exit;
    left -= places.length;
  }
  return undefined;
}

/**
 * The first free place on square rings round `source`, starting at its walls; within a ring, the nearest to
 * `towards`, or else to its south-west. Undefined if there is none.
 */
export function findExit(
  game: Game,
  source: Handle,
  definition: UnitDefinition,
  towards?: Point,
): Point | undefined {
  return firstPlaceRound(game, source, towards, (place) => hasRoomAt(game, definition, place));
}

/** As `findExit`, whoever stands there. */
export function findCrowdedExit(
  game: Game,
  source: Handle,
  definition: UnitDefinition,
  towards?: Point,
): Point | undefined {
  return firstPlaceRound(game, source, towards, (place) => hasGroundAt(game, definition, place));
}
