import { CELL_DECK, CELL_NO_BUILD, CELL_NO_FLY, CELL_NO_WALK, CELL_SIZE } from "../../core/codes.ts";
import type { Core } from "../../core/core.ts";
import { CHANNELS, type Picture } from "../../io/texture/texture.ts";
import type { Area } from "../game-view.ts";

/** The CELL_ flags that an object adds to the ground under it, row by row from the south-west. */
export interface Footprint {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;
}

/** In cells. Far beyond any real pathing texture, and within the core's buffer. */
export const LARGEST_FOOTPRINT_SIDE = 512;

const CHANNEL_FLAGS = [CELL_NO_WALK, CELL_NO_FLY, CELL_NO_BUILD];
const CHANNEL_IS_SET = 128;
const QUARTER_TURN = Math.PI / 2;
/** A pathing texture shows its object facing south. */
const QUARTERS_OF_TEXTURE = 3;

/** Red forbids walking, green flying and blue building. */
export function footprintFromTexture({ width, height, pixels }: Picture): Footprint {
  const cells = new Uint8Array(width * height);
  for (let index = 0; index < cells.length; index++) {
    const pixel = ((height - 1 - Math.floor(index / width)) * width + (index % width)) * CHANNELS;
    for (const [channel, flag] of CHANNEL_FLAGS.entries()) {
      if (pixels[pixel + channel] >= CHANNEL_IS_SET) cells[index] |= flag;
    }
  }
  return { width, height, cells };
}

export function solidFootprint(width: number, height: number): Footprint {
  return { width, height, cells: new Uint8Array(width * height).fill(CELL_NO_WALK | CELL_NO_BUILD) };
}

/** For a bridge: what it does not block, it makes walkable. */
export function asDeck(footprint: Footprint): Footprint {
  return {
    ...footprint,
    cells: footprint.cells.map((flags) => (flags & CELL_NO_WALK ? flags : flags | CELL_DECK)),
  };
}

function turnedLeft({ width, height, cells }: Footprint): Footprint {
  const turned = cells.map(
    (_, index) => cells[(height - 1 - (index % height)) * width + Math.floor(index / height)],
  );
  return { width: height, height: width, cells: turned };
}

/** Footprints turn in quarters, to the nearest. `facing` is in radians. */
export function turnedTo(footprint: Footprint, facing: number): Footprint {
  let turned = footprint;
  for (let left = (Math.round(facing / QUARTER_TURN) - QUARTERS_OF_TEXTURE) & 3; left > 0; left--) {
    turned = turnedLeft(turned);
  }
  return turned;
}

/** The map cell of the south-west corner of a footprint centred as near to a point as the cells allow. */
export function cornerCellOf(core: Core, { width, height }: Footprint, x: number, y: number) {
  const { originX, originY } = core.grid;
  return {
    column: Math.round((x - originX) / CELL_SIZE - width / 2),
    row: Math.round((y - originY) / CELL_SIZE - height / 2),
  };
}

/** The box round the cells that cannot be walked on, or round them all if there is none. */
export function solidAreaOf(core: Core, footprint: Footprint, x: number, y: number): Area {
  const { width, height, cells } = footprint;
  const isSolid = cells.some((flags) => flags & CELL_NO_WALK);
  let [west, south, east, north] = [width, height, 0, 0];
  for (let index = 0; index < cells.length; index++) {
    if (isSolid && !(cells[index] & CELL_NO_WALK)) continue;
    west = Math.min(west, index % width);
    east = Math.max(east, (index % width) + 1);
    south = Math.min(south, Math.floor(index / width));
    north = Math.floor(index / width) + 1;
  }
  const { column, row } = cornerCellOf(core, footprint, x, y);
  const { originX, originY } = core.grid;
  return {
    minX: originX + (column + west) * CELL_SIZE,
    minY: originY + (row + south) * CELL_SIZE,
    maxX: originX + (column + east) * CELL_SIZE,
    maxY: originY + (row + north) * CELL_SIZE,
  };
}

export function coveredAreaOf(core: Core, footprint: Footprint, x: number, y: number): Area {
  const { column, row } = cornerCellOf(core, footprint, x, y);
  const minX = core.grid.originX + column * CELL_SIZE;
  const minY = core.grid.originY + row * CELL_SIZE;
  return { minX, minY, maxX: minX + footprint.width * CELL_SIZE, maxY: minY + footprint.height * CELL_SIZE };
}

/** Lays a footprint, or lifts one laid there. Gives its area. */
export function stampFootprint(core: Core, footprint: Footprint, x: number, y: number, change: 1 | -1): Area {
  const { width, height } = footprint;
  const { column, row } = cornerCellOf(core, footprint, x, y);
  const isNearMap = Math.abs(column) < core.grid.width + width && Math.abs(row) < core.grid.height + height;
  if (isNearMap) {
    core.views.footprintInput.set(footprint.cells);
    core.calls.stampFootprint(column, row, width, height, change);
  }
  return coveredAreaOf(core, footprint, x, y);
}
