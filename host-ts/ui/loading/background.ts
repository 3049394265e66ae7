// What lies behind a loading screen's words.
import { isModelFile, type LoadingModel } from "../../io/map/loading-art.ts";
import type { Painter } from "../frames/drawing/painter.ts";
import type { Frame } from "../frames/frame.ts";
import { type Color, heightOf, type Rect, rectAt, widthOf } from "../frames/geometry.ts";
import type { Region } from "../frames/region.ts";
import { Model } from "../frames/widgets/model.ts";

const MELEE_BACKGROUND = "LoadingMeleeBackground";
/** Of our own picture, which is cropped to fill the window. */
const PICTURE_ASPECT = 2;
const BLACK: Color = [0, 0, 0, 1];
const SHADE: Color = [0.02, 0.02, 0.04, 0.82];
const SHADE_MARGIN = 0.016;

function paintPicture(painter: Painter, window: Rect): void {
  const width = Math.max(widthOf(window), heightOf(window) * PICTURE_ASPECT);
  const left = window.left + (widthOf(window) - width) / 2;
  painter.image(rectAt(left, window.bottom, width, width / PICTURE_ASPECT), { image: MELEE_BACKGROUND });
}

function paintShade(painter: Painter, regions: readonly Region[]): void {
  const edges = (side: keyof Rect) => regions.map(({ rect }) => rect[side]);
  const around = {
    left: Math.min(...edges("left")) - SHADE_MARGIN,
    bottom: Math.min(...edges("bottom")) - SHADE_MARGIN,
    right: Math.max(...edges("right")) + SHADE_MARGIN,
    top: Math.max(...edges("top")) + SHADE_MARGIN,
  };
  painter.fill(around, SHADE);
}

/** A model has room painted on it for the panel's `contents`. A picture has none, so they get a shade. */
export function addBackground(page: Frame, own: LoadingModel | undefined, contents: readonly Region[]): void {
  const { tree } = page;
  const melee = tree.skin(MELEE_BACKGROUND) ?? "";
  const model = own ?? (isModelFile(melee) ? { file: melee, sequence: 0 } : undefined);
  if (model) page.get("LoadingBackground", Model).set({ ...model, isFlat: true });
  const ground = tree.createFrame("Canvas", { parent: tree.root }).setAllPoints().setStrata("BACKGROUND");
  ground.setPaint((painter, window) => {
    painter.fill(window, BLACK);
    if (model) return;
    paintPicture(painter, window);
    paintShade(painter, contents);
  });
}
