// The background that a map asks to be loaded behind.
import { InputError } from "../bytes/input-error.ts";
import { assetPaths, namesNoAsset } from "../files/asset-names.ts";
import type { FileSystem } from "../files/file-system.ts";
import { readWithin } from "../files/read-within.ts";
import { TABLE_SIZE_LIMIT } from "../tables/limits.ts";
import { readProfile, sectionsNamed, splitProfileList } from "../tables/profile.ts";
import type { MapInfo } from "./map-info.ts";

const EDITOR_DATA = "UI\\WorldEditData.txt";
const WHOLE_NUMBER = /^\d+$/;
const MODEL_FILE = /\.md[lx]$/i;

export interface LoadingModel {
  readonly file: string;
  /** An index into the model's sequences. */
  readonly sequence: number;
}

export function isModelFile(path: string): boolean {
  return MODEL_FILE.test(path);
}

/** `label,sequence,model`. The expansion puts a number in front. Undefined for anything else. */
export function readLoadingRow(row: string): LoadingModel | undefined {
  const fields = splitProfileList(row);
  const [, sequence = "", file = ""] =
    fields.length > 3 && WHOLE_NUMBER.test(fields[0]) ? fields.slice(1) : fields;
  return WHOLE_NUMBER.test(sequence) && isModelFile(file) ? { file, sequence: Number(sequence) } : undefined;
}

/** Undefined for what is no model, or is absent. Maps name an absent one to be rid of the game's bar. */
export function presentModel(files: FileSystem, path: string | undefined): string | undefined {
  return path && isModelFile(path) && assetPaths(path).some((exact) => files.has(exact)) ? path : undefined;
}

function ifPresent(files: FileSystem, model: LoadingModel): LoadingModel | undefined {
  if (assetPaths(model.file).some((path) => files.has(path))) return model;
  files.warn(`${model.file}: the loading screen's model is not found`);
  return undefined;
}

/** Only an install has these, so without its table there is nothing to report. */
async function campaignBackground(files: FileSystem, number: number): Promise<LoadingModel | undefined> {
  const bytes = number >= 0 ? await readWithin(files, EDITOR_DATA, TABLE_SIZE_LIMIT) : undefined;
  if (!bytes) return undefined;
  const rows = sectionsNamed(readProfile(bytes, EDITOR_DATA), "LoadingScreens").flatMap((section) => [
    ...section,
  ]);
  const [key = String(number), row = ""] =
    rows.find(([name]) => WHOLE_NUMBER.test(name) && Number(name) === number) ?? [];
  const model = readLoadingRow(row);
  if (!model) files.warn(`${EDITOR_DATA}: loading screen ${key} is absent or malformed`);
  return model && ifPresent(files, model);
}

/** Its own model, else a campaign's background. Undefined for the melee one. `files` has the map on top. */
export async function loadingModelOf(
  files: FileSystem,
  { loadingScreen, loadingBackground }: MapInfo,
): Promise<LoadingModel | undefined> {
  const own = namesNoAsset(loadingScreen.model)
    ? undefined
    : ifPresent(files, { file: loadingScreen.model, sequence: 0 });
  try {
    return own ?? (await campaignBackground(files, loadingBackground));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    files.warn(error.message);
    return undefined;
  }
}
