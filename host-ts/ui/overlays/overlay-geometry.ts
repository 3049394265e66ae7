// A unit has three outlines that a custom model can put at odds: what is seen, what is clicked and what is walked up to.
import { CELL_NO_WALK, CELL_SIZE } from "../../core/codes.ts";
import type { Game } from "../../game/game.ts";
import { cornerCellOf } from "../../game/scenery/footprint.ts";
import type { Point } from "../camera/camera.ts";
import type { PlacedShape } from "../world/pick-shapes.ts";

type Color = readonly [red: number, green: number, blue: number, alpha: number];

export const GEOMETRY_COLORS = {
  model: [1, 1, 1, 1],
  pickShape: [0.2, 0.9, 1, 0.9],
  pickTriangles: [0.2, 0.9, 1, 0.22],
  walls: [1, 0.35, 0.15, 0.9],
  margin: [1, 0.8, 0.2, 0.5],
} as const satisfies Record<string, Color>;

const CIRCLE_SIDES = 24;

function addLoop(lines: number[], points: readonly Point[], color: Color): void {
  points.forEach(({ x, y }, index) => {
    const next = points[(index + 1) % points.length];
    lines.push(x, y, next.x, next.y, ...color);
  });
}

function rectangle(west: number, south: number, east: number, north: number): Point[] {
  return [
    { x: west, y: south },
    { x: east, y: south },
    { x: east, y: north },
    { x: west, y: north },
  ];
}

/** Adds a unit's model, pick shape and footprint, as seen from above, to the numbers of `GroundOverlay.lines`. */
export function addGeometry(lines: number[], game: Game, placed: PlacedShape): void {
  const { shape, angle, scale } = placed;
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
  const toWorld = ({ x, y }: Point): Point => ({
    x: placed.x + x * scale[0] * cosine - y * scale[1] * sine,
    y: placed.y + x * scale[0] * sine + y * scale[1] * cosine,
  });
  addFootprint(lines, game, placed);
  for (let at = 0; at < shape.triangles.length; at += 9) {
    const corners = [at, at + 3, at + 6].map((corner) => ({
      x: shape.triangles[corner],
      y: shape.triangles[corner + 1],
    }));
    addLoop(lines, corners.map(toWorld), GEOMETRY_COLORS.pickTriangles);
  }
  for (const { least, most } of shape.blocks) {
    addLoop(lines, rectangle(least[0], least[1], most[0], most[1]).map(toWorld), GEOMETRY_COLORS.pickShape);
  }
  for (const { center, radius } of shape.balls) {
    const circle = Array.from({ length: CIRCLE_SIDES }, (_, side) => {
      const turn = (2 * Math.PI * side) / CIRCLE_SIDES;
      return toWorld({ x: center[0] + radius * Math.cos(turn), y: center[1] + radius * Math.sin(turn) });
    });
    addLoop(lines, circle, GEOMETRY_COLORS.pickShape);
  }
  const { least, most } = shape.extent;
  addLoop(lines, rectangle(least[0], least[1], most[0], most[1]).map(toWorld), GEOMETRY_COLORS.model);
}

function addFootprint(lines: number[], game: Game, { widget, x, y }: PlacedShape): void {
  const footprint = game.footprints.get(game.units.definitionOf(widget).pathingTexture ?? "");
  if (!footprint) return;
  const { originX, originY } = game.core.grid;
  const { column, row } = cornerCellOf(game.core, footprint, x, y);
  footprint.cells.forEach((flags, index) => {
    if (flags === 0) return;
    const west = originX + (column + (index % footprint.width)) * CELL_SIZE;
    const south = originY + (row + Math.floor(index / footprint.width)) * CELL_SIZE;
    const color = flags & CELL_NO_WALK ? GEOMETRY_COLORS.walls : GEOMETRY_COLORS.margin;
    addLoop(lines, rectangle(west, south, west + CELL_SIZE, south + CELL_SIZE), color);
  });
}
