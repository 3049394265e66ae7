import { CLIFF_TILES, GROUND_TILES } from "../catalog.ts";
import { writeBlp } from "../formats/write-blp.ts";
import { buildCliffTexture } from "./cliff-faces.ts";
import { CLIFF_LOOKS, GROUND_LOOKS } from "./looks.ts";
import { GROUND_PATTERNS } from "./patterns.ts";
import { ATLAS_HEIGHT, ATLAS_WIDTH, type AtlasPixels, lookPalette, paintAtlas } from "./tile-atlas.ts";

export function buildGroundTextures(): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  const atlases = new Map<string, AtlasPixels>();
  // Tiles that look alike share one array, which the archive stores once.
  const byLook = new Map<string, Uint8Array>();
  for (const { texture, look } of GROUND_TILES) {
    const [pattern] = GROUND_LOOKS[look];
    const pixels = atlases.get(pattern) ?? paintAtlas(pattern, GROUND_PATTERNS[pattern]);
    atlases.set(pattern, pixels);
    const palette = lookPalette(GROUND_LOOKS[look]);
    const bytes =
      byLook.get(look) ?? writeBlp({ width: ATLAS_WIDTH, height: ATLAS_HEIGHT, palette, ...pixels });
    byLook.set(look, bytes);
    files.set(texture, bytes);
  }
  for (const cliff of CLIFF_TILES) {
    if (!files.has(cliff.texture)) files.set(cliff.texture, buildCliffTexture(CLIFF_LOOKS[cliff.look]));
  }
  return files;
}
