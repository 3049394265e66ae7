import type { Picture } from "../../io/texture/texture.ts";
import {
  type Corners,
  type DrawItem,
  type ImageSource,
  type LivePicture,
  type ModelItem,
  type QuadItem,
  type TextItem,
  texCoords,
} from "../../ui/frames/drawing/draw-items.ts";
import type { Color, Rect } from "../../ui/frames/geometry.ts";
import type { Device } from "../gl/device.ts";
import { Atlas, type AtlasPlace } from "./atlas.ts";
import type { FramePictures } from "./frame-pictures.ts";
import { legibleInOutline } from "./legible-ink.ts";
import { modelViewSize } from "./model-views.ts";
import { cornersOf, type PixelBox, QuadList } from "./quad-list.ts";
import { SOURCE_GLYPHS, SOURCE_IMAGES, SOURCE_MODEL, SOURCE_NONE } from "./quad-shaders.ts";
import type { Typesetter } from "./typesetter.ts";

/** A model must be drawn into its texture before the quad that shows it. */
export interface ModelBreak {
  readonly item: ModelItem;
  readonly quad: number;
  readonly size: { readonly width: number; readonly height: number };
}

/** Larger text is drawn at this size and enlarged. */
const LARGEST_GLYPH_PIXELS = 256;
const NOWHERE: AtlasPlace = { x: 0, y: 0, width: 1, height: 1 };
const UPSIDE_DOWN = texCoords(0, 1, 1, 0);
const OUTLINE_IN_FONT_SIZES = 0.06;
const OUTLINE_STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);

/** Turns a draw list into quads on whole pixels, and puts what they show into the atlases. */
export class QuadBuilder {
  readonly quads = new QuadList();
  readonly images: Atlas<Picture>;
  readonly glyphs: Atlas<string>;
  models: ModelBreak[] = [];
  private readonly live = new Map<LivePicture, { place: AtlasPlace; version: number | undefined }>();
  private window: Rect = { left: 0, bottom: 0, right: 1, top: 1 };
  private pixelsPerUnit = 1;

  constructor(
    device: Device,
    private readonly pictures: FramePictures,
    private readonly typesetter: Typesetter,
  ) {
    this.images = new Atlas(device);
    this.glyphs = new Atlas(device);
  }

  /** A full atlas is emptied of what is no longer shown, and grows if that is not enough. False if it is still full. */
  build(items: readonly DrawItem[], window: Rect, pixelsPerUnit: number): boolean {
    this.window = window;
    this.pixelsPerUnit = pixelsPerUnit;
    const full = () => [this.images, this.glyphs].filter((atlas) => atlas.overflowed);
    this.addAll(items);
    for (const larger of [false, true]) {
      if (full().length === 0) break;
      for (const atlas of full()) atlas.clear(larger);
      this.addAll(items);
    }
    return full().length === 0;
  }

  /** Uploads the live pictures that have changed, and says whether there were any. */
  refreshLivePictures(): boolean {
    let changed = false;
    for (const [source, shown] of this.live) {
      if (shown.version === source.version) continue;
      shown.version = source.version;
      this.images.upload(shown.place, source.picture);
      changed = true;
    }
    return changed;
  }

  private addAll(items: readonly DrawItem[]): void {
    const unseen = new Set(this.live.keys());
    this.quads.count = 0;
    this.models = [];
    for (const item of items) {
      if (item.kind === "text") this.addText(item);
      else if (item.kind === "model") this.addModel(item);
      else this.addQuad(item);
      if (item.kind === "quad" && typeof item.image === "object") unseen.delete(item.image);
    }
    for (const source of unseen) this.live.delete(source);
  }

  private addQuad(item: QuadItem): void {
    const place = item.image ? this.placeOf(item.image) : NOWHERE;
    if (!place) return;
    const { colors, coords, blend, desaturated } = item;
    const source = item.image ? SOURCE_IMAGES : SOURCE_NONE;
    const corners = this.pixelCorners(item.corners);
    this.quads.add({ corners, clip: this.box(item.clip), colors, source, place, coords, blend, desaturated });
  }

  private placeOf(image: ImageSource): AtlasPlace | undefined {
    const picture = typeof image === "string" ? this.pictures.picture(image) : image.picture;
    const place = picture && this.images.place(picture, () => picture);
    if (typeof image === "string") return place;
    if (!place) this.live.delete(image);
    else if (this.live.get(image)?.place !== place) this.live.set(image, { place, version: undefined });
    return place;
  }

