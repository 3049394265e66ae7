import type { Picture } from "../../../host-ts/io/texture/texture.ts";
import { writeBlp } from "../../formats/write-blp.ts";
import type { Color } from "../../kit/color.ts";

/** Fewer than a BLP can hold, since they pack far smaller and look the same. */
const MOST_COLORS = 128;
const KEPT_BITS = 6;
const DROPPED_BITS = 8 - KEPT_BITS;
const ALPHA_STEP = 5;

export function blank(width: number, height: number): Picture {
  return { width, height, pixels: new Uint8Array(width * height * 4) };
}

/** `colorAt` gets each pixel's centre, 0 to 1 rightward and downward, and gives RGBA from 0 to 255. */
export function painted(
  width: number,
  height: number,
  colorAt: (u: number, v: number) => readonly number[],
): Picture {
  const pixels = new Uint8ClampedArray(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    pixels.set(colorAt(((at % width) + 0.5) / width, (Math.floor(at / width) + 0.5) / height), 4 * at);
  }
  return { width, height, pixels: new Uint8Array(pixels.buffer) };
}

export function crop(source: Picture, left: number, top: number, width: number, height: number): Picture {
  const { pixels } = blank(width, height);
  for (let row = 0; row < height; row++) {
    const from = ((top + row) * source.width + left) * 4;
    pixels.set(source.pixels.subarray(from, from + width * 4), row * width * 4);
  }
  return { width, height, pixels };
}

export function paste(target: Picture, source: Picture, left: number, top: number): Picture {
  for (let row = 0; row < source.height; row++) {
    const line = source.pixels.subarray(row * source.width * 4, (row + 1) * source.width * 4);
    target.pixels.set(line, ((top + row) * target.width + left) * 4);
  }
  return target;
}

/** Cuts a frame of three tiles by three into the strip of eight that a backdrop's edge file is. */
export function edgeStrip(frame: Picture): Picture {
  const side = frame.width / 3;
  const tile = (column: number, row: number) => crop(frame, column * side, row * side, side, side);
  const upright = ({ pixels }: Picture) =>
    painted(side, side, (u, v) => {
      const at = (Math.floor(u * side) * side + Math.floor((1 - v) * side)) * 4;
      return [...pixels.subarray(at, at + 4)];
    });
  const edges = [tile(0, 1), tile(2, 1), upright(tile(1, 0)), upright(tile(1, 2))];
  const tiles = [...edges, tile(0, 0), tile(2, 0), tile(0, 2), tile(2, 2)];
  return tiles.reduce((strip, piece, index) => paste(strip, piece, index * side, 0), blank(8 * side, side));
}

interface Shade {
  readonly key: number;
  readonly color: Color;
  count: number;
}

export function toBlp({ width, height, pixels }: Picture): Uint8Array {
  const shades = new Map<number, Shade>();
  const keys = new Uint32Array(width * height);
  const alpha = new Uint8Array(width * height);
  let shade: Shade | undefined;
  for (let at = 0; at < keys.length; at++) {
    const red = pixels[4 * at];
    const green = pixels[4 * at + 1];
    const blue = pixels[4 * at + 2];
    const key =
      ((((red >> DROPPED_BITS) << KEPT_BITS) | (green >> DROPPED_BITS)) << KEPT_BITS) |
      (blue >> DROPPED_BITS);
    if (shade?.key !== key) shade = shades.get(key);
    if (shade) shade.count++;
    else shades.set(key, { key, color: [red, green, blue], count: 1 });
    keys[at] = key;
    alpha[at] = Math.round(pixels[4 * at + 3] / ALPHA_STEP) * ALPHA_STEP;
  }
  const groups = divide([...shades.values()]);
  const indexOfKey = new Uint8Array(1 << (3 * KEPT_BITS));
  for (const [index, group] of groups.entries()) for (const { key } of group.shades) indexOfKey[key] = index;
  const indices = new Uint8Array(keys.length).map((_, at) => indexOfKey[keys[at]]);
  return writeBlp({ width, height, palette: groups.map((group) => group.mean), indices, alpha });
}

/** A shade counts by the root of its pixels, so that a small jewel keeps its colour beside a wall. */
function groupOf(shades: readonly Shade[]) {
  const weighed = (value: (shade: Shade) => number) =>
    shades.reduce((sum, shade) => sum + value(shade) * Math.sqrt(shade.count), 0);
  const total = weighed(() => 1);
  const middle = [0, 1, 2].map((channel) => weighed(({ color }) => color[channel]) / total);
  const spreads = middle.map((mean, channel) => weighed(({ color }) => (color[channel] - mean) ** 2));
  const spread = shades.length > 1 ? Math.max(...spreads) : 0;
  const channel = spreads.indexOf(spread);
  const mean: Color = [Math.round(middle[0]), Math.round(middle[1]), Math.round(middle[2])];
  return { shades, mean, spread, isLow: ({ color }: Shade) => color[channel] <= middle[channel] };
}

/** Splits the most varied group at its mean, again and again. */
function divide(shades: readonly Shade[]): ReturnType<typeof groupOf>[] {
  const groups = [groupOf(shades)];
  while (groups.length < MOST_COLORS && groups[0].spread > 0) {
    const [widest] = groups.splice(0, 1);
    groups.push(
      groupOf(widest.shades.filter(widest.isLow)),
      groupOf(widest.shades.filter((shade) => !widest.isLow(shade))),
    );
    groups.sort((first, second) => second.spread - first.spread);
  }
  return groups;
}
