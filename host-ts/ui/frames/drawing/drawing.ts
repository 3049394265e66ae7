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

  /** Back to front. The same array comes back while nothing has changed. */
  get items(): readonly DrawItem[] {
    if (this.list) return this.list;
    const painter = new Painter(this.tree);
    for (const { region, clip, alpha } of this.sorted().all) {
      if (alpha === 0) continue;
      painter.scale = region.effectiveScale;
      painter.alpha = alpha;
      painter.clip = clip;
      region.paint(painter);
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
