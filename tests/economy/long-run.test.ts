// An hour of random orders, kills and removals, with the books checked as it goes.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { TICKS_PER_SECOND } from "../../host-ts/core/codes.ts";
import { carrierOf } from "../../host-ts/game/cargo/cargo.ts";
import { siteOf } from "../../host-ts/game/construction/sites.ts";
import { allMines, goldIn, setGoldIn } from "../../host-ts/game/economy/gold-mines.ts";
import { minersInside } from "../../host-ts/game/economy/gold-trip.ts";
import { acolytesAt } from "../../host-ts/game/economy/haunted-mine.ts";
import { amountCarried } from "../../host-ts/game/economy/loads.ts";
import { taskKindOf } from "../../host-ts/game/orders/tasks.ts";
import { jobsOf } from "../../host-ts/game/production/jobs.ts";
import { RACES } from "../../host-ts/io/objects/definitions.ts";
import { sum } from "../../host-ts/match/statistics.ts";
import { realm } from "../support/realm.ts";

const SEED = Number(process.env.ECONOMY_SEED ?? 1);
const HOMES = [
  [-2048, -2048],
  [2048, -2048],
  [-2048, 2048],
  [2048, 2048],
];
const STOCK = 3000;
const WORKERS = 8;
const RESOURCES = ["gold", "lumber"];
/** Tasks in which a worker rightly stands for long. */
const STANDING_WORK = ["haunt mine", "wisp lumber", "raise building", "build from inside", "repair"];
const LONGEST_STALL = 20;
const PLAIN_ORDERS = [
  "stop",
  "returnresources",
  "autoharvestgold",
  "autoharvestgold",
  "autoharvestlumber",
  "militia",
  "repairon",
];
const BUILDING_ORDERS = [
  "cancel",
  "battlestations",
  "standdown",
  "unloadallinstant",
  "townbellon",
  "autoentangle",
  "unroot",
];

