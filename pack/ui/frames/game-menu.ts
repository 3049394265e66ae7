import { button, DIALOG_BACKDROP, frame, point, size, text, title, WHITE_TEXT } from "./write-fdf.ts";

/** Each panel has a size, which the menu takes while that panel shows, and lays itself out on the menu. */
const MENU = "EscMenuMainPanel";
const BUTTON_PITCH = 37;

function panel(name: string, width: number, height: number, ...contents: (string | string[])[]): string {
  return frame(
    "FRAME",
    `${name}Panel`,
    size(width, height),
    frame("FRAME", `Inside${name}Panel`, ...contents),
  );
}

function shortcut(letter: string): string {
  return `ControlShortcutKey "${letter}"`;
}

function inRow(row: number, x = 0): string {
  return point("TOP", MENU, "TOP", x, -(62 + row * BUTTON_PITCH) / 1000);
}

function atFoot(x = 0): string {
  return point("BOTTOM", MENU, "BOTTOM", x, 0.028);
}

function textArea(name: string, height: number): string {
  return frame(
    "TEXTAREA",
    `${name}:EscMenuTextAreaTemplate`,
    size(0.376, height),
    point("TOP", MENU, "TOP", 0, -0.054),
  );
}

export const GAME_MENU = [
  frame(
    "FRAME",
    MENU,
    "SetAllPoints",
    panel(
      "Main",
      0.288,
      0.384,
      title("WouldTheRealOptionsTitleTextPleaseStandUp", "MAIN_MENU", MENU),
      button("PauseButton", "KEY_PAUSE_GAME", inRow(0), shortcut("M")),
      button("SaveGameButton", "KEY_SAVE_GAME", inRow(1), shortcut("S")),
      button("LoadGameButton", "KEY_LOAD_GAME", inRow(2), shortcut("L")),
      button("OptionsButton", "KEY_OPTIONS", inRow(3), shortcut("O")),
      button("HelpButton", "KEY_HELP", "Width 0.113", inRow(4, -0.0575), shortcut("H")),
      button("TipsButton", "KEY_TIPS", "Width 0.113", inRow(4, 0.0575), shortcut("T")),
      button("EndGameButton", "KEY_END_GAME", inRow(5), shortcut("E")),
      button("ReturnButton", "KEY_RETURN_TO_GAME", atFoot(), shortcut("R")),
    ),
    panel(
      "EndGame",
      0.288,
      0.26,
      title("EndGameTitleText", "END_GAME_OPTIONS", MENU),
      button("RestartButton", "KEY_RESTART_MISSION", inRow(0), shortcut("R")),
      button("QuitButton", "KEY_QUIT_MISSION", inRow(1), shortcut("Q")),
      button("ExitButton", "KEY_EXIT_PROGRAM", inRow(2), shortcut("X")),
      button("PreviousButton", "KEY_PREVIOUS_MENU", atFoot(), shortcut("P")),
    ),
    panel(
      "ConfirmQuit",
      0.336,
      0.17,
      title("ConfirmQuitTitleText", "CONFIRM_EXIT", MENU),
      text(
        "ConfirmQuitMessageText:EscMenuButtonTextTemplate",
        "CONFIRM_EXIT_MESSAGE",
        WHITE_TEXT,
        "Width 0.27",
        inRow(0),
      ),
      button("ConfirmQuitQuitButton", "KEY_EXIT", "Width 0.13", atFoot(-0.068), shortcut("X")),
      button("ConfirmQuitCancelButton", "KEY_CANCEL", "Width 0.13", atFoot(0.068), shortcut("A")),
    ),
    panel(
      "Help",
      0.432,
      0.384,
      title("HelpTitleText", "HELP", MENU),
      textArea("HelpTextArea", 0.262),
      button("HelpOKButton", "KEY_OK", "Width 0.16", atFoot(), shortcut("O")),
    ),
    panel(
      "Tips",
      0.432,
      0.284,
      title("TipsTitleText", "WARCRAFT_III_TIPS", MENU),
      textArea("TipsTextArea", 0.162),
      button("TipsBackButton", "KEY_BACK_ARROW", "Width 0.12", atFoot(-0.127), shortcut("B")),
      button("TipsNextButton", "KEY_NEXT_ARROW", "Width 0.12", atFoot(), shortcut("N")),
      button("TipsOKButton", "KEY_OK", "Width 0.12", atFoot(0.127), shortcut("O")),
    ),
  ),
  frame("BACKDROP", "EscMenuBackdrop", size(0.288, 0.384), DIALOG_BACKDROP),
];
