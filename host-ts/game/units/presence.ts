// How a unit is in the world: whether it is there at all, what it bumps into and what can hit it.

import {
  FLAG_AIR_BODY,
  FLAG_GROUND_BODY,
  FLAG_HIDDEN,
  FLAG_WORKER_BODY,
  ORDER_BUSY,
  ORDER_NONE,
  SLOT_MASK,
  TRAIT_UNTOUCHABLE,
} from "../../core/codes.ts";
import { LOOK_HIDDEN, LOOK_STANCE_MASK, LOOK_STANCE_SHIFT } from "../../core/published.ts";
import { traitsOf } from "../combat/traits.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Point } from "../geometry.ts";
import { defineState } from "../state.ts";
import { wallsOf } from "./footings.ts";
import type { UnitStats } from "./unit-stats.ts";

/** "worker" passes through other workers, and "none" through everyone. */
export type LooseBody = "worker" | "none";

const looseBodies = defineState("loose bodies", () => new Map<Handle, LooseBody>());

function bodyOf(game: Game, unit: Handle, stats: UnitStats): number {
  const { definition, isStructure, isBodiless, moveType } = stats;
  if (isBodiless) return 0;
  // A footprint does a building's blocking.
  if (isStructure && wallsOf(game, unit)) return 0;
  const loose = looseBodies(game).get(unit);
  if (loose === "none") return 0;
  if (moveType === "fly") return FLAG_AIR_BODY;
  // Maps use no size to let creeps stack.
  return loose === "worker" || definition.collisionRadius < 1 ? FLAG_WORKER_BODY : FLAG_GROUND_BODY;
}

/** For a stat modifier. */
export function makeUntouchable(stats: UnitStats): void {
  Object.assign(stats, { isUntouchable: true, isInvulnerable: true, isBodiless: true });
}

export function applyPresence(game: Game, unit: Handle): void {
  if (!game.units.isInWorld(unit)) return;
  const stats = game.units.statsOf(unit);
  game.core.calls.setPresence(unit, bodyOf(game, unit, stats), traitsOf(stats));
  if (stats.isUnshown) game.core.views.units.look[unit & SLOT_MASK] |= LOOK_HIDDEN;
}

/** Undefined gives the unit its own body back. */
export function setLooseBody(game: Game, unit: Handle, body: LooseBody | undefined): void {
  if (looseBodies(game).get(unit) === body) return;
  if (body) looseBodies(game).set(unit, body);
  else looseBodies(game).delete(unit);
  applyPresence(game, unit);
}

/** Inside something: unseen, out of harm's way and deaf to orders. Its task and timers go on. */
export function hideUnit(game: Game, unit: Handle): void {
  game.core.calls.orderInPlace(unit, ORDER_BUSY);
  game.core.calls.setPresence(unit, FLAG_HIDDEN, TRAIT_UNTOUCHABLE);
}

/** At `place`, or where it went in; in either case as near as it fits. */
export function revealUnit(game: Game, unit: Handle, place: Point = game.units.positionOf(unit)): void {
  const { calls } = game.core;
  if (!game.units.isHidden(unit)) return;
  calls.setPresence(unit, 0, TRAIT_UNTOUCHABLE);
  applyPresence(game, unit);
  calls.orderInPlace(unit, ORDER_NONE);
  if (!game.units.statsOf(unit).isStructure) calls.teleportUnit(unit, place.x, place.y);
}

/** One of the STANCE_ codes. */
export function setStance(game: Game, unit: Handle, stance: number): void {
  const { look } = game.core.views.units;
  const others = look[unit & SLOT_MASK] & ~(LOOK_STANCE_MASK << LOOK_STANCE_SHIFT);
  look[unit & SLOT_MASK] = others | (stance << LOOK_STANCE_SHIFT);
}
