import { TICKS_PER_SECOND } from "../../core/codes.ts";
import { applyCommand } from "../../game/apply-command.ts";
import type { Handle, Widget } from "../../game/commands.ts";
import { massScaleOf } from "../../game/economy/mass.ts";
import type { Game } from "../../game/game.ts";
import { distanceBetween, leastBy, type Point } from "../../game/geometry.ts";
import { checkOrder } from "../../game/orders/resolve.ts";
import type { Player } from "../../game/players.ts";
import type { Aptitude, RacePlan } from "../../io/objects/computer-data.ts";
import { difficultyOf, type Mind } from "./mind.ts";

const CHANCES = 1000;

/** What one duty of a computer player works with, and its only way to act: a player's commands. */
export class Turn {
  readonly player: number;
  readonly me: Player;
  readonly plan: RacePlan;
  readonly aptitude: Aptitude;
  readonly scale: number;

  constructor(
    readonly game: Game,
    readonly mind: Mind,
    readonly home: Point,
  ) {
    this.player = mind.player;
    this.me = game.players[mind.player];
    this.plan = game.objects.computer.races[this.me.race];
    this.aptitude = game.objects.computer.aptitude(difficultyOf(game, mind.player));
    this.scale = massScaleOf(game);
  }

  get buildings(): Handle[] {
    return this.stillMine(this.mind.roll.buildings);
  }

  get workers(): Handle[] {
    return this.stillMine(this.mind.roll.workers);
  }

  get soldiers(): Handle[] {
    return this.stillMine(this.mind.roll.soldiers);
  }

  owns(unit: Handle): boolean {
    return this.game.units.isAlive(unit) && this.game.units.ownerOf(unit) === this.player;
  }

  typeOf(unit: Handle): string {
    return this.game.units.definitionOf(unit).id;
  }

  placeOf(unit: Handle): Point {
    return this.game.units.positionOf(unit);
  }

  distanceTo(unit: Handle, place: Point): number {
    return distanceBetween(this.placeOf(unit), place);
  }

  nearest(units: readonly Handle[], place: Point): Handle | undefined {
    return leastBy(units, (unit) => this.distanceTo(unit, place));
  }

  secondsSince(tick: number): number {
    return (this.game.tick - tick) / TICKS_PER_SECOND;
  }

  tickAfter(seconds: number): number {
    return this.game.tick + Math.round(seconds * TICKS_PER_SECOND);
  }

  /** Those still its own of so many of the units, and in the next round the next so many. */
  shareOf(units: readonly Handle[], size: number): Handle[] {
    const rounds = Math.max(Math.ceil(units.length / size), 1);
    const first = (Math.floor(this.game.tick / TICKS_PER_SECOND) % rounds) * size;
    return this.stillMine(units.slice(first, first + size));
  }

  /** Whether it notices this chance to act. */
  isAlert(): boolean {
    return this.game.core.calls.randomBelow(CHANCES) < this.aptitude.alertness * CHANCES;
  }

  order(units: readonly Handle[], order: string, aim?: Point | Widget): void {
    const { game, player } = this;
    if (units.length === 0) return;
    if (aim === undefined) applyCommand(game, { kind: "immediate", player, units, order });
    else if (typeof aim === "number")
      applyCommand(game, { kind: "target", player, units, order, target: aim });
    else applyCommand(game, { kind: "point", player, units, order, x: aim.x, y: aim.y });
  }

  /** Gives the order only if it would be taken, and says whether it was. */
  attempt(unit: Handle, name: string, aim?: Point | Widget): boolean {
    const order = typeof aim === "number" ? { name, target: aim } : { name, point: aim };
    if (checkOrder(this.game, unit, order) !== undefined) return false;
    this.order([unit], name, aim);
    return true;
  }

  private stillMine(units: readonly Handle[]): Handle[] {
    return units.filter((unit) => this.owns(unit));
  }
}
