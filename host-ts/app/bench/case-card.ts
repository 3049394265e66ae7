import uPlot from "uplot";
import type { BenchCase } from "../../../benches/suites.ts";
import { element } from "../browser/dom.ts";
import { AXIS_STYLE, seriesColor } from "../browser/plot-style.ts";

const PLOT_SIZE = { width: 340, height: 150 };
const BAR_WIDTH_SHARE = 0.6;
const WIDEST_BAR = 70;

function formatFigure(value: number): string {
  return value.toLocaleString(
    "en-US",
    Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

function row(label: string, figure: string, remark: Node | string = ""): HTMLTableRowElement {
  return element("tr", {}, element("th", {}, label), element("td", {}, figure), element("td", {}, remark));
}

function tableOf({ ms, spread, baselines, absent, quality }: BenchCase): HTMLTableElement {
  const baselineRows = Object.entries(baselines).map(([name, theirs]) =>
    row(name, `${formatFigure(theirs)} ms`, element("b", {}, `${formatFigure(theirs / ms)}× ours`)),
  );
  return element(
    "table",
    {},
    row("Warflow", `${formatFigure(ms)} ms`, `quartiles ${spread.map(formatFigure).join(" to ")}`),
    ...baselineRows,
    ...absent.map((name) => row(name, "absent", "it could not be loaded")),
    ...Object.entries(quality).map(([label, value]) => row(label, formatFigure(value))),
  );
}

/** A bar for each contender, quickest first. */
function plotOf({ ms, baselines }: BenchCase): HTMLElement {
  const bars = Object.entries({ Warflow: ms, ...baselines }).sort((a, b) => a[1] - b[1]);
  const positions = bars.map((_, index) => index);
  const paths = uPlot.paths.bars?.({ size: [BAR_WIDTH_SHARE, WIDEST_BAR] });
  const series = [0, 1].map((index) => ({
    paths,
    fill: seriesColor(index),
    width: 0,
    points: { show: false },
  }));
  const options: uPlot.Options = {
    ...PLOT_SIZE,
    padding: [8, 0, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: [-0.5, bars.length - 0.5] },
      y: { range: (_plot, _lowest, highest) => [0, highest] },
    },
    axes: [
      {
        ...AXIS_STYLE,
        size: 22,
        grid: { show: false },
        splits: positions,
        values: () => bars.map(([name]) => name),
      },
      {
        ...AXIS_STYLE,
        size: 56,
        values: (_plot, splits) => splits.map((split) => `${formatFigure(split)} ms`),
      },
    ],
    series: [{}, ...series],
  };
  const ours = bars.map(([name, time]) => (name === "Warflow" ? time : null));
  const theirs = bars.map(([name, time]) => (name === "Warflow" ? null : time));
  return new uPlot(options, [positions, ours, theirs]).root;
}

export function caseCard(result: BenchCase): HTMLElement {
  const card = element(
    "section",
    { className: "case panel" },
    element("h2", {}, result.name),
    tableOf(result),
  );
  if (Object.keys(result.baselines).length > 0) card.append(plotOf(result));
  return card;
}
