// Connected regions, which answer "can it get there at all?" without a search.
// Each tile labels its own patches; regions join patches across the shared edges. A change to the grid
// relabels only the tiles it touches. The join, a few operations a tile, waits for the next question, and is
// spared if their patches meet as before, as they mostly do when a tree falls or a building goes up.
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
const OLD_LABELS = FLOOD_STACK + 2 * TILE_CELLS;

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

function openAlongEdge(labels: usize, first: i32, stride: i32): i32 {
  let open = 0;
  for (let cell = 0; cell < TILE_SIDE; cell++)
    open |= (<i32>(load<u8>(labels + first + cell * stride) !== 0)) << cell;
  return open;
}

/** Whether each run of open cells along an edge holds one of `kept`. */
function hasEveryRun(open: i32, kept: i32): bool {
  let reached = kept;
  for (let step = 1; step < TILE_SIDE; step++) reached |= ((reached << 1) | (reached >> 1)) & open;
  return reached === open;
}

function joinsAsBefore(labels: usize, first: i32, stride: i32): bool {
  const before = openAlongEdge(OLD_LABELS, first, stride);
  const after = openAlongEdge(labels, first, stride);
  return hasEveryRun(before, before & after) && hasEveryRun(after, before & after);
}

/** If so, a new join would give the very same regions, so sparing it changes nothing that a restore could notice. */
function hasSamePatches(labels: usize): bool {
  const blocked = i8x16.splat(0);
  for (let row: usize = 0; row < <usize>TILE_CELLS; row += TILE_SIDE) {
    const before = v128.load(OLD_LABELS + row);
    const after = v128.load(labels + row);
    const isEitherBlocked = v128.or(i8x16.eq(before, blocked), i8x16.eq(after, blocked));
    if (!i8x16.all_true(v128.or(isEitherBlocked, i8x16.eq(before, after)))) return false;
  }
  return (
    joinsAsBefore(labels, 0, 1) &&
    joinsAsBefore(labels, TILE_CELLS - TILE_SIDE, 1) &&
    joinsAsBefore(labels, 0, TILE_SIDE) &&
    joinsAsBefore(labels, TILE_PITCH, TILE_SIDE)
  );
}

function rebuildTiles(mobility: i32, firstColumn: i32, firstRow: i32, lastColumn: i32, lastRow: i32): void {
  const map = mobilityMap(mobility);
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const tile = tileAt(column, row);
      const labels = map.planesOf(tile) + PATCH_LABELS;
      const oldCount = map.summaryOf(tile).patchCount;
      if (map.hasRegions) memory.copy(OLD_LABELS, labels, TILE_CELLS);
      maskTile(mobility, column, row);
      labelTile(map, tile);
      map.hasRegions =
        map.hasRegions && map.summaryOf(tile).patchCount === oldCount && hasSamePatches(labels);
    }
  }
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
    map.hasRegions = false;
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
