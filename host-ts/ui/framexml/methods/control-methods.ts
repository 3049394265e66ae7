import type { LuaArguments } from "../../../lua/arguments.ts";
import { FontString } from "../../frames/font-string.ts";
import { Frame } from "../../frames/frame.ts";
import { WHITE } from "../../frames/geometry.ts";
import type { LayerOptions } from "../../frames/layered-region.ts";
import type { Region } from "../../frames/region.ts";
import { Texture } from "../../frames/texture.ts";
import { Button } from "../../frames/widgets/button.ts";
import { CheckBox } from "../../frames/widgets/check-box.ts";
import { Control } from "../../frames/widgets/control.ts";
import { Cooldown } from "../../frames/widgets/cooldown.ts";
import { Model } from "../../frames/widgets/model.ts";
import { ScrollFrame } from "../../frames/widgets/scroll-frame.ts";
import { Slider } from "../../frames/widgets/slider.ts";
import { StatusBar } from "../../frames/widgets/status-bar.ts";
import { assetPath, type UiContext } from "../context.ts";
import { normalFont } from "../font-holders.ts";
import { FontObject } from "../font-object.ts";
import { BLEND_NAMES, BLENDS, BUTTON_PARTS, ORIENTATIONS } from "../vocabulary.ts";
import { fillOf, labelOf } from "../widget-parts.ts";
import { action, colorAt, type Methods, methodsOf, widgetAt } from "./method.ts";
import { formattedText, textGiven } from "./text-methods.ts";
import { setTexture } from "./texture-methods.ts";

/** A texture as it is; or a path, shown on the part that is there already or on a new one. */
function partGiven(
  ui: UiContext,
  given: LuaArguments,
  owner: Frame,
  old: Region | undefined,
  place: LayerOptions,
) {
  if (typeof given.values[0] === "object")
    return widgetAt(ui, given, 0, Texture).setLayer(place.layer ?? "ARTWORK");
  const texture = old instanceof Texture ? old : ui.widgets.createTexture(owner, place);
  setTexture(texture, given, ui);
  return texture;
}

function buttonPartMethods(): Methods<Button> {
  const methods: Methods<Button> = {};
  for (const [word, part] of Object.entries(BUTTON_PARTS)) {
    methods[`Get${word}Texture`] = (button, _, ui) => ui.widgets.tableOf(button.part(part.slot));
    methods[`Set${word}Texture`] = (button, given, ui) => {
      const texture = partGiven(ui, given, button, button.part(part.slot), part);
      if (word === "Highlight" && typeof given.values[0] === "string") {
        texture.set({ blend: BLENDS[given.choice(1, BLEND_NAMES, "ADD")] });
      }
      button.setPart(part.slot, texture);
    };
  }
  return methods;
}

function fontGiven(ui: UiContext, given: LuaArguments) {
  return widgetAt(ui, given, 0, FontObject).stated;
}

const RANGE: Methods<Slider | StatusBar> = {
  SetMinMaxValues: ({ range }, given) => range.setLimits(given.number(0), given.number(1)),
  GetMinMaxValues: ({ range }) => [range.min, range.max],
  SetValue: ({ range }, given) => range.setValue(given.number(0)),
  GetValue: ({ range }) => range.value,
  SetOrientation: action((frame, given) => frame.setStyle({ orientation: given.choice(0, ORIENTATIONS) })),
  GetOrientation: (frame) => frame.style.orientation.toUpperCase(),
};

function setStatusBarTexture(bar: StatusBar, given: LuaArguments, ui: UiContext): void {
  if (typeof given.values[0] === "object") bar.fill.set(widgetAt(ui, given, 0, Texture).hide().look);
  else setTexture(bar.fill, given, ui);
}

