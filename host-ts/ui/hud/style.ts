import type { Color } from "../frames/geometry.ts";
import type { Font } from "../frames/text/font.ts";
import { playerColor } from "../player-colors.ts";

export const GOLD: Color = [0.96, 0.8, 0.4, 1];
export const BLACK: Color = [0, 0, 0, 1];
export const MANA_BLUE: Color = [0.25, 0.45, 1, 1];
/** The empty part of a bar. */
export const TROUGH: Color = [0.02, 0.02, 0.03, 0.85];
export const SHADOWED: Partial<Font> = { shadowColor: BLACK, shadowOffset: [0.0008, -0.0008] };

/** For `tinted`. */
export const INK = {
  gold: "f5cc66",
  good: "6ee66e",
  bad: "ff5a46",
  warning: "ffd84a",
  quiet: "a8a8a8",
} as const;

export function tinted(ink: keyof typeof INK, text: string): string {
  return `|cff${INK[ink]}${text}|r`;
}

/** Red, through yellow at a half, to green. */
export function lifeColor(fraction: number): Color {
  return [Math.min(2 - 2 * fraction, 1), Math.min(2 * fraction, 1), 0, 1];
}

export function teamColor(player: number): Color {
  const [red, green, blue] = playerColor(player);
  return [red / 255, green / 255, blue / 255, 1];
}
