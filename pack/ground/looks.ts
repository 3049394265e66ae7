import type { CLIFF_FACES } from "./cliff-faces.ts";
import type { GROUND_PATTERNS } from "./patterns.ts";

/** A pattern and the colours of its inks: base, accent (blades, joints) and detail (pebbles, petals). */
export type Look<Pattern> = readonly [pattern: Pattern, base: number, accent: number, detail?: number];

export const GROUND_LOOKS = {
  dirt: ["dirt", 0x917c58, 0x8a6c46, 0x9a9080],
  roughDirt: ["roughDirt", 0x80684a, 0x76593a, 0x8c8578],
  grassyDirt: ["patchy", 0x86804a, 0x708a40],
  rock: ["slabs", 0x8a877a, 0x6c6650],
  grass: ["grass", 0x648842, 0x7a9848, 0xe8dc9a],
  darkGrass: ["thickGrass", 0x537a40, 0x5c8240],
  autumnGrassyDirt: ["patchy", 0x93774a, 0x968a42],
  autumnGrass: ["grass", 0x868448, 0x9c904c, 0xc8672e],
  darkAutumnGrass: ["thickGrass", 0x736e36, 0x8c7034],
  frozenDirt: ["dirt", 0x7d746c, 0x6b6460, 0xb4bcc4],
  roughFrozenDirt: ["roughDirt", 0x655f5e, 0x585456, 0xa6b0ba],
  snowyGrass: ["patchy", 0xbfccd6, 0x8ea49a],
  coldRock: ["slabs", 0x7c8590, 0x565e6c],
  frostedGrass: ["grass", 0x668470, 0x8aa494, 0xd8e2ea],
  snow: ["drifts", 0xc4d2e4, 0xc0d0e0],
  snowyRock: ["slabs", 0x8f9aa8, 0xccd8e4],
  ice: ["cracks", 0x94c0d8, 0xc4e0ee],
  darkIce: ["cracks", 0x4c687e, 0x62849c],
  dryDirt: ["dirt", 0xb08654, 0x9c7448, 0xb8a07c],
  roughDryDirt: ["cracks", 0xa47848, 0x7c5636],
  pebbles: ["roughDirt", 0x9c7c58, 0x8a6a48, 0xb4a48c],
  scrub: ["patchy", 0xac8850, 0x9a9448],
  sand: ["dunes", 0xbca67a, 0xc0a068, 0xe4d8b8],
  darkSand: ["dunes", 0xb48c5a, 0xa07a4c, 0x8c7458],
  sandstone: ["slabs", 0xac8260, 0x80583c],
  dryGrass: ["thickGrass", 0x989046, 0xac9c4c],
  loam: ["dirt", 0x6e5c44, 0x5e4e3a, 0x7c8074],
  roughLoam: ["roughDirt", 0x5a4c3c, 0x4e4234, 0x6e7668],
  mossyLoam: ["patchy", 0x665c40, 0x527842],
  forestGrass: ["grass", 0x527e48, 0x62904a, 0xb8d4e8],
  darkForestGrass: ["thickGrass", 0x366842, 0x427848],
  mossyRock: ["slabs", 0x6e7c74, 0x446042],
  vines: ["leaves", 0x346444, 0x50583a],
  leaves: ["leaves", 0x4c783c, 0x6c8438],
  deadLeaves: ["leaves", 0x5c5a3c, 0x6c4c50],
  poison: ["ooze", 0x5a9030, 0x90bc40],
  taintedLoam: ["dirt", 0x5e5256, 0x52444e, 0x7a8468],
  roughTaintedLoam: ["roughDirt", 0x4e444c, 0x443a46, 0x6a7460],
  taintedGrass: ["thickGrass", 0x505e48, 0x6a7846],
  taintedVines: ["leaves", 0x444c48, 0x6a4868],
  taintedRock: ["slabs", 0x6a6872, 0x586e3c],
  paleDirt: ["dirt", 0x948668, 0x88785c, 0xa09ca0],
  roughPaleDirt: ["roughDirt", 0x80745e, 0x746852, 0x94909a],
  lawn: ["grass", 0x5a8c56, 0x6c9c60, 0xc4a8ec],
  darkLawn: ["thickGrass", 0x467650, 0x52845a],
  ash: ["dirt", 0x7a7266, 0x6a6258, 0x8e8a88],
  roughAsh: ["roughDirt", 0x666058, 0x5a544e, 0x848080],
  witheredGrass: ["grass", 0x6a7850, 0x828456, 0xb0a488],
  darkWitheredGrass: ["thickGrass", 0x52644a, 0x66704c],
  jungleDirt: ["dirt", 0x8c704c, 0x7c5e40, 0x989478],
  jungleGrassyDirt: ["patchy", 0x7c7444, 0x588c40],
  jungleGrass: ["grass", 0x4c8842, 0x68a044, 0xf08c6c],
  tundraGrass: ["grass", 0x7c8470, 0x989c84, 0xd8e2ea],
  russetGrass: ["thickGrass", 0x846c3c, 0xa06c38],
  scorchedDirt: ["dirt", 0x6e4c42, 0x5c3e38, 0x84645c],
  roughScorchedDirt: ["roughDirt", 0x58403c, 0x4a3432, 0x745a54],
  blueBricks: ["bricks", 0x8488a4, 0x5c5e7c],
  paleTiles: ["largeBlocks", 0xa8a6a8, 0x7c788c],
  wornTiles: ["largeBlocks", 0x8a8884, 0x565c4c],
  crops: ["furrows", 0x7c5e3e, 0x78983e],
  cobbles: ["cobbles", 0x948e82, 0x686050],
  mossyCobbles: ["cobbles", 0x8a8e78, 0x566440],
  flagstones: ["slabs", 0xa49c88, 0x806c4c],
  bricks: ["bricks", 0xa08468, 0x70604e],
  mossyBricks: ["bricks", 0x90906e, 0x5a6842],
  darkBricks: ["bricks", 0x565660, 0x383842],
  mossyBlocks: ["largeBlocks", 0xa09c7c, 0x626e48],
  frozenBlocks: ["largeBlocks", 0x5c7084, 0x88b8d0],
  squareTiles: ["largeBlocks", 0xa09c94, 0x706c66],
  darkTiles: ["largeBlocks", 0x62626a, 0x3e3e48],
  whiteMarble: ["squares", 0xb8b6ae, 0x94918a],
  blackMarble: ["squares", 0x464c58, 0x6c7078],
  caveDirt: ["dirt", 0x64524a, 0x544440, 0x787074],
  redStones: ["cobbles", 0x8a5444, 0x543430],
  darkRock: ["slabs", 0x4e4a50, 0x322e36],
  lavaCracks: ["slabs", 0x4a3836, 0xe06a20],
  lava: ["ooze", 0xdc5a1c, 0xf8b038],
  redDirt: ["dirt", 0x9c5c3c, 0x884e34, 0x7c5c50],
  roughRedDirt: ["roughDirt", 0x824a34, 0x70402e, 0x5e4a46],
  chasm: ["drifts", 0x181420, 0x181420],
} as const satisfies Record<string, Look<keyof typeof GROUND_PATTERNS>>;

