import type { Handle } from "../core/calls.ts";
import type { Core } from "../core/core.ts";
import type { PublishedTick } from "../core/published.ts";
import type { UnitDefinition } from "../io/objects/definitions.ts";
import type { ObjectDatabase } from "../io/objects/object-database.ts";
import { Corpses } from "./combat/corpses.ts";
import type { Area, Deck, GameView } from "./game-view.ts";
import { Hook } from "./hook.ts";
import { Missing } from "./missing.ts";
import { OrderQueues } from "./orders/order-queues.ts";
import { type Player, Players } from "./players.ts";
import { Units } from "./units/units.ts";
import { WatchedAreas } from "./watched-areas.ts";

/** Holds the systems of the rules together. The rules themselves are functions that take it. */
export class Game implements GameView {
  readonly hooks = {
    /** As the swing begins. */
    attacked: new Hook<[target: Handle, attacker: Handle]>(),
    /** After armour, before life drops. */
    damaged: new Hook<[target: Handle, attacker: Handle, damage: number]>(),
    died: new Hook<[unit: Handle]>(),
    orderEnded: new Hook<[unit: Handle, isDone: boolean]>(),
    enteredArea: new Hook<[unit: Handle, area: number]>(),
  };
  readonly missing = new Missing();
  readonly roster: Players;
  readonly units: Units;
  readonly corpses: Corpses;
  readonly orderQueues: OrderQueues;
  readonly watchedAreas: WatchedAreas;
  decks: readonly Deck[] = [];
  obstacles: readonly Area[] = [];
  previous: PublishedTick;
  current: PublishedTick;

  constructor(
    readonly core: Core,
    readonly objects: ObjectDatabase,
  ) {
    this.roster = new Players(core);
    this.units = new Units(core, objects, this.roster, this.missing);
    this.corpses = new Corpses(core);
    this.orderQueues = new OrderQueues(core.calls);
    this.watchedAreas = new WatchedAreas(core, this.hooks.enteredArea);
    this.current = core.views.published();
    this.previous = this.current;
    core.calls.setAttackHalfAngle(objects.constants.attackHalfAngle);
  }

  get players(): readonly Player[] {
    return this.roster.all;
  }

  get unitTypes(): readonly UnitDefinition[] {
    return this.units.types;
  }

  areEnemies(player: number, other: number): boolean {
    return this.roster.areEnemies(player, other);
  }

  /** Shows the present state with nothing to interpolate from: at the start, and after a restore. */
  publishAfresh(): void {
    this.core.calls.publish();
    this.current = this.core.views.published();
    this.previous = this.current;
  }

  /** Takes up what the step has just published. */
  turnPage(): void {
    this.previous = this.current;
    this.current = this.core.views.published();
  }
}
