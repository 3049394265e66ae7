import { CELL_NO_BUILD, CELL_NO_FLY, CELL_NO_WALK } from "../../core/codes.ts";
import type { CoreGrid } from "../../core/core.ts";
import { NO_REGION } from "../../core/diagnostics.ts";
import type { OverlayImage } from "./overlay.ts";

const CLEAR = 0;
const BLOCKS_ALL = texel(150, 40, 220, 170);
const BLOCKS_WALKING = texel(255, 40, 30, 160);
const TOO_NARROW = texel(255, 170, 0, 130);
const BLOCKS_BUILDING = texel(40, 130, 255, 70);
const COMPUTED = texel(60, 200, 255, 70);
const OUTSIDE_REGIONS = texel(0, 0, 0, 150);
const REGION_ALPHA = 120;
/** Set in each channel, so that no region is black. */
const REGION_LEAST_LIGHT = 0x20;
const SCRAMBLER = 0x9e3779b1;

let lastVersion = 0;

/** Four bytes as a little-endian word. */
function texel(red: number, green: number, blue: number, alpha: number): number {
  return (alpha << 24) | (blue << 16) | (green << 8) | red;
}

function paint({ width, height }: CoreGrid, texelAt: (cell: number) => number): OverlayImage {
  const texels = new Int32Array(width * height);
  for (let cell = 0; cell < texels.length; cell++) texels[cell] = texelAt(cell);
  return { width, height, pixels: new Uint8Array(texels.buffer), version: ++lastVersion };
}

/** `regions` are of the body to show clearance for. */
export function pathingImage(grid: CoreGrid, flags: Uint8Array, regions: Int32Array): OverlayImage {
  return paint(grid, (cell) => {
    if (flags[cell] & CELL_NO_WALK) return flags[cell] & CELL_NO_FLY ? BLOCKS_ALL : BLOCKS_WALKING;
    if (regions[cell] === NO_REGION) return TOO_NARROW;
    return flags[cell] & CELL_NO_BUILD ? BLOCKS_BUILDING : CLEAR;
  });
}

export function regionImage(grid: CoreGrid, regions: Int32Array): OverlayImage {
  return paint(grid, (cell) => {
    if (regions[cell] === NO_REGION) return OUTSIDE_REGIONS;
    // Scrambled, so that regions with neighbouring numbers get unlike colours.
    const bits = Math.imul(regions[cell] + 1, SCRAMBLER);
    return texel(
      (bits >>> 24) | REGION_LEAST_LIGHT,
      ((bits >>> 16) & 0xff) | REGION_LEAST_LIGHT,
      ((bits >>> 8) & 0xff) | REGION_LEAST_LIGHT,
      REGION_ALPHA,
    );
  });
}

export function coverageImage(grid: CoreGrid, covered: Uint8Array): OverlayImage {
  return paint(grid, (cell) => (covered[cell] ? COMPUTED : CLEAR));
}
