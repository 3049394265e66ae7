/** Lowest first. */
export const STRATA = [
  "WORLD",
  "BACKGROUND",
  "LOW",
  "MEDIUM",
  "HIGH",
  "DIALOG",
  "FULLSCREEN",
  "FULLSCREEN_DIALOG",
  "TOOLTIP",
] as const;
export type Strata = (typeof STRATA)[number];

/** Lowest first. The last is drawn only while its frame is highlighted. */
export const LAYERS = ["BACKGROUND", "BORDER", "ARTWORK", "OVERLAY", "HIGHLIGHT"] as const;
export type Layer = (typeof LAYERS)[number];

export function isLayer(name: string): name is Layer {
  return LAYERS.some((layer) => layer === name);
}
