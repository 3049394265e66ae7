/** Red, green, blue and alpha, 0 to 255. */
type WaterColor = readonly [number, number, number, number];

export interface WaterLook {
  readonly shallowColor: WaterColor;
  readonly deepColor: WaterColor;
  readonly foamColor: WaterColor;
  /** From 0 to 1. A thick liquid is slow, and has a crust. */
  readonly thickness: number;
  readonly glow: number;
}

function water(shallowColor: WaterColor, deepColor: WaterColor): WaterLook {
  return { shallowColor, deepColor, foamColor: [232, 244, 246, 255], thickness: 0, glow: 0 };
}

function liquid(
  colors: [shallow: WaterColor, deep: WaterColor, foam: WaterColor],
  thickness: number,
  glow: number,
): WaterLook {
  return { ...water(colors[0], colors[1]), foamColor: colors[2], thickness, glow };
}

export const WATER_LOOKS = {
  river: water([92, 200, 196, 104], [24, 100, 148, 236]),
  autumnRiver: water([104, 176, 172, 112], [34, 84, 120, 238]),
  forestPool: water([72, 180, 184, 120], [18, 72, 116, 240]),
  canal: water([104, 190, 214, 124], [34, 96, 164, 238]),
  enchanted: water([120, 196, 228, 130], [48, 88, 156, 238]),
  frigid: water([128, 186, 210, 140], [30, 70, 116, 242]),
  meltwater: water([110, 212, 228, 150], [14, 66, 108, 244]),
  oasis: water([70, 196, 180, 130], [20, 112, 134, 232]),
  lagoon: water([64, 218, 204, 120], [10, 118, 168, 230]),
  murk: liquid(
    [
      [104, 140, 128, 150],
      [38, 66, 76, 242],
      [176, 190, 172, 255],
    ],
    0.25,
    0,
  ),
  cistern: liquid(
    [
      [70, 116, 120, 160],
      [18, 40, 54, 246],
      [140, 160, 160, 255],
    ],
    0.1,
    0,
  ),
  cavePool: liquid(
    [
      [56, 176, 190, 160],
      [14, 52, 100, 246],
      [160, 232, 236, 255],
    ],
    0,
    0.45,
  ),
  sludge: liquid(
    [
      [104, 156, 48, 205],
      [44, 92, 40, 250],
      [176, 216, 84, 255],
    ],
    0.65,
    0.35,
  ),
  tar: liquid(
    [
      [104, 60, 140, 215],
      [38, 20, 70, 252],
      [188, 116, 220, 255],
    ],
    0.6,
    0.6,
  ),
  lava: liquid(
    [
      [250, 126, 28, 245],
      [216, 62, 18, 255],
      [255, 212, 92, 255],
    ],
    1,
    1,
  ),
} satisfies Record<string, WaterLook>;

export type WaterLookName = keyof typeof WATER_LOOKS;
