import type { Handle } from "../../commands.ts";
import type { Game } from "../../game.ts";
import type { Point } from "../../geometry.ts";
import { stopUnit } from "../../orders/dispatch.ts";
import { type Cast, casterPlace } from "../casting/cast.ts";
import { show } from "../visuals.ts";

/** How far from the others each of a clustered group lands, at most. */
const CLUSTER_SPACING = 48;
/** Radians between one and the next on a sunflower's spiral, which fills a disc evenly. */
const GOLDEN_ANGLE = 2.399963;

/** The place of the nth of a crowd round a centre. */
export function spiralPlace(game: Game, centre: Point, index: number): Point {
  const { calls } = game.core;
  const distance = CLUSTER_SPACING * Math.sqrt(index);
  return {
    x: centre.x + distance * calls.cosineOf(index * GOLDEN_ANGLE),
    y: centre.y + distance * calls.sineOf(index * GOLDEN_ANGLE),
  };
}

/** To the nearest place where it fits, with the ability's special art at both ends. Any but the caster stops. */
export function teleport(cast: Cast, unit: Handle, { x, y }: Point): void {
  const { game } = cast;
  if (!game.units.isInWorld(unit) || game.units.statsOf(unit).isStructure) return;
  if (unit !== cast.caster) stopUnit(game, unit);
  show(cast, "special", game.units.positionOf(unit));
  game.core.calls.teleportUnit(unit, x, y);
  show(cast, "special", game.units.positionOf(unit));
}

/** Clustered, they land close together; otherwise each keeps its place beside the caster. */
export function teleportGroup(cast: Cast, units: readonly Handle[], to: Point, isClustered = true): void {
  const { game } = cast;
  const from = casterPlace(cast);
  for (const [index, unit] of units.entries()) {
    const { x, y } = game.units.positionOf(unit);
    const kept = { x: to.x + x - from.x, y: to.y + y - from.y };
    teleport(cast, unit, isClustered ? spiralPlace(game, to, index + 1) : kept);
  }
}
