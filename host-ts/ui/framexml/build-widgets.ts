// The elements and attributes that only some types of frame have.
import type { Frame } from "../frames/frame.ts";
import { LAYERS } from "../frames/order.ts";
import { Button } from "../frames/widgets/button.ts";
import { CheckBox } from "../frames/widgets/check-box.ts";
import { EditBox } from "../frames/widgets/edit-box.ts";
import { Model } from "../frames/widgets/model.ts";
import { Slider } from "../frames/widgets/slider.ts";
import { StatusBar } from "../frames/widgets/status-bar.ts";
import { TextArea } from "../frames/widgets/text-area.ts";
import {
  applyFont,
  applyFontString,
  applyTexture,
  buildTexture,
  fontStringLineage,
} from "./build-regions.ts";
import { assetPath, limitText, type UiContext } from "./context.ts";
import { normalFont, styleFont } from "./font-holders.ts";
import { FontObject } from "./font-object.ts";
import { BUTTON_PARTS, ORIENTATIONS } from "./vocabulary.ts";
import { fillOf, labelOf } from "./widget-parts.ts";
import { attribute, flagAttribute, numberAttribute, type XmlElement } from "./xml.ts";
import { choiceAttribute, colorOf, insetsOf, offsetOf, textAttribute, unsupported } from "./xml-values.ts";

const PARTS_BY_TAG = new Map(
  Object.entries(BUTTON_PARTS).map(([word, part]) => [`${word.toLowerCase()}texture`, part]),
);
const COLOR_SELECT_ART = /^color(wheel|value)(thumb)?texture$/;

function applyButtonChild(ui: UiContext, button: Button, child: XmlElement): void {
  const part = PARTS_BY_TAG.get(child.tag);
  if (part) {
    button.setPart(part.slot, buildTexture(ui, button, child, part));
  } else if (child.tag === "buttontext") {
    applyFontString(ui, labelOf(ui, button, attribute(child, "name")), fontStringLineage(ui, child));
  } else if (child.tag === "normalfont") {
    applyFont(ui, normalFont(button), child);
  } else if (child.tag === "highlightfont" || child.tag === "disabledfont") {
    const font = new FontObject(undefined);
    applyFont(ui, font, child);
    button.setStyle(
      child.tag === "highlightfont" ? { highlightFont: font.stated } : { disabledFont: font.stated },
    );
  } else if (child.tag === "normalcolor" || child.tag === "color") {
    normalFont(button).setFont({ color: colorOf(child) });
  } else if (child.tag === "pushedtextoffset") {
    button.setStyle({ pushedTextOffset: offsetOf(child) });
  } else {
    throw unsupported();
  }
}

export function applyWidgetChild(ui: UiContext, frame: Frame, child: XmlElement): void {
  const { tag } = child;
  if (frame instanceof Button) {
    applyButtonChild(ui, frame, child);
  } else if (frame instanceof Slider && tag === "thumbtexture") {
    frame.thumb?.hide();
    frame.setThumb(buildTexture(ui, frame, child, { layer: "OVERLAY" }));
  } else if (frame instanceof StatusBar && tag === "bartexture") {
    applyTexture(ui, fillOf(ui, frame, attribute(child, "name")), ui.templates.lineageOf(child));
  } else if (frame instanceof StatusBar && tag === "barcolor") {
    frame.fill.set({ color: colorOf(child) });
  } else if ((frame instanceof EditBox || frame instanceof TextArea) && tag === "fontstring") {
    applyFont(ui, styleFont(frame), child);
  } else if (frame instanceof EditBox && tag === "textinsets") {
    frame.setStyle({ insets: insetsOf(child) });
  } else if (ui.widgets.typeOf(frame) === "ColorSelect" && COLOR_SELECT_ART.test(tag)) {
    buildTexture(ui, frame, child, {});
  } else {
    throw unsupported();
  }
}

/** The range comes before the value, which would otherwise be clamped to the default range. */
function applyRange(frame: Slider | StatusBar, merged: XmlElement): void {
  const { range } = frame;
  range.setLimits(numberAttribute(merged, "minvalue") ?? 0, numberAttribute(merged, "maxvalue") ?? 1);
  range.setStep(numberAttribute(merged, "valuestep") ?? 0);
  range.setValue(numberAttribute(merged, "defaultvalue") ?? range.min);
  frame.setStyle({ orientation: choiceAttribute(merged, "orientation", ORIENTATIONS) ?? "horizontal" });
}

/** After the frame's children, since its text goes to the label that they may declare. */
export function applyWidgetAttributes(ui: UiContext, frame: Frame, merged: XmlElement): void {
  const text = textAttribute(ui, merged);
  const file = attribute(merged, "file");
  if (frame instanceof Button && text !== undefined) labelOf(ui, frame).setText(limitText(text));
  if (frame instanceof CheckBox) frame.setChecked(flagAttribute(merged, "checked") ?? false);
  if (frame instanceof Slider || frame instanceof StatusBar) applyRange(frame, merged);
  if (frame instanceof StatusBar) {
    frame.fill.setLayer(choiceAttribute(merged, "drawlayer", LAYERS) ?? frame.fill.layer);
  }
  if (frame instanceof Model && file) frame.set({ file: assetPath(ui, file, ".mdx") });
  if (frame instanceof EditBox) {
    frame.setStyle({
      maxLetters: numberAttribute(merged, "letters") ?? 0,
      numeric: flagAttribute(merged, "numeric") ?? false,
      password: flagAttribute(merged, "password") ?? false,
    });
  }
}
