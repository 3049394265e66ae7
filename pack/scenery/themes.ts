// One recipe serves many lands: a theme swaps the swatches of its stone, moss and leaves.
import type { Swatch } from "../kit/palette.ts";

const THEMES = {
  /** As the recipes are written. */
  overgrown: {},
  bare: { moss: "paleStone" },
  forest: { paleStone: "moonstone", stone: "greyFur" },
  tainted: {
    stone: "graveStone",
    darkStone: "obsidian",
    paleStone: "deadSkin",
    moss: "kelp",
    broadleaf: "kelp",
    broadleafTop: "moss",
    reed: "moss",
    red: "purple",
    glow: "venom",
  },
  dry: {
    stone: "redStone",
    darkStone: "leather",
    paleStone: "hide",
    moss: "hide",
    broadleaf: "moss",
    broadleafTop: "reed",
  },
  snowy: { stone: "greyFur", darkStone: "slate", moss: "snow", earth: "snow" },
  icy: { stone: "slate", darkStone: "graveStone", paleStone: "moonstone", moss: "snow" },
  dungeon: {
    stone: "earth",
    darkStone: "darkLeather",
    paleStone: "redStone",
    moss: "redStone",
    glow: "orange",
  },
  cavern: { stone: "slate", darkStone: "graveStone", paleStone: "greyFur", moss: "teal", orange: "glow" },
  waste: {
    stone: "roof",
    darkStone: "fur",
    paleStone: "redStone",
    moss: "redStone",
    leaf: "purple",
    leafTop: "elfSkin",
    glow: "venom",
  },
} satisfies Record<string, Partial<Record<Swatch, Swatch>>>;

export type Theme = keyof typeof THEMES;

export function swatchIn(theme: Theme, swatch: Swatch): Swatch {
  const swaps: Partial<Record<Swatch, Swatch>> = THEMES[theme];
  return swaps[swatch] ?? swatch;
}
