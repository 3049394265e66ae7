// The built site on a plain host: under a sub-path, with no isolation headers, then offline; and in Firefox.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { chromiumPath, findProgram } from "../../benches/chromium.ts";
import { builtFile } from "../../host-ts/cli/files/built-files.ts";
import { listen, sendFile } from "../../host-ts/cli/server/play-server.ts";
import { Match } from "../../host-ts/match/match.ts";
import { launchChromium, newPage, openGame, step } from "../support/browser.ts";
import { testNeeding } from "../support/requirements.ts";
import { platform, worldOf } from "../support/scenario.ts";
import { hashOf } from "./page-facts.ts";

const SUB_PATH = "/games/warflow/";
const BATTLE = { units: 400, seed: 7 };
const TICKS = 1000;
const firefoxPath = findProgram("firefox-esr", "firefox");
const screenPath = findProgram("xvfb-run");

const inNode = await Match.start(await worldOf("clash"), platform, {
  seed: BATTLE.seed,
  armyUnits: BATTLE.units,
  threads: 0,
});
await inNode.advance(TICKS);

/** `answer` may take a request first. */
async function host(answer = () => false) {
  const server = createServer((request, response) => {
    if (answer(request, response)) return;
    const file = join(builtFile("web"), request.url.split("?")[0].slice(SUB_PATH.length) || "index.html");
    if (request.url.startsWith(SUB_PATH) && existsSync(file))
      void sendFile(response, file, statSync(file).size).catch(() => {});
    else response.writeHead(404).end();
  });
  const url = `http://127.0.0.1:${await listen(server, 0)}${SUB_PATH}`;
  return { url, stop: () => server.close().closeAllConnections() };
}

testNeeding("Chromium", chromiumPath !== undefined)(
  "after one visit the site plays with its host gone, now on workers",
  async () => {
    const [site, browser] = await Promise.all([host(), launchChromium()]);
    try {
      const page = await newPage(browser, { width: 640, height: 360 });
      await openGame(page, site.url, { map: "flat", units: 0 }, { drawing: false });
      assert.is(await page.evaluate(() => crossOriginIsolated), false);
      const pieces = new Set(
        JSON.parse(readFileSync(builtFile("web/pack/pieces.json"), "utf8")).map(([name]) => name),
      );
      await page.evaluate(async (count) => {
        const cache = await caches.open(`warflow pieces ${(await navigator.serviceWorker.ready).scope}`);
        while ((await cache.keys()).length < count) await new Promise((resolve) => setTimeout(resolve, 500));
      }, pieces.size);
      site.stop();
      await openGame(page, site.url, { ...BATTLE, threads: 1 });
      await step(page, TICKS);
      assert.equal(
        [await hashOf(page), await page.evaluate(() => crossOriginIsolated)],
        [inNode.hash(), true],
      );
    } finally {
      site.stop();
      await browser.close();
    }
  },
);

testNeeding("Firefox and xvfb-run", firefoxPath && screenPath)(
  "Firefox plays the battle to Node's hash",
  async () => {
    let report = () => {};
    const reported = new Promise((resolve) => {
      report = resolve;
    });
    const driver = `<script type="module">
    const tell = (text) => fetch("/result?" + encodeURIComponent(text));
    const failure = () => document.getElementById("loading-name").role === "alert" && document.getElementById("loading-name").textContent;
    while (!window.warflow && !failure()) await new Promise((resolve) => setTimeout(resolve, 100));
    if (failure()) tell(failure());
    else warflow.step(${TICKS}).then(({ drawCalls }) => tell(drawCalls > 0 ? warflow.session.match.hash() : "nothing drawn"), tell);
  </script>`;
    const site = await host(({ url }, response) => {
      if (url.startsWith("/result?")) report(decodeURIComponent(url.slice("/result?".length)));
      if (!url.startsWith(`${SUB_PATH}?`)) return false;
      const page = readFileSync(builtFile("web/index.html"), "utf8").replace("</body>", `${driver}</body>`);
      return response.writeHead(200, { "Content-Type": "text/html" }).end(page);
    });
    const profile = mkdtempSync(join(tmpdir(), "warflow-"));
    const address = `${site.url}?${new URLSearchParams({ ...BATTLE, stepped: "" })}`;
    // Headless, it has no WebGL. A group of its own, so that the screen ends with it.
    const words = ["--auto-servernum", firefoxPath, "--no-remote", "--profile", profile, address];
    const firefox = spawn(screenPath, words, { stdio: "ignore", detached: true });
    const exited = once(firefox, "exit");
    try {
      assert.is(await Promise.race([reported, exited.then(() => "Firefox exited")]), inNode.hash());
    } finally {
      if (firefox.exitCode === null) process.kill(-firefox.pid);
      await exited;
      site.stop();
      rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
    }
  },
);

test.run();
