import type { Point, Rect } from "./geometry.ts";
import type { Anchor, Region } from "./region.ts";
import { type PlacedAnchor, solveRect } from "./solve-rect.ts";
import type { FrameTree } from "./tree.ts";

function onParent(point: Point): Anchor {
  return { point, relativeTo: undefined, relativePoint: point, x: 0, y: 0 };
}

const CENTRED = [onParent("CENTER")];
const FILLING = [onParent("TOPLEFT"), onParent("BOTTOMRIGHT")];
const LONGEST_CYCLE_NAMED = 8;

/** Solves a rectangle when it is asked for, and keeps it until something that it hangs from changes. */
export class Layout {
  /** How many rectangles have been solved so far. It stands still while nothing changes. */
  solves = 0;
  private readonly rects = new WeakMap<Region, Rect>();
  private readonly dependents = new WeakMap<Region, Set<Region>>();

  constructor(private readonly tree: FrameTree) {}

  rectOf(region: Region): Rect {
    return this.rects.get(region) ?? this.solve(region);
  }

  invalidate(region: Region): void {
    if (!this.rects.has(region)) return;
    const stale = [region];
    for (let next = stale.pop(); next; next = stale.pop()) {
      if (!this.rects.delete(next)) continue;
      next.moved();
      for (const dependent of this.dependents.get(next) ?? []) stale.push(dependent);
      this.dependents.delete(next);
    }
  }

  /** Keeps its own stack, since a chain of anchors can be any length. */
  private solve(wanted: Region): Rect {
    const path = [wanted];
    const onPath = new Set(path);
    let rect = this.tree.window;
    while (path.length > 0) {
      const region = path[path.length - 1];
      const waiting = targetsOf(region).find((target) => !this.rects.has(target) && !onPath.has(target));
      if (waiting) {
        path.push(waiting);
        onPath.add(waiting);
        continue;
      }
      rect = this.place(region, path);
      this.rects.set(region, rect);
      this.solves++;
      path.pop();
      onPath.delete(region);
    }
    return rect;
  }

  /** A target that is still unsolved closes a cycle. The window stands in for it. */
  private place(region: Region, path: readonly Region[]): Rect {
    const { window } = this.tree;
    const { parent } = region;
    if (!parent) return window;
    const anchors = anchorsOf(region).map((anchor): PlacedAnchor => {
      const target = anchor.relativeTo ?? parent;
      const rect = this.rects.get(target);
      if (!rect) this.reportCycle(path.slice(path.indexOf(target)));
      this.dependents.set(target, (this.dependents.get(target) ?? new Set<Region>()).add(region));
      return { ...anchor, target: rect ?? window };
    });
    return solveRect(region, anchors, window);
  }

  private reportCycle(cycle: readonly Region[]): void {
    const names = cycle.map((region) => region.name ?? `(unnamed ${region.kind})`).sort();
    const more = names.length > LONGEST_CYCLE_NAMED ? ` and ${names.length - LONGEST_CYCLE_NAMED} more` : "";
    this.tree.report(`anchor cycle through ${names.slice(0, LONGEST_CYCLE_NAMED).join(", ")}${more}`);
  }
}

function anchorsOf(region: Region): readonly Anchor[] {
  if (region.anchors.length > 0) return region.anchors;
  const { width, height } = region.authoredSize;
  return region.fillsByDefault && width === 0 && height === 0 ? FILLING : CENTRED;
}

function targetsOf(region: Region): Region[] {
  const { parent } = region;
  return parent ? anchorsOf(region).map((anchor) => anchor.relativeTo ?? parent) : [];
}
