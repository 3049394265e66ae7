import { test } from "uvu";
import * as assert from "uvu/assert";
import { fillArea, openGrid, withGrid } from "../../benches/arena.ts";
import { CELL_NO_WALK, CELL_SIZE } from "../../host-ts/core/codes.ts";
import { footprintFromTexture } from "../../host-ts/game/scenery/footprint.ts";
import { packTexture } from "../pack/built-pack.ts";
import { box, distance, flat, scenario } from "../support/scenario.ts";

const CELLS = 96;
const WIDGET = -1;

/** One destructable at the origin, on ground that is closed where `isClosed` says. */
async function fieldWith(typeId, degrees, isClosed = () => false) {
  const grid = openGrid(CELLS);
  for (let cell = 0; cell < CELLS * CELLS; cell++) {
    const [x, y] = [cell % CELLS, Math.floor(cell / CELLS)].map((index) => (index - CELLS / 2) * CELL_SIZE);
    if (isClosed(x + CELL_SIZE / 2, y + CELL_SIZE / 2))
      fillArea(grid, box(x, y, x + CELL_SIZE, y + CELL_SIZE), CELL_NO_WALK);
  }
  const world = withGrid(flat, grid);
  const { pathingTexture, deadPathingTexture } = world.objects.scenery(typeId);
  const footprints = new Map(world.footprints);
  for (const path of [pathingTexture, deadPathingTexture].filter(Boolean))
    footprints.set(path, footprintFromTexture(await packTexture(path)));
  const placed = {
    typeId,
    x: 0,
    y: 0,
    z: 0,
    angle: (degrees * Math.PI) / 180,
    scale: [1, 1, 1],
    life: 100,
    itemTable: -1,
    itemSets: [],
  };
  return scenario({ world: { ...world, footprints, map: { ...world.map, doodads: [placed] } } });
}

async function canWalk(field, from, to) {
  const unit = field.place("plain", from);
  await field.walk(unit, to);
  return distance(field.position(unit), to) < 100;
}

test("a slanted bridge carries walkers across a slanted gap, until it falls", async () => {
  for (const [id, degrees, slope] of [
    ["LT01", 0, 1],
    ["LT03", 90, -1],
    ["YT47", 0, -1],
  ]) {
    const field = await fieldWith(id, degrees, (x, y) => Math.abs(x + slope * y) < 300);
    const [near, far] = [
      [-600, -600 * slope],
      [600, 600 * slope],
    ];
    assert.ok(await canWalk(field, near, far), id);
    field.game.destructables.kill(WIDGET);
    assert.not(await canWalk(field, near, far), id);
  }
});

test("a slanted gate shuts a gap in a slanted wall, until it is opened", async () => {
  const field = await fieldWith("LTg2", 270, (x, y) => Math.abs(x + y) < 64 && Math.abs(x - y) > 460);
  assert.not(await canWalk(field, [-500, -500], [500, 500]));
  field.game.destructables.kill(WIDGET);
  assert.ok(await canWalk(field, [-500, -500], [500, 500]));
});

test("a rolling door that faces east bars the way from west to east", async () => {
  const field = await fieldWith("ZTd6", 0, (x, y) => Math.abs(x) < 32 && Math.abs(y) > 160);
  assert.not(await canWalk(field, [-500, 0], [500, 0]));
});

test("a bridge's deck is a cliff step up, and a floor's is where it lies", async () => {
  const deckHeight = async (id) => (await fieldWith(id, 0)).game.decks[0].height;
  assert.equal([await deckHeight("LT00"), await deckHeight("DTfp"), await deckHeight("OTip")], [128, 0, 0]);
});

test.run();
