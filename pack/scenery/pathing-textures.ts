import { DESTRUCTABLES, DOODADS } from "../catalog.ts";
import { writeTga } from "../formats/write-tga.ts";
import type { Color } from "../kit/color.ts";

/** One pixel is one pathing cell, of this many world units. */
export const CELL = 32;

// Red forbids walking, green flying and blue building.
const OPEN: Color = [0, 0, 0];
const NO_BUILDING: Color = [0, 0, 255];
const NO_WALKING: Color = [255, 0, 255];
const NO_FLYING: Color = [0, 255, 255];
const NOTHING_PASSES: Color = [255, 255, 255];

/** As it lies under an object that faces 270 degrees: x runs east and y north. */
export interface Footprint {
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

export const BRIDGE_RAIL_CELLS = 2;

function bridge(length: number, breadth: number): Footprint {
  const isRail = (y: number): boolean => y < BRIDGE_RAIL_CELLS || y >= breadth - BRIDGE_RAIL_CELLS;
  return { width: length, height: breadth, colorAt: (_, y) => (isRail(y) ? NO_WALKING : NO_BUILDING) };
}

export const GATE_POST_CELLS = 2;

function gatePosts({ width, height }: Footprint): Footprint {
  const isPost = (x: number): boolean => x < GATE_POST_CELLS || x >= width - GATE_POST_CELLS;
  return { width, height, colorAt: (x) => (isPost(x) ? NO_WALKING : OPEN) };
}

const SHUT_GATE = filled(20, 4, NO_WALKING);

export const SHAPED_FOOTPRINTS: Readonly<Record<string, Footprint>> = {
  StoneWall1Path: filled(10, 2, NO_WALKING),
  StoneWall2Path: diagonal(10, "falling"),
  StoneWall3Path: filled(2, 10, NO_WALKING),
  StoneWall4Path: diagonal(10, "rising"),
  Fence135: diagonal(8, "rising"),
  ShortFence135: diagonal(4, "rising"),
  Gate1Path: SHUT_GATE,
  Gate1PathDeath: gatePosts(SHUT_GATE),
  CityBridgeSmall0: bridge(20, 14),
  CityBridgeLarge0: bridge(32, 14),
  CityBridgeExtraLarge0: bridge(32, 22),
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

function footprintOf(path: string): Footprint {
  const name = path.replace(/^PathTextures\\|\.tga$/g, "");
  if (name in SHAPED_FOOTPRINTS) return SHAPED_FOOTPRINTS[name];
  const [, width, height, fill] = /^(\d+)x(\d+)(\w+)$/.exec(name) ?? [];
  if (!(fill in FILLS)) throw new Error(`${path}: the catalog names a pathing texture that has no footprint`);
  return filled(Number(width), Number(height), FILLS[fill]);
}

export function buildPathingTextures(): Map<string, Uint8Array> {
  const named = [...DESTRUCTABLES, ...DOODADS].flatMap((row) => row.pathingTexture ?? []);
  const dead = DESTRUCTABLES.flatMap((row) => row.deadPathingTexture ?? []);
  const files = new Map<string, Uint8Array>();
  for (const path of new Set([...named, ...dead, ...COMMON_PATHS])) {
    const { width, height, colorAt } = footprintOf(path);
    files.set(path, writeTga(width, height, colorAt));
  }
  return files;
}
