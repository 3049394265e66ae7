// Where a computer player can walk, and when it last saw each part of that.
import { CELL_SIZE } from "../../core/codes.ts";
import { NO_REGION } from "../../core/diagnostics.ts";
import { distanceBetween, leastBy, type Point } from "../../game/geometry.ts";
import { isPlaceVisible } from "../../game/vision/sight.ts";
import type { Lookout } from "./mind.ts";
import type { Turn } from "./turn.ts";

const SPACING = 896;
/** Tried round a place that may itself be built on or overgrown. */
const NEIGHBOURHOOD = [0, 320, -320].flatMap((x) => [0, 320, -320].map((y) => ({ x, y })));

export function regionAt({ game, plan }: Turn, { x, y }: Point): number {
  const walker = game.objects.unit(plan.worker);
  return walker ? game.core.calls.regionAt(game.units.mobilityOf(walker), x, y) : NO_REGION;
}

function placesRound({ x, y }: Point): Point[] {
  return NEIGHBOURHOOD.map((offset) => ({ x: x + offset.x, y: y + offset.y }));
}

/** The one that most of the ground round a place is in. */
export function regionRound(turn: Turn, place: Point): number {
  const regions = placesRound(place)
    .map((near) => regionAt(turn, near))
    .filter((region) => region !== NO_REGION);
  return leastBy(regions, (region) => -regions.filter((other) => other === region).length) ?? NO_REGION;
}

/** A place at or beside this one that lies in the region. */
export function footholdNear(turn: Turn, place: Point, region: number): Point | undefined {
  return placesRound(place).find((near) => regionAt(turn, near) === region);
}

function survey(turn: Turn): Lookout[] {
  const { originX, originY, width, height } = turn.game.core.grid;
  const region = regionRound(turn, turn.home);
  const lookouts: Lookout[] = turn.mind.starts.map(({ x, y }) => ({ x, y, seenTick: -1, isStart: true }));
  for (let y = SPACING / 2; y < height * CELL_SIZE; y += SPACING) {
    for (let x = SPACING / 2; x < width * CELL_SIZE; x += SPACING) {
      const place = footholdNear(turn, { x: originX + x, y: originY + y }, region);
      if (place) lookouts.push({ x: place.x, y: place.y, seenTick: -1, isStart: false });
    }
  }
  return lookouts;
}

export function noteExplored(turn: Turn): void {
  const { game, mind, player } = turn;
  if (mind.lookouts.length === 0) mind.lookouts = survey(turn);
  for (const lookout of mind.lookouts)
    if (isPlaceVisible(game, lookout, player)) lookout.seenTick = game.tick;
}

/** The nearest of the map's starts that it has never seen. */
export function unseenStart({ mind }: Turn, from: Point): Lookout | undefined {
  return leastBy(mind.lookouts, (lookout) =>
    lookout.isStart && lookout.seenTick < 0 ? distanceBetween(from, lookout) : Infinity,
  );
}

/** So far from one place on the straight way to another. */
export function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / Math.max(distanceBetween(from, to), 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function middleOfMap({ game }: Turn): Point {
  const { originX, originY, width, height } = game.core.grid;
  return { x: originX + (width * CELL_SIZE) / 2, y: originY + (height * CELL_SIZE) / 2 };
}
