import type { Warn } from "../bytes/input-error.ts";
import type { Model } from "./model.ts";
import { parseModel } from "./parse-model.ts";
import { repairModel } from "./repair-model.ts";

export type { Model } from "./model.ts";

/**
 * Reads an MDX or MDL model, told apart by content. Every index in the result is in range and every number
 * finite; docs/models-and-textures.md lists the guarantees. `warn` hears once of what had to be repaired.
 */
export function readModel(bytes: Uint8Array, file: string, warn?: Warn): Model {
  const repairs = new Set<string>();
  const note = (what: string): void => void repairs.add(what);
  const model = parseModel(bytes, file, note);
  repairModel(model, file, note);
  if (repairs.size > 0) warn?.(`${file}: ${[...repairs].join("; ")}`);
  return model;
}
