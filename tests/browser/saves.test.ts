import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { RandomHands } from "../../benches/fuzz/random-hands.ts";
import { builtFile } from "../../host-ts/cli/files/built-files.ts";
import { openBaseFiles } from "../../host-ts/cli/files/open-files.ts";
import { browserTests, newPage, openGame, step } from "../support/browser.ts";
import { servePlay } from "../support/play.ts";
import { press, settle, shownWords } from "./front-driver.ts";

const browserTest = browserTests();
const folder = mkdtempSync(join(tmpdir(), "warflow-"));
process.once("exit", () => rmSync(folder, { recursive: true }));
const mapFile = join(folder, "mine.w3x");
writeFileSync(mapFile, await (await openBaseFiles(undefined, () => {})).read("Warflow\\Maps\\duel.w3x"));
const UNDRAWN = { drawing: false };

function stateOf(page) {
  return page.evaluate(async () => {
    const { match, controls } = window.warflow.session;
    return {
      turn: match.turn,
      hash: await match.inspect(() => match.hash()),
      camera: [...controls.rig.camera.target.slice(0, 2)].map(Math.round),
      selected: [...controls.selection.units],
      group: [...controls.groups.units(3)],
    };
  });
}

async function sendWorkers(page, x, y) {
  await page.keyboard.press("Control+F8");
  await page.evaluate(
    (place) => {
      const { match, controls, player } = window.warflow.session;
      match.submit({ kind: "point", order: "move", player, units: controls.selection.units, ...place });
      controls.rig.jumpTo(place);
    },
    { x, y },
  );
}

async function seek(page, turn) {
  await page.evaluate((wanted) => window.warflow.saves.watching.seek(wanted), turn);
  await page.waitForFunction((wanted) => window.warflow.session.match.turn === wanted, turn, { polling: 50 });
  await settle(page);
}

async function drop(page, name, bytes) {
  await page.evaluate(
    ([file, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(
        new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], file),
      );
      window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [name, Buffer.from(bytes).toString("base64")],
  );
  await page.waitForFunction(
    (file) => document.getElementById("message-text").textContent.includes(file),
    name,
    { polling: 50 },
  );
  return page.textContent("#message-text");
}

browserTest(
  "a page that is closed mid-match is continued from that very turn, though its storage had filled",
  async ({ browser, url }) => {
    const context = await browser.newContext({ serviceWorkers: "block" });
    const first = await newPage(context);
    await first.route("**/mine.w3x", (route) => route.fulfill({ path: mapFile }));
    await openGame(first, url, { map: "mine.w3x", units: 0, threads: 0 }, UNDRAWN);
    await first.evaluate(async () => {
      const { session, play, whenSettled } = window.warflow;
      session.driver.speed = 8;
      while (session.match.turn <= 64) await play(1);
      await whenSettled();
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await sendWorkers(first, -1500, -1200);
    await first.keyboard.press("Control+Digit3");
    await step(first, 150);
    await first.keyboard.press("F5");
    await settle(first);
    assert.match(await first.textContent("#message-text"), /not saved: the browser's storage .* is full/);
    const before = await stateOf(first);
    assert.ok(before.group.length > 0);
    await Promise.all([first.waitForEvent("close"), first.close({ runBeforeUnload: true })]);

    const second = await newPage(context);
    await openGame(second, url, { menu: "", units: 100, threads: 0 }, UNDRAWN);
    await settle(second);
    await press(second, "Continue");
    assert.equal(await stateOf(second), before);
    assert.equal([...first.errors, ...second.errors], []);
    await context.close();
  },
);

browserTest(
  "a match's replay is exported, ends on the same hash in Node, and is watched both ways; a bad file changes nothing",
  async ({ page, url }) => {
    await openGame(page, url, { map: "duel", threads: 1 }, UNDRAWN);
    await sendWorkers(page, -1500, -1200);
    await step(page, 100);
    const early = await stateOf(page);
    await page.keyboard.press("F5");
    await sendWorkers(page, 0, 0);
    await step(page, 300);
    const last = await stateOf(page);
    await page.keyboard.press("Control+l");
    await settle(page);
    assert.equal(await stateOf(page), early);

    await page.click("#map-button");
    await settle(page);
    await press(page, "Replays");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
    const file = join(folder, download.suggestedFilename());
    await download.saveAs(file);
    const report = JSON.parse(
      execFileSync(process.execPath, [builtFile("cli/warflow.js"), "run", file, "--json"]),
    );
    assert.equal([report.ticks, report.hash], [last.turn, last.hash]);

    const bytes = readFileSync(file);
    assert.match(await drop(page, "cut.wfreplay", bytes.subarray(0, 5000)), /cut short/);
    assert.match(await drop(page, "new.wfsave", Buffer.from(bytes).fill(9, 8, 9)), /newer Warflow/);
    assert.is((await stateOf(page)).hash, early.hash);

    const served = await servePlay(file);
    try {
      await openGame(page, served.url, { threads: 0 }, UNDRAWN);
      await settle(page);
      await press(page, [">", -1], [">", -1]);
      await sendWorkers(page, 900, 900);
      await seek(page, early.turn + 50);
      for (const { turn, hash } of [early, last]) {
        await seek(page, turn);
        assert.is((await stateOf(page)).hash, hash);
        assert.match(await shownWords(page), "Everything");
      }
    } finally {
      await served.stop();
    }
  },
);

browserTest(
  "a hidden page autosaves, a match whose worker dies goes on from that very turn, and random hands throw nothing",
  async ({ page, url }) => {
    await page.addInitScript(() => {
      window.workers = [];
      window.Worker = new Proxy(Worker, {
        construct: (Real, details) => window.workers[window.workers.push(new Real(...details)) - 1],
      });
    });
    const hands = await RandomHands.open(page, `${url}?map=flat&units=40&threads=1`, 1);
    await step(page, 20);
    const kinds = await page.evaluate(async () => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      delete document.hidden;
      return (await window.warflow.saves.list()).map(({ kind }) => kind);
    });
    assert.equal(kinds, ["auto"]);
    await page.keyboard.press("Control+a");
    await page.mouse.click(300, 300, { button: "right" });
    await step(page, 20);
    const before = await stateOf(page);

    await page.evaluate(() => {
      const worker = window.workers.at(-1);
      worker.terminate();
      worker.dispatchEvent(new ErrorEvent("error", { message: "out of memory" }));
      window.warflow.session.paused = false;
    });
    await page.getByText("The match goes on from where it stood").waitFor();
    assert.equal(await stateOf(page), before);
    assert.match(page.errors.splice(0).join(), "a simulation thread failed (out of memory)");

    await hands.play(20);
  },
);

test.run();
