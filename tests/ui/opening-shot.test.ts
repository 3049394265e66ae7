import { test } from "uvu";
import * as assert from "uvu/assert";
import { OpeningShot } from "../../host-ts/ui/camera/opening-shot.ts";
import { sitDown } from "./table.ts";

async function opening() {
  const table = await sitDown({ armyUnits: 1000 });
  const { rig, picker } = table.controls;
  const shot = new OpeningShot(table.match.game, rig, 0);
  async function watch(seconds, playerIsBusy = false) {
    for (let second = 0; second < seconds; second++) {
      await table.match.advance(32);
      shot.update(playerIsBusy);
      rig.update(1);
    }
    return rig.camera.distance;
  }
  return { rig, watch, countOnScreen: () => picker.unitsOnScreen(() => true).length };
}

test("it opens on every unit, and closes in on the fight", async () => {
  const { rig, watch, countOnScreen } = await opening();
  const wide = rig.camera.distance;
  assert.is(countOnScreen(), 1000);
  assert.ok((await watch(15)) < 0.8 * wide);
  assert.ok(countOnScreen() > 300);
});

test("it gives way for good once the player selects or moves the camera", async () => {
  const selecting = await opening();
  const held = await selecting.watch(2);
  await selecting.watch(1, true);
  assert.is(await selecting.watch(8), held);

  const zooming = await opening();
  zooming.rig.zoom(-1, { x: 640, y: 360 });
  const chosen = await zooming.watch(2);
  assert.ok(Math.abs((await zooming.watch(8)) - chosen) < 1);
});

test.run();
