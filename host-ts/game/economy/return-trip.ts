// Drop-offs, and the walk to one with a load.
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import { distanceBetween, leastBy } from "../geometry.ts";
import { finishTask, issueOrder } from "../orders/dispatch.ts";
import { IMPOSSIBLE } from "../orders/order.ts";
import { hasQueuedOrders } from "../orders/order-queues.ts";
import { approach, defineTask } from "../orders/tasks.ts";
import type { Resource } from "../players.ts";
import { defineState } from "../state.ts";
import { setLooseBody } from "../units/presence.ts";
import { loadOf, setLoad } from "./loads.ts";
import { creditHarvest } from "./stock.ts";

const RETURN_CODE = "Artn";
const ACCEPTS_SLOT = { gold: 0, lumber: 1 };

/** By owner. A building site has no working ability, so it is not among them. */
const dropOffs = defineState("drop-offs", () => new Map<number, Set<Handle>>());

export function canReturnAt(game: Game, worker: Handle, building: Widget, resource: Resource): boolean {
  const { units } = game;
  if (!units.isInWorld(building) || units.ownerOf(building) !== units.ownerOf(worker)) return false;
  const { abilities } = units.statsOf(building);
  return abilities.some(({ code, data }) => code === RETURN_CODE && data[ACCEPTS_SLOT[resource]] !== 0);
}

/** As the crow flies. */
export function nearestDropOff(game: Game, worker: Handle, resource: Resource): Handle | undefined {
  const from = game.units.positionOf(worker);
  let least = Infinity;
  return leastBy(dropOffs(game).get(game.units.ownerOf(worker)) ?? [], (building) => {
    const distance = distanceBetween(from, game.units.positionOf(building));
    if (distance >= least || !canReturnAt(game, worker, building, resource)) return Infinity;
    least = distance;
    return distance;
  });
}

interface ReturnTrip {
  /** 0 for the nearest. */
  dropOff: Handle;
  /** Where to work next. */
  readonly source: Widget;
}

function setOff(game: Game, worker: Handle, trip: ReturnTrip): void {
  const load = loadOf(game, worker);
  const isChosenGood = load && canReturnAt(game, worker, trip.dropOff, load.resource);
  const dropOff = isChosenGood ? trip.dropOff : load && nearestDropOff(game, worker, load.resource);
  if (!load || !dropOff) {
    finishTask(game, worker, IMPOSSIBLE);
    return;
  }
  trip.dropOff = dropOff;
  // Carriers would otherwise jam the few lanes to a hall.
  setLooseBody(game, worker, "none");
  approach(game, worker, dropOff);
  game.hooks.harvest.raise(`return-${load.resource}`, worker, dropOff);
}

const returning = defineTask<ReturnTrip>("return resources", {
  start: setOff,
  arrived(game, worker, trip, isInReach) {
    const load = loadOf(game, worker);
    if (!load || !canReturnAt(game, worker, trip.dropOff, load.resource)) return setOff(game, worker, trip);
    if (!isInReach) return finishTask(game, worker, IMPOSSIBLE);
    setLoad(game, worker, undefined);
    game.hooks.harvest.raise(`deposit-${load.resource}`, worker, trip.dropOff);
    creditHarvest(game, game.units.ownerOf(worker), load.resource, load.amount, worker);
    const resume = { name: "resumeharvesting", target: trip.source };
    if (hasQueuedOrders(game, worker) || issueOrder(game, worker, resume)) finishTask(game, worker);
  },
});

export function isReturningLoad(game: Game, worker: Handle): boolean {
  return returning.of(game, worker) !== undefined;
}

/** With no drop-off to go to, the worker stands and keeps its load. */
export function returnLoad(game: Game, worker: Handle, source: Widget, dropOff: Handle = 0): void {
  returning.begin(game, worker, { dropOff, source });
}

export function installDropOffs(game: Game): void {
  game.rules.abilities.set(RETURN_CODE, {
    isUnlisted: true,
    gained(game, building) {
      const owner = game.units.ownerOf(building);
      dropOffs(game).set(owner, (dropOffs(game).get(owner) ?? new Set<Handle>()).add(building));
    },
    lost(game, building) {
      const keeper = game.units.abilityOf(building, RETURN_CODE) ? game.units.ownerOf(building) : -1;
      for (const [owner, buildings] of dropOffs(game)) {
        if (owner !== keeper && buildings.delete(building) && buildings.size === 0)
          dropOffs(game).delete(owner);
      }
      for (const [worker, trip] of returning.all(game))
        if (trip.dropOff === building) setOff(game, worker, trip);
    },
  });
}
