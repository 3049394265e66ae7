import { type model, parseMDL, parseMDX } from "war3-model";

export type Model = model.Model;

/** Reads an MDX or MDL model, told apart by content. */
export function readModel(bytes: Uint8Array, _file: string): Model {
  const isBinary = String.fromCharCode(...bytes.subarray(0, 4)) === "MDLX";
  return isBinary ? parseMDX(new Uint8Array(bytes).buffer) : parseMDL(new TextDecoder().decode(bytes));
}
