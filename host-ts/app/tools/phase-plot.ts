import uPlot from "uplot";
import { element, setText } from "../browser/dom.ts";
import { AXIS_STYLE, seriesColor } from "../browser/plot-style.ts";

const SAMPLES_KEPT = 192;
/** The scale goes by the usual samples, with this much room above, so that one spike does not flatten the rest. */
const HEADROOM = 2;
const PLOT_SIZE = { width: 304, height: 68 };

function quantile(sorted: readonly number[], share: number): number {
  return sorted[Math.min(Math.floor(sorted.length * share), sorted.length - 1)] ?? 0;
}

/** The latest samples of some phases, stacked, with the mean of each underneath. */
export class PhasePlot {
  private readonly summary = element("span", { className: "quiet" });
  private readonly holder = element("div");
  private readonly legend = element("ul", { className: "legend" });
  readonly root: HTMLElement;
  private names: readonly string[] = [];
  private samples: number[][] = [];
  private means: HTMLElement[] = [];
  private ceiling = 1;
  private plot?: uPlot;

  constructor(title: string) {
    const heading = element("header", {}, element("h2", {}, title), this.summary);
    this.root = element("section", { className: "phase-plot" }, heading, this.holder, this.legend);
  }

  add(names: readonly string[], milliseconds: ArrayLike<number>): void {
    if (names.length !== this.names.length) this.layOut(names);
    this.samples.push(Array.from(milliseconds));
    if (this.samples.length > SAMPLES_KEPT) this.samples.shift();
  }

  clear(): void {
    this.samples = [];
  }

  refresh(): void {
    const { samples } = this;
    const totals = samples.map(() => 0);
    const stacked = this.names.map((_, phase) => {
      const sum = samples.reduce((total, sample) => total + sample[phase], 0);
      setText(this.means[phase], (sum / Math.max(samples.length, 1)).toFixed(2));
      for (const [index, sample] of samples.entries()) totals[index] += sample[phase];
      return [...totals];
    });
    const positions = samples.map((_, index) => SAMPLES_KEPT - samples.length + index);
    totals.sort((a, b) => a - b);
    this.ceiling = Math.max(Math.ceil(quantile(totals, 0.9) * HEADROOM), 1);
    // The tallest band is painted first, and each lower one over it.
    this.plot?.setData([positions, ...stacked.reverse()]);
    setText(
      this.summary,
      `p50 ${quantile(totals, 0.5).toFixed(2)} ms · p99 ${quantile(totals, 0.99).toFixed(2)} ms`,
    );
  }

  private layOut(names: readonly string[]): void {
    this.names = names;
    this.samples = [];
    this.means = names.map(() => element("b"));
    const entries = names.map((name, phase) => {
      const entry = element("li", {}, name, this.means[phase]);
      entry.style.setProperty("--swatch", seriesColor(phase));
      return entry;
    });
    this.legend.replaceChildren(...entries);
    const bands = names.map((_, phase) => ({ fill: seriesColor(phase), width: 0, points: { show: false } }));
    const options: uPlot.Options = {
      ...PLOT_SIZE,
      padding: [8, 0, 8, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false, range: [0, SAMPLES_KEPT - 1] },
        y: { range: () => [0, this.ceiling] },
      },
      axes: [{ show: false }, { ...AXIS_STYLE, size: 30, space: 16 }],
      series: [{}, ...bands.reverse()],
    };
    this.plot?.destroy();
    this.plot = new uPlot(options, undefined, this.holder);
  }
}
