import { createNoise4D } from "simplex-noise";
import type { Picture } from "../io/texture/texture.ts";
import { paintPicture } from "./pictures.ts";

const SIDE = 128;
/** Radii of the torus the noise is read from, which set the size of its features. */
const COARSE = 0.6;
const FINE = 1.7;

/** Seamless noise: clouds of two octaves in red and green, fine ripples in blue and alpha. */
export function paintNoise(): Picture {
  let state = 1;
  const noise = createNoise4D(() => {
    state = (state * 48271) % 0x7fffffff;
    return state / 0x7fffffff;
  });
  return paintPicture(SIDE, SIDE, (u, v) => {
    const across = u * 2 * Math.PI;
    const down = v * 2 * Math.PI;
    const octave = (radius: number, shift: number): number =>
      noise(
        Math.cos(across) * radius + shift,
        Math.sin(across) * radius,
        Math.cos(down) * radius,
        Math.sin(down) * radius,
      );
    const first = octave(FINE, 0);
    const second = octave(FINE, 10);
    const clouds = (shift: number, detail: number): number =>
      0.5 + 0.46 * octave(COARSE, shift) + 0.16 * detail;
    return [clouds(20, first), clouds(30, second), 0.5 + first * 0.55, 0.5 + second * 0.55];
  });
}
