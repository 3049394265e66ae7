// One round of a computer player's purchases: who can make a thing, what it costs, and the order for it.

import { TICKS_PER_SECOND } from "../../core/codes.ts";
import type { Handle } from "../../game/commands.ts";
import { buildPlanOf } from "../../game/construction/build.ts";
import { checkFood } from "../../game/economy/stock.ts";
import type { Point } from "../../game/geometry.ts";
import { jobsOf } from "../../game/production/jobs.ts";
import { checkQueue, trainingCost, upgradePrice } from "../../game/production/production-orders.ts";
import { checkAvailable, unmetRequirements } from "../../game/production/requirements.ts";
import { nextLevelOf } from "../../game/production/research.ts";
import type { Price, UnitDefinition, UpgradeDefinition } from "../../io/objects/definitions.ts";
import { findSite } from "./layout.ts";
import { Purse } from "./purse.ts";
import type { Turn } from "./turn.ts";
import { spareWorker } from "./workers.ts";

/** If a builder comes to nothing, the next tries elsewhere. */
const SECONDS_SITE_SHUNNED = 40;
/** The next unit is queued this long before the last is done, beyond the wait for the next round. */
const SECONDS_AHEAD = 2;

type Trade = "trains" | "researches" | "upgradesTo";

export class Buyer {
  readonly purse: Purse;
  /** The types of the buildings that workers are walking to. */
  readonly planned: string[];
  hasBought = false;
  /** A search for a site is the dearest thing that it does, so a round has one. */
  private hasSearched = false;
  private readonly buildings: Handle[];

  constructor(readonly turn: Turn) {
    const { game, me } = turn;
    this.purse = new Purse(me.gold, me.lumber);
    this.buildings = turn.buildings;
    this.planned = turn.workers.flatMap((worker) => buildPlanOf(game, worker)?.typeId ?? []);
    for (const typeId of this.planned) {
      const definition = game.objects.unit(typeId);
      if (definition) this.purse.claim(definition.price);
    }
  }

  /** With those that are queued, rising or planned, and what they have become. For an upgrade, its level. */
  count(id: string): number {
    const { game, me } = this.turn;
    const family = new Set([id]);
    for (const type of family) for (const next of game.objects.unit(type)?.upgradesTo ?? []) family.add(next);
    const owned = [...family].reduce((sum, type) => sum + (me.owned.get(type) ?? 0), 0);
    return owned + (me.researched.get(id) ?? 0) + this.planned.filter((typeId) => typeId === id).length;
  }

  /** Its finished buildings that deal in it, busy or not. */
  makersOf(id: string, trade: Trade): Handle[] {
    const { game } = this.turn;
    return this.buildings.filter(
      (building) => game.units.definitionOf(building)[trade].includes(id) && !checkQueue(game, building),
    );
  }

  isAvailable(definition: UnitDefinition): boolean {
    return checkAvailable(this.turn.game, this.turn.player, definition) === undefined;
  }

  /** Builds, trains, researches or upgrades to it, or saves up for that. */
  acquire(id: string): void {
    const { game, plan } = this.turn;
    const upgrade = game.objects.upgrade(id);
    const definition = game.objects.unit(id);
    if (upgrade) this.research(upgrade);
    else if (!definition || !this.isAvailable(definition)) return;
    else if (game.objects.unit(plan.worker)?.builds.includes(id))
      this.build(definition, () => findSite(this.turn, definition));
    else if (definition.isBuilding) this.upgradeTo(definition);
    else this.train(definition);
  }

  /** Gives false if nothing is free to train it, or there is no food for it. */
  train(definition: UnitDefinition): boolean {
    const { game, player } = this.turn;
    const { price, food } = trainingCost(game, player, definition);
    const maker = this.makersOf(definition.id, "trains").find((building) => this.isNearlyFree(building));
    if (!maker || checkFood(game, player, food)) return false;
    this.buy(price, maker, definition.id);
    return true;
  }

  /** Gives false if it searched and found no site. */
  build(definition: UnitDefinition, locate: () => Point | undefined): boolean {
    const { turn } = this;
    if (!this.purse.claim(definition.price) || this.hasSearched) return true;
    const site = locate();
    this.hasSearched = site !== undefined;
    if (!site) return false;
    const builder = spareWorker(turn, site);
    if (!builder || !turn.attempt(builder, definition.id, site)) return true;
    this.planned.push(definition.id);
    turn.mind.jobs.delete(builder);
    turn.mind.shunnedSites.push({ x: site.x, y: site.y, untilTick: turn.tickAfter(SECONDS_SITE_SHUNNED) });
    this.hasBought = true;
    return true;
  }

  buy(price: Price, maker: Handle, order: string, target?: Handle): void {
    if (this.purse.claim(price) && this.turn.attempt(maker, order, target)) this.hasBought = true;
  }

  private isNearlyFree(building: Handle): boolean {
    const jobs = jobsOf(this.turn.game, building);
    if (jobs.length !== 1) return jobs.length === 0;
    const ahead = SECONDS_AHEAD + this.turn.aptitude.secondsBetweenPurchases;
    return jobs[0].seconds - jobs[0].ticks / TICKS_PER_SECOND <= ahead;
  }

  private research(upgrade: UpgradeDefinition): void {
    const { game, player } = this.turn;
    const level = nextLevelOf(game, player, upgrade);
    const maker = this.makersOf(upgrade.id, "researches").find((building) => this.isNearlyFree(building));
    if (level === undefined || !maker) return;
    const { price, requirements } = upgrade.level(level);
    if (unmetRequirements(game, player, requirements).length === 0) this.buy(price, maker, upgrade.id);
  }

  private upgradeTo(definition: UnitDefinition): void {
    const { game, home } = this.turn;
    const building = this.turn.nearest(this.makersOf(definition.id, "upgradesTo"), home);
    if (building)
      this.buy(upgradePrice(game, game.units.definitionOf(building), definition), building, definition.id);
  }
}