function randomFrom(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** Follows every coin and plank from its source, apart from the rules' own accounts. */
class Books {
  /** Gold put into mines; lumber chopped or drawn. */
  supplied = { gold: 0, lumber: 0 };
  /** With the dead, with fallen mines, and for another load. */
  lost = { gold: 0, lumber: 0 };
  credited = HOMES.map(() => ({ gold: 0, lumber: 0 }));
  loads = new Map();
  mineOf = new Map();

  constructor(game) {
    this.game = game;
    game.hooks.harvest.listen((message, worker, target) => this.noteMessage(message, worker, target));
    game.hooks.income.listen((player, resource, net, source) => {
      this.credited[player][resource] += net;
      if (resource === "lumber" && game.units.abilityOf(source, "Awha")) this.supplied.lumber += 5;
    });
  }

  noteMessage(message, worker, target) {
    if (message === "enter-mine") this.mineOf.set(worker, target);
    if (message.startsWith("deposit")) this.loads.delete(worker);
    if (message !== "chop" && message !== "leave-mine") return;
    const resource = message === "chop" ? "lumber" : "gold";
    const before = this.loads.get(worker) ?? { resource, amount: 0 };
    const amount = amountCarried(this.game, worker, resource);
    if (amount === 0) return;
    if (before.resource !== resource) this.lost[before.resource] += before.amount;
    if (resource === "lumber")
      this.supplied.lumber += amount - (before.resource === resource ? before.amount : 0);
    this.loads.set(worker, { resource, amount });
  }

  /** Before a script kills or removes it. */
  writeOff(unit) {
    if ([...allMines(this.game)].includes(unit)) this.lost.gold += goldIn(this.game, unit);
  }

  check(units) {
    const { game } = this;
    for (const [worker, { resource, amount }] of this.loads) {
      if (game.units.isAlive(worker)) continue;
      this.lost[resource] += amount;
      this.loads.delete(worker);
    }
    for (const resource of RESOURCES) {
      const inMines = resource === "gold" ? sum([...allMines(game)].map((mine) => goldIn(game, mine))) : 0;
      const carried = sum(units.map((unit) => amountCarried(game, unit, resource)));
      const brought = sum(
        HOMES.map((_, id) => this.credited[id][resource] + game.players[id].taxed[resource]),
      );
      assert.is(inMines + carried + brought + this.lost[resource], this.supplied[resource], resource);
      for (const [id, credited] of this.credited.entries()) {
        const player = game.players[id];
        assert.is(player[resource], STOCK + credited[resource] - player.spent[resource]);
        assert.ok(Number.isInteger(player[resource]) && player[resource] >= 0);
      }
    }
  }
}

function checkFood({ game }, id) {
  const units = game.units.ownedBy(id);
  const definitions = units.map((unit) => game.units.definitionOf(unit));
  const reserved = units.flatMap((unit) => jobsOf(game, unit).filter((job) => job.hasStarted));
  assert.is(
    game.players[id].foodUsed,
    sum(definitions.map(({ foodUsed }) => foodUsed)) + sum(reserved.map(({ food }) => food)),
  );
  assert.is(
    game.players[id].foodMade,
    sum(definitions.map(({ foodMade }, index) => (siteOf(game, units[index]) ? 0 : foodMade))),
  );
}

function checkOccupancy({ game }, books, units) {
  const hidden = units.filter((unit) => game.units.isHidden(unit));
  const mining = hidden.filter((unit) => taskKindOf(game, unit) === "mine gold");
  for (const mine of allMines(game)) {
    assert.is(minersInside(game, mine), mining.filter((unit) => books.mineOf.get(unit) === mine).length);
    assert.ok(minersInside(game, mine) <= 1);
  }
  for (const unit of hidden.filter((each) => !mining.includes(each))) {
    assert.ok(
      game.units.isAlive(carrierOf(game, unit) ?? 0) || taskKindOf(game, unit) === "build from inside",
    );
  }
  const ringed = units.flatMap((unit) => acolytesAt(game, unit));
  assert.ok(
    new Set(ringed).size === ringed.length && ringed.every((unit) => taskKindOf(game, unit) === "haunt mine"),
  );
}

class Chaos {
  constructor(field, books, seed) {
    Object.assign(this, { field, game: field.game, books, random: randomFrom(seed) });
  }

  pick(list) {
    return list[this.random(list.length)];
  }

  /** So that there is always an economy to disturb. */
  replenish(id) {
    const { field, game } = this;
    const { hall, units, mineCover } = game.objects.melee.races[RACES[id]];
    const [x, y] = HOMES[id];
    const near = (place) =>
      game.units.inRange({ x: place[0], y: place[1] }, 200, -1).some((unit) => !game.units.canMove(unit));
    if (!near([x, y])) field.place(hall, [x, y], id);
    const isMineThere = [...allMines(game)].some(
      (mine) => field.position(mine).join() === [x + 768, y].join(),
    );
    if (!isMineThere && !near([x + 768, y])) {
      setGoldIn(game, field.mine([x + 768, y]), 4005);
      this.books.supplied.gold += 4005;
      if (mineCover) field.place(mineCover, [x + 768, y], id);
    }
    if (this.walkers(id).length < WORKERS) field.place(this.pick(units), [x + 384, y + 300], id);
  }

  walkers(id) {
    return this.game.units.ownedBy(id).filter((unit) => !this.game.units.definitionOf(unit).isBuilding);
  }

  act(id) {
    const { field, game, random } = this;
    const own = game.units.ownedBy(id);
    const unit = this.pick(own);
    const place = HOMES[id].map((centre) => centre + random(2000) - 1000);
    const { builds, trains, researches, upgradesTo, isBuilding } = game.units.definitionOf(unit);
    const more = { queued: random(4) === 0 };
    const roll = random(100);
    if (roll < 3) {
      const victim = random(12) === 0 ? this.pick([...allMines(game)]) : unit;
      this.books.writeOff(victim);
      field[this.pick(["kill", "remove"])](victim);
    } else if (roll < 6) {
      field.setLife(unit, field.read("life", unit) / 2);
    } else if (isBuilding) {
      const workerType = game.objects.melee.races[RACES[id]].units[0];
      const jobs = [...trains.filter((type) => type === workerType), ...researches, ...upgradesTo];
      if (roll < 50) field.order(unit, this.pick([...BUILDING_ORDERS, ...jobs, ...jobs]));
      else
        field.order(
          unit,
          this.pick(["smart", "root"]),
          roll < 75 ? place : this.pick([...own, ...allMines(game)]),
        );
    } else if (roll < 50) {
      field.order(unit, this.pick(PLAIN_ORDERS), undefined, more);
    } else if (roll < 60 && builds.length > 0 && own.length < 24) {
      field.order(unit, this.pick(builds), place, more);
    } else {
      field.order(
        unit,
        "smart",
        this.pick([place, this.pick(own), this.pick(field.trees), this.pick([...allMines(game)])]),
        more,
      );
    }
  }
}

async function start(seed) {
  const trees = HOMES.flatMap(([x, y]) =>
    Array.from({ length: 96 }, (_, index) => [
      x - 704 + 128 * (index % 12),
      y - 704 - 128 * Math.floor(index / 12),
    ]),
  );
  const field = await realm({ trees, seed });
  for (const [id, race] of RACES.entries()) {
    Object.assign(field.game.players[id], { race, gold: STOCK, lumber: STOCK });
    for (const other of RACES.keys()) field.game.roster.makeAllies(id, other);
  }
  const books = new Books(field.game);
  return { field, books, chaos: new Chaos(field, books, seed) };
}

async function playSecond({ field, chaos }) {
  for (const id of RACES.keys()) {
    chaos.replenish(id);
    if (chaos.random(2) === 0) chaos.act(id);
    await field.match.advance(TICKS_PER_SECOND / RACES.length);
  }
}

test("in an hour of random play, resources are conserved, food and occupancy never drift, and nobody is stuck", async () => {
  const play = await start(SEED);
  const { field, books } = play;
  const { game } = field;
  const lastActive = new Map();
  game.hooks.harvest.listen((_, worker) => lastActive.delete(worker));
  for (let second = 0; second < 3600; second++) {
    await playSecond(play);
    const units = RACES.flatMap((_, id) => game.units.ownedBy(id));
    books.check(units);
    checkOccupancy(field, books, units);
    for (const id of RACES.keys()) checkFood(field, id);
    assert.is(field.core.calls.countTrespassers(), 0);
    for (const unit of units.filter((each) => game.units.canMove(each))) {
      const task = taskKindOf(game, unit);
      const mayStand = task === undefined || STANDING_WORK.includes(task);
      const place = field
        .position(unit)
        .map((coordinate) => Math.round(coordinate / 32))
        .join();
      if (mayStand || lastActive.get(unit)?.place !== place) lastActive.set(unit, { place, second });
      assert.ok(
        second - lastActive.get(unit).second <= LONGEST_STALL,
        `${field.typeOf(unit)} is stuck at "${task}" at ${second} s`,
      );
    }
  }
  // It must have been a real economy, with every kind of loss.
  assert.ok(
    books.credited.every(({ gold, lumber }) => gold > 500 && lumber > 100),
    JSON.stringify(books.credited),
  );
  assert.ok(
    books.lost.gold > 0 &&
      books.lost.lumber > 0 &&
      field.delivered.length > 20 &&
      field.constructions.length > 40,
  );
});

test("a busy economy that is snapshot and restored goes on as if it had never stopped", async () => {
  const original = await start(2);
  const copy = await start(3);
  for (let round = 0; round < 12; round++) {
    for (let second = 0; second < 25; second++) await playSecond(original);
    copy.field.match.restore(structuredClone(original.field.match.snapshot()));
    await Promise.all([original, copy].map(({ field }) => field.match.advance(10 * TICKS_PER_SECOND)));
    assert.is(copy.field.match.hash(), original.field.match.hash(), `round ${round}`);
  }
});

test.run();
