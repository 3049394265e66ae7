import { CINEMATIC_PANEL, LEADERBOARD, MULTIBOARD, TIMER_DIALOG } from "./boards.ts";
import { CONSOLE_UI, RESOURCE_BAR, UPPER_BUTTON_BAR, WARFLOW_CONSOLE } from "./console.ts";
import {
  ALLIANCE_DIALOG,
  ALLIANCE_SLOT,
  CHAT_DIALOG,
  LOG_DIALOG,
  QUEST_DIALOG,
  RESULT_DIALOG,
  SCRIPT_DIALOG,
} from "./dialogs.ts";
import { GAME_MENU } from "./game-menu.ts";
import { HUD_STRINGS } from "./hud-strings.ts";
import { BUILDING_DETAIL, ITEM_DETAIL, SIMPLE_INFO_PANEL, UNIT_DETAIL } from "./info-panel.ts";
import { LOADING } from "./loading.ts";
import { MAP_TEMPLATES } from "./map-templates.ts";
import { OWN_DIALOGS } from "./own-dialogs.ts";
import { GLOBAL_STRINGS, INFO_PANEL_STRINGS } from "./strings.ts";
import {
  ESC_MENU_TEMPLATES,
  INFO_PANEL_TEMPLATES,
  NETWORK_TEMPLATES,
  STANDARD_TEMPLATES,
  WARFLOW_TEMPLATES,
} from "./templates.ts";

const STOCK = "UI\\FrameDef\\";
const OURS = "Warflow\\UI\\";
const INCLUDE_TEMPLATES = `IncludeFile "${OURS}Templates.fdf",`;

/** Our strings come twice, so that a key which an install's lack is still there. */
const COMMON_FILES = {
  [`${OURS}Strings.fdf`]: [...GLOBAL_STRINGS, ...INFO_PANEL_STRINGS, HUD_STRINGS],
  [`${STOCK}GlobalStrings.fdf`]: GLOBAL_STRINGS,
  [`${STOCK}InfoPanelStrings.fdf`]: INFO_PANEL_STRINGS,
  [`${STOCK}UI\\EscMenuTemplates.fdf`]: ESC_MENU_TEMPLATES,
};

const LOADING_FILES = { ...COMMON_FILES, [`${STOCK}Glue\\Loading.fdf`]: LOADING };

/** What the HUD loads, in order. */
const HUD_FILES = {
  ...COMMON_FILES,
  [`${OURS}Templates.fdf`]: WARFLOW_TEMPLATES,
  [`${OURS}Console.fdf`]: WARFLOW_CONSOLE,
  [`${STOCK}UI\\ConsoleUI.fdf`]: CONSOLE_UI,
  [`${STOCK}UI\\ResourceBar.fdf`]: RESOURCE_BAR,
  [`${STOCK}UI\\UpperButtonBar.fdf`]: UPPER_BUTTON_BAR,
  [`${STOCK}UI\\SimpleInfoPanel.fdf`]: SIMPLE_INFO_PANEL,
  [`${OURS}Dialogs.fdf`]: OWN_DIALOGS,
  ...dialogFiles({
    EscMenuMainPanel: GAME_MENU,
    QuestDialog: QUEST_DIALOG,
    AllianceDialog: ALLIANCE_DIALOG,
    AllianceSlot: ALLIANCE_SLOT,
    ChatDialog: CHAT_DIALOG,
    LogDialog: LOG_DIALOG,
    GameResultDialog: RESULT_DIALOG,
    ScriptDialog: SCRIPT_DIALOG,
    TimerDialog: TIMER_DIALOG,
    LeaderBoard: LEADERBOARD,
    MultiBoard: MULTIBOARD,
    CinematicPanel: CINEMATIC_PANEL,
  }),
};

/** Loaded only for a map's own frames, or in the place of a file that a map has broken. */
const OTHER_FILES = {
  [`${OURS}Loading.fdf`]: LOADING,
  [`${OURS}MapTemplates.fdf`]: MAP_TEMPLATES,
  [`${STOCK}UI\\InfoPanelTemplates.fdf`]: INFO_PANEL_TEMPLATES,
  [`${STOCK}UI\\InfoPanelUnitDetail.fdf`]: UNIT_DETAIL,
  [`${STOCK}UI\\InfoPanelBuildingDetail.fdf`]: BUILDING_DETAIL,
  [`${STOCK}UI\\InfoPanelItemDetail.fdf`]: ITEM_DETAIL,
  [`${STOCK}Glue\\StandardTemplates.fdf`]: STANDARD_TEMPLATES,
  [`${STOCK}Glue\\BattleNetTemplates.fdf`]: NETWORK_TEMPLATES,
};

function dialogFiles(blocks: Record<string, string[]>): Record<string, string[]> {
  return Object.fromEntries(
    Object.entries(blocks).map(([name, own]) => [`${STOCK}UI\\${name}.fdf`, [INCLUDE_TEMPLATES, ...own]]),
  );
}

/** The text of each FDF and TOC, by its path in the archive. */
export function buildFrameFiles(): Map<string, string> {
  const files = Object.entries({ ...HUD_FILES, ...LOADING_FILES, ...OTHER_FILES });
  return new Map([
    ...files.map(([path, blocks]): [string, string] => [path, `${blocks.join("\n\n")}\n`]),
    [`${OURS}Hud.toc`, `${Object.keys(HUD_FILES).join("\n")}\n`],
    [`${OURS}Loading.toc`, `${Object.keys(LOADING_FILES).join("\n")}\n`],
  ]);
}
