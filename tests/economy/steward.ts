// Plays one race's economy through commands alone, until all that it can build and research is done.
import { NO_REGION } from "../../host-ts/core/diagnostics.ts";
import { buildPlanOf, checkBuildable } from "../../host-ts/game/construction/build.ts";
import { judgePlacement } from "../../host-ts/game/construction/placement.ts";
import { siteOf } from "../../host-ts/game/construction/sites.ts";
import { checkOrder } from "../../host-ts/game/orders/resolve.ts";
import { taskKindOf } from "../../host-ts/game/orders/tasks.ts";
import { jobsOf } from "../../host-ts/game/production/jobs.ts";

const MINERS = 5;
const LUMBERJACKS = 8;
/** Left open round each building, so that nobody is walled in. */
const LANE = 80;
const BUILDING_TASKS = ["build", "raise building", "build from inside", "summon building"];

export class Steward {
  miners = new Set();

  constructor(field) {
    this.field = field;
    this.game = field.game;
    const { objects } = this.game;
    const start = objects.melee.races[field.me.race];
    this.workerType = start.units[0];
    this.lumberType = start.units.at(-1);
    this.home = this.game.units.positionOf(this.own(start.hall)[0]);
    const upgradedFrom = (id) => [id, ...objects.unit(id).upgradesTo.flatMap(upgradedFrom)];
    this.halls = upgradedFrom(start.hall);
    /** Each building but the hall, with the one that is built to get it. */
    this.wanted = objects
      .unit(this.workerType)
      .builds.filter((id) => id !== start.hall)
      .flatMap((base) => upgradedFrom(base).map((id) => ({ id, base })));
    this.upgrades = new Set(
      [...this.halls, ...this.wanted.map(({ id }) => id)].flatMap((id) => objects.unit(id).researches),
    );
  }

  /** What is not done yet. */
  get lacking() {
    const { finished, researched } = this.field.me;
    const buildings = [this.halls.at(-1), ...this.wanted.map(({ id }) => id)].filter(
      (id) => !finished.has(id),
    );
    const upgrades = [...this.upgrades].filter(
      (id) => researched.get(id) !== this.game.objects.upgrade(id).levelCount,
    );
    return [...buildings, ...upgrades];
  }

  own(...types) {
    return this.game.units
      .ownedBy(0)
      .filter((unit) => types.length === 0 || types.includes(this.field.typeOf(unit)));
  }

  /** Looks round, and gives one round of orders. */
  think() {
    this.employWorkers();
    if (!this.trainWorkers() && !this.build()) this.develop();
  }

  tryOrder(unit, name) {
    const isPossible = jobsOf(this.game, unit).length === 0 && !checkOrder(this.game, unit, { name });
    if (isPossible) this.field.order(unit, name);
    return isPossible;
  }

  employWorkers() {
    for (const miner of this.miners) if (!this.game.units.isAlive(miner)) this.miners.delete(miner);
    for (const worker of this.own(this.workerType, this.lumberType)) {
      const canMine = this.field.typeOf(worker) === this.workerType;
      if (canMine && this.miners.size < MINERS) this.miners.add(worker);
      if (this.field.isIdle(worker))
        this.field.order(worker, this.miners.has(worker) ? "autoharvestgold" : "autoharvestlumber");
    }
  }

  trainWorkers() {
    // Where those who mine cannot chop, one more of them does the building.
    const isOneKind = this.workerType === this.lumberType;
    const quotas = isOneKind
      ? { [this.workerType]: MINERS + LUMBERJACKS }
      : { [this.workerType]: MINERS + 1, [this.lumberType]: MINERS };
    const short = Object.keys(quotas).filter((type) => (this.field.me.owned.get(type) ?? 0) < quotas[type]);
    return short.some((type) => this.own().some((building) => this.tryOrder(building, type)));
  }

  build() {
    const workers = this.own(this.workerType).filter((worker) => !this.miners.has(worker));
    if (workers.some((worker) => buildPlanOf(this.game, worker))) return false;
    const builder = workers.find((worker) => !BUILDING_TASKS.includes(taskKindOf(this.game, worker)));
    const next = this.wanted.find(({ base }) => {
      const family = this.wanted.filter((other) => other.base === base).map(({ id }) => id);
      return (
        this.own(...family).length < family.length &&
        !checkBuildable(this.game, 0, this.game.objects.unit(base))
      );
    });
    const place = builder && next && this.findPlace(builder, this.game.objects.unit(next.base));
    if (place) this.field.order(builder, next.base, [place.x, place.y]);
    return Boolean(place);
  }

  develop() {
    const isLacking = (id) => !this.field.me.owned.has(id);
    return this.own().some((building) => {
      const { upgradesTo, researches } = this.game.units.definitionOf(building);
      return (
        !siteOf(this.game, building) &&
        [...upgradesTo.filter(isLacking), ...researches].some((id) => this.tryOrder(building, id))
      );
    });
  }

  findPlace(builder, definition) {
    const { calls } = this.game.core;
    const regionAt = (x, y) => calls.regionAt(this.field.read("mobility", builder), x, y);
    const region = regionAt(...this.field.position(builder));
    for (let radius = 384; radius < 3000; radius += 64) {
      for (let angle = 0; angle < 2 * Math.PI; angle += 96 / radius) {
        const aim = { x: this.home.x + Math.cos(angle) * radius, y: this.home.y + Math.sin(angle) * radius };
        if (regionAt(aim.x, aim.y) === NO_REGION) continue;
        const place = judgePlacement(this.game, definition, aim);
        const { minX, minY, maxX, maxY } = place.walls;
        const round = [minX - LANE, place.x, maxX + LANE].flatMap((x) =>
          [minY - LANE, place.y, maxY + LANE].map((y) => [x, y]),
        );
        if (!place.refusal && round.every(([x, y]) => regionAt(x, y) === region)) return place;
      }
    }
    return undefined;
  }
}
