import type { Picture } from "../../../host-ts/io/texture/texture.ts";
import {
  COMMAND_SLOTS,
  INFO_PANEL,
  INVENTORY_COVER,
  INVENTORY_HEADING,
  INVENTORY_SLOTS,
  MINIMAP,
  PARAPET_SIDE,
  PORTRAIT,
  PORTRAIT_LIFE,
  PORTRAIT_MANA,
  TOP_BAR_HEIGHT,
  TOP_CAP_WIDTH,
  WING_HEIGHT,
  WING_WIDTH,
} from "../openings.ts";
import { light } from "../paint/light.ts";
import { blank, crop, paste } from "../paint/pictures.ts";
import { DENSITY, Relief } from "../paint/relief.ts";
import { box, circle, curve, grown, polygon, rim, type Spot, stroke } from "../paint/shapes.ts";
import { BEAM, banner, coping, crests, jewel, ORNAMENT, post, stud, TRIM, WALL, well } from "./fittings.ts";
import type { Theme } from "./themes.ts";

const SAFE_WIDTH = 800;
const TILE_SIDE = 256;
const TOWER_TOP = 158;
const CARD_TOP = 147;
const CURTAIN_TOP = 133;
const PARAPET_TOP = 30;
/** Left and right of the resource bar's four fields. */
const RESOURCE_FIELDS = [
  [460.5, 539.5],
  [546, 626],
  [632.5, 713],
  [719.5, 796],
];

export interface ConsolePictures {
  /** In the game's layout: the top bar along the top of each, and the console along the bottom. */
  readonly tiles: readonly Picture[];
  /** These are the left side's; the right side mirrors them. */
  readonly wing: Picture;
  readonly parapet: Picture;
  readonly topCap: Picture;
}

export function paintConsole(theme: Theme): ConsolePictures {
  const beside = WING_WIDTH + PARAPET_SIDE;
  const lower = new Relief([-beside, 0, SAFE_WIDTH, WING_HEIGHT]);
  buildWing(lower, theme);
  buildWalls(lower, theme);
  cutOpenings(lower, theme);
  const bottom = light(lower);
  const top = light(buildTopBar(theme));
  const piece = (source: Picture, left: number, down: number, width: number, height: number) =>
    crop(source, left * DENSITY, down * DENSITY, width * DENSITY, height * DENSITY);
  const tiles = [0, 1, 2, 3].map((index) => {
    const left = index * TILE_SIDE;
    const width = Math.min(TILE_SIDE, SAFE_WIDTH - left);
    const tile = blank(width * DENSITY, TILE_SIDE * DENSITY);
    paste(tile, piece(top, TOP_CAP_WIDTH + left, 0, width, TOP_BAR_HEIGHT), 0, 0);
    return paste(
      tile,
      piece(bottom, beside + left, 0, width, WING_HEIGHT),
      0,
      (TILE_SIDE - WING_HEIGHT) * DENSITY,
    );
  });
  return {
    tiles,
    wing: piece(bottom, PARAPET_SIDE, 0, WING_WIDTH, WING_HEIGHT),
    parapet: piece(bottom, 0, WING_HEIGHT - PARAPET_SIDE, PARAPET_SIDE, PARAPET_SIDE),
    topCap: piece(top, 0, 0, TOP_CAP_WIDTH, TOP_BAR_HEIGHT),
  };
}

/** Hides the inventory of a unit that has none. */
export function paintInventoryCover(theme: Theme): Picture {
  const relief = new Relief(INVENTORY_COVER);
  const door = box(511.5, -4, 590.5, 125.5, 2);
  relief.lay(door, theme.wall, WALL, 1).lay(rim(door, 2), theme.trim, BEAM, 1);
  banner(relief, theme, 551, 117, 12, 27);
  return light(relief);
}

function buildWing(relief: Relief, theme: Theme): void {
  const end = -WING_WIDTH;
  const far = end - PARAPET_SIDE;
  relief.lay(box(far - 9, -9, end + 9, PARAPET_TOP), theme.wall, WALL, 1);
  crests(relief, theme, far + 6, end - 6, PARAPET_TOP);
  coping(relief, theme, far - 9, end, PARAPET_TOP);
  const sweep = curve([-48, 128], [-56, 46], [end, PARAPET_TOP + 4]);
  relief.lay(polygon([...sweep, [end, -9], [0, -9], [0, 128]]), theme.wall, WALL, 1);
  relief.lay(
    stroke(
      sweep.map(([x, y]): Spot => [x + 2.6, y - 3.6]),
      1.5,
    ),
    theme.trim,
    BEAM - 1,
    1,
  );
  relief.lay(stroke(sweep, 3.4), theme.beam, BEAM, 2.4);
  relief.lay(box(-52, -9, 0, 134), theme.wall, WALL + 1, 1);
  crests(relief, theme, -54, -4, 138);
  coping(relief, theme, -56, 0, 138);
  post(relief, theme, -51, 129, 3);
  banner(relief, theme, -26.5, 123, 26, 16);
  const boss = circle(-79, 24, 9);
  relief.lay(boss, theme.beam, BEAM, 2).lay(rim(boss, 1.6), theme.trim, TRIM, 0.8);
  jewel(relief, theme, -79, 24, 3.6);
  for (const x of [far, end]) post(relief, theme, x, PARAPET_TOP + 8);
}

