import { type Color, clamp, shadeColor, smoothStep } from "../kit/color.ts";
import { Random } from "../kit/random.ts";
import type { Look } from "./looks.ts";
import { repeatingNoise, TILE_SIZE, TileCanvas } from "./tile-canvas.ts";

// The game's layout: the left half is 4x4 blend tiles, numbered row by row from the top. The bits of a
// tile's number say which corners it covers; 0 and 15 are both whole. The right half is 16 whole variations.
export const ATLAS_WIDTH = 8 * TILE_SIZE;
export const ATLAS_HEIGHT = 4 * TILE_SIZE;
const TILES_PER_HALF = 16;
const SOUTH_EAST = 1;
const SOUTH_WEST = 2;
const NORTH_EAST = 4;
const NORTH_WEST = 8;

/** Few, flat steps of light look painted, and they compress well. */
const LIGHT_STEPS_EACH_WAY = 12;
const SHADES = 2 * LIGHT_STEPS_EACH_WAY + 1;
const ALPHA_STEPS = 5;

/** The coverage at which a layer ends, the half-width of its fade, and the shade along its rim. */
const EDGE = 0.44;
const EDGE_SOFTNESS = 0.17;
const RIM_SHADE = 0.08;

export function paletteIndex(ink: number, light: number): number {
  return ink * SHADES + Math.round((clamp(light, -1, 1) + 1) * LIGHT_STEPS_EACH_WAY);
}

export function lookPalette([, base, accent, detail]: Look<string>): Color[] {
  return [base, accent, detail ?? accent].flatMap((hex) =>
    Array.from({ length: SHADES }, (_, shade) => shadeColor(hex, shade / LIGHT_STEPS_EACH_WAY - 1)),
  );
}

/** How much of a pixel the given corners cover, from 0 to 1. */
function coverage(corners: number, x: number, y: number): number {
  const east = x / (TILE_SIZE - 1);
  const south = y / (TILE_SIZE - 1);
  const northEdge = (corners & NORTH_WEST ? 1 - east : 0) + (corners & NORTH_EAST ? east : 0);
  const southEdge = (corners & SOUTH_WEST ? 1 - east : 0) + (corners & SOUTH_EAST ? east : 0);
  return northEdge * (1 - south) + southEdge * south;
}

export interface AtlasPixels {
  readonly indices: Uint8Array;
  readonly alpha: Uint8Array;
}

/** The pixels of a pattern's atlas. Every look that uses the pattern adds only a palette. */
export function paintAtlas(name: string, pattern: (canvas: TileCanvas) => void): AtlasPixels {
  const indices = new Uint8Array(ATLAS_WIDTH * ATLAS_HEIGHT);
  const alpha = new Uint8Array(indices.length);
  const variations = Array.from({ length: TILES_PER_HALF }, (_, index) => new TileCanvas(name, index));
  variations.forEach(pattern);
  const fray = repeatingNoise(new Random(`${name} fray`), TILE_SIZE, 6);

  for (const [tile, canvas] of variations.entries()) {
    const origin = Math.floor(tile / 4) * TILE_SIZE * ATLAS_WIDTH + (tile % 4) * TILE_SIZE;
    // A row of blend tiles shares one variation, which the archive then stores only once.
    const blended = variations[Math.floor(tile / 4)];
    canvas.eachPixel((x, y) => {
      const source = y * TILE_SIZE + x;
      const left = origin + y * ATLAS_WIDTH + x;
      const right = left + ATLAS_WIDTH / 2;
      indices[right] = paletteIndex(canvas.inks[source], canvas.light[source]);
      alpha[right] = 255;

      // What stands proud (blades, stones) outlasts what lies low, so the edge follows the pattern.
      const covered = tile === 0 ? 1 : coverage(tile, x, y);
      const roughness = 0.2 * fray(x, y) + 0.7 * blended.light[source];
      const depth = covered + 4 * covered * (1 - covered) * roughness - EDGE;
      const opacity =
        Math.round(smoothStep(-EDGE_SOFTNESS, EDGE_SOFTNESS, depth) * ALPHA_STEPS) / ALPHA_STEPS;
      const light = opacity === 0 ? 0 : blended.light[source];
      indices[left] = paletteIndex(
        opacity === 0 ? 0 : blended.inks[source],
        light - (opacity < 1 ? RIM_SHADE : 0),
      );
      alpha[left] = Math.round(255 * opacity);
    });
  }
  return { indices, alpha };
}
