import { finite } from "../../io/numbers.ts";
import { same } from "./changes.ts";
import type { Painter } from "./drawing/painter.ts";
import type { Frame } from "./frame.ts";
import { clamp, heightOf, type Point, type Rect, rectAt, widthOf } from "./geometry.ts";
import type { FrameTree } from "./tree.ts";

/** "My `point` sits at `relativePoint` of `relativeTo`, moved by x and y of my own units." */
export interface Anchor {
  readonly point: Point;
  /** Undefined for the parent, whichever that is at the time. */
  readonly relativeTo: Region | undefined;
  readonly relativePoint: Point;
  readonly x: number;
  readonly y: number;
  /** x and y are in screen units instead. */
  readonly isUnscaled?: boolean;
}

export interface RegionOptions {
  readonly name?: string;
  /** Tells apart the copies of one template, which share their names. */
  readonly context?: number;
}

export type RegionClass<Kind extends Region> = new (...parts: never[]) => Kind;

/** Anything with a rectangle: a frame, a texture or a font string. */
export abstract class Region {
  abstract readonly kind: string;
  readonly name: string | undefined;
  readonly context: number;
  /** Counts up in order of creation. */
  readonly serial: number;
  /** FDF's rule: a size that was set survives opposing anchors, and the left and bottom edges hold. */
  keepsSize = false;
  protected owner: Frame | undefined;
  private points: readonly Anchor[] = [];
  private size = { width: 0, height: 0 };
  private isShown = true;
  private isSuppressed = false;
  private opacity = 1;

  constructor(
    readonly tree: FrameTree,
    parent: Frame | undefined,
    options: RegionOptions,
  ) {
    this.owner = parent;
    this.name = options.name || undefined;
    this.context = options.context ?? 0;
    this.serial = tree.register(this);
  }

  /** Undefined only for the tree's root. */
  get parent(): Frame | undefined {
    return this.owner;
  }

  get anchors(): readonly Anchor[] {
    return this.points;
  }

  /** Replaces the anchor at the same point, and keeps the others. */
  setPoint(point: Point, relativeTo?: Region, relativePoint: Point = point, x = 0, y = 0): this {
    const anchor = { point, relativeTo, relativePoint, x: finite(x), y: finite(y) };
    const old = this.points.find((other) => other.point === point);
    const sameTarget = old && old.relativeTo === relativeTo && old.relativePoint === relativePoint;
    if (sameTarget && old.x === anchor.x && old.y === anchor.y) return this;
    this.points = old ? this.points.with(this.points.indexOf(old), anchor) : [...this.points, anchor];
    this.relayout();
    return this;
  }

  setAllPoints(relativeTo?: Region): this {
    return this.clearPoints().setPoint("TOPLEFT", relativeTo).setPoint("BOTTOMRIGHT", relativeTo);
  }

  /** In place of all that it has. Of two that pin one edge, the earlier holds. */
  setAnchors(anchors: readonly Anchor[]): this {
    if (!same(anchors, this.points)) this.relayout();
    this.points = anchors;
    return this;
  }

  clearPoints(): this {
    if (this.points.length > 0) this.relayout();
    this.points = [];
    return this;
  }

  /** The size that was set, in the region's own units; 0 where none was. */
  get authoredSize(): { readonly width: number; readonly height: number } {
    return this.size;
  }

  setSize(width: number, height: number): this {
    const size = { width: Math.max(finite(width), 0), height: Math.max(finite(height), 0) };
    if (size.width !== this.size.width || size.height !== this.size.height) this.relayout();
    this.size = size;
    return this;
  }

  setWidth(width: number): this {
    return this.setSize(width, this.size.height);
  }

  setHeight(height: number): this {
    return this.setSize(this.size.width, height);
  }

  /** Solved, in screen units: the safe area runs from (0, 0) to (0.8, 0.6). */
  get rect(): Rect {
    return this.tree.layout.rectOf(this);
  }

  /** Solved, in the region's own units and from the window's corner, as FrameXML measures. */
  get windowRect(): Rect {
    const { rect, effectiveScale } = this;
    const left = (rect.left - this.tree.window.left) / effectiveScale;
    return rectAt(left, rect.bottom / effectiveScale, this.width, this.height);
  }

  /** Solved, in the region's own units. */
  get width(): number {
    return widthOf(this.rect) / this.effectiveScale;
  }

  get height(): number {
    return heightOf(this.rect) / this.effectiveScale;
  }

  /** Screen units in one of the region's own. */
  get effectiveScale(): number {
    return this.owner?.effectiveScale ?? 1;
  }

  get shown(): boolean {
    return this.isShown && !this.isSuppressed;
  }

  /** Shown, and so are all the frames above it. */
  get visible(): boolean {
    return this.shown && (this.owner?.visible ?? true);
  }

  setShown(shown: boolean): this {
    if (shown === this.isShown) return this;
    this.isShown = shown;
    if (!this.isSuppressed && (this.owner?.visible ?? true)) this.visibilityChanged();
    return this;
  }

  /** Keeps it hidden whatever the code that owns it asks, as when a map hides a part of the console. */
  setSuppressed(isSuppressed: boolean): this {
    const wasVisible = this.visible;
    this.isSuppressed = isSuppressed;
    if (this.visible !== wasVisible) this.visibilityChanged();
    return this;
  }

  show(): this {
    return this.setShown(true);
  }

  hide(): this {
    return this.setShown(false);
  }

  get alpha(): number {
    return this.opacity;
  }

  setAlpha(alpha: number): this {
    const opacity = clamp(finite(alpha), 0, 1);
    if (opacity !== this.opacity) this.reorder();
    this.opacity = opacity;
    return this;
  }

  /** Takes the region out of the tree for good, and frees its name. */
  destroy(): void {
    this.hide();
    this.owner?.release(this);
    this.tree.unregister(this);
  }

  /** The width of the content in the region's own units, used where nothing else gives one. */
  naturalWidth(): number {
    return 0;
  }

  /** The height of the content at this width. */
  naturalHeight(_width: number): number {
    return 0;
  }

  /** Whether, with no anchor and no size, it covers its parent instead of sitting at its centre. */
  get fillsByDefault(): boolean {
    return false;
  }

  get clampedToScreen(): boolean {
    return false;
  }

  abstract paint(painter: Painter): void;

  /** Says that what `paint` draws has changed. */
  repaint(): void {
    if (this.visible) this.tree.drawing.invalidateLooks();
  }

  /** Says that its place in the order, or what it passes down to the regions below it, has changed. */
  reorder(): void {
    if (this.visible) this.tree.drawing.invalidate();
  }

  /** For the layout, when the rectangle is no longer known. */
  moved(): void {
    this.repaint();
  }

  /** Says that what the rectangle is solved from has changed. */
  relayout(): void {
    this.tree.layout.invalidate(this);
    this.moved();
  }

  protected visibilityChanged(): void {
    this.tree.drawing.invalidate();
  }
}
