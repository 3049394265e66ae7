// The textures of cinematic filters: one colour each, with a pattern in the alpha.
import { writeBlp } from "../formats/write-blp.ts";
import { type Color, clamp, smoothStep } from "../kit/color.ts";

const SIDE = 128;
const WHITE: Color = [255, 255, 255];
const BLACK: Color = [0, 0, 0];
/** A circle looks round on a screen this much wider than it is high. */
const SCREEN_SHAPE = 16 / 9;

/** Alpha, for x rightwards and y downwards from -1 to 1. */
type Pattern = (x: number, y: number) => number;

/** From 0 to 1, and the same at opposite edges, so that a mask can scroll. */
function billow(x: number, y: number): number {
  const wave = (across: number, down: number): number => Math.sin(Math.PI * (across * x + down * y) + across);
  return 0.5 + (wave(1, 2) + wave(2, -3) * 0.7 + wave(-5, 4) * 0.35 + wave(3, 7) * 0.2) / 4.5;
}

function spikes(x: number, y: number, count: number): number {
  const angle = Math.atan2(y, x);
  return Math.abs(Math.sin((count * angle) / 2)) * (0.75 + 0.25 * Math.sin(3 * angle));
}

const haze: Pattern = (x, y) => 0.35 + 0.4 * billow(x, y);
const groundFog: Pattern = (x, y) => smoothStep(-0.4, 1, y + 0.5 * (billow(x, y) - 0.5));
const vignette: Pattern = (x, y) => smoothStep(0.55, 1.25, Math.hypot(x, y));

const MASKS: Record<string, readonly [Color, Pattern]> = {
  White_mask: [WHITE, () => 1],
  Black_mask: [BLACK, () => 1],
  HazeFilter_mask: [WHITE, haze],
  GroundFog_mask: [WHITE, groundFog],
  HazeAndFogFilter_Mask: [WHITE, (x, y) => Math.max(haze(x, y), groundFog(x, y))],
  DiagonalSlash_mask: [WHITE, (x, y) => smoothStep(0.6, 0.75, Math.abs(x * 0.7 + y))],
  DreamFilter_Mask: [WHITE, vignette],
  Scope_Mask: [BLACK, (x, y) => smoothStep(0.85, 0.93, Math.hypot(x * SCREEN_SHAPE, y))],
  SpecialPowMask: [WHITE, (x, y) => smoothStep(0, 0.04, 0.85 - 0.45 * spikes(x, y, 12) - Math.hypot(x, y))],
  SpecialSplatMask: [
    WHITE,
    (x, y) => smoothStep(0, 0.04, 0.4 + 0.4 * spikes(x, y, 7) ** 2 - Math.hypot(x, y)),
  ],
};

function paintMask(color: Color, pattern: Pattern): Uint8Array {
  const centreOf = (pixel: number): number => ((pixel + 0.5) / SIDE) * 2 - 1;
  const alpha = Uint8Array.from({ length: SIDE * SIDE }, (_, at) =>
    Math.round(255 * clamp(pattern(centreOf(at % SIDE), centreOf(Math.floor(at / SIDE))))),
  );
  return writeBlp({
    width: SIDE,
    height: SIDE,
    palette: [color],
    indices: new Uint8Array(SIDE * SIDE),
    alpha,
  });
}

export function buildCameraMasks(): [string, Uint8Array][] {
  return Object.entries(MASKS).map(([name, [color, pattern]]) => [
    `ReplaceableTextures\\CameraMasks\\${name}.blp`,
    paintMask(color, pattern),
  ]);
}
