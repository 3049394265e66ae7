import type { Color } from "../../ui/frames/geometry.ts";

const LEAST_BRIGHTNESS = 0.42;

/** Maps write in navy and in dark purple, which is a blot inside a black outline. Such an ink is mixed with white. */
export function legibleInOutline(color: Color): Color {
  const [red, green, blue, alpha] = color;
  const brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
  if (brightness >= LEAST_BRIGHTNESS) return color;
  const white = (LEAST_BRIGHTNESS - brightness) / (1 - brightness);
  const lighten = (channel: number): number => channel + (1 - channel) * white;
  return [lighten(red), lighten(green), lighten(blue), alpha];
}
