import { parseMDX } from "war3-model";
import { InputError } from "../bytes/input-error.ts";
import { checkSize } from "../bytes/size-limit.ts";
import { decodeNarrowText } from "../bytes/text.ts";
import { cleanMdx } from "./clean-mdx.ts";
import { looksLikeMdl, mdlToMdx } from "./mdl-to-mdx.ts";
import { listNodes, MODEL_SIZE_LIMIT, type Model, type NoteRepair } from "./model.ts";

const TEXT_FIELDS = ["Name", "Image", "Path"];

/** The model as the file has it: sound in shape, but with its references not yet checked. */
export function parseModel(bytes: Uint8Array, file: string, note: NoteRepair): Model {
  checkSize(file, bytes.length, MODEL_SIZE_LIMIT);
  const isMdx = String.fromCharCode(...bytes.subarray(0, 4)) === "MDLX";
  if (!isMdx && !looksLikeMdl(bytes)) throw new InputError(file, "not an MDX or MDL model", 0);
  const model = parseMDX(isMdx ? cleanMdx(bytes, file, note) : cleanMdl(bytes, file, note));
  decodeNames(model);
  return model;
}

function cleanMdl(bytes: Uint8Array, file: string, note: NoteRepair): ArrayBuffer {
  const translated = mdlToMdx(bytes, file, note);
  try {
    return cleanMdx(translated, file, note);
  } catch (error) {
    // Only a limit can fail here, and an offset into the translation would mean nothing to the user.
    throw error instanceof InputError ? new InputError(file, error.reason) : error;
  }
}

/** war3-model makes one character of each byte; names and paths are UTF-8 or in a legacy code page. */
function decodeNames(model: Model): void {
  const named = [
    [model.Info],
    model.Sequences,
    model.Textures,
    model.Geosets,
    model.Cameras,
    listNodes(model),
  ];
  for (const owner of named.flat()) {
    for (const field of TEXT_FIELDS) {
      const text: unknown = Reflect.get(owner, field);
      if (typeof text !== "string" || !/[\x80-\xff]/.test(text)) continue;
      Reflect.set(
        owner,
        field,
        decodeNarrowText(Uint8Array.from(text, (character) => character.charCodeAt(0))),
      );
    }
  }
}
