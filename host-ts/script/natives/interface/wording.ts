// The interface's own strings, as a script reads them.

import { InputError } from "../../../io/bytes/input-error.ts";
import type { FileSystem } from "../../../io/files/file-system.ts";
import { pathKey } from "../../../io/files/paths.ts";
import { readWithin } from "../../../io/files/read-within.ts";
import { FDF_SIZE_LIMIT, readFdf } from "../../../io/frames/fdf.ts";
import { fillText } from "../../../ui/hud/card/fill-text.ts";
import { scriptFrames } from "../../../ui/stage/frames/frame-records.ts";
import { INTEGER, STRING, TEXT } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { modelOf } from "../frames/frame-model.ts";

/** A later one goes over an earlier. */
const STRING_FILES = ["Warflow\\UI\\Strings.fdf", "UI\\FrameDef\\GlobalStrings.fdf"];
/** A button's key is the letter that is lit in its text. */
const LIT_LETTER = /\|c[\da-f]{8}(\w)\|r/i;
const PACK_LOCALE = "enUS";

const readStrings = new WeakMap<Script["preloaded"], Map<string, string>>();

function entriesOf(bytes: Uint8Array | undefined, file: string): [string, string][] {
  try {
    return (bytes ? readFdf(bytes, file) : [])
      .filter(({ keyword }) => keyword.toLowerCase() === "stringlist")
      .flatMap(({ body }) => body ?? [])
      .map(({ keyword, values }) => [keyword, String(values[0])]);
  } catch (error) {
    // The console reads the same file, and reports it.
    if (error instanceof InputError) return [];
    throw error;
  }
}

function stringOf(script: Script, key: string): string | undefined {
  const { preloaded, game, stage } = script;
  // A TOC that the script has loaded may bring strings of its own.
  const loaded = scriptFrames(stage).tocs.length > 0 ? modelOf(script).fdf.strings : undefined;
  const strings =
    readStrings.get(preloaded) ??
    new Map(STRING_FILES.flatMap((file) => entriesOf(preloaded.get(pathKey(file)), file)));
  readStrings.set(preloaded, strings);
  return game.objects.interfaceSettings.texts("FrameDef", key)?.join(",") ?? (loaded ?? strings).get(key);
}

function hotkeyOf(script: Script, key: string): number | undefined {
  return LIT_LETTER.exec(stringOf(script, key) ?? "")?.[1]
    .toUpperCase()
    .charCodeAt(0);
}

async function preload({ layers }: FileSystem): Promise<[string, Uint8Array][]> {
  const found: [string, Uint8Array][] = [];
  for (const file of STRING_FILES) {
    const layer = layers.findLast((candidate) => candidate.has(file));
    const bytes = layer && (await readWithin(layer, file, FDF_SIZE_LIMIT));
    if (bytes) found.push([file, bytes]);
  }
  return found;
}

export const wording: Subject = {
  title: "The interface's strings",
  natives: {
    ParseTags: native([TEXT], TEXT, ({ game }, text) => fillText(game.objects, text)),
    GetLocalizedString: native([TEXT], STRING, (script, key) => stringOf(script, key) ?? key),
    GetLocalizedHotkey: native([STRING], INTEGER, hotkeyOf),
    BlzGetLocale: native([], STRING, () => PACK_LOCALE),
  },
  preload,
};
