import { test } from "uvu";
import * as assert from "uvu/assert";
import { loadNodePlatform } from "../../host-ts/cli/core-platform.ts";
import { builtFile } from "../../host-ts/cli/files/built-files.ts";
import { openBaseFiles, openMapLayer } from "../../host-ts/cli/files/open-files.ts";
import { createPlayServer, listen, siteRoute } from "../../host-ts/cli/server/play-server.ts";
import { loadWorld } from "../../host-ts/match/load-world.ts";
import { Match } from "../../host-ts/match/match.ts";
import { browserTests, openGame, step } from "../support/browser.ts";
import { hashOf } from "./page-facts.ts";

const browserTest = browserTests();
const UNITS = 2000;
const SEED = 7;
const TICKS = 1200;

async function playInNode() {
  const ignore = () => {};
  const base = await openBaseFiles(undefined, ignore);
  const world = await loadWorld(base, await openMapLayer("clash", base), ignore);
  const match = await Match.start(world, await loadNodePlatform(), {
    seed: SEED,
    armyUnits: UNITS,
    threads: 0,
  });
  await match.advance(TICKS);
  assert.ok(match.game.players[0].kills > 0, "the armies must have fought");
  return match.hash();
}

const expected = await playInNode();

async function playInPage(page, url, parameters) {
  await openGame(page, url, { units: UNITS, seed: SEED, ...parameters }, { drawing: false });
  // Frames in between, since drawing must leave the match alone.
  for (let part = 0; part < 3; part++) await step(page, TICKS / 3);
  return hashOf(page);
}

browserTest(
  "workers in Chromium give Node's hash for the same seed, and not for another",
  async ({ page, url }) => {
    assert.is(await playInPage(page, url, { threads: 2 }), expected);
    assert.is(page.workers().length, 2);
    assert.is.not(await playInPage(page, url, { threads: 1, seed: SEED + 1 }), expected);
  },
);

browserTest("without cross-origin isolation the game runs inline, to the same hash", async ({ page }) => {
  function dropIsolation(_request, response) {
    response.removeHeader("Cross-Origin-Opener-Policy");
    response.removeHeader("Cross-Origin-Embedder-Policy");
    if (response.req.url.startsWith("/install/")) response.end();
    return response.writableEnded;
  }
  const server = createPlayServer([
    dropIsolation,
    siteRoute(builtFile("web"), { map: "clash", units: UNITS }),
  ]);
  try {
    assert.is(await playInPage(page, `http://127.0.0.1:${await listen(server, 0)}/`, {}), expected);
    assert.is(await page.evaluate(() => crossOriginIsolated), false);
    assert.is(page.workers().length, 0);
  } finally {
    server.close();
  }
});

test.run();
