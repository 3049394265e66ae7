import { test } from "uvu";
import * as assert from "uvu/assert";
import { browserTests, openGame, step } from "../support/browser.ts";
import { advance, cameraOf, distance, dragMouse, placesOf, selectedUnits } from "./page-facts.ts";

const browserTest = browserTests();
const MELEE = [{ map: "duel", units: 0 }, { drawing: false }];

/** Clicks a frame by name; with `label`, the key button beside that label. */
async function clickFrame(page, name, label) {
  const pixel = await page.evaluate(
    ([wanted, words]) => {
      const { tree } = window.warflow.session.ui;
      const isIt = ({ frame }) =>
        frame.name === wanted && (!words || frame.parent.find("WarflowKeyLabel")?.text === words);
      const { left, right, bottom, top } = tree.drawing.frames.find(isIt).frame.rect;
      return tree.toPixels((left + right) / 2, (bottom + top) / 2);
    },
    [name, label],
  );
  await page.mouse.click(...pixel);
}

/** All the words on the screen, with no spaces. */
function wordsOf(page) {
  return page.evaluate(() => {
    const { session } = window.warflow;
    session.update(performance.now(), 0);
    const texts = session.ui.tree.drawing.items.filter(({ kind }) => kind === "text");
    return texts.map(({ text }) => text.replaceAll(" ", "")).join("");
  });
}

browserTest("mouse and keys select, group, chat, ally, rebind and restart", async ({ page, url }) => {
  const { keyboard, mouse } = page;
  const read = (reader) => page.evaluate(reader);
  await openGame(page, url, ...MELEE);
  await step(page, 2);

  // The box holds the hall and the mine too.
  await dragMouse(page, { x: 200, y: 110 }, { x: 1000, y: 490 });
  const workers = await selectedUnits(page);
  assert.is(workers.length, 5);
  await keyboard.press("Control+1");
  await keyboard.press("F8");
  assert.is((await selectedUnits(page)).length, 1);
  await step(page);
  const [{ pixel }] = await placesOf(page, [workers[0]]);
  await mouse.dblclick(pixel.x, pixel.y - 10);
  assert.equal((await selectedUnits(page)).sort(), workers.toSorted());

  await keyboard.press("Backspace");
  await step(page);
  const home = await cameraOf(page);
  await mouse.move(1272, 300);
  await page.evaluate(() => window.warflow.step(0, 0.5));
  await mouse.move(640, 300);
  assert.ok((await cameraOf(page)).x > home.x + 500);
  await keyboard.press("Escape");

  await keyboard.press("Enter");
  await keyboard.type("1 |cffff0000 <b>gg");
  await keyboard.press("Enter");
  assert.equal(await selectedUnits(page), []);
  await advance(page, 1);
  await keyboard.press("F12");
  assert.match(await wordsOf(page), /Messages.*Player1:1\|cffff0000<b>gg/);
  await keyboard.press("F9");
  assert.match(await wordsOf(page), "Destroyeveryenemybuilding");
  await keyboard.press("Escape");

  await clickFrame(page, "UpperButtonBarAlliesButton");
  for (const name of ["AllyCheckBox", "GoldBackdrop", "AllianceAcceptButton"]) await clickFrame(page, name);
  await advance(page, 1);
  const purses = await read(() => window.warflow.session.match.game.players.map(({ gold }) => gold));
  assert.equal(purses.slice(0, 2), [400, 600]);

  await keyboard.press("F10");
  await clickFrame(page, "WarflowFullScreenButton");
  await page.waitForFunction(() => document.fullscreenElement, null, { polling: 50 });
  await keyboard.press("f");
  await page.waitForFunction(() => !document.fullscreenElement, null, { polling: 50 });
  await keyboard.press("k");
  await clickFrame(page, "WarflowKeyButton", "Next hall");
  await keyboard.press("Insert");
  await keyboard.press("F10");
  await keyboard.press("Insert");
  await step(page);
  assert.ok(distance(await cameraOf(page), home) < 20);

  for (const key of ["F10", "e", "r"]) await keyboard.press(key);
  await step(page);
  assert.is(await read(() => window.warflow.session.match.game.players[0].gold), 500);

  await page.reload();
  await page.waitForFunction(() => window.warflow?.session, null, { polling: 50 });
  await step(page);
  await keyboard.press("?");
  assert.match(await wordsOf(page), /SpaceInsertEnd/);
  for (const key of ["F10", "e", "q"]) await keyboard.press(key);
  assert.ok(await page.isVisible("#front"));
});

test.run();
