// `BlzLoadTOCFile` answers at once, so whatever it may ask for is read before the match.
import { InputError } from "../../../io/bytes/input-error.ts";
import { decodeText, splitLines } from "../../../io/bytes/text.ts";
import type { FileSystem } from "../../../io/files/file-system.ts";
import { pathKey } from "../../../io/files/paths.ts";
import { FdfLibrary } from "../../../ui/fdf/library.ts";
import { FrameTree } from "../../../ui/frames/tree.ts";
import { scriptFrames } from "../../../ui/stage/frames/frame-records.ts";
import { STOCK_FILES } from "../../../ui/stage/frames/stock-frames.ts";
import type { Source } from "../../runtime/engine.ts";
import { BOOLEAN, STRING } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import { modelOf } from "./frame-model.ts";

const USES_FRAMES = /Blz\w{0,20}(?:Frame|TOC)/;
const TOC_IN_QUOTES = /["'[]([^"'[\n]{1,260}\.toc)/gi;
const MOST_TOCS = 256;

/** Those that the script spells out, and, for a name that it pieces together, those that the map lists. */
async function tocsOf(files: FileSystem, text: string): Promise<string[]> {
  const spelled = Array.from(text.matchAll(TOC_IN_QUOTES), ([, path]) => path);
  const listfile = await files.layers
    .at(-1)
    ?.read("(listfile)")
    .catch((error) => {
      if (!(error instanceof InputError)) throw error;
    });
  const listed = listfile ? splitLines(decodeText(listfile)).filter((path) => /\.toc$/i.test(path)) : [];
  const paths = new Set([...spelled, ...listed].map(pathKey));
  return [...paths].filter((path) => files.has(path)).slice(0, MOST_TOCS);
}

async function preload(files: FileSystem, sources: readonly Source[]): Promise<Map<string, Uint8Array>> {
  const found = new Map<string, Uint8Array>();
  const text = sources.map((source) => source.text).join("\n");
  if (!USES_FRAMES.test(text)) return found;
  const read = async (path: string) => {
    const bytes = await files.read(path);
    if (bytes) found.set(path, bytes);
    return bytes;
  };
  // Faults are told when the script loads the file, if it does.
  const fdf = new FdfLibrary(new FrameTree(() => {}), { read });
  for (const path of [...STOCK_FILES, ...(await tocsOf(files, text))]) await fdf.load(path);
  return found;
}

export const frameFiles: Subject = {
  title: "Frames: files",
  preload,
  natives: {
    BlzLoadTOCFile: native([STRING], BOOLEAN, (script, path) => {
      const { tocs } = scriptFrames(script.stage);
      const model = modelOf(script);
      const key = pathKey(path);
      if (!script.preloaded.has(key)) {
        model.tree.report(`${path}: not found`);
        return false;
      }
      if (!tocs.includes(key)) tocs.push(key);
      model.loadTocs(tocs);
      // As in the game, a fault in a file that it lists does not fail the TOC.
      return model.fdf.faultOf(key) === undefined;
    }),
  },
};
