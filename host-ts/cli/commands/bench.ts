import { basename } from "node:path";
import { Argument, type Command } from "commander";
import {
  type BenchCase,
  DEFAULT_BENCH_MAP,
  DEFAULT_BENCH_UNITS,
  FEWEST_BENCH_UNITS,
  MOST_BENCH_UNITS,
  type NamedWorld,
  SUITES,
  type SuiteName,
} from "../../../benches/suites.ts";
import { loadNodePlatform } from "../core-platform.ts";
import { printable } from "../terminal/printing.ts";
import { formatMilliseconds, formatTable } from "../terminal/table.ts";
import { openWorld } from "./headless.ts";
import { wholeNumber } from "./whole-number.ts";

interface BenchOptions {
  readonly map?: string[];
  readonly units: number;
  readonly data?: string;
  readonly json?: boolean;
}

function formatFigure(value: number): string {
  return Number.isInteger(value) ? String(value) : value.toFixed(Math.abs(value) < 10 ? 2 : 1);
}

function describe({ name, ms, spread, baselines, absent, quality }: BenchCase): string {
  const rows = [
    ["  warflow", `${formatMilliseconds(ms)} ms`, `quartiles ${spread.map(formatMilliseconds).join(" to ")}`],
    ...Object.entries(baselines).map(([baseline, theirs]) => [
      `  ${baseline}`,
      `${formatMilliseconds(theirs)} ms`,
      theirs >= ms ? `${formatFigure(theirs / ms)}x slower` : `${formatFigure(ms / theirs)}x faster`,
    ]),
    ...absent.map((baseline) => [`  ${baseline}`, "absent", "not installed"]),
    ...Object.entries(quality).map(([label, value]) => [`  ${label}`, formatFigure(value)]),
  ];
  return `${name}\n${formatTable(rows)}\n`;
}

async function bench(suite: SuiteName | undefined, options: BenchOptions): Promise<void> {
  const maps: NamedWorld[] = [];
  for (const map of options.map ?? [DEFAULT_BENCH_MAP]) {
    maps.push({ name: printable(basename(map)), world: await openWorld(map, options.data) });
  }
  const context = {
    platform: await loadNodePlatform(),
    maps,
    units: options.units,
    onProgress: (message: string) => void (process.stderr.isTTY && console.error(`measuring ${message}...`)),
    residentBytes: () => process.memoryUsage.rss(),
  };
  const cases: BenchCase[] = [];
  for (const run of suite ? [SUITES[suite]] : Object.values(SUITES)) {
    const results = await run(context);
    if (!options.json) console.log(results.map(describe).join("\n"));
    cases.push(...results);
  }
  if (options.json) console.log(JSON.stringify({ cases }, null, 2));
}

export function addBenchCommand(program: Command): void {
  const addMaps = (map: string, maps: string[] = []) => [...maps, map];
  program
    .command("bench")
    .description("time Warflow beside its baselines, interleaved in one run")
    .addArgument(new Argument("[suite]", "left out, all of them").choices(Object.keys(SUITES)))
    .option("--map <maps...>", `the maps to measure on (default: ${DEFAULT_BENCH_MAP})`, addMaps)
    .option(
      "--units <n>",
      "for crowd and tick",
      wholeNumber(FEWEST_BENCH_UNITS, MOST_BENCH_UNITS),
      DEFAULT_BENCH_UNITS,
    )
    .option("--data <dir>", "your install of the game, or a loose tree of its files")
    .option("--json", "print one JSON document")
    .action(bench);
}
