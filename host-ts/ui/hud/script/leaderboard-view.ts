import { createFrom, setLabel } from "../../dialogs/parts.ts";
import { Frame } from "../../frames/frame.ts";
import { type Color, WHITE } from "../../frames/geometry.ts";
import type { Leaderboard, LeaderboardItem } from "../../stage/boards.ts";
import { colorOfPlayer } from "../../stage/player-looks.ts";
import type { HudContext } from "../context.ts";
import { GOLD, teamColor } from "../style.ts";
import { BoardCells, type Cell, ROW_HEIGHT } from "./board-cells.ts";

const PADDING = 0.01;
const TITLE_GAP = 0.004;
const COLUMN_GAP = 0.012;
const WIDTHS = { least: 0.13, most: 0.36 };
/** Dark team colours are mixed with this much white, to be read over a dark panel. */
const WHITENESS = 0.3;

export class LeaderboardView {
  readonly frame: Frame;
  private readonly list: Frame;
  private readonly cells: BoardCells;

  constructor(
    private readonly context: HudContext,
    parent: Frame,
  ) {
    this.frame = createFrom(context.fdf, "Leaderboard", parent).clearPoints();
    this.list = this.frame.get("LeaderboardListContainer", Frame);
    this.cells = new BoardCells(this.list);
  }

  show(board: Leaderboard): void {
    const { frame, cells } = this;
    const title = setLabel(frame, "LeaderboardTitle", board.showsTitle ? board.title : "");
    title.label.setFont({ color: board.labelColor ?? GOLD, justifyH: "CENTER", outline: true });
    const rows = board.items.map((item) => ({
      item,
      label: board.showsLabels && item.showsLabel ? item.label : "",
      value: board.showsValues && item.showsValue ? String(item.value) : "",
    }));
    const valueWidth = (value: string) => (value === "" ? 0 : cells.widthOf(value) + COLUMN_GAP);
    const wanted = rows.map(({ label, value }) => cells.widthOf(label) + valueWidth(value));
    const width = Math.min(
      Math.max(WIDTHS.least, title.label.textWidth, ...wanted) + PADDING / 2,
      WIDTHS.most,
    );
    const top = PADDING + (title.text === "" ? 0 : title.setWidth(width).naturalHeight(width) + TITLE_GAP);
    this.list.setPoint("TOPLEFT", frame, "TOPLEFT", PADDING, -top);
    frame.setSize(width + 2 * PADDING, top + Math.max(rows.length, board.rows) * ROW_HEIGHT + PADDING);
    cells.show(
      rows.flatMap(({ item, label, value }, row): Cell[] => {
        const own = this.colorOf(item);
        return [
          { row, left: 0, width: width - valueWidth(value), text: label, color: item.labelColor ?? own },
          {
            row,
            left: 0,
            width,
            text: value,
            color: item.valueColor ?? board.valueColor ?? own,
            isAtRight: true,
          },
        ];
      }),
    );
  }

  private colorOf({ player }: LeaderboardItem): Color {
    if (player < 0 || this.context.game.roster.isNeutral(player)) return WHITE;
    const color = teamColor(colorOfPlayer(this.context.stage, player));
    const [red, green, blue] = color.map((channel) => channel + (1 - channel) * WHITENESS);
    return [red, green, blue, 1];
  }
}
