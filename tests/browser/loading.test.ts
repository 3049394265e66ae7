import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { writeArchive } from "../../host-ts/io/archive/mpq-writer.ts";
import { browserTests, drop, openGame, step } from "../support/browser.ts";
import { builtInMapBytes, builtInMapMembers, scratchFolder, writeMapFolder } from "../support/map-files.ts";
import { servePlay } from "../support/play.ts";
import { press, settle, shownWords, waitForWords } from "./front-driver.ts";
import { hashOf } from "./page-facts.ts";

const browserTest = browserTests();
const folder = scratchFolder();
const QUICK = [{ map: "flat", units: 100, threads: 1 }, { drawing: false }];

function writeFile(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

/** The members of `flat` under another name. */
async function mapNamed(name) {
  const members = await builtInMapMembers("flat");
  const info = Buffer.from(members.get("war3map.w3i")).toString("latin1");
  return members.set("war3map.w3i", Buffer.from(info.replace("Flat\0", `${name}\0`), "latin1"));
}

async function waitForText(page, selector, text) {
  const holdsText = ([where, what]) => document.querySelector(where).textContent.includes(what);
  await page.waitForFunction(holdsText, [selector, text], { polling: 50 });
  await step(page);
}

browserTest(
  "a dropped map loads behind a progress bar, with no ready-made armies, and replaces the match",
  async ({ page, url }) => {
    await openGame(page, url, ...QUICK);
    const [oldWorker] = page.workers();
    const oldWorkerEnded = oldWorker.waitForEvent("close");
    await page.evaluate(() => {
      const bar = document.querySelector("progress");
      window.progress = [];
      new MutationObserver(() => bar.checkVisibility() && window.progress.push(bar.value)).observe(bar, {
        attributes: true,
      });
    });
    await drop(page, writeFile("battle.w3x", await builtInMapBytes("clash")));
    await waitForText(page, "#map-name", "Clash");

    const progress = await page.evaluate(() => window.progress);
    assert.ok(new Set(progress).size > 4);
    assert.equal(
      progress,
      progress.toSorted((a, b) => a - b),
    );
    assert.is(await page.evaluate(() => window.warflow.session.match.game.players[0].alive), 0);
    assert.not(await page.isVisible("#loading"));
    assert.not(await page.isVisible("#drop-hint"));
    assert.is(await page.locator("#battlefield canvas:not(.frame-overlay)").count(), 1);
    await oldWorkerEnded;
  },
);

browserTest(
  "a map folder can be dropped and a file picked, and their names stay text",
  async ({ page, url }) => {
    await openGame(page, url, ...QUICK);
    await step(page);
    assert.not(await page.isVisible("#notices-button"), "a built-in map lacks nothing");
    await drop(
      page,
      writeMapFolder(join(folder, "unpacked"), await mapNamed("|cffff0000<img src=x>|r Isle")),
    );
    await waitForText(page, "#map-name", "Isle");
    assert.is(await page.textContent("#map-name"), "<img src=x> Isle");

    await page.click("#map-button");
    await settle(page);
    await press(page, "Skirmish");
    assert.match(await shownWords(page), "<img src=x> Isle", "the folder is remembered");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Add a map…")]);
    const damaged = (await mapNamed("Picked")).set("war3map.doo", Buffer.from("junk"));
    await chooser.setFiles(writeFile("picked.w3x", writeArchive(damaged)));
    await waitForWords(page, "Picked");
    await press(page, "Start");
    assert.is(await page.textContent("#map-name"), "Picked");
    await page.click("#notices-button");
    assert.match(await page.innerText("#notices"), "war3map.doo");
  },
);

browserTest("a file that is not a map says so, and leaves the match as it was", async ({ page, url }) => {
  await openGame(page, url, ...QUICK);
  await step(page, 20);
  const hash = await hashOf(page);
  const noTerrain = await builtInMapMembers("flat");
  noTerrain.delete("war3map.w3e");
  const cases = [
    ["notes.txt", readFileSync(new URL(import.meta.url)), /notes\.txt: .*not a/],
    ["empty.w3x", new Uint8Array(0), /empty\.w3x: /],
    ["other.w3x", writeArchive(new Map([["a.txt", Buffer.from("a")]])), /other\.w3x: .*war3map\.w3i/],
    ["broken.w3x", writeArchive(noTerrain), /broken\.w3x.*war3map\.w3e/],
  ];
  for (const [name, bytes, message] of cases) {
    await drop(page, writeFile(name, bytes));
    await waitForText(page, "#message-text", name);
    assert.match(await page.innerText("#message"), message);
    assert.is(await hashOf(page), hash);
  }

  await page.keyboard.press("Pause");
  await drop(page, join(folder, "notes.txt"));
  await page.getByText("notes.txt: ").waitFor();
  const tick = await page.evaluate(() => window.warflow.session.match.tick);
  await page.waitForFunction((last) => window.warflow.session.match.tick > last + 2, tick, { polling: 20 });
});

browserTest("the army size can be chosen, and shrinks to fit a small map", async ({ page, url }) => {
  await openGame(page, url, ...QUICK);
  await page.selectOption("#army-size", "50000");
  await waitForText(page, "#message-text", "too small");
  const fitted = Number(await page.inputValue("#army-size"));
  assert.ok(fitted > 1000 && fitted < 50_000);
  assert.is(await page.innerText("#own-side .alive"), (fitted / 2).toLocaleString("en-US"));
  await page.selectOption("#army-size", "1000");
  await step(page);
  assert.is(await page.innerText("#own-side .alive"), "500");
  assert.not(await page.isVisible("#message"));
});

browserTest("a bad address says what is wrong with it", async ({ page, url }) => {
  await openGame(page, url, { map: "nowhere", units: 10 }, { drawing: false });
  assert.match(await page.innerText("#message"), "nowhere: there is no built-in map");
  assert.ok(await page.isVisible("#front"));
  await page.goto(`${url}?units=lots`);
  assert.match(
    await page.getByRole("alert").innerText(),
    'units must be a whole number from 0 to 100000, not "lots"',
  );
});

browserTest("with --watch, saving the map restarts the match", async ({ page }) => {
  const file = writeFile("watched.w3x", writeArchive(await mapNamed("First draft")));
  const play = await servePlay(file, "--watch", "--units", "10");
  try {
    await openGame(page, play.url, {}, { drawing: false });
    assert.is(await page.innerText("#map-name"), "First draft");
    writeFileSync(file, writeArchive(await mapNamed("Second draft")));
    await waitForText(page, "#map-name", "Second draft");
    await page.goto("about:blank");
  } finally {
    await play.stop();
  }
});

browserTest("a browser without WebGL2 or without SIMD is told so", async ({ page, url }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "webgl2" ? null : getContext.call(this, kind, options);
    };
  });
  await page.goto(url);
  assert.match(await page.getByRole("alert").innerText(), "needs WebGL2");

  // Chromium has no switch for SIMD, so this rejects what an older browser would: its opcode prefix.
  await page.addInitScript(() => {
    const { validate } = WebAssembly;
    WebAssembly.validate = (bytes) => !bytes.includes(0xfd) && validate(bytes);
  });
  await page.goto(url);
  assert.match(await page.getByRole("alert").innerText(), "needs WebAssembly with SIMD");
});

test.run();
