// A scenario with the words of the economy: stock data, a stock of gold, trees, and a record of what was announced.
import * as assert from "uvu/assert";
import { fillArea, openGrid, withGrid, withObjects, withTrees } from "../../benches/arena.ts";
import { SLOT_MASK } from "../../host-ts/core/codes.ts";
import { LOOK_ANIMATION_SHIFT, LOOK_STANCE_MASK, LOOK_STANCE_SHIFT } from "../../host-ts/core/published.ts";
import { siteOf } from "../../host-ts/game/construction/sites.ts";
import { loadOf, setLoad } from "../../host-ts/game/economy/loads.ts";
import { createItem, giveItem } from "../../host-ts/game/items/inventory.ts";
import { isIdle } from "../../host-ts/game/orders/dispatch.ts";
import { killUnit, removeUnit } from "../../host-ts/game/units/lifecycle.ts";
import { Match } from "../../host-ts/match/match.ts";
import { distance, flat, platform, Scenario } from "./scenario.ts";

export class Realm extends Scenario {
  /** Error keys, in order. */
  refusals = [];
  /** `[message, worker, target]`. */
  messages = [];
  /** `{ player, resource, net, source, tick }`. */
  incomes = [];
  /** `[stage, building]`. */
  constructions = [];
  /** `{ kind, producer, typeId, product }` of each job that was finished. */
  delivered = [];

  constructor(match) {
    super(match);
    const { hooks } = this.game;
    hooks.refused.listen((_, key) => this.refusals.push(key));
    hooks.harvest.listen((...message) => this.messages.push(message));
    hooks.income.listen((player, resource, net, source) =>
      this.incomes.push({ player, resource, net, source, tick: match.tick }),
    );
    hooks.construction.listen((...event) => this.constructions.push(event));
    hooks.job.listen((stage, kind, producer, typeId, product) => {
      if (stage === "finished") this.delivered.push({ kind, producer, typeId, product });
    });
  }

  get me() {
    return this.game.players[0];
  }

  /** The widgets of the trees, in the order in which they were asked for. */
  get trees() {
    return this.game.destructables.all.map((tree) => tree.widget);
  }

  mine(place, type = "ngol") {
    return this.place(type, place, this.game.roster.neutralPassive);
  }

  /** A new item in the unit's inventory. */
  equip(unit, type) {
    const item = createItem(this.game, type, { x: 0, y: 0 });
    assert.ok(giveItem(this.game, unit, item), `no room for ${type}`);
    return item;
  }

  /** Gives the order and plays one tick. Gives the error key if it was refused aloud. `more` joins the command. */
  async tell(unitOrUnits, order, goal, more = {}) {
    const before = this.refusals.length;
    this.order(unitOrUnits, order, goal, more);
    await this.match.advance(1);
    return this.refusals[before];
  }

  /** Gives the site, once the worker has begun it. */
  async build(worker, type, place) {
    const before = this.constructions.length;
    assert.is(await this.tell(worker, type, place), undefined);
    const started = () => this.constructions.slice(before).find(([stage]) => stage === "started");
    await this.runUntil(started, 60);
    return started()[1];
  }

  runUntilBuilt(building, mostSeconds = 300) {
    return this.runUntil(() => !siteOf(this.game, building), mostSeconds);
  }

  /** Gives the unit that the next job to finish makes. */
  async runUntilDelivered(mostSeconds = 300) {
    const before = this.delivered.length;
    await this.runUntil(() => this.delivered.length > before, mostSeconds);
    return this.delivered[before].product;
  }

  /** Gives the target of the next such message. */
  async runUntilMessage(wanted, worker, mostSeconds = 60) {
    const before = this.messages.length;
    const found = () =>
      this.messages.slice(before).find(([message, actor]) => message === wanted && actor === worker);
    await this.runUntil(found, mostSeconds);
    return found()[2];
  }

  isIdle(unit) {
    return isIdle(this.game, unit);
  }

  typeOf(unit) {
    return this.game.units.definitionOf(unit).id;
  }

  /** As `[resource, amount]`, or undefined. */
  carried(worker) {
    const load = loadOf(this.game, worker);
    return load && [load.resource, load.amount];
  }

  carry(worker, resource, amount, source = 0) {
    setLoad(this.game, worker, { resource, amount, source });
  }

  animation(unit) {
    return this.read("look", unit) >>> LOOK_ANIMATION_SHIFT;
  }

  stance(unit) {
    return (this.read("look", unit) >> LOOK_STANCE_SHIFT) & LOOK_STANCE_MASK;
  }

  setLife(unit, life) {
    this.core.views.units.life[unit & SLOT_MASK] = life;
  }

  kill(unit) {
    killUnit(this.game, unit);
  }

  remove(unit) {
    removeUnit(this.game, unit);
  }
}

export function assertClose(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

export function assertNear(position, expected, tolerance = 48) {
  assert.ok(distance(position, expected) <= tolerance, `${position} is not near ${expected}`);
}

/**
 * An open field with `walls` and `trees` (`[x, y]` or `[x, y, percent of life]`), or any `world`. `types` and
 * `abilities` change or add objects, as `withObjects` takes them. Players 0 and 1 get `gold` and `lumber`, and
 * `food` as if from farms.
 */
export async function realm({
  cells = 256,
  walls = [],
  trees = [],
  world,
  types,
  abilities,
  gold,
  lumber,
  food = 0,
  ...options
} = {}) {
  const grid = openGrid(cells);
  for (const wall of walls) fillArea(grid, wall, wall.flags);
  const ground = world ?? withTrees(withGrid(flat, grid), trees);
  const match = await Match.start(withObjects(ground, { types, abilities }), platform, {
    seed: 1,
    armyUnits: 0,
    threads: 0,
    ...options,
  });
  for (const player of match.game.players.slice(0, 2)) {
    Object.assign(player, {
      gold: gold ?? player.gold,
      lumber: lumber ?? player.lumber,
      foodMade: player.foodMade + food,
    });
    player.race = options.races?.[player.id] ?? player.race;
  }
  return new Realm(match);
}