  private addText(item: TextItem): void {
    const { typesetter } = this;
    const size = item.size * this.pixelsPerUnit;
    if (!(size >= 1)) return;
    const drawnSize = Math.min(Math.round(size * 4) / 4, LARGEST_GLYPH_PIXELS);
    const zoom = size > LARGEST_GLYPH_PIXELS ? size / drawnSize : 1;
    const margin = typesetter.margin(drawnSize) * zoom;
    const top = Math.round(this.y(item.bottom + item.size)) - margin;
    const clip = this.box(item.clip);
    const words = typesetter.pieces(item.text, item.face).flatMap(({ text, start }) => {
      const left = Math.round(this.x(item.left) + start * size) - margin;
      if (left > clip[2] || left + typesetter.width(text, item.face) * size + 2 * margin < clip[0]) return [];
      const key = `${item.face}\n${drawnSize}\n${text}`;
      const place = this.glyphs.place(key, () => typesetter.draw(text, item.face, drawnSize));
      return place ? [{ left, place }] : [];
    });
    for (const { x, y, color } of this.inkings(item, size)) {
      for (const { left, place } of words) {
        const box: PixelBox = [
          left + x,
          top + y,
          left + x + place.width * zoom,
          top + y + place.height * zoom,
        ];
        this.quads.add({ corners: cornersOf(box), clip, colors: [color], source: SOURCE_GLYPHS, place });
      }
    }
  }

  /** The shadow, the outline and the text itself, each as an offset in pixels. */
  private inkings(
    { shadow, outline, color }: TextItem,
    size: number,
  ): { x: number; y: number; color: Color }[] {
    const whole = (units: number) =>
      Math.sign(units) * Math.max(Math.round(Math.abs(units) * this.pixelsPerUnit), 1);
    const reach = Math.max(Math.round(size * OUTLINE_IN_FONT_SIZES), 1);
    const black: Color = [0, 0, 0, color[3]];
    return [
      ...(shadow ? [{ x: whole(shadow.x), y: -whole(shadow.y), color: shadow.color }] : []),
      ...(outline ? OUTLINE_STEPS.map(([x, y]) => ({ x: x * reach, y: y * reach, color: black })) : []),
      { x: 0, y: 0, color: outline ? legibleInOutline(color) : color },
    ];
  }

  private addModel(item: ModelItem): void {
    const box = this.box(item.rect);
    const size = modelViewSize(box[2] - box[0], box[3] - box[1]);
    this.models.push({ item, quad: this.quads.count, size });
    this.quads.add({
      corners: cornersOf(box),
      clip: this.box(item.clip),
      colors: [[1, 1, 1, item.alpha]],
      source: SOURCE_MODEL,
      place: { x: 0, y: 0, ...size },
      coords: UPSIDE_DOWN,
    });
  }

  private x(units: number): number {
    return (units - this.window.left) * this.pixelsPerUnit;
  }

  private y(units: number): number {
    return (this.window.top - units) * this.pixelsPerUnit;
  }

  /** The nudge makes two edges that differ only by rounding error fall on the same pixel. */
  private box({ left, top, right, bottom }: Rect): PixelBox {
    const snap = (pixels: number) => Math.round(pixels + 1e-4);
    return [snap(this.x(left)), snap(this.y(top)), snap(this.x(right)), snap(this.y(bottom))];
  }

  /** An upright rectangle is put on whole pixels, and keeps at least one of them each way. */
  private pixelCorners(corners: Corners): Corners {
    const [left, top, lowerX, bottom, right, rightY, farX, farY] = corners;
    if (
      left === lowerX &&
      top === rightY &&
      right === farX &&
      bottom === farY &&
      left < right &&
      bottom < top
    ) {
      const box = this.box({ left, top, right, bottom });
      return cornersOf([box[0], box[1], Math.max(box[2], box[0] + 1), Math.max(box[3], box[1] + 1)]);
    }
    return [
      this.x(left),
      this.y(top),
      this.x(lowerX),
      this.y(bottom),
      this.x(right),
      this.y(rightY),
      this.x(farX),
      this.y(farY),
    ];
  }
}
