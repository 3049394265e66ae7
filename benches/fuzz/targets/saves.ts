// Saves and replays, forged with sound checksums, and then loaded and played.
import { deflateSync } from "node:zlib";
import { loadNodePlatform } from "../../../host-ts/cli/core-platform.ts";
import { openBaseFiles, openMapLayer } from "../../../host-ts/cli/files/open-files.ts";
import { TICKS_PER_SECOND } from "../../../host-ts/core/codes.ts";
import { crc32 } from "../../../host-ts/io/stored/checksum.ts";
import { readSection, type Section, writeContainer } from "../../../host-ts/io/stored/container.ts";
import { encodeData } from "../../../host-ts/io/stored/plain-data.ts";
import { loadWorld, type World, withScript } from "../../../host-ts/match/load-world.ts";
import { Match, type MatchOptions } from "../../../host-ts/match/match.ts";
import { Playback } from "../../../host-ts/match/saves/playback.ts";
import { Recorder, stretchOf } from "../../../host-ts/match/saves/recorder.ts";
import {
  blaming,
  openStoredWorld,
  readStored,
  resumeStored,
  type StoredMatch,
  saveMatch,
} from "../../../host-ts/match/saves/stored-match.ts";
import { decodeIfSound, editWithin } from "../data-edits.ts";
import { Random } from "../random.ts";
import { RandomCommands } from "../random-commands.ts";
import { JASS_AT_WORK, LUA_AT_WORK } from "../samples/scripts-at-work.ts";
import type { FuzzTarget, SeedFile } from "../target.ts";

const SEED_TICKS = 2 * TICKS_PER_SECOND;
const PLAYED_TICKS = TICKS_PER_SECOND;
const COMMANDS_A_TICK = 4;
const FIRST_STRETCH = stretchOf(0);
/** Small, so that a loop which an edit has made endless ends well before the watchdog would. */
const OPTIONS: MatchOptions = { seed: 1, armyUnits: 0, threads: 0, fog: true, scriptOperations: 100_000 };
/** Where the container keeps its length and checksum, and where what they cover begins. */
const HEADER = { length: 12, checksum: 16, end: 20 };

/** By name, unpacked. */
type Sections = Record<string, Record<string, unknown> | undefined>;

interface Sample {
  readonly world: World;
  readonly save: Uint8Array;
  readonly replay: Uint8Array;
}

const ignore = () => {};
const base = await openBaseFiles(undefined, ignore);
const platform = await loadNodePlatform();
let samples: Promise<Map<string, Sample>> | undefined;

async function* noMaps() {}

async function playSample(
  name: string,
  world: World,
  options: Partial<MatchOptions>,
): Promise<[string, Sample]> {
  const match = await Match.start(world, platform, { ...OPTIONS, ...options });
  const commands = new RandomCommands(match, new Random(name));
  await commands.play(SEED_TICKS, COMMANDS_A_TICK);
  const recorder = new Recorder(match);
  await commands.play(PLAYED_TICKS, COMMANDS_A_TICK);
  const sample = { world, save: await saveMatch(match), replay: await recorder.write() };
  match.dispose();
  return [name, sample];
}

async function makeSamples(): Promise<Map<string, Sample>> {
  const open = async (name: string) => loadWorld(base, await openMapLayer(name, base), ignore);
  const [duel, flat] = [await open("duel"), await open("flat")];
  return new Map([
    await playSample("melee", duel, { races: ["undead", "nightelf"], occupants: ["computer", "computer"] }),
    await playSample("battle", withScript(flat, JASS_AT_WORK), { armyUnits: 60 }),
    await playSample("lua", withScript(flat, LUA_AT_WORK), {}),
  ]);
}

function allSamples(): Promise<Map<string, Sample>> {
  samples ??= makeSamples();
  return samples;
}

