import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { writeTga } from "../../pack/formats/write-tga.ts";
import { encodeFiles } from "../framexml/support.ts";
import { browserTests, drop, openGame, step } from "../support/browser.ts";
import { scratchFolder } from "../support/map-files.ts";

const browserTest = browserTests();
const QUICK = [{ map: "flat", units: 100, threads: 1 }, { drawing: false }];
const folder = scratchFolder();

const COUNTER = {
  "Counter.toc": "## Title: <b>Counter</b>\n## SavedVariables: Total\nCounter.lua",
  "Counter.lua": `Total = 0
    local frame = CreateFrame("Frame")
    local text = frame:CreateFontString(nil, "OVERLAY", "GameFontNormal")
    frame:SetSize(20, 20)
    frame:CreateTexture():SetTexture("Interface/AddOns/Counter/dot")
    frame:CreateTexture():SetTexture("Interface/AddOns/Counter/absent")
    frame:SetScript("OnUpdate", function() text:SetText("Total " .. Total) end)
    SLASH_COUNT1 = "/count"
    function SlashCmdList.COUNT(amount) Total = Total + tonumber(amount) end`,
};

function shownTexts(page) {
  return page.evaluate(async () => {
    await window.warflow.step(0);
    return window.warflow.session.ui.tree.drawing.items.flatMap((item) => item.text ?? []);
  });
}

/** Addons load a moment after the match does. */
async function waitUntilShown(page, text) {
  for (let tries = 0; !(await shownTexts(page)).includes(text); tries++) {
    assert.ok(tries < 100, `"${text}" never showed`);
    await page.waitForTimeout(100);
  }
}

async function typeCommand(page, command) {
  await page.keyboard.type(command);
  await page.keyboard.press("Enter");
}

browserTest(
  "a dropped addon runs, is remembered with its variables, and can be removed",
  async ({ page, url }) => {
    const path = join(folder, "counter-main");
    mkdirSync(path);
    for (const [name, text] of Object.entries(COUNTER)) writeFileSync(join(path, name), text);
    writeFileSync(
      join(path, "dot.tga"),
      writeTga(2, 2, () => [255, 0, 0]),
    );
    await openGame(page, url, ...QUICK);
    await drop(page, path);
    await waitUntilShown(page, "Total 0");
    // Through chat here, and through the addons' own line otherwise.
    await page.keyboard.press("Enter");
    await typeCommand(page, "/count 7");
    await waitUntilShown(page, "Total 7");
    await page.click("#notices-button");
    const notices = await page.innerText("#notices");
    assert.match(notices, "absent.tga");
    assert.not.match(notices, "dot.tga");

    await openGame(page, url, ...QUICK);
    await waitUntilShown(page, "Total 7");
    await page.click("#addons-button");
    const row = page.locator("#addon-list > li", { hasText: "<b>Counter</b>" });
    await row.getByRole("checkbox").uncheck();
    await row.locator("kbd").waitFor({ state: "detached" });
    assert.not((await shownTexts(page)).includes("Total 7"));
    await row.getByRole("button", { name: "Remove" }).click();
    await row.waitFor({ state: "detached" });

    await openGame(page, url, ...QUICK);
    await page.click("#addons-button");
    await page.waitForSelector("#addons-dialog[open] li");
    assert.equal(await page.locator("#addon-list b").allInnerTexts(), ["Overview"]);
  },
);

browserTest(
  "Lua is fetched only for an addon, and an endless one costs only itself",
  async ({ page, url }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    const hasFetchedLua = () => fetched.some((address) => address.includes("addon-host"));
    await openGame(page, url, ...QUICK);
    await page.click("#addons-button");
    await page.waitForSelector("#addon-list input");
    assert.not(hasFetchedLua());
    await page.check("#addon-list input");
    await waitUntilShown(page, "50 units");
    assert.ok(hasFetchedLua());
    await page.keyboard.press("Escape");

    const path = join(folder, "endless.zip");
    const files = encodeFiles({ "Endless/Endless.toc": "a.lua", "Endless/a.lua": "\nwhile true do end" });
    writeFileSync(path, zipSync(Object.fromEntries(files)));
    await drop(page, path);
    await page.waitForSelector('#message[data-kind="error"]');
    assert.match(await page.textContent("#message-text"), "Endless\\a.lua:2: stopped after");
    await step(page, 2);
    await waitUntilShown(page, "50 units");
    await typeCommand(page, "/overview");
    assert.not((await shownTexts(page)).includes("50 units"));
  },
);

test.run();
