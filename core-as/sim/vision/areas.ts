// The areas that spells and scripts reveal or hide, and the picture of the fog for one viewer. For between steps.
import { FOG_PICTURE, FOG_SWITCHES } from "../../layout/memory";
import { AREA_EXPLORED, FOG_CELL_SIZE, FOG_FOGGED, MASK_IS_ON } from "../../layout/vision";
import { lengthOf } from "../../util/scalar";
import { lacksBits } from "../../util/vector";
import { EVERYONE, fogGrid, refreshCells, watchersOf } from "./fog-grid";

/** Keeps a box that ends on the line between two cells out of the second. */
const HAIR: f32 = 0.5;

/** Empties every layer but the explored in the cells that a box reaches into. */
export function clearFogAreas(minX: f32, minY: f32, maxX: f32, maxY: f32): void {
  const grid = fogGrid();
  const west = grid.columnAt(minX);
  const bytes = (<usize>max<i32>(grid.columnAt(maxX) - west + 1, 0)) << 2;
  for (let layer = 0; layer < AREA_EXPLORED; layer++) {
    for (let row = grid.rowAt(minY); row <= grid.rowAt(maxY); row++)
      memory.fill(grid.areaWord(layer, grid.cellOf(west, row)), 0, bytes);
  }
}

/** Adds players to a layer in the cells of a box; with `isRound`, in those whose centres lie in its circle. */
export function paintFogArea(
  layer: i32,
  players: i32,
  isRound: bool,
  minX: f32,
  minY: f32,
  maxX: f32,
  maxY: f32,
): void {
  const grid = fogGrid();
  const size = <f32>FOG_CELL_SIZE;
  const radius = (maxX - minX) / 2;
  const centre = grid.cellAt(minX + radius, minY + radius);
  const east = grid.columnAt(max<f32>(maxX - HAIR, minX));
  const north = grid.rowAt(max<f32>(maxY - HAIR, minY));
  for (let row = grid.rowAt(minY); row <= north; row++) {
    for (let column = grid.columnAt(minX); column <= east; column++) {
      const cell = grid.cellOf(column, row);
      const offsetX = grid.originX + (<f32>column + 0.5) * size - (minX + radius);
      const offsetY = grid.originY + (<f32>row + 0.5) * size - (minY + radius);
      if (isRound && cell !== centre && lengthOf(offsetX, offsetY) > radius) continue;
      const word = grid.areaWord(layer, cell);
      store<i32>(word, load<i32>(word) | players);
    }
  }
}

/** Once the painting in a box is done. */
export function refreshFogArea(minX: f32, minY: f32, maxX: f32, maxY: f32): void {
  const grid = fogGrid();
  refreshCells(grid.columnAt(minX), grid.rowAt(minY), grid.columnAt(maxX), grid.rowAt(maxY));
}

function isMaskOn(): bool {
  return (load<i32>(FOG_SWITCHES) & MASK_IS_ON) !== 0;
}

/** A bit for each player to whom the place is not masked. */
export function explorersAt(x: f32, y: f32): i32 {
  const grid = fogGrid();
  const cell = grid.cellAt(x, y);
  return isMaskOn() ? load<i32>(grid.areaWord(AREA_EXPLORED, cell)) | watchersOf(cell) : EVERYONE;
}

/** A byte of ones for each of sixteen words that has none of the bits. @inline */
function lackingBytes(words: usize, bits: v128): v128 {
  const front = i16x8.narrow_i32x4_s(
    lacksBits(v128.load(words), bits),
    lacksBits(v128.load(words, 16), bits),
  );
  const back = i16x8.narrow_i32x4_s(
    lacksBits(v128.load(words, 32), bits),
    lacksBits(v128.load(words, 48), bits),
  );
  return i8x16.narrow_i16x8_s(front, back);
}

/** Fills FOG_PICTURE with the best that any of the players has of each cell. Only for when something is hidden. */
export function drawFog(players: i32): void {
  const grid = fogGrid();
  const bits = i32x4.splat(players);
  const canBeMasked = i8x16.splat(isMaskOn() ? -1 : 0);
  for (let row = 0; row < grid.rows; row++) {
    const pixels = load<usize>(FOG_PICTURE) + <usize>(row * grid.columns);
    // What spills past the end of a row is drawn over by the next.
    for (let column = 0; column < grid.columns; column += 16) {
      const cell = grid.cellOf(column, row);
      const isMasked = v128.and(lackingBytes(grid.areaWord(AREA_EXPLORED, cell), bits), canBeMasked);
      const unseen = v128.andnot(i8x16.splat(<i8>FOG_FOGGED), isMasked);
      const isVisible = v128.not(lackingBytes(grid.visible + (cell << 2), bits));
      v128.store(pixels + <usize>column, v128.or(unseen, isVisible));
    }
  }
}
