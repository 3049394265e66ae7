// The words that XML attributes and Lua methods share.
import type { Blend } from "../frames/drawing/draw-items.ts";
import { POINTS, type Point } from "../frames/geometry.ts";

export const POINT_NAMES = Object.keys(POINTS) as Point[];
export const JUSTIFY_H = ["LEFT", "CENTER", "RIGHT"] as const;
export const JUSTIFY_V = ["TOP", "MIDDLE", "BOTTOM"] as const;
export const ORIENTATIONS = ["horizontal", "vertical"] as const;

export const BLENDS = {
  BLEND: "blend",
  ALPHAKEY: "blend",
  ADD: "add",
  MOD: "modulate",
  DISABLE: "opaque",
} as const satisfies Record<string, Blend>;
export const BLEND_NAMES = Object.keys(BLENDS) as (keyof typeof BLENDS)[];

/** A button's art, by the word in `<NormalTexture>` and `SetNormalTexture`. A check mark lies over the face. */
export const BUTTON_PARTS = {
  Normal: { slot: "normal", layer: "ARTWORK", sublevel: 0 },
  Pushed: { slot: "pushed", layer: "ARTWORK", sublevel: 0 },
  Disabled: { slot: "disabled", layer: "ARTWORK", sublevel: 0 },
  Highlight: { slot: "highlight", layer: "HIGHLIGHT", sublevel: 0 },
  Checked: { slot: "checked", layer: "ARTWORK", sublevel: 1 },
  DisabledChecked: { slot: "disabledChecked", layer: "ARTWORK", sublevel: 1 },
} as const;
