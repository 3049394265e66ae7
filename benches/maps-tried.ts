// Plays every map of the corpus twice and writes docs/maps-tried.md: `npm run docs:maps`.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openWorld } from "../host-ts/cli/commands/headless.ts";
import { loadNodePlatform } from "../host-ts/cli/core-platform.ts";
import { TICKS_PER_SECOND } from "../host-ts/core/codes.ts";
import type { World } from "../host-ts/match/load-world.ts";
import { Match } from "../host-ts/match/match.ts";
import { sum } from "../host-ts/match/statistics.ts";
import { CORPUS_FOLDER } from "./corpus.ts";

const MINUTES = 10;
const platform = await loadNodePlatform();

async function play(world: World) {
  const match = await Match.start(world, platform, { seed: 1, armyUnits: 0, threads: 0 });
  await match.advance(MINUTES * 60 * TICKS_PER_SECOND);
  const units = sum(match.game.players.map(({ alive }) => alive));
  const outcome = {
    hash: match.hash(),
    units,
    errors: match.script?.errors.list ?? [],
    missing: match.missing,
  };
  match.dispose();
  return outcome;
}

const rows = [["Map", "Script", "Same hash twice", "Units at the end", "Script errors", "Missing"]];
rows.push(rows[0].map(() => "---"));
for (const name of readdirSync(join(CORPUS_FOLDER, "maps"))) {
  const world = await openWorld(join(CORPUS_FOLDER, "maps", name), undefined);
  const [first, second] = [await play(world), await play(world)];
  const language = world.map.script?.language === "lua" ? "Lua" : "JASS";
  const agrees = first.hash === second.hash ? "yes" : "NO";
  rows.push([
    name,
    language,
    agrees,
    String(first.units),
    String(first.errors.length),
    first.missing.join(", "),
  ]);
  console.log([rows.at(-1)?.join("  "), ...first.errors].join("\n"));
}
const page = [
  "# Maps tried",
  `Each is played for ${MINUTES} minutes of game time from the pack alone, with every slot filled and nobody giving orders, so a script\nreaches only what it does by itself. \`npm run docs:maps\` writes this page. The maps are their authors', and are not distributed.`,
  "Tests also play the main loops of green-circle-td, element-td, footmen-vs-grunts and x-hero-siege, the frames of icc-lua-fdf, and\nthe melee maps from their start to a victory.",
  rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n"),
];
writeFileSync(new URL("../docs/maps-tried.md", import.meta.url), `${page.join("\n\n")}\n`);
