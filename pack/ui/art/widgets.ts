// Borders, grounds and the faces of controls.
import type { Picture } from "../../../host-ts/io/texture/texture.ts";
import { smoothStep } from "../../kit/color.ts";
import { light } from "../paint/light.ts";
import { type Material, PATTERN_PERIOD, weathered } from "../paint/materials.ts";
import { blank, edgeStrip, painted, paste } from "../paint/pictures.ts";
import { channelsOf, DENSITY, Relief } from "../paint/relief.ts";
import { box, circle, grown, polygon, rim, type Shape, stroke } from "../paint/shapes.ts";
import { BEAM, jewel, TRIM, WALL, well } from "./fittings.ts";
import { BLACK, IRON, type Theme } from "./themes.ts";

const DIALOG_CORNER = 48;
const ICON_SIDE = 32;
/** The top bar's button, as parts of its texture of four states. */
const BAR_BUTTON = { width: 85, height: 22, textureSide: 128, statePitch: 32 };
const DISABLED_FACE = 0x26262a;

export function dimmed(color: number, factor: number): number {
  return channelsOf(color).reduce(
    (sum, channel) => sum * 256 + Math.min(Math.round(channel * factor), 255),
    0,
  );
}

export function paintDialogBorder(theme: Theme): Picture {
  const side = 3 * DIALOG_CORNER;
  const relief = new Relief([0, 0, side, side]);
  const inner = box(15, 15, side - 15, side - 15, 2);
  // A pattern would not meet itself where the tiles do.
  relief.lay(
    rim(inner, 10),
    { ...theme.beam, color: dimmed(theme.beam.color, 0.8), pattern: undefined },
    BEAM - 2,
    3,
  );
  relief
    .lay(rim(inner, 2), theme.trim, TRIM - 1, 1)
    .lay(rim(grown(inner, 9.5), 1.4), theme.trim, TRIM - 1, 0.7);
  for (const [x, across] of [
    [10, 1],
    [side - 10, -1],
  ]) {
    for (const [y, up] of [
      [10, 1],
      [side - 10, -1],
    ]) {
      const bracket = stroke(
        [
          [x + 24 * across, y],
          [x, y],
          [x, y + 24 * up],
        ],
        3,
      );
      relief.lay(bracket, theme.trim, TRIM, 1.6).lay(circle(x, y, 8), theme.beam, TRIM + 1, 2);
      jewel(relief, theme, x, y, 3.6);
    }
  }
  return edgeStrip(light(relief));
}

/** A thin rounded line. `margin` is the clear part of a tile outside it, of 16. */
export function paintThinBorder(material: Material, margin: number, width: number): Picture {
  const relief = new Relief([0, 0, 48, 48]);
  const edge = margin + width;
  const inner = box(edge, edge, 48 - edge, 48 - edge, 1.5);
  relief
    .lay(rim(grown(inner, -0.7), width + 1.4), BLACK, 0, 0.5)
    .lay(rim(inner, width), material, 1, width / 2);
  return edgeStrip(light(relief, 0.4));
}

/** Tiles without a seam. */
export function paintGround(color: number, alpha = 255): Picture {
  const relief = new Relief([0, 0, PATTERN_PERIOD, PATTERN_PERIOD], 1);
  relief.lay(box(-9, -9, PATTERN_PERIOD + 9, PATTERN_PERIOD + 9), weathered(color, 0.8, 0), 0, 0.1);
  const picture = light(relief);
  for (let at = 3; at < picture.pixels.length; at += 4) picture.pixels[at] = alpha;
  return picture;
}

/** Rounded from top to bottom, and stretched over a button. */
export function paintButtonFace(color: number, pushed = false): Picture {
  return painted(8, 32, (_, v) => {
    const shade = pushed ? 0.5 + 0.35 * v : 1.3 - 0.75 * v + 0.25 * smoothStep(0.3, 0, v);
    return [...channelsOf(color).map((channel) => channel * shade), 255];
  });
}

export function paintDisabledFace(): Picture {
  return paintButtonFace(DISABLED_FACE);
}

/** To be added to what lies beneath. */
export function paintGlow(color: number): Picture {
  return painted(64, 32, (u, v) => {
    const strength = smoothStep(0, 0.2, Math.min(u, 1 - u)) * smoothStep(0.1, 0.45, Math.min(v, 1 - v));
    return [...channelsOf(color), 90 * strength];
  });
}

