// What the commands that play a map without a screen have in common.
import { type Command, InvalidArgumentError } from "commander";
import { THREAD_CAPACITY, TICKS_PER_SECOND, UNIT_CAPACITY } from "../core/codes.ts";
import { checkSize } from "../io/bytes/size-limit.ts";
import { loadWorld, type World, withScript } from "../match/load-world.ts";
import { Match, type MatchOptions } from "../match/match.ts";
import { decodeScript, SCRIPT_SIZE_LIMIT, type ScriptFile } from "../script/load-script.ts";
import { loadNodePlatform } from "./core-platform.ts";
import { fileSource } from "./disk.ts";
import { openBaseFiles, openMapLayer } from "./open-files.ts";
import { printWarning } from "./terminal.ts";
import { wholeNumber } from "./whole-number.ts";

const MOST_OPERATIONS = 2 ** 30;
const LARGEST_SEED = 2 ** 32 - 1;
/** Well within the 48 days that the core's clocks can count. */
const MOST_SECONDS = 7 * 24 * 60 * 60;

export interface HeadlessOptions {
  readonly seconds: number;
  readonly seed: number;
  readonly threads: number;
  readonly units: number;
  readonly fog?: boolean;
  readonly script?: string;
  readonly operations?: number;
  readonly data?: string;
  readonly json?: boolean;
}

function parseSeconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= MOST_SECONDS) return Number(text);
  throw new InvalidArgumentError(`It must be a number from 0 to ${MOST_SECONDS}.`);
}

export function addHeadlessOptions(command: Command, defaults: { seconds: number; units: number }): Command {
  return command
    .argument("<map>", "a map file, a map folder or a built-in name")
    .option("--seconds <n>", "game time to play", parseSeconds, defaults.seconds)
    .option("--seed <n>", "the seed of the match's random numbers", wholeNumber(0, LARGEST_SEED), 1)
    .option(
      "--threads <n>",
      "0 steps inline, 1 on a worker; more help with paths",
      wholeNumber(0, THREAD_CAPACITY),
      0,
    )
    .option(
      "--units <n>",
      "add two armies, this many together",
      wholeNumber(0, UNIT_CAPACITY),
      defaults.units,
    )
    .option("--script <file>", "run this JASS or Lua file's main in place of the map's")
    .option(
      "--operations <n>",
      "what a thread of the script may do between two sleeps",
      wholeNumber(1, MOST_OPERATIONS),
    )
    .option("--fog", "play with fog of war (default: as the map says, and none for two armies)")
    .option("--no-fog", "play without it")
    .option("--data <dir>", "your install of the game, or a loose tree of its files")
    .option("--json", "print one JSON document");
}

export async function openWorld(map: string, data: string | undefined): Promise<World> {
  const base = await openBaseFiles(data, printWarning);
  return loadWorld(base, await openMapLayer(map, base), printWarning);
}

async function readScript(file: string): Promise<ScriptFile> {
  const source = await fileSource(file);
  checkSize(file, source.size, SCRIPT_SIZE_LIMIT);
  const text = decodeScript(file, await source.read(0, source.size));
  return { file, text, language: /\.lua$/i.test(file) ? "lua" : "jass" };
}

/** Plays the match through, calling back after each tick. The caller disposes of it. */
export async function playHeadless(
  map: string,
  options: HeadlessOptions,
  afterTick: (match: Match) => void,
  watchScript?: MatchOptions["watchScript"],
): Promise<Match> {
  const { seed, threads, units: armyUnits, fog } = options;
  const ofMap = await openWorld(map, options.data);
  const world = options.script === undefined ? ofMap : withScript(ofMap, await readScript(options.script));
  const match = await Match.start(world, await loadNodePlatform(), {
    seed,
    threads,
    armyUnits,
    fog,
    scriptOperations: options.operations,
    watchScript,
  });
  try {
    for (let left = Math.round(options.seconds * TICKS_PER_SECOND); left > 0; left--) {
      await match.advance(1);
      afterTick(match);
    }
  } catch (error) {
    match.dispose();
    throw error;
  }
  return match;
}
