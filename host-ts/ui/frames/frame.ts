import { finite } from "../../io/numbers.ts";
import { applyChanges, same } from "./changes.ts";
import { type Backdrop, DEFAULT_BACKDROP, paintBackdrop } from "./drawing/backdrop.ts";
import type { Painter } from "./drawing/painter.ts";
import { type EventName, type FrameEvents, type Handler, type KeyPress, Listeners } from "./events.ts";
import { FontString } from "./font-string.ts";
import { type Insets, NO_INSETS, type Rect } from "./geometry.ts";
import type { LayeredRegion, LayerOptions } from "./layered-region.ts";
import type { Strata } from "./order.ts";
import { Region, type RegionClass } from "./region.ts";
import { Texture } from "./texture.ts";

export interface FrameFlags {
  /** Whether it can be hit. A frame without it lets the pointer through to what lies beneath. */
  mouse: boolean;
  wheel: boolean;
  /** Whether, as the topmost such frame, it takes the keys while nothing has the focus. */
  keyboard: boolean;
  clipsChildren: boolean;
  clampedToScreen: boolean;
  /** Draws the highlight layer as if the pointer were over it. */
  highlightLocked: boolean;
  hitInsets: Insets;
}

/** The tree is walked by recursion, so its depth is bounded. */
export const DEEPEST_NESTING = 200;

export class Frame extends Region {
  readonly kind: string = "Frame";
  /** Its number in a set of like frames. */
  id = 0;
  /** Shown while the pointer is over this frame. */
  tooltip: Frame | undefined;
  protected readonly switches: FrameFlags = {
    mouse: false,
    wheel: false,
    keyboard: false,
    clipsChildren: false,
    clampedToScreen: false,
    highlightLocked: false,
    hitInsets: NO_INSETS,
  };
  private readonly childFrames = new Set<Frame>();
  private readonly ownRegions = new Set<LayeredRegion>();
  private readonly listeners = new Listeners();
  private ownStrata: Strata | undefined;
  private levelAboveParent = 1;
  private ownScale = 1;
  private panel: Backdrop | undefined;

  get children(): ReadonlySet<Frame> {
    return this.childFrames;
  }

  get regions(): ReadonlySet<LayeredRegion> {
    return this.ownRegions;
  }

  createTexture(options: LayerOptions = {}): Texture {
    return this.addRegion(new Texture(this, options));
  }

  createFontString(options: LayerOptions = {}): FontString {
    return this.addRegion(new FontString(this, options));
  }

  /** The nearest frame or region of this name at or below this frame. */
  find(name: string): Region | undefined {
    const queue: Frame[] = [this];
    for (const frame of queue) {
      if (frame.name === name) return frame;
      for (const region of frame.regions) if (region.name === name) return region;
      for (const child of frame.children) queue.push(child);
    }
    return undefined;
  }

  /** As `find`, with a stand-in for what is absent or of another class. */
  get<Kind extends Region>(name: string, kind: RegionClass<Kind>): Kind {
    return this.tree.expect(this.find(name), name, kind);
  }

  /** Whether it is `ancestor` or lies below it. */
  isWithin(ancestor: Frame): boolean {
    return this === ancestor || (this.owner?.isWithin(ancestor) ?? false);
  }

  get depth(): number {
    return this.owner ? this.owner.depth + 1 : 0;
  }

  /** A move that would put a frame inside itself is reported and not made. */
  setParent(parent: Frame): this {
    if (parent.isWithin(this) || parent.depth + this.generations() > DEEPEST_NESTING) {
      this.tree.report(
        `frame ${this.name ?? "(unnamed)"} cannot be put inside ${parent.name ?? "(unnamed)"}`,
      );
      return this;
    }
    const wasVisible = this.visible;
    this.owner?.release(this);
    this.owner = parent;
    parent.adopt(this);
    this.relayoutAll();
    if (this.visible !== wasVisible) this.visibilityChanged();
    return this;
  }

  get strata(): Strata {
    return this.ownStrata ?? this.owner?.strata ?? "MEDIUM";
  }

  /** Undefined follows the parent. */
  setStrata(strata: Strata | undefined): this {
    if (strata !== this.ownStrata) this.reorder();
    this.ownStrata = strata;
    return this;
  }

  /** One above the parent's unless set. The frames below keep their distance when it changes. */
  get level(): number {
    return this.owner ? this.owner.level + this.levelAboveParent : 0;
  }

