import type { Frame } from "../frames/frame.ts";
import { type Color, evenInsets } from "../frames/geometry.ts";
import type { StatusBar } from "../frames/widgets/status-bar.ts";
import { TROUGH } from "./style.ts";

/** Finer steps cannot be seen, and each one rebuilds the draw list. */
const STEPS = 200;

export function setFraction(bar: StatusBar, fraction: number, color?: Color): void {
  bar.range.setLimits(0, STEPS);
  bar.range.setValue(Math.ceil(fraction * STEPS));
  if (color) bar.fill.set({ color });
}

/** A thin bar on a dark ground, as for life or mana. */
export function createThinBar(parent: Frame, image: string, inset: number, name?: string): StatusBar {
  const bar = parent.tree.createFrame("StatusBar", { parent, name });
  bar.createTexture({ layer: "BACKGROUND" }).setSolid(TROUGH);
  bar.fill.setImage(image);
  return bar.setStyle({ insets: evenInsets(inset) });
}

/** Gives one of the FDF's bare bars its fill and its border, as the game does in code. */
export function dressBar(bar: StatusBar, fill: string, border: string): StatusBar {
  bar.createTexture({ layer: "BACKGROUND" }).setSolid(TROUGH);
  bar.createTexture({ layer: "ARTWORK" }).setImage(border);
  bar.fill.setImage(fill);
  return bar;
}
