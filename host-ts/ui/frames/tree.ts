import type { Warn } from "../../io/bytes/input-error.ts";
import { FrameClock } from "./clock.ts";
import { Drawing } from "./drawing/drawing.ts";
import { DEEPEST_NESTING, Frame } from "./frame.ts";
import { PIXEL_UNIT, type Rect, rectAt, SAFE_HEIGHT, SAFE_WIDTH } from "./geometry.ts";
import { FrameInput } from "./input.ts";
import { FRAME_CLASSES, type FrameKind, type FrameOfKind } from "./kinds.ts";
import { Layout } from "./layout.ts";
import type { Region, RegionClass, RegionOptions } from "./region.ts";
import { NO_SKIN, type Skin } from "./skin.ts";
import type { Font } from "./text/font.ts";
import { HEADLESS_MEASURER, type TextMeasurer } from "./text/measurer.ts";

export interface FrameOptions extends RegionOptions {
  /** The safe area unless given. A frame measures in its parent's units. */
  readonly parent?: Frame;
}

/** In the page's pixels. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
}

/** All the frames of one screen. It touches neither the page nor the GPU. */
export class FrameTree {
  readonly layout = new Layout(this);
  readonly drawing = new Drawing(this);
  readonly input = new FrameInput(this);
  readonly clock = new FrameClock();
  /** Named sets of type settings. Inheriting one copies it. */
  readonly fonts = new Map<string, Font>();
  /** The whole window, in FDF's units. */
  readonly root: Frame;
  /** 0.8 wide and centred; 0.6 high unless the window is narrower than 4:3. */
  readonly safeArea: Frame;
  /** The whole window in FrameXML's units, 768 to the height. */
  readonly uiParent: Frame;
  private readonly names = new Map<string, Region>();
  private readonly reported = new Set<string>();
  private readonly standIns: Region[] = [];
  private created = 0;
  private pixels: Viewport = { width: 1024, height: 768 };
  private bounds = rectAt(0, 0, SAFE_WIDTH, SAFE_HEIGHT);
  private currentSkin = NO_SKIN;
  private currentMeasurer = HEADLESS_MEASURER;

  constructor(private readonly warn: Warn) {
    this.root = new Frame(this, undefined, {});
    this.safeArea = this.createFrame("Frame", { parent: this.root });
    this.safeArea.setWidth(SAFE_WIDTH).setPoint("TOP").setPoint("BOTTOM").setLevel(0);
    this.uiParent = this.createFrame("Frame", { name: "UIParent", parent: this.root });
    this.uiParent.setScale(PIXEL_UNIT).setAllPoints().setLevel(0);
  }

  /** The one way that frames are made, whether by FDF, FrameXML, a script or the HUD. */
  createFrame<Kind extends FrameKind>(kind: Kind, options: FrameOptions = {}): FrameOfKind<Kind> {
    let parent = options.parent ?? this.safeArea;
    if (parent.depth >= DEEPEST_NESTING) {
      this.report(`frames are nested more than ${DEEPEST_NESTING} deep`);
      parent = parent.parent ?? parent;
    }
    const frame = new FRAME_CLASSES[kind](this, parent, options);
    parent.adopt(frame);
    return frame as FrameOfKind<Kind>;
  }

  /** The latest frame or region made with this name and context. */
  find(name: string, context = 0): Region | undefined {
    return this.names.get(nameKey(name, context));
  }

  /** As `find`, for code that cannot do without it; see `expect`. */
  get<Kind extends Region>(name: string, kind: RegionClass<Kind>, context = 0): Kind {
    return this.expect(this.find(name, context), name, kind);
  }

  /** A map may replace any file. What is absent or of another class is reported, and has an unseen stand-in. */
  expect<Kind extends Region>(found: Region | undefined, name: string, kind: RegionClass<Kind>): Kind {
    if (found instanceof kind) return found;
    this.report(
      found ? `frame ${name} is a ${found.kind}, which the interface cannot use` : `no frame ${name}`,
    );
    const standIn = this.standIns.find((region): region is Kind => region instanceof kind);
    if (standIn) return standIn;
    const parent = this.createFrame("Frame").hide();
    const frames = Object.values(FRAME_CLASSES).map((FrameClass) => new FrameClass(this, parent, {}));
    this.standIns.push(...frames, parent.createTexture(), parent.createFontString());
    return this.expect(found, name, kind);
  }

  /** Call once a picture, before drawing: raises `update`, `sizeChanged`, `enter` and `leave`. */
  advance(elapsedSeconds: number): void {
    this.clock.advance(elapsedSeconds);
    this.input.refreshHover();
  }

  get viewport(): Viewport {
    return this.pixels;
  }

  /** The window in screen units. On a wide one, `left` is negative. */
  get window(): Rect {
    return this.bounds;
  }

  get pixelsPerUnit(): number {
    return Math.min(this.pixels.width / SAFE_WIDTH, this.pixels.height / SAFE_HEIGHT);
  }

  resize(width: number, height: number): void {
    if (!(width > 0 && height > 0) || (width === this.pixels.width && height === this.pixels.height)) return;
    this.pixels = { width, height };
    const across = width / this.pixelsPerUnit;
    this.bounds = rectAt((SAFE_WIDTH - across) / 2, 0, across, height / this.pixelsPerUnit);
    this.root.relayoutAll();
  }

  /** From the page's pixels, which count down from the top, to screen units. */
  fromPixels(x: number, y: number): [x: number, y: number] {
    return [this.bounds.left + x / this.pixelsPerUnit, this.bounds.top - y / this.pixelsPerUnit];
  }

  toPixels(x: number, y: number): [x: number, y: number] {
    return [(x - this.bounds.left) * this.pixelsPerUnit, (this.bounds.top - y) * this.pixelsPerUnit];
  }

  get skin(): Skin {
    return this.currentSkin;
  }

  setSkin(skin: Skin): void {
    if (skin !== this.currentSkin) this.drawing.invalidate();
    this.currentSkin = skin;
  }

  get measurer(): TextMeasurer {
    return this.currentMeasurer;
  }

  setMeasurer(measurer: TextMeasurer): void {
    this.currentMeasurer = measurer;
    this.root.relayoutAll();
  }

  /** Warns, once for each message. */
  report(message: string): void {
    if (!this.reported.has(message)) this.warn(message);
    this.reported.add(message);
  }

  /** For a region's constructor. Returns its place in the order of creation. */
  register(region: Region): number {
    if (region.name) this.names.set(nameKey(region.name, region.context), region);
    return this.created++;
  }

  unregister(region: Region): void {
    const key = nameKey(region.name ?? "", region.context);
    if (this.names.get(key) === region) this.names.delete(key);
  }
}

function nameKey(name: string, context: number): string {
  return `${context}:${name}`;
}
