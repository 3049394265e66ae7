// Buildings that a player has seen and sees no longer, as they were.
import { SLOT_MASK } from "../../core/codes.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Point } from "../geometry.ts";
import { defineState } from "../state.ts";
import { isSeenBy } from "./sight.ts";

/** Memories that no longer match a building are checked this often. */
const TICKS_BETWEEN_CHECKS = 8;

export interface LastSeen extends Point {
  /** It may since have died, and its slot be another's. */
  readonly unit: Handle;
  /** As a pose's: type, owner, stance and animation. */
  readonly look: number;
  /** As a pose's, so for a site its progress. */
  readonly animationStart: number;
  readonly owner: number;
  /** Radians. */
  readonly facing: number;
  readonly radius: number;
}

const memories = defineState("last seen", () => ({
  byPlayer: new Map<number, Map<Handle, LastSeen>>(),
  /** Buildings that have gone, or may not show when their places are seen again. */
  doubtful: new Set<Handle>(),
}));

const NOTHING: ReadonlyMap<Handle, LastSeen> = new Map();

export function lastSeenBy(game: Game, player: number): ReadonlyMap<Handle, LastSeen> {
  return memories(game).byPlayer.get(player) ?? NOTHING;
}

/** Whether the player may aim an order at it: it is in sight, or a building that is where it was last seen. */
export function isKnownTo(game: Game, unit: Handle, player: number): boolean {
  if (isSeenBy(game, unit, player)) return true;
  return lastSeenBy(game, player).has(unit) && !memories(game).doubtful.has(unit);
}

function isPlaceInSight(game: Game, { x, y, radius }: LastSeen, player: number): boolean {
  return (game.core.calls.watchersOfSquare(x, y, radius) & (1 << player)) !== 0;
}

function describe({ core, units }: Game, unit: Handle): LastSeen {
  const { look, animationStart } = core.views.units;
  return {
    unit,
    ...units.positionOf(unit),
    look: look[unit & SLOT_MASK],
    animationStart: animationStart[unit & SLOT_MASK],
    owner: units.ownerOf(unit),
    facing: core.calls.facingOf(unit),
    radius: units.radiusOf(unit),
  };
}

function standsInPlainView({ units }: Game, unit: Handle): boolean {
  return units.isInWorld(unit) && units.statsOf(unit).isStructure && !units.statsOf(unit).isInvisible;
}

/** The core's report that a building's watchers have changed. Each has a bit per player. */
export function noteSighting(game: Game, unit: Handle, before: number, after: number): void {
  const { byPlayer, doubtful } = memories(game);
  const memory = standsInPlainView(game, unit) ? describe(game, unit) : undefined;
  if (memory) doubtful.delete(unit);
  else doubtful.add(unit);
  for (let player = 0; player < game.roster.neutralHostile; player++) {
    if (after & (1 << player)) byPlayer.get(player)?.delete(unit);
    else if (memory && before & (1 << player))
      byPlayer.set(player, (byPlayer.get(player) ?? new Map()).set(unit, memory));
  }
}

/** Gives whether anyone still remembers it. */
function forgetWhereSeenGone(game: Game, unit: Handle): boolean {
  let isRemembered = false;
  for (const [player, buildings] of memories(game).byPlayer) {
    const memory = buildings.get(unit);
    if (!memory) continue;
    if (isPlaceInSight(game, memory, player) || isSeenBy(game, unit, player)) buildings.delete(unit);
    else isRemembered = true;
  }
  return isRemembered;
}

export function installLastSeen(game: Game): void {
  game.hooks.statsChanged.listen((unit, before, after) => {
    if (before?.isStructure && !after?.isStructure) memories(game).doubtful.add(unit);
  });
  game.hooks.tick.listen(() => {
    if (game.tick % TICKS_BETWEEN_CHECKS !== 0) return;
    const { doubtful } = memories(game);
    for (const unit of doubtful) if (!forgetWhereSeenGone(game, unit)) doubtful.delete(unit);
  });
}
