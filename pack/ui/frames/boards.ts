// What a map's script shows: timers, leaderboards, multiboards and cinematics.
import {
  anchor,
  bordered,
  frame,
  INSET_BACKDROP,
  part,
  picture,
  point,
  size,
  text,
  WHITE_TEXT,
} from "./write-fdf.ts";

const LABEL = "EscMenuLabelTextTemplate";
const BOARD = bordered("MultiboardBackground", "MultiboardBorder", 0.0125, 0.004);

export const TIMER_DIALOG = [
  frame(
    "FRAME",
    "TimerDialog",
    size(0.17, 0.03),
    frame("BACKDROP", "TimerDialogBackdrop", "SetAllPoints", INSET_BACKDROP),
    text(`TimerDialogValue:${LABEL}`, "", WHITE_TEXT, anchor("RIGHT", -0.01)),
    text(
      `TimerDialogTitle:${LABEL}`,
      "DEFAULTTIMERDIALOGTEXT",
      'FontFlags "NOWRAP"',
      anchor("LEFT", 0.01),
      point("RIGHT", "TimerDialogValue", "LEFT", -0.004),
    ),
  ),
];

export const LEADERBOARD = [
  frame(
    "FRAME",
    "Leaderboard",
    size(0.17, 0.2),
    frame("BACKDROP", "LeaderboardBackdrop", "SetAllPoints", INSET_BACKDROP),
    text(`LeaderboardTitle:${LABEL}`, "", anchor("TOP", 0, -0.011)),
    frame("FRAME", "LeaderboardListContainer", anchor("TOPLEFT", 0, -0.026), anchor("BOTTOMRIGHT")),
  ),
];

export const MULTIBOARD = [
  frame(
    "FRAME",
    "Multiboard",
    size(0.024, 0.024),
    frame(
      "GLUETEXTBUTTON",
      "MultiboardMinimizeButton",
      "SetAllPoints",
      part("ControlBackdrop", "BACKDROP", "ButtonBackdropTemplate:EscMenuButtonBackdropTemplate"),
      part(
        "ControlPushedBackdrop",
        "BACKDROP",
        "ButtonPushedBackdropTemplate:EscMenuButtonPushedBackdropTemplate",
      ),
      frame("BACKDROP", "MultiboardMinimizeArrow", size(0.01, 0.01), picture("EscMenuPopupMenuArrow")),
    ),
    frame(
      "BACKDROP",
      "MultiboardTitleBackdrop",
      BOARD,
      size(0.2, 0.024),
      point("RIGHT", "Multiboard", "LEFT", 0.005),
    ),
    text(`MultiboardTitle:${LABEL}`, "", point("CENTER", "MultiboardTitleBackdrop")),
    frame(
      "BACKDROP",
      "MultiboardBackdrop",
      BOARD,
      point("TOPLEFT", "MultiboardTitleBackdrop", "BOTTOMLEFT", 0, 0.005),
      point("TOPRIGHT", "Multiboard", "BOTTOMRIGHT", 0, 0.005),
    ),
    frame(
      "FRAME",
      "MultiboardListContainer",
      point("TOPLEFT", "MultiboardBackdrop", "TOPLEFT", 0.001, -0.005),
      point("BOTTOMRIGHT", "MultiboardBackdrop"),
    ),
  ),
];

/** A bar runs this far off the screen, so that its border is not squeezed and its corners do not show. */
const OVERHANG = 0.06;

function letterbox(name: string, edge: "TOP" | "BOTTOM", height: number): string {
  const rise = edge === "TOP" ? OVERHANG : -OVERHANG;
  return frame(
    "BACKDROP",
    name,
    bordered("EscMenuBackground", "CinematicBorder", 0.04, 0, 0.128),
    edge === "TOP"
      ? ['BackdropCornerFlags "BL|BR|B"', "BackdropBackgroundInsets 0 0 0.008 0"]
      : ['BackdropCornerFlags "UL|UR|T"', "BackdropBackgroundInsets 0 0.008 0 0"],
    [
      `Height ${height + OVERHANG}`,
      anchor(`${edge}LEFT`, -OVERHANG, rise),
      anchor(`${edge}RIGHT`, OVERHANG, rise),
    ],
  );
}

const CINEMATIC_PORTRAIT = [...size(0.116, 0.116), anchor("BOTTOMLEFT", 0.014, 0.014)];

export const CINEMATIC_PANEL = [
  frame(
    "FRAME",
    "CinematicPanel",
    "SetAllPoints",
    letterbox("CinematicTopBorder", "TOP", 0.0275),
    letterbox("CinematicBottomBorder", "BOTTOM", 0.14),
    frame(
      "FRAME",
      "CinematicScenePanel",
      "SetAllPoints",
      frame(
        "BACKDROP",
        "CinematicPortraitBackground",
        picture("EscMenuEditBoxBackground"),
        CINEMATIC_PORTRAIT,
      ),
      frame("SPRITE", "CinematicPortrait", CINEMATIC_PORTRAIT),
      frame(
        "BACKDROP",
        "CinematicPortraitCover",
        bordered("EscMenuBlankBackground", "EscMenuBorder", 0.048, 0),
        size(0.144, 0.144),
        anchor("BOTTOMLEFT"),
      ),
      text("CinematicSpeakerText:EscMenuTitleTextTemplate", "", anchor("BOTTOMLEFT", 0.16, 0.096)),
      text(
        "CinematicDialogueText:EscMenuTitleTextTemplate",
        "",
        WHITE_TEXT,
        "Width 0.58",
        point("TOPLEFT", "CinematicSpeakerText", "BOTTOMLEFT", 0, -0.005),
      ),
    ),
  ),
];