/** Without `world`, the file's own is loaded, which takes far longer than the rest. */
async function loadAndPlay(stored: StoredMatch, world?: World): Promise<void> {
  const opened = world ?? (await openStoredWorld(stored, base, noMaps));
  const match = await resumeStored(stored, opened, platform, { threads: 0 });
  try {
    // As `warflow run` does, and with commands, as in the page.
    await blaming(stored.file, async () => {
      if (stored.about.kind === "replay") await (await Playback.open(stored, match)).advance(PLAYED_TICKS);
      else await new RandomCommands(match, new Random(stored.file)).play(PLAYED_TICKS, 1);
      match.hash();
      match.snapshot();
    });
  } finally {
    match.dispose();
  }
}

/** Each seed is the wanted sections as one piece of plain data. */
async function unpackedSeeds(kind: "save" | "replay", wanted: readonly string[]): Promise<SeedFile[]> {
  const seeds: SeedFile[] = [];
  for (const [name, sample] of await allSamples()) {
    const stored = await readStored(name, sample[kind]);
    const sections = await Promise.all(wanted.map(async (part) => [part, await readSection(stored, part)]));
    seeds.push({ name, bytes: encodeData(Object.fromEntries(sections)) });
  }
  return seeds;
}

function pack(bytes: Uint8Array): Section {
  return { packed: deflateSync(bytes, { level: 0 }), length: bytes.length };
}

function forging(
  format: string,
  kind: "save" | "replay",
  wanted: readonly string[],
  parts: readonly ((sections: Sections) => unknown)[],
  effort: number,
): FuzzTarget {
  return {
    format,
    effort,
    edits: parts.map((partOf) => editWithin(partOf)),
    seeds: () => unpackedSeeds(kind, wanted),
    async parse(bytes, name) {
      const sample = (await allSamples()).get(name) as Sample;
      const sections = new Map((await readStored(name, sample[kind])).sections);
      const edited = decodeIfSound(bytes) as Sections | undefined;
      // What cannot be taken apart goes in whole, for the reader to refuse.
      if (!edited) sections.set(wanted[0], pack(bytes));
      for (const [part, data] of Object.entries(edited ?? {})) sections.set(part, pack(encodeData(data)));
      const stored = await readStored(name, await writeContainer(sections));
      await loadAndPlay(stored, wanted.includes("origin") ? undefined : sample.world);
    },
  };
}

function withSoundHeader(bytes: Uint8Array): Uint8Array {
  if (bytes.length < HEADER.end) return bytes;
  const mended = Buffer.from(bytes);
  mended.writeUInt32LE(mended.length, HEADER.length);
  mended.writeUInt32LE(crc32(mended.subarray(HEADER.end)), HEADER.checksum);
  return mended;
}

const coreOf = ({ state }: Sections) => state?.core as Record<string, unknown> | undefined;
const systemsOf = ({ state }: Sections) => (state?.host as { game?: { systems?: unknown } })?.game?.systems;

export const targets: FuzzTarget[] = [
  {
    format: "save-file",
    effort: 10,
    seeds: async () =>
      [...(await allSamples())].flatMap(([name, { save, replay }]) =>
        [save, replay].map((bytes) => ({ name, bytes })),
      ),
    async parse(bytes, name) {
      const stored = await readStored(name, withSoundHeader(bytes));
      for (const part of stored.sections.keys()) await readSection(stored, part);
      await loadAndPlay(stored, (await allSamples()).get(name)?.world);
    },
  },
  forging("save-core", "save", ["state"], [coreOf, (sections) => coreOf(sections)?.columns], 10),
  forging("save-rules", "save", ["state"], [systemsOf, systemsOf, ({ state }) => state?.host], 10),
  forging("save-script", "save", ["state"], [({ state }) => state?.script], 10),
  forging("save-origin", "save", ["origin"], [({ origin }) => origin], 20),
  forging(
    "replay",
    "replay",
    ["about", "log", FIRST_STRETCH],
    [({ about }) => about, ({ log }) => log, (all) => all[FIRST_STRETCH]],
    10,
  ),
];
