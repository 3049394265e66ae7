// Connected regions, which answer "can it get there at all?" without a search.
// Each tile labels its own patches; regions join patches across the shared edges. A change to the grid
// relabels only the tiles it touches, and the join, a few operations a tile, waits for the next question.
import { SORT_SPACE, TILES_ACROSS, TILES_UP } from "../layout/memory";
import { packedX, packedY } from "../util/scalar";
import {
  COLUMN_MASKS,
  firstTileWith,
  lastTileWith,
  MobilityMap,
  maskTile,
  mobilityMap,
  PATCH_LABELS,
  ROW_MASKS,
  TILE_CELLS,
  TILE_PITCH,
  TILE_SIDE,
  tileAt,
  tileCount,
} from "./tiles";

export const NO_REGION = -1;

const UNLABELLED: u8 = 0xff;
/** No sort is under way while tiles are labelled. */
const FLOOD_STACK = SORT_SPACE;

function pushIfUnlabelled(labels: usize, cell: i32, label: i32, top: usize): usize {
  if (load<u8>(labels + cell) !== UNLABELLED) return top;
  store<u8>(labels + cell, label);
  store<u8>(top, cell);
  return top + 1;
}

// Four neighbours are enough: a diagonal step is allowed only where both cells beside it are open.
function floodPatch(labels: usize, start: i32, label: i32): void {
  let top = pushIfUnlabelled(labels, start, label, FLOOD_STACK);
  while (top > <usize>FLOOD_STACK) {
    const cell = <i32>load<u8>(--top);
    const x = cell & (TILE_SIDE - 1);
    if (x > 0) top = pushIfUnlabelled(labels, cell - 1, label, top);
    if (x < TILE_PITCH) top = pushIfUnlabelled(labels, cell + 1, label, top);
    if (cell >= TILE_SIDE) top = pushIfUnlabelled(labels, cell - TILE_SIDE, label, top);
    if (cell < TILE_CELLS - TILE_SIDE) top = pushIfUnlabelled(labels, cell + TILE_SIDE, label, top);
  }
}

function labelTile(map: MobilityMap, tile: i32): void {
  const summary = map.summaryOf(tile);
  const labels = map.planesOf(tile) + PATCH_LABELS;
  if (summary.hasNoObstacle) {
    memory.fill(labels, 1, TILE_CELLS);
    summary.patchCount = 1;
    return;
  }
  memory.copy(labels, map.planesOf(tile) + ROW_MASKS, TILE_CELLS);
  let count = 0;
  for (let cell = 0; cell < TILE_CELLS; cell++) {
    if (load<u8>(labels + cell) === UNLABELLED) floodPatch(labels, cell, ++count);
  }
  summary.patchCount = <u16>count;
}

function rebuildTiles(mobility: i32, firstColumn: i32, firstRow: i32, lastColumn: i32, lastRow: i32): void {
  const map = mobilityMap(mobility);
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      maskTile(mobility, column, row);
      labelTile(map, tileAt(column, row));
    }
  }
  map.hasRegions = false;
}

/** Brings the tiles that hold a rectangle of changed cells up to date. */
export function repairTiles(mobility: i32, west: i32, south: i32, east: i32, north: i32): void {
  if (!mobilityMap(mobility).isBuilt) return;
  rebuildTiles(mobility, firstTileWith(west), firstTileWith(south), lastTileWith(east), lastTileWith(north));
}

function entryOf(map: MobilityMap, patch: i32): usize {
  return map.regions + ((<usize>patch) << 2);
}

function rootOf(map: MobilityMap, patch: i32): i32 {
  let root = patch;
  while (load<i32>(entryOf(map, root)) !== root) {
    const grandparent = load<i32>(entryOf(map, load<i32>(entryOf(map, root))));
    store<i32>(entryOf(map, root), grandparent);
    root = grandparent;
  }
  return root;
}

function patchOf(map: MobilityMap, tile: i32, cellInTile: i32): i32 {
  return map.summaryOf(tile).firstPatch + <i32>load<u8>(map.planesOf(tile) + cellInTile, PATCH_LABELS) - 1;
}

/** Joins a tile to the one west or south of it. `along` and `across` are strides between cells of a tile. */
function joinEdge(map: MobilityMap, tile: i32, neighbour: i32, masks: i32, along: i32, across: i32): void {
  const open = i8x16.bitmask(v128.load(map.planesOf(tile) + masks));
  // Open cells in a run belong to one patch on each side, so the first stands for all.
  for (let starts = open & ~(open << 1); starts !== 0; starts &= starts - 1) {
    const cell = ctz<i32>(starts) * along;
    const ours = rootOf(map, patchOf(map, tile, cell));
    const theirs = rootOf(map, patchOf(map, neighbour, cell + TILE_PITCH * across));
    store<i32>(entryOf(map, max<i32>(ours, theirs)), min<i32>(ours, theirs));
  }
}

function joinRegions(map: MobilityMap): void {
  const tiles = tileCount();
  const across = load<i32>(TILES_ACROSS);
  let patches = 0;
  for (let tile = 0; tile < tiles; tile++) {
    const summary = map.summaryOf(tile);
    summary.firstPatch = patches;
    for (let left = <i32>summary.patchCount; left > 0; left--) {
      store<i32>(entryOf(map, patches), patches);
      patches++;
    }
    // The west edge of the first column and the south edge of the first row are border, with no open cell.
    joinEdge(map, tile, tile - 1, COLUMN_MASKS, TILE_SIDE, 1);
    joinEdge(map, tile, tile - across, ROW_MASKS, 1, TILE_SIDE);
  }
  for (let patch = 0; patch < patches; patch++) store<i32>(entryOf(map, patch), rootOf(map, patch));
  map.hasRegions = true;
}

/** A mobility's map with its tiles and regions up to date. */
export function currentMap(mobility: i32): MobilityMap {
  const map = mobilityMap(mobility);
  if (!map.isBuilt) {
    rebuildTiles(mobility, 0, 0, load<i32>(TILES_ACROSS) - 1, load<i32>(TILES_UP) - 1);
    map.isBuilt = true;
  }
  if (!map.hasRegions) joinRegions(map);
  return map;
}

export function regionOfLabel(map: MobilityMap, tile: i32, label: i32): i32 {
  return load<i32>(entryOf(map, map.summaryOf(tile).firstPatch + label - 1));
}

export function regionOfCell(mobility: i32, cell: i32): i32 {
  const map = currentMap(mobility);
  const column = firstTileWith(packedX(cell));
  const row = firstTileWith(packedY(cell));
  const tile = tileAt(column, row);
  const cellInTile = (packedY(cell) - row * TILE_PITCH) * TILE_SIDE + packedX(cell) - column * TILE_PITCH;
  const label = <i32>load<u8>(map.planesOf(tile) + cellInTile, PATCH_LABELS);
  return label === 0 ? NO_REGION : regionOfLabel(map, tile, label);
}
