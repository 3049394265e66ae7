// What is shown of a map while it loads. The bar is the page's own, so that it moves while no frame is drawn.
import { isModelFile, type LoadingModel } from "../../io/map/loading-art.ts";
import type { MapInfo } from "../../io/map/map-info.ts";
import type { FdfLibrary } from "../fdf/library.ts";
import { type Color, heightOf, rectAt, widthOf } from "../frames/geometry.ts";
import { escapeMarkup } from "../frames/text/markup.ts";
import type { FrameTree } from "../frames/tree.ts";
import { mapTitle, ownText } from "../wording/map-texts.ts";
import { Parts } from "./parts.ts";

const MELEE_BACKGROUND = "LoadingMeleeBackground";
/** Of our own picture, which is cropped to fill the window. */
const PICTURE_ASPECT = 2;
const BLACK: Color = [0, 0, 0, 1];
const PANEL_COLOR: Color = [0.02, 0.02, 0.04, 0.82];
const WORDS = { left: 0.14, top: 0.11, width: 0.52, gap: 0.012, padding: 0.02, mostLines: 20 };

interface Words {
  readonly title: string;
  readonly subtitle: string;
  readonly text: string;
}

/** With its colour codes. */
function written(text: string): string {
  return ownText(text) ? text.trim() : "";
}

/** A model often has its words painted on it, so only the plain background falls back on the map's name. */
function wordsOf(file: string, info: MapInfo, hasModel: boolean): Words {
  const { title, subtitle, text } = info.loadingScreen;
  const own = { title: written(title), subtitle: written(subtitle), text: written(text) };
  if (hasModel) return own;
  return {
    ...own,
    title: own.title || escapeMarkup(mapTitle({ file, info })),
    text: own.text || written(info.description),
  };
}

function addBackground(tree: FrameTree, own: LoadingModel | undefined): void {
  const melee = tree.skin(MELEE_BACKGROUND) ?? "";
  const model = own ?? (isModelFile(melee) ? { file: melee, sequence: 0 } : undefined);
  const ground = tree.createFrame("Canvas", { parent: tree.root }).setAllPoints().setStrata("BACKGROUND");
  ground.setPaint((painter, rect) => {
    painter.fill(rect, BLACK);
    const width = Math.max(widthOf(rect), heightOf(rect) * PICTURE_ASPECT);
    const picture = rectAt(
      rect.left + (widthOf(rect) - width) / 2,
      rect.bottom,
      width,
      width / PICTURE_ASPECT,
    );
    if (!model) painter.image(picture, { image: MELEE_BACKGROUND });
  });
  if (model)
    tree
      .createFrame("Model")
      .setAllPoints()
      .setStrata("LOW")
      .set({ ...model, isFlat: true });
}

/** `fdf` needs no templates. `model` is the map's own or its campaign's. */
export function buildLoadingPage(
  fdf: FdfLibrary,
  file: string,
  info: MapInfo,
  model: LoadingModel | undefined,
): void {
  const { tree } = fdf;
  const parts = new Parts(fdf);
  addBackground(tree, model);
  const { title, subtitle, text } = wordsOf(file, info, model !== undefined);
  const { left, width, gap, padding, mostLines } = WORDS;
  const frame = parts.group(tree.safeArea);
  let top = WORDS.top;
  const lines = [
    { words: title, style: "heading", size: 0.032, maxLines: 2 },
    { words: subtitle, style: "label", size: 0.016, maxLines: 2 },
    { words: text, style: "body", size: 0.013, maxLines: mostLines },
  ] as const;
  for (const { words, style, size, maxLines } of lines.filter((line) => line.words !== "")) {
    const shown = parts.text(frame, [left, top, width], style, words).setFont({ size, justifyH: "CENTER" });
    top += shown.setOptions({ maxLines }).height + gap;
  }
  if (top === WORDS.top) return;
  const panel = [
    left - padding,
    WORDS.top - padding,
    width + 2 * padding,
    top - gap - WORDS.top + 2 * padding,
  ] as const;
  parts
    .group(tree.safeArea, panel)
    .setLevel(frame.level - 1)
    .setBackdrop({ solid: PANEL_COLOR });
}
