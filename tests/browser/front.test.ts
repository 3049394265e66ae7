import { test } from "uvu";
import * as assert from "uvu/assert";
import { browserTests, openGame, step } from "../support/browser.ts";
import { press, settle, shownWords } from "./front-driver.ts";

const browserTest = browserTests();
const SMALL_VIEWPORT = { width: 640, height: 480 };
const MATCHES = 10;
/** Far less than one match holds. */
const MOST_GROWTH_BYTES = 6e6;
/** Sounds and stored saves have a few at any moment. Each match has over a dozen. */
const MOST_NEW_LISTENERS = 30;

/** Puts an army by the enemy's hall, and plays until the script has said who won. */
async function overrun(page) {
  await page.evaluate(() => {
    const { match, world, player } = window.warflow.session;
    const { startX: x, startY: y } = world.map.info.players.find(({ id }) => id !== player);
    match.submit({ kind: "spawn", player, unitTypeId: "hmtm", count: 150, x, y });
  });
  for (let round = 0; round < 20 && !(await shownWords(page)).includes("Victory!"); round++)
    await step(page, 160);
}

async function useGameMenu(page, ...keys) {
  for (const key of ["F10", ...keys]) await page.keyboard.press(key);
  await settle(page);
}

/** What is still held after a collection. */
async function holdings(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("HeapProfiler.collectGarbage");
  await devTools.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize = 0 } = await devTools.send("Runtime.getHeapUsage");
  const { jsEventListeners } = await devTools.send("Memory.getDOMCounters");
  const rest = await page.evaluate(() => ({
    games: window.games.filter((game) => game.deref()).length,
    canvases: document.querySelectorAll("canvas").length,
  }));
  return { bytes: usedSize + backingStorageSize, jsEventListeners, ...rest };
}

browserTest(
  "from the menu to a skirmish, its scores and another map; ten matches do not grow memory",
  async ({ page, url }) => {
    await page.setViewportSize(SMALL_VIEWPORT);
    await openGame(page, url, { menu: "", units: 20, seed: 5, threads: 0 }, { drawing: false });
    await settle(page);
    assert.not(await page.isVisible("#title-bar"));
    await press(page, "Skirmish", "Random", "Undead", "Computer (normal)", "Computer (easy)", "Red", "Green");
    await press(page, "Team 2", ["Team 1", -1]);
    assert.match(await shownWords(page), "You need an opponent");
    await press(page, "Start");
    assert.ok(await page.isVisible("#front"));
    await press(page, ["Team 1", 1], "Team 2", "Start");
    const options = await page.evaluate(() => window.warflow.session.match.options);
    assert.equal(
      [options.seed, options.races[1], options.difficulties[1], options.colors[0]],
      [5, "undead", "easy", 6],
    );

    await overrun(page);
    await page.keyboard.press("l");
    await step(page, 2);
    await settle(page);
    assert.match(
      await shownWords(page),
      /Victory\n.*\(you\)\nHumans\nWon\n150\n.*Undead\nLost\n.*Army.*Kills/s,
    );

    await press(page, "Main menu", "Battle", "Flat");
    const slider = await page.evaluate(() => {
      const { tree } = window.warflow.front.overlay;
      const { rect } = tree.drawing.frames.findLast(
        ({ frame }) => frame.kind === "Slider" && frame.width > frame.height,
      ).frame;
      return tree.toPixels(rect.left + 0.008, (rect.top + rect.bottom) / 2);
    });
    await page.mouse.click(...slider);
    await press(page, "Fight");
    assert.equal(
      [await page.innerText("#map-name"), await page.innerText("#own-side .alive")],
      ["Flat", "500"],
    );

    await page.evaluate(() => {
      window.games = [];
    });
    const counts = [];
    for (let played = 0; played < MATCHES; played++) {
      await page.evaluate(() => window.games.push(new WeakRef(window.warflow.session.match.game)));
      await step(page, 2);
      if (played === 1 || played === 8) {
        await useGameMenu(page, "e", "q");
        await press(page, "Play again");
      } else await useGameMenu(page, "e", "r");
      if (played === 2) counts.push(await holdings(page));
    }
    const [early, late] = [...counts, await holdings(page)];
    assert.ok(late.games <= Math.min(early.games, 1), `${late.games} matches are still held`);
    assert.is(late.canvases, early.canvases);
    assert.ok(late.jsEventListeners - early.jsEventListeners < MOST_NEW_LISTENERS);
    assert.ok(late.bytes - early.bytes < MOST_GROWTH_BYTES, `${late.bytes - early.bytes} bytes more`);
  },
);

test.run();
