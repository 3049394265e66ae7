import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { LOOK_TYPE_MASK } from "../../host-ts/core/published.ts";
import { hideUnit } from "../../host-ts/game/units/presence.ts";
import { stoneBlockModel } from "../../host-ts/render/models/built-in-models.ts";
import { collisionShapesOf } from "../../host-ts/render/models/pick-shape.ts";
import { prepareForm } from "../../host-ts/render/models/prepare-model.ts";
import { simplifierReady } from "../../host-ts/render/models/sketch.ts";
import { Camera } from "../../host-ts/ui/camera/camera.ts";
import { addGeometry, GEOMETRY_COLORS } from "../../host-ts/ui/overlays/overlay-geometry.ts";
import { UnitPicker } from "../../host-ts/ui/selecting/picking.ts";
import { distanceToShape } from "../../host-ts/ui/world/pick-shapes.ts";
import { realm } from "../support/realm.ts";

await simplifierReady;
const [BOX, SPHERE] = [0, 2];

/** A block `side` wide and three quarters as high. */
function blockShape(side, CollisionShapes = []) {
  return prepareForm({ ...stoneBlockModel(side), collision: collisionShapesOf({ CollisionShapes }) }, {})
    .shape;
}

function standing(widget, shape, x, y) {
  return { widget, shape, x, y, z: 0, angle: 0, scale: [1, 1, 1] };
}

/** Units are [type, x, y]. `pick` takes a point of the world. */
async function scene(units, { building = blockShape(300), distance = 1650, ...props } = {}) {
  const land = await realm();
  const handles = units.map(([type, x, y]) => land.place(type, [x, y]));
  await land.match.advance(1);
  const camera = Object.assign(new Camera(), { distance });
  camera.update();
  const picker = new UnitPicker(land.game, camera, { heightAt: () => 0 });
  const soldier = blockShape(40);
  const ofUnit = (look) => (land.game.unitTypes[look & LOOK_TYPE_MASK].isBuilding ? building : soldier);
  picker.shapes = { ofUnit, items: [], destructables: [], ...props };
  const pixelOf = (x, y, z) => {
    const pixel = { x: 0, y: 0 };
    camera.worldToScreen(x, y, z, pixel);
    return pixel;
  };
  return { land, picker, handles, pixelOf, pick: (x, y, z = 0) => picker.widgetAt(pixelOf(x, y, z)) };
}

test("a building is hit anywhere on its triangles, and nowhere else", async () => {
  const { handles, pick } = await scene([["htow", 0, 0]]);
  assert.equal(
    [pick(145, -145), pick(-120, 120, 210), pick(0, -180), pick(190, 0)],
    [handles[0], handles[0], 0, 0],
  );
});

test("a unit is hit where it is drawn: afloat, or lifted and grown", async () => {
  const { handles, picker, pick } = await scene([["hfoo", 0, 0]], { footingAt: () => 200 });
  assert.equal([pick(0, 0, 215), pick(0, 0, 15), pick(70, 0, 450)], [handles[0], 0, 0]);
  picker.guises = { of: () => ({ worn: [], body: { scale: 4, height: 200 } }) };
  assert.equal([pick(0, 0, 215), pick(70, 0, 450)], [0, handles[0]]);
});

test("collision shapes alone decide, even where they miss the model", async () => {
  // The model faces south, so its left is the east.
  const building = blockShape(300, [
    { Shape: SPHERE, Vertices: Float32Array.of(0, 400, 0), BoundsRadius: 50 },
    { Shape: BOX, Vertices: Float32Array.of(300, 20, 40, 260, -20, 0) },
  ]);
  const { handles, pick } = await scene([["htow", 0, 0]], { building });
  assert.equal([pick(400, 0), pick(0, -280), pick(460, 0), pick(100, -100)], [handles[0], handles[0], 0, 0]);
});

