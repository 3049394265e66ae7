import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { GAME_DISTANCE, GAME_PITCH } from "../../host-ts/ui/camera/camera.ts";
import { CameraRig } from "../../host-ts/ui/camera/camera-rig.ts";
import { CLOSEST_DISTANCE } from "../../host-ts/ui/camera/framing.ts";

const FRAME = 1 / 60;
const BOUNDS = { minX: -8192, minY: -6144, maxX: 8192, maxY: 6144 };
const level = { heightAt: () => 0 };
const hills = { heightAt: (x, y) => 300 + 120 * Math.sin(x / 700) * Math.cos(y / 900) };
const pixels = fc.record({ x: fc.integer({ min: 0, max: 1280 }), y: fc.integer({ min: 0, max: 720 }) });

function run(rig, seconds, frame = FRAME) {
  for (let count = 0; count < Math.round(seconds / frame); count++) rig.update(frame);
}

function pixelOf(rig, { x, y }, ground = level) {
  const pixel = { x: 0, y: 0 };
  rig.camera.worldToScreen(x, y, ground.heightAt(x, y), pixel);
  return pixel;
}

function assertNear(actual, expected, slack) {
  const gap = Math.hypot(actual.x - expected.x, actual.y - expected.y);
  assert.ok(gap <= slack, `${actual.x},${actual.y} is ${gap} from ${expected.x},${expected.y}`);
}

test("it starts at the game's distance and angle, with north up and east to the right", () => {
  const rig = new CameraRig(level, BOUNDS);
  assert.is(rig.camera.distance, GAME_DISTANCE);
  assert.ok(Math.abs(rig.camera.pitch - GAME_PITCH) < 1e-9);
  assertNear(pixelOf(rig, { x: 0, y: 0 }), { x: 640, y: 360 }, 0.01);
  const northEast = pixelOf(rig, { x: 100, y: 100 });
  assert.ok(northEast.x > 640 && northEast.y < 360);
});

test("the ground under a pixel projects back to that pixel, at any zoom", () => {
  const rig = new CameraRig(hills, BOUNDS);
  const distances = fc.integer({ min: CLOSEST_DISTANCE, max: 30_000 });
  const property = fc.property(pixels, distances, (pixel, distance) => {
    rig.jumpTo({ x: 500, y: -300, distance });
    assertNear(pixelOf(rig, rig.camera.screenToGround(pixel.x, pixel.y, hills), hills), pixel, 0.5);
  });
  fc.assert(property, { seed: 1 });
});

test("tilting stops short of the horizon, leaves the whole-map view alone, and can be undone", () => {
  const rig = new CameraRig(level, BOUNDS);
  rig.tiltBy(100);
  run(rig, 2);
  assert.ok(rig.camera.pitch < GAME_PITCH / 2);
  const top = rig.camera.screenToGround(640, 0, level);
  assertNear(pixelOf(rig, top), { x: 640, y: 0 }, 0.5);
  rig.jumpTo({ x: 0, y: 0, distance: Infinity });
  assert.ok(Math.abs(rig.camera.pitch - GAME_PITCH) < 1e-6);
  rig.tiltBy(-4);
  rig.jumpTo({ x: 0, y: 0, distance: GAME_DISTANCE });
  assert.ok(Math.abs(rig.camera.pitch - GAME_PITCH) < 1e-6);
});

test("zooming keeps the ground under the cursor there", () => {
  const property = fc.property(pixels, fc.constantFrom(-5, -2, 1, 3), (pixel, notches) => {
    const rig = new CameraRig(hills, BOUNDS);
    rig.jumpTo({ x: 0, y: 0, distance: 3000 });
    const spot = rig.camera.screenToGround(pixel.x, pixel.y, hills);
    rig.zoom(notches, pixel);
    run(rig, 1);
    assert.is(rig.camera.distance > 3000, notches > 0);
    assertNear(pixelOf(rig, spot, hills), pixel, 1);
  });
  fc.assert(property, { seed: 2, numRuns: 40 });
});

test("zooming right out shows the whole map and little else, on any screen and from any corner", () => {
  const sizes = fc.integer({ min: 400, max: 3000 });
  const property = fc.property(sizes, sizes, pixels, (width, height, pixel) => {
    const rig = new CameraRig(level, BOUNDS);
    rig.resize(width, height);
    rig.jumpTo({ x: BOUNDS.maxX, y: BOUNDS.minY });
    rig.zoom(40, pixel);
    run(rig, 2);
    const southEast = pixelOf(rig, { x: BOUNDS.maxX, y: BOUNDS.minY });
    const northWest = pixelOf(rig, { x: BOUNDS.minX, y: BOUNDS.maxY });
    assert.ok(southEast.x < width && southEast.y < height && northWest.x > 0 && northWest.y > 0);
    assert.ok(southEast.x > 0.85 * width || southEast.y > 0.85 * height);
  });
  fc.assert(property, { seed: 3, numRuns: 40 });
});

test("panning covers the same ground at any frame rate, and stops at the map's edge", () => {
  const [fast, slow] = [1 / 240, 1 / 20].map((frame) => {
    const rig = new CameraRig(level, BOUNDS);
    rig.panning.x = 1;
    run(rig, 2, frame);
    return rig;
  });
  assert.ok(fast.camera.target[0] > 3000);
  assert.ok(Math.abs(slow.camera.target[0] / fast.camera.target[0] - 1) < 0.02);
  run(fast, 30);
  assert.ok(fast.camera.target[0] <= BOUNDS.maxX);
  assert.ok(pixelOf(fast, { x: BOUNDS.maxX, y: 0 }).x < 1280);
});

test("a drag carries the ground with the cursor, and lets go", () => {
  const rig = new CameraRig(hills, BOUNDS);
  const spot = rig.camera.screenToGround(300, 200, hills);
  rig.startDrag({ x: 300, y: 200 });
  rig.dragTo({ x: 900, y: 600 });
  run(rig, 2);
  rig.endDrag();
  rig.dragTo({ x: 0, y: 0 });
  run(rig, 1);
  assertNear(pixelOf(rig, spot, hills), { x: 900, y: 600 }, 1);
});

test("the target follows the ground, and the eye stays above a wall behind it", () => {
  const plateau = { heightAt: (_x, y) => (y < -400 ? 1000 : 0) };
  const rig = new CameraRig(plateau, BOUNDS);
  rig.jumpTo({ x: 0, y: -3000 });
  assert.is(rig.camera.target[2], 1000);
  rig.jumpTo({ x: 0, y: 0, distance: CLOSEST_DISTANCE });
  assert.ok(rig.camera.eye[1] < -400 && rig.camera.eye[2] > 1000);
});

test.run();
