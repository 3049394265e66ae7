import { chromium } from "playwright-core";
import { servePlay } from "./play.ts";
import { findProgram, testNeeding } from "./requirements.ts";

const VIEWPORT = { width: 1280, height: 720 };
/** Software WebGL on a busy machine can take many seconds over one frame. */
const TIMEOUT_MS = 120_000;
const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--disable-background-networking",
];

const executablePath =
  process.env.CHROMIUM || findProgram("chromium", "chromium-browser", "google-chrome", "chrome.exe");

export function launchChromium(flags = []) {
  return chromium.launch({ executablePath, args: [...FLAGS, ...flags] });
}

/** A page whose `errors` lists what it threw or logged as an error. */
export async function newPage(browser, viewport = VIEWPORT) {
  const page = await browser.newPage({ viewport });
  page.setDefaultTimeout(TIMEOUT_MS);
  page.errors = [];
  page.on("pageerror", (error) => page.errors.push(error.stack ?? error.message));
  page.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
  // tsx wraps named functions in this helper, also in those that are sent to the page.
  await page.addInitScript("globalThis.__name = (value) => value");
  return page;
}

/** Runs in the page. Counts every draw of the world in `window.drawn` and skips it, which saves seconds a frame. */
function countDrawsOnly() {
  window.drawn = { calls: 0, triangles: 0 };
  const gl = WebGL2RenderingContext.prototype;
  function count({ canvas }, mode, vertices, instances) {
    if (canvas !== window.warflow?.session?.canvas) return;
    const triangles = {
      [gl.TRIANGLES]: vertices / 3,
      [gl.TRIANGLE_STRIP]: vertices - 2,
      [gl.TRIANGLE_FAN]: vertices - 2,
    };
    window.drawn.calls++;
    window.drawn.triangles += (triangles[mode] ?? 0) * instances;
  }
  gl.drawArrays = function (mode, _first, vertices) {
    count(this, mode, vertices, 1);
  };
  gl.drawArraysInstanced = function (mode, _first, vertices, instances) {
    count(this, mode, vertices, instances);
  };
  gl.drawElements = function (mode, vertices) {
    count(this, mode, vertices, 1);
  };
  gl.drawElementsInstanced = function (mode, vertices, _type, _offset, instances) {
    count(this, mode, vertices, instances);
  };
  gl.drawRangeElements = function (mode, _start, _end, vertices) {
    count(this, mode, vertices, 1);
  };
  gl.clear = () => {};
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
  const test = testNeeding("Chromium (put it on PATH, or set CHROMIUM)", executablePath !== undefined);
  if (!executablePath) return test;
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
