// Way gates. A unit goes through one when it is sent to it, or when that is the better way to where it is sent.
import { NO_REGION } from "../../core/diagnostics.ts";
import type { Handle, PointCommand } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Area } from "../game-view.ts";
import { distanceBetween, leastBy, type Point } from "../geometry.ts";
import { limit } from "../limit.ts";
import { mustMove } from "../orders/basic-orders.ts";
import { finishTask, issueOrder } from "../orders/dispatch.ts";
import { IMPOSSIBLE, type OrderKind } from "../orders/order.ts";
import { approach, defineTask } from "../orders/tasks.ts";
import { spiralPlace } from "../spells/effects/teleport.ts";
import { showArt } from "../spells/visuals.ts";
import { defineState } from "../state.ts";

const WAY_GATE_CODE = "Awrp";
const USE_ORDER = "usewaygate";
const WIDEST_MOUTH = 4096;
/** Arrivals take these many places round the exit in turn, so that they do not land on each other. */
const LANDING_PLACES = 32;
/** What a gate must save to be worth the detour. */
const LEAST_SAVING = 512;

const gates = defineState("way gates", () => new Map<Handle, { readonly exit: Point; arrivals: number }>());

/** Undefined closes it. */
export function setWayGate(game: Game, gate: Handle, exit: Point | undefined): void {
  if (exit && game.units.exists(gate)) gates(game).set(gate, { exit, arrivals: 0 });
  else gates(game).delete(gate);
}

/** Undefined unless it is a way gate, and open. */
export function wayGateExit(game: Game, gate: Handle): Point | undefined {
  return game.units.abilityOf(gate, WAY_GATE_CODE) && gates(game).get(gate)?.exit;
}

function mouthOf(game: Game, gate: Handle): Area {
  const { x, y } = game.units.positionOf(gate);
  const [width = 0, height = 0] = game.units.abilityOf(gate, WAY_GATE_CODE)?.data ?? [];
  const [across, up] = [width, height].map((side) => limit(side, 2, WIDEST_MOUTH) / 2);
  return { minX: x - across, minY: y - up, maxX: x + across, maxY: y + up };
}

const passing = defineTask<Handle>("pass way gate", {
  start: (game, unit, gate) => approach(game, unit, mouthOf(game, gate), 0),
  arrived(game, unit, gate, isInReach) {
    const ability = game.units.abilityOf(gate, WAY_GATE_CODE);
    const link = gates(game).get(gate);
    if (!isInReach || !ability || !link) return finishTask(game, unit, IMPOSSIBLE);
    const { x, y } = spiralPlace(game, link.exit, link.arrivals);
    link.arrivals = (link.arrivals + 1) % LANDING_PLACES;
    showArt(game, ability.definition.art.special, game.units.positionOf(unit));
    game.core.calls.teleportUnit(unit, x, y);
    showArt(game, ability.definition.art.special, game.units.positionOf(unit));
    return finishTask(game, unit);
  },
});

const use: OrderKind = {
  aims: ["target"],
  check: (game, unit, { target = 0 }) => (wayGateExit(game, target) ? mustMove(game, unit) : IMPOSSIBLE),
  start: (game, unit, { target = 0 }) => passing.begin(game, unit, target),
};

interface Link {
  readonly gate: Handle;
  readonly mouth: Point;
  readonly exit: Point;
}

/** Lengths are straight lines, but a goal that is cut off from the unit counts as endlessly far. */
function bestLinkFor(game: Game, unit: Handle, links: readonly Link[], goal: Point): Link | undefined {
  const { units } = game;
  const mobility = units.mobilityOf(units.definitionOf(unit));
  const regionAt = ({ x, y }: Point) => game.core.calls.regionAt(mobility, x, y);
  const from = units.positionOf(unit);
  const [here, there] = [regionAt(from), regionAt(goal)];
  const isCutOff = here !== there && here !== NO_REGION && there !== NO_REGION;
  const onFoot = isCutOff ? Infinity : distanceBetween(from, goal);
  return leastBy(links, ({ mouth, exit }) => {
    const length = distanceBetween(from, mouth) + distanceBetween(exit, goal);
    return length + LEAST_SAVING < onFoot && regionAt(mouth) === here && regionAt(exit) === there
      ? length
      : Infinity;
  });
}

/** Sends on their way those of a march who do better through a gate, and gives the command for the rest. */
export function sendThroughWayGates(game: Game, command: PointCommand): PointCommand {
  if (gates(game).size === 0 || command.queued || command.order === "patrol") return command;
  const { units, roster } = game;
  const links = [...gates(game).keys()].flatMap((gate) => {
    const exit = wayGateExit(game, gate);
    return exit ? { gate, mouth: units.positionOf(gate), exit } : [];
  });
  const goal = { x: command.x, y: command.y };
  const rest: Handle[] = [];
  let sent = 0;
  for (const unit of Array.from(command.units)) {
    const obeys = units.isInWorld(unit) && roster.controls(command.player, units.ownerOf(unit));
    const link = obeys && units.canMove(unit) ? bestLinkFor(game, unit, links, goal) : undefined;
    if (link && !issueOrder(game, unit, { name: USE_ORDER, target: link.gate }))
      issueOrder(game, unit, { name: command.order, point: spiralPlace(game, goal, sent++) }, true);
    else rest.push(unit);
  }
  return { ...command, units: rest };
}

export function installWayGates(game: Game): void {
  const { rules, hooks } = game;
  rules.abilities.set(WAY_GATE_CODE, { isUnlisted: true });
  rules.orders.set(USE_ORDER, use);
  rules.smartOrders.push((_, unit, target) =>
    wayGateExit(game, target) && game.units.canMove(unit) ? USE_ORDER : undefined,
  );
  hooks.removed.listen((unit) => gates(game).delete(unit));
}
