// Timer windows, leaderboards and multiboards. Positions count from 1.
import { each, forPlayer, match, type Rows, walk, when } from "../rows.ts";

const TIMER_WINDOWS: Rows = {
  "timerdialog CreateTimerDialogBJ(timer, text)": [
    "bj_lastCreatedTimerDialog = CreateTimerDialog(timer)",
    "TimerDialogSetTitle(bj_lastCreatedTimerDialog, text)",
    "TimerDialogDisplay(bj_lastCreatedTimerDialog, true)",
    "bj_lastCreatedTimerDialog",
  ],
  "timerdialog GetLastCreatedTimerDialogBJ()": "bj_lastCreatedTimerDialog",
  "DestroyTimerDialogBJ(timerdialog)": "DestroyTimerDialog",
  "TimerDialogSetTitleBJ(timerdialog, text)": "TimerDialogSetTitle",
  ...each(["Title", "Time"], (part) => ({
    [`TimerDialogSet${part}ColorBJ(timerdialog, rgba)`]: `TimerDialogSet${part}Color(timerdialog, rgba)`,
  })),
  "TimerDialogSetSpeedBJ(timerdialog, real factor)": "TimerDialogSetSpeed",
  "TimerDialogDisplayBJ(flag, timerdialog)": "TimerDialogDisplay(timerdialog, flag)",
  ...forPlayer({
    "TimerDialogDisplayForPlayerBJ(flag, timerdialog, player)": "TimerDialogDisplay(timerdialog, flag)",
  }),
};

const PLAYERS_ROW = "leaderboard, LeaderboardGetPlayerIndex(leaderboard, player)";
const RESIZE = "LeaderboardResizeBJ(leaderboard)";

const LEADERBOARDS: Rows = {
  "leaderboard CreateLeaderboardBJ(force, text)": [
    "bj_lastCreatedLeaderboard = CreateLeaderboard()",
    "LeaderboardSetLabel(bj_lastCreatedLeaderboard, text)",
    "ForceSetLeaderboardBJ(bj_lastCreatedLeaderboard, force)",
    "LeaderboardDisplay(bj_lastCreatedLeaderboard, true)",
    "bj_lastCreatedLeaderboard",
  ],
  "leaderboard GetLastCreatedLeaderboard()": "bj_lastCreatedLeaderboard",
  "leaderboard PlayerGetLeaderboardBJ(player)": "PlayerGetLeaderboard",
  "DestroyLeaderboardBJ(leaderboard)": "DestroyLeaderboard",
  "LeaderboardDisplayBJ(flag, leaderboard)": "LeaderboardDisplay(leaderboard, flag)",
  "LeaderboardResizeBJ(leaderboard)":
    "LeaderboardSetSizeByItemCount(leaderboard, LeaderboardGetItemCount(leaderboard))",
  "LeaderboardSetLabelBJ(leaderboard, text)": "LeaderboardSetLabel",
  "LeaderboardSetStyleBJ(leaderboard, boolean title, boolean names, boolean values, boolean icons)":
    "LeaderboardSetStyle",
  "LeaderboardRemovePlayerItemBJ(player, leaderboard)": when({
    "LeaderboardHasPlayerItem(leaderboard, player)": [
      "LeaderboardRemovePlayerItem(leaderboard, player)",
      RESIZE,
    ],
  }),
  "LeaderboardAddItemBJ(player, leaderboard, text, integer value)": [
    "LeaderboardRemovePlayerItemBJ(player, leaderboard)",
    "LeaderboardAddItem(leaderboard, text, value, player)",
    RESIZE,
  ],
  "LeaderboardSetPlayerItemValueBJ(player, leaderboard, integer value)": `LeaderboardSetItemValue(${PLAYERS_ROW}, value)`,
  "LeaderboardSetPlayerItemLabelBJ(player, leaderboard, text)": `LeaderboardSetItemLabel(${PLAYERS_ROW}, text)`,
  "LeaderboardSetPlayerItemStyleBJ(player, leaderboard, boolean label, boolean value, boolean icon)": `LeaderboardSetItemStyle(${PLAYERS_ROW}, label, value, icon)`,
  ...each(["Label", "Value"], (part) => ({
    [`LeaderboardSet${part}ColorBJ(leaderboard, rgba)`]: `LeaderboardSet${part}Color(leaderboard, rgba)`,
    [`LeaderboardSetPlayerItem${part}ColorBJ(player, leaderboard, rgba)`]: `LeaderboardSetItem${part}Color(${PLAYERS_ROW}, rgba)`,
  })),
  "integer LeaderboardGetItemCountBJ(leaderboard)": "LeaderboardGetItemCount",
  "boolean LeaderboardHasPlayerItemBJ(leaderboard, player)": "LeaderboardHasPlayerItem",
  "integer LeaderboardGetPlayerIndexBJ(player, leaderboard)":
    "LeaderboardGetPlayerIndex(leaderboard, player) + 1",
  "LeaderboardSortItemsBJ(leaderboard, integer key, flag)": match("key", "bj_SORTTYPE_SORTBY", {
    VALUE: "LeaderboardSortItemsByValue(leaderboard, flag)",
    PLAYER: "LeaderboardSortItemsByPlayer(leaderboard, flag)",
    LABEL: "LeaderboardSortItemsByLabel(leaderboard, flag)",
  }),
  "LeaderboardSortItemsByPlayerBJ(leaderboard, flag)": "LeaderboardSortItemsByPlayer",
  "LeaderboardSortItemsByLabelBJ(leaderboard, flag)": "LeaderboardSortItemsByLabel",
};

