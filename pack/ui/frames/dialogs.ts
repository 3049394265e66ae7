import {
  anchor,
  bordered,
  button,
  DIALOG_BACKDROP,
  frame,
  INSET_BACKDROP,
  part,
  picture,
  point,
  size,
  text,
  title,
  WHITE_TEXT,
} from "./write-fdf.ts";

const LABEL = "EscMenuLabelTextTemplate";
const HEADING = "EscMenuTitleTextTemplate";
const CHECK_BOX = "EscMenuCheckBoxTemplate";

function dialog(
  name: string,
  backdrop: string,
  width: number,
  height: number,
  ...contents: (string | string[])[]
): string {
  return frame(
    "DIALOG",
    name,
    size(width, height),
    part("DialogBackdrop", "BACKDROP", backdrop, DIALOG_BACKDROP),
    ...contents,
  );
}

function footButton(name: string, key: string, x = 0): string {
  return button(name, key, "Width 0.13", anchor("BOTTOM", x, 0.026));
}

/** Scrolling text that has no backdrop of its own. */
export function textArea(name: string, bar: string, ...lines: (string | string[])[]): string {
  const look = [
    'FrameFont "MasterFont", 0.011, ""',
    WHITE_TEXT,
    "TextAreaLineHeight 0.014",
    "TextAreaInset 0.002",
  ];
  return frame(
    "TEXTAREA",
    name,
    look,
    ...lines,
    part("TextAreaScrollBar", "SCROLLBAR", `${bar}:EscMenuScrollBarTemplate`),
  );
}

export const FILLS_INSET = [anchor("TOPLEFT", 0.008, -0.008), anchor("BOTTOMRIGHT", -0.006, 0.008)];

function questHighlight(name: string, key: string): string {
  return frame(
    "HIGHLIGHT",
    `${name}:QuestButtonMouseOverHighlightTemplate`,
    "SetAllPoints",
    `HighlightAlphaFile "${key}"`,
  );
}

export const QUEST_DIALOG = [
  frame(
    "BACKDROP",
    "QuestButtonBaseTemplate",
    bordered("QuestDialogNormalBackground", "QuestDialogNormalBorder", 0.0125, 0.004),
  ),
  frame("BACKDROP", "QuestButtonBackdropTemplate:QuestButtonBaseTemplate"),
  ...["Pushed", "Disabled", "DisabledPushed"].map((state) =>
    frame("BACKDROP", `QuestButton${state}BackdropTemplate:EscMenuButton${state}BackdropTemplate`),
  ),
  frame("HIGHLIGHT", "QuestButtonMouseOverHighlightTemplate:EscMenuButtonMouseOverHighlightTemplate"),
  frame("GLUEBUTTON", "QuestButtonTemplate:EscMenuButtonTemplate", size(0.18, 0.06)),
  frame("GLUECHECKBOX", `QuestCheckBox:${CHECK_BOX}`),
  ...[2, 3].map((number) => frame("GLUECHECKBOX", `QuestCheckBox${number}:${CHECK_BOX}`, size(0.012, 0.012))),
  dialog(
    "QuestDialog",
    "QuestBackdrop",
    0.48,
    0.42,
    text(`QuestTitleValue:${LABEL}`, "", anchor("TOP", 0, -0.025)),
    text(
      "QuestSubtitleValue:WarflowHeadingTemplate",
      "",
      WHITE_TEXT,
      point("TOP", "QuestTitleValue", "BOTTOM", 0, -0.003),
    ),
    ["Main", "Optional"].flatMap((kind, column) => [
      frame(
        "FRAME",
        `Quest${kind}Container`,
        size(0.21, 0.11),
        anchor("TOPLEFT", 0.029 + column * 0.212, -0.08),
      ),
      text(
        `Quest${kind}Title:${HEADING}`,
        `QUESTS${kind.toUpperCase()}`,
        point("BOTTOMLEFT", `Quest${kind}Container`, "TOPLEFT", 0.004, 0.002),
      ),
    ]),
    frame(
      "BACKDROP",
      "QuestDisplayBackdrop",
      [...INSET_BACKDROP, ...size(0.422, 0.148), anchor("BOTTOM", 0, 0.063)],
      text(
        `QuestDetailsTitle:${HEADING}`,
        "",
        point("BOTTOMLEFT", "QuestDisplayBackdrop", "TOPLEFT", 0.004, 0.001),
      ),
      frame("FRAME", "QuestItemListContainer", size(0.39, 0.056), anchor("TOPLEFT", 0.008, -0.01)),
      textArea(
        "QuestDisplay",
        "QuestDisplayScrollBar",
        anchor("TOPLEFT", 0.01, -0.068),
        anchor("BOTTOMRIGHT", -0.008, 0.008),
      ),
    ),
    footButton("QuestAcceptButton", "QUESTACCEPT"),
  ),
  frame(
    "FRAME",
    "QuestListItem",
    size(0.208, 0.033),
    frame(
      "BACKDROP",
      "QuestListItemIconContainer",
      [
        ...picture("EscMenuBackground"),
        "BackdropBackgroundInsets 0.004 0.004 0.004 0.004",
        ...size(0.033, 0.033),
        anchor("TOPLEFT"),
      ],
      frame(
        "BACKDROP",
        "QuestListItemBorder",
        "SetAllPoints",
        bordered("EscMenuBlankBackground", "EscMenuButtonBorder", 0.0125, 0.004),
      ),
    ),
    frame(
      "GLUEBUTTON",
      "QuestListItemButton:QuestButtonTemplate",
      [...size(0, 0), anchor("TOPLEFT", 0.031), anchor("BOTTOMRIGHT")],
      questHighlight("QuestListItemFailedHighlight", "QuestDialogFailedMouseOverHighlight"),
      questHighlight("QuestListItemCompletedHighlight", "QuestDialogCompletedMouseOverHighlight"),
      questHighlight("QuestListItemSelectedHighlight", "QuestDialogButtonMouseOverHighlight"),
    ),
    text(
      `QuestListItemComplete:${LABEL}`,
      "",
      'FrameFont "MasterFont", 0.008, ""',
      anchor("BOTTOMRIGHT", -0.009, 0.006),
    ),
    text(
      `QuestListItemTitle:${LABEL}`,
      "",
      WHITE_TEXT,
      'FontFlags "NOWRAP"',
      anchor("LEFT", 0.041),
      anchor("RIGHT", -0.008),
    ),
  ),
  frame(
    "FRAME",
    "QuestItemListItem",
    size(0.39, 0.014),
    text(`QuestItemListItemTitle:${LABEL}`, "", WHITE_TEXT, anchor("LEFT", 0.004), anchor("RIGHT")),
  ),
  ...[
    ["MainList", "Main"],
    ["OptionalList", "Optional"],
    ["ItemList", "ItemList"],
  ].map(([bar, list]) =>
    frame(
      "SCROLLBAR",
      `Quest${bar}ScrollBar:EscMenuScrollBarTemplate`,
      point("TOPRIGHT", `Quest${list}Container`),
      point("BOTTOMRIGHT", `Quest${list}Container`),
    ),
  ),
];

