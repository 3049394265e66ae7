import { createRequire } from "node:module";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { openArchive } from "../../host-ts/io/archive/mpq-archive.ts";
import { memorySource } from "../../host-ts/io/bytes/byte-source.ts";
import { derivePathing } from "../../host-ts/io/map/derive-pathing.ts";
import { loadMap } from "../../host-ts/io/map/load-map.ts";
import { CELL_NO_AMPHIBIOUS, CELL_NO_BUILD, CELL_NO_WALK } from "../../host-ts/io/map/pathing.ts";
import { summarizeMap } from "../../host-ts/io/map/summary.ts";
import { POINT_RAMP } from "../../host-ts/io/map/terrain.ts";
import { CLIFF_TILES, DESTRUCTABLES, DOODADS, GROUND_TILES } from "../../pack/catalog.ts";
import { builtInMapBytes } from "../support/map-files.ts";

const UNIT_SPACING = 72;

async function open(name) {
  const bytes = await builtInMapBytes(name);
  const layer = await openArchive(memorySource(name, bytes));
  return { bytes, layer, map: await loadMap(layer, assert.unreachable) };
}

const flat = await open("flat");
const clash = await open("clash");
const { terrain, pathing, info, doodads } = clash.map;
const cellAt = (x, y) =>
  Math.floor((y - terrain.originY) / 32) * pathing.width + Math.floor((x - terrain.originX) / 32);

/** 1 for each cell where a swordsman, two cells wide, can walk to from the western start, with the trees standing. */
function reachable() {
  const { width } = pathing;
  const blocked = pathing.cells.map((cell) => cell & CELL_NO_WALK);
  const destructables = new Set(DESTRUCTABLES.map((type) => type.id));
  for (const { x, y } of doodads.filter((doodad) => destructables.has(doodad.typeId))) {
    for (let row = 0; row < 4; row++) {
      const first = cellAt(x - 48, y - 48 + row * 32);
      blocked.fill(1, first, first + 4);
    }
  }
  const reached = new Uint8Array(blocked.length);
  const waiting = [cellAt(info.players[0].startX, info.players[0].startY)];
  for (const cell of waiting) {
    if (
      reached[cell] ||
      blocked[cell] ||
      blocked[cell + 1] ||
      blocked[cell + width] ||
      blocked[cell + width + 1]
    )
      continue;
    reached[cell] = 1;
    waiting.push(cell - 1, cell + 1, cell - width, cell + width);
  }
  return reached;
}

const reached = reachable();

/** How many units, standing in ranks, find reachable ground in a rectangle, and how many places were tried. */
function roomIn(minX, maxX, halfHeight) {
  const room = { open: 0, tried: 0 };
  for (let y = -halfHeight; y < halfHeight; y += UNIT_SPACING) {
    for (let x = minX; x < maxX; x += UNIT_SPACING) {
      room.tried++;
      room.open += reached[cellAt(x, y)];
    }
  }
  return room;
}

test("flat is 64x64 empty, walkable tiles round the origin, for two human-race enemies", async () => {
  const { map, layer } = flat;
  const summary = await summarizeMap(map, layer, assert.unreachable);
  assert.equal(summary.pathing, { width: 256, height: 256, walkBlocked: 0 });
  assert.equal([map.terrain.originX, map.terrain.originY], [-4096, -4096]);
  assert.ok(map.terrain.heights.every((height) => height === 0));
  assert.equal(summary.players, [
    [0, 1, 1, "Player 1"],
    [1, 2, 1, "Player 2"],
  ]);
  assert.equal(
    map.info.forces.map((force) => force.players),
    [0b01, 0b10],
  );
  assert.equal(
    [summary.doodads, summary.preplacedUnits, summary.startLocations, summary.scriptPlayerCount],
    [0, 2, 2, 2],
  );
});

