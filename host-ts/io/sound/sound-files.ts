import { InputError } from "../bytes/input-error.ts";
import type { FileLayer } from "../files/file-layer.ts";
import type { FileSystem } from "../files/file-system.ts";
import { readWithin } from "../files/read-within.ts";
import { SOUND_SIZE_LIMIT } from "./read-sound.ts";

/** Later versions of the game ship a sound in another format than old maps and tables name. */
const EXTENSIONS = [".wav", ".mp3", ".flac", ".ogg"];
const EXTENSION = /\.(wav|mp3|flac|ogg)$/i;

/** From the highest layer that has it in any format, so that an install's FLAC replaces the pack's WAV. */
export function locateSoundFile(
  files: FileSystem,
  name: string,
): { layer: FileLayer; path: string } | undefined {
  // Scripts often double their backslashes once too often.
  const exact = name.trim().replace(/[\\/]+/g, "\\");
  const paths = [exact, ...EXTENSIONS.map((extension) => exact.replace(EXTENSION, "") + extension)];
  for (const layer of files.layers.toReversed()) {
    const path = paths.find((candidate) => layer.has(candidate));
    if (path !== undefined) return { layer, path };
  }
  return undefined;
}

export async function readSoundFile(
  files: FileSystem,
  name: string,
): Promise<{ path: string; bytes: Uint8Array }> {
  const found = locateSoundFile(files, name);
  const bytes = found && (await readWithin(found.layer, found.path, SOUND_SIZE_LIMIT));
  if (!found || !bytes) throw new InputError(name, "not found");
  return { path: found.path, bytes };
}
