import { test } from "uvu";
import * as assert from "uvu/assert";
import { browserTests, openGame, step } from "../support/browser.ts";
import { builtInMapBytes } from "../support/map-files.ts";
import { dragMouse, hashOf } from "./page-facts.ts";

const browserTest = browserTests();

browserTest(
  "the sandbox spawns and paints, overlays show it, and timings are plotted",
  async ({ page, url }) => {
    await openGame(page, url, { map: "flat", units: 0 }, { drawing: false });
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    const obstacleCount = () => page.evaluate(() => window.warflow.session.match.game.obstacles.length);
    await page.keyboard.press("F7");
    await page.getByLabel("Unit type").selectOption("hkni");
    await page.getByLabel("How many").selectOption("10");
    await press("Red");
    await page.mouse.click(480, 360);
    await press("Blue");
    await page.mouse.click(820, 150);
    await press("Paint walls");
    await dragMouse(page, { x: 640, y: 250 }, { x: 640, y: 470 });
    await step(page, 1);
    assert.equal(await page.locator("#scoreboard .alive").allInnerTexts(), ["10", "10"]);
    const painted = await obstacleCount();
    assert.ok(painted > 15);
    await press("Clear walls");
    await page.mouse.click(640, 250);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Control+a");
    await page.mouse.click(800, 360, { button: "right" });
    await step(page, 8);
    assert.is(await obstacleCount(), painted - 1);

    const hash = await hashOf(page);
    for (const [name, hasImage] of [
      ["Pathing", true],
      ["Regions", true],
      ["Flow", false],
      ["Route", false],
    ]) {
      const plain = await step(page);
      await press(name);
      const frame = await step(page);
      const hasShownImage = await page.evaluate(() => window.warflow.session.overlay.image !== undefined);
      if (hasImage) assert.ok(hasShownImage, name);
      else assert.ok(frame.triangles > plain.triangles + 100, name);
      await press(name);
    }
    assert.is(await page.evaluate(() => window.warflow.session.overlay), undefined);
    assert.is(await hashOf(page), hash);

    await page.waitForTimeout(250);
    await step(page, 1);
    assert.is(await page.locator(".phase-plot canvas").count(), 2);
    assert.match(await page.innerText("#tools"), /steer\s+\d+\.\d\d[\s\S]+draw\s+\d+\.\d\d/);
  },
);

browserTest(
  "the benchmark page runs a suite on a picked map, and names a file that is not one",
  async ({ page, url }) => {
    const pick = (name, bytes) =>
      page.setInputFiles("#map-files", { name, mimeType: "", buffer: Buffer.from(bytes) });
    const run = async () => {
      await page.click("#run");
      await page.waitForSelector("#stop", { state: "hidden" });
      return page.innerText("#status");
    };
    await page.goto(`${url}bench.html`);
    for (const name of [/^tick/, /^crowd/, /^save/, /^script/, /^clash/])
      await page.getByLabel(name).uncheck();
    await pick("<i>mine.w3x", await builtInMapBytes("flat"));
    assert.is(await run(), "Finished.");
    const titles = await page.locator(".case h2").allTextContents();
    assert.match(titles.join("\n"), /^flowfield: <i>mine\.w3x.*\npath: <i>mine\.w3x.*$/);
    for (const name of ["js-heap", "js-bucket", "pathfinding"]) {
      assert.match(await page.innerText("#results"), new RegExp(`${name}\\s+[\\d.,]+ ms\\s+[\\d.,]+× ours`));
    }
    assert.is(await page.locator(".case canvas").count(), 2);

    await pick("notes.txt", "not a map");
    assert.match(await run(), /^notes\.txt: not a map/);
  },
);

test.run();
