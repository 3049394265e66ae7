import { distanceBetween, type Point } from "../geometry.ts";
import type { Destructable } from "./destructables.ts";

const PLOT_SIZE = 256;
/** Keys of plots are column + row * this. */
const PLOTS_PER_ROW = 1 << 12;

function plotAt({ x, y }: Point): number {
  return Math.floor(x / PLOT_SIZE) + Math.floor(y / PLOT_SIZE) * PLOTS_PER_ROW;
}

/** Every tree, standing or not, sorted into square plots. */
export class Forest {
  private readonly plots = new Map<number, Destructable[]>();

  add(tree: Destructable): void {
    const key = plotAt(tree);
    const plot = this.plots.get(key);
    if (plot) plot.push(tree);
    else this.plots.set(key, [tree]);
  }

  remove(tree: Destructable): void {
    const rest = this.plots.get(plotAt(tree))?.filter((other) => other !== tree) ?? [];
    if (rest.length > 0) this.plots.set(plotAt(tree), rest);
    else this.plots.delete(plotAt(tree));
  }

  /** The tree within `radius` with the least distance plus `penalty`. A penalty of Infinity rules a tree out. */
  nearest(centre: Point, radius: number, penalty: (tree: Destructable) => number): Destructable | undefined {
    let best: Destructable | undefined;
    let least = Infinity;
    const rings = this.plots.size === 0 ? -1 : Math.ceil(radius / PLOT_SIZE);
    for (let ring = 0; ring <= rings && (ring - 1) * PLOT_SIZE < least; ring++) {
      for (const tree of this.treesInRing(centre, ring)) {
        const distance = distanceBetween(centre, tree);
        const score = distance <= radius && distance < least ? distance + penalty(tree) : Infinity;
        if (score < least) {
          least = score;
          best = tree;
        }
      }
    }
    return best;
  }

  /** Those whose centres are within the radius. */
  within(centre: Point, radius: number): Destructable[] {
    const found: Destructable[] = [];
    const gather = (plot: readonly Destructable[]) => {
      for (const tree of plot) if (distanceBetween(centre, tree) <= radius) found.push(tree);
    };
    const west = Math.floor((centre.x - radius) / PLOT_SIZE);
    const east = Math.floor((centre.x + radius) / PLOT_SIZE);
    const south = Math.floor((centre.y - radius) / PLOT_SIZE);
    const north = Math.floor((centre.y + radius) / PLOT_SIZE);
    // A vast radius has more plots in it than there are with anything in them.
    const isSmall = (east - west + 1) * (north - south + 1) <= this.plots.size;
    // So far off that adding one changes nothing, the loops below would never end.
    if (!isSmall || !Number.isSafeInteger(Math.abs(east) + Math.abs(north) + 1)) {
      for (const plot of this.plots.values()) gather(plot);
      // The order of the plots depends on what has come and gone, which a restored match does not know.
      return found.sort((one, other) => other.widget - one.widget);
    }
    for (let row = south; row <= north; row++) {
      for (let column = west; column <= east; column++) {
        const plot = this.plots.get(column + row * PLOTS_PER_ROW);
        if (plot) gather(plot);
      }
    }
    return found;
  }

  private treesInRing(centre: Point, ring: number): Destructable[] {
    const middle = plotAt(centre);
    const trees: Destructable[] = [];
    for (let row = -ring; row <= ring; row++) {
      const stride = Math.abs(row) === ring ? 1 : 2 * ring;
      for (let column = -ring; column <= ring; column += stride) {
        for (const tree of this.plots.get(middle + column + row * PLOTS_PER_ROW) ?? []) trees.push(tree);
      }
    }
    return trees;
  }
}
