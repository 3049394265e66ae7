// The loading screen. The custom panel stands where the game's does, since maps paint their backgrounds round it.
import { frame, GOLD_TEXT, point, SHADOW, size, text, WHITE_TEXT } from "./write-fdf.ts";

const WORDS_WIDTH = "Width 0.36";
const PREVIEW_SIDE = 0.2;
const ROSTER_WIDTH = 0.25;

function lettering(face: string, height: number, color: string, justify: string): string[] {
  return [`FrameFont "${face}", ${height}, ""`, color, ...SHADOW, `FontJustificationH JUSTIFY${justify}`];
}

const HEADING = lettering("WarflowTitleFont", 0.024, GOLD_TEXT, "CENTER");
const LABEL = lettering("MasterFont", 0.013, GOLD_TEXT, "LEFT");
const VALUE = lettering("MasterFont", 0.013, WHITE_TEXT, "LEFT");

const CUSTOM_PANEL = frame(
  "FRAME",
  "LoadingCustomPanel",
  text(
    "LoadingTitleText",
    "",
    HEADING,
    WORDS_WIDTH,
    point("TOPRIGHT", "Loading", "TOPRIGHT", -0.025, -0.295),
  ),
  text(
    "LoadingSubtitleText",
    "",
    lettering("MasterFont", 0.015, GOLD_TEXT, "CENTER"),
    WORDS_WIDTH,
    point("TOP", "LoadingTitleText", "BOTTOM", 0, -0.003),
  ),
  text("LoadingText", "", VALUE, WORDS_WIDTH, point("TOP", "LoadingSubtitleText", "BOTTOM", 0, -0.01)),
);

const MELEE_PANEL = frame(
  "FRAME",
  "LoadingMeleePanel",
  frame(
    "SPRITE",
    "MinimapImage",
    size(PREVIEW_SIDE, PREVIEW_SIDE),
    point("LEFT", "Loading", "LEFT", 0.165, 0.075),
  ),
  text(
    "LoadingMeleeMapName",
    "",
    HEADING,
    "Width 0.47",
    point("BOTTOMLEFT", "MinimapImage", "TOPLEFT", 0, 0.016),
  ),
  text(
    "LoadingMeleeGameTypeLabel",
    "COLON_GAME_TYPE",
    LABEL,
    point("TOPLEFT", "MinimapImage", "BOTTOMLEFT", 0.002, -0.01),
  ),
  text("LoadingMeleeGameTypeValue", "", VALUE, point("LEFT", "LoadingMeleeGameTypeLabel", "RIGHT", 0.005)),
  frame(
    "FRAME",
    "LoadingMeleePlayerContainer",
    `Width ${ROSTER_WIDTH}`,
    point("LEFT", "MinimapImage", "RIGHT", 0.02),
  ),
);

export const LOADING = [
  frame(
    "FRAME",
    "Loading",
    "SetAllPoints",
    frame("SPRITE", "LoadingBackground", "SetAllPoints"),
    frame(
      "SPRITE",
      "LoadingBar",
      point("BOTTOMLEFT", "Loading", "BOTTOMLEFT", 0, 0.0025),
      text(
        "LoadingBarText",
        "LOADING_LOADING",
        lettering("WarflowTitleFont", 0.015, GOLD_TEXT, "CENTER"),
        point("BOTTOM", "Loading", "BOTTOM", 0, 0.057),
      ),
    ),
    CUSTOM_PANEL,
    MELEE_PANEL,
  ),
  frame(
    "FRAME",
    "LoadingPlayerSlot",
    size(ROSTER_WIDTH, 0.024),
    text("LoadingPlayerSlotName", "", VALUE, point("LEFT", "LoadingPlayerSlot", "LEFT", 0.02)),
    text("LoadingPlayerSlotRace", "", VALUE, point("RIGHT", "LoadingPlayerSlot", "RIGHT", -0.004)),
  ),
];
