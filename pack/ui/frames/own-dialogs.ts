// What the menus have that the game's own files do not. These load under an install's files too.
import { FILLS_INSET, textArea } from "./dialogs.ts";
import {
  anchor,
  button,
  DIALOG_BACKDROP,
  frame,
  INSET_BACKDROP,
  part,
  point,
  size,
  text,
  title,
  units,
  WHITE_TEXT,
} from "./write-fdf.ts";

const LABEL = "EscMenuLabelTextTemplate";
const BUTTON_TEXT = "EscMenuButtonTextTemplate";
const QUIET_TEXT = "FontColor 0.72 0.7 0.64";

type Lines = (string | string[])[];

function font(height: number, face = "MasterFont"): string {
  return `FrameFont "${face}", ${height}, ""`;
}

function dialog(name: string, heading: string, width: number, height: number, ...contents: Lines): string {
  const backdrop = part("DialogBackdrop", "BACKDROP", `${name}Backdrop`, DIALOG_BACKDROP);
  return frame(
    "DIALOG",
    name,
    size(width, height),
    backdrop,
    title(`${name}Title`, heading, name),
    ...contents,
  );
}

function sliderRow(stem: string, label: string, sliderWidth: number, ...lines: Lines): string {
  return frame(
    "FRAME",
    `${stem}Row`,
    "Height 0.035",
    ...lines,
    text(`${stem}Label:${BUTTON_TEXT}`, label, anchor("LEFT", 0.006)),
    frame("SLIDER", `${stem}Slider:EscMenuSliderTemplate`, `Width ${sliderWidth}`, anchor("RIGHT", -0.06)),
    text(`${stem}Value:${BUTTON_TEXT}`, "", WHITE_TEXT, anchor("RIGHT", -0.006)),
  );
}

function option(stem: string, label: string, detail: string, row: number, left = 0.036): string[] {
  const box = `${stem}Box`;
  return [
    frame("GLUECHECKBOX", `${box}:EscMenuCheckBoxTemplate`, anchor("TOPLEFT", left, -units(104 + row * 37))),
    text(`${stem}Label:${BUTTON_TEXT}`, label, point("BOTTOMLEFT", box, "RIGHT", 0.008, 0)),
    text(
      `${stem}Detail:${LABEL}`,
      detail,
      QUIET_TEXT,
      font(0.01),
      point("TOPLEFT", box, "RIGHT", 0.008, -0.002),
    ),
  ];
}

const SOUND_COLUMN = 0.356;
const VOLUME_ROWS = ["Master", "Effects", "Voices", "Ambience", "Music"].map((name, row) =>
  sliderRow(
    `Warflow${name}Volume`,
    name === "Master" ? "Volume" : name,
    0.132,
    "Width 0.296",
    anchor("TOPLEFT", 0.352, -units(60 + row * 37)),
  ),
);

const OPTIONS_DIALOG = dialog(
  "WarflowOptionsDialog",
  "OPTIONS",
  0.68,
  0.402,
  sliderRow("WarflowScrollSpeed", "Scrolling speed", 0.132, "Width 0.296", anchor("TOPLEFT", 0.032, -0.06)),
  option("WarflowEdgeScroll", "Scroll at the screen's edge", "In a window, and in full screen", 0),
  option("WarflowHealthBars", "Always show health bars", "Holding their key then hides them", 1),
  option("WarflowGrid", "Grid keys for the command card", "By each button's place, not by its letter", 2),
  option("WarflowHints", "Hints for newcomers", "What to do next, in a skirmish or a battle", 3),
  sliderRow("WarflowQuality", "Graphics", 0.132, "Width 0.296", anchor("TOPLEFT", 0.032, -0.247)),
  option("WarflowAdapt", "Lower it when frames are slow", "It rises again when they are fast", 5),
  VOLUME_ROWS,
  option("WarflowMute", "Mute all sound", "The volumes are kept", 4, SOUND_COLUMN),
  option("WarflowMuteMusic", "Mute the music", "The rest is still heard", 5, SOUND_COLUMN),
  button(
    "WarflowOptionsOKButton",
    "KEY_OK",
    "Width 0.16",
    anchor("BOTTOM", 0, 0.028),
    'ControlShortcutKey "O"',
  ),
);

/** Lengths are in thousandths, from the dialog's top left. */
function keySection(section: string, heading: string, left: number, top: number, width: number): string[] {
  const name = `WarflowKeys${section}`;
  return [
    frame("FRAME", name, size(units(width), 0.01), anchor("TOPLEFT", units(left), -units(top))),
    text(`${name}Title:${BUTTON_TEXT}`, heading, point("BOTTOMLEFT", name, "TOPLEFT", 0.001, 0.003)),
  ];
}

function keyButton(...lines: Lines): string {
  return frame(
    "GLUETEXTBUTTON",
    "WarflowKeyButton",
    "Height 0.02",
    ...lines,
    part(
      "ControlBackdrop",
      "BACKDROP",
      "WarflowKeyBackdrop",
      INSET_BACKDROP,
      "BackdropCornerSize 0.008",
      "BackdropBackgroundInsets 0.002 0.002 0.002 0.002",
    ),
    part(
      "ControlMouseOverHighlight",
      "HIGHLIGHT",
      "WarflowKeyHighlight:EscMenuButtonMouseOverHighlightTemplate",
    ),
    part("ButtonText", "TEXT", `WarflowKeyText:${BUTTON_TEXT}`, font(0.0105), 'FontFlags "NOWRAP"'),
  );
}

