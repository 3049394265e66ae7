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
  process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome", "chrome.exe");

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

/** Opens the game paused, with the given address parameters, and waits for its first match. */
export async function openGame(page, url, parameters = {}) {
  await page.goto(`${url}?${new URLSearchParams({ stepped: "", ...parameters })}`);
  await page.waitForFunction(() => window.warflow, null, { polling: 50 });
  await page.evaluate(() => window.warflow.whenSettled());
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