  setLevel(level: number): this {
    const above = finite(level) - (this.owner?.level ?? 0);
    if (above !== this.levelAboveParent) this.reorder();
    this.levelAboveParent = above;
    return this;
  }

  get scale(): number {
    return this.ownScale;
  }

  setScale(scale: number): this {
    if (!(finite(scale) > 0) || scale === this.ownScale) return this;
    this.ownScale = scale;
    this.relayoutAll();
    return this;
  }

  override get effectiveScale(): number {
    return this.ownScale * super.effectiveScale;
  }

  get flags(): Readonly<FrameFlags> {
    return this.switches;
  }

  setFlags(changes: Partial<FrameFlags>): this {
    if (applyChanges(this.switches, changes)) this.relayout();
    return this;
  }

  override get clampedToScreen(): boolean {
    return this.switches.clampedToScreen;
  }

  get backdrop(): Backdrop | undefined {
    return this.panel;
  }

  /** Changes the named parts of the backdrop, making one if there is none. Undefined removes it. */
  setBackdrop(changes: Partial<Backdrop> | undefined): this {
    const panel = changes && { ...DEFAULT_BACKDROP, ...this.panel, ...changes };
    if (!same(panel, this.panel)) this.repaint();
    this.panel = panel;
    return this;
  }

  /** Returns what removes the handler again. */
  on<Name extends EventName>(name: Name, handler: Handler<Name>): () => void {
    this.listeners.add(name, handler);
    this.tree.clock.listenersChanged(this);
    return () => {
      this.listeners.remove(name, handler);
      this.tree.clock.listenersChanged(this);
    };
  }

  listensTo(name: EventName): boolean {
    return this.listeners.of(name).length > 0;
  }

  emit<Name extends EventName>(name: Name, ...values: FrameEvents[Name]): void {
    for (const handler of this.listeners.of(name)) handler(...values);
  }

  get hovered(): boolean {
    return this.tree.input.hovered === this;
  }

  get highlighted(): boolean {
    return this.hovered || this.switches.highlightLocked;
  }

  /** Whether presses and clicks reach it. If not, it still stops the pointer and shows its tooltip. */
  get enabled(): boolean {
    return true;
  }

  /** Offered each key that nothing focused took. Returns whether the key was this frame's shortcut. */
  takeShortcut(_press: KeyPress): boolean {
    return false;
  }

  /** The rectangle outside which this child is neither drawn nor hit, if there is one. */
  clipFor(_child: Frame): Rect | undefined {
    return this.switches.clipsChildren ? this.rect : undefined;
  }

  /** Draws beneath all of the frame's layers. */
  paint(painter: Painter): void {
    if (this.panel) paintBackdrop(painter, this.rect, this.panel);
  }

  /** Its rectangle may clip the frames below it. */
  override moved(): void {
    this.reorder();
  }

  override destroy(): void {
    super.destroy();
    for (const region of [...this.ownRegions, ...this.childFrames]) region.destroy();
    this.tree.clock.forget(this);
  }

  /** For the tree, which makes frames, and `setParent`. */
  adopt(child: Frame): void {
    this.childFrames.add(child);
    child.reorder();
  }

  release(region: Region): void {
    const sets: Set<Region>[] = [this.childFrames, this.ownRegions];
    for (const set of sets) set.delete(region);
  }

  /** For changes that reach everything below: scale, parent and the measure of text. */
  relayoutAll(): void {
    this.relayout();
    for (const region of this.ownRegions) region.relayout();
    for (const child of this.childFrames) child.relayoutAll();
  }

  protected override visibilityChanged(): void {
    super.visibilityChanged();
    const { visible } = this;
    if (!visible) this.tree.input.letGoOf(this);
    this.announce(visible);
  }

  private announce(visible: boolean): void {
    const children = [...this.childFrames].filter((child) => child.shown);
    this.emit(visible ? "show" : "hide");
    // A handler may have shown or hidden any of them meanwhile.
    for (const child of children) if (child.visible === visible) child.announce(visible);
  }

  protected addRegion<Kind extends LayeredRegion>(region: Kind): Kind {
    this.ownRegions.add(region);
    region.reorder();
    return region;
  }

  private generations(): number {
    let below = 0;
    for (const child of this.childFrames) below = Math.max(below, child.generations());
    return below + 1;
  }
}
