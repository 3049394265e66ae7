// A base is played with the mouse and the keys alone. The page is only read, to find things and to see what happened.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { browserTests, openGame, step } from "../support/browser.ts";
import { clickFrame, colorShares, frameText } from "./hud-facts.ts";
import { advance, distance, dragMouse, groundAt, placesOf, selectedUnits } from "./page-facts.ts";

const browserTest = browserTests();
const SECOND = 32;

/** The living units of a type, the nearest to the camera first. */
function unitsOf(page, typeId) {
  return page.evaluate((id) => {
    const { match, controls } = window.warflow.session;
    const { units, roster } = match.game;
    const [x, y] = controls.rig.camera.target;
    const away = (unit) => Math.hypot(units.positionOf(unit).x - x, units.positionOf(unit).y - y);
    const all = [0, roster.neutralPassive].flatMap((player) => units.ownedBy(player));
    return all
      .filter((unit) => units.definitionOf(unit).id === id)
      .sort((one, other) => away(one) - away(other));
  }, typeId);
}

async function clickUnit(page, unit, button = "left") {
  const [{ pixel }] = await placesOf(page, [unit]);
  await page.mouse.click(pixel.x, pixel.y - 8, { button });
}

const gold = async (page) => Number(await frameText(page, "ResourceBarGoldText"));

browserTest("a player gathers, builds, trains, rallies, cancels and fights", async ({ page, url }) => {
  await openGame(page, url, { map: "duel" });
  await step(page);
  const [[hall], [mine]] = [await unitsOf(page, "htow"), await unitsOf(page, "ngol")];

  await dragMouse(page, { x: 300, y: 120 }, { x: 900, y: 480 });
  assert.is(await frameText(page, "SimpleClassValue"), "5 selected");
  await clickUnit(page, mine, "right");
  await advance(page, 20 * SECOND);
  assert.ok((await gold(page)) >= 600);

  // Half over the hall, then on open ground.
  const [{ pixel: atHall }] = await placesOf(page, [hall]);
  const [blocked, open] = [
    { x: atHall.x + 105, y: atHall.y + 30 },
    { x: atHall.x + 240, y: atHall.y + 30 },
  ];
  const around = ({ x, y }) => ({ x: x - 110, y: y - 90, width: 220, height: 180 });
  const bare = await colorShares(page, around(blocked));
  await page.keyboard.press("b");
  await page.keyboard.press("b");
  await page.mouse.move(blocked.x, blocked.y);
  await step(page);
  const footprint = await colorShares(page, around(blocked));
  assert.ok(
    footprint.red > bare.red + 0.02 && footprint.green > bare.green + 0.02,
    JSON.stringify([bare, footprint]),
  );
  await page.mouse.click(blocked.x, blocked.y);
  assert.is(await frameText(page, "ErrorText"), "It cannot be built there.");
  await page.mouse.click(open.x, open.y);
  await advance(page, 75 * SECOND);
  const [barracks] = await unitsOf(page, "hbar");

  await step(page);
  await clickUnit(page, barracks);
  const before = await gold(page);
  for (const _ of [1, 2, 3]) await clickFrame(page, "CommandButton_0");
  await advance(page, 1);
  assert.is(await frameText(page, "SimpleBuildingActionLabel"), "Training");
  await clickFrame(page, "QueueButton_2");
  const flag = { x: open.x + 60, y: open.y - 170 };
  await page.mouse.click(flag.x, flag.y, { button: "right" });
  await advance(page, 1);
  assert.ok(Math.abs(before - 2 * 135 - (await gold(page))) <= 10);
  await advance(page, 68 * SECOND);
  const soldiers = await unitsOf(page, "hfoo");
  assert.is(soldiers.length, 2);
  for (const place of await placesOf(page, soldiers))
    assert.ok(distance(place, await groundAt(page, flag)) < 120);

  await page.keyboard.press("Control+a");
  assert.equal((await selectedUnits(page)).sort(), soldiers.sort());
  const creepLife = () =>
    page.evaluate(() => {
      const { units, roster, players } = window.warflow.session.match.game;
      const wounds = units
        .ownedBy(roster.neutralHostile)
        .reduce((sum, unit) => sum + units.missingLifeOf(unit), 0);
      return { wounds, kills: players[0].kills };
    });
  assert.equal(await creepLife(), { wounds: 0, kills: 0 });
  const camp = await page.evaluate((from) => {
    const { match, hud, ui } = window.warflow.session;
    const { units, roster } = match.game;
    const away = ({ x, y }) => Math.hypot(x - units.positionOf(from).x, y - units.positionOf(from).y);
    const places = units.ownedBy(roster.neutralHostile).map((unit) => units.positionOf(unit));
    return ui.tree.toPixels(...hud.minimap.toScreen(places.sort((one, other) => away(one) - away(other))[0]));
  }, soldiers[0]);
  await page.keyboard.press("a");
  await page.mouse.click(...camp);
  await advance(page, 25 * SECOND);
  const after = await creepLife();
  assert.ok(after.kills > 0 || after.wounds > 30, JSON.stringify(after));
});

browserTest("the address chooses the races of a skirmish", async ({ page, url }) => {
  await openGame(page, url, { races: "nightelf,undead" }, { drawing: false });
  await step(page);
  assert.is(await page.evaluate(() => window.warflow.session.match.game.players[1].race), "undead");
  assert.not(await page.isVisible("#scoreboard"));
  await clickUnit(page, (await unitsOf(page, "etol"))[0]);
  assert.is(await frameText(page, "SimpleNameValue"), "Tree of Life");
  assert.match(
    await page.evaluate(() => window.warflow.session.ui.tree.skin("ConsoleTexture01")),
    "NightElf",
  );
});

test.run();