test("the nearest model wins: a soldier in front of a hall, and the hall over one behind it", async () => {
  const { handles, pick } = await scene([
    ["htow", 0, 0],
    ["hfoo", 0, -230],
    ["hfoo", 0, 230],
  ]);
  assert.equal([pick(0, -230, 25), pick(0, 230, 15)], [handles[1], handles[0]]);
});

test("a distant speck is hit from a few pixels off", async () => {
  const { handles, picker, pixelOf } = await scene([["hfoo", 0, 0]], { distance: 30_000 });
  const { x, y } = pixelOf(0, 0, 15);
  assert.equal(
    [3, 6].map((off) => picker.widgetAt({ x: x + off, y })),
    [handles[0], 0],
  );
});

test("trees and items are picked, but give way to a unit among them", async () => {
  const destructables = [standing(-1, blockShape(200), 0, 0)];
  const items = [standing(-9, blockShape(30), 60, 0)];
  const { handles, pick } = await scene([["hfoo", -60, 0]], { destructables, items });
  assert.equal([pick(0, -80), pick(60, 0, 10), pick(-60, 0, 15), pick(300, 0)], [-1, -9, handles[0], 0]);
});

test("an order aimed at the ground by a trunk is aimed at the tree, which has no hover there", async () => {
  const { picker, pick, pixelOf } = await scene([], { destructables: [standing(-1, blockShape(20), 0, 0)] });
  assert.equal(
    [pick(50, -50), picker.targetAt(pixelOf(50, -50, 0)), picker.targetAt(pixelOf(80, -50, 0))],
    [0, -1, 0],
  );
});

test("a hidden unit is not picked or boxed, and has no overhead point", async () => {
  const { land, picker, handles, pick, pixelOf } = await scene([["hfoo", 0, 0]]);
  const seen = () => [pick(0, 0, 15), picker.unitsOnScreen(() => true).length, picker.overheadOf(handles[0])];
  assert.equal(seen(), [handles[0], 1, pixelOf(0, 0, 30 + 30)]);
  hideUnit(land.game, handles[0]);
  await land.match.advance(1);
  assert.equal(seen(), [0, 0, undefined]);
});

test("a ray at a shape's middle meets it at the same distance however it is turned and scaled", () => {
  const shapes = [
    blockShape(100),
    blockShape(100, [{ Shape: SPHERE, Vertices: Float32Array.of(0, 0, 25), BoundsRadius: 50 }]),
    blockShape(100, [{ Shape: BOX, Vertices: Float32Array.of(-9, -9, 0, 9, 9, 75) }]),
  ];
  const size = fc.double({ min: 0.5, max: 3, noNaN: true });
  const property = fc.property(
    fc.constantFrom(...shapes),
    fc.nat(628),
    size,
    size,
    (shape, turn, wide, tall) => {
      const placed = { ...standing(-1, shape, 40, 70), angle: turn / 100, scale: [wide, 1, tall] };
      const distance = distanceToShape({ origin: [40.01, 70.003, 1000], direction: [0, 0, -1] }, placed);
      return Math.abs(distance - (1000 - 75 * tall)) < 0.1;
    },
  );
  fc.assert(property, { seed: 1 });
});

test("the shapes overlay shows a pick shape that is off the model and its footprint", async () => {
  const building = blockShape(300, [
    { Shape: SPHERE, Vertices: Float32Array.of(0, 400, 0), BoundsRadius: 50 },
  ]);
  const { land, picker, handles } = await scene([["ngol", 0, 0]], { building });
  const lines = [];
  addGeometry(lines, land.game, picker.placedShapeOf(handles[0]));
  const westAndEast = (color) => {
    const xs = lines.filter((_, at) => at % 8 === 0 && lines.slice(at + 4, at + 8).join() === color.join());
    return [Math.round(Math.min(...xs)), Math.round(Math.max(...xs))];
  };
  const { model, pickShape, walls } = GEOMETRY_COLORS;
  assert.equal([model, pickShape, walls].map(westAndEast), [
    [-150, 150],
    [350, 450],
    [-128, 128],
  ]);
});

test.run();
