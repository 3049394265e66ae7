import { clamp } from "../../../io/numbers.ts";
import { boards, type Multiboard, type MultiboardCell } from "../../../ui/stage/boards.ts";
import { ScriptFault } from "../../runtime/engine.ts";
import { defineHandle, destroyHandle } from "../../runtime/handles.ts";
import { BOOLEAN, INTEGER, NOTHING, REAL, STRING, TEXT } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { colorOf, RGBA } from "./colors.ts";

const MOST_ROWS = 128;
const MOST_COLUMNS = 64;
/** Over all boards. */
const MOST_CELLS = 500_000;
const EMPTY_CELL: MultiboardCell = { text: "", icon: "", width: 0.03, showsText: true, showsIcon: true };

interface Board extends Multiboard {
  /** What has been set for all cells, which new ones start with. */
  readonly blank: MultiboardCell;
}

interface Place {
  readonly board: Board;
  readonly row: number;
  readonly column: number;
}

const BOARD = defineHandle<Board>("multiboard");
// A script may fill a board in for one player alone.
const ITEM = defineHandle<Place>("multiboarditem", { isLocal: true });
const cellCount = defineScriptState("multiboardCells", () => ({ count: 0 }));

function resize(script: Script, board: Board, wantedRows: number, wantedColumns: number): void {
  const rows = clamp(wantedRows, 0, MOST_ROWS);
  const columns = clamp(wantedColumns, 0, MOST_COLUMNS);
  const count = cellCount(script).count + rows * columns - board.cells.length * board.columns;
  if (count > MOST_CELLS)
    throw new ScriptFault(`the script's multiboards have more than ${MOST_CELLS} cells`);
  script.threads.charge(rows * (columns + 1));
  cellCount(script).count = count;
  board.columns = columns;
  board.cells = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => board.cells[row]?.[column] ?? { ...board.blank }),
  );
}

function changeAll({ threads }: Script, board: Board, change: Partial<MultiboardCell>): void {
  threads.charge(board.cells.length * board.columns);
  for (const cell of [board.blank, ...board.cells.flat()]) Object.assign(cell, change);
}

function changeOne({ board, row, column }: Place, change: Partial<MultiboardCell>): void {
  const cell = board.cells[row]?.[column];
  if (cell) Object.assign(cell, change);
}

function display({ stage }: Script, board: Board, isShown: boolean): void {
  const shown = boards(stage);
  if (isShown) shown.multiboard = board;
  else if (shown.multiboard === board) shown.multiboard = undefined;
}

export const multiboards: Subject = {
  title: "Multiboards",
  natives: {
    CreateMultiboard: native([], BOARD, (script) =>
      BOARD.create(script, {
        title: "",
        cells: [],
        columns: 0,
        isMinimized: false,
        blank: { ...EMPTY_CELL },
      }),
    ),
    DestroyMultiboard: native([BOARD], NOTHING, (script, board) => {
      display(script, board, false);
      resize(script, board, 0, 0);
      destroyHandle(script, board);
    }),
    MultiboardDisplay: native([BOARD, BOOLEAN], NOTHING, display),
    IsMultiboardDisplayed: native([BOARD], BOOLEAN, ({ stage }, board) => boards(stage).multiboard === board),
    MultiboardSuppressDisplay: native([BOOLEAN], NOTHING, ({ stage }, isHidden) => {
      boards(stage).hidesMultiboard = isHidden;
    }),
    MultiboardMinimize: native([BOARD, BOOLEAN], NOTHING, (_, board, isMinimized) =>
      Object.assign(board, { isMinimized }),
    ),
    IsMultiboardMinimized: native([BOARD], BOOLEAN, (_, board) => board.isMinimized),
    MultiboardClear: native([BOARD], NOTHING, (script, board) => resize(script, board, 0, 0)),
    MultiboardSetTitleText: native([BOARD, TEXT], NOTHING, (_, board, title) =>
      Object.assign(board, { title }),
    ),
    MultiboardGetTitleText: native([BOARD], STRING, (_, board) => board.title),
    MultiboardSetTitleTextColor: native([BOARD, ...RGBA], NOTHING, (_, board, red, green, blue) => {
      board.titleColor = colorOf(red, green, blue);
    }),
    MultiboardGetRowCount: native([BOARD], INTEGER, (_, board) => board.cells.length),
    MultiboardGetColumnCount: native([BOARD], INTEGER, (_, board) => board.columns),
    MultiboardSetRowCount: native([BOARD, INTEGER], NOTHING, (script, board, rows) =>
      resize(script, board, rows, board.columns),
    ),
    MultiboardSetColumnCount: native([BOARD, INTEGER], NOTHING, (script, board, columns) =>
      resize(script, board, board.cells.length, columns),
    ),
    MultiboardSetItemsStyle: native(
      [BOARD, BOOLEAN, BOOLEAN],
      NOTHING,
      (script, board, showsText, showsIcon) => changeAll(script, board, { showsText, showsIcon }),
    ),
    MultiboardSetItemsValue: native([BOARD, TEXT], NOTHING, (script, board, text) =>
      changeAll(script, board, { text }),
    ),
    MultiboardSetItemsValueColor: native([BOARD, ...RGBA], NOTHING, (script, board, red, green, blue) =>
      changeAll(script, board, { color: colorOf(red, green, blue) }),
    ),
    MultiboardSetItemsWidth: native([BOARD, REAL], NOTHING, (script, board, width) =>
      changeAll(script, board, { width }),
    ),
    MultiboardSetItemsIcon: native([BOARD, STRING], NOTHING, (script, board, icon) =>
      changeAll(script, board, { icon }),
    ),
    MultiboardGetItem: native([BOARD, INTEGER, INTEGER], ITEM, (script, board, row, column) =>
      ITEM.create(script, { board, row, column }),
    ),
    MultiboardReleaseItem: native([ITEM], NOTHING, destroyHandle),
    MultiboardSetItemStyle: native([ITEM, BOOLEAN, BOOLEAN], NOTHING, (_, place, showsText, showsIcon) =>
      changeOne(place, { showsText, showsIcon }),
    ),
    MultiboardSetItemValue: native([ITEM, TEXT], NOTHING, (_, place, text) => changeOne(place, { text })),
    MultiboardSetItemValueColor: native([ITEM, ...RGBA], NOTHING, (_, place, red, green, blue) =>
      changeOne(place, { color: colorOf(red, green, blue) }),
    ),
    MultiboardSetItemWidth: native([ITEM, REAL], NOTHING, (_, place, width) => changeOne(place, { width })),
    MultiboardSetItemIcon: native([ITEM, STRING], NOTHING, (_, place, icon) => changeOne(place, { icon })),
  },
};