const KEYS_DIALOG = [
  dialog(
    "WarflowKeysDialog",
    "Keys",
    0.66,
    0.49,
    keySection("Select", "Select", 38, 72, 180),
    keySection("Groups", "Control groups", 38, 222, 180),
    text(`WarflowKeysGroupsNote:${LABEL}`, "Ctrl makes one, and Shift adds to it.", [
      QUIET_TEXT,
      font(0.01),
      anchor("TOPLEFT", 0.039, -0.267),
    ]),
    keySection("Card", "Command card", 38, 308, 180),
    frame(
      "GLUECHECKBOX",
      "WarflowKeysGridBox:EscMenuCheckBoxTemplate",
      size(0.017, 0.017),
      point("BOTTOMRIGHT", "WarflowKeysCard", "TOPRIGHT", -0.001, 0.001),
    ),
    text(
      `WarflowKeysGridLabel:${LABEL}`,
      "Use grid",
      WHITE_TEXT,
      point("RIGHT", "WarflowKeysGridBox", "LEFT", -0.003),
    ),
    keySection("Look", "Look", 240, 72, 180),
    keySection("Game", "Game", 442, 72, 180),
    keySection("Inventory", "INVENTORY", 240, 329, 180),
    text(
      `WarflowKeysFixedNote:${LABEL}`,
      "Shift queues an order. Esc cancels.|nCtrl gives it to one subgroup.",
      [QUIET_TEXT, font(0.0105), "Width 0.19", anchor("TOPLEFT", 0.039, -0.379)],
    ),
    text(`WarflowKeysHint:${LABEL}`, "", WHITE_TEXT, anchor("BOTTOM", 0, 0.072)),
    button("WarflowKeysResetButton", "Reset all", "Width 0.13", anchor("BOTTOM", -0.068, 0.028)),
    button("WarflowKeysOKButton", "OK", "Width 0.13", anchor("BOTTOM", 0.068, 0.028)),
  ),
  frame(
    "FRAME",
    "WarflowKeyRow",
    size(0.18, 0.021),
    text(`WarflowKeyLabel:${LABEL}`, "", WHITE_TEXT, anchor("LEFT", 0.001)),
    keyButton("Width 0.078", anchor("RIGHT", -0.001)),
  ),
  frame("FRAME", "WarflowKeyCell", size(0.045, 0.021), keyButton(anchor("LEFT"), anchor("RIGHT", -0.001))),
];

const CHAT_BAR = frame(
  "BACKDROP",
  "WarflowChatBar",
  [...size(0.4, 0.03), anchor("BOTTOM", 0, 0.215), ...INSET_BACKDROP],
  text(`WarflowChatPrompt:${LABEL}`, "", font(0.013), anchor("LEFT", 0.01)),
  frame(
    "EDITBOX",
    "WarflowChatBox",
    ["Height 0.03", font(0.013), WHITE_TEXT, "EditBorderSize 0.004"],
    [point("LEFT", "WarflowChatPrompt", "RIGHT", 0.001), anchor("RIGHT", -0.006)],
  ),
);

const PACE = frame(
  "FRAME",
  "WarflowPace",
  [...size(0.3, 0.04), anchor("TOP", 0, -0.12)],
  text("WarflowPaceTitle:WarflowHeadingTemplate", "", font(0.024, "WarflowTitleFont"), anchor("TOP")),
  text(
    `WarflowPaceDetail:${BUTTON_TEXT}`,
    "",
    WHITE_TEXT,
    point("TOP", "WarflowPaceTitle", "BOTTOM", 0, -0.002),
  ),
);

export const OWN_DIALOGS = [
  dialog(
    "WarflowScriptConsole",
    "Script console",
    0.62,
    0.432,
    frame(
      "BACKDROP",
      "WarflowScriptBackdrop",
      [...INSET_BACKDROP, ...size(0.56, 0.31), anchor("BOTTOM", 0, 0.066)],
      textArea("WarflowScriptArea", "WarflowScriptScrollBar", FILLS_INSET),
    ),
    button("WarflowScriptOkButton", "OK", "Width 0.13", anchor("BOTTOM", 0, 0.026)),
  ),
  button("WarflowScriptBadge", "", size(0.11, 0.024), anchor("TOPLEFT", 0.07, -0.032)),
  frame(
    "FRAME",
    "WarflowMenuAdditions",
    sliderRow("WarflowSpeed", "Speed", 0.117, "Width 0.228"),
    button("WarflowKeysButton", "|cffffffffK|reys", 'ControlShortcutKey "K"'),
    button("WarflowFullScreenButton", "", 'ControlShortcutKey "F"'),
  ),
  text(`WarflowHint:${LABEL}`, "", QUIET_TEXT),
  OPTIONS_DIALOG,
  ...KEYS_DIALOG,
  CHAT_BAR,
  PACE,
];
