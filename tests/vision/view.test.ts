// What reaches the player at this machine.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { FOG_FOGGED, FOG_MASKED, FOG_VISIBLE, SLOT_MASK } from "../../host-ts/core/codes.ts";
import { Controls } from "../../host-ts/ui/controls/controls.ts";
import { MinimapPicture } from "../../host-ts/ui/hud/minimap-picture.ts";
import { isShownAt } from "../../host-ts/ui/poses.ts";
import { Stage } from "../../host-ts/ui/stage/stage.ts";
import { Ground } from "../../host-ts/ui/terrain/ground.ts";
import { box } from "../support/scenario.ts";
import { CELL, cell, foggy, TILES } from "./support.ts";

const HALF_SIDE = (TILES * CELL) / 2;
const BOUNDS = box(-HALF_SIDE, -HALF_SIDE, HALF_SIDE, HALF_SIDE);

async function seated(options) {
  const field = await foggy({ viewer: 0, ...options });
  const { game, match } = field;
  const ground = new Ground(game.terrain, []);
  const submit = (command) => match.submit(command);
  const controls = new Controls({ game, player: 0, ground, bounds: BOUNDS, submit });
  controls.rig.jumpTo({ x: 0, y: 0, distance: 5000 });
  const pixelOf = ([x, y]) => {
    const pixel = { x: 0, y: 0 };
    controls.rig.camera.worldToScreen(x, y, 40, pixel);
    return pixel;
  };
  return { field, game, controls, pixelOf };
}

test("the viewer's picture has each cell as the rules do, and follows the viewer and the switches", async () => {
  const { field, game } = await seated({ trees: [cell(2), cell(-3, 1)] });
  await field.teleport(field.place("scout", cell(20, 9)), cell(0));
  const bytes = { masked: FOG_MASKED, fogged: FOG_FOGGED, visible: FOG_VISIBLE };
  const expected = (player) =>
    Array.from(game.fog.cells, (_, index) => {
      const place = cell((index % TILES) - TILES / 2, Math.floor(index / TILES) - TILES / 2);
      return bytes[field.fogAt(place, player)];
    });
  assert.is(new Set(game.fog.cells).size, 3);
  for (const [viewer, switches] of [
    [0, {}],
    [1, {}],
    [0, { mask: false }],
    [0, { fog: false }],
  ]) {
    game.fog.viewer = viewer;
    field.match.submit({ kind: "fog", ...switches });
    await field.match.advance(1);
    assert.equal([...game.fog.cells], expected(viewer));
  }
});

test("a unit that goes out of sight is no longer drawn, hovered or selected", async () => {
  const { field, game, controls, pixelOf } = await seated();
  const scout = field.place("scout", cell(0));
  const enemy = field.place("scout", cell(5), 1);
  const traces = () => {
    controls.update(0, 0);
    const isHovered = controls.picker.widgetAt(pixelOf(cell(5))) === enemy;
    const isSeen = (game.current.seenBy[enemy & SLOT_MASK] & 1) !== 0;
    return [isSeen, isShownAt(game.current, enemy & SLOT_MASK), isHovered, controls.selection.count === 1];
  };
  await field.match.advance(1);
  controls.selection.inspect(enemy);
  assert.equal(traces(), [true, true, true, true]);
  await field.teleport(scout, cell(-9));
  assert.equal(traces(), [false, false, false, false]);
});

test("missiles are published only over ground that the viewer sees", async () => {
  const { field, game } = await seated({ types: { slinger: { base: "earc", abilities: [] } } });
  field.place("slinger", cell(20), 1);
  field.place("blind", cell(23), 2);
  let flights = 0;
  const count = () => {
    flights += game.current.flightCount;
  };
  await field.run(4, count);
  assert.is(flights, 0);
  field.place("bird", cell(22, 7));
  await field.run(4, count);
  assert.ok(flights > 0);
});

test("the minimap is black under the mask and dim in fog, with remembered buildings and no unseen unit", async () => {
  const { field, game } = await seated();
  game.fog.isMaskTranslucent = false;
  const scout = field.place("scout", cell(20));
  const hut = field.place("hut", cell(24), 1);
  field.place("scout", cell(18), 1);
  await field.match.advance(1);
  await field.teleport(scout, cell(0));
  field.kill(hut);
  await field.match.advance(1);
  const white = { width: 1, height: 1, pixels: new Uint8Array(4).fill(255) };
  const minimap = new MinimapPicture(game, BOUNDS, { picture: white, area: BOUNDS });
  minimap.paint(new Uint8Array(8), new Stage());
  const { width, pixels } = minimap.live.picture;
  const colorAt = ([x, y]) => {
    const [column, row] = [HALF_SIDE + x, HALF_SIDE - y].map((offset) =>
      Math.floor((offset * width) / (2 * HALF_SIDE)),
    );
    return [...pixels.subarray((row * width + column) * 4).subarray(0, 3)];
  };
  const [dim] = colorAt(cell(16));
  assert.ok(dim > 0 && dim < 255);
  assert.equal([cell(4), cell(18), cell(-20)].map(colorAt), [
    [255, 255, 255],
    [dim, dim, dim],
    [0, 0, 0],
  ]);
  const [red, , blue] = colorAt(field.position(hut));
  assert.ok(blue > red);
});

test.run();
