import { test } from "uvu";
import * as assert from "uvu/assert";
import { BEST_QUALITY } from "../../host-ts/render/quality.ts";
import { showcaseMap } from "../render/showcase.ts";
import { browserTests, openGame, step } from "../support/browser.ts";
import { assertMatchesReference, decodePng } from "../support/reference-image.ts";
import { clickFrame } from "./hud-facts.ts";
import { hashOf } from "./page-facts.ts";

const browserTest = browserTests();
const MOST_FIRST_BYTES = 5e6;
const SMALL_VIEWPORT = { width: 480, height: 270 };
const POND_PIXEL = [400, 255];
const PAINTED_PIXEL = [240, 190];

/** Draws a frame, and gives the red, green and blue of its pixels at a tenth of the size. */
function picture(page) {
  return page.evaluate(async () => {
    await window.warflow.step(0);
    const context = new OffscreenCanvas(48, 27).getContext("2d");
    context.imageSmoothingQuality = "high";
    context.drawImage(window.warflow.session.canvas, 0, 0, 48, 27);
    return [...context.getImageData(0, 0, 48, 27).data].filter((_, index) => index % 4 < 3);
  });
}

/** Sets what a map's script would. */
function surround(page, changes) {
  return page.evaluate((wanted) => {
    Object.assign(window.warflow.session.match.script.stage.partsByName().surroundings, wanted);
  }, changes);
}

function meanDifference(one, other) {
  return one.reduce((sum, value, index) => sum + Math.abs(value - other[index]), 0) / one.length;
}

browserTest(
  "the first playable frame needs under 5 MB, and other art comes as it is used",
  async ({ page, url }) => {
    let bytes = 0;
    page.on("response", (response) => {
      bytes += Number(response.headers()["content-length"] ?? 0);
    });
    await openGame(page, url, {}, { drawing: false });
    assert.is((await step(page)).unitsDrawn, 10_000);
    assert.ok(bytes > 1e6 && bytes < MOST_FIRST_BYTES, `${bytes} bytes`);

    const before = bytes;
    await page.evaluate(() => window.warflow.session.match.game.units.create("etol", 0, 0, 0));
    await step(page, 1);
    assert.ok(bytes > before && bytes < before + 500_000, `${bytes - before} bytes more`);
  },
);

browserTest("a lost context holds the match, and comes back with the same picture", async ({ page, url }) => {
  await page.setViewportSize(SMALL_VIEWPORT);
  await openGame(page, url, { map: "duel" });
  await step(page, 32);
  const [before, hash] = [await picture(page), await hashOf(page)];
  await page.evaluate(() => {
    const contexts = [...document.querySelectorAll("#battlefield canvas")].map((one) =>
      one.getContext("webgl2"),
    );
    window.losers = contexts.map((gl) => gl.getExtension("WEBGL_lose_context"));
    for (const loser of window.losers) loser.loseContext();
  });
  await page.getByText("The browser has reset its graphics").waitFor();
  const blindFrames = await page.evaluate(() => window.warflow.play(20));
  assert.equal([blindFrames.at(-1).drawCalls, await hashOf(page)], [0, hash]);

  await page.evaluate(() => window.losers.map((loser) => loser.restoreContext()));
  await page.locator("#message").waitFor({ state: "hidden" });
  const difference = meanDifference(before, await picture(page));
  // Clouds and leaves have moved a little.
  assert.ok(difference < 4, `the picture differs by ${difference}`);
  assert.is(await hashOf(page), hash);
  await page.evaluate(() => window.warflow.play(3));
  assert.is.not(await hashOf(page), hash);
});

