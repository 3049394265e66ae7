// The properties that say how one region looks, whatever is around it.
import { EDGE_TILES } from "../frames/drawing/backdrop.ts";
import { type Blend, texCoords } from "../frames/drawing/draw-items.ts";
import { FontString } from "../frames/font-string.ts";
import type { Frame } from "../frames/frame.ts";
import type { Font } from "../frames/text/font.ts";
import type { Texture } from "../frames/texture.ts";
import { TextFrame } from "../frames/widgets/text-frame.ts";
import type { Build } from "./build.ts";
import { given, type Properties } from "./template.ts";

const OPAQUE = 255;
const BLENDS = new Map<string, Blend>([
  ["ADD", "add"],
  ["DISABLE", "opaque"],
  ["MOD", "modulate"],
]);
const HORIZONTAL = ["LEFT", "CENTER", "RIGHT"] as const;
const VERTICAL = ["TOP", "MIDDLE", "BOTTOM"] as const;

export function fontOf(properties: Properties): Partial<Font> {
  return given({
    face: properties.string("Font", "FrameFont"),
    size: properties.number("Font", "FrameFont"),
    color: properties.color("FontColor"),
    highlightColor: properties.color("FontHighlightColor"),
    disabledColor: properties.color("FontDisabledColor"),
    shadowColor: properties.color("FontShadowColor"),
    shadowOffset: properties.pair("FontShadowOffset"),
    offset: properties.pair("FontJustificationOffset"),
    outline: properties.flags("FontFlags")?.includes("OUTLINE"),
    justifyH: HORIZONTAL.find((side) => properties.string("FontJustificationH") === `JUSTIFY${side}`),
    justifyV: VERTICAL.find((side) => properties.string("FontJustificationV") === `JUSTIFY${side}`),
  });
}

export function dressRegion(region: Texture | FontString, build: Build): void {
  const { properties } = build;
  region.setAlpha((properties.number("Alpha") ?? OPAQUE) / OPAQUE);
  if (region instanceof FontString) {
    dressText(region, build);
    return;
  }
  const coords = properties.numbers("TexCoord");
  region.set({
    image: properties.string("File"),
    coords: coords && texCoords(coords[0], coords[1], coords[2], coords[3]),
    blend: blendOf(properties.string("AlphaMode")),
  });
}

export function dressFrame(frame: Frame, build: Build): void {
  const { properties, type } = build;
  frame.id = properties.number("ID") ?? 0;
  frame.setAlpha((properties.number("Alpha") ?? OPAQUE) / OPAQUE);
  if (type === "DIALOG") frame.setFlags({ mouse: true });
  if (properties.flags("LayerStyle")?.includes("IGNORETRACKEVENTS")) frame.setFlags({ mouse: false });
  if (type === "BACKDROP" || properties.last("BackdropBackground", "BackdropEdgeFile")) {
    dressBackdrop(frame, properties);
  }
  if (type === "HIGHLIGHT") dressHighlight(frame, properties);
  if (frame instanceof TextFrame) dressText(frame.label, build);
}

function blendOf(mode: string | undefined): Blend | undefined {
  return BLENDS.get(mode?.toUpperCase() ?? "");
}

function dressText(label: FontString, { properties, library }: Build): void {
  const flags = properties.flags("FontFlags") ?? [];
  label.setFont(fontOf(properties)).setText(library.string(properties.string("Text") ?? ""));
  label.setOptions({
    reservedCharacters: properties.number("TextLength") ?? 0,
    wrap: !flags.includes("NOWRAP"),
    markup: !flags.includes("IGNORECOLORCODES"),
  });
}

function dressBackdrop(frame: Frame, properties: Properties): void {
  const [right = 0, top = 0, bottom = 0, left = 0] = properties.numbers("BackdropBackgroundInsets") ?? [];
  const corners = properties.flags("BackdropCornerFlags");
  frame.setBackdrop({
    background: properties.string("BackdropBackground"),
    tileSize: properties.has("BackdropTileBackground")
      ? (properties.number("BackdropBackgroundSize") ?? 0)
      : 0,
    mirrored: properties.has("BackdropMirrored"),
    insets: { left, bottom, right, top },
    edge: properties.string("BackdropEdgeFile"),
    edgeSize: properties.number("BackdropCornerSize") ?? 0,
    edgeTiles: EDGE_TILES.filter((tile) => corners?.includes(tile) ?? true),
  });
}

function dressHighlight(frame: Frame, properties: Properties): void {
  const texture = frame.createTexture({ layer: "BACKGROUND" });
  const blend = blendOf(properties.string("HighlightAlphaMode"));
  if (properties.flags("HighlightType")?.includes("SHADE"))
    texture.set({ solid: properties.color("HighlightColor") });
  else texture.set({ image: properties.string("HighlightAlphaFile"), blend });
}
