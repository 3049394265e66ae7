// What a frame of a running battle costs the main thread: `npm run bench:frame [-- [--gpu API] UNITS...]`.
// See docs/performance.md.
import { parseArgs } from "node:util";
import type { Page } from "playwright-core";
import { FRAME_PHASES, type FrameRecord } from "../host-ts/app/session/frames.ts";
import { builtFile } from "../host-ts/cli/files/built-files.ts";
import { createPlayServer, LOOPBACK, listen, siteRoute } from "../host-ts/cli/server/play-server.ts";
import { formatTable } from "../host-ts/cli/terminal/table.ts";
import { mean, percentile, sum } from "../host-ts/match/statistics.ts";
import { DEFAULT_MAP } from "../host-ts/ui/play-settings.ts";
import { countDrawsOnly, launchChromium, launchChromiumOnGpu } from "./chromium.ts";

const USUAL_SIZES = [10_000, 50_000];
const VIEWPORT = { width: 1920, height: 1080 };
/** The armies have met by then. */
const MARCH_TICKS = 480;
const WARM_UP_FRAMES = 240;
const MEASURED_FRAMES = 300;
const CLOSE_DISTANCE = 2400;

const {
  values: { gpu },
  positionals,
} = parseArgs({ options: { gpu: { type: "string" } }, allowPositionals: true });

/** Runs in the page. */
function nameRenderer(): string {
  const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
  const names = gl?.getExtension("WEBGL_debug_renderer_info");
  return names ? String(gl?.getParameter(names.UNMASKED_RENDERER_WEBGL)) : "an unknown renderer";
}

async function joinBattle(page: Page, address: string): Promise<void> {
  if (!gpu) await page.addInitScript(countDrawsOnly);
  await page.goto(address);
  await page.waitForFunction(() => window.warflow, null, { polling: 50 });
  // A real key, which also starts the sound.
  await page.evaluate(() => window.warflow.whenSettled());
  await page.keyboard.press("Home");
  await page.evaluate(async (ticks) => {
    window.warflow.session?.controls.settings.change({ adaptsQuality: false, scrollsAtEdges: false });
    await window.warflow.step(ticks);
  }, MARCH_TICKS);
}

async function measure(page: Page, name: string): Promise<string[]> {
  await page.evaluate((count) => window.warflow.play(count), WARM_UP_FRAMES);
  const { frames, milliseconds } = await page.evaluate(async (count) => {
    const started = performance.now();
    const frames = await window.warflow.play(count);
    // Reading a pixel waits for all that was drawn.
    const gl = window.warflow.session?.canvas.getContext("webgl2");
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return { frames, milliseconds: performance.now() - started };
  }, MEASURED_FRAMES);
  const each = (figure: (frame: FrameRecord) => number): number[] => frames.map(figure);
  const totals = each(({ phaseMs }) => sum(phaseMs));
  const counts = [
    Math.min(...each(({ unitsDrawn }) => unitsDrawn)),
    Math.max(...each(({ drawCalls }) => drawCalls)),
    Math.max(...each(({ triangles }) => triangles)),
  ];
  const phases = FRAME_PHASES.map((_, phase) => mean(each(({ phaseMs }) => phaseMs[phase])));
  const times = [
    percentile(totals, 0.5),
    percentile(totals, 0.99),
    mean(totals),
    ...phases,
    ...(gpu ? [milliseconds / frames.length] : []),
  ];
  return [
    name,
    ...counts.map((count) => count.toLocaleString("en-US")),
    ...times.map((time) => time.toFixed(2)),
  ];
}

const sizes = positionals.length > 0 ? positionals.map(Number) : USUAL_SIZES;
const server = createPlayServer([siteRoute(builtFile("web"), { map: DEFAULT_MAP, units: 0 })]);
const [port, browser] = await Promise.all([
  listen(server, 0),
  gpu ? launchChromiumOnGpu(gpu) : launchChromium(),
]);
const rows = [["", "least units", "most calls", "most triangles", "p50 ms", "p99", "mean", ...FRAME_PHASES]];
if (gpu) rows[0].push("frame to frame");
try {
  for (const units of sizes) {
    const page = await browser.newPage({ viewport: VIEWPORT });
    await joinBattle(page, `http://${LOOPBACK}:${port}/?stepped&units=${units}`);
    if (units === sizes[0]) console.log(`Drawn by ${await page.evaluate(nameRenderer)}`);
    rows.push(await measure(page, `${units}, whole map`));
    await page.evaluate(
      (distance) => window.warflow.session?.controls.rig.jumpTo({ x: 0, y: 0, distance }),
      CLOSE_DISTANCE,
    );
    rows.push(await measure(page, `${units}, close`));
    await page.close();
  }
  console.log(formatTable(rows));
} finally {
  await browser.close();
  server.close();
}