/** The middle of each column, from the left of a row; rows are 0.528 wide and centred. */
const ALLIANCE_COLUMNS = { Ally: 0.255, Vision: 0.305, Units: 0.355, Gold: 0.425, Lumber: 0.485 };
const ALLIANCE_HEADERS = {
  Ally: "ALLY",
  Vision: "SHARE_VISION",
  Units: "SHARE_UNITS",
  Gold: "GOLD",
  Lumber: "LUMBER",
};
const ALLIANCE_MARGIN = 0.024;

export const ALLIANCE_DIALOG = [
  dialog(
    "AllianceDialog",
    "AllianceBackdrop",
    0.576,
    0.48,
    text("AllianceTitle:WarflowHeadingTemplate", "ALLIANCES", anchor("TOPLEFT", 0.036, -0.03)),
    text(
      "ResourceTradingTitle:WarflowHeadingTemplate",
      "RESOURCE_TRADING",
      anchor("TOPRIGHT", -0.036, -0.03),
    ),
    text(`PlayersHeader:${LABEL}`, "PLAYERS", anchor("TOPLEFT", 0.036, -0.061)),
    Object.entries(ALLIANCE_COLUMNS).map(([column, x]) => {
      const key = ALLIANCE_HEADERS[column as keyof typeof ALLIANCE_HEADERS];
      return text(
        `${column}Header:${LABEL}`,
        key,
        point("TOP", "AllianceDialog", "TOPLEFT", x + ALLIANCE_MARGIN, -0.061),
      );
    }),
    frame("GLUECHECKBOX", `AlliedVictoryCheckBox:${CHECK_BOX}`, anchor("BOTTOM", -0.05, 0.066)),
    text(
      `AlliedVictoryLabel:${HEADING}`,
      "ALLIED_VICTORY",
      point("LEFT", "AlliedVictoryCheckBox", "RIGHT", 0.006),
    ),
    footButton("AllianceAcceptButton", "ACCEPT", -0.068),
    footButton("AllianceCancelButton", "CANCEL", 0.068),
  ),
];

