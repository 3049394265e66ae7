import type { Frame } from "../frame.ts";
import { intersection, type Rect } from "../geometry.ts";
import { LAYERS, STRATA } from "../order.ts";
import type { Region } from "../region.ts";
import type { FrameTree } from "../tree.ts";
import type { DrawItem } from "./draw-items.ts";
import { Painter } from "./painter.ts";

/** A visible region with what it inherits, and its place in the order. */
interface Placed {
  readonly region: Region;
  readonly frame: Frame;
  readonly clip: Rect;
  readonly alpha: number;
  readonly strata: number;
  readonly level: number;
  readonly layer: number;
  readonly sublevel: number;
}

const BENEATH_ALL_LAYERS = -1;
/** Each addon has a context of its own, so one that draws without end cuts off only itself. */
const MOST_ITEMS_IN_A_CONTEXT = 30_000;

/** Flattens the visible tree into a list, and again only after something visible has changed. */
export class Drawing {
  /** How many lists have been built. It stands still while nothing changes. */
  builds = 0;
  private order: { all: Placed[]; frames: Placed[] } | undefined;
  private list: readonly DrawItem[] | undefined;

  constructor(private readonly tree: FrameTree) {}

  invalidate(): void {
    this.order = undefined;
    this.list = undefined;
  }

  /** For the commonest changes, such as a text or a bar's value, which leave the order as it is. */
  invalidateLooks(): void {
    this.list = undefined;
  }

  /** Back to front. The same array comes back while nothing has changed. */
  get items(): readonly DrawItem[] {
    if (this.list) return this.list;
    const painter = new Painter(this.tree);
    const drawn = new Map<number, number>();
    for (const { region, frame, clip, alpha } of this.sorted().all) {
      const count = drawn.get(frame.context) ?? 0;
      if (alpha === 0 || count > MOST_ITEMS_IN_A_CONTEXT) continue;
      const before = painter.items.length;
      painter.scale = region.effectiveScale;
      painter.alpha = alpha;
      painter.clip = clip;
      region.paint(painter);
      drawn.set(frame.context, count + painter.items.length - before);
    }
    if ([...drawn.values()].some((count) => count > MOST_ITEMS_IN_A_CONTEXT)) {
      this.tree.report(`a set of frames draws over ${MOST_ITEMS_IN_A_CONTEXT} pieces; the rest are left out`);
    }
    this.builds++;
    this.list = painter.items;
    return this.list;
  }

  /** The visible frames, in the order that they are drawn. */
  get frames(): readonly { readonly frame: Frame; readonly clip: Rect }[] {
    return this.sorted().frames;
  }

  private sorted(): { all: Placed[]; frames: Placed[] } {
    if (this.order) return this.order;
    const all: Placed[] = [];
    if (this.tree.root.shown) collect(this.tree.root, this.tree.window, 1, all);
    all.sort(compare);
    this.order = { all, frames: all.filter(({ region, frame }) => region === frame) };
    return this.order;
  }
}

function collect(frame: Frame, clip: Rect, inheritedAlpha: number, into: Placed[]): void {
  const alpha = inheritedAlpha * frame.alpha;
  const strata = STRATA.indexOf(frame.strata);
  const { level } = frame;
  into.push({ region: frame, frame, clip, alpha, strata, level, layer: BENEATH_ALL_LAYERS, sublevel: 0 });
  for (const region of frame.regions) {
    if (!region.shown || (region.layer === "HIGHLIGHT" && !frame.highlighted)) continue;
    const layer = LAYERS.indexOf(region.layer);
    const { sublevel } = region;
    into.push({ region, frame, clip, alpha: alpha * region.alpha, strata, level, layer, sublevel });
  }
  for (const child of frame.children) {
    if (!child.shown) continue;
    const own = frame.clipFor(child);
    collect(child, own ? intersection(clip, own) : clip, alpha, into);
  }
}

function compare(first: Placed, second: Placed): number {
  return (
    first.strata - second.strata ||
    first.level - second.level ||
    first.layer - second.layer ||
    first.sublevel - second.sublevel ||
    first.region.serial - second.region.serial
  );
}
