// What the browser tests read from the page.
import { POSE_WORDS, POSE_X, POSE_Y, SLOT_MASK } from "../../host-ts/core/published.ts";

export function selectedUnits(page) {
  return page.evaluate(() => [...window.warflow.session.controls.selection.units]);
}

/** Where each unit stands in the world, and its pixel on the screen. */
export function placesOf(page, units) {
  const poses = units.map((unit) => (unit & SLOT_MASK) * POSE_WORDS);
  return page.evaluate(
    (words) => {
      const { match, controls, ground } = window.warflow.session;
      return words.map(([xWord, yWord]) => {
        const { [xWord]: x, [yWord]: y } = match.game.current.poseFloats;
        const pixel = { x: 0, y: 0 };
        controls.rig.camera.worldToScreen(x, y, ground.heightAt(x, y), pixel);
        return { x, y, pixel };
      });
    },
    poses.map((pose) => [pose + POSE_X, pose + POSE_Y]),
  );
}

export function meanOf(points) {
  const mean = (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function groundAt(page, pixel) {
  return page.evaluate((at) => window.warflow.session.controls.picker.groundAt(at), pixel);
}

export function cameraOf(page) {
  return page.evaluate(() => {
    const { target, distance } = window.warflow.session.controls.rig.camera;
    return { x: target[0], y: target[1], distance };
  });
}

export function hashOf(page) {
  return page.evaluate(() => window.warflow.session.match.hash());
}

/** Runs ticks without drawing, which is the slow part. */
export function advance(page, ticks) {
  return page.evaluate((count) => window.warflow.session.match.advance(count), ticks);
}

export async function dragMouse(page, from, to, button = "left") {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down({ button });
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up({ button });
}
