import { effectModel } from "./effect.ts";
import { MARKERS } from "./markers.ts";
import { MISSILES } from "./missiles.ts";

export function buildEffects(): Map<string, Uint8Array> {
  return new Map(
    Object.entries({ ...MISSILES, ...MARKERS }).map(([path, effect]) => [
      `${path}.mdx`,
      effectModel(path.slice(path.lastIndexOf("\\") + 1), effect),
    ]),
  );
}
