// The hostile neutrals that can walk: where each stands guard, in what mood, and with whom.
import { CELL_SIZE } from "../../core/codes.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { distanceBetween, leastBy, type Point } from "../geometry.ts";
import { cliffLevelAt } from "../scenery/cliffs.ts";
import { defineState } from "../state.ts";

export type Mood = "resting" | "asleep" | "roused" | "returning";

export interface Creep {
  readonly post: Point;
  /** Radians. */
  readonly facing: number;
  readonly camp: number;
  mood: Mood;
  /** When it was last hurt or roused. */
  troubledTick: number;
  /** When it was last within its soft leash. */
  nearPostTick: number;
  /** When it is next looked at; 0 at rest. */
  watchTick: number;
}

/** At the post of its first member. */
export interface Camp extends Point {
  readonly members: Set<Handle>;
}

const wilds = defineState("creeps", () => ({
  creeps: new Map<Handle, Creep>(),
  camps: new Map<number, Camp>(),
  lastCamp: 0,
}));

export function creepOf(game: Game, unit: Handle): Creep | undefined {
  return wilds(game).creeps.get(unit);
}

export function allCreeps(game: Game): Handle[] {
  return [...wilds(game).creeps.keys()];
}

/** Those that still have members, by number. */
export function campsOf(game: Game): ReadonlyMap<number, Camp> {
  return wilds(game).camps;
}

export function isAsleep(game: Game, unit: Handle): boolean {
  return creepOf(game, unit)?.mood === "asleep";
}

function campAt(game: Game, post: Point): number {
  const state = wilds(game);
  const reach = game.objects.constants.number("CreepCampPathingCellDistance") * CELL_SIZE;
  const level = cliffLevelAt(game, post);
  const nearest = leastBy(state.camps, ([, camp]) => {
    const distance = distanceBetween(camp, post);
    return distance <= reach && cliffLevelAt(game, camp) === level ? distance : Infinity;
  });
  if (nearest) return nearest[0];
  state.camps.set(++state.lastCamp, { ...post, members: new Set() });
  return state.lastCamp;
}

/** Where it stands becomes its post. */
export function enlist(game: Game, unit: Handle): Creep {
  discharge(game, unit);
  const post = game.units.positionOf(unit);
  const camp = campAt(game, post);
  const facing = game.core.calls.facingOf(unit);
  const creep: Creep = {
    post,
    facing,
    camp,
    mood: "resting",
    troubledTick: 0,
    nearPostTick: 0,
    watchTick: 0,
  };
  wilds(game).creeps.set(unit, creep);
  wilds(game).camps.get(camp)?.members.add(unit);
  return creep;
}

export function discharge(game: Game, unit: Handle): void {
  const { creeps, camps } = wilds(game);
  const creep = creeps.get(unit);
  if (!creep) return;
  creeps.delete(unit);
  const members = camps.get(creep.camp)?.members;
  members?.delete(unit);
  if (members?.size === 0) camps.delete(creep.camp);
}
