// The orders that fill and empty a carrier.

import { ORDER_BUSY, SLOT_MASK } from "../../core/codes.ts";
import type { Handle, Widget } from "../commands.ts";
import { resumeWork } from "../economy/last-work.ts";
import type { Game } from "../game.ts";
import { distanceBetween, type Point, squareAround } from "../geometry.ts";
import { mustMove } from "../orders/basic-orders.ts";
import { finishTask, issueOrder } from "../orders/dispatch.ts";
import { IMPOSSIBLE, type OrderKind, type Refusal } from "../orders/order.ts";
import { approach, defineTask, endTask, standBusy, wakeAfter } from "../orders/tasks.ts";
import type { UnitAbility } from "../units/unit-stats.ts";
import {
  CORPSE_HOLD_CODE,
  canSetDown,
  cargoCapacity,
  cargoOf,
  carrierOf,
  holdOf,
  MINE_HOLD_CODE,
  seatsTaken,
  setDown,
  TRANSPORT_CODE,
  takeAboard,
} from "./cargo.ts";
import { isDockedAt, nearestDock } from "./ferry.ts";

const LOAD_CODE = "Aloa";
const STATIONS_CODE = "Abtl";
/** By those who wait for a ferry. */
const SECONDS_BETWEEN_LOOKS = 0.25;

/** The types that its loading abilities name. Empty means any that walks. */
function typesAllowedIn(game: Game, carrier: Handle): string[] {
  const { abilities } = game.units.statsOf(carrier);
  return abilities.flatMap(({ code, unitTypes }) =>
    code === LOAD_CODE || code === STATIONS_CODE ? unitTypes : [],
  );
}

function seatsTheLiving(game: Game, unit: Handle): boolean {
  const hold = holdOf(game, unit);
  return hold !== undefined && hold.code !== CORPSE_HOLD_CODE;
}

function isWelcome(game: Game, passenger: Handle, carrier: Handle): boolean {
  const { units, roster } = game;
  const allowed = typesAllowedIn(game, carrier);
  const { id, isBuilding, moveType } = units.definitionOf(passenger);
  const walks = !isBuilding && moveType !== "fly" && moveType !== "float" && !seatsTheLiving(game, passenger);
  const isTransport = holdOf(game, carrier)?.code === TRANSPORT_CODE;
  const [owner, host] = [units.ownerOf(passenger), units.ownerOf(carrier)];
  return (
    walks &&
    seatsTheLiving(game, carrier) &&
    (isTransport ? roster.areFriends(owner, host) : owner === host) &&
    (allowed.length === 0 || allowed.includes(id))
  );
}

export function checkBoarding(game: Game, passenger: Widget, carrier: Widget): Refusal | undefined {
  const { units } = game;
  if (!units.isInWorld(passenger) || !units.isInWorld(carrier) || passenger === carrier) return IMPOSSIBLE;
  if (units.statsOf(carrier).isUnfinished) return "Underconstruction";
  const hold = holdOf(game, carrier);
  if (!hold || !isWelcome(game, passenger, carrier)) return "Canttransport";
  if (seatsTaken(game, carrier) + units.definitionOf(passenger).cargoSize <= cargoCapacity(game, carrier))
    return undefined;
  return hold.code === MINE_HOLD_CODE ? "Entangledminefull" : "Noroom";
}

const boarding = defineTask<Handle>("board", {
  start: (game, passenger, carrier) =>
    approach(
      game,
      passenger,
      carrier,
      game.units.canMove(carrier) ? holdOf(game, carrier)?.range : undefined,
    ),
  arrived(game, passenger, carrier, isInReach) {
    const refusal = isInReach ? checkBoarding(game, passenger, carrier) : IMPOSSIBLE;
    if (refusal) return finishTask(game, passenger, refusal);
    endTask(game, passenger);
    return takeAboard(game, carrier, passenger);
  },
});

/** A ferry is not chased: its passengers go to the nearest dock, and wait there until it is in and has room. */
const awaitingFerry = defineTask<{ readonly ferry: Handle; readonly dock: Point }>("await ferry", {
  start(game, passenger, { ferry, dock }) {
    const range = (holdOf(game, ferry)?.range ?? 0) + game.units.radiusOf(ferry);
    approach(game, passenger, squareAround(dock, 1), range);
  },
  arrived: (game, passenger, _, isInReach) =>
    isInReach ? wakeAfter(game, passenger, 0) : finishTask(game, passenger, "Unreachable"),
  woke(game, passenger, { ferry, dock }) {
    const nearest = nearestDock(game, ferry, dock);
    if (!nearest || distanceBetween(nearest, dock) > 0) return finishTask(game, passenger, IMPOSSIBLE);
    if (!isDockedAt(game, ferry, dock) || checkBoarding(game, passenger, ferry))
      return wakeAfter(game, passenger, SECONDS_BETWEEN_LOOKS);
    endTask(game, passenger);
    return takeAboard(game, ferry, passenger);
  },
});

export function board(game: Game, passenger: Handle, carrier: Handle): void {
  const dock = nearestDock(game, carrier, game.units.positionOf(passenger));
  if (dock) awaitingFerry.begin(game, passenger, { ferry: carrier, dock });
  else boarding.begin(game, passenger, carrier);
}

