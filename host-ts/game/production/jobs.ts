// A building's queue. Every job is paid for as it joins, but only the head holds food and makes progress.

import { TICKS_PER_SECOND } from "../../core/codes.ts";
import { ANIMATION_STAND, ANIMATION_WORK } from "../../core/published.ts";
import type { Price } from "../../io/objects/definitions.ts";
import { workRate } from "../cheats.ts";
import type { Handle } from "../commands.ts";
import { checkFood, pay, refund } from "../economy/stock.ts";
import type { Game } from "../game.ts";
import type { JobKind } from "../hooks.ts";
import { addToCount } from "../players.ts";
import { defineState } from "../state.ts";
import { sendToRally } from "./rally.ts";

export const LONGEST_JOB_QUEUE = 7;
const REFUND_KEYS: Record<JobKind, string> = {
  train: "TrainRefundRate",
  research: "ResearchRefundRate",
  upgrade: "UpgradeRefundRate",
  revive: "ReviveRefundRate",
};

export interface JobPlan {
  readonly kind: JobKind;
  /** A unit type or an upgrade. */
  readonly typeId: string;
  readonly price: Price;
  readonly seconds: number;
  readonly food: number;
  /** How many units it makes, for that price and food in all. Left out, one. */
  readonly count?: number;
  /** The hero to revive. */
  readonly subject?: Handle;
}

export interface Job extends JobPlan {
  /** These three shrink as a company comes out. */
  price: Price;
  food: number;
  count?: number;
  readonly player: number;
  /** False while it waits its turn, or waits for food. */
  hasStarted: boolean;
  hasComplained: boolean;
  ticks: number;
}

/** Brings a finished job about and gives the unit that it made, or 0 if it makes none. Undefined is "not yet". */
export type Delivery = (game: Game, producer: Handle, job: Job) => Handle | undefined;

const queues = defineState("job queues", () => new Map<Handle, Job[]>());

export function jobsOf(game: Game, producer: Handle): readonly Readonly<Job>[] {
  return queues(game).get(producer) ?? [];
}

/** From 0 to 1. */
export function jobProgress({ ticks, seconds }: Readonly<Job>): number {
  return seconds > 0 ? Math.min(ticks / (seconds * TICKS_PER_SECOND), 1) : 1;
}

function showWork(game: Game, producer: Handle, isWorking: boolean): void {
  game.core.calls.setRestingAnimation(producer, isWorking ? ANIMATION_WORK : ANIMATION_STAND);
}

function tryStarting(game: Game, producer: Handle, job: Job): void {
  const refusal = checkFood(game, job.player, job.food);
  if (refusal) {
    if (!job.hasComplained) game.hooks.refused.raise(job.player, refusal);
    job.hasComplained = true;
    return;
  }
  job.hasStarted = true;
  game.players[job.player].foodUsed += job.food;
  showWork(game, producer, true);
  game.hooks.job.raise("started", job.kind, producer, job.typeId, 0);
}

/** Of the job at the head of the queue, from 0 to 1. */
export function setJobProgress(game: Game, producer: Handle, progress: number): void {
  const job: Job | undefined = jobsOf(game, producer)[0];
  if (job) job.ticks = Math.floor(progress * job.seconds * TICKS_PER_SECOND);
}

/** After its price has been checked. */
export function addJob(game: Game, producer: Handle, plan: JobPlan): void {
  const player = game.units.ownerOf(producer);
  const job: Job = { ...plan, player, hasStarted: false, hasComplained: false, ticks: 0 };
  const queue = queues(game).get(producer) ?? [];
  queues(game).set(producer, queue);
  pay(game, player, plan.price);
  // A fallen hero is counted already.
  if (job.kind !== "revive") addToCount(game.players[player].owned, job.typeId, 1);
  if (queue.push(job) === 1) tryStarting(game, producer, job);
}

function removeJob(game: Game, producer: Handle, job: Job): void {
  const rest = (queues(game).get(producer) ?? []).filter((other) => other !== job);
  if (rest.length > 0) queues(game).set(producer, rest);
  else queues(game).delete(producer);
  if (job.kind !== "revive") addToCount(game.players[job.player].owned, job.typeId, -1);
  if (!job.hasStarted) return;
  game.players[job.player].foodUsed -= job.food;
  showWork(game, producer, false);
}

export function cancelJob(game: Game, producer: Handle, index: number): void {
  const job = queues(game).get(producer)?.[index];
  if (!job) return;
  removeJob(game, producer, job);
  refund(game, job.player, job.price, game.objects.constants.number(REFUND_KEYS[job.kind]));
  game.hooks.job.raise("cancelled", job.kind, producer, job.typeId, 0);
}

/** One of a company has come out, and takes its share of the job's price and food with it. */
function shrinkJob(game: Game, job: Job, count: number): void {
  const rest = (whole: number) => Math.round((whole * (count - 1)) / count);
  game.players[job.player].foodUsed -= job.food - rest(job.food);
  job.food = rest(job.food);
  job.price = { gold: rest(job.price.gold), lumber: rest(job.price.lumber) };
  job.count = count - 1;
}

function advance(game: Game, producer: Handle, job: Job): void {
  // An ancient that has pulled up its roots keeps its queue for later.
  const { isStructure, isPaused, definition } = game.units.statsOf(producer);
  if (isPaused || isStructure !== definition.isBuilding) return;
  if (!job.hasStarted) tryStarting(game, producer, job);
  if (!job.hasStarted) return;
  if (jobProgress(job) < 1) job.ticks += workRate(game);
  if (jobProgress(job) < 1) return;
  const product = game.rules.deliveries.get(job.kind)?.(game, producer, job);
  if (product === undefined) return;
  if (job.count !== undefined && job.count > 1) shrinkJob(game, job, job.count);
  else removeJob(game, producer, job);
  game.hooks.job.raise("finished", job.kind, producer, job.typeId, product);
  if (product !== 0 && product !== producer) sendToRally(game, producer, product);
}

export function installJobs(game: Game): void {
  game.hooks.tick.listen(() => {
    for (const [producer, [head]] of queues(game)) advance(game, producer, head);
  });
  // A building that is lost, to death or to another player, gives back what its jobs cost.
  game.hooks.statsChanged.listen((producer, before, after) => {
    if (!before || before.owner === after?.owner) return;
    for (let index = jobsOf(game, producer).length - 1; index >= 0; index--) cancelJob(game, producer, index);
  });
}
