// How long a map's own sound files last, found before the match for a script that asks.
import type { FileSystem } from "../../../io/files/file-system.ts";
import { pathKey } from "../../../io/files/paths.ts";
import { readWithin } from "../../../io/files/read-within.ts";
import { findMpegStream } from "../../../io/sound/mp3.ts";
import { readSound, SOUND_SIZE_LIMIT } from "../../../io/sound/read-sound.ts";
import type { Source } from "../../runtime/engine.ts";
import type { Script } from "../../runtime/script.ts";

const QUOTED_SOUND = /"([^"\r\n]{1,260}\.(?:wav|mp3))"/gi;

function secondsOf(bytes: Uint8Array, path: string): number {
  const sound = readSound(bytes, path);
  return "rate" in sound
    ? sound.channels[0].length / sound.rate
    : (findMpegStream(sound.bytes)?.seconds ?? 0);
}

/** Each as the bytes of one float. Only the map's files count, so that an install does not change what a script does. */
export async function measureSounds({ layers }: FileSystem, sources: readonly Source[]) {
  const lengths = new Map<string, Uint8Array>();
  const map = layers[layers.length - 1];
  for (const { text } of sources) {
    if (!/GetSoundFileDuration/.test(text)) continue;
    for (const [, quoted] of text.matchAll(QUOTED_SOUND)) {
      const path = quoted.replaceAll("\\\\", "\\");
      if (lengths.has(path) || !map.has(path)) continue;
      // A broken file is reported when it is played.
      const seconds = await readWithin(map, path, SOUND_SIZE_LIMIT)
        .then((bytes) => (bytes ? secondsOf(bytes, path) : 0))
        .catch(() => 0);
      lengths.set(path, new Uint8Array(Float64Array.of(seconds).buffer));
    }
  }
  return lengths;
}

/** 0 for any other file. */
export function secondsOfFile({ preloaded }: Script, path: string): number {
  const bytes = preloaded.get(pathKey(path));
  return bytes?.length === Float64Array.BYTES_PER_ELEMENT ? new Float64Array(bytes.slice().buffer)[0] : 0;
}
