// What follows from being hurt by an enemy: return fire, flight, a call for help, and an alert for the owner.

import { PLAYER_CAPACITY } from "../../core/codes.ts";
import { lowestBit } from "../bits.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { distanceBetween, type Point } from "../geometry.ts";
import { limit } from "../limit.ts";
import { isIdle, issueOrder } from "../orders/dispatch.ts";
import { defineState } from "../state.ts";
import { defineTimer, ticksIn } from "../timers.ts";
import { adjustmentsOf } from "../units/adjustments.ts";
import { FARTHEST } from "./apply-weapons.ts";

/** A call now and then from each square is as good as one for each blow, and keeps a great battle cheap. */
const SQUARE_SIDE = 256;
const SQUARES_ACROSS = 512;
const SECONDS_BETWEEN_CALLS = 2;
const FLIGHT_DISTANCE = 400;

interface Alert extends Point {
  readonly untilTick: number;
}

const alarms = defineState("alarms", () => ({
  /** By square and player, the calls that are still ringing. */
  calls: new Set<number>(),
  alertsByPlayer: new Map<number, Alert[]>(),
}));

const hushAfter = defineTimer("call for help", (game, key: number) => alarms(game).calls.delete(key));

/** Gives false if one of the player's units has just called from about there. */
export function mayCallFrom(game: Game, unit: Handle): boolean {
  const { originX, originY } = game.core.grid;
  const { x, y } = game.units.positionOf(unit);
  const square =
    Math.floor((x - originX) / SQUARE_SIDE) + Math.floor((y - originY) / SQUARE_SIDE) * SQUARES_ACROSS;
  const key = square * PLAYER_CAPACITY + game.units.ownerOf(unit);
  const { calls } = alarms(game);
  if (calls.has(key)) return false;
  calls.add(key);
  hushAfter(game, SECONDS_BETWEEN_CALLS, key);
  return true;
}

function callForHelp(game: Game, unit: Handle, attacker: Handle): void {
  const { units, roster } = game;
  const foe = units.ownerOf(attacker);
  let helpers = 0;
  for (let left = roster.friendsOf(units.ownerOf(unit)); left !== 0; left &= left - 1) {
    const friend = lowestBit(left);
    if (roster.areEnemies(friend, foe)) helpers |= 1 << friend;
  }
  game.core.calls.callForHelp(unit, attacker, limit(game.constants.callForHelpRange, 0, FARTHEST), helpers);
}

function alertOwner(game: Game, unit: Handle): void {
  const { constants } = game.objects;
  const { owner, definition } = game.units.statsOf(unit);
  const place = game.units.positionOf(unit);
  const { alertsByPlayer } = alarms(game);
  const alerts = alertsByPlayer.get(owner) ?? [];
  const range = constants.number("AttackNotifyRange");
  if (alerts.some((alert) => alert.untilTick > game.tick && distanceBetween(alert, place) <= range)) return;
  const untilTick = game.tick + ticksIn(constants.number("AttackNotifyDelay"));
  alertsByPlayer.set(owner, [
    ...alerts.filter((alert) => alert.untilTick > game.tick),
    { ...place, untilTick },
  ]);
  game.hooks.underAttack.raise(unit, definition.isBuilding);
}

function flee(game: Game, unit: Handle, attacker: Handle): void {
  const { units } = game;
  if (!units.definitionOf(unit).canFlee || !units.canMove(unit) || !isIdle(game, unit)) return;
  const [here, danger] = [units.positionOf(unit), units.positionOf(attacker)];
  const share = FLIGHT_DISTANCE / Math.max(distanceBetween(here, danger), 1);
  const point = { x: here.x + (here.x - danger.x) * share, y: here.y + (here.y - danger.y) * share };
  issueOrder(game, unit, { name: "move", point });
}

function retaliate(game: Game, unit: Handle, attacker: Handle, player: number): void {
  const { units, roster } = game;
  const { owner, isPeaceable } = units.statsOf(unit);
  // Creeps have their own ways.
  if (owner === roster.neutralHostile) return;
  const isThere = units.isInWorld(attacker);
  if (owner === roster.neutralPassive && isThere) flee(game, unit, attacker);
  if (!game.areEnemies(owner, player)) return;
  if (isThere && isPeaceable) flee(game, unit, attacker);
  else if (isThere) game.core.calls.provoke(unit, attacker);
  if (!mayCallFrom(game, unit)) return;
  if (isThere) callForHelp(game, unit, attacker);
  if (!adjustmentsOf(game, unit).ignoresAlarm) alertOwner(game, unit);
}

export function installRetaliation(game: Game): void {
  game.hooks.damaged.listen((unit, attacker, _, { source }) =>
    retaliate(game, unit, attacker, source.player),
  );
}
