import { chromiumPath, countDrawsOnly, launchChromium } from "../../benches/chromium.ts";
import { servePlay } from "./play.ts";
import { testNeeding } from "./requirements.ts";

const VIEWPORT = { width: 1280, height: 720 };
/** Software WebGL on a busy machine can take many seconds over one frame. */
const TIMEOUT_MS = 120_000;

export { launchChromium };

/** A page whose `errors` lists what it threw or logged as an error. */
export async function newPage(browser, viewport = VIEWPORT) {
  const page = await browser.newPage({ viewport, reducedMotion: "reduce" });
  page.setDefaultTimeout(TIMEOUT_MS);
  page.errors = [];
  page.on("pageerror", (error) => page.errors.push(error.stack ?? error.message));
  page.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
  return page;
}

/** Opens the game paused, with the given address parameters, and waits for its first match. */
export async function openGame(page, url, parameters = {}, { drawing = true } = {}) {
  if (!drawing) await page.addInitScript(countDrawsOnly);
  await page.goto(`${url}?${new URLSearchParams({ stepped: "", ...parameters })}`);
  await page.waitForFunction(() => window.warflow, null, { polling: 50 });
  await page.evaluate(async () => {
    await window.warflow.whenSettled();
    if (!window.warflow.session) throw new Error(document.getElementById("loading-name").textContent);
  });
}

/** Runs that many ticks and draws one frame; resolves to the frame's figures. */
export function step(page, ticks = 0) {
  return page.evaluate((count) => window.warflow.step(count), ticks);
}

/**
 * `test`, with a browser and a `warflow play` shared by the file.
 * Each test gets `{ page, url, browser }`, and fails if its page reported an error.
 */
export function browserTests() {
  const test = testNeeding("Chromium (put it on PATH, or set CHROMIUM)", chromiumPath !== undefined);
  if (!chromiumPath) return test;
  const shared = {};
  test.before(async () => {
    [shared.browser, shared.play] = await Promise.all([launchChromium(), servePlay()]);
  });
  test.after(() => Promise.all([shared.browser?.close(), shared.play?.stop()]));
  return (name, body) =>
    test(name, async () => {
      const page = await newPage(shared.browser);
      try {
        await body({ page, url: shared.play.url, browser: shared.browser });
        if (page.errors.length > 0) throw new Error(`The page reported:\n${page.errors.join("\n")}`);
      } finally {
        await page.close();
      }
    });
}

/** Opens the model viewer, which then draws only when `showInViewer` asks. `bare: ""` leaves its panels out. */
export async function openViewer(page, url, parameters = {}) {
  await page.goto(`${url}viewer.html?${new URLSearchParams({ stepped: "", ...parameters })}`);
  await page.waitForFunction(
    () => window.warflowViewer || document.getElementById("error").textContent,
    null,
    {
      polling: 50,
    },
  );
}

/** Takes a `Shot` (host-ts/app/viewer/test-hook.ts) and draws one frame; resolves to the frame's figures. */
export function showInViewer(page, shot = {}) {
  return page.evaluate((wanted) => window.warflowViewer.step(wanted), shot);
}

/** Drags files or folders from disk onto the page. */
export async function drop(page, ...files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
  }
}
