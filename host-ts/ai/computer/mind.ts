// All that a computer player knows and means to do, as plain data.
import type { Handle, Widget } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import type { Point } from "../../game/geometry.ts";
import { defineState } from "../../game/state.ts";
import type { Difficulty } from "../difficulty.ts";

/** A hostile unit as it was last seen. */
export interface Sighting extends Point {
  readonly unit: Handle;
  readonly owner: number;
  readonly isBuilding: boolean;
  readonly strength: number;
  readonly tick: number;
}

/** One of the places, spread over the ground that it can walk to, by which it tracks what it has explored. */
export interface Lookout extends Point {
  /** -1 for never. */
  seenTick: number;
  readonly isStart: boolean;
}

export type MissionKind =
  "gather" | "explore" | "creep" | "skirmish" | "attack" | "hunt" | "defend" | "retreat";

export interface Mission extends Point {
  readonly kind: MissionKind;
  /** The unit that it is after, if any. */
  readonly quarry?: Handle;
}

/** A place that it leaves alone for a while, since going there came to nothing. */
export interface Shunned extends Point {
  readonly untilTick: number;
}

/** Its own side, as it was at its last look. */
export interface Roll {
  readonly buildings: Handle[];
  readonly workers: Handle[];
  readonly soldiers: Handle[];
  /** Where it sees its allies' buildings. */
  readonly alliedPlaces: Point[];
}

/** In place of a mine, as a worker's job. */
export const LUMBER = 0;

export interface Mind {
  readonly player: number;
  /** Where the map says that players may start. */
  readonly starts: readonly Point[];
  isPaused: boolean;
  /** Undefined until it has a unit. */
  home?: Point;
  roll: Roll;
  readonly sightings: Map<Handle, Sighting>;
  lookouts: Lookout[];
  /** By worker, its mine or `LUMBER`. */
  readonly jobs: Map<Handle, Handle>;
  /** 0 while there is none. */
  scout: Handle;
  nextScoutTick: number;
  nextPurchaseTick: number;
  nextAlarmTick: number;
  /** The mine at which it would expand, but for its guards. */
  covetedMine?: Point;
  /** It would expand, but knows of no free mine. */
  seeksMine: boolean;
  shunnedSites: Shunned[];
  shunnedGoals: Shunned[];
  mission?: Mission;
  /** When the army last fought, came nearer to its goal or got a new one; and how near it has been. */
  progressTick: number;
  nearestToGoal: number;
  /** When its last attack ended. */
  attackTick: number;
  /** It has had to call off an attack. */
  wasRepulsed?: boolean;
  /** Where the body of the army is. */
  front?: Point;
  /** Heroes on their way home to heal. */
  readonly resting: Set<Handle>;
  /** Heroes on their way to a shop. */
  readonly shopping: Set<Handle>;
  readonly triedLoot: Set<Widget>;
  /** From 0 to 1, drawn once: it varies the first hero and the size of an attack from match to match. */
  readonly temper: number;
}

const TEMPERS = 1000;

export const computers = defineState("computer players", () => ({
  minds: new Map<number, Mind>(),
  difficulties: new Map<number, Difficulty>(),
  areBenched: false,
}));

export function difficultyOf(game: Game, player: number): Difficulty {
  return computers(game).difficulties.get(player) ?? "normal";
}

export function setDifficulties(game: Game, byPlayer: readonly (Difficulty | undefined)[]): void {
  for (const [player, difficulty] of byPlayer.entries())
    if (difficulty) computers(game).difficulties.set(player, difficulty);
}

/** No computer player will start. */
export function benchComputers(game: Game): void {
  computers(game).areBenched = true;
}

/** It takes over whatever the player has. Starting one twice changes nothing. */
export function startComputer(game: Game, player: number, starts: readonly Point[]): void {
  const { minds, areBenched } = computers(game);
  if (areBenched || minds.has(player) || game.roster.isNeutral(player)) return;
  minds.set(player, {
    player,
    starts: starts.map(({ x, y }) => ({ x, y })),
    isPaused: false,
    roll: { buildings: [], workers: [], soldiers: [], alliedPlaces: [] },
    sightings: new Map(),
    lookouts: [],
    jobs: new Map(),
    scout: 0,
    nextScoutTick: game.tick,
    nextPurchaseTick: 0,
    nextAlarmTick: 0,
    seeksMine: false,
    shunnedSites: [],
    shunnedGoals: [],
    progressTick: game.tick,
    nearestToGoal: 0,
    attackTick: game.tick,
    resting: new Set(),
    shopping: new Set(),
    triedLoot: new Set(),
    temper: game.core.calls.randomBelow(TEMPERS) / TEMPERS,
  });
}

export function pauseComputer(game: Game, player: number, isPaused: boolean): void {
  const mind = computers(game).minds.get(player);
  if (mind) mind.isPaused = isPaused;
}
