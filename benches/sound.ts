// How loud a battle is and what its sound costs, in Chromium: `npm run bench:sound [-- FOLDER]`, which also leaves
// each recording in the folder as a WAV. See docs/sound.md.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { builtFile } from "../host-ts/cli/files/built-files.ts";
import { createPlayServer, LOOPBACK, listen, siteRoute } from "../host-ts/cli/server/play-server.ts";
import { formatTable } from "../host-ts/cli/terminal/table.ts";
import { WAVE_CODECS } from "../host-ts/io/sound/read-sound.ts";
import { mean, percentile } from "../host-ts/match/statistics.ts";
import { DEFAULT_MAP } from "../host-ts/ui/play-settings.ts";
import { countDrawsOnly, launchChromium } from "./chromium.ts";
import { wave } from "./fuzz/samples/sounds.ts";
import { peakOf, RECORDING_RATE, type Recording, record, rmsOf } from "./sound-recording.ts";

const ARMIES = [20, 200, 10_000];
const SECONDS = 12;
const CAMERA_DISTANCE = 2700;
const FIGHTING_TICKS = 64;

/** Runs in the page: plays until the armies have met, and looks at where they did. */
async function findTheFight({ distance, ticks }: { distance: number; ticks: number }): Promise<void> {
  await window.warflow.whenSettled();
  const { session } = window.warflow;
  if (!session) throw new Error("No match is running");
  let place: { x: number; y: number } | undefined;
  session.match.game.hooks.impact.listen((_, { x, y }) => {
    if (!place || Math.hypot(x, y) < Math.hypot(place.x, place.y)) place = { x, y };
  });
  while (!place) await session.match.advance(ticks);
  await session.match.advance(ticks);
  session.controls.rig.jumpTo({ ...place, distance });
  await window.warflow.step(0);
}

async function recordBattle(page: Page, address: string): Promise<Recording> {
  await page.addInitScript(countDrawsOnly);
  await page.goto(address);
  await page.waitForFunction(() => window.warflow, null, { polling: 50 });
  await page.evaluate(findTheFight, { distance: CAMERA_DISTANCE, ticks: FIGHTING_TICKS });
  return record(page, SECONDS);
}

function toWave({ left, right }: Recording): Uint8Array {
  const both = new Float32Array(2 * left.length).map((_, index) => (index & 1 ? right : left)[index >> 1]);
  return wave(
    { codec: WAVE_CODECS.float, channels: 2, bits: 32, rate: RECORDING_RATE },
    new Uint8Array(both.buffer),
  );
}

const [folder] = process.argv.slice(2);
const server = createPlayServer([siteRoute(builtFile("web"), { map: DEFAULT_MAP, units: 0 })]);
const [port, browser] = await Promise.all([listen(server, 0), launchChromium()]);
try {
  const rows = [["Units", "Most voices", "Peak", "RMS dB", "Update ms", "p99"]];
  for (const units of ARMIES) {
    const page = await browser.newPage();
    const recording = await recordBattle(page, `http://${LOOPBACK}:${port}/?stepped&units=${units}`);
    await page.close();
    const { left, right, mostVoices, updateMs } = recording;
    const figures = [
      Math.max(peakOf(left), peakOf(right)),
      rmsOf(left),
      mean(updateMs),
      percentile(updateMs, 0.99),
    ];
    rows.push([`${units}`, `${mostVoices}`, ...figures.map((figure) => figure.toFixed(2))]);
    if (folder) writeFileSync(join(folder, `battle-${units}.wav`), toWave(recording));
  }
  console.log(formatTable(rows));
} finally {
  await browser.close();
  server.close();
}
