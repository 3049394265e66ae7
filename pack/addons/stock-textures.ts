// Grey, so that an addon's colours tint them.
import { writeBlp } from "../formats/write-blp.ts";
import type { Color } from "../kit/color.ts";

const FULL = 255;
const GREYS = Array.from({ length: FULL + 1 }, (_, level): Color => [level, level, level]);
const TILE = 32;
const CORNER_RADIUS = 12;
/** Distances in from the panel's edge: a dark rim, the bright line, and a dark rim again. */
const LINE = { outer: 1.5, from: 3.5, to: 6.5, inner: 8.5 };

/** Brightness and opacity, 0 to 1, at the centre of a pixel. */
type Shade = (x: number, y: number) => readonly [grey: number, alpha: number];

function greyTexture(width: number, height: number, shade: Shade): Uint8Array {
  const indices = new Uint8Array(width * height);
  const alpha = new Uint8Array(width * height);
  for (let pixel = 0; pixel < indices.length; pixel++) {
    const [grey, opacity] = shade((pixel % width) + 0.5, Math.floor(pixel / width) + 0.5);
    indices[pixel] = Math.round(grey * FULL);
    alpha[pixel] = Math.round(opacity * FULL);
  }
  return writeBlp({ width, height, palette: GREYS, indices, alpha });
}

/** 1 between the two depths, with a pixel's fade at each. */
function band(depth: number, from: number, to: number): number {
  return Math.max(0, Math.min(1, depth - from + 0.5, to - depth + 0.5));
}

function cornerDepth(across: number, down: number): number {
  if (across > CORNER_RADIUS || down > CORNER_RADIUS) return Math.min(across, down);
  return CORNER_RADIUS - Math.hypot(CORNER_RADIUS - across, CORNER_RADIUS - down);
}

/** Left, right, top and bottom, of which the last two are stored upright; then the four corners. */
const borderShade: Shade = (stripX, y) => {
  const tile = Math.floor(stripX / TILE);
  const across = tile % 2 === 0 ? stripX % TILE : TILE - (stripX % TILE);
  const depth = tile < 4 ? across : cornerDepth(across, tile < 6 ? y : TILE - y);
  return [band(depth, LINE.from, LINE.to), band(depth, LINE.outer, LINE.inner)];
};

export function buildStockTextures(): Map<string, Uint8Array> {
  const white = greyTexture(8, 8, () => [1, 1]);
  return new Map([
    ["Interface\\Buttons\\WHITE8X8.blp", white],
    ["Interface\\Tooltips\\UI-Tooltip-Background.blp", white],
    ["Interface\\Tooltips\\UI-Tooltip-Border.blp", greyTexture(8 * TILE, TILE, borderShade)],
    ["Interface\\TargetingFrame\\UI-StatusBar.blp", greyTexture(8, 16, (_, y) => [1 - y / 40, 1])],
  ]);
}
