// Random play that must throw nothing. See docs/robustness.md.
// `npm run bench:monkey -- [commands] [page] [--seeds N] [--first-seed N] [--maps WORD,...] [--seconds N] [--deeds N]`
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { openWorld } from "../host-ts/cli/commands/headless.ts";
import { loadNodePlatform } from "../host-ts/cli/core-platform.ts";
import { builtFile } from "../host-ts/cli/files/built-files.ts";
import { createPlayServer, LOOPBACK, listen, siteRoute } from "../host-ts/cli/server/play-server.ts";
import { TICKS_PER_SECOND } from "../host-ts/core/codes.ts";
import { DEFAULT_MAP } from "../host-ts/ui/play-settings.ts";
import { launchChromium } from "./chromium.ts";
import { CORPUS_FOLDER } from "./corpus.ts";
import { RandomHands } from "./fuzz/random-hands.ts";
import { playAtRandom } from "./fuzz/random-match.ts";

const BUILT_IN_MAPS = ["duel", "crown", "flat", "hearth", "ferry", "siege"];
const PAGES = ["menu&units=200", "map=duel", "map=flat&units=200", "map=hearth"];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: "string", default: "1" },
    "first-seed": { type: "string", default: "1" },
    maps: { type: "string", default: "" },
    seconds: { type: "string", default: "60" },
    deeds: { type: "string", default: "200" },
  },
});
const seeds = Array.from(
  { length: Number(values.seeds) },
  (_, index) => Number(values["first-seed"]) + index,
);

const [ticks, deeds] = [Number(values.seconds) * TICKS_PER_SECOND, Number(values.deeds)];

function isWanted(name: string): boolean {
  return values.maps.split(",").some((word) => basename(name).includes(word));
}

async function attempt(name: string, run: () => Promise<string>): Promise<void> {
  try {
    console.log(`ok   ${name}: ${await run()}`);
  } catch (error) {
    console.log(`FAIL ${name}: ${error instanceof Error ? error.stack : error}`);
    process.exitCode = 1;
  }
}

async function runCommands(): Promise<void> {
  const platform = await loadNodePlatform();
  const folder = join(CORPUS_FOLDER, "maps");
  const corpus = existsSync(folder) ? readdirSync(folder).map((file) => join(folder, file)) : [];
  for (const map of [...BUILT_IN_MAPS, ...corpus].filter(isWanted)) {
    const world = await openWorld(map, undefined);
    for (const seed of seeds) {
      await attempt(`${basename(map)}, seed ${seed}`, async () => {
        const { sent, taken, orders } = await playAtRandom(world, platform, seed, ticks);
        return `${sent} commands, ${taken} well formed; ${orders.size} different orders were carried out`;
      });
    }
  }
}

async function runPages(): Promise<void> {
  const server = createPlayServer([siteRoute(builtFile("web"), { map: DEFAULT_MAP, units: 0 })]);
  const [browser, port] = await Promise.all([launchChromium(), listen(server, 0)]);
  for (const seed of seeds) {
    for (const address of PAGES.filter(isWanted)) {
      const page = await browser.newPage();
      await attempt(`${address}, seed ${seed}`, async () => {
        const hands = await RandomHands.open(page, `http://${LOOPBACK}:${port}/?${address}`, seed);
        await hands.play(deeds);
        return `${deeds} deeds, among ${hands.textsSeen.size} different texts`;
      });
      await page.close();
    }
  }
  await browser.close();
  server.close();
}

if (positionals.length === 0 || positionals.includes("commands")) await runCommands();
if (positionals.length === 0 || positionals.includes("page")) await runPages();
