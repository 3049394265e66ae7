// Textures, font strings and font objects from XML.
import { texCoords } from "../frames/drawing/draw-items.ts";
import type { FontString } from "../frames/font-string.ts";
import type { Frame } from "../frames/frame.ts";
import type { LayerOptions } from "../frames/layered-region.ts";
import { LAYERS } from "../frames/order.ts";
import type { Texture } from "../frames/texture.ts";
import { applyCommonAttributes, applyCommonChild } from "./build-layout.ts";
import { assetPath, limitText, type UiContext } from "./context.ts";
import { type FontHolder, FontObject, fontSize } from "./font-object.ts";
import { nameList } from "./name-list.ts";
import { type Lineage, mergeAttributes } from "./templates.ts";
import { BLEND_NAMES, BLENDS, JUSTIFY_H, JUSTIFY_V, ORIENTATIONS } from "./vocabulary.ts";
import { attribute, childNamed, flagAttribute, measures, numberAttribute, type XmlElement } from "./xml.ts";
import { atElement, choiceAttribute, colorOf, offsetOf, textAttribute, unsupported } from "./xml-values.ts";

function applyTextureChild(texture: Texture, child: XmlElement): void {
  if (child.tag === "color") {
    // Beside a file it tints the image; alone it is the texture.
    if (texture.look.image) texture.set({ color: colorOf(child) });
    else texture.setSolid(colorOf(child));
  } else if (child.tag === "texcoords") {
    const [left = 0, right = 1, top = 0, bottom = 1] = measures(child, "left", "right", "top", "bottom");
    texture.set({ coords: texCoords(left, right, top, bottom) });
  } else if (child.tag === "gradient") {
    const vertical = choiceAttribute(child, "orientation", ORIENTATIONS) === "vertical";
    const [from, to] = ["mincolor", "maxcolor"].map((tag) => colorOf(childNamed(child, tag)));
    texture.set({ gradient: { vertical, from, to } });
    if (!texture.look.image && !texture.look.solid) texture.setSolid();
  } else {
    throw unsupported();
  }
}

export function applyTexture(ui: UiContext, texture: Texture, lineage: Lineage): void {
  const merged = mergeAttributes(lineage);
  if (!merged) return;
  atElement(ui, merged, () => {
    applyCommonAttributes(ui, texture, merged);
    const file = attribute(merged, "file");
    if (file) texture.setImage(assetPath(ui, file));
    const blend = choiceAttribute(merged, "alphamode", BLEND_NAMES);
    texture.set({ blend: blend && BLENDS[blend], desaturated: flagAttribute(merged, "desaturated") });
  });
  for (const child of lineage.flatMap((element) => element.children)) {
    atElement(ui, child, () => applyCommonChild(ui, texture, child) || applyTextureChild(texture, child));
  }
}

export function buildTexture(ui: UiContext, owner: Frame, element: XmlElement, place: LayerOptions): Texture {
  const texture = ui.widgets.createTexture(owner, { ...place, name: attribute(element, "name") });
  applyTexture(ui, texture, ui.templates.lineageOf(element));
  return texture;
}

export function inheritFont(ui: UiContext, holder: FontHolder, name: string, place: string): void {
  const base = ui.widgets.find(name, FontObject);
  if (base) holder.setFont(base.stated);
  else ui.runner.report(`${place}: font template ${name} is absent`, name);
}

function applyFontAttributes(holder: FontHolder, element: XmlElement): void {
  const outline = attribute(element, "outline");
  const height = numberAttribute(element, "height");
  const stated = {
    face: attribute(element, "font"),
    size: height && fontSize(height),
    spacing: numberAttribute(element, "spacing"),
    outline: outline === undefined ? undefined : outline.toUpperCase() !== "NONE",
    justifyH: choiceAttribute(element, "justifyh", JUSTIFY_H),
    justifyV:
      attribute(element, "justifyv") === "CENTER"
        ? "MIDDLE"
        : choiceAttribute(element, "justifyv", JUSTIFY_V),
  };
  holder.setFont(Object.fromEntries(Object.entries(stated).filter(([, value]) => value !== undefined)));
}

function applyFontChild(holder: FontHolder, child: XmlElement): void {
  if (child.tag === "color") {
    holder.setFont({ color: colorOf(child) });
  } else if (child.tag === "fontheight") {
    holder.setFont({ size: fontSize(measures(child, "val")[0] ?? holder.font.size) });
  } else if (child.tag === "shadow") {
    const shadowOffset = offsetOf(childNamed(child, "offset") ?? child);
    holder.setFont({ shadowOffset, shadowColor: colorOf(childNamed(child, "color")) });
  } else {
    throw unsupported();
  }
}

/** The base is copied first, so anything stated after it wins. `takes` claims the children that are not type. */
export function applyFont(
  ui: UiContext,
  holder: FontHolder,
  element: XmlElement,
  takes = (_child: XmlElement) => false,
): void {
  for (const name of nameList(attribute(element, "inherits") ?? attribute(element, "style"))) {
    if (!ui.templates.has(name)) inheritFont(ui, holder, name, element.place);
  }
  atElement(ui, element, () => applyFontAttributes(holder, element));
  for (const child of element.children)
    atElement(ui, child, () => takes(child) || applyFontChild(holder, child));
}

export function applyFontString(ui: UiContext, text: FontString, lineage: Lineage): void {
  const merged = mergeAttributes(lineage);
  if (!merged) return;
  atElement(ui, merged, () => {
    applyCommonAttributes(ui, text, merged);
    text.setText(limitText(textAttribute(ui, merged) ?? ""));
    const wrap = flagAttribute(merged, "wordwrap") ?? true;
    text.setOptions({ wrap, maxLines: numberAttribute(merged, "maxlines") ?? 0 });
  });
  for (const element of lineage) applyFont(ui, text, element, (child) => applyCommonChild(ui, text, child));
}

/** A font string's `inherits` usually names a font object, but may name a virtual font string. */
export function fontStringLineage(ui: UiContext, element: XmlElement): Lineage {
  const names = nameList(attribute(element, "inherits")).filter((name) => ui.templates.has(name));
  return [...ui.templates.inherited(names, element.place), element];
}

function buildFontString(ui: UiContext, owner: Frame, element: XmlElement, place: LayerOptions): FontString {
  const text = ui.widgets.createFontString(owner, { ...place, name: attribute(element, "name") });
  applyFontString(ui, text, fontStringLineage(ui, element));
  return text;
}

export function buildLayer(ui: UiContext, owner: Frame, element: XmlElement): void {
  const place = {
    layer: choiceAttribute(element, "level", LAYERS),
    sublevel: numberAttribute(element, "texturesublevel"),
  };
  for (const child of element.children) {
    atElement(ui, child, () => {
      if (child.tag === "texture") buildTexture(ui, owner, child, place);
      else if (child.tag === "fontstring") buildFontString(ui, owner, child, place);
      else throw unsupported();
    });
  }
}
