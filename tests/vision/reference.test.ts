// The core's shared stamps, cached shadows and budget, against looking along every line afresh.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { isNight, setTimeOfDay } from "../../host-ts/game/clock.ts";
import { shareSight } from "../../host-ts/game/vision/alliances.ts";
import { revealArea } from "../../host-ts/game/vision/fog-modifiers.ts";
import { randomFrom } from "../support/grids.ts";
import { realm } from "../support/realm.ts";
import { worldOf } from "../support/scenario.ts";
import { CELL, cell, foggy, TILES } from "./support.ts";

const HALF = TILES / 2;
const toCell = (position) => Math.min(Math.floor(position / CELL), HALF - 1);

/** Whether the line from the origin to a cell's centre meets another cell's square, by clipping it to both slabs. */
function lineMeets(end, square) {
  const spans = [0, 1].map((axis) => {
    if (end[axis] === 0) return square[axis] === 0 ? [0, 1] : [1, 0];
    const edges = [(square[axis] - 0.5) / end[axis], (square[axis] + 0.5) / end[axis]];
    return [Math.min(...edges), Math.max(...edges)];
  });
  return Math.max(0, spans[0][0], spans[1][0]) <= Math.min(1, spans[0][1], spans[1][1]);
}

function isLineClear([fromX, fromY], [east, north], levelOf, hasTree) {
  const level = levelOf(fromX, fromY);
  if (levelOf(fromX + east, fromY + north) > level) return false;
  if (Math.max(Math.abs(east), Math.abs(north)) <= 1) return true;
  for (let y = Math.min(north, 0); y <= Math.max(north, 0); y++) {
    for (let x = Math.min(east, 0); x <= Math.max(east, 0); x++) {
      if ((x === 0 && y === 0) || (x === east && y === north)) continue;
      const between = levelOf(fromX + x, fromY + y);
      const blocks = between > level || (between === level && hasTree(fromX + x, fromY + y));
      if (blocks && lineMeets([east, north], [x, y])) return false;
    }
  }
  return true;
}

function seenByReference(field, units, levelOf) {
  const { game } = field;
  const standing = game.destructables.all.filter(({ widget }) => game.destructables.isAlive(widget));
  const trees = new Set(standing.map(({ x, y }) => `${toCell(x)} ${toCell(y)}`));
  const hasTree = (x, y) => trees.has(`${x} ${y}`);
  const seen = new Set();
  for (const unit of units) {
    const { daySight, nightSight, moveType } = game.units.statsOf(unit);
    const radius = isNight(game) ? nightSight : daySight;
    const from = field.position(unit).map(toCell);
    for (let y = -HALF; y < HALF; y++) {
      for (let x = -HALF; x < HALF; x++) {
        const offset = [x - from[0], y - from[1]];
        if ((offset[0] ** 2 + offset[1] ** 2) * CELL ** 2 > radius ** 2) continue;
        if (moveType === "fly" || isLineClear(from, offset, levelOf, hasTree)) seen.add(`${x} ${y}`);
      }
    }
  }
  return seen;
}

test("among random cliffs and trees, as units move, come and go and trees fall, each player sees what the reference does", async () => {
  for (let seed = 0; seed < 4; seed++) {
    const random = randomFrom(seed);
    const anyCell = () => cell(random(TILES) - HALF, random(TILES) - HALF);
    const hills = Array.from({ length: 8 }, () => [
      random(TILES) - HALF,
      random(TILES) - HALF,
      2 + random(8),
    ]);
    const levelAt = (x, y) =>
      2 + hills.filter(([east, north, size]) => Math.hypot(x - east, y - north) < size).length;
    const levelOf = (x, y) =>
      Math.min(levelAt(x, y), levelAt(x + 1, y), levelAt(x, y + 1), levelAt(x + 1, y + 1));
    const kinds = Array.from({ length: 6 }, (_, index) => [
      `kind${index}`,
      {
        weapons: [],
        abilities: [],
        daySight: 32 * (20 + random(41)),
        nightSight: 32 * (1 + random(30)),
        moveType: index ? "foot" : "fly",
      },
    ]);
    const trees = Array.from({ length: 100 + seed * 300 }, anyCell);
    const field = await foggy({ trees, levelAt, types: Object.fromEntries(kinds) });
    const recruit = (player, place = anyCell()) => field.place(kinds[random(kinds.length)][0], place, player);
    const sides = [0, 1].map((player) => Array.from({ length: 6 }, () => recruit(player)));
    for (let round = 0; round < 5; round++) {
      for (const [player, units] of sides.entries()) {
        field.remove(units.shift());
        units.push(recruit(player, field.position(units[0])));
        for (const unit of units) field.order(unit, "move", anyCell());
      }
      setTimeOfDay(field.game, random(2) * 12);
      await field.run(1);
      for (const units of sides) field.order(units, "stop");
      await field.run(0.5);
      for (let left = 25; left > 0; left--) field.game.destructables.kill(field.trees[random(trees.length)]);
      for (const [player, units] of sides.entries()) {
        const seen = seenByReference(field, units, levelOf);
        for (let y = -HALF; y < HALF; y++) {
          for (let x = -HALF; x < HALF; x++) {
            const isVisible = field.fogAt(cell(x, y), player) === "visible";
            if (isVisible !== seen.has(`${x} ${y}`))
              assert.unreachable(`seed ${seed}, round ${round}: ${x}, ${y}`);
          }
        }
      }
    }
  }
});

test("a crowd too large for one tick's budget has all caught up with the dusk within a second", async () => {
  const field = await foggy();
  const scouts = field.placeBlock("scout", 1600, [0, 0], { spacing: CELL });
  const beyond = cell(toCell(field.position(scouts.at(-1))[0]) + 5, 19);
  setTimeOfDay(field.game, 0);
  await field.match.advance(1);
  assert.is(field.fogAt(beyond), "visible");
  await field.run(1);
  assert.is(field.fogAt(beyond), "fogged");
});

test("a battle in fog has one hash on any threads, for any viewer, and after a restore with stamps behindhand", async () => {
  const options = { world: await worldOf("clash"), armyUnits: 1500, fog: true };
  const original = await realm(options);
  const threaded = await realm({ ...options, threads: 2, viewer: 1 });
  const copy = await realm({ ...options, seed: 9, armyUnits: 2500 });
  const playRound = async ({ game, match }, round) => {
    setTimeOfDay(game, (round % 2) * 12);
    shareSight(game, 0, 2, round % 3 === 0);
    revealArea(game, 1, { x: round * 300, y: 0, radius: 900 }, 4);
    game.destructables.kill(game.destructables.near({ x: 0, y: 0 }, 9000)[0].widget);
    await match.advance(1);
  };
  for (let round = 0; round < 8; round++) {
    await Promise.all([playRound(original, round), playRound(threaded, round)]);
    copy.match.restore(structuredClone(original.match.snapshot()));
    assert.is(copy.match.hash(), original.match.hash());
    await Promise.all([original, threaded, copy].map(({ match }) => match.advance(96)));
    assert.equal([copy.match.hash(), threaded.match.hash()], [original.match.hash(), original.match.hash()]);
  }
  threaded.match.dispose();
  assert.ok(original.me.kills > 0);
});

test.run();
