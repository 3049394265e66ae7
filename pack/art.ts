import { buildGroundTextures } from "./ground/index.ts";
import { buildPathingTextures } from "./scenery/pathing-textures.ts";

/** Every model and texture of the pack, by its path in the archive. */
export function buildArt(): Map<string, Uint8Array> {
  return new Map([...buildGroundTextures(), ...buildPathingTextures()]);
}
