import type { Swatch } from "../kit/palette.ts";
import { box, gem } from "../kit/primitives.ts";
import { group, type Shape } from "../kit/shape.ts";
import type { Vector } from "../kit/space.ts";
import { circle, corners, FOOTING, gable, pane, plinth, type Roofing, row, turned } from "./parts.ts";

export const SLATES: Roofing = { wall: "linen", rows: ["slate", "slate", "slate"], ridge: "team" };
export const TEAM_SLATES: Roofing = { wall: "linen", rows: ["slate", "slate", "team"], ridge: "darkWood" };

export const WINDOW = group(pane("darkWood", 20, 26).scale(0.4, 1, 1), pane("yellow", 13, 19).at(1, 0, 0));
export const ARROW_SLIT = pane("black", 8, 24);

/** Plaster and timber on a stone footing, under a roof with its gable to the front. */
export function house([length, width, height]: Vector, roofHeight: number, roofing = SLATES): Shape {
  return group(
    plinth("stone", [length + 8, width + 8, height * 0.32]),
    box(roofing.wall, [length, width, height]).toned(0.15),
    corners(box("darkWood", [9, 9, height]), length / 2 - 2, width / 2 - 2),
    box("darkWood", [length + 6, width + 6, 7]).at(0, 0, height - 5),
    box("darkWood", [length + 4, 7, roofHeight * 0.85]).at(0, 0, height),
    gable(roofing, [length, width, roofHeight]).at(0, 0, height),
  );
}

export function spire(sides: number, radius: number, height: number, tip: Swatch = "team"): Shape {
  const cone = turned("slate", sides, [0, radius], [height * 0.3, radius * 0.58, tip], [height, 0]);
  return group(cone.toned(0.1), gem("gold", 3, 3.5, 9).at(0, 0, height));
}

/** A round tower with a corbelled top, whose floor is at `height`. */
export function drum(radius: number, height: number, floor: Swatch = "darkStone"): Shape {
  return turned(
    "stone",
    8,
    [-FOOTING, radius * 1.25],
    [height * 0.25, radius, "paleStone"],
    [height - 26, radius * 0.94, "stone"],
    [height - 14, radius * 1.16, "paleStone"],
    [height, radius * 1.16, floor],
  );
}

export function roofedTower(radius: number, height: number): Shape {
  const slit = ARROW_SLIT.at(radius * 0.97, 0, height * 0.58);
  return group(drum(radius, height), spire(8, radius * 1.34, radius * 2.4).at(0, 0, height), slit);
}

export function merlonRing(count: number, radius: number): Shape {
  return circle(count, box("paleStone", [10, (radius * 3.6) / count, 15]).at(radius - 5, 0, 0));
}

/** A wall along Y, with battlements on its front edge. */
export function curtainWall(length: number, height: number, merlons: number): Shape {
  const merlon = box("paleStone", [10, length / merlons / 1.8, 15]).at(10, 0, height);
  return group(
    plinth("paleStone", [32, length, height], 0.94).topped("stone"),
    row(merlons, length / merlons, merlon),
  );
}

export function chimney(height: number, width = 22): Shape {
  const half = width / 2;
  return turned(
    "stone",
    4,
    [0, half * 1.3],
    [height - 10, half],
    [height - 9, half + 3],
    [height, half + 3, "black"],
  );
}
