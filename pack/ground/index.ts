import { CLIFF_TILES, GROUND_TILES } from "../catalog.ts";
import { writeBlp } from "../formats/write-blp.ts";
import { CLIFF_LOOKS, type CliffLookName, GROUND_LOOKS } from "./looks.ts";
import { CLIFF_PATTERNS, GROUND_PATTERNS } from "./patterns.ts";
import {
  ATLAS_HEIGHT,
  ATLAS_WIDTH,
  type AtlasPixels,
  lookPalette,
  paintAtlas,
  paletteIndex,
} from "./tile-atlas.ts";
import { TileCanvas } from "./tile-canvas.ts";

const CLIFF_SIZE = 128;

/** A cliff face that repeats both ways. */
function buildCliffTexture(name: CliffLookName): Uint8Array {
  const look = CLIFF_LOOKS[name];
  const canvas = new TileCanvas(name, 0, CLIFF_SIZE);
  CLIFF_PATTERNS[look[0]](canvas);
  const indices = canvas.inks.map((ink, pixel) => paletteIndex(ink, canvas.light[pixel]));
  return writeBlp({ width: CLIFF_SIZE, height: CLIFF_SIZE, palette: lookPalette(look), indices });
}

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
    if (!files.has(cliff.texture)) files.set(cliff.texture, buildCliffTexture(cliff.look));
  }
  return files;
}