/** The inks are the wall, its seams, and its lip or coping. */
export const CLIFF_LOOKS = {
  earth: ["strata", 0x987654, 0x7c5e44, 0x9e9078],
  granite: ["crag", 0x969084, 0x6c685e, 0xa29c8a],
  ochre: ["crag", 0xa48c6c, 0x78624a, 0xb09c74],
  mossy: ["crag", 0x7e8884, 0x526058, 0x8c9888],
  loam: ["strata", 0x7c6850, 0x665440, 0x88846c],
  tainted: ["crag", 0x6c6274, 0x68843c, 0x847c8c],
  slate: ["crag", 0x7c8490, 0x565e6c, 0x98a2aa],
  frost: ["crag", 0x7c8a9e, 0x5a687e, 0xd4deec],
  glacier: ["columns", 0x84b8dc, 0x5c90c0, 0xd0e2f2],
  sandstone: ["strata", 0xc8905a, 0xac6c44, 0xcca670],
  limestone: ["crag", 0xa49c88, 0x687454, 0xaca890],
  redRock: ["strata", 0xa45c3e, 0x7e4232, 0xac6c48],
  basalt: ["columns", 0x665a5e, 0x4a4048, 0x786a68],
  caveRock: ["columns", 0x64707e, 0x48566a, 0x788490],
  masonry: ["courses", 0xa8a08e, 0x6c665a, 0xbcb6a4],
  paleMasonry: ["courses", 0xb4b0b8, 0x706c88, 0x9890b4],
  ruinedMasonry: ["courses", 0x88828a, 0x4c4a50, 0x8e8c8a],
  templeMasonry: ["courses", 0xa08c68, 0x506438, 0xbca878],
  dungeonMasonry: ["courses", 0x786a62, 0x403634, 0x8a7e74],
  darkMasonry: ["courses", 0x626c80, 0x3a404e, 0x7c889a],
  frozenMasonry: ["courses", 0x4e6078, 0x6cb0d4, 0x9cb8d0],
  blackMasonry: ["courses", 0x524a50, 0x2c2428, 0x8a4c3c],
} as const satisfies Record<string, Look<keyof typeof CLIFF_FACES>>;

export type GroundLookName = keyof typeof GROUND_LOOKS;
export type CliffLookName = keyof typeof CLIFF_LOOKS;

const LAID_PATTERNS: readonly string[] = ["furrows", "bricks", "largeBlocks", "squares"];
const STONY_PATTERNS: readonly string[] = ["cobbles", "slabs"];
const GLOWS: Partial<Record<GroundLookName, number>> = { lava: 1, lavaCracks: 1, poison: 0.8 };

/** What is laid in straight lines may not wander off the grid, and stones only a little. */
export function traitsOf(name: GroundLookName): { wander: number; glow: number } {
  const [pattern] = GROUND_LOOKS[name];
  const loose = STONY_PATTERNS.includes(pattern) ? 0.6 : 1;
  return { wander: LAID_PATTERNS.includes(pattern) ? 0 : loose, glow: GLOWS[name] ?? 0 };
}
