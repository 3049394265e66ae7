import type { Frame } from "../frames/frame.ts";
import type { Color } from "../frames/geometry.ts";
import { formatClock } from "../wording/figures.ts";
import { type Parts, type Place, place } from "./parts.ts";

const MARGIN = { left: 0.034, right: 0.012, top: 0.032, bottom: 0.024 };
const LINE_THICKNESS = 0.0017;
const GRID_THICKNESS = 0.0008;
const GRID_COLOR: Color = [1, 1, 1, 0.16];
const MOST_GRID_STEPS = 4;
const ROUND_STEPS = [1, 2, 5, 10];
const LABEL = { size: 0.0095, gap: 0.004 };
const SHORT_FORMAT = new Intl.NumberFormat("en-US", { notation: "compact" });

interface PlotLine {
  readonly color: Color;
  readonly values: readonly number[];
}

export interface PlotContents {
  readonly title: string;
  /** Rising. */
  readonly seconds: readonly number[];
  /** The first is drawn on top. */
  readonly lines: readonly PlotLine[];
}

/** Round whole numbers, from 0 to one that is no less than `most`. */
export function gridLevels(most: number): number[] {
  const least = Math.max(most / MOST_GRID_STEPS, 1);
  const magnitude = 10 ** Math.floor(Math.log10(least));
  const step = magnitude * (ROUND_STEPS.find((round) => round * magnitude >= least) ?? 1);
  return Array.from({ length: Math.max(Math.ceil(most / step), 1) + 1 }, (_, index) => index * step);
}

/** Lines over the time of a match. */
export function addPlot(
  parts: Parts,
  parent: Frame,
  where: Required<Place>,
  { title, seconds, lines }: PlotContents,
): void {
  const well = parts.well(parent, where);
  const [width, height] = [where[2] - MARGIN.left - MARGIN.right, where[3] - MARGIN.top - MARGIN.bottom];
  const levels = gridLevels(Math.max(0, ...lines.flatMap(({ values }) => values)));
  const [highest, duration] = [levels[levels.length - 1], Math.max(seconds.at(-1) ?? 0, 1)];
  const label = (at: Place, text: string, justifyH: "LEFT" | "CENTER" | "RIGHT") =>
    parts.text(well, at, "quiet", text).setFont({ size: LABEL.size, justifyH });
  parts.text(well, [0, 0.01, where[2]], "label", title).setFont({ justifyH: "CENTER" });
  for (const level of levels) {
    const top = MARGIN.top + height * (1 - level / highest) - LABEL.size / 2;
    label([0, top, MARGIN.left - LABEL.gap], SHORT_FORMAT.format(level), "RIGHT");
  }
  const foot = MARGIN.top + height + LABEL.gap;
  label([MARGIN.left, foot, width], formatClock(0), "LEFT");
  label([MARGIN.left, foot, width], formatClock(duration / 2), "CENTER");
  label([MARGIN.left, foot, width], formatClock(duration), "RIGHT");
  place(parent.tree.createFrame("Canvas", { parent: well }), [0, 0, where[2], where[3]]).setPaint(
    (painter, rect) => {
      const xOf = (second: number) => rect.left + MARGIN.left + (width * second) / duration;
      const yOf = (value: number) => rect.bottom + MARGIN.bottom + (height * value) / highest;
      for (const level of levels)
        painter.line(xOf(0), yOf(level), xOf(duration), yOf(level), GRID_THICKNESS, GRID_COLOR);
      for (const { color, values } of lines.toReversed())
        for (let at = 1; at < values.length; at++)
          painter.line(
            xOf(seconds[at - 1]),
            yOf(values[at - 1]),
            xOf(seconds[at]),
            yOf(values[at]),
            LINE_THICKNESS,
            color,
          );
    },
  );
}
