// Where the game puts things on the console, in thousandths of FDF's unit from the bottom left.
// The art cuts its openings here, and the frames are placed here.
import type { Bounds } from "./paint/shapes.ts";

function grid(
  left: number,
  top: number,
  side: number,
  pitchX: number,
  pitchY: number,
  columns: number,
): Bounds[] {
  return Array.from({ length: columns * 3 }, (_, index) => {
    const x = left + (index % columns) * pitchX;
    const y = top - Math.floor(index / columns) * pitchY;
    return [x, y - side, x + side, y];
  });
}

export const MINIMAP: Bounds = [9, 7, 148, 146];
export const PORTRAIT: Bounds = [211, 28.5, 294.5, 113.5];
export const PORTRAIT_LIFE: Bounds = [211, 15, 294.5, 26.5];
export const PORTRAIT_MANA: Bounds = [211, 2.5, 294.5, 14];
export const INFO_PANEL: Bounds = [310, 2, 490, 114];
export const INVENTORY_HEADING: Bounds = [515, 115.5, 587, 126];
/** Three rows each, left to right and then downward. */
export const INVENTORY_SLOTS = grid(515, 113, 32, 40, 38.3, 2);
export const COMMAND_SLOTS = grid(617.5, 133, 39, 43.5, 44, 4);
export const INVENTORY_COVER: Bounds = [472, 0, 600, 256];
export const CLOCK: Bounds = [336, 536, 464, 600];
export const CLOCK_DIAL: Bounds = [379, 555, 421, 597];

/** Beside the safe area: a buttress, and then a low wall of square tiles as far as the window goes. */
export const WING_WIDTH = 128;
export const WING_HEIGHT = 176;
export const PARAPET_SIDE = 64;
export const TOP_BAR_HEIGHT = 32;
export const TOP_CAP_WIDTH = 64;