export const CONTROL_METHODS = [
  methodsOf(Control, {
    Enable: action((control) => control.setEnabled(true)),
    Disable: action((control) => control.setEnabled(false)),
    SetEnabled: action((control, given) => control.setEnabled(given.flag(0))),
    IsEnabled: (control) => control.enabled,
  }),
  methodsOf(Button, {
    ...buttonPartMethods(),
    SetText: action((button, given, ui) => labelOf(ui, button).setText(textGiven(given, ui))),
    SetFormattedText: action((button, given, ui) => labelOf(ui, button).setText(formattedText(given, ui))),
    GetText: (button) => button.text || undefined,
    GetTextWidth: (button) => button.label?.textWidth ?? 0,
    GetFontString: (button, _, ui) => ui.widgets.tableOf(button.label),
    SetFontString: action((button, given, ui) => button.setLabel(widgetAt(ui, given, 0, FontString))),
    SetNormalFontObject: action((button, given, ui) => normalFont(button).setFont(fontGiven(ui, given))),
    SetHighlightFontObject: action((button, given, ui) =>
      button.setStyle({ highlightFont: fontGiven(ui, given) }),
    ),
    SetDisabledFontObject: action((button, given, ui) =>
      button.setStyle({ disabledFont: fontGiven(ui, given) }),
    ),
    SetPushedTextOffset: action((button, given) =>
      button.setStyle({ pushedTextOffset: [given.number(0), given.number(1)] }),
    ),
    LockHighlight: action((button) => button.setFlags({ highlightLocked: true })),
    UnlockHighlight: action((button) => button.setFlags({ highlightLocked: false })),
    SetButtonState: action((button, given) =>
      button.setStyle({ lockedDown: given.choice(0, ["NORMAL", "PUSHED"]) === "PUSHED" }),
    ),
    GetButtonState: (button) => (button.pushed ? "PUSHED" : "NORMAL"),
    Click(button, given, ui) {
      if (!button.enabled) return;
      if (button instanceof CheckBox) button.setChecked(!button.checked);
      ui.handlers.click(button, given.string(0, "LeftButton"), given.flag(1));
    },
  }),
  methodsOf(CheckBox, {
    SetChecked: action((box, given) => box.setChecked(given.flag(0))),
    GetChecked: (box) => box.checked,
  }),
  methodsOf<Slider>(Slider, {
    ...RANGE,
    SetValueStep: ({ range }, given) => range.setStep(given.number(0)),
    GetValueStep: ({ range }) => range.step,
    SetThumbTexture: action((slider, given, ui) =>
      slider.setThumb(partGiven(ui, given, slider, slider.thumb, { layer: "OVERLAY" })),
    ),
    GetThumbTexture: (slider, _, ui) => ui.widgets.tableOf(slider.thumb),
  }),
  methodsOf<StatusBar>(StatusBar, {
    ...RANGE,
    SetStatusBarTexture: setStatusBarTexture,
    GetStatusBarTexture: (bar, _, ui) => ui.widgets.tableOf(fillOf(ui, bar)),
    SetStatusBarColor: action((bar, given) => bar.fill.set({ color: colorAt(given, 0) })),
    GetStatusBarColor: (bar) => bar.fill.look.color ?? WHITE,
  }),
  methodsOf(ScrollFrame, {
    SetScrollChild: action((frame, given, ui) => frame.setScrollChild(widgetAt(ui, given, 0, Frame))),
    GetScrollChild: (frame, _, ui) => ui.widgets.tableOf(frame.scrollChild),
    SetVerticalScroll: action((frame, given) => frame.scrollTo(frame.scroll.horizontal, given.number(0))),
    SetHorizontalScroll: action((frame, given) => frame.scrollTo(given.number(0), frame.scroll.vertical)),
    GetVerticalScroll: (frame) => frame.scroll.vertical,
    GetHorizontalScroll: (frame) => frame.scroll.horizontal,
    GetVerticalScrollRange: (frame) => frame.scrollRange.vertical,
    GetHorizontalScrollRange: (frame) => frame.scrollRange.horizontal,
  }),
  methodsOf(Cooldown, {
    SetCooldown: action((cooldown, given) => cooldown.run(given.number(0), given.number(1))),
    Clear: action((cooldown) => cooldown.run(0, 0)),
  }),
  methodsOf(Model, {
    SetModel: action((model, given, ui) => model.set({ file: assetPath(ui, given.string(0), ".mdx") })),
    ClearModel: action((model) => model.set({ file: undefined })),
    SetCamera: action((model, given) => model.set({ camera: given.number(0) })),
  }),
  methodsOf(
    Frame,
    {
      SetColorRGB(frame, given, { handlers }) {
        const [red, green, blue] = colorAt(given, 0);
        handlers.stateOf(frame).pickedColor = [red, green, blue];
        handlers.fire(frame, "OnColorSelect", red, green, blue);
      },
      GetColorRGB: (frame, _, ui) => ui.handlers.stateOf(frame).pickedColor,
    },
    "ColorSelect",
  ),
];
