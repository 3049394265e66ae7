// The loading screen of a map that brings none: a host on a ridge, against the hills at dusk.
import type { Picture } from "../../../host-ts/io/texture/texture.ts";
import { Random } from "../../kit/random.ts";
import { painted } from "../paint/pictures.ts";

type Tone = readonly number[];

const WIDTH = 1024;
const HEIGHT = 512;
/** Places are in heights of the picture, from its top left. */
const ASPECT = WIDTH / HEIGHT;
const SUN = { x: 0.48, y: 0.6, radius: 0.045, glow: 0.3, tone: [255, 226, 160] };
const SKY: readonly Tone[] = [
  [10, 13, 30],
  [22, 26, 54],
  [58, 48, 82],
  [150, 82, 80],
  [228, 140, 82],
  [240, 170, 96],
];
const SKY_DEPTH = 0.72;
const MIST: Tone = [196, 122, 92];
/** From the farthest. `hosts` is how tall those who stand on it are. */
const RIDGES = [
  { level: 0.64, rise: 0.1, waves: 5.1, tone: [104, 70, 90], hosts: 0 },
  { level: 0.7, rise: 0.06, waves: 3.7, tone: [66, 48, 74], hosts: 0 },
  { level: 0.77, rise: 0.028, waves: 2.6, tone: [38, 30, 52], hosts: 0.014 },
  { level: 0.86, rise: 0.026, waves: 1.7, tone: [12, 11, 20], hosts: 0.036 },
];
type Ridge = (typeof RIDGES)[number];
const OCTAVES = [1, 2.3, 5.1, 11.7];
const BANNER_CHANCE = 0.07;

function mixed(from: Tone, to: Tone, share: number): Tone {
  const part = Math.min(Math.max(share, 0), 1);
  return from.map((channel, index) => channel + (to[index] - channel) * part);
}

function crestAt({ level, rise, waves, hosts }: Ridge, x: number): number {
  // Those that armies stand on are smooth, and the far ones have peaks.
  const wave = (phase: number) => (hosts > 0 ? Math.sin(phase) : 1 - 2 * Math.abs(Math.sin(phase / 2)));
  return (
    level -
    rise *
      OCTAVES.reduce((sum, octave) => sum + wave(octave * (x * waves + level * 40)) / octave ** 1.3, 0) *
      0.7
  );
}

function skyAt(x: number, y: number): Tone {
  const place = Math.min(y / SKY_DEPTH, 1) * (SKY.length - 1);
  const band = Math.min(Math.floor(place), SKY.length - 2);
  const distance = Math.hypot(x - SUN.x, y - SUN.y);
  const lit = mixed(
    mixed(SKY[band], SKY[band + 1], place - band),
    SUN.tone,
    0.8 * Math.exp((-3 * distance) / SUN.glow),
  );
  return mixed(lit, SUN.tone, (SUN.radius - distance) * HEIGHT);
}

/** How much of each pixel a ridge and its soldiers cover. */
function coverOf(ridge: Ridge, random: Random): Float32Array {
  const cover = new Float32Array(WIDTH * HEIGHT);
  const overlap = (from: number, to: number, pixel: number) =>
    Math.max(Math.min(to * HEIGHT, pixel + 1) - Math.max(from * HEIGHT, pixel), 0);
  const block = (left: number, top: number, width: number, height: number) => {
    for (
      let row = Math.max(Math.floor(top * HEIGHT), 0);
      row < Math.min((top + height) * HEIGHT, HEIGHT);
      row++
    )
      for (
        let column = Math.max(Math.floor(left * HEIGHT), 0);
        column < Math.min((left + width) * HEIGHT, WIDTH);
        column++
      )
        cover[row * WIDTH + column] += overlap(left, left + width, column) * overlap(top, top + height, row);
  };
  for (let column = 0; column < WIDTH; column++)
    block(column / HEIGHT, crestAt(ridge, column / HEIGHT), 1 / HEIGHT, 1);
  for (let x = 0; ridge.hosts > 0 && x < ASPECT; x += ridge.hosts * random.between(0.22, 0.6)) {
    // They stand in companies, with open ground between.
    if (Math.sin(x * 7 + ridge.level * 30) < -0.55) continue;
    const tall = ridge.hosts * random.between(0.85, 1.1);
    const foot = crestAt(ridge, x) + tall * 0.2;
    const hasBanner = random.next() < BANNER_CHANCE;
    const spear = tall * (hasBanner ? 3 : random.between(1.6, 2.1));
    block(x - tall * 0.16, foot - tall * 0.76, tall * 0.32, tall * 0.76);
    block(x - tall * 0.09, foot - tall * 0.95, tall * 0.18, tall * 0.2);
    block(x - tall * 0.04, foot - tall * 1.02, tall * 0.08, tall * 0.08);
    block(x + tall * 0.2, foot - spear, tall * 0.05, spear);
    for (let along = 0; hasBanner && along < 1; along += 0.05) {
      const depth = tall * 0.5 * (1 - along);
      block(
        x + tall * (0.2 + along * 1.2),
        foot - spear + tall * (0.25 + 0.07 * Math.sin(along * 9)) - depth / 2,
        tall * 0.06,
        depth,
      );
    }
  }
  return cover;
}

export function paintLoadingBackground(): Picture {
  const random = new Random("loading");
  const covers = RIDGES.map((ridge) => coverOf(ridge, random));
  return painted(WIDTH, HEIGHT, (u, y) => {
    const [column, row] = [Math.floor(u * WIDTH), Math.floor(y * HEIGHT)];
    const tone = RIDGES.reduce(
      (behind, ridge, index) => {
        const cover = covers[index][row * WIDTH + column];
        const haze = index < RIDGES.length - 1 ? (y - ridge.level) * 1.6 : 0;
        return cover > 0 ? mixed(behind, mixed(ridge.tone, MIST, haze), cover) : behind;
      },
      skyAt(u * ASPECT, y),
    );
    // A chequer breaks up the bands of a small palette.
    const dither = ((column + row) % 2) * 3 - 1.5;
    return [...tone.map((channel) => channel + dither), 255];
  });
}