/** A bright edge that fades inward, to be added over an icon. */
export function paintIconGlow(color: number): Picture {
  return painted(64, 64, (u, v) => [
    ...channelsOf(color),
    170 * smoothStep(0.13, 0, Math.min(u, v, 1 - u, 1 - v)),
  ]);
}

/** Normal, pushed, disabled and the highlight, one under another. */
export function paintBarButtons(theme: Theme): Picture {
  const { width, height, textureSide, statePitch } = BAR_BUTTON;
  const face = box(2.5, 2, width - 2.5, height - 2.5, 2);
  const states = [
    { color: theme.button, trim: theme.trim, bevel: 4 },
    { color: dimmed(theme.button, 0.7), trim: theme.trim, bevel: -3 },
    { color: DISABLED_FACE, trim: IRON, bevel: 4 },
  ].map(({ color, trim, bevel }) => {
    const relief = new Relief([0, 0, width, height]);
    return light(
      relief.lay(face, { color, gloss: 0.25 }, WALL, bevel).lay(rim(face, 1.1), trim, WALL + 1, 0.6),
    );
  });
  const glow = painted(width * DENSITY, height * DENSITY, (u, v) => {
    return [...channelsOf(theme.jewel), 90 * smoothStep(0, -6, face.distance(u * width, v * height))];
  });
  const sheet = blank(textureSide * DENSITY, textureSide * DENSITY);
  return [...states, glow].reduce(
    (all, state, row) => paste(all, state, 0, row * statePitch * DENSITY),
    sheet,
  );
}

/** A small piece drawn about the origin, in a square from -16 to 16. */
export function paintPiece(build: (relief: Relief) => void, halo = 0.6): Picture {
  const half = ICON_SIDE / 2;
  const relief = new Relief([-half, -half, half, half]);
  build(relief);
  return light(relief, halo);
}

export const SQUARE_SOCKET = box(-10, -10, 10, 10, 2);
export const ROUND_SOCKET = circle(0, 0, 11);

export function paintSocket(theme: Theme, shape: Shape): Picture {
  return paintPiece((relief) => well(relief, theme, shape, 2.4));
}

export function paintRim(material: Material, shape: Shape): Picture {
  return paintPiece((relief) => relief.lay(rim(shape, 2), material, 0, 1));
}

export function paintTick(material: Material): Picture {
  return paintPiece((relief) =>
    relief.lay(
      stroke(
        [
          [-7, 0],
          [-2, -6],
          [10, 11],
        ],
        2.6,
        1.4,
      ),
      material,
      0,
      2,
    ),
  );
}

export function paintKnob(theme: Theme): Picture {
  return paintPiece((relief) => {
    relief.lay(circle(0, 0, 12), theme.trim, BEAM, 4);
    jewel(relief, theme, 0, 0, 6);
  });
}

export function paintDot(material: Material): Picture {
  return paintPiece((relief) => relief.lay(circle(0, 0, 6.5), material, 0, 6));
}

export function paintArrow(material: Material): Picture {
  return paintPiece((relief) =>
    relief.lay(
      polygon([
        [-13, 9],
        [13, 9],
        [0, -11],
      ]),
      material,
      0,
      5,
    ),
  );
}

/** Grey, for the HUD to tint; or in a colour of its own. */
export function paintBarFill(color = 0xffffff): Picture {
  return painted(8, 16, (_, v) => {
    const shade = 0.55 + 0.45 * smoothStep(1, 0.3, v) - 0.2 * smoothStep(0.2, 0, v);
    return [...channelsOf(color).map((channel) => channel * shade), 255];
  });
}

export function paintBarBorder(theme: Theme, width: number, height: number): Picture {
  const relief = new Relief([0, 0, width, height]);
  return light(relief.lay(rim(box(1.3, 1.3, width - 1.3, height - 1.3, 1), 1.3), theme.trim, 0, 0.7));
}

/** The sockets of the training queue, for a backdrop 180 by 90 at the info panel's foot. */
export function paintQueue(theme: Theme): Picture {
  const relief = new Relief([310, 2, 490, 92]);
  well(relief, theme, box(320.5, 46.4, 347.3, 73.1, 1), 1.4);
  for (let slot = 0; slot < 6; slot++) {
    const left = 319.14 + slot * 28.125;
    well(relief, theme, box(left, 16.9, left + 20.4, 37.3, 1), 1);
  }
  return light(relief);
}
