import { SLOT_MASK, UNIT_CAPACITY } from "../core/codes.ts";
import type { Command, Handle } from "../game/commands.ts";
import type { Game } from "../game/game.ts";

/** One band of one army is seen to this often, which keeps the cost out of any single tick. */
const TICKS_BETWEEN_ORDERS = 8;
/** Idle units this near to one another, on each axis, are sent off together. */
const BAND_REACH = 1024;

/** Keeps ready-made armies fighting: whoever stands idle is sent at the nearest enemy. */
export class Marshal {
  /** By slot: the handle of the unit there while it is under the marshal's orders. */
  readonly charges = new Int32Array(UNIT_CAPACITY);
  players: number[] = [];

  constructor(private readonly game: Game) {}

  takeCharge(player: number, units: readonly Handle[]): void {
    this.players.push(player);
    for (const unit of units) this.charges[unit & SLOT_MASK] = unit;
  }

  /** A unit that its player has given an order is that player's from then on. */
  noteCommand(command: Command): void {
    if (!("units" in command) || !this.players.includes(command.player)) return;
    for (let index = 0; index < command.units.length; index++) {
      const unit = command.units[index];
      if (this.game.units.ownerOf(unit) === command.player) this.charges[unit & SLOT_MASK] = 0;
    }
  }

  nextCommand(): Command | undefined {
    const { calls, views } = this.game.core;
    if (this.players.length === 0 || views.tick % TICKS_BETWEEN_ORDERS !== 0) return undefined;
    const turn = views.tick / TICKS_BETWEEN_ORDERS;
    const player = this.players[turn % this.players.length];
    const listed = views.lists.handle.subarray(0, calls.listIdleUnits(1 << player));
    const idle = listed.filter((unit) => this.charges[unit & SLOT_MASK] === unit);
    if (idle.length === 0) return undefined;

    // At random, so that a band with no way to the enemy does not take every turn.
    const leader = idle[calls.randomBelow(idle.length)] & SLOT_MASK;
    const { x, y } = views.units;
    const enemy = calls.nearestUnit(x[leader], y[leader], Infinity, this.game.roster.enemiesOf(player));
    if (enemy === 0) return undefined;
    const isNear = (slot: number) =>
      Math.max(Math.abs(x[slot] - x[leader]), Math.abs(y[slot] - y[leader])) <= BAND_REACH;
    const units = idle.filter((unit) => isNear(unit & SLOT_MASK));
    return {
      kind: "point",
      order: "attack",
      player,
      units,
      x: x[enemy & SLOT_MASK],
      y: y[enemy & SLOT_MASK],
    };
  }
}
