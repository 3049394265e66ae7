import { test } from "uvu";
import * as assert from "uvu/assert";
import { browserTests, openGame, step } from "../support/browser.ts";
import { clickFrame, colorShares, frameText } from "./hud-facts.ts";
import {
  advance,
  cameraOf,
  distance,
  dragMouse,
  groundAt,
  meanOf,
  placesOf,
  selectedUnits,
} from "./page-facts.ts";

const browserTest = browserTests();
const SECOND = 32;

browserTest("an army is selected with the mouse, ordered, and seen to move", async ({ page, url }) => {
  await openGame(page, url, { units: 1000 });
  await step(page);
  await dragMouse(page, { x: 640, y: 130 }, { x: 20, y: 700 });
  const army = await selectedUnits(page);
  assert.is(army.length, 500);
  const start = meanOf(await placesOf(page, army));

  // Away from the enemy, where it would not go by itself.
  const spot = { x: 110, y: 200 };
  const goal = await groundAt(page, spot);
  const clip = { x: spot.x - 40, y: spot.y - 40, width: 80, height: 80 };
  const redAtSpot = async () => (await colorShares(page, clip)).red;
  assert.ok((await redAtSpot()) < 0.01);
  await page.mouse.click(spot.x, spot.y, { button: "right" });
  await step(page, 25 * SECOND);

  assert.ok(distance(start, goal) > 1500);
  assert.ok(distance(meanOf(await placesOf(page, army)), goal) < 400);
  assert.ok((await redAtSpot()) > 0.05);
  assert.is(await frameText(page, "GroupTitle"), "500 selected");
});

browserTest("wheel, arrows, edge, middle button and minimap move the camera", async ({ page, url }) => {
  await openGame(page, url, { map: "flat", units: 0 }, { drawing: false });
  async function change(action, seconds = 0.3) {
    await step(page);
    const before = await cameraOf(page);
    await action();
    await page.evaluate((time) => window.warflow.step(0, time), seconds);
    const after = await cameraOf(page);
    await page.keyboard.up("ArrowUp");
    await page.mouse.move(640, 360);
    return { x: after.x - before.x, y: after.y - before.y, zoom: after.distance / before.distance };
  }
  await page.mouse.move(800, 360);
  const wheel = await change(async () => {
    const arrived = page.evaluate(() => new Promise((resolve) => addEventListener("wheel", () => resolve())));
    await page.evaluate(() => 0);
    await Promise.all([arrived, page.mouse.wheel(0, -900)]);
  }, 2);
  assert.ok(wheel.zoom < 0.2 && wheel.x > 500);
  assert.ok((await change(() => page.keyboard.down("ArrowUp"))).y > 300);
  assert.ok((await change(() => page.mouse.move(0, 300))).x < -300);
  const drag = await change(() => dragMouse(page, { x: 700, y: 300 }, { x: 400, y: 300 }, "middle"));
  assert.ok(drag.x > 300 && Math.abs(drag.y) < 5);
  await clickFrame(page, "MiniMapFrame", { across: 0.2, down: 0.8 });
  const { x, y } = await cameraOf(page);
  assert.ok(x < -1500 && y < -1500);
});

browserTest(
  "keys, buttons and the minimap give orders; a lost battle can be fought again",
  async ({ page, url }) => {
    await openGame(page, url, { map: "flat", units: 40 }, { drawing: false });
    await page.keyboard.press("Control+a");
    await page.keyboard.press("Control+3");
    await step(page);
    await page.keyboard.down("Shift");
    await clickFrame(page, "GroupButton_1");
    await page.keyboard.up("Shift");
    const army = await selectedUnits(page);
    assert.ok(army.length > 0 && army.length < 20);

    await clickFrame(page, "CommandButton_0");
    await clickFrame(page, "MiniMapFrame", { across: 0.11, down: 0.11 });
    await advance(page, 14 * SECOND);
    const { x, y } = meanOf(await placesOf(page, army));
    assert.ok(x < -2500 && y > 2500, `${x},${y}`);

    await page.evaluate(() => {
      const spawn = { kind: "spawn", player: 1, unitTypeId: "hkni", count: 60, x: 0, y: 0 };
      window.warflow.session.match.submit(spawn);
    });
    await page.keyboard.press("Escape");
    assert.equal(await selectedUnits(page), []);
    await clickFrame(page, "ControlGroupButton_3");
    const alive = await page.evaluate(() => window.warflow.session.match.game.players[0].alive);
    assert.is((await selectedUnits(page)).length, alive);
    await page.keyboard.press("a");
    await clickFrame(page, "MiniMapFrame");
    await step(page, 120 * SECOND);
    assert.is(await page.innerText("#banner-title"), "Defeat");
    assert.is(await page.innerText("#own-side .alive"), "0");
    // Summons and friendly fire make it other than the size of the army.
    const kills = await page.evaluate(() => window.warflow.session.match.game.players[1].kills);
    assert.ok(kills > 10);
    assert.is(await page.innerText("#enemy-side .kills"), `${kills} kills`);
    await page.click("#banner-restart");
    await step(page);
    assert.not(await page.isVisible("#banner"));
    assert.is(await page.innerText("#own-side .alive"), "20");
  },
);

browserTest("the match runs by the clock with no frames, and Pause pauses it", async ({ page, url }) => {
  await openGame(page, url, { map: "flat", units: 40 }, { drawing: false });
  await page.keyboard.press("+");
  assert.is(await page.evaluate(() => window.warflow.session.driver.speed), 2);
  await page.keyboard.press("Pause");
  await page.waitForFunction(() => window.warflow.session.match.tick > 10, null, { polling: 20 });
  await page.keyboard.press("Pause");
  await advance(page, 0);
  const tick = () => page.evaluate(() => window.warflow.session.match.tick);
  const paused = await tick();
  await page.waitForTimeout(200);
  assert.is(await tick(), paused);
});

test.run();
