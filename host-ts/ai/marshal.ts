import { SLOT_MASK, UNIT_CAPACITY } from "../core/codes.ts";
import { isOrder } from "../game/apply-command.ts";
import type { Command, Handle, PointCommand } from "../game/commands.ts";
import type { Game } from "../game/game.ts";
import { heroesOf } from "../game/heroes/hero-state.ts";
import { chooseSpell } from "./hero-spells.ts";

/** One band of one army is seen to this often, which keeps the cost out of any single tick. */
const TICKS_BETWEEN_ORDERS = 8;
/** Idle units this near to one another, on each axis, are sent off together. */
const IDLE_BAND_REACH = 1024;

/** Each hero thinks of its spells this often. */
const TICKS_BETWEEN_SPELLS = 64;

// Those who are stuck far behind the front are sent round it instead.
const TURNS_BETWEEN_FLANKINGS = 4;
const FLANKING_BAND_REACH = 420;
const SMALLEST_FLANKING_BAND = 30;
const LEAST_DEPTH_TO_FLANK = 900;
/** The rearmost of this many leads the band. */
const FLANKING_CANDIDATES = 4;
const FLANKING_WIDTH = { least: 2000, range: 4500 };
/** How far behind the enemy's front the band turns in. */
const FLANKING_DEPTH = 2500;

/** From a unit to the nearest enemy. */
interface Bearing {
  readonly slot: number;
  readonly towardsX: number;
  readonly towardsY: number;
  readonly distance: number;
}

/**
 * Keeps ready-made armies fighting: the idle are sent at the nearest enemy and the rear ranks round its flank, and the
 * heroes cast their spells.
 */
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
    if (!isOrder(command) || !this.players.includes(command.player)) return;
    for (let index = 0; index < command.units.length; index++) {
      const unit = command.units[index];
      if (this.game.units.ownerOf(unit) === command.player) this.charges[unit & SLOT_MASK] = 0;
    }
  }

  commandsForTick(): Command[] {
    return [...this.moveBand(), ...this.players.flatMap((player) => this.castSpells(player))];
  }

  private castSpells(player: number): Command[] {
    const heroes = heroesOf(this.game, player);
    const commands: Command[] = [];
    for (let at = this.game.tick % TICKS_BETWEEN_SPELLS; at < heroes.length; at += TICKS_BETWEEN_SPELLS) {
      const hero = heroes[at];
      const spell = this.charges[hero & SLOT_MASK] === hero ? chooseSpell(this.game, hero) : undefined;
      if (spell) commands.push(spell);
    }
    return commands;
  }

  private moveBand(): Command[] {
    const turn = this.game.core.views.tick / TICKS_BETWEEN_ORDERS;
    if (this.players.length === 0 || !Number.isInteger(turn)) return [];
    const player = this.players[turn % this.players.length];
    const isTimeToFlank = Math.floor(turn / this.players.length) % TURNS_BETWEEN_FLANKINGS === 0;
    return isTimeToFlank ? this.sendRoundFlank(player) : this.sendIdleAtEnemy(player);
  }

  private sendIdleAtEnemy(player: number): Command[] {
    const idle = this.chargesAmong(this.game.core.calls.listIdleUnits(1 << player));
    const bearing = this.bearingFromAnyOf(idle, player);
    if (!bearing) return [];
    const units = this.bandRound(bearing.slot, idle, IDLE_BAND_REACH);
    return [this.attack(player, units, bearing, bearing.distance, 0)];
  }

  private sendRoundFlank(player: number): Command[] {
    const { calls } = this.game.core;
    const waiting = this.chargesAmong(calls.listHeldUpUnits(1 << player));
    const candidates = Array.from(
      { length: FLANKING_CANDIDATES },
      () => this.bearingFromAnyOf(waiting, player) ?? [],
    );
    const [rearmost] = candidates.flat().sort((one, other) => other.distance - one.distance);
    if (!rearmost || rearmost.distance < LEAST_DEPTH_TO_FLANK) return [];
    const units = this.bandRound(rearmost.slot, waiting, FLANKING_BAND_REACH);
    if (units.length < SMALLEST_FLANKING_BAND) return [];
    const left =
      (FLANKING_WIDTH.least + calls.randomBelow(FLANKING_WIDTH.range)) * (calls.randomBelow(2) ? 1 : -1);
    return [
      this.attack(player, units, rearmost, -FLANKING_BAND_REACH, left),
      { ...this.attack(player, units, rearmost, rearmost.distance + FLANKING_DEPTH, left), queued: true },
    ];
  }

  private chargesAmong(listed: number): Int32Array {
    const units = this.game.core.views.lists.handle.subarray(0, listed);
    return units.filter((unit) => this.charges[unit & SLOT_MASK] === unit);
  }

  /** From one at random, so that a band with no way to the enemy does not take every turn. */
  private bearingFromAnyOf(units: Int32Array, player: number): Bearing | undefined {
    if (units.length === 0) return undefined;
    const { calls, views } = this.game.core;
    const { x, y } = views.units;
    const slot = units[calls.randomBelow(units.length)] & SLOT_MASK;
    const enemy = calls.nearestUnit(x[slot], y[slot], Infinity, this.game.roster.enemiesOf(player));
    if (enemy === 0) return undefined;
    const offsetX = x[enemy & SLOT_MASK] - x[slot];
    const offsetY = y[enemy & SLOT_MASK] - y[slot];
    const distance = Math.max(Math.sqrt(offsetX * offsetX + offsetY * offsetY), 1);
    return { slot, towardsX: offsetX / distance, towardsY: offsetY / distance, distance };
  }

  private bandRound(leader: number, units: Int32Array, reach: number): Int32Array {
    const { x, y } = this.game.core.views.units;
    const isNear = (slot: number) =>
      Math.abs(x[slot] - x[leader]) <= reach && Math.abs(y[slot] - y[leader]) <= reach;
    return units.filter((unit) => isNear(unit & SLOT_MASK));
  }

  /** An attack-move to a point so far ahead and to the left along a bearing. */
  private attack(
    player: number,
    units: Int32Array,
    bearing: Bearing,
    ahead: number,
    left: number,
  ): PointCommand {
    const { slot, towardsX, towardsY } = bearing;
    const x = this.game.core.views.units.x[slot] + towardsX * ahead - towardsY * left;
    const y = this.game.core.views.units.y[slot] + towardsY * ahead + towardsX * left;
    return { kind: "point", order: "attack", player, units, x, y };
  }
}
