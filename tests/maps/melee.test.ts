import { test } from "uvu";
import * as assert from "uvu/assert";
import { openArchive } from "../../host-ts/io/archive/mpq-archive.ts";
import { memorySource } from "../../host-ts/io/bytes/byte-source.ts";
import { loadMap } from "../../host-ts/io/map/load-map.ts";
import { MAP_MELEE } from "../../host-ts/io/map/map-info.ts";
import { CELL_NO_BUILD, CELL_NO_WALK } from "../../host-ts/io/map/pathing.ts";
import { DESTRUCTABLES } from "../../pack/catalog.ts";
import { CROWN } from "../../pack/maps/crown.ts";
import { DUEL } from "../../pack/maps/duel.ts";
import { QUARTERS } from "../../pack/maps/quarters.ts";
import { builtInMapBytes } from "../support/map-files.ts";

const MAPS = [
  { name: "duel", plan: DUEL, players: 2, mineCount: 6 },
  { name: "quarters", plan: QUARTERS, players: 4, mineCount: 12 },
  { name: "crown", plan: CROWN, players: 8, mineCount: 24 },
];
const treeTypes = new Set(DESTRUCTABLES.filter((type) => type.targetType === "tree").map((type) => type.id));
const distance = (from, to) => Math.hypot(from.x - to.x, from.y - to.y);

/** How many entries of a square grid differ from the one that `image` takes them to. */
function unlikeTheirImage(values, image) {
  const side = Math.sqrt(values.length);
  const middle = (side - 1) / 2;
  return values.filter((value, at) => {
    const { x, y } = image((at % side) - middle, Math.floor(at / side) - middle);
    return value !== values[(y + middle) * side + x + middle];
  }).length;
}

for (const { name, plan, players, mineCount } of MAPS) {
  const archive = await openArchive(memorySource(name, await builtInMapBytes(name)));
  const { terrain, pathing, info, units, doodads } = await loadMap(archive, assert.unreachable);
  const { width } = pathing;
  const starts = info.players.map((player) => ({ x: player.startX, y: player.startY }));
  const mines = units.filter((unit) => unit.typeId === "ngol");
  const trees = doodads.filter((doodad) => treeTypes.has(doodad.typeId));
  const cellAt = (x, y) =>
    Math.floor((y - terrain.originY) / 32) * width + Math.floor((x - terrain.originX) / 32);
  const cellsUnder = ({ x, y }, size) => {
    const first = cellAt(x - size * 16, y - size * 16);
    return Array.from(
      { length: size * size },
      (_, at) => first + Math.floor(at / size) * width + (at % size),
    );
  };
  const cells = pathing.cells.map((cell) => cell & (CELL_NO_WALK | CELL_NO_BUILD));
  for (const cell of trees.flatMap((tree) => cellsUnder(tree, 4))) cells[cell] = CELL_NO_WALK | CELL_NO_BUILD;
  const canBuild = (spot, size) => cellsUnder(spot, size).every((cell) => cells[cell] === 0);

  test(`${name} is a melee map for ${players}, with a start location for each`, () => {
    assert.ok(info.flags & MAP_MELEE);
    assert.equal(
      units.filter((unit) => unit.typeId === "sloc").map(({ owner, x, y }) => ({ owner, x, y })),
      starts.map((start, owner) => ({ owner, ...start })),
    );
    assert.is(starts.length, players);
  });

  test(`${name}: heights, pathing, trees, units and drops are the same from every start`, () => {
    const listed = (image) =>
      units
        .map((unit) => JSON.stringify([unit.typeId, image(unit.x, unit.y), unit.gold, unit.itemSets]))
        .sort();
    for (const [player, image] of plan.symmetry.entries()) {
      assert.equal(image(starts[0].x, starts[0].y), starts[player]);
      assert.is(unlikeTheirImage(terrain.heights, image), 0, "heights");
      assert.is(unlikeTheirImage(cells, image), 0, "cells");
      assert.equal(listed(image), listed(plan.symmetry[0]));
    }
  });

  test(`${name}: every mine is on the build grid, with room for a hall at the usual distance and lumber near by`, () => {
    assert.is(mines.length, mineCount);
    for (const planned of plan.mines) {
      const hall = { x: planned.hall.x * 128, y: planned.hall.y * 128 };
      const mine = mines.find((placed) => distance(placed, hall) >= 750 && distance(placed, hall) <= 820);
      const which = `the mine at ${mine.x}, ${mine.y}`;
      assert.ok(mine.gold >= 12_500 && mine.x % 64 === 0 && mine.y % 64 === 0, which);
      assert.ok(canBuild(mine, 16) && canBuild(hall, 20), `room at ${which}`);
      assert.ok(trees.filter((tree) => distance(tree, hall) < 1000).length >= 15, `lumber at ${which}`);
    }
  });

  test(`${name}: a base holds two dozen large buildings with lanes between them, out of the creeps' reach`, () => {
    const [start] = starts;
    let plots = 0;
    for (let y = -4; y <= 4; y++) {
      for (let x = -4; x <= 4; x++) {
        const plot = { x: start.x + x * 448, y: start.y + y * 448 };
        if (canBuild(plot, 12)) plots++;
      }
    }
    assert.ok(plots >= 24, `${plots} plots`);
    assert.ok(units.every((unit) => unit.owner !== 12 || distance(unit, start) > 2400));
  });

  test(`${name}: a unit four cells wide can walk from a start to every other, and to every creep and building`, () => {
    const reached = new Uint8Array(cells.length);
    const body = [0, 1, 2, 3].flatMap((row) => [0, 1, 2, 3].map((column) => (row - 2) * width + column - 2));
    const waiting = [cellAt(starts[0].x, starts[0].y)];
    for (const cell of waiting) {
      if (reached[cell] || body.some((offset) => cells[cell + offset] & CELL_NO_WALK)) continue;
      reached[cell] = 1;
      waiting.push(cell - 1, cell + 1, cell - width, cell + width);
    }
    for (const { typeId, x, y } of units) assert.ok(reached[cellAt(x, y)], `${typeId} at ${x}, ${y}`);
  });
}

test.run();
