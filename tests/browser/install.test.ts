import { test } from "uvu";
import * as assert from "uvu/assert";
import { browserTests, drop, openGame } from "../support/browser.ts";
import { folderWith, MARKER, miniInstall } from "../support/mini-install.ts";
import { servePlay } from "../support/play.ts";

/** Without drawing the menu, which is slow in software. */
function openInstallDialog(page) {
  return page.evaluate(async () => {
    await window.warflow.front.open();
    window.warflow.front.choose("install");
  });
}

const browserTest = browserTests();
const ARCHIVES = ["war3.mpq", "War3x.mpq", "War3Patch.mpq"];
const INSTALL = miniInstall(...ARCHIVES);
const SUMMARY = /The Frozen Throne 1.27 or older in .*game: war3.mpq, War3x.mpq, War3Patch.mpq/;
const SMALL_MATCH = { map: "flat", units: "2" };

/** The marker of each layer that the running match reads, lowest first. */
function mounted(page) {
  return page.evaluate(async (marker) => {
    await window.warflow.whenSettled();
    const { layers } = window.warflow.session.world.files;
    const versions = await Promise.all(layers.map((layer) => layer.read(marker)));
    return versions.filter(Boolean).map((bytes) => new TextDecoder().decode(bytes));
  }, MARKER);
}

async function assertMessage(page, kind, pattern) {
  assert.match(await page.textContent(`#message[data-kind=${kind}]:visible`), pattern);
}

browserTest("an install named by --data is mounted and read by ranges", async ({ page }) => {
  const play = await servePlay("--data", folderWith(INSTALL));
  try {
    const statuses = new Set();
    page.on(
      "response",
      (response) => response.url().endsWith("War3x.mpq") && statuses.add(response.status()),
    );
    await openGame(page, play.url, SMALL_MATCH);
    assert.equal(await mounted(page), ARCHIVES);
    assert.equal([...statuses], [206]);
    await openInstallDialog(page);
    assert.match(await page.textContent("#install-status"), SUMMARY);
  } finally {
    await play.stop();
  }
});

browserTest(
  "without a directory picker, an install is picked, remembered and forgotten",
  async ({ page, url }) => {
    const methods = new Set();
    page.on("request", (request) => methods.add(request.method()));
    await page.addInitScript("window.showDirectoryPicker = undefined");
    await openGame(page, url, SMALL_MATCH);
    await openInstallDialog(page);
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#pick-install")]);
    await chooser.setFiles(folderWith(INSTALL));
    await assertMessage(page, "note", SUMMARY);

    await openGame(page, url, SMALL_MATCH);
    assert.equal(await mounted(page), ARCHIVES);
    await openInstallDialog(page);
    await page.click("#forget-install");
    await page.waitForFunction(() => document.getElementById("forget-install").hidden, null, { polling: 50 });
    await openGame(page, url, SMALL_MATCH);
    assert.equal(await mounted(page), []);
    assert.equal([...methods], ["GET"]);
  },
);

browserTest(
  "a dropped CASC install is named as such, and a dropped classic one is remembered",
  async ({ page, url }) => {
    await openGame(page, url, SMALL_MATCH);
    await drop(page, folderWith({ ".build.info": "", "Data/data/0000000001.idx": "" }));
    await assertMessage(page, "error", /CASC install .* not read yet/);
    await drop(page, folderWith(INSTALL));
    await assertMessage(page, "note", SUMMARY);
    assert.equal(await mounted(page), ARCHIVES);

    // The browser decides whether a stored handle needs the user's leave again.
    await openGame(page, url, SMALL_MATCH);
    await openInstallDialog(page);
    if (await page.isVisible("#unlock-install"))
      assert.match(await page.textContent("#unlock-install"), "game");
    else assert.equal(await mounted(page), ARCHIVES);
  },
);

test.run();
