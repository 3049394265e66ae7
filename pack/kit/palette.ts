import { reduceColors } from "../formats/reduce-colors.ts";
import { writeBlp } from "../formats/write-blp.ts";
import { type Color, clamp, shadeColor } from "./color.ts";
import { mix } from "./space.ts";

/** Every model is painted from these. Add new swatches at the end: up to 128 fit. */
const SWATCHES = {
  team: 0x000000,
  steel: 0x9ca8b8,
  darkSteel: 0x626c7c,
  blade: 0xd0dcec,
  gold: 0xd0a448,
  leather: 0x7c5232,
  darkLeather: 0x48342a,
  skin: 0xe8b48c,
  linen: 0xe4dac0,
  black: 0x20202a,
  hair: 0xd8a04c,
  horse: 0xd8d2c6,
  wood: 0xa87a48,
  darkWood: 0x6e4c30,
  straw: 0xc8ac64,
  roof: 0xa8543c,
  bark: 0x705036,
  leaf: 0x38783c,
  leafTop: 0x549442,
  broadleaf: 0x558e34,
  broadleafTop: 0x7cac3e,
  reed: 0x7c9c44,
  kelp: 0x2c6c58,
  moss: 0x5c8244,
  stone: 0x94928a,
  darkStone: 0x6c7270,
  paleStone: 0xbcb6a4,
  redStone: 0xa87450,
  snow: 0xdce6f0,
  water: 0x54a8cc,
  yellow: 0xf4d44c,
  orange: 0xf08428,
  red: 0xcc4438,
  pink: 0xec90ac,
  violet: 0x9874d4,
  glow: 0x84e0f0,
  orcSkin: 0x9cc440,
  trollSkin: 0x58a8b4,
  elfSkin: 0xb898dc,
  deadSkin: 0xb4c4ac,
  flesh: 0xd4a498,
  bone: 0xe0d8b8,
  fur: 0x8c5c38,
  greyFur: 0x84848c,
  tawny: 0xcc9850,
  white: 0xf0f0ec,
  purple: 0x6c48a0,
  navy: 0x3c5090,
  teal: 0x2c8c84,
  crimson: 0x8c2430,
  bronze: 0xb07038,
  venom: 0x98f048,
  ice: 0xa8d4f0,
  obsidian: 0x4e4a64,
  slate: 0x5a6e8c,
  hide: 0xc09a68,
  graveStone: 0x8c8aa2,
  moonstone: 0xb8c0dc,
  earth: 0x7a6046,
  clay: 0xb08c5c,
  verdigris: 0x4c9484,
} as const;

export type Swatch = keyof typeof SWATCHES;
export type Recoloring = Partial<Record<Swatch, number>>;

export const PALETTE_PATH = "Warflow\\Textures\\Palette.blp";

// A swatch is a cell that runs from shadow at the top to light at the bottom, so a vertex's texture
// coordinate carries its baked lighting. The ramp is a short strip in the middle of a tall cell,
// which keeps distant triangles on the first mip levels, where swatches do not bleed together.
const CELL_HEIGHT = 32;
const COLUMNS = 16;
const SIZE = 256;
const CELL_WIDTH = SIZE / COLUMNS;
const BLP_COLORS = 256;
const RAMP_LIGHTS = [-1, -0.5, 0, 0.5];
const RAMP_STEP = RAMP_LIGHTS[1] - RAMP_LIGHTS[0];
const RAMP_TOP = (CELL_HEIGHT - RAMP_LIGHTS.length) / 2;

/** Team colour is shaded by a veil of black or white, since the colour itself lies on the layer below. */
const TEAM_VEIL: readonly { color: Color; alpha: number }[] = [
  { color: [8, 8, 20], alpha: 150 },
  { color: [8, 8, 20], alpha: 80 },
  { color: [128, 128, 128], alpha: 14 },
  { color: [255, 250, 235], alpha: 40 },
];

const NAMES = Object.keys(SWATCHES) as Swatch[];

export function paletteCoordinates(swatch: Swatch, light: number): [u: number, v: number] {
  const cell = NAMES.indexOf(swatch);
  const step = clamp((light - RAMP_LIGHTS[0]) / RAMP_STEP, 0, RAMP_LIGHTS.length - 1);
  const top = Math.floor(cell / COLUMNS) * CELL_HEIGHT + RAMP_TOP;
  return [((cell % COLUMNS) + 0.5) / COLUMNS, (top + step + 0.5) / SIZE];
}

/** What a model shows at a texture coordinate, with `team` on the layer below. */
export function paletteColor(u: number, v: number, team: Color): Color {
  const row = Math.floor((v * SIZE) / CELL_HEIGHT);
  const swatch = NAMES[row * COLUMNS + Math.floor(u * COLUMNS)];
  const step = clamp(v * SIZE - 0.5 - row * CELL_HEIGHT - RAMP_TOP, 0, RAMP_LIGHTS.length - 1);
  if (swatch !== "team") return shadeColor(SWATCHES[swatch], RAMP_LIGHTS[0] + step * RAMP_STEP);
  const [below, above] = [Math.floor(step), Math.ceil(step)].map((index) =>
    mix(team, TEAM_VEIL[index].color, TEAM_VEIL[index].alpha / 255),
  );
  return mix(below, above, step % 1);
}

export function buildPaletteTexture(recoloring: Recoloring = {}): Uint8Array {
  const shades = NAMES.flatMap((name) =>
    RAMP_LIGHTS.map((light, step) =>
      name === "team" ? TEAM_VEIL[step].color : shadeColor(recoloring[name] ?? SWATCHES[name], light),
    ),
  );
  const { palette, indices: shadeIndices } = reduceColors(shades, BLP_COLORS);
  const indices = new Uint8Array(SIZE * SIZE);
  const alpha = new Uint8Array(SIZE * SIZE).fill(255);
  for (const [cell, name] of NAMES.entries()) {
    for (let row = 0; row < CELL_HEIGHT; row++) {
      const step = clamp(row - RAMP_TOP, 0, RAMP_LIGHTS.length - 1);
      const start = (Math.floor(cell / COLUMNS) * CELL_HEIGHT + row) * SIZE + (cell % COLUMNS) * CELL_WIDTH;
      indices.fill(shadeIndices[cell * RAMP_LIGHTS.length + step], start, start + CELL_WIDTH);
      if (name === "team") alpha.fill(TEAM_VEIL[step].alpha, start, start + CELL_WIDTH);
    }
  }
  return writeBlp({ width: SIZE, height: SIZE, palette, indices, alpha });
}