export const ALLIANCE_SLOT = [
  frame(
    "FRAME",
    "AllianceSlot",
    size(0.528, 0.024),
    frame(
      "BACKDROP",
      "ColorBackdrop",
      [...size(0.016, 0.016), anchor("LEFT", 0.014)],
      frame(
        "BACKDROP",
        "ColorBorder",
        size(0.02, 0.02),
        bordered("EscMenuBlankBackground", "EscMenuButtonBorder", 0.006, 0),
      ),
    ),
    text(
      `PlayerNameLabel:${HEADING}`,
      "",
      WHITE_TEXT,
      'FontFlags "NOWRAP"',
      "Width 0.195",
      anchor("LEFT", 0.038),
    ),
    Object.entries(ALLIANCE_COLUMNS).map(([column, x]) => {
      const place = point("CENTER", "AllianceSlot", "LEFT", x);
      if (column !== "Gold" && column !== "Lumber")
        return frame("GLUECHECKBOX", `${column}CheckBox:${CHECK_BOX}`, place);
      const amount = text(`${column}Text:${LABEL}`, "", WHITE_TEXT, anchor("RIGHT", -0.008));
      return frame("BACKDROP", `${column}Backdrop`, INSET_BACKDROP, size(0.054, 0.024), place, amount);
    }),
  ),
];

const CHAT_AUDIENCES = {
  Player: "COLON_SEND_TO_PLAYER",
  Allies: "SEND_TO_ALLIES",
  Observers: "SEND_TO_OBSERVERS",
  Everyone: "SEND_TO_EVERYONE",
};

export const CHAT_DIALOG = [
  dialog(
    "ChatDialog",
    "ChatBackdrop",
    0.384,
    0.432,
    title("ChatTitle", "MESSAGING", "ChatDialog"),
    Object.entries(CHAT_AUDIENCES).flatMap(([audience, key], row) => [
      frame(
        "GLUECHECKBOX",
        `Chat${audience}RadioButton:EscMenuRadioButtonTemplate`,
        anchor("TOPLEFT", 0.035, -(64 + 22 * row) / 1000),
      ),
      text(`Chat${audience}Label:${LABEL}`, key, point("LEFT", `Chat${audience}RadioButton`, "RIGHT", 0.005)),
    ]),
    frame(
      "BACKDROP",
      "ChatHistoryDisplayBackdrop",
      [...INSET_BACKDROP, ...size(0.324, 0.16), anchor("BOTTOM", 0, 0.095)],
      textArea("ChatHistoryDisplay", "ChatHistoryScrollBar", FILLS_INSET, "TextAreaMaxLines 128"),
    ),
    text(
      `ChatHistoryLabel:${LABEL}`,
      "CHAT_HISTORY",
      point("BOTTOMLEFT", "ChatHistoryDisplayBackdrop", "TOPLEFT", 0.004, 0.002),
    ),
    text(
      `ChatInfoText:${LABEL}`,
      "CHAT_INFO_TEXT",
      WHITE_TEXT,
      "Width 0.316",
      point("TOP", "ChatHistoryDisplayBackdrop", "BOTTOM", 0, -0.004),
    ),
    frame(
      "POPUPMENU",
      "ChatPlayerMenu:WarflowPopupMenuTemplate",
      "Width 0.19",
      anchor("TOPRIGHT", -0.03, -0.057),
    ),
    footButton("ChatAcceptButton", "OK"),
  ),
];

export const LOG_DIALOG = [
  dialog(
    "LogDialog",
    "LogBackdrop",
    0.384,
    0.432,
    title("LogTitle", "MESSAGE_LOG", "LogDialog"),
    frame(
      "BACKDROP",
      "LogAreaBackdrop",
      [...INSET_BACKDROP, ...size(0.324, 0.31), anchor("BOTTOM", 0, 0.066)],
      textArea("LogArea", "LogAreaScrollBar", FILLS_INSET, "TextAreaMaxLines 128"),
    ),
    footButton("LogOkButton", "OK"),
  ),
];

export const RESULT_DIALOG = [
  dialog(
    "GameResultDialog",
    "GameResultBackdrop",
    0.336,
    0.192,
    title("GameResultText", "", "GameResultDialog"),
    [
      ["Continue", "CONTINUE_PLAYING"],
      ["Restart", "RESTART_MISSION"],
      ["Quit", "QUIT_MISSION"],
    ].map(([name, key], row) =>
      button(`GameResult${name}Button`, key, anchor("TOP", 0, -(54 + 37 * row) / 1000)),
    ),
  ),
];

export const SCRIPT_DIALOG = [
  dialog(
    "ScriptDialog",
    "ScriptDialogBackdrop",
    0.288,
    0.112,
    text(`ScriptDialogText:${HEADING}`, "", anchor("TOP", 0, -0.03)),
  ),
  button("ScriptDialogButton", ""),
];
