// A cliff's texture. Its upper half is the wall from lip to foot; the lower half is clear, so the ground shows there.
import { writeBlp } from "../formats/write-blp.ts";
import { smoothStep } from "../kit/color.ts";
import { dabs, stones } from "./brushes.ts";
import type { Look } from "./looks.ts";
import { lookPalette, paletteIndex } from "./tile-atlas.ts";
import { ACCENT, BASE, DETAIL, TileCanvas } from "./tile-canvas.ts";

const SIDE = 128;
/** Rows of the wall, which the ledges in `cliffs/styles.ts` name as shares of it. */
const LIP_END = 38;
const COPING_EDGE = 28;
const COPING_END = 40;
const PLINTH_START = 109;
const COURSE_HEIGHT = 17.25;
const BLOCK_WIDTH = SIDE / 3;

interface Face {
  readonly paint: (canvas: TileCanvas) => void;
  /** Whether the ground creeps over its lip and its foot. */
  readonly isOvergrown: boolean;
}

/** A light lip, the shade that it casts, and a foot that the sky hardly reaches. */
function weather(canvas: TileCanvas): void {
  const drip = canvas.noise(9, 1);
  const slabs = canvas.noise(3, 2);
  canvas.eachPixel((x, y) => {
    const lipEnd = LIP_END + 3 * drip(x, y);
    if (y < lipEnd) canvas.set(x, y, DETAIL, 0.6 * canvas.light[y * SIDE + x]);
    else canvas.lighten(x, y, -0.4 * (1 - smoothStep(lipEnd + 6, lipEnd + 26, y)));
    canvas.lighten(x, y, 0.2 * slabs(x, y) - 0.3 * smoothStep(88, SIDE, y));
  });
}

function crag(canvas: TileCanvas): void {
  stones(canvas, { columns: 3, rows: 3, jitter: 0.42, joint: 0.7, jointLight: 0, relief: 0.24 });
  dabs(canvas, 90, 6, 0.07);
  weather(canvas);
}

function strata(canvas: TileCanvas): void {
  const sag = canvas.noise(4, 3);
  canvas.eachPixel((x, y) => {
    const band = Math.floor((y + 3 * sag(x, y)) / 9);
    canvas.set(x, y, band % 3 === 0 ? ACCENT : BASE, band % 2 === 0 ? 0.14 : -0.04);
  });
  dabs(canvas, 70, 6, 0.06);
  weather(canvas);
}

function columns(canvas: TileCanvas): void {
  const flutes = canvas.noise(14, 2);
  canvas.eachPixel((x, y) => {
    const flute = Math.round(flutes(x, y) * 2.5) / 2.5;
    canvas.set(x, y, flute < -0.5 ? ACCENT : BASE, 0.3 * flute);
  });
  weather(canvas);
}

/** One row of dressed blocks, each with a light top edge. */
function course(canvas: TileCanvas, top: number, bottom: number, stagger: number, isTrim: boolean): void {
  const tones = Array.from({ length: SIDE / BLOCK_WIDTH }, () => canvas.own.spread(isTrim ? 0.1 : 0.2));
  for (let y = Math.round(top); y < Math.round(bottom); y++) {
    for (let x = 0; x < SIDE; x++) {
      const shifted = (x + stagger * BLOCK_WIDTH) % SIDE;
      const isJoint = shifted % BLOCK_WIDTH < 2 || y >= Math.round(bottom) - 2;
      const tone = tones[Math.floor(shifted / BLOCK_WIDTH)] + (y < top + 2 ? 0.25 : 0);
      if (isJoint) canvas.set(x, y, ACCENT, 0);
      else canvas.set(x, y, isTrim ? DETAIL : BASE, tone);
    }
  }
}

function courses(canvas: TileCanvas): void {
  course(canvas, 0, COPING_END, 0, true);
  for (let row = 0; COPING_END + row * COURSE_HEIGHT < PLINTH_START; row++) {
    const top = COPING_END + row * COURSE_HEIGHT;
    course(canvas, top, top + COURSE_HEIGHT, row % 2 === 0 ? 0.5 : 0, false);
  }
  course(canvas, PLINTH_START, SIDE, 0.5, true);
  dabs(canvas, 110, 5, 0.07);
  canvas.eachPixel((x, y) => {
    const underCoping = y < COPING_END ? 0 : 1 - smoothStep(COPING_END, COPING_END + 16, y);
    const onEdge = Math.abs(y - COPING_EDGE) < 2 ? 1 : 0;
    canvas.lighten(x, y, 0.25 * onEdge - 0.45 * underCoping - 0.4 * smoothStep(84, SIDE, y));
  });
}

export const CLIFF_FACES = {
  crag: { paint: crag, isOvergrown: true },
  strata: { paint: strata, isOvergrown: true },
  columns: { paint: columns, isOvergrown: true },
  courses: { paint: courses, isOvergrown: false },
} satisfies Record<string, Face>;

export function buildCliffTexture(look: Look<keyof typeof CLIFF_FACES>): Uint8Array {
  const { paint, isOvergrown } = CLIFF_FACES[look[0]];
  const canvas = new TileCanvas(look[0], 0, SIDE);
  paint(canvas);
  const fringe = canvas.noise(11, 4);
  const indices = new Uint8Array(2 * SIDE * SIDE);
  const alpha = new Uint8Array(indices.length);
  canvas.eachPixel((x, y) => {
    const pixel = y * SIDE + x;
    const inside = isOvergrown ? Math.min(y - 11, SIDE - 9 - y) + 9 * fringe(x, y) : Infinity;
    // A dark line where the turf ends makes it look thick.
    indices[pixel] = paletteIndex(canvas.inks[pixel], canvas.light[pixel] - (inside < 3 ? 0.4 : 0));
    alpha[pixel] = inside > 0 ? 255 : 0;
  });
  return writeBlp({ width: SIDE, height: 2 * SIDE, palette: lookPalette(look), indices, alpha });
}