/** The library's name, the native's, the parameters, and what the native is given. */
const CELL_CHANGES = [
  ["Style", "Style", "boolean value, boolean icon", "value, icon"],
  ["Value", "Value", "text", "text"],
  ["Color", "ValueColor", "rgba", "rgba"],
  ["Width", "Width", "percent", "percent / 100"],
  ["Icon", "Icon", "path", "path"],
];

const MULTIBOARDS: Rows = {
  "multiboard CreateMultiboardBJ(integer columns, integer rows, text)": [
    "bj_lastCreatedMultiboard = CreateMultiboard()",
    "MultiboardSetColumnCount(bj_lastCreatedMultiboard, columns)",
    "MultiboardSetRowCount(bj_lastCreatedMultiboard, rows)",
    "MultiboardSetTitleText(bj_lastCreatedMultiboard, text)",
    "MultiboardDisplay(bj_lastCreatedMultiboard, true)",
    "bj_lastCreatedMultiboard",
  ],
  "multiboard GetLastCreatedMultiboard()": "bj_lastCreatedMultiboard",
  "DestroyMultiboardBJ(multiboard)": "DestroyMultiboard",
  "MultiboardDisplayBJ(flag, multiboard)": "MultiboardDisplay(multiboard, flag)",
  "MultiboardMinimizeBJ(flag, multiboard)": "MultiboardMinimize(multiboard, flag)",
  "MultiboardAllowDisplayBJ(flag)": "MultiboardSuppressDisplay(not flag)",
  "MultiboardSetTitleTextColorBJ(multiboard, rgba)": "MultiboardSetTitleTextColor(multiboard, rgba)",
  ...each(CELL_CHANGES, ([name, native, parameters, values]) => ({
    [`MultiboardSetItem${name}BJ(multiboard, integer column, integer row, ${parameters})`]: walk(
      "wf_StartCells(multiboard, column, row)",
      "wf_NextCell()",
      `MultiboardSetItem${native}(wf_cell, ${values})`,
    ),
  })),
};

export const BOARDS: Rows = { ...TIMER_WINDOWS, ...LEADERBOARDS, ...MULTIBOARDS };
