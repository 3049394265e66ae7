import { boards, type Leaderboard, type LeaderboardItem } from "../../../ui/stage/boards.ts";
import { defineHandle, destroyHandle, type Held } from "../../runtime/handles.ts";
import { BOOLEAN, INTEGER, NOTHING, optional, STRING, TEXT } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { PLAYER } from "../../runtime/widget-kinds.ts";
import { colorOf, RGBA } from "./colors.ts";

const MOST_ITEMS = 64;
const NOBODY = -1;

const BOARD = defineHandle<Leaderboard>("leaderboard");
const boardsByPlayer = defineScriptState("leaderboards", () => new Map<number, number>());

function give(script: Script, player: number, board: Held<Leaderboard> | undefined): void {
  boardsByPlayer(script).set(player, board?.id ?? 0);
  if (player === script.localPlayer) boards(script.stage).leaderboard = board;
}

function indexOf({ items }: Leaderboard, player = NOBODY): number {
  return items.findIndex((item) => item.player === player);
}

function removeAt({ items }: Leaderboard, index: number): void {
  if (index >= 0) items.splice(index, 1);
}

function changeItem({ items }: Leaderboard, index: number, change: Partial<LeaderboardItem>): void {
  if (items[index]) Object.assign(items[index], change);
}

function sortBy(key: "value" | "player" | "label") {
  return native([BOARD, BOOLEAN], NOTHING, ({ threads }, { items }, isAscending) => {
    threads.charge(items.length);
    const sign = isAscending ? 1 : -1;
    items.sort((one, other) => sign * (Number(one[key] > other[key]) - Number(one[key] < other[key])));
  });
}

export const leaderboards: Subject = {
  title: "Leaderboards",
  natives: {
    CreateLeaderboard: native([], BOARD, (script) =>
      BOARD.create(script, {
        title: "",
        items: [],
        isDisplayed: false,
        rows: 0,
        showsTitle: true,
        showsLabels: true,
        showsValues: true,
      }),
    ),
    DestroyLeaderboard: native([BOARD], NOTHING, (script, board) => {
      board.isDisplayed = false;
      destroyHandle(script, board);
    }),
    PlayerSetLeaderboard: native([PLAYER, optional(BOARD)], NOTHING, give),
    PlayerGetLeaderboard: native([PLAYER], BOARD, (script, player) =>
      BOARD.get(script, boardsByPlayer(script).get(player) ?? 0),
    ),
    LeaderboardDisplay: native([BOARD, BOOLEAN], NOTHING, (_, board, isDisplayed) =>
      Object.assign(board, { isDisplayed }),
    ),
    IsLeaderboardDisplayed: native([BOARD], BOOLEAN, (_, board) => board.isDisplayed),
    LeaderboardGetItemCount: native([BOARD], INTEGER, (_, { items }) => items.length),
    LeaderboardSetSizeByItemCount: native([BOARD, INTEGER], NOTHING, (_, board, rows) => {
      board.rows = Math.min(rows, MOST_ITEMS);
    }),
    LeaderboardAddItem: native(
      [BOARD, TEXT, INTEGER, optional(PLAYER)],
      NOTHING,
      (_, { items }, label, value, player = NOBODY) =>
        items.length < MOST_ITEMS && items.push({ label, value, player, showsLabel: true, showsValue: true }),
    ),
    LeaderboardRemoveItem: native([BOARD, INTEGER], NOTHING, (_, board, index) => removeAt(board, index)),
    LeaderboardRemovePlayerItem: native([BOARD, PLAYER], NOTHING, (_, board, player) =>
      removeAt(board, indexOf(board, player)),
    ),
    LeaderboardClear: native([BOARD], NOTHING, (_, board) => Object.assign(board, { items: [] })),
    LeaderboardSortItemsByValue: sortBy("value"),
    LeaderboardSortItemsByPlayer: sortBy("player"),
    LeaderboardSortItemsByLabel: sortBy("label"),
    LeaderboardHasPlayerItem: native(
      [BOARD, PLAYER],
      BOOLEAN,
      (_, board, player) => indexOf(board, player) >= 0,
    ),
    LeaderboardGetPlayerIndex: native([BOARD, optional(PLAYER)], INTEGER, (_, board, player) =>
      indexOf(board, player),
    ),
    LeaderboardSetLabel: native([BOARD, TEXT], NOTHING, (_, board, title) => Object.assign(board, { title })),
    LeaderboardGetLabelText: native([BOARD], STRING, (_, board) => board.title),
    LeaderboardSetLabelColor: native([BOARD, ...RGBA], NOTHING, (_, board, red, green, blue) => {
      board.labelColor = colorOf(red, green, blue);
    }),
    LeaderboardSetValueColor: native([BOARD, ...RGBA], NOTHING, (_, board, red, green, blue) => {
      board.valueColor = colorOf(red, green, blue);
    }),
    LeaderboardSetStyle: native(
      [BOARD, BOOLEAN, BOOLEAN, BOOLEAN, BOOLEAN],
      NOTHING,
      (_, board, showsTitle, showsLabels, showsValues) =>
        Object.assign(board, { showsTitle, showsLabels, showsValues }),
    ),
    LeaderboardSetItemValue: native([BOARD, INTEGER, INTEGER], NOTHING, (_, board, index, value) =>
      changeItem(board, index, { value }),
    ),
    LeaderboardSetItemLabel: native([BOARD, INTEGER, TEXT], NOTHING, (_, board, index, label) =>
      changeItem(board, index, { label }),
    ),
    LeaderboardSetItemStyle: native(
      [BOARD, INTEGER, BOOLEAN, BOOLEAN, BOOLEAN],
      NOTHING,
      (_, board, index, showsLabel, showsValue) => changeItem(board, index, { showsLabel, showsValue }),
    ),
    LeaderboardSetItemLabelColor: native(
      [BOARD, INTEGER, ...RGBA],
      NOTHING,
      (_, board, index, red, green, blue) =>
        changeItem(board, index, { labelColor: colorOf(red, green, blue) }),
    ),
    LeaderboardSetItemValueColor: native(
      [BOARD, INTEGER, ...RGBA],
      NOTHING,
      (_, board, index, red, green, blue) =>
        changeItem(board, index, { valueColor: colorOf(red, green, blue) }),
    ),
  },
};
