/** Red, green and blue, 0 to 255. */
export type Color = readonly [number, number, number];

export function clamp(value: number, low = 0, high = 1): number {
  return Math.min(high, Math.max(low, value));
}

export function smoothStep(low: number, high: number, value: number): number {
  const fraction = clamp((value - low) / (high - low));
  return fraction * fraction * (3 - 2 * fraction);
}

/** Shadows lean to blue and highlights to yellow, as a painter would mix them. */
const SHADOW_FACTORS: Color = [0.36, 0.42, 0.54];
const HIGHLIGHT_GAINS: Color = [62, 54, 32];

/** The colour 0xRRGGBB in full shadow (-1), as it is (0), or in full light (1). */
export function shadeColor(hex: number, light: number): Color {
  const shade = (channel: number): number => {
    const base = (hex >> (16 - 8 * channel)) & 0xff;
    const factor = light < 0 ? 1 + light * (1 - SHADOW_FACTORS[channel]) : 1;
    return Math.round(clamp(base * factor + Math.max(light, 0) * HIGHLIGHT_GAINS[channel], 0, 255));
  };
  return [shade(0), shade(1), shade(2)];
}
