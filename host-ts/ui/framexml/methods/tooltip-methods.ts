import type { LuaArguments } from "../../../lua/arguments.ts";
import type { Point } from "../../frames/geometry.ts";
import { Region } from "../../frames/region.ts";
import { Tooltip, type TooltipRow } from "../../frames/widgets/tooltip.ts";
import type { UiContext } from "../context.ts";
import { action, methodsOf, widgetAt } from "./method.ts";
import { colorCode, textGiven } from "./text-methods.ts";

const MOST_ROWS = 60;
const TITLE_SIZE = 14;

/** The tooltip's point, and the owner's that it sits at. */
const PLACES = {
  ANCHOR_RIGHT: ["BOTTOMLEFT", "TOPRIGHT"],
  ANCHOR_LEFT: ["BOTTOMRIGHT", "TOPLEFT"],
  ANCHOR_TOP: ["BOTTOM", "TOP"],
  ANCHOR_BOTTOM: ["TOP", "BOTTOM"],
  ANCHOR_TOPLEFT: ["BOTTOMLEFT", "TOPLEFT"],
  ANCHOR_TOPRIGHT: ["BOTTOMRIGHT", "TOPRIGHT"],
  ANCHOR_BOTTOMLEFT: ["TOPRIGHT", "BOTTOMLEFT"],
  ANCHOR_BOTTOMRIGHT: ["TOPLEFT", "BOTTOMRIGHT"],
  ANCHOR_CURSOR: ["BOTTOM", "TOP"],
  ANCHOR_NONE: [],
} satisfies Record<string, Point[]>;
const PLACE_NAMES = Object.keys(PLACES) as (keyof typeof PLACES)[];

function setOwner(tooltip: Tooltip, given: LuaArguments, ui: UiContext): void {
  const owner = widgetAt(ui, given, 0, Region);
  const [point, ownerPoint] = PLACES[given.choice(1, PLACE_NAMES, "ANCHOR_RIGHT")];
  tooltip.hide().setRows([]).clearPoints();
  if (point) tooltip.setPoint(point, owner, ownerPoint, given.number(2, 0), given.number(3, 0));
}

/** The first row is the title. */
function addRow(tooltip: Tooltip, row: TooltipRow): void {
  if (tooltip.rows.length >= MOST_ROWS) throw new Error(`a tooltip holds at most ${MOST_ROWS} lines`);
  tooltip.setRows([
    ...tooltip.rows,
    tooltip.rows.length === 0 ? { ...row, font: { size: TITLE_SIZE } } : row,
  ]);
}

function addLine(tooltip: Tooltip, given: LuaArguments, ui: UiContext): void {
  addRow(tooltip, { text: colorCode(given) + textGiven(given, ui) });
}

export const TOOLTIP_METHODS = methodsOf(Tooltip, {
  SetOwner: setOwner,
  SetText(tooltip, given, ui) {
    addLine(tooltip.setRows([]), given, ui);
    tooltip.show();
  },
  AddLine: addLine,
  AddDoubleLine: (tooltip, given, ui) =>
    addRow(tooltip, {
      text: colorCode(given, 2) + textGiven(given, ui),
      rightText: colorCode(given, 5) + textGiven(given.rest(), ui),
    }),
  ClearLines: action((tooltip) => tooltip.setRows([])),
  NumLines: (tooltip) => tooltip.rows.length,
});
