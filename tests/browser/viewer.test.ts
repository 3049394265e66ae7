import { test } from "uvu";
import * as assert from "uvu/assert";
import { browserTests, openViewer, showInViewer } from "../support/browser.ts";
import { assertMatchesReference } from "../support/reference-image.ts";
import { CHART_MIDDLE, chartFiles } from "./layer-chart.ts";
import { particleChartFiles } from "./particle-chart.ts";

const browserTest = browserTests();

/** How many pixels of the stage are strongly red, and how many strongly blue. */
function teamPixels(page) {
  return page.evaluate(async () => {
    await window.warflowViewer.step({});
    const context = new OffscreenCanvas(320, 180).getContext("2d");
    context.drawImage(document.querySelector("#stage canvas"), 0, 0, 320, 180);
    const { data } = context.getImageData(0, 0, 320, 180);
    const counts = { red: 0, blue: 0 };
    for (let at = 0; at < data.length; at += 4) {
      const [red, green, blue] = data.subarray(at, at + 3);
      if (red > 60 && red > 3 * Math.max(green, blue)) counts.red++;
      if (blue > 60 && blue > 2 * Math.max(red, green)) counts.blue++;
    }
    return counts;
  });
}

browserTest("the viewer shows a pack model, its sequences and a team's colour", async ({ page, url }) => {
  await openViewer(page, url, { model: "Footman", sequence: "walk" });
  assert.is(await page.locator("#name").textContent(), "Footman");
  assert.match(await page.locator("#sequences").inputValue(), /^Walk/);
  const first = await teamPixels(page);
  await page.getByTitle("Player 2", { exact: true }).click();
  const second = await teamPixels(page);
  assert.ok(first.red > 100 && second.red < first.red / 4, JSON.stringify([first, second]));
  assert.ok(second.blue > first.blue + 100, JSON.stringify([first, second]));
});

browserTest("the viewer names a broken model, and goes on to show another", async ({ page, url }) => {
  await openViewer(page, url);
  const broken = {
    name: "cut.mdx",
    mimeType: "application/octet-stream",
    buffer: Buffer.from("MDLXVERS\x04"),
  };
  await page.locator("#files").setInputFiles(broken);
  await page.locator("#error").waitFor();
  assert.match(await page.locator("#error").textContent(), "cut.mdx");
  await showInViewer(page, { model: "Footman" });
  assert.ok(await page.locator("#error").isHidden());
  assert.ok((await teamPixels(page)).red > 100);
});

browserTest("the viewer lists the pack's figures by the pack's own names", async ({ page, url }) => {
  await openViewer(page, url);
  await page.locator("#search").fill("units\\human\\ gyrocopter");
  assert.equal(await page.locator("#models option").allTextContents(), ["Flying Machine"]);
});

browserTest(
  "filter modes, team colour, texture animation and billboards keep their looks",
  async ({ page, url }) => {
    await page.setViewportSize({ width: 280, height: 160 });
    await openViewer(page, url, { bare: "" });
    await page.locator("#files").setInputFiles(chartFiles());
    // The viewer turns a model to face -2.2 radians. This is the third round of its Stand.
    const camera = { heading: Math.PI - 2.2, pitch: 0.02, distance: 300, target: CHART_MIDDLE };
    await showInViewer(page, { model: "chart.mdl", team: 1, seconds: 2.5, camera });
    // One square is over 2% of the picture.
    await assertMatchesReference(page, "layer-chart", await page.screenshot(), { share: 0.004 });
  },
);

browserTest(
  "particles' filter modes, stages, cells, tails and spaces, and a ribbon, keep their looks",
  async ({ page, url }) => {
    await page.setViewportSize({ width: 280, height: 180 });
    await openViewer(page, url, { bare: "" });
    await page.locator("#files").setInputFiles(particleChartFiles());
    const camera = { heading: Math.PI - 2.2, pitch: 0.02, distance: 310, target: CHART_MIDDLE };
    await showInViewer(page, { model: "particles.mdl", team: 1, seconds: 2.9, camera });
    await assertMatchesReference(page, "particle-chart", await page.screenshot(), { share: 0.004 });
  },
);

test.run();
