// Pictures that our interface does not use and maps' frames do, mostly by path.

import type { Picture } from "../../host-ts/io/texture/texture.ts";
import { playerColor } from "../../host-ts/ui/player-colors.ts";
import { GOLD, IRON, type Theme } from "./art/themes.ts";
import {
  paintArrow,
  paintButtonFace,
  paintDot,
  paintGround,
  paintIconGlow,
  paintSocket,
  paintThinBorder,
  ROUND_SOCKET,
} from "./art/widgets.ts";
import { blank, painted } from "./paint/pictures.ts";

const MENU = "UI\\Widgets\\EscMenu\\Human\\";
const GLUES = "UI\\Widgets\\Glues\\";
/** The players', and then the neutral ones. */
const TEAM_COLORS = 28;

function upsideDown({ width, height, pixels }: Picture): Picture {
  const turned = blank(width, height);
  const stride = pixels.length / height;
  for (let row = 0; row < height; row++)
    turned.pixels.set(pixels.subarray(row * stride, (row + 1) * stride), (height - 1 - row) * stride);
  return turned;
}

/** By path, without the extension. */
export function mapPictures(theme: Theme): Record<string, Picture> {
  const arrow = paintArrow(GOLD);
  const teamColors = Array.from({ length: TEAM_COLORS }, (_, player) => [
    `ReplaceableTextures\\TeamColor\\TeamColor${String(player).padStart(2, "0")}`,
    painted(4, 4, () => [...playerColor(player), 255]),
  ]);
  return {
    ...Object.fromEntries(teamColors),
    "Textures\\Black32": painted(4, 4, () => [0, 0, 0, 255]),
    "UI\\Glues\\ScoreScreen\\scorescreen-tab-hilight": paintIconGlow(0xffe08a),
    "UI\\Widgets\\BattleNet\\bnet-inputbox-border": paintThinBorder(IRON, 3.5, 3),
    "UI\\Widgets\\ButtonCorners": paintThinBorder(theme.trim, 3.5, 3),
    [`${MENU}quest-normal-background`]: paintGround(theme.panel),
    [`${MENU}quest-completed-background`]: paintButtonFace(theme.button, true),
    [`${MENU}radiobutton-backgroundpressed`]: paintSocket({ ...theme, well: theme.button }, ROUND_SOCKET),
    [`${MENU}radiobutton-buttonpressed`]: paintDot(GOLD),
    [`${GLUES}SinglePlayerSkirmish-ScrollBarDownButton`]: arrow,
    [`${GLUES}SinglePlayerSkirmish-ScrollBarUpButton`]: upsideDown(arrow),
  };
}
