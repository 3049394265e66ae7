import { test } from "uvu";
import * as assert from "uvu/assert";
import { derivePathing } from "../../host-ts/io/map/derive-pathing.ts";
import { CELL_NO_WALK } from "../../host-ts/io/map/pathing.ts";
import {
  POINT_BLIGHT,
  POINT_BOUNDARY,
  POINT_MAP_EDGE,
  POINT_RAMP,
  POINT_WATER,
} from "../../host-ts/io/map/terrain.ts";
import { centredTerrain } from "../../pack/maps/map-design.ts";

const TILESET = { tileset: "L", customTileset: false, groundTiles: [], cliffTiles: [] };

/** Points, north first: l and h are low and high ground, L and H the same with the ramp flag. Gives tiles. */
function walkableTiles(...rows) {
  const terrain = centredTerrain(TILESET, rows[0].length - 1, rows.length - 1);
  for (const [point, mark] of [...rows.toReversed().join("")].entries()) {
    terrain.cliffLevel[point] = /h/i.test(mark) ? 3 : 2;
    terrain.flags[point] = /[LH]/.test(mark) ? POINT_RAMP : 0;
  }
  const { width, cells } = derivePathing(terrain);
  const tile = (x, y) => (cells[y * 4 * width + x * 4] & CELL_NO_WALK ? "#" : ".");
  return rows
    .slice(1)
    .map((row, y) => Array.from(row.slice(1), (_, x) => tile(x, rows.length - 2 - y)).join(""));
}

function cellOfOneTile(change) {
  const terrain = centredTerrain(TILESET, 1, 1);
  change(terrain);
  return derivePathing(terrain).cells[0];
}

test("a tile that changes level is blocked", () => {
  assert.equal(walkableTiles("hhll", "hhll", "llll"), [".#.", "##."]);
});

test("a ramp is open, and its side walls run a tile past the cliff", () => {
  assert.equal(walkableTiles("hhhhhhh", "hhHHHhh", "llLLLll", "llLLLll", "lllllll"), [
    "......",
    "##..##",
    ".#..#.",
    "......",
  ]);
  assert.equal(walkableTiles("lllhh", "lLLHh", "lLLHh", "lllhh"), [".##.", "....", ".##."]);
});

test("water is waded while shallow, floated on once there is some, and never built on", () => {
  const atDepth = (depth) =>
    cellOfOneTile((terrain) => {
      terrain.flags.fill(POINT_WATER);
      terrain.waterHeights.fill(89.6 + depth);
    });
  assert.equal([-10, 10, 50, 55].map(atDepth), [0x40, 0x48, 0x08, 0x0a]);
});

test("the edge and painted boundaries stop everything, and blight is marked", () => {
  const withFlag = (flag) => cellOfOneTile((terrain) => terrain.flags.fill(flag));
  assert.equal([POINT_MAP_EDGE, POINT_BOUNDARY, POINT_BLIGHT].map(withFlag), [0xce, 0xce, 0x60]);
});

test.run();
