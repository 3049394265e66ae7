// Random and designed pathing grids, and the plainest possible answers about them.
import { fillArea, openGrid } from "../../benches/arena.ts";
import {
  CELL_NO_FLY,
  CELL_NO_WALK,
  CELL_NOT_WATER,
  CELL_SIZE,
  LAYER_FLY,
  SIZE_CLASS_COUNT,
  UNREACHED,
} from "../../host-ts/core/codes.ts";

const WALL = CELL_NO_WALK | CELL_NOT_WATER;
export const DEEP_WATER = CELL_NO_WALK;
const SHALLOWS = 0;

/** Whole numbers below a bound, from a seed. */
export function randomFrom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

function cellBox(grid, column, row, width, height) {
  const minX = grid.originX + column * CELL_SIZE;
  const minY = grid.originY + row * CELL_SIZE;
  return { minX, minY, maxX: minX + width * CELL_SIZE, maxY: minY + height * CELL_SIZE };
}

export function gridWithBlocks(random, width, height, { blocks, largest = 12, kinds = [WALL] }) {
  const grid = openGrid(width, height);
  for (let left = blocks; left > 0; left--) {
    const area = cellBox(grid, random(width), random(height), 1 + random(largest), 1 + random(largest));
    fillArea(grid, area, kinds[random(kinds.length)]);
  }
  return grid;
}

/** Any size, with blocks of every kind of ground and a scatter of single cells. */
export function anyGrid(random) {
  const [width, height] = [4 + random(90), 4 + random(90)];
  const kinds = [WALL, WALL | CELL_NO_FLY, DEEP_WATER, SHALLOWS];
  const grid = gridWithBlocks(random, width, height, { blocks: random(40), largest: 24, kinds });
  for (let left = random(3) * random(grid.cells.length / 5); left > 0; left--)
    grid.cells[random(grid.cells.length)] = WALL;
  return grid;
}

/** One corridor that winds to and fro from the south-west corner to the north. */
export function windingGrid(width, height, corridor) {
  const grid = openGrid(width, height);
  for (let row = corridor, turn = 0; row < height; row += corridor + 1, turn++) {
    fillArea(grid, cellBox(grid, turn % 2 ? corridor : 0, row, width - corridor, 1));
  }
  return grid;
}

const LAYER_RULES = [
  (flags) => !(flags & CELL_NO_WALK),
  (flags) => !(flags & CELL_NO_FLY),
  (flags) => !(flags & CELL_NOT_WATER),
  (flags) => !(flags & CELL_NO_WALK) || !(flags & CELL_NOT_WATER),
];

/** 1 for each cell that is the south-west corner of a square in which the mobility fits. */
export function fitsOf({ width, height }, flags, mobility) {
  const side = (mobility % 4) + 1;
  const isOpen = LAYER_RULES[mobility >> 2];
  return flags.map((_, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (x + side > width || y + side > height) return 0;
    for (let part = 0; part < side * side; part++) {
      if (!isOpen(flags[cell + Math.floor(part / side) * width + (part % side)])) return 0;
    }
    return 1;
  });
}

/** Dijkstra's algorithm with a list for each distance: steps of 5 and 7, and no cutting of corners. */
export function plainDijkstra({ width }, fits, goal) {
  const distances = new Int32Array(fits.length).fill(UNREACHED);
  const isOpen = (x, y) => x >= 0 && x < width && fits[y * width + x] === 1;
  const waiting = fits[goal] ? [[goal]] : [];
  for (let distance = 0; distance < waiting.length; distance++) {
    for (const cell of waiting[distance] ?? []) {
      if (distances[cell] !== UNREACHED) continue;
      distances[cell] = distance;
      const [x, y] = [cell % width, Math.floor(cell / width)];
      for (let step = 0; step < 9; step++) {
        const [toX, toY] = [x + (step % 3) - 1, y + Math.floor(step / 3) - 1];
        if (
          !isOpen(toX, toY) ||
          !isOpen(toX, y) ||
          !isOpen(x, toY) ||
          distances[toY * width + toX] !== UNREACHED
        )
          continue;
        const next = distance + (toX !== x && toY !== y ? 7 : 5);
        waiting[next] ??= [];
        waiting[next].push(toY * width + toX);
      }
    }
  }
  return distances;
}

export function firstDifference(one, other) {
  const cell = one.findIndex((value, index) => value !== other[index]);
  return cell < 0 ? undefined : { cell, ours: one[cell], expected: other[cell] };
}

/** Where a body `side` cells wide stands when it is in a cell. */
export function pointOfCell(grid, cell, side = 1) {
  const [x, y] = [cell % grid.width, Math.floor(cell / grid.width)];
  return [grid.originX + (x + side / 2) * CELL_SIZE, grid.originY + (y + side / 2) * CELL_SIZE];
}

/** The living units whose centres are in a cell that cannot be walked, going by the flags alone. */
export function unitsInWalls(core, flags) {
  const { x, y, flags: states, mobility } = core.views.units;
  const { originX, originY, width } = core.grid;
  let count = 0;
  for (let slot = 0; slot < core.views.slotCount; slot++) {
    const cell =
      Math.floor((y[slot] - originY) / CELL_SIZE) * width + Math.floor((x[slot] - originX) / CELL_SIZE);
    const barrier = Math.floor(mobility[slot] / SIZE_CLASS_COUNT) === LAYER_FLY ? CELL_NO_FLY : CELL_NO_WALK;
    if (states[slot] !== 0 && (flags[cell] ?? barrier) & barrier) count++;
  }
  return count;
}
