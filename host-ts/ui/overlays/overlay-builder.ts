import { CELL_SIZE } from "../../core/codes.ts";
import type { Diagnostics } from "../../core/diagnostics.ts";
import { nearestOpenMine } from "../../game/economy/gold-mines.ts";
import type { Game } from "../../game/game.ts";
import { clamp } from "../../io/numbers.ts";
import type { Point } from "../camera/camera.ts";
import type { Controls } from "../controls/controls.ts";
import type { GroundOverlay, OverlayImage } from "./overlay.ts";
import { addGeometry } from "./overlay-geometry.ts";
import { coverageImage, pathingImage, regionImage } from "./overlay-images.ts";
import { addFlowArrows, addRoute } from "./overlay-lines.ts";

export type OverlayName = "pathing" | "regions" | "flow" | "route" | "shapes";

/** A large selection shows the routes of this many of its units, evenly spread. */
const MOST_ROUTES = 24;

/** Holds the last result, for as long as the same key asks for it. */
class LastResult<Value> {
  private last?: { readonly key: string; readonly value: Value };

  get(key: readonly (string | number)[], compute: () => Value): Value {
    if (this.last?.key !== key.join()) this.last = { key: key.join(), value: compute() };
    return this.last.value;
  }
}

function endOf(way: Float32Array): Point {
  return { x: way[way.length - 2], y: way[way.length - 1] };
}

/** A group spreads out at its goal, so the way that ends nearest the middle stands for it. -1 if none goes anywhere. */
function indexOfMiddleWay(ways: readonly Float32Array[]): number {
  const trips = ways.filter((way) => way.length > 0);
  const spread = (way: Float32Array): number => {
    const { x, y } = endOf(way);
    return trips.map(endOf).reduce((sum, other) => sum + Math.hypot(other.x - x, other.y - y), 0);
  };
  return ways.indexOf(trips.toSorted((a, b) => spread(a) - spread(b))[0]);
}

/** Makes one match's overlay from the core's diagnostics, for the size of body that is selected. */
export class OverlayBuilder {
  private readonly image = new LastResult<OverlayImage>();
  private readonly directions = new LastResult<Uint8Array>();
  private flowGoal?: Point;

  constructor(
    private readonly controls: Controls,
    private readonly game: Game,
  ) {}

  build(shown: ReadonlySet<OverlayName>, diagnostics: Diagnostics): GroundOverlay {
    const { units } = this.controls.selection;
    const stride = Math.ceil(units.length / MOST_ROUTES);
    const sample = Array.from(units.filter((_, index) => index % stride === 0));
    const ways = sample.map((unit) => diagnostics.wayOf(unit));
    const traveller = indexOfMiddleWay(ways);
    const unit = sample[Math.max(traveller, 0)] ?? 0;
    const mobility = diagnostics.mobilityOf(unit);

    const lines: number[] = [];
    if (shown.has("flow")) this.addFlow(lines, diagnostics, mobility, ways[traveller]);
    if (shown.has("route")) for (const way of ways) addRoute(lines, way);
    if (shown.has("shapes")) this.addShapes(lines);

    const { grid, gridVersion } = diagnostics;
    let image: OverlayImage | undefined;
    if (shown.has("pathing")) {
      const paint = () => pathingImage(grid, diagnostics.flags(), diagnostics.regions(mobility));
      image = this.image.get(["pathing", gridVersion, mobility], paint);
    } else if (shown.has("regions")) {
      const paint = () => regionImage(grid, diagnostics.regions(mobility));
      image = this.image.get(["regions", gridVersion, mobility], paint);
    } else if (shown.has("flow")) {
      const covered = diagnostics.sharedFieldCoverage(unit);
      image = covered && coverageImage(grid, covered);
    }
    return { image, lines: Float32Array.from(lines) };
  }

  private addShapes(lines: number[]): void {
    const { selection, picker, rig } = this.controls;
    const [x, y] = rig.camera.target;
    const placed = picker.placedShapeOf(selection.units[0] ?? nearestOpenMine(this.game, { x, y }) ?? 0);
    if (placed) addGeometry(lines, this.game, placed);
  }

  /** The flow to where the selection is going; with nobody on the way, to the cursor. */
  private addFlow(lines: number[], diagnostics: Diagnostics, mobility: number, way?: Float32Array): void {
    const { pointer, picker, rig } = this.controls;
    if (way) this.flowGoal = endOf(way);
    else if (pointer.position) this.flowGoal = picker.groundAt(pointer.position);
    const goal = this.flowGoal ?? { x: rig.camera.target[0], y: rig.camera.target[1] };
    const { grid, gridVersion } = diagnostics;
    const column = clamp(Math.floor((goal.x - grid.originX) / CELL_SIZE), 0, grid.width - 1);
    const row = clamp(Math.floor((goal.y - grid.originY) / CELL_SIZE), 0, grid.height - 1);
    const spread = () => diagnostics.flowTowards(mobility, column, row);
    addFlowArrows(lines, grid, this.directions.get([gridVersion, mobility, column, row], spread), rig.camera);
  }
}