/** A transport goes to meet the passenger whom it has called. */
const meeting = defineTask<Handle>("meet passenger", {
  start: (game, carrier, passenger) => approach(game, carrier, passenger, holdOf(game, carrier)?.range),
  arrived: (game, carrier) => finishTask(game, carrier),
});

/** One at a time, at the pace of the hold's duration. */
const unloading = defineTask<Point | undefined>("unload", {
  start(game, carrier, point) {
    if (point) return approach(game, carrier, squareAround(point, 1));
    standBusy(game, carrier);
    return wakeAfter(game, carrier, 0);
  },
  arrived: (game, carrier) => wakeAfter(game, carrier, 0),
  woke(game, carrier) {
    const [passenger] = cargoOf(game, carrier);
    if (passenger === undefined) return finishTask(game, carrier);
    if (!canSetDown(game, carrier, passenger)) return finishTask(game, carrier, "Cantland");
    setDown(game, carrier, passenger);
    return wakeAfter(game, carrier, holdOf(game, carrier)?.duration ?? 0);
  },
});

function mustHaveCargo(game: Game, carrier: Handle): Refusal | undefined {
  return cargoOf(game, carrier).length > 0 ? undefined : IMPOSSIBLE;
}

const boardOrder: OrderKind = {
  aims: ["target"],
  check: (game, passenger, { target = 0 }) =>
    mustMove(game, passenger) ?? checkBoarding(game, passenger, target),
  start(game, passenger, { target = 0 }) {
    board(game, passenger, target);
  },
};

const load: OrderKind<UnitAbility> = {
  aims: ["target"],
  burden: (game, carrier, { target = 0 }) =>
    distanceBetween(game.units.positionOf(carrier), game.units.positionOf(target)),
  check: (game, carrier, { target = 0 }) => checkBoarding(game, target, carrier),
  start(game, carrier, { target = 0 }) {
    issueOrder(game, target, { name: "board", target: carrier });
    meeting.begin(game, carrier, target);
  },
};

/** A click on one passenger's icon. */
const unloadOne: OrderKind = {
  aims: ["target"],
  isInstant: true,
  takesAbsentTarget: true,
  check(game, carrier, { target = 0 }) {
    if (carrierOf(game, target) !== carrier) return IMPOSSIBLE;
    return canSetDown(game, carrier, target) ? undefined : "Cantland";
  },
  start: (game, carrier, { target = 0 }) => setDown(game, carrier, target),
};

const unloadAll: OrderKind<UnitAbility> = {
  aims: ["point", "none"],
  check: mustHaveCargo,
  start: (game, carrier, { point }) => unloading.begin(game, carrier, point),
};

const emptyAtOnce: OrderKind<UnitAbility> = {
  aims: ["none"],
  isInstant: true,
  check: mustHaveCargo,
  start(game, carrier, { name }) {
    for (const passenger of cargoOf(game, carrier)) {
      setDown(game, carrier, passenger);
      if (name === "standdown") resumeWork(game, passenger);
    }
  },
};

function crewFor(game: Game, burrow: Handle, ability: UnitAbility): Handle[] {
  const { units } = game;
  const centre = units.positionOf(burrow);
  const called = boarding.all(game).filter(([, carrier]) => carrier === burrow).length;
  const takesBusy = ability.data[1] !== 0;
  const isFree = (unit: Handle) =>
    !boarding.of(game, unit) && (takesBusy || game.core.views.units.order[unit & SLOT_MASK] !== ORDER_BUSY);
  return units
    .inRange(centre, ability.area, 1 << units.ownerOf(burrow))
    .filter((unit) => isFree(unit) && !checkBoarding(game, unit, burrow))
    .sort(
      (one, other) =>
        distanceBetween(centre, units.positionOf(one)) - distanceBetween(centre, units.positionOf(other)),
    )
    .slice(0, Math.max(cargoCapacity(game, burrow) - seatsTaken(game, burrow) - called, 0));
}

const battleStations: OrderKind<UnitAbility> = {
  aims: ["none"],
  isInstant: true,
  start(game, burrow, _, ability) {
    for (const worker of crewFor(game, burrow, ability))
      issueOrder(game, worker, { name: "board", target: burrow });
  },
};

export function installBoarding({ rules }: Game): void {
  rules.orders.set("board", boardOrder).set("unload", unloadOne);
  rules.smartOrders.push((game, unit, target) => {
    if (holdOf(game, target) && game.units.canMove(unit) && isWelcome(game, unit, target)) return "board";
    return game.units.abilityOf(unit, LOAD_CODE) && !checkBoarding(game, target, unit) ? "load" : undefined;
  });
  rules.abilities.set(LOAD_CODE, { orders: { load } });
  rules.abilities.set("Adro", { orders: { unloadall: unloadAll } });
  rules.abilities.set("Adri", { orders: { unloadallinstant: emptyAtOnce } });
  rules.abilities.set("Astd", { orders: { standdown: emptyAtOnce } });
  rules.abilities.set(STATIONS_CODE, { orders: { battlestations: battleStations } });
}
