// Computer players against one another, on `duel` and the corpus's melee maps for two. See docs/computer-players.md.
// `npm run bench:ai -- [races] [difficulties] [idle] [--seeds N] [--first-seed N] [--maps WORD]`
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { DIFFICULTIES } from "../host-ts/ai/difficulty.ts";
import { parseEntrants, seatEntrants } from "../host-ts/cli/commands/ai-option.ts";
import { openWorld } from "../host-ts/cli/commands/headless.ts";
import { loadNodePlatform } from "../host-ts/cli/core-platform.ts";
import { TICKS_PER_SECOND } from "../host-ts/core/codes.ts";
import { RACES } from "../host-ts/io/objects/definitions.ts";
import type { World } from "../host-ts/match/load-world.ts";
import { Match } from "../host-ts/match/match.ts";
import { isDecided, resultOf } from "../host-ts/match/results.ts";
import { median } from "../host-ts/match/statistics.ts";
import { CORPUS_FOLDER } from "./corpus.ts";

const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;

type Pairing = readonly [string, string];

interface Outcome {
  readonly pairing: Pairing;
  readonly winner?: string;
  readonly minutes: number;
}

interface Suite {
  readonly mostMinutes: number;
  /** `round` counts the maps and seeds, for a suite that varies with them. */
  pairings(round: number): Pairing[];
  report(outcomes: readonly Outcome[]): string[];
}

function winsOf(label: string, outcomes: readonly Outcome[], isWinner: (entrant: string) => boolean): string {
  const wins = outcomes.filter(({ winner }) => winner !== undefined && isWinner(winner)).length;
  return `${label}: ${wins} of ${outcomes.length} (${Math.round((100 * wins) / outcomes.length)}%)`;
}

const SUITES: Record<string, Suite> = {
  races: {
    mostMinutes: 60,
    pairings: () => RACES.flatMap((race, index) => RACES.slice(index).map((other): Pairing => [race, other])),
    report: (outcomes) =>
      RACES.map((race) => {
        const mixed = outcomes.filter(({ pairing }) => pairing.includes(race) && pairing[0] !== pairing[1]);
        return winsOf(`${race} wins`, mixed, (winner) => winner === race);
      }),
  },
  difficulties: {
    mostMinutes: 60,
    pairings: (round) =>
      RACES.map((race, index) => [`${race}:hard`, `${RACES[(index + round) % RACES.length]}:easy`]),
    report: (outcomes) => [winsOf("hard wins", outcomes, (winner) => winner.endsWith(":hard"))],
  },
  idle: {
    mostMinutes: 20,
    pairings: (round) =>
      RACES.map((race, index) => [`${race}:${DIFFICULTIES[(index + round) % DIFFICULTIES.length]}`, "idle"]),
    report: (outcomes) => [winsOf("the computer wins", outcomes, (winner) => winner !== "idle")],
  },
};

async function openMaps(word: string): Promise<Map<string, World>> {
  const folder = join(CORPUS_FOLDER, "maps");
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.startsWith("melee")) : [];
  const worlds = new Map<string, World>();
  for (const map of ["duel", ...files.map((file) => join(folder, file))]) {
    const world = basename(map).includes(word) ? await openWorld(map, undefined) : undefined;
    if (world?.map.info.players.length === 2) worlds.set(basename(map), world);
  }
  return worlds;
}

const platform = await loadNodePlatform();

async function play(
  map: string,
  world: World,
  pairing: Pairing,
  seed: number,
  mostMinutes: number,
): Promise<Outcome> {
  const seating = seatEntrants(map, world.map.info, parseEntrants(pairing.join()));
  const match = await Match.start(world, platform, { seed, armyUnits: 0, threads: 0, ...seating });
  while (!isDecided(match) && match.tick < mostMinutes * TICKS_PER_MINUTE)
    await match.advance(TICKS_PER_SECOND);
  const slot = match.playerIds.findIndex((player) => resultOf(match, player) === "victory");
  match.dispose();
  return { pairing, winner: slot < 0 ? undefined : pairing[slot], minutes: match.tick / TICKS_PER_MINUTE };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: "string", default: "1" },
    "first-seed": { type: "string", default: "1" },
    maps: { type: "string", default: "" },
  },
});
const seeds = Array.from(
  { length: Number(values.seeds) },
  (_, index) => Number(values["first-seed"]) + index,
);
const maps = [...(await openMaps(values.maps))];

for (const [name, suite] of Object.entries(SUITES)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const outcomes: Outcome[] = [];
  for (const seed of seeds) {
    for (const [index, [map, world]] of maps.entries()) {
      for (const [one, other] of suite.pairings(seed + index)) {
        // Sides change from round to round, since a map need not be fair.
        const pairing: Pairing = (seed + index) % 2 ? [one, other] : [other, one];
        const outcome = await play(map, world, pairing, seed, suite.mostMinutes);
        outcomes.push(outcome);
        const result = `${outcome.winner ?? "undecided"} after ${outcome.minutes.toFixed(1)} min`;
        console.log(`${map} --seed ${seed} --ai ${pairing.join()}: ${result}`);
      }
    }
  }
  const minutes = outcomes.map((outcome) => outcome.minutes);
  console.log(
    `\n${name}: median ${median(minutes).toFixed(1)} min, longest ${Math.max(...minutes).toFixed(1)} min`,
  );
  for (const line of [winsOf("decided", outcomes, () => true), ...suite.report(outcomes)])
    console.log(`  ${line}`);
}
