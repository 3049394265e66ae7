/** The colours of an icon's background and glyph; see themes.ts. */
export type ThemeName =
  | "steel"
  | "gold"
  | "wood"
  | "stone"
  | "fire"
  | "blood"
  | "frost"
  | "water"
  | "storm"
  | "holy"
  | "arcane"
  | "shadow"
  | "poison"
  | "nature"
  | "moon"
  | "bone";

export interface IconDesign {
  /** A name in the game-icons.net set, such as "broadsword". */
  readonly glyph: string;
  readonly theme: ThemeName;
  /** Pips along the foot, for the levels of an upgrade. */
  readonly rank?: number;
}

/** With no design it only names an icon that another row designs, or that is rendered from a unit's model. */
export interface Icon {
  readonly path: string;
  readonly design?: IconDesign;
}

/** `icon("Blizzard", "snowing", "frost")` is BTNBlizzard.blp. */
export function icon(stem: string, glyph?: string, theme: ThemeName = "steel"): Icon {
  return iconAt(`ReplaceableTextures\\CommandButtons\\BTN${stem}.blp`, glyph, theme);
}

/** PASBTN<stem>.blp, which has a flat frame since it cannot be pressed. */
export function passiveIcon(stem: string, glyph?: string, theme: ThemeName = "steel"): Icon {
  return iconAt(`ReplaceableTextures\\PassiveButtons\\PASBTN${stem}.blp`, glyph, theme);
}

function iconAt(path: string, glyph?: string, theme: ThemeName = "steel"): Icon {
  return { path, design: glyph === undefined ? undefined : { glyph, theme } };
}

/** One glyph for each level of an upgrade, with as many pips as the level. */
export function rankedIcons(stems: string, glyph: string, theme: ThemeName): Icon[] {
  return stems
    .split(" ")
    .map((stem, index) => ({ ...icon(stem), design: { glyph, theme, rank: index + 1 } }));
}

/** The three ranked icons named <stem>, Improved<stem> and Advanced<stem>. */
export function gradedIcons(stem: string, glyph: string, theme: ThemeName): Icon[] {
  return rankedIcons(`${stem} Improved${stem} Advanced${stem}`, glyph, theme);
}

export function isIcon(value: unknown): value is Icon {
  return typeof value === "object" && value !== null && "path" in value;
}
