// A worker's order to build, and each race's way of going about it.

import { ANIMATION_WORK } from "../../core/published.ts";
import type { Price, Race, UnitDefinition } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import { checkFood, checkPrice, FREE, pay } from "../economy/stock.ts";
import type { Game } from "../game.ts";
import { distanceBetween, type Point } from "../geometry.ts";
import { finishTask, isIdle } from "../orders/dispatch.ts";
import { IMPOSSIBLE, type OrderKind, type Refusal } from "../orders/order.ts";
import { approach, defineTask, standBusy, wakeAfter } from "../orders/tasks.ts";
import { checkAvailable } from "../production/requirements.ts";
import { defineState } from "../state.ts";
import { findExit } from "../units/exits.ts";
import { removeUnit } from "../units/lifecycle.ts";
import { hideUnit, revealUnit, setLooseBody } from "../units/presence.ts";
import { faceWidget } from "../widgets.ts";
import { joinCrew } from "./crews.ts";
import { judgeOnArrival, judgePlacement } from "./placement.ts";
import { REPAIR_CODE } from "./repair.ts";
import { beginSite, siteOf } from "./sites.ts";

const SUMMONING_SECONDS = 1;
/** In choosing one of a group, a worker who is already going to build counts as this much farther off. */
const BUILDER_BURDEN = 1e5;
const BUSY_BURDEN = 256;

export interface BuildPlan extends Point {
  readonly typeId: string;
}

/** By site, the worker who is inside it. */
const occupants = defineState("site occupants", () => new Map<Handle, Handle>());

const workingInside = defineTask<Handle>("build from inside", {
  start(game, worker, building) {
    occupants(game).set(building, worker);
    hideUnit(game, worker);
  },
  ended(game, worker, building) {
    occupants(game).delete(building);
    if (!game.units.isAlive(worker)) return;
    revealUnit(game, worker, findExit(game, building, game.units.definitionOf(worker)));
  },
});

const summoning = defineTask<Handle>("summon building", {
  start(game, worker, building) {
    faceWidget(game, worker, building);
    standBusy(game, worker, ANIMATION_WORK);
    wakeAfter(game, worker, SUMMONING_SECONDS);
  },
  woke: (game, worker) => finishTask(game, worker),
});

const WAYS: Record<Race, (game: Game, worker: Handle, building: Handle) => void> = {
  human: (game, worker, building) =>
    joinCrew(game, worker, building, game.units.abilityOf(worker, REPAIR_CODE)?.data),
  orc: workingInside.begin,
  nightelf: workingInside.begin,
  undead: summoning.begin,
};

/** A builder of none of the four races has the building rise by itself. */
function raceOfBuilder(game: Game, worker: Handle): Race {
  return game.units.definitionOf(worker).race ?? "undead";
}

function priceFor(game: Game, player: number, definition: UnitDefinition): Price {
  return game.players[player].buildsAll ? FREE : definition.price;
}

/** All but the ground: what a button needs to know. */
export function checkBuildable(game: Game, player: number, definition: UnitDefinition): Refusal | undefined {
  return (
    checkAvailable(game, player, definition) ??
    checkPrice(game, player, priceFor(game, player, definition)) ??
    checkFood(game, player, definition.foodUsed)
  );
}

/** Paid on arrival, so a walk that is called off costs nothing. */
function breakGround(game: Game, worker: Handle, plan: BuildPlan): Refusal | undefined {
  const definition = game.objects.unit(plan.typeId);
  if (!definition) return IMPOSSIBLE;
  const owner = game.units.ownerOf(worker);
  const refusal =
    checkBuildable(game, owner, definition) ?? judgeOnArrival(game, worker, definition, plan).refusal;
  if (refusal) return refusal;
  const race = raceOfBuilder(game, worker);
  const paid = priceFor(game, owner, definition);
  const building = beginSite(game, { ...plan, owner, paid, needsWorkers: race === "human" });
  if (building === 0) return "Cantplace";
  pay(game, owner, paid);
  if (siteOf(game, building)) WAYS[race](game, worker, building);
  else leaveSite(game, worker, building, true);
  return undefined;
}

const goingToBuild = defineTask<BuildPlan>("build", {
  start(game, worker, plan) {
    const definition = game.objects.unit(plan.typeId);
    setLooseBody(game, worker, "worker");
    if (definition) approach(game, worker, judgePlacement(game, definition, plan).walls);
  },
  arrived(game, worker, plan, isInReach) {
    const refusal = isInReach ? breakGround(game, worker, plan) : "Unreachable";
    if (refusal) finishTask(game, worker, refusal);
  },
});

/** Where the worker is going to build, for the interface to show. */
export function buildPlanOf(game: Game, worker: Handle): BuildPlan | undefined {
  return goingToBuild.of(game, worker);
}

function buildOrder(definition: UnitDefinition): OrderKind {
  const placeFor = (game: Game, point: Point | undefined, target = 0, player?: number) =>
    judgePlacement(game, definition, point ?? game.units.positionOf(target), player);
  return {
    aims: definition.placement.needsFoundation ? ["point", "target"] : ["point"],
    burden(game, worker, { point }) {
      const distance = point ? distanceBetween(point, game.units.positionOf(worker)) : 0;
      return (
        distance + (buildPlanOf(game, worker) ? BUILDER_BURDEN : 0) + (isIdle(game, worker) ? 0 : BUSY_BURDEN)
      );
    },
    check: (game, worker, { point, target = 0 }) =>
      target < 0
        ? "Targetgoldmine"
        : (checkBuildable(game, game.units.ownerOf(worker), definition) ??
          placeFor(game, point, target, game.units.ownerOf(worker)).refusal),
    start(game, worker, { point, target }) {
      const { x, y } = placeFor(game, point, target);
      goingToBuild.begin(game, worker, { typeId: definition.id, x, y });
    },
  };
}

/** A wisp that grows into an ancient is used up, unless the work is called off. */
function leaveSite(game: Game, worker: Handle, building: Handle, isUsedUp: boolean): void {
  const growsInto =
    raceOfBuilder(game, worker) === "nightelf" &&
    game.units.definitionOf(building).classes.includes("ancient");
  if (growsInto && isUsedUp) removeUnit(game, worker);
  else finishTask(game, worker);
}

export function installBuilding(game: Game): void {
  game.rules.typeOrders.push((game, worker, typeId) => {
    const definition = game.units.definitionOf(worker).builds.includes(typeId)
      ? game.objects.unit(typeId)
      : undefined;
    return definition && buildOrder(definition);
  });
  const letOut = (building: Handle, isUsedUp: boolean) => {
    const worker = occupants(game).get(building);
    if (worker) leaveSite(game, worker, building, isUsedUp);
  };
  game.hooks.construction.listen((stage, building) => {
    if (stage !== "started") letOut(building, stage === "finished");
  });
  game.hooks.left.listen((building) => letOut(building, true));
}