function buildWalls(relief: Relief, theme: Theme): void {
  relief.lay(box(150, -9, 610, CURTAIN_TOP), theme.wall, WALL, 1);
  crests(relief, theme, 160, 204, CURTAIN_TOP);
  crests(relief, theme, 304, 372, CURTAIN_TOP);
  crests(relief, theme, 428, 598, CURTAIN_TOP);
  coping(relief, theme, 150, 610, CURTAIN_TOP + 2);
  banner(relief, theme, 181.5, 120, 22, 16);

  const arch = curve([205, 131], [252.75, 160], [300.5, 131]);
  relief.lay(polygon([...arch, [300.5, -9], [205, -9]]), theme.wall, WALL + 1, 1);
  relief.lay(
    stroke(
      arch.map(([x, y]): Spot => [x, y - 4]),
      1.4,
    ),
    theme.trim,
    BEAM - 1,
    1,
  );
  relief.lay(stroke(arch, 3.2), theme.beam, BEAM + 1, 2.2);
  jewel(relief, theme, 252.75, 128.5, 4.2);

  for (const [left, right, top] of [
    [0, 157, TOWER_TOP],
    [602, SAFE_WIDTH, CARD_TOP],
  ]) {
    relief.lay(box(left, -9, right + 2, top), theme.wall, WALL + 1, 1);
    crests(relief, theme, left + 4, right - 4, top);
    coping(relief, theme, left - 2, right + 2, top);
  }
  post(relief, theme, 0, TOWER_TOP + 4, 5);
  post(relief, theme, 156, TOWER_TOP + 4);
  for (const x of [204.5, 301]) post(relief, theme, x, 138, 3);
  post(relief, theme, 503.5, 129, 3.4);
  post(relief, theme, 603, CARD_TOP + 4, 5);
  // The right wing mirrors the left, which holds the other half of this post.
  post(relief, theme, SAFE_WIDTH, TOWER_TOP + 4, 5);

  relief.lay(stroke(curve([372, 132], [400, 146], [428, 132]), 3.2), theme.beam, BEAM + 1, 2.2);
  theme.emblem(relief.at(400, 134.5, 1.1, ORNAMENT));
}

function cutOpenings(relief: Relief, theme: Theme): void {
  well(relief, theme, box(INFO_PANEL[0] - 3, INFO_PANEL[1] - 9, INFO_PANEL[2] + 7, INFO_PANEL[3] + 5, 3));
  for (const bounds of [PORTRAIT_LIFE, PORTRAIT_MANA]) well(relief, theme, box(...bounds, 1), 1);
  well(relief, theme, box(...INVENTORY_HEADING, 1.5), 0.9);
  for (const slot of INVENTORY_SLOTS) well(relief, theme, box(...slot, 1), 1.4);
  relief.lay(box(613, 1.5, 791.5, 137.5, 2), theme.beam, WALL + 1, 1);
  for (const slot of COMMAND_SLOTS) well(relief, theme, box(...slot, 1), 1.2);
  for (const bounds of [MINIMAP, PORTRAIT]) {
    const [left, bottom, right, top] = bounds;
    const opening = box(...bounds, 1.5);
    well(relief, theme, opening, 2.4);
    relief.cut(grown(opening, -0.3));
    for (const x of [left - 1, right + 1])
      for (const y of [bottom - 1, top + 1]) stud(relief, theme, x, y, 2.2);
  }
}

/** Its y is that of the texture's strip, whose top is the top of the window. */
function buildTopBar(theme: Theme): Relief {
  const relief = new Relief([-TOP_CAP_WIDTH, 0, SAFE_WIDTH, TOP_BAR_HEIGHT]);
  const underside: Spot[] = [...curve([-54, 35], [-30, 7], [0, 7]), [SAFE_WIDTH + 9, 7]];
  relief.lay(polygon([...underside, [SAFE_WIDTH + 9, 40], [-54, 40]]), theme.wall, WALL, 1);
  relief.lay(stroke(underside, 2.2), theme.beam, BEAM, 1.6);
  relief.lay(
    stroke(
      underside.map(([x, y]): Spot => [x - 0.6, y - 2]),
      0.9,
    ),
    theme.trim,
    TRIM - 1,
    0.9,
  );
  jewel(relief, theme, -14, 21, 3);
  for (const [left, right] of RESOURCE_FIELDS) well(relief, theme, box(left, 12, right, 29.5, 2), 1);
  return relief;
}
