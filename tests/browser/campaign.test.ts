import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { SAMPLE_CAMPAIGN } from "../../benches/fuzz/samples/maps.ts";
import { writeArchive } from "../../host-ts/io/archive/mpq-writer.ts";
import { designFlat } from "../../pack/maps/flat.ts";
import { writeCampaignInfo } from "../../pack/maps/formats/write-campaign-info.ts";
import { packMap } from "../../pack/maps/map-members.ts";
import { browserTests, openGame, step } from "../support/browser.ts";
import { scratchFolder } from "../support/map-files.ts";
import { press, settle, shownWords, waitForWords } from "./front-driver.ts";

const browserTest = browserTests();

const MISSIONS = {
  First: `call StoreInteger(InitGameCache("tale"), "first", "coins", 77)
call SaveGameCache(InitGameCache("tale"))
call SetNextLevelBJ("Second.w3x")
call CustomVictoryBJ(Player(0), true, false)`,
  Second: `call StartCampaignAI(Player(1), "raid.ai")
call BJDebugMsg("Coins " + I2S(GetStoredInteger(InitGameCache("tale"), "first", "coins")))`,
};

function writeTale() {
  const names = Object.keys(MISSIONS);
  const chapters = names.map((title) => ({
    visibleAtStart: false,
    heading: "",
    title,
    mapPath: `${title}.w3x`,
  }));
  const maps = names.map((name) => {
    const functions = `function BeginMission takes nothing returns nothing\n${MISSIONS[name]}\nendfunction\n`;
    const story = { heading: "", briefing: "", playerNames: [], globals: [], functions };
    return [`${name}.w3x`, packMap({ ...designFlat(), name, story })];
  });
  const info = writeCampaignInfo({ ...SAMPLE_CAMPAIGN, name: "Tale", chapters, mapPaths: [] });
  const path = join(scratchFolder(), "tale.w3n");
  writeFileSync(path, writeArchive(new Map([["war3campaign.w3f", info], ...maps])));
  return path;
}

async function waitForMap(page, name) {
  await page.waitForFunction((wanted) => window.warflow.session?.world.map.info.name === wanted, name, {
    polling: 50,
  });
  await settle(page);
  await step(page, 2);
}

browserTest(
  "a campaign leads from one mission to the next, and a later visit goes on from there",
  async ({ page, url }) => {
    const openList = async () => {
      await openGame(page, url, { menu: "", units: 20 }, { drawing: false });
      await settle(page);
      await press(page, "Campaign");
    };
    await openList();
    assert.match(await shownWords(page), /The Lantern Road.*A Hearth to Hold/s);
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Add a campaign…")]);
    await chooser.setFiles(writeTale());
    await waitForWords(page, "First");
    await press(page, "Second", "Play");
    assert.match(await shownWords(page), /Win the chapter before.*/s);
    assert.match(await shownWords(page), "Its enemies need .ai scripts");

    await press(page, "First", "Play");
    await waitForMap(page, "First");
    await press(page, "Next chapter");
    await waitForMap(page, "Second");
    assert.match(await shownWords(page), "Coins 77");

    await openList();
    assert.match(await shownWords(page), /First\s+won/);
    await press(page, "Second", "Play");
    await waitForMap(page, "Second");
    assert.match(await shownWords(page), "Coins 77");
  },
);

test.run();
