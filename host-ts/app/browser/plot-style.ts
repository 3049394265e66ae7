import "uplot/dist/uPlot.min.css";
import type uPlot from "uplot";

const SERIES_COLORS = [
  "#e6c475",
  "#6db3f2",
  "#f08a76",
  "#7fd18b",
  "#c79bf2",
  "#5fd4cf",
  "#f2a65a",
  "#f28dc0",
  "#b6c95b",
  "#9aa5ff",
  "#c9b8a0",
  "#8fa8a3",
];

export function seriesColor(index: number): string {
  return SERIES_COLORS[index % SERIES_COLORS.length];
}

export const AXIS_STYLE: uPlot.Axis = {
  stroke: "#b0a68f",
  font: "10px system-ui, sans-serif",
  grid: { stroke: "#ffffff18", width: 1 },
  ticks: { show: false },
};
