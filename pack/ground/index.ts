import { CLIFF_TILES, GROUND_TILES } from "../catalog.ts";
import { writeBlp } from "../formats/write-blp.ts";
import { buildCliffTexture } from "./cliff-faces.ts";
import { CLIFF_LOOKS, GROUND_LOOKS } from "./looks.ts";
import { GROUND_PATTERNS } from "./patterns.ts";
import { ATLAS_HEIGHT, ATLAS_WIDTH, type AtlasPixels, lookPalette, paintAtlas } from "./tile-atlas.ts";

export function buildGroundTextures(): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  const atlases = new Map<string, AtlasPixels>();
  for (const tile of GROUND_TILES) {
    if (files.has(tile.texture)) continue;
    const look = GROUND_LOOKS[tile.look];
    const [pattern] = look;
    const pixels = atlases.get(pattern) ?? paintAtlas(pattern, GROUND_PATTERNS[pattern]);
    atlases.set(pattern, pixels);
    files.set(
      tile.texture,
      writeBlp({ width: ATLAS_WIDTH, height: ATLAS_HEIGHT, palette: lookPalette(look), ...pixels }),
    );
  }
  for (const cliff of CLIFF_TILES) {
    if (!files.has(cliff.texture)) files.set(cliff.texture, buildCliffTexture(CLIFF_LOOKS[cliff.look]));
  }
  return files;
}
