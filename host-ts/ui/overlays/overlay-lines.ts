import { CELL_SIZE } from "../../core/codes.ts";
import type { CoreGrid } from "../../core/core.ts";
import type { Camera } from "../camera/camera.ts";

type Color = readonly [red: number, green: number, blue: number, alpha: number];

const ROUTE_COLOR: Color = [1, 0.9, 0.2, 1];
const ARROW_COLOR: Color = [1, 1, 1, 0.85];
/** A longer segment would cut through hills. */
const LONGEST_SEGMENT = 96;
const ARROW_SPACING_PIXELS = 26;
/** Half an arrow's length, as a share of the space between arrows. */
const ARROW_REACH = 0.36;
const BARB_SPREAD = 0.5;
const NO_STEP = 4;

/** Adds a way, given as x and y in turn, to the numbers of `GroundOverlay.lines`. */
export function addRoute(lines: number[], way: Float32Array): void {
  for (let at = 0; at + 3 < way.length; at += 2) {
    const [x, y] = [way[at], way[at + 1]];
    const pieces = Math.ceil(Math.hypot(way[at + 2] - x, way[at + 3] - y) / LONGEST_SEGMENT);
    const stepX = (way[at + 2] - x) / pieces;
    const stepY = (way[at + 3] - y) / pieces;
    for (let piece = 0; piece < pieces; piece++) {
      const [fromX, fromY] = [x + stepX * piece, y + stepY * piece];
      lines.push(fromX, fromY, fromX + stepX, fromY + stepY, ...ROUTE_COLOR);
    }
  }
}

/** Adds arrows for the cells in view, thinned out so that they stay legible at any zoom. */
export function addFlowArrows(lines: number[], grid: CoreGrid, directions: Uint8Array, camera: Camera): void {
  const { width, height } = camera.viewport;
  const cellPixels = (CELL_SIZE * camera.focalPixels) / camera.distance;
  const stride = Math.ceil(ARROW_SPACING_PIXELS / cellPixels);
  // The top of the screen sees the widest stretch of ground.
  const northWest = camera.screenToLevel(0, 0, camera.target[2]);
  const northEast = camera.screenToLevel(width, 0, camera.target[2]);
  const south = camera.screenToLevel(0, height, camera.target[2]);
  const firstAfter = (offset: number): number =>
    Math.max(Math.floor(offset / CELL_SIZE / stride), 0) * stride;
  const endColumn = Math.min((northEast.x - grid.originX) / CELL_SIZE, grid.width);
  const endRow = Math.min((northEast.y - grid.originY) / CELL_SIZE, grid.height);
  for (let row = firstAfter(south.y - grid.originY); row < endRow; row += stride) {
    for (let column = firstAfter(northWest.x - grid.originX); column < endColumn; column += stride) {
      const direction = directions[row * grid.width + column];
      if (direction === NO_STEP) continue;
      const x = grid.originX + (column + 0.5) * CELL_SIZE;
      const y = grid.originY + (row + 0.5) * CELL_SIZE;
      addArrow(lines, x, y, direction, ARROW_REACH * stride * CELL_SIZE);
    }
  }
}

function addArrow(lines: number[], x: number, y: number, direction: number, reach: number): void {
  const stepX = (direction % 3) - 1;
  const stepY = Math.floor(direction / 3) - 1;
  const aheadX = (stepX * reach) / Math.hypot(stepX, stepY);
  const aheadY = (stepY * reach) / Math.hypot(stepX, stepY);
  const [tipX, tipY] = [x + aheadX, y + aheadY];
  lines.push(x - aheadX, y - aheadY, tipX, tipY, ...ARROW_COLOR);
  for (const side of [-BARB_SPREAD, BARB_SPREAD]) {
    lines.push(x - aheadY * side, y + aheadX * side, tipX, tipY, ...ARROW_COLOR);
  }
}
