import type { FileSystem } from "../io/files/file-system.ts";
import type { WarcraftMap } from "../io/map/load-map.ts";
import { SoundTables } from "../io/sound/sound-tables.ts";
import type { Hud } from "../ui/hud/hud.ts";
import { Soundscape } from "../ui/sound/soundscape.ts";
import { WebSpeakers } from "./web-speakers.ts";

export interface MatchAudio {
  readonly soundscape: Soundscape;
  readonly speakers: WebSpeakers;
}

/** Reads the tables and begins to listen to the match. Nothing is heard until the soundscape is updated. */
export async function startMatchAudio(
  context: BaseAudioContext,
  { files, map }: { readonly files: FileSystem; readonly map: WarcraftMap },
  hud: Hud,
  seed: number,
): Promise<MatchAudio> {
  const tables = await SoundTables.load(files);
  const speakers = new WebSpeakers(context, files);
  return { speakers, soundscape: new Soundscape({ hud, map, tables, speakers, warn: files.warn, seed }) };
}
