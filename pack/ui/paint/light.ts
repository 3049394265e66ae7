import type { Picture } from "../../../host-ts/io/texture/texture.ts";
import { clamp, smoothStep } from "../../kit/color.ts";
import type { Relief } from "./relief.ts";

/** The light is straight above the viewer, so that a mirrored piece is lit rightly too. */
const LIGHT_UP = 0.62;
const LIGHT_OUT = 0.78;
const HALFWAY_UP = 0.42;
const HALFWAY_OUT = 0.907;
const HOLLOW_REACH = 2.5;
const SHADOW_STEPS = [1, 2, 3.5];
const HALO_REACH = 1.5;

/** Lights a carving. `halo` is the darkness of the soft shadow around it. */
export function light(relief: Relief, halo = 0.6): Picture {
  const { width, height, heights, cover, gloss, colors, glows, density } = relief;
  const surroundings = blurred(heights, width, Math.round(HOLLOW_REACH * density));
  const nearness = blurred(cover, width, Math.round(HALO_REACH * density));
  const pixels = new Uint8ClampedArray(width * height * 4);
  for (let at = 0; at < heights.length; at++) {
    const alpha = cover[at] + (1 - cover[at]) * clamp(nearness[at] * 1.6) * halo;
    pixels[4 * at + 3] = alpha * 255;
    if (cover[at] === 0) continue;
    const column = at % width;
    const across = slope(relief, at, column > 0 ? -1 : 0, column < width - 1 ? 1 : 0);
    const up = slope(relief, at, -width, width);
    const out = 1 / Math.sqrt(1 + across * across + up * up);
    const facing = Math.max((up * LIGHT_UP + LIGHT_OUT) * out, 0) / LIGHT_OUT;
    const open =
      clamp(1 + (heights[at] - surroundings[at]) * 0.2, 0.4, 1.15) * (1 - 0.45 * shadowAt(relief, at));
    const glint = sharpened(Math.max((up * HALFWAY_UP + HALFWAY_OUT) * out, 0)) * gloss[at];
    const contrast = facing + (facing * facing * facing * 0.8 - facing) * gloss[at];
    const lit = (0.28 + 0.72 * contrast) * open;
    for (let channel = 0; channel < 3; channel++) {
      const color = colors[3 * at + channel];
      const value = color * lit + (50 + 0.3 * color) * glint * open + glows[3 * at + channel];
      pixels[4 * at + channel] = (value * cover[at]) / alpha;
    }
  }
  return { width, height, pixels: new Uint8Array(pixels.buffer) };
}

/** To the 24th power, by hand: `**` is slow for every pixel. */
function sharpened(value: number): number {
  const square = value * value;
  const eighth = square * square * square * square;
  return eighth * eighth * eighth;
}

/** How much the surface rises from one neighbour to the other. One that is not covered counts as level. */
function slope({ heights, cover, density }: Relief, at: number, before: number, after: number): number {
  const from = cover[at + before] > 0 ? heights[at + before] : heights[at];
  const to = cover[at + after] > 0 ? heights[at + after] : heights[at];
  return clamp(((to - from) * density) / 2, -2, 2);
}

function shadowAt({ heights, width, density }: Relief, at: number): number {
  let shadow = 0;
  for (const step of SHADOW_STEPS) {
    const above = at - Math.round(step * density) * width;
    if (above >= 0) shadow += smoothStep(0, 1.5, heights[above] - heights[at] - step * 0.9);
  }
  return shadow / SHADOW_STEPS.length;
}

function blurred(values: Float32Array, width: number, radius: number): Float32Array {
  const height = values.length / width;
  return boxPass(boxPass(values, height, width, width, 1, radius), width, 1, height, width, radius);
}

/** A running mean along each of `lines` lines of `count` values. */
function boxPass(
  values: Float32Array,
  lines: number,
  lineStep: number,
  count: number,
  step: number,
  radius: number,
) {
  const result = new Float32Array(values.length);
  for (let line = 0; line < lines; line++) {
    const start = line * lineStep;
    let sum = 0;
    for (let at = -radius; at <= radius; at++) sum += values[start + clamp(at, 0, count - 1) * step];
    for (let at = 0; at < count; at++) {
      result[start + at * step] = sum / (2 * radius + 1);
      sum +=
        values[start + Math.min(at + radius + 1, count - 1) * step] -
        values[start + Math.max(at - radius, 0) * step];
    }
  }
  return result;
}
