import type { FdfLibrary } from "../fdf/library.ts";
import type { Frame } from "../frames/frame.ts";
import type { Color } from "../frames/geometry.ts";
import { Tooltip, type TooltipRow } from "../frames/widgets/tooltip.ts";

/** Above the command card, as in the game. */
const BOTTOM = 0.168;
const WIDTH = 0.22;
const HEADING_SIZE = 0.0125;
const BODY_SIZE = 0.0105;
const RULE: Color = [0.96, 0.8, 0.4, 0.4];

/** A heading, the rows that belong with it, and a body under a rule. */
export function tipRows(heading: string, body = "", between: readonly TooltipRow[] = []): TooltipRow[] {
  const rows = [{ text: heading, font: { size: HEADING_SIZE } }, ...between];
  return body === "" ? rows : [...rows, { rule: RULE }, { text: body, font: { size: BODY_SIZE } }];
}

/** The one tooltip that all panels share. Its rows are asked for only while their frame is under the pointer. */
export class Tooltips {
  readonly frame: Tooltip;
  private readonly sources = new WeakMap<Frame, () => readonly TooltipRow[] | undefined>();

  constructor(fdf: FdfLibrary) {
    const { tree } = fdf;
    this.frame = tree.expect(fdf.create("WarflowTooltip"), "WarflowTooltip", Tooltip);
    this.frame.setWidth(WIDTH).setPoint("BOTTOMRIGHT", tree.safeArea, "BOTTOMRIGHT", 0, BOTTOM);
  }

  attach(frame: Frame, rows: () => readonly TooltipRow[] | undefined): void {
    this.sources.set(frame.setFlags({ mouse: true }), rows);
  }

  refresh(isAllowed: boolean): void {
    const { hovered } = this.frame.tree.input;
    const rows = hovered && isAllowed ? this.sources.get(hovered)?.() : undefined;
    if (rows) this.frame.setRows(rows);
    this.frame.setShown(rows !== undefined);
  }
}
