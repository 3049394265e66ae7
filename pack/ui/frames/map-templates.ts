// Templates of the game's other screens, which maps build on without loading them. Here they look like the menus.
import { bordered, frame, MENU_TEMPLATES, part, picture, size, WHITE_TEXT } from "./write-fdf.ts";

/** Has no face, since a map lays an icon on it, and lights up under the pointer. */
function glowingButton(name: string, glow: string, ...lines: string[]): string {
  const look = [`HighlightAlphaFile "${glow}"`, 'HighlightAlphaMode "ADD"'];
  return frame(
    "GLUEBUTTON",
    name,
    lines,
    part("ControlMouseOverHighlight", "HIGHLIGHT", `${name}Highlight`, look),
  );
}

function labelledButton(name: string, width: number, height: number): string {
  const label = part("ButtonText", "TEXT", `${name}Text:EscMenuButtonTextTemplate`);
  return frame("GLUETEXTBUTTON", `${name}:EscMenuButtonTemplate`, size(width, height), label);
}

export const MAP_TEMPLATES = [
  MENU_TEMPLATES,
  glowingButton("ScoreScreenTabButtonTemplate", "WarflowButtonGlow", ...size(0.12, 0.04)),
  glowingButton("IconButtonTemplate", "WarflowButtonGlow"),
  frame(
    "GLUEBUTTON",
    "ScoreScreenBottomButtonTemplate:IconButtonTemplate",
    size(0.03, 0.03),
    part("ControlBackdrop", "BACKDROP", "ScoreScreenButtonBackdrop", picture("EscMenuButtonBackground")),
  ),
  frame("BACKDROP", "ScoreScreenButtonBackdropTemplate:EscMenuButtonBackdropTemplate"),
  labelledButton("BrowserButton", 0.12, 0.03),
  labelledButton("DebugButton", 0.12, 0.03),
  labelledButton("ReplayButton", 0.11, 0.029),
  ...["CheckListBox", "ListBoxWar3"].map((name) =>
    frame("BACKDROP", name, bordered("ToolTipBackground", "ToolTipBorder", 0.008, 0.001)),
  ),
  frame("BACKDROP", "OptionsPopupMenuBackdropTemplate:EscMenuButtonBackdropTemplate"),
  frame("TEXT", "EscMenuMainPanelDialogTextTemplate:EscMenuInfoTextTemplate"),
  frame(
    "TEXT",
    "EscMenuLabelTextSmallTemplate:EscMenuLabelTextTemplate",
    'FrameFont "MasterFont", 0.009, ""',
  ),
  frame("TEXT", "TeamLabelTextTemplate:EscMenuLabelTextTemplate"),
  ...["TeamValue", "TeamLadderRankValue"].map((stem) =>
    frame("TEXT", `${stem}TextTemplate:EscMenuLabelTextTemplate`, WHITE_TEXT),
  ),
];
