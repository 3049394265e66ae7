// A transport that goes round a route by the game clock. At each dock it sets its passengers down and takes new ones.
import { SLOT_MASK } from "../../core/codes.ts";
import { NO_REGION } from "../../core/diagnostics.ts";
import { ANIMATION_STAND, ANIMATION_WALK } from "../../core/published.ts";
import type { FerryCommand, FerryStop, Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { distanceBetween, leastBy, type Point, squareAround } from "../geometry.ts";
import { finishTask, interrupt, reportRefusal } from "../orders/dispatch.ts";
import { IMPOSSIBLE, type OrderKind } from "../orders/order.ts";
import { approach, defineTask, standBusy, wakeAfter } from "../orders/tasks.ts";
import { setLooseBody } from "../units/presence.ts";
import { canSetDown, cargoOf, holdOf, setDown, TRANSPORT_CODE } from "./cargo.ts";
import { planRoute, poseOn, type Route } from "./ferry-route.ts";

export const FERRY_ORDER = "ferry";

/** How long the order's ferry holds at each end. */
const SHUTTLE_WAIT_SECONDS = 5;
const MOST_STOPS = 64;
const LEAST_DOCKS = 2;
const SHORTEST_LEG = 1;
const LONGEST_WAIT_SECONDS = 3600;
/** The route is checked for ground that the ferry cannot cross at about this spacing. */
const SOUNDING_SPACING = 32;

interface Voyage {
  readonly route: Route;
  /** The ticks that it has been on the route. They stand still while it is stunned or held fast, so it never jumps. */
  ticks: number;
  /** Where it lies, while it does. */
  dock?: Point;
}

function unload(game: Game, ferry: Handle): void {
  for (const passenger of cargoOf(game, ferry)) {
    if (canSetDown(game, ferry, passenger)) setDown(game, ferry, passenger);
  }
}

function sail(game: Game, ferry: Handle, voyage: Voyage): void {
  const { calls } = game.core;
  const { place, heading, isDocked } = poseOn(voyage.route, voyage.ticks);
  const hasChanged = isDocked !== (voyage.dock !== undefined);
  voyage.dock = isDocked ? place : undefined;
  calls.pinUnit(ferry, place.x, place.y);
  calls.setFacing(ferry, calls.angleOf(heading.x, heading.y));
  if (hasChanged) calls.setRestingAnimation(ferry, isDocked ? ANIMATION_STAND : ANIMATION_WALK);
  wakeAfter(game, ferry, 0);
  if (hasChanged && isDocked && voyage.ticks > 0) unload(game, ferry);
}

const ferrying = defineTask<Voyage>("ferry", {
  start: (game, ferry, { route }) => approach(game, ferry, squareAround(route[0], 1), 0),
  arrived(game, ferry, voyage, isInReach) {
    if (!isInReach) return finishTask(game, ferry, "Unreachable");
    // Nothing may push it off its line.
    setLooseBody(game, ferry, "none");
    standBusy(game, ferry, ANIMATION_WALK);
    return sail(game, ferry, voyage);
  },
  woke(game, ferry, voyage) {
    if (!game.units.statsOf(ferry).isRooted) voyage.ticks++;
    sail(game, ferry, voyage);
  },
  isEndless: () => true,
});

/** Undefined unless the unit is a ferry. */
export function ferryRouteOf(game: Game, ferry: Handle): Route | undefined {
  return ferrying.of(game, ferry)?.route;
}

export function nearestDock(game: Game, ferry: Handle, place: Point): Point | undefined {
  const route = ferryRouteOf(game, ferry) ?? [];
  const dock = leastBy(route, (waypoint) => (waypoint.berth ? distanceBetween(place, waypoint) : Infinity));
  return dock && { x: dock.x, y: dock.y };
}

export function isDockedAt(game: Game, ferry: Handle, { x, y }: Point): boolean {
  const dock = ferrying.of(game, ferry)?.dock;
  return dock?.x === x && dock.y === y;
}

function areSound(stops: readonly FerryStop[]): boolean {
  return (
    stops.length <= MOST_STOPS &&
    stops.filter(({ wait = 0 }) => wait > 0).length >= LEAST_DOCKS &&
    stops.every(({ wait = 0 }) => wait >= 0 && wait <= LONGEST_WAIT_SECONDS) &&
    stops.every((stop, index) => distanceBetween(stop, stops[(index + 1) % stops.length]) >= SHORTEST_LEG)
  );
}

function canTravel(game: Game, ferry: Handle, route: Route): boolean {
  const mobility = game.units.mobilityOf(game.units.definitionOf(ferry));
  return route.slice(1).every((to, index) => {
    const from = route[index];
    const steps = Math.ceil(distanceBetween(from, to) / SOUNDING_SPACING);
    for (let step = 0; step < steps; step++) {
      const x = from.x + ((to.x - from.x) * step) / steps;
      const y = from.y + ((to.y - from.y) * step) / steps;
      if (game.core.calls.regionAt(mobility, x, y) === NO_REGION) return false;
    }
    return true;
  });
}

export function canFerry(game: Game, transport: Handle): boolean {
  return holdOf(game, transport)?.code === TRANSPORT_CODE && game.units.canMove(transport);
}

/** At the speed that the transport has now. Undefined if it cannot go that way. */
function routeFor(game: Game, transport: Handle, stops: readonly FerryStop[]): Route | undefined {
  if (!areSound(stops)) return undefined;
  const route = planRoute(stops, game.core.views.units.speed[transport & SLOT_MASK]);
  return canTravel(game, transport, route) ? route : undefined;
}

/** A route that is refused leaves it at what it was doing. */
export function startFerry(game: Game, { player, transport, stops }: FerryCommand): void {
  const { units } = game;
  if (!units.isInWorld(transport) || !game.roster.controls(player, units.ownerOf(transport))) return;
  if (!canFerry(game, transport)) return;
  const route = routeFor(game, transport, stops);
  if (!route) {
    reportRefusal(game, player, "Badroute");
    return;
  }
  interrupt(game, transport);
  ferrying.begin(game, transport, { route, ticks: 0 });
}

/** To and fro between where it is and a point. */
const shuttle: OrderKind = {
  aims: ["point"],
  check: (game, transport) => (canFerry(game, transport) ? undefined : IMPOSSIBLE),
  start(game, transport, { point }) {
    const here = game.units.positionOf(transport);
    const docks = [here, point ?? here].map(({ x, y }) => ({ x, y, wait: SHUTTLE_WAIT_SECONDS }));
    const route = routeFor(game, transport, docks);
    if (route) ferrying.begin(game, transport, { route, ticks: 0 });
    else finishTask(game, transport, "Badroute");
  },
};

export function installFerries({ rules }: Game): void {
  rules.orders.set(FERRY_ORDER, shuttle);
}
