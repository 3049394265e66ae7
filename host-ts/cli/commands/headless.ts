// What the commands that play a map without a screen have in common.
import { type Command, InvalidArgumentError } from "commander";
import { THREAD_CAPACITY, TICKS_PER_SECOND, UNIT_CAPACITY } from "../../core/codes.ts";
import { MASS_SCALE } from "../../game/economy/mass.ts";
import { checkSize } from "../../io/bytes/size-limit.ts";
import { loadWorld, type World, withScript } from "../../match/load-world.ts";
import { Match, type MatchOptions } from "../../match/match.ts";
import { isDecided } from "../../match/results.ts";
import { MOST_SECONDS, Playback } from "../../match/saves/playback.ts";
import { blaming, openStoredWorld, resumeStored, type StoredMatch } from "../../match/saves/stored-match.ts";
import { decodeScript, SCRIPT_SIZE_LIMIT, type ScriptFile } from "../../script/load-script.ts";
import { MOST_OPERATIONS } from "../../script/runtime/limits.ts";
import { loadNodePlatform } from "../core-platform.ts";
import { fileSource } from "../files/disk.ts";
import { openBaseFiles, openMapLayer } from "../files/open-files.ts";
import { mapsNear, openStoredFile } from "../files/stored-files.ts";
import { printWarning } from "../terminal/printing.ts";
import { type Entrant, parseEntrants, seatEntrants } from "./ai-option.ts";
import { wholeNumber } from "./whole-number.ts";

const USUAL_SECONDS = 60;
const LARGEST_SEED = 2 ** 32 - 1;

export interface HeadlessOptions {
  readonly seconds?: number;
  readonly map?: string;
  readonly seed: number;
  readonly threads: number;
  readonly units: number;
  readonly fog?: boolean;
  readonly script?: string;
  readonly operations?: number;
  readonly data?: string;
  readonly json?: boolean;
  readonly ai?: readonly Entrant[];
  readonly mass?: boolean;
  readonly untilDecided?: boolean;
}

function parseSeconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= MOST_SECONDS) return Number(text);
  throw new InvalidArgumentError(`It must be a number from 0 to ${MOST_SECONDS}.`);
}

export function addHeadlessOptions(command: Command, defaults: { units: number }): Command {
  return command
    .argument("<map>", "a map file, a map folder, a built-in name, a save or a replay")
    .option(
      "--seconds <n>",
      `game time to play, from where it starts (default: ${USUAL_SECONDS}, or all of a replay)`,
      parseSeconds,
    )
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
    .option("--ai <players>", "who plays each slot, such as human,orc:hard or nightelf,idle", parseEntrants)
    .option("--mass", "mass skirmish: soldiers come by the hundred, and so do gold and food")
    .option("--until-decided", "stop early once a player has won")
    .option("--script <file>", "run this JASS or Lua file's main in place of the map's")
    .option(
      "--operations <n>",
      "what a thread of the script may do between two sleeps",
      wholeNumber(1, MOST_OPERATIONS),
    )
    .option("--fog", "play with fog of war (default: as the map says, and none for two armies)")
    .option("--no-fog", "play without it")
    .option("--map <map>", "the map of a save or a replay, if it has moved")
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

export interface Watchers {
  afterTick(match: Match): void;
  /** Before the first tick. */
  started?(match: Match): void;
  /** After the last. */
  ended?(match: Match): Promise<void>;
  readonly watchScript?: MatchOptions["watchScript"];
}

interface Opened {
  readonly match: Match;
  readonly playback?: Playback;
}

async function startMap(map: string, options: HeadlessOptions, { watchScript }: Watchers): Promise<Opened> {
  const { seed, threads, units: armyUnits, fog, operations: scriptOperations } = options;
  const ofMap = await openWorld(map, options.data);
  const world = options.script === undefined ? ofMap : withScript(ofMap, await readScript(options.script));
  const seating = options.ai ? seatEntrants(map, world.map.info, options.ai) : { computersIdle: true };
  const massScale = options.mass ? MASS_SCALE : 1;
  const matchOptions = {
    seed,
    threads,
    armyUnits,
    fog,
    scriptOperations,
    watchScript,
    massScale,
    ...seating,
  };
  return { match: await Match.start(world, await loadNodePlatform(), matchOptions) };
}

async function resume(
  stored: StoredMatch,
  { data, map, threads }: HeadlessOptions,
  { watchScript }: Watchers,
): Promise<Opened> {
  const base = await openBaseFiles(data, printWarning);
  const world = await openStoredWorld(stored, base, mapsNear(stored.file, base, map));
  const match = await resumeStored(stored, world, await loadNodePlatform(), { threads, watchScript });
  if (stored.about.kind === "save") return { match };
  const playback = await Playback.open(stored, match).catch((error: unknown) => {
    match.dispose();
    throw error;
  });
  playback.noted.listen((text) => printWarning(`${stored.file}: ${text}`));
  return { match, playback };
}

async function play(
  { match, playback }: Opened,
  options: HeadlessOptions,
  watchers: Watchers,
): Promise<void> {
  const seconds = options.seconds ?? (playback ? Infinity : USUAL_SECONDS);
  try {
    watchers.started?.(match);
    for (let left = Math.round(seconds * TICKS_PER_SECOND); left > 0 && !playback?.isOver; left--) {
      await (playback ?? match).advance(1);
      watchers.afterTick(match);
      if (options.untilDecided && isDecided(match)) break;
    }
    await watchers.ended?.(match);
  } finally {
    match.dispose();
  }
}

/** `map` may also be a save, or a replay, which stops at its end. Whatever either throws, up to the report, names it. */
export async function playHeadless(map: string, options: HeadlessOptions, watchers: Watchers): Promise<void> {
  const stored = await openStoredFile(map);
  if (stored)
    await blaming(stored.file, async () => play(await resume(stored, options, watchers), options, watchers));
  else await play(await startMap(map, options, watchers), options, watchers);
}