browserTest("weather and filters show, and a missing one warns once", async ({ page, url }) => {
  await page.setViewportSize(SMALL_VIEWPORT);
  await openGame(page, url, { map: "flat", units: 0, fog: 0 });
  const area = { minX: -9000, minY: -9000, maxX: 9000, maxY: 9000 };
  const clear = await picture(page);
  await page.evaluate(
    (weather) => window.warflow.session.worldView.sky.weather.push(...weather),
    ["SNbs", "XXxx"].map((id) => ({ id, area, isEnabled: true })),
  );
  assert.ok(meanDifference(clear, await picture(page)) > 5);

  const red = { color: [1, 0, 0, 1], window: [0, 0, 1, 1] };
  const filter = { blending: "blend", from: red, to: red, startSeconds: 0, seconds: 0 };
  await surround(page, {
    filter: { ...filter, texture: "ReplaceableTextures\\CameraMasks\\Black_mask.tga" },
  });
  assert.equal((await picture(page)).slice(0, 3), [0, 0, 0]);
  await surround(page, { filter: { ...filter, texture: "Absent.blp" } });
  assert.equal((await picture(page)).slice(0, 3), [255, 0, 0]);
  await page.locator("#notices-button").dispatchEvent("click");
  const notices = await page.locator("#notices").textContent();
  assert.equal([notices.split("weather XXxx").length, notices.split("Absent.blp").length], [2, 2]);
});

browserTest("the lowest quality draws less, and every unit", async ({ page, url }) => {
  await openGame(page, url, {}, { drawing: false });
  // A level cuts the budget, so it shows where a view would spend most of that: close to the armies.
  await step(page, 400);
  await page.evaluate(() => window.warflow.session.controls.rig.jumpTo({ x: 0, y: 0, distance: 2400 }));
  const best = await step(page);
  await page.keyboard.press("F10");
  await clickFrame(page, "OptionsButton");
  await clickFrame(page, "WarflowQualitySlider", { across: 0.02 });
  const lowest = await step(page);
  assert.equal([best.quality, lowest.quality, lowest.unitsDrawn], [4, 0, best.unitsDrawn]);
  assert.ok(lowest.triangles < best.triangles * 0.75, `${lowest.triangles} of ${best.triangles} triangles`);
  assert.is(await page.evaluate(() => window.warflow.session.canvas.width), 1280 * 0.7);
});

/** Opens the showcase of a tileset, with the camera on its cliffs. */
async function openShowcase(page, url, tileset) {
  await page.setViewportSize(SMALL_VIEWPORT);
  await page.route("**/showcase.w3x", (route) => route.fulfill({ body: Buffer.from(showcaseMap(tileset)) }));
  await openGame(page, url, { map: "showcase.w3x", units: 0, fog: 0, threads: 0 });
  await page.evaluate(() => window.warflow.session.controls.rig.jumpTo({ x: 0, y: 100, distance: 2500 }));
}

/** The world alone as a PNG, at a fixed moment so that clouds and waves stand still. */
async function stillOf(page) {
  const address = await page.evaluate(async (quality) => {
    const { session } = window.warflow;
    await session.renderer.whenLoaded(session.worldView);
    session.update(0, 0);
    session.draw(0, quality);
    return session.canvas.toDataURL();
  }, BEST_QUALITY);
  return Buffer.from(address.split(",")[1], "base64");
}

browserTest(
  "cliffs, ramps, tiles and water keep their look, and the land's changes show",
  async ({ page, url }) => {
    await openShowcase(page, url, "Y");
    const still = await stillOf(page);
    await assertMatchesReference(page, "cliffs", still, { share: 0.003 });

    async function colorAt(x, y) {
      const { width, pixels } = await decodePng(page, await stillOf(page));
      return [...pixels.subarray(4 * (y * width + x)).subarray(0, 3)];
    }
    await surround(page, { waterTint: [1, 0, 0, 1] });
    assert.ok((await colorAt(...POND_PIXEL))[2] < 40);
    await surround(page, { fog: { start: 0, end: 10, color: [0, 1, 0, 1] } });
    assert.equal(await colorAt(240, 100), [0, 255, 0]);
    await surround(page, { fog: undefined, waterTint: undefined });
    assert.ok(still.equals(await stillOf(page)));

    await page.evaluate(() => {
      const { land } = window.warflow.session.worldView;
      for (const x of [-128, 0, 128]) for (const y of [-128, -256, -384]) land.paintTile(x, y, "Dlav");
    });
    const [red, green, blue] = await colorAt(...PAINTED_PIXEL);
    assert.ok(red > 180 && red > 1.4 * green && blue < 90, `${[red, green, blue]}`);
  },
);

test.run();
