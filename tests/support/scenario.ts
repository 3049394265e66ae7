// A match on a made-up field, driven by a player's commands, so that a test can read like its rule.
import { fillArea, openGrid, withGrid, withUnitTypes } from "../../benches/arena.ts";
import { loadNodePlatform } from "../../host-ts/cli/core-platform.ts";
import { openBaseFiles, openMapLayer } from "../../host-ts/cli/files/open-files.ts";
import { ORDER_NONE, SLOT_MASK, TICKS_PER_SECOND } from "../../host-ts/core/codes.ts";
import { loadWorld } from "../../host-ts/match/load-world.ts";
import { Match } from "../../host-ts/match/match.ts";

const ignore = () => {};
const base = await openBaseFiles(undefined, ignore);
export const platform = await loadNodePlatform();

export async function worldOf(map) {
  return loadWorld(base, await openMapLayer(map, base), ignore);
}
export const flat = await worldOf("flat");

/** Besides the pack's: unarmed walkers of each size class, and of each other layer. */
const TYPES = {
  tiny: { collisionRadius: 8, weapons: [] },
  walker: { collisionRadius: 16, weapons: [] },
  plain: { collisionRadius: 31, weapons: [] },
  large: { collisionRadius: 32, weapons: [] },
  huge: { collisionRadius: 48, weapons: [] },
  flyer: { collisionRadius: 16, weapons: [], moveType: "fly" },
  ship: { collisionRadius: 16, weapons: [], moveType: "float" },
  turtle: { collisionRadius: 16, weapons: [], moveType: "amph" },
  dummy: { weapons: [], life: 100_000, lifeRegeneration: 0, armor: 0, defenseType: "normal" },
};

export function box(minX, minY, maxX, maxY) {
  return { minX, minY, maxX, maxY };
}

export function distance([x, y], [otherX, otherY]) {
  return Math.hypot(x - otherX, y - otherY);
}

export class Scenario {
  /** For each unit whose order has ended, whether it was done. */
  outcomes = new Map();

  constructor(match) {
    this.match = match;
    this.game = match.game;
    this.core = match.game.core;
    this.game.hooks.orderEnded.listen((unit, isDone) => this.outcomes.set(unit, isDone));
  }

  place(type, [x, y], player = 0) {
    return this.game.units.create(type, player, x, y);
  }

  /** A block, `columns` wide from west to east, round a centre. `types` repeat. */
  placeBlock(types, count, [x, y], { columns = Math.ceil(Math.sqrt(count)), spacing = 72, player = 0 } = {}) {
    const rows = Math.ceil(count / columns);
    const list = [types].flat();
    return Array.from({ length: count }, (_, index) => {
      const east = ((index % columns) - (columns - 1) / 2) * spacing;
      const north = (Math.floor(index / columns) - (rows - 1) / 2) * spacing;
      return this.place(list[index % list.length], [x + east, y + north], player);
    });
  }

  /** `goal` is a point, a widget, or nothing. `more` joins the command: `queued`, `slot`, `player`... */
  order(unitOrUnits, order, goal, more = {}) {
    const units = [unitOrUnits].flat();
    const common = { player: this.game.units.ownerOf(units[0]), units, order, ...more };
    for (const unit of units) this.outcomes.delete(unit);
    if (goal === undefined) this.match.submit({ kind: "immediate", ...common });
    else if (Array.isArray(goal)) this.match.submit({ kind: "point", x: goal[0], y: goal[1], ...common });
    else this.match.submit({ kind: "target", target: goal, ...common });
  }

  paint([x, y], radius, blocked = true) {
    this.match.submit({ kind: "paint", x, y, radius, blocked });
  }

  /** The value of one of the core's columns for a unit. */
  read(column, unit) {
    return this.core.views.units[column][unit & SLOT_MASK];
  }

  position(unit) {
    return [this.read("x", unit), this.read("y", unit)];
  }

  isIdle(unit) {
    return this.read("order", unit) === ORDER_NONE;
  }

  async run(seconds, afterTick = ignore) {
    for (let left = Math.round(seconds * TICKS_PER_SECOND); left > 0; left--) {
      await this.match.advance(1);
      afterTick();
    }
  }

  /** Gives the seconds that it took, and fails if it takes too long. */
  async runUntil(isDone, mostSeconds, afterTick = ignore) {
    const start = this.match.tick;
    do {
      if (this.match.tick - start > mostSeconds * TICKS_PER_SECOND)
        throw new Error(`not done in ${mostSeconds} s`);
      await this.match.advance(1);
      afterTick();
    } while (!isDone());
    return (this.match.tick - start) / TICKS_PER_SECOND;
  }

  runUntilIdle(unitOrUnits, mostSeconds = 60, afterTick = ignore) {
    const units = [unitOrUnits].flat();
    return this.runUntil(() => units.every((unit) => this.isIdle(unit)), mostSeconds, afterTick);
  }

  /** Orders a move and gives the length of the walk. */
  async walk(unit, goal, mostSeconds = 60) {
    let last = this.position(unit);
    let length = 0;
    this.order(unit, "move", goal);
    await this.runUntilIdle(unit, mostSeconds, () => {
      length += distance(last, this.position(unit));
      last = this.position(unit);
    });
    return length;
  }
}

/** An open field `cells` wide and centred on the origin, with `walls` as boxes; or any `grid`; or any `world`. */
export async function scenario({
  cells = 256,
  walls = [],
  grid = openGrid(cells),
  world,
  types = {},
  ...options
} = {}) {
  for (const wall of walls) fillArea(grid, wall);
  const typed = withUnitTypes(world ?? withGrid(flat, grid), { ...TYPES, ...types });
  return new Scenario(await Match.start(typed, platform, { seed: 1, armyUnits: 0, threads: 0, ...options }));
}
