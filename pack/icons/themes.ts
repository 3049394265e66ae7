import type { ThemeName } from "./icon.ts";

/** Colours as 0xRRGGBB. */
export interface Theme {
  /** The backdrop, behind the glyph and at the corners. */
  readonly glow: number;
  readonly gloom: number;
  /** The glyph, at its top and at its foot. */
  readonly light: number;
  readonly body: number;
}

export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  steel: { glow: 0x4a6c9c, gloom: 0x0b1220, light: 0xffffff, body: 0x9fb0c6 },
  gold: { glow: 0x96601a, gloom: 0x1c0f04, light: 0xfff6b8, body: 0xf0ac28 },
  wood: { glow: 0x6e5a2c, gloom: 0x150e06, light: 0xffe6b4, body: 0xcf8c48 },
  stone: { glow: 0x5c6268, gloom: 0x101114, light: 0xf2eee2, body: 0xa49e92 },
  fire: { glow: 0xc03a0a, gloom: 0x220402, light: 0xfff7a8, body: 0xff9420 },
  blood: { glow: 0xa41818, gloom: 0x1c0306, light: 0xfff0e0, body: 0xf0907a },
  frost: { glow: 0x2a84c4, gloom: 0x05142e, light: 0xffffff, body: 0x9ce2ff },
  water: { glow: 0x1650c0, gloom: 0x030a2c, light: 0xdcf8ff, body: 0x50b4ff },
  storm: { glow: 0x4448b0, gloom: 0x090a22, light: 0xffffff, body: 0xa8c8ff },
  holy: { glow: 0xd0961e, gloom: 0x38200a, light: 0xffffff, body: 0xffe890 },
  arcane: { glow: 0x8a2cbc, gloom: 0x140628, light: 0xfff0ff, body: 0xe49cff },
  shadow: { glow: 0x502c80, gloom: 0x07040f, light: 0xe6d8ff, body: 0x9a78dc },
  poison: { glow: 0x3a7a14, gloom: 0x061204, light: 0xf4ffb0, body: 0x8ee030 },
  nature: { glow: 0x22804a, gloom: 0x04180e, light: 0xf0ffd0, body: 0x8cd868 },
  moon: { glow: 0x24708c, gloom: 0x0c0a2a, light: 0xffffff, body: 0xb4c0f4 },
  bone: { glow: 0x4c5444, gloom: 0x0c0c0c, light: 0xfffbe8, body: 0xcdbd90 },
};
