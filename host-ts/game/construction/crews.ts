// Workers on a site that rises only by their work. The first works for nothing; each one more is faster, at a price.
import { ANIMATION_WORK } from "../../core/published.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { finishTask } from "../orders/dispatch.ts";
import { IMPOSSIBLE } from "../orders/order.ts";
import { approach, defineTask, standBusy, wakeAfter } from "../orders/tasks.ts";
import { defineState } from "../state.ts";
import { setLooseBody } from "../units/presence.ts";
import { faceWidget } from "../widgets.ts";
import { type Credit, payShare } from "./dues.ts";
import { progressOf, setPace, siteOf } from "./sites.ts";

/** Between a worker's payments. */
export const WORK_SECONDS = 0.25;

interface Hand {
  readonly building: Handle;
  /** As one more worker: its share of the price for a whole building, and of one worker's pace. */
  readonly extraCost: number;
  readonly extraPace: number;
  readonly credit: Credit;
}

/** By site, in the order in which they began. */
const crews = defineState("building crews", () => new Map<Handle, readonly Handle[]>());

function handsAtWork(game: Game, building: Handle): Handle[] {
  return (crews(game).get(building) ?? []).filter((worker) => !game.units.statsOf(worker).isPaused);
}

function updatePace(game: Game, building: Handle): void {
  const [first, ...others] = handsAtWork(game, building);
  const extra = others.reduce((sum, worker) => sum + (raising.of(game, worker)?.extraPace ?? 0), 0);
  setPace(game, building, first === undefined ? 0 : 1 + extra);
}

function setCrew(game: Game, building: Handle, crew: readonly Handle[]): void {
  if (crew.length > 0) crews(game).set(building, crew);
  else crews(game).delete(building);
  updatePace(game, building);
}

/** Pays for the work until it next wakes. */
function work(game: Game, worker: Handle, { building, credit, extraCost }: Hand): void {
  const site = siteOf(game, building);
  if (!site) {
    finishTask(game, worker);
    return;
  }
  const isFirst = handsAtWork(game, building)[0] === worker;
  const coming = Math.min((site.pace * WORK_SECONDS) / site.seconds, 1 - progressOf(site));
  const refusal = isFirst
    ? undefined
    : payShare(game, game.units.ownerOf(worker), credit, site.paid, extraCost * coming);
  if (refusal) finishTask(game, worker, refusal);
  else wakeAfter(game, worker, WORK_SECONDS);
}

const raising = defineTask<Hand>("raise building", {
  start(game, worker, { building }) {
    setLooseBody(game, worker, "worker");
    approach(game, worker, building);
  },
  arrived(game, worker, hand, isInReach) {
    const { building } = hand;
    if (!isInReach || !siteOf(game, building)) return finishTask(game, worker, IMPOSSIBLE);
    faceWidget(game, worker, building);
    standBusy(game, worker, ANIMATION_WORK);
    setCrew(game, building, [...(crews(game).get(building) ?? []), worker]);
    return work(game, worker, hand);
  },
  woke: work,
  ended(game, worker, { building }) {
    const crew = crews(game).get(building);
    if (crew?.includes(worker))
      setCrew(
        game,
        building,
        crew.filter((other) => other !== worker),
      );
  },
});

/** `data` is that of the worker's repair ability. */
export function joinCrew(game: Game, worker: Handle, building: Handle, data: readonly number[] = []): void {
  const [, , cost = 0, pace = 0] = data;
  raising.begin(game, worker, {
    building,
    extraCost: Math.max(cost, 0),
    extraPace: Math.max(pace, 0),
    credit: { gold: 0, lumber: 0 },
  });
}

export function installCrews(game: Game): void {
  game.hooks.statsChanged.listen((worker, before, after) => {
    const hand = before?.isPaused === after?.isPaused ? undefined : raising.of(game, worker);
    if (hand) updatePace(game, hand.building);
  });
}