test("an independent reader finds the same in both maps", () => {
  const require = createRequire(import.meta.url);
  const parser = (name) => new (require(`mdx-m3-viewer/dist/cjs/parsers/w3x/${name}`).default)();
  for (const { bytes, map } of [flat, clash]) {
    const theirs = parser("map");
    theirs.load(bytes.slice(), true);
    const member = (format, path) => {
      const file = parser(`${format}/file`);
      file.load(theirs.get(path).bytes(), 0);
      return file;
    };
    assert.equal([theirs.name, theirs.getMapInformation().name], [map.info.name, map.info.name]);
    assert.equal([...member("w3e", "war3map.w3e").mapSize], [map.terrain.width, map.terrain.height]);
    assert.equal(member("wpm", "war3map.wpm").pathing, map.pathing.cells);
    assert.equal(
      member("doo", "war3map.doo").doodads.map((doodad) => [doodad.id, ...doodad.location]),
      map.doodads.map((doodad) => [doodad.typeId, doodad.x, doodad.y, doodad.z]),
    );
    assert.equal(
      member("unitsdoo", "war3mapUnits.doo").units.map((unit) => [unit.player, unit.location[0]]),
      map.info.players.map((player) => [player.id, player.startX]),
    );
  }
});

test("the maps use only what the pack has art for", () => {
  const types = new Map(
    [...GROUND_TILES, ...CLIFF_TILES, ...DOODADS, ...DESTRUCTABLES].map((type) => [type.id, type]),
  );
  for (const { map } of [flat, clash]) {
    for (const id of [...map.terrain.groundTiles, ...map.terrain.cliffTiles]) assert.ok(types.has(id), id);
    for (const { typeId, variation } of map.doodads)
      assert.ok(variation < types.get(typeId).variations, typeId);
  }
});

test("clash's saved pathing is its terrain's, but for a few doodads", () => {
  const derived = derivePathing(terrain).cells;
  assert.ok(derived.every((cell, at) => (pathing.cells[at] & cell) === cell));
  const added = derived.filter((cell, at) => pathing.cells[at] !== cell).length;
  assert.ok(added > 0 && added < derived.length / 100, `${added} cells`);
});

test("each army of 5,000 stands on clear ground, 8,000 from the other, and 25,000 fit a side", () => {
  assert.equal(
    info.players.map((player) => [player.startX, player.startY]),
    [
      [-4000, 0],
      [4000, 0],
    ],
  );
  for (const { startX } of info.players) {
    const { open, tried } = roomIn(startX - 1450, startX + 1450, 4750);
    assert.ok(open > tried * 0.99, `${open} of ${tried}`);
  }
  const halves = [
    roomIn(terrain.originX, -1024, -terrain.originY),
    roomIn(1024, -terrain.originX, -terrain.originY),
  ];
  for (const { open } of halves) assert.ok(open > 25_000, `${open} places`);
});

test("the river is crossed by five fords, over a third of its length, the widest in the middle", () => {
  const fords = [];
  let riverRows = 0;
  let wasFord = false;
  for (let y = terrain.originY; y < -terrain.originY; y += 32) {
    const row = pathing.cells.subarray(cellAt(-2048, y), cellAt(2048, y));
    const water = row.filter((cell) => cell & CELL_NO_BUILD && !(cell & CELL_NO_AMPHIBIOUS));
    const isFord = water.length > 0 && water.every((cell) => !(cell & CELL_NO_WALK));
    if (water.length > 0) riverRows++;
    if (isFord && !wasFord) fords.push(0);
    if (isFord) fords[fords.length - 1]++;
    wasFord = isFord;
  }
  assert.is(fords.length, 5);
  assert.is(fords[2], Math.max(...fords));
  const share = fords.reduce((sum, rows) => sum + rows) / riverRows;
  assert.ok(share > 1 / 3 && share < 0.6, `${share}`);
});

test("every ramp can be walked, and leads up to each level of high ground", () => {
  const levels = new Set();
  const { width, flags, cliffLevel, originX, originY } = terrain;
  for (let point = 0; point < flags.length; point++) {
    const isReached =
      reached[cellAt(originX + (point % width) * 128 + 32, originY + Math.floor(point / width) * 128 + 32)];
    if (isReached) levels.add(cliffLevel[point]);
    const isRampTile =
      flags[point] & flags[point + 1] & flags[point + width] & flags[point + width + 1] & POINT_RAMP;
    if (isRampTile) assert.ok(isReached, `the ramp at point ${point}`);
  }
  assert.equal([...levels].sort(), [2, 3, 4]);
});

test.run();
