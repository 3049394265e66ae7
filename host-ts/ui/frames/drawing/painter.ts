import { namesNoAsset } from "../../../io/files/asset-names.ts";
import { type Color, heightOf, intersection, isEmpty, type Rect, WHITE, widthOf } from "../geometry.ts";
import type { Font } from "../text/font.ts";
import type { TextLayout } from "../text/text-layout.ts";
import type { FrameTree } from "../tree.ts";
import { type Corners, type DrawItem, type ImageLook, type ModelLook, WHOLE_IMAGE } from "./draw-items.ts";

const JUSTIFY = { LEFT: 0, CENTER: 0.5, RIGHT: 1, TOP: 0, MIDDLE: 0.5, BOTTOM: 1 } as const;

/** What a region draws with. Rectangles are in screen units; fonts are in the region's own. */
export class Painter {
  readonly items: DrawItem[] = [];
  /** Of the region being painted. */
  scale = 1;
  alpha = 1;
  clip: Rect;

  constructor(private readonly tree: FrameTree) {
    this.clip = tree.window;
  }

  image(rect: Rect, look: ImageLook): void {
    if (isEmpty(intersection(rect, this.clip))) return;
    const { left, bottom, right, top } = rect;
    this.quad([left, top, left, bottom, right, top, right, bottom], look);
  }

  fill(rect: Rect, solid: Color): void {
    this.image(rect, { solid });
  }

  line(fromX: number, fromY: number, toX: number, toY: number, thickness: number, solid: Color): void {
    const length = Math.hypot(toX - fromX, toY - fromY);
    if (length === 0) return;
    const x = ((fromY - toY) / length) * (thickness / 2);
    const y = ((toX - fromX) / length) * (thickness / 2);
    this.quad([fromX + x, fromY + y, fromX - x, fromY - y, toX + x, toY + y, toX - x, toY - y], { solid });
  }

  /** Any four corners; two that coincide make a triangle. */
  quad(corners: Corners, look: ImageLook): void {
    const image = typeof look.image === "string" ? this.path(look.image) : look.image;
    if (!image && !look.solid) return;
    const color = this.faded(multiply(look.solid ?? WHITE, look.color ?? WHITE));
    const { gradient } = look;
    const from = gradient ? multiply(color, gradient.from) : color;
    const to = gradient ? multiply(color, gradient.to) : color;
    this.items.push({
      kind: "quad",
      image,
      corners,
      coords: look.coords ?? WHOLE_IMAGE,
      colors: gradient?.vertical ? [to, from, to, from] : [from, from, to, to],
      blend: look.blend ?? "blend",
      desaturated: look.desaturated ?? false,
      clip: this.clip,
    });
  }

  text(rect: Rect, layout: TextLayout, font: Font): void {
    const { scale, clip } = this;
    const { face, outline, shadowColor, shadowOffset } = font;
    const size = font.size * scale;
    const shadow = shadowColor && {
      color: this.faded(shadowColor),
      x: shadowOffset[0] * scale,
      y: shadowOffset[1] * scale,
    };
    const spare = heightOf(rect) - layout.height * scale;
    const top = rect.top - spare * JUSTIFY[font.justifyV] + font.offset[1] * scale;
    layout.lines.forEach((line, row) => {
      const bottom = top - size - row * (size + font.spacing * scale);
      if (bottom > clip.top || bottom + size < clip.bottom) return;
      let left = rect.left + (widthOf(rect) - line.width * scale) * JUSTIFY[font.justifyH];
      left += font.offset[0] * scale;
      for (const { text, color: own } of line.spans) {
        const color = this.faded(own ? [own[0], own[1], own[2], font.color[3]] : font.color);
        this.items.push({ kind: "text", text, face, size, left, bottom, color, shadow, outline, clip });
        left += this.tree.measurer.width(text, face) * size;
      }
    });
  }

  model(rect: Rect, look: ModelLook): void {
    const file = look.file && this.path(look.file);
    if (!file || isEmpty(intersection(rect, this.clip))) return;
    this.items.push({ kind: "model", ...look, file, rect, alpha: this.alpha, clip: this.clip });
  }

  clippedTo(rect: Rect, paint: () => void): void {
    const outer = this.clip;
    this.clip = intersection(outer, rect);
    paint();
    this.clip = outer;
  }

  private path(name: string): string | undefined {
    const path = this.tree.skin(name) ?? name;
    return namesNoAsset(path) ? undefined : path;
  }

  private faded(color: Color): Color {
    return this.alpha === 1 ? color : [color[0], color[1], color[2], color[3] * this.alpha];
  }
}

function multiply(first: Color, second: Color): Color {
  if (first === WHITE || second === WHITE) return first === WHITE ? second : first;
  return [first[0] * second[0], first[1] * second[1], first[2] * second[2], first[3] * second[3]];
}
