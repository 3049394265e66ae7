import type { Area } from "../../game/game-view.ts";
import type { Picture } from "../../io/texture/texture.ts";
import { LivePicture, texCoords } from "../frames/drawing/draw-items.ts";
import type { Painter } from "../frames/drawing/painter.ts";
import type { Frame } from "../frames/frame.ts";
import { type Color, type Rect, rectAt, widthOf } from "../frames/geometry.ts";
import { DEFAULT_FONT } from "../frames/text/font.ts";
import { layOutText } from "../frames/text/text-layout.ts";
import type { Canvas } from "../frames/widgets/canvas.ts";
import { playerColor } from "../player-colors.ts";
import { type Parts, type Place, place, TEXT_COLOR } from "./parts.ts";

const SIDE = 384;
const CHANNELS = 4;
const BORDER = 0.005;
const MARK = { side: 0.013, rim: 0.001, textSize: 0.01 };
const BLACK: Color = [0, 0, 0, 1];
const MARK_FONT = { ...DEFAULT_FONT, size: MARK.textSize, color: TEXT_COLOR, outline: true };

export interface MapPicture {
  readonly picture: Picture;
  /** The ground that it covers, and the part of that to show. An author's own picture has neither. */
  readonly ground?: { readonly whole: Area; readonly shown: Area };
}

export interface StartMark {
  readonly x: number;
  readonly y: number;
  readonly color: number;
  readonly label: string;
}

const UNIT_AREA: Area = { minX: 0, minY: 0, maxX: 1, maxY: 1 };

export function colorOf(color: number): Color {
  const [red, green, blue] = playerColor(color);
  return [red / 255, green / 255, blue / 255, 1];
}

/** A map from above, with its players' starts, in a square. */
export class MapPreview {
  /** One picture serves every map, so that browsing does not fill the atlas. */
  private readonly live = new LivePicture({
    width: SIDE,
    height: SIDE,
    pixels: new Uint8Array(SIDE * SIDE * CHANNELS),
  });
  private readonly canvas: Canvas;
  private shown: MapPicture | undefined;
  private marks: readonly StartMark[] = [];

  constructor(parts: Parts, parent: Frame, [left, top]: Place, side: number) {
    const well = parts.well(parent, [left, top, side, side]);
    const canvas = parent.tree.createFrame("Canvas", { parent: well });
    this.canvas = place(canvas, [BORDER, BORDER, side - 2 * BORDER, side - 2 * BORDER]);
    canvas.setPaint((painter, rect) => this.paint(painter, rect));
  }

  setPicture(shown: MapPicture | undefined): void {
    this.shown = shown;
    this.canvas.repaint();
    if (!shown) return;
    const { width, height, pixels } = shown.picture;
    for (let at = 0; at < SIDE * SIDE; at++) {
      const from =
        Math.floor((Math.floor(at / SIDE) * height) / SIDE) * width +
        Math.floor(((at % SIDE) * width) / SIDE);
      this.live.picture.pixels.set(pixels.subarray(from * CHANNELS, (from + 1) * CHANNELS), at * CHANNELS);
    }
    this.live.changed();
  }

  setMarks(marks: readonly StartMark[]): void {
    this.marks = marks;
    this.canvas.repaint();
  }

  private paint(painter: Painter, square: Rect): void {
    if (!this.shown) return;
    const { whole, shown } = this.shown.ground ?? { whole: UNIT_AREA, shown: UNIT_AREA };
    const [width, height] = [shown.maxX - shown.minX, shown.maxY - shown.minY];
    const scale = widthOf(square) / Math.max(width, height);
    const left = square.left + (widthOf(square) - width * scale) / 2;
    const bottom = square.bottom + (widthOf(square) - height * scale) / 2;
    const across = (x: number) => (x - whole.minX) / (whole.maxX - whole.minX);
    const down = (y: number) => (whole.maxY - y) / (whole.maxY - whole.minY);
    const coords = texCoords(across(shown.minX), across(shown.maxX), down(shown.maxY), down(shown.minY));
    painter.image(rectAt(left, bottom, width * scale, height * scale), {
      image: this.live,
      coords,
      blend: "opaque",
    });
    if (!this.shown.ground) return;
    for (const { x, y, color, label } of this.marks) {
      const around = (side: number) =>
        rectAt(
          left + (x - shown.minX) * scale - side / 2,
          bottom + (y - shown.minY) * scale - side / 2,
          side,
          side,
        );
      painter.fill(around(MARK.side + 2 * MARK.rim), BLACK);
      painter.fill(around(MARK.side), colorOf(color));
      painter.text(around(MARK.side), layOutText(this.canvas.tree.measurer, label, MARK_FONT, {}), MARK_FONT);
    }
  }
}
