import { BRIDGE_RAIL_CELLS, BRIDGE_SIZES } from "../catalog/scenery-footprints.ts";
import { DESTRUCTABLES, DOODADS } from "../catalog.ts";
import { OBJECT_GROUPS } from "../data/objects.ts";
import { writeTga } from "../formats/write-tga.ts";
import type { Color } from "../kit/color.ts";

// Red forbids walking, green flying and blue building.
const OPEN: Color = [0, 0, 0];
const NO_BUILDING: Color = [0, 0, 255];
const NO_WALKING: Color = [255, 0, 255];
const NO_FLYING: Color = [0, 255, 255];
const NOTHING_PASSES: Color = [255, 255, 255];

/** As it lies under an object that faces 270 degrees: x runs east and y north. */
interface Footprint {
  readonly width: number;
  readonly height: number;
  colorAt(x: number, y: number): Color;
}

function filled(width: number, height: number, color: Color): Footprint {
  return { width, height, colorAt: () => color };
}

/** Three cells thick, so that nothing slips between two corners. */
function diagonal(size: number, direction: "rising" | "falling"): Footprint {
  const colorAt = (x: number, y: number): Color => {
    const offLine = direction === "rising" ? x - y : x + y - (size - 1);
    return Math.abs(offLine) <= 1 ? NO_WALKING : OPEN;
  };
  return { width: size, height: size, colorAt };
}

function transposed({ width, height, colorAt }: Footprint): Footprint {
  return { width: height, height: width, colorAt: (x, y) => colorAt(y, x) };
}

function mirrored({ width, height, colorAt }: Footprint): Footprint {
  return { width, height, colorAt: (x, y) => colorAt(width - 1 - x, y) };
}

function bridge(length: number, breadth: number): Footprint {
  const isRail = (y: number): boolean => y < BRIDGE_RAIL_CELLS || y >= breadth - BRIDGE_RAIL_CELLS;
  return { width: length, height: breadth, colorAt: (_, y) => (isRail(y) ? NO_WALKING : NO_BUILDING) };
}

/** The corners beside it block as its rails do, since what a bridge does not block is its deck. */
function risingBridge(length: number, breadth: number): Footprint {
  const size = 2 * Math.round((length + breadth / 2) * Math.SQRT1_2 * 0.5);
  const isDeck = (x: number, y: number): boolean =>
    Math.abs(x - y) * Math.SQRT1_2 < breadth / 2 - BRIDGE_RAIL_CELLS;
  return { width: size, height: size, colorAt: (x, y) => (isDeck(x, y) ? NO_BUILDING : NO_WALKING) };
}

const BRIDGES = Object.entries(BRIDGE_SIZES).flatMap(([size, [length, breadth]]): [string, Footprint][] => [
  [`CityBridge${size}0`, bridge(length, breadth)],
  [`CityBridge${size}45`, mirrored(risingBridge(length, breadth))],
  [`CityBridge${size}90`, transposed(bridge(length, breadth))],
  [`CityBridge${size}135`, risingBridge(length, breadth)],
]);

const GATE_POST_CELLS = 2;

/** Shut, and with only its posts left. */
function gate(name: string, shut: Footprint): Record<string, Footprint> {
  const isPost = (x: number): boolean => x < GATE_POST_CELLS || x >= shut.width - GATE_POST_CELLS;
  const open: Footprint = { ...shut, colorAt: (x, y) => (isPost(x) ? shut.colorAt(x, y) : OPEN) };
  return { [name]: shut, [`${name}Death`]: open };
}

function pen(size: number): Footprint {
  const isInside = (x: number, y: number): boolean => Math.min(x, y, size - 1 - x, size - 1 - y) > 0;
  return { width: size, height: size, colorAt: (x, y) => (isInside(x, y) ? NO_BUILDING : NO_WALKING) };
}

/** A building's solid core, inside a margin where units may walk but nothing may be built. */
function withMargin(width: number, height: number, margin: number): Footprint {
  const isCore = (x: number, y: number): boolean => Math.min(x, y, width - 1 - x, height - 1 - y) >= margin;
  return { width, height, colorAt: (x, y) => (isCore(x, y) ? NO_WALKING : NO_BUILDING) };
}

/** Two buildings side by side leave a lane that the largest unit can pass. */
const BUILDING_MARGIN_CELLS = 2;

const SHAPED_FOOTPRINTS: Readonly<Record<string, Footprint>> = {
  StoneWall1Path: filled(10, 2, NO_WALKING),
  StoneWall2Path: diagonal(10, "falling"),
  StoneWall3Path: filled(2, 10, NO_WALKING),
  StoneWall4Path: diagonal(10, "rising"),
  Fence135: diagonal(8, "rising"),
  ShortFence135: diagonal(4, "rising"),
  Fence45: diagonal(8, "falling"),
  "8x8PenPath": pen(8),
  ...gate("Gate1Path", filled(20, 4, NO_WALKING)),
  ...gate("Gate2Path", diagonal(16, "falling")),
  ...gate("GateLarge1Path", filled(24, 4, NO_WALKING)),
  ...Object.fromEntries(BRIDGES),
  "16x16Goldmine": withMargin(16, 16, 4),
  UndeadNecropolis: withMargin(16, 16, BUILDING_MARGIN_CELLS),
  "12x12TreeOfLife": withMargin(12, 12, BUILDING_MARGIN_CELLS),
};

/** The other stock names spell out their size and fill, as in 4x4Default. */
const FILLS: Readonly<Record<string, Color>> = {
  Default: NO_WALKING,
  SimpleSolid: NO_WALKING,
  Unbuildable: NO_BUILDING,
  Unflyable: NOTHING_PASSES,
  Cyan: NO_FLYING,
};

/** Maps give these to objects of their own, so they are here whether or not the catalog names them. */
const COMMON_SIZES = [2, 4, 6, 8, 10, 12, 16];
const COMMON_PATHS = COMMON_SIZES.flatMap((size) =>
  ["Default", "SimpleSolid", "Unbuildable"].map((fill) => `PathTextures\\${size}x${size}${fill}.tga`),
);

export function footprintOf(path: string): Footprint {
  const name = path.replace(/^PathTextures\\|\.tga$/g, "");
  if (name in SHAPED_FOOTPRINTS) return SHAPED_FOOTPRINTS[name];
  const [, width, height, fill] = /^(\d+)x(\d+)(\w+)$/.exec(name) ?? [];
  if (fill === "Simple") return withMargin(Number(width), Number(height), BUILDING_MARGIN_CELLS);
  if (!(fill in FILLS)) throw new Error(`${path}: a row names this pathing texture, which has no footprint`);
  return filled(Number(width), Number(height), FILLS[fill]);
}

export function buildPathingTextures(): Map<string, Uint8Array> {
  const named = [...DESTRUCTABLES, ...DOODADS].flatMap((row) => row.pathingTexture ?? []);
  const dead = DESTRUCTABLES.flatMap((row) => row.deadPathingTexture ?? []);
  const underBuildings = Object.values(OBJECT_GROUPS)
    .flat()
    .flatMap(({ values }) => (typeof values.pathingTexture === "string" ? values.pathingTexture : []));
  const files = new Map<string, Uint8Array>();
  for (const path of new Set([...named, ...dead, ...underBuildings, ...COMMON_PATHS])) {
    const { width, height, colorAt } = footprintOf(path);
    files.set(path, writeTga(width, height, colorAt));
  }
  return files;
}
