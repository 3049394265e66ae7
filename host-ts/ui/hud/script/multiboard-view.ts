import { iconStem } from "../../../io/files/asset-names.ts";
import { clamp } from "../../../io/numbers.ts";
import { createFrom, onClick, setLabel } from "../../dialogs/parts.ts";
import { Frame } from "../../frames/frame.ts";
import type { Multiboard, MultiboardCell } from "../../stage/boards.ts";
import type { HudContext } from "../context.ts";
import { PLAIN_ICON } from "../icon-button.ts";
import { GOLD } from "../style.ts";
import { BoardCells, type Cell, ROW_HEIGHT } from "./board-cells.ts";

const PADDING = 0.008;
const MOST_WIDTH = 0.78;
/** No more could be read, however the board is shrunk. */
const MOST_ROWS = 48;
/** How far the title's plate reaches under the button, and under the list. */
const OVERLAP = 0.005;

export class MultiboardView {
  /** The button that folds it. All else hangs from that. */
  readonly frame: Frame;
  size = { width: 0, height: 0 };
  private readonly cells: BoardCells;
  private readonly list: Frame;
  private readonly backdrop: Frame;
  private board: Multiboard | undefined;

  constructor(
    private readonly context: HudContext,
    parent: Frame,
  ) {
    this.frame = createFrom(context.fdf, "Multiboard", parent).clearPoints();
    this.list = this.frame.get("MultiboardListContainer", Frame);
    this.backdrop = this.frame.get("MultiboardBackdrop", Frame);
    this.list.setPoint("TOPLEFT", this.backdrop, "TOPLEFT", PADDING, -PADDING);
    this.cells = new BoardCells(this.list);
    onClick(this.frame, "MultiboardMinimizeButton", () => {
      if (!this.board) return;
      this.board.isMinimized = !this.board.isMinimized;
      this.show(this.board);
    });
  }

  show(board: Multiboard): void {
    const { frame } = this;
    this.board = board;
    const title = setLabel(frame, "MultiboardTitle", board.title);
    title.label
      .setFont({ color: board.titleColor ?? GOLD, justifyH: "CENTER", outline: true })
      .setOptions({ wrap: false, maxLines: 1 });
    const rows = board.isMinimized ? [] : board.cells.slice(0, MOST_ROWS);
    const cells = rows.flatMap((row, index) => this.layOut(row, index));
    const button = frame.authoredSize;
    const listWidth = cells.reduce((most, { left, width }) => Math.max(most, left + width), 0);
    const width =
      Math.min(Math.max(listWidth, title.label.textWidth + button.width + PADDING), MOST_WIDTH) + 2 * PADDING;
    const listHeight = rows.length > 0 ? rows.length * ROW_HEIGHT + 2 * PADDING : 0;
    frame.get("MultiboardTitleBackdrop", Frame).setWidth(width - button.width + OVERLAP);
    title.setWidth(width - button.width - PADDING);
    this.backdrop.setShown(rows.length > 0).setHeight(listHeight);
    this.cells.show(cells.filter(({ text, icon }) => text !== "" || icon));
    this.size = { width, height: button.height + Math.max(listHeight - OVERLAP, 0) };
  }

  private layOut(cells: readonly MultiboardCell[], row: number): Cell[] {
    let right = 0;
    return cells.map((cell) => {
      const left = right;
      const width = clamp(cell.width, 0, MOST_WIDTH - left);
      right += width;
      const hasIcon = cell.showsIcon && width > 0 && cell.icon !== "";
      const icon = this.context.hasImage(cell.icon) || iconStem(cell.icon) ? cell.icon : PLAIN_ICON;
      return {
        row,
        left,
        width,
        text: cell.showsText ? cell.text : "",
        color: cell.color,
        icon: hasIcon ? icon : undefined,
      };
    });
  }
}
