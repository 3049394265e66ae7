// Saves and replays. Both are a match's origin and a snapshot; a replay adds the commands that followed. See docs/saves.md.
import type { CorePlatform } from "../../core/platform.ts";
import { ThreadFailure } from "../../core/stepper.ts";
import { InputError } from "../../io/bytes/input-error.ts";
import type { FileSystem } from "../../io/files/file-system.ts";
import { breathe } from "../../io/stored/breathe.ts";
import {
  type Container,
  packSection,
  readContainer,
  readSection,
  type Section,
  writeContainer,
} from "../../io/stored/container.ts";
import type { World } from "../load-world.ts";
import { Match, type MatchOptions } from "../match.ts";
import type { MatchSnapshot } from "../snapshot.ts";
import { describeOrigin, type MapFinder, type MapReference, type Origin, openOrigin } from "./origin.ts";
import { areStoredOptions, type StoredOptions } from "./stored-options.ts";
import { fromStored, toStored } from "./stored-state.ts";

export const SAVE_EXTENSION = ".wfsave";
export const REPLAY_EXTENSION = ".wfreplay";
export const STORED_SIZE_LIMIT = { mebibytes: 512, subject: "a save or a replay" };

/** What a list of saves shows. It is read without the rest. */
export interface About {
  readonly kind: "save" | "replay";
  /** The map's own name. */
  readonly title: string;
  readonly map: MapReference;
  /** Where a save stands, or a replay ends. */
  readonly tick: number;
  readonly options: StoredOptions;
  /** The page's: the camera, the selection and the control groups. */
  readonly view?: unknown;
}

export interface StoredMatch extends Container {
  readonly about: About;
}

/** What this machine adds to a stored match's options. */
export type MachineOptions = Pick<MatchOptions, "threads" | "watchScript">;

const packedOrigins = new WeakMap<
  World,
  Promise<{ map: MapReference; isBuiltIn: boolean; section: Section }>
>();

/** Once for each world, so that an autosave costs only its snapshot. */
export function packOrigin(world: World) {
  const packing =
    packedOrigins.get(world) ??
    describeOrigin(world).then(async (origin) => ({
      map: origin.map,
      isBuiltIn: origin.builtInMap !== undefined,
      section: await packSection(origin),
    }));
  packedOrigins.set(world, packing);
  return packing;
}

/** Between steps. The match may go on as soon as this returns. */
export async function packState(match: Match): Promise<Section> {
  const snapshot = match.snapshot();
  await breathe();
  const stored = await toStored(snapshot);
  await breathe();
  return packSection(stored);
}

export async function writeStored(
  { world, options: { threads, watchScript, ...options } }: Match,
  facts: Pick<About, "kind" | "tick" | "view">,
  sections: Iterable<readonly [string, Section]>,
): Promise<Uint8Array<ArrayBuffer>> {
  const { map, section } = await packOrigin(world);
  const about: About = { ...facts, title: world.map.info.name, map, options };
  return writeContainer(new Map([["about", await packSection(about)], ["origin", section], ...sections]));
}

/** Waits for the step under way, and holds the match up only while it copies the state. */
export async function saveMatch(match: Match, view?: unknown): Promise<Uint8Array<ArrayBuffer>> {
  const { tick, state } = await match.inspect(() => ({ tick: match.tick, state: packState(match) }));
  return writeStored(match, { kind: "save", tick, view }, [["state", await state]]);
}

/** A file whose checksum holds may still have been made by hand, so whatever its contents throw is its own fault. */
export async function blaming<Result>(file: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof InputError || error instanceof ThreadFailure) throw error;
    throw new InputError(
      file,
      `the file is corrupt: ${error instanceof Error ? error.message : String(error)}`,
    );
  }
}

function isAbout(about: Partial<About> | undefined): about is About {
  const { kind, title, map, tick, options } = about ?? {};
  const areTexts = [title, map?.name, map?.hash].every((text) => typeof text === "string");
  return (
    (kind === "save" || kind === "replay") && areTexts && Number.isInteger(tick) && areStoredOptions(options)
  );
}

/** Throws `InputError` for a file that is cut short, corrupt or from a newer release. */
export async function readStored(file: string, bytes: Uint8Array): Promise<StoredMatch> {
  const container = readContainer(file, bytes);
  const about = (await readSection(container, "about")) as Partial<About> | undefined;
  if (!isAbout(about)) throw new InputError(file, "the file is corrupt: it does not say what it holds");
  return { ...container, about };
}

/** Throws `InputError` if its map or its install is absent. */
export function openStoredWorld(stored: StoredMatch, base: FileSystem, findMap: MapFinder): Promise<World> {
  return blaming(stored.file, async () =>
    openOrigin(stored.file, (await readSection(stored, "origin")) as Origin, base, findMap),
  );
}

export function readSnapshot(stored: StoredMatch, section: string): Promise<MatchSnapshot> {
  return blaming(stored.file, async () => fromStored(await readSection(stored, section)));
}

/** A new match, where a save stands or a replay begins. */
export async function resumeStored(
  stored: StoredMatch,
  world: World,
  platform: CorePlatform,
  machine: MachineOptions,
): Promise<Match> {
  const snapshot = await readSnapshot(stored, "state");
  const options = { ...stored.about.options, watchScript: undefined, ...machine };
  return blaming(stored.file, () => Match.start(world, platform, options, snapshot));
}
