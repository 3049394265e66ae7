// A task is an order that the host sees through: a plain record, and handlers that run when something happens.
import { CELL_SIZE, ORDER_BUSY, SLOT_MASK } from "../../core/codes.ts";
import { ANIMATION_STAND } from "../../core/published.ts";
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Area } from "../game-view.ts";
import { distanceToArea } from "../geometry.ts";
import { defineState } from "../state.ts";
import { defineTimer } from "../timers.ts";
import { setLooseBody } from "../units/presence.ts";
import { areaOf, gapTo } from "../widgets.ts";

/** A unit that the grid or a crowd stops this little short of its range counts as there. */
const HAND_OVER_GAP = 1.5 * CELL_SIZE;
/** The task of a paused unit sleeps on, and is looked at this often. */
const SECONDS_BETWEEN_STIRS = 0.125;

export interface TaskHandlers<Data> {
  start(game: Game, unit: Handle, task: Data): void;
  /** After `approach`. The unit stands by until told otherwise. */
  arrived?(game: Game, unit: Handle, task: Data, isInReach: boolean): void;
  /** After `wakeAfter`. */
  woke?(game: Game, unit: Handle, task: Data): void;
  /** However it ends: done, replaced, or with the unit's life. It lets go of what the task holds, and starts nothing. */
  ended?(game: Game, unit: Handle, task: Data): void;
  /** It has no end of its own now, so a queued order replaces it. */
  isEndless?(task: Data): boolean;
}

interface TaskRecord {
  readonly kind: string;
  readonly data: unknown;
  /** 0 unless it sleeps. */
  wakeTick: number;
  goal?: { readonly place: Widget | Area; readonly range: number };
}

const tasks = defineState("tasks", () => new Map<Handle, TaskRecord>());
const kinds = new Map<string, TaskHandlers<unknown>>();

export interface Task<Data> {
  begin(game: Game, unit: Handle, data: Data): void;
  /** Undefined unless the unit is at this task. */
  of(game: Game, unit: Handle): Data | undefined;
  /** It looks at every task of every kind, so it is for rare events. */
  all(game: Game): [unit: Handle, task: Data][];
}

export function defineTask<Data>(kind: string, handlers: TaskHandlers<Data>): Task<Data> {
  kinds.set(kind, handlers);
  return {
    begin(game, unit, data) {
      endTask(game, unit);
      if (!game.units.isAlive(unit)) return;
      tasks(game).set(unit, { kind, data, wakeTick: 0 });
      handlers.start(game, unit, data);
    },
    of(game, unit) {
      const record = tasks(game).get(unit);
      return record?.kind === kind ? (record.data as Data) : undefined;
    },
    all: (game) =>
      [...tasks(game)].flatMap(([unit, record]) =>
        record.kind === kind ? [[unit, record.data as Data]] : [],
      ),
  };
}

/** The name that it was defined with. */
export function taskKindOf(game: Game, unit: Handle): string | undefined {
  return tasks(game).get(unit)?.kind;
}

export function isTaskEndless(game: Game, unit: Handle): boolean {
  const record = tasks(game).get(unit);
  return record !== undefined && kinds.get(record.kind)?.isEndless?.(record.data) === true;
}

/** Leaves the core's order as it is, for whatever comes next to replace. */
export function endTask(game: Game, unit: Handle): void {
  const record = tasks(game).get(unit);
  if (!record) return;
  tasks(game).delete(unit);
  setLooseBody(game, unit, undefined);
  game.core.calls.setRestingAnimation(unit, ANIMATION_STAND);
  kinds.get(record.kind)?.ended?.(game, unit, record.data);
}

/** Stands, picks no fights, and shows one of the ANIMATION_ codes. */
export function standBusy(game: Game, unit: Handle, animation = ANIMATION_STAND): void {
  game.core.calls.orderInPlace(unit, ORDER_BUSY);
  game.core.calls.setRestingAnimation(unit, animation);
}

function isInReach(game: Game, unit: Handle, { place, range }: NonNullable<TaskRecord["goal"]>): boolean {
  const { units } = game;
  const gap =
    typeof place === "number"
      ? gapTo(game, unit, place)
      : distanceToArea(units.positionOf(unit), place) - units.radiusOf(unit);
  return gap <= range + HAND_OVER_GAP;
}

/** Gives false if the unit has no task that was waiting for this. */
export function noteArrival(game: Game, unit: Handle): boolean {
  const record = tasks(game).get(unit);
  const goal = record?.goal;
  if (!record || !goal) return false;
  record.goal = undefined;
  record.wakeTick = 0;
  standBusy(game, unit);
  kinds.get(record.kind)?.arrived?.(game, unit, record.data, isInReach(game, unit, goal));
  return true;
}

const wakeTimer = defineTimer("task", (game, unit: Handle): void => {
  const record = tasks(game).get(unit);
  if (record?.wakeTick !== game.tick) return;
  if (game.units.statsOf(unit).isPaused) {
    record.wakeTick = wakeTimer(game, SECONDS_BETWEEN_STIRS, unit);
    return;
  }
  if (noteArrival(game, unit)) return;
  record.wakeTick = 0;
  kinds.get(record.kind)?.woke?.(game, unit, record.data);
});

export function wakeAfter(game: Game, unit: Handle, seconds: number): void {
  const record = tasks(game).get(unit);
  if (!record) return;
  record.goal = undefined;
  record.wakeTick = wakeTimer(game, seconds, unit);
}

/** Walks until its edge is within `range` of a widget or an area; by default, one step. */
export function approach(game: Game, unit: Handle, place: Widget | Area, range?: number): void {
  const record = tasks(game).get(unit);
  if (!record) return;
  const { calls, views } = game.core;
  const goal = { place, range: range ?? views.units.speed[unit & SLOT_MASK] };
  const area = typeof place === "number" ? areaOf(game, place) : place;
  const hasSetOff = area
    ? calls.orderToBox(unit, area.minX, area.minY, area.maxX, area.maxY, goal.range)
    : typeof place === "number" && calls.orderNearUnit(unit, place, goal.range);
  record.goal = goal;
  // One that cannot move is as near as it will get.
  record.wakeTick = hasSetOff ? 0 : wakeTimer(game, 0, unit);
  if (hasSetOff) calls.setRestingAnimation(unit, ANIMATION_STAND);
}
