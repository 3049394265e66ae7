// Train, research, upgrade and cancel.
import type { Price, UnitDefinition, UpgradeDefinition } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import { cancelSite, siteOf } from "../construction/sites.ts";
import { companySize } from "../economy/mass.ts";
import { checkFood, checkPrice, FREE } from "../economy/stock.ts";
import type { Game } from "../game.ts";
import { IMPOSSIBLE, type OrderKind, type Refusal } from "../orders/order.ts";
import { findCrowdedExit, findExit } from "../units/exits.ts";
import { changeType, checkForSlot, createUnit } from "../units/lifecycle.ts";
import { addJob, cancelJob, type Delivery, type JobPlan, jobsOf, LONGEST_JOB_QUEUE } from "./jobs.ts";
import { rallyPointOf } from "./rally.ts";
import { checkAvailable, priceFor, unmetRequirements } from "./requirements.ts";
import { nextLevelOf, setResearchLevel } from "./research.ts";

export function checkQueue(game: Game, producer: Handle): Refusal | undefined {
  const { isUnfinished, isStructure, definition } = game.units.statsOf(producer);
  const jobs = jobsOf(game, producer);
  if (isUnfinished || isStructure !== definition.isBuilding || jobs[0]?.kind === "upgrade") return IMPOSSIBLE;
  return jobs.length < LONGEST_JOB_QUEUE ? undefined : "Queuefull";
}

/** An order that queues a job. `plan` gives the job, or why there is none. Of a group, the least busy takes it. */
function jobOrder(plan: (game: Game, producer: Handle, player: number) => JobPlan | Refusal): OrderKind {
  const planFor = (game: Game, producer: Handle) => plan(game, producer, game.units.ownerOf(producer));
  return {
    aims: ["none"],
    isInstant: true,
    burden: (game, producer) => jobsOf(game, producer).length,
    check(game, producer) {
      const job = checkQueue(game, producer) ?? planFor(game, producer);
      const player = game.units.ownerOf(producer);
      return typeof job === "string"
        ? job
        : (checkPrice(game, player, job.price) ?? checkFood(game, player, job.food));
    },
    start(game, producer) {
      const job = planFor(game, producer);
      if (typeof job !== "string") addJob(game, producer, job);
    },
  };
}

/** Of one job, which in a mass skirmish is a whole company. */
export function trainingCost(
  game: Game,
  player: number,
  definition: UnitDefinition,
): { price: Price; food: number } {
  const size = companySize(game, definition);
  const { gold, lumber } = priceFor(game, player, definition);
  return { price: { gold: gold * size, lumber: lumber * size }, food: definition.foodUsed * size };
}

function trainOrder(definition: UnitDefinition): OrderKind {
  const { id: typeId, buildTime: seconds } = definition;
  return jobOrder(
    (game, _, player) =>
      checkAvailable(game, player, definition) ?? {
        kind: "train",
        typeId,
        seconds,
        count: companySize(game, definition),
        ...trainingCost(game, player, definition),
      },
  );
}

function researchOrder(upgrade: UpgradeDefinition): OrderKind {
  return jobOrder((game, _, player) => {
    const level = nextLevelOf(game, player, upgrade);
    if (level === undefined) return IMPOSSIBLE;
    const { price, time, requirements } = upgrade.level(level);
    if (unmetRequirements(game, player, requirements).length > 0) return "Requires";
    return { kind: "research", typeId: upgrade.id, price, seconds: time, food: 0 };
  });
}

/** Melee tables give an upgraded building's whole price, of which an upgrade costs the difference. */
export function upgradePrice(game: Game, from: UnitDefinition, to: UnitDefinition): Price {
  if (game.objects.constants.number("RelativeUpgradeCost") !== 0) return to.price;
  return {
    gold: Math.max(to.price.gold - from.price.gold, 0),
    lumber: Math.max(to.price.lumber - from.price.lumber, 0),
  };
}

function upgradeOrder(to: UnitDefinition): OrderKind {
  return jobOrder((game, building, player) => {
    const from = game.units.definitionOf(building);
    const price = game.players[player].buildsAll ? FREE : upgradePrice(game, from, to);
    const food = Math.max(to.foodUsed - from.foodUsed, 0);
    const refusal = jobsOf(game, building).length > 0 ? "Queuebusy" : checkAvailable(game, player, to);
    return refusal ?? { kind: "upgrade", typeId: to.id, price, seconds: to.buildTime, food };
  });
}

function orderFor(game: Game, producer: Handle, typeId: string): OrderKind | undefined {
  const { trains, researches, upgradesTo } = game.units.definitionOf(producer);
  const upgrade = researches.includes(typeId) ? game.objects.upgrade(typeId) : undefined;
  if (upgrade) return researchOrder(upgrade);
  const definition =
    trains.includes(typeId) || upgradesTo.includes(typeId) ? game.objects.unit(typeId) : undefined;
  return definition && (trains.includes(typeId) ? trainOrder(definition) : upgradeOrder(definition));
}

/** A site, or the job in `slot`; by default the last. */
const cancel: OrderKind = {
  aims: ["none"],
  isInstant: true,
  burden: (game, producer) => -jobsOf(game, producer).length,
  check: (game, unit, { slot }) =>
    siteOf(game, unit) || jobsOf(game, unit)[slot ?? 0] ? undefined : IMPOSSIBLE,
  start(game, unit, { slot }) {
    if (siteOf(game, unit)) cancelSite(game, unit);
    else cancelJob(game, unit, slot ?? jobsOf(game, unit).length - 1);
  },
};

/** The unit stays in the queue for as long as there is no room for it outside, but a company pushes its way out. */
const deliverUnit: Delivery = (game, producer, { typeId, player }) => {
  const definition = game.objects.unit(typeId);
  if (!definition || !checkForSlot(game, player)) return undefined;
  const rally = rallyPointOf(game, producer);
  const exit =
    findExit(game, producer, definition, rally) ??
    (companySize(game, definition) > 1 ? findCrowdedExit(game, producer, definition, rally) : undefined);
  const from = game.units.positionOf(producer);
  if (!exit) return undefined;
  const facing = game.core.calls.angleOf(exit.x - from.x, exit.y - from.y);
  return createUnit(game, { typeId, owner: player, ...exit, facing }) || undefined;
};

export function installProduction({ rules }: Game): void {
  rules.typeOrders.push(orderFor);
  rules.orders.set("cancel", cancel);
  rules.deliveries.set("train", deliverUnit);
  rules.deliveries.set("research", (game, _, { player, typeId }) => {
    setResearchLevel(game, player, typeId, (game.players[player].researched.get(typeId) ?? 0) + 1);
    return 0;
  });
  rules.deliveries.set("upgrade", (game, building, { typeId }) => {
    changeType(game, building, typeId);
    return building;
  });
}
