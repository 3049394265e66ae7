// The properties that make a widget out of a frame and its children.
import { Frame } from "../frames/frame.ts";
import { type Color, evenInsets } from "../frames/geometry.ts";
import type { Region } from "../frames/region.ts";
import type { Font } from "../frames/text/font.ts";
import { Texture } from "../frames/texture.ts";
import { Button } from "../frames/widgets/button.ts";
import { Control } from "../frames/widgets/control.ts";
import { EditBox } from "../frames/widgets/edit-box.ts";
import { List } from "../frames/widgets/list.ts";
import { Menu } from "../frames/widgets/menu.ts";
import { Model } from "../frames/widgets/model.ts";
import { PopupMenu } from "../frames/widgets/popup-menu.ts";
import { Rows } from "../frames/widgets/rows.ts";
import { Slider } from "../frames/widgets/slider.ts";
import { StatusBar } from "../frames/widgets/status-bar.ts";
import { TextArea } from "../frames/widgets/text-area.ts";
import { TextFrame } from "../frames/widgets/text-frame.ts";
import { Tooltip } from "../frames/widgets/tooltip.ts";
import { type Build, SLOT_OF_PROPERTY } from "./build.ts";
import { fontOf } from "./looks.ts";
import { given, Properties } from "./template.ts";
import type { PropertyName } from "./vocabulary.ts";

const FACES = ["normal", "pushed", "disabled", "disabledPushed"];
/** A bar's value is a percentage until a script says otherwise. */
const FULL_BAR = 100;
/** The game colours a menu's chosen text; here that colour lies faintly behind it. */
const SELECTION_ALPHA = 0.25;

/** Runs after the frame's children have been wired. */
export function wireWidget(frame: Frame, build: Build): void {
  const { properties } = build;
  const backdrop = partOf(build, "DialogBackdrop");
  if (backdrop instanceof Frame) layBeneath(backdrop, frame).setAllPoints();
  frame.tooltip = frameNamed(build, "ToolTip")?.hide().setStrata("TOOLTIP");
  frameNamed(build, "DialogOkButton")?.on("click", () => frame.emit("answered", true));
  frameNamed(build, "DialogCancelButton")?.on("click", () => frame.emit("answered", false));
  if (frame instanceof Control) wireControl(frame, build);
  if (frame instanceof Button) wireButton(frame, build);
  if (frame instanceof PopupMenu) wirePopupMenu(frame, build);
  if (frame instanceof EditBox) wireEditBox(frame, build);
  if (frame instanceof Slider) wireSlider(frame, build);
  if (frame instanceof Rows) wireRows(frame, build);
  if (frame instanceof Model) frame.set({ file: properties.string("BackgroundArt") });
  if (frame instanceof Tooltip) frame.setStyle({ font: { ...frame.style.font, ...fontOf(properties) } });
  if (frame instanceof StatusBar) {
    frame.range.setLimits(0, FULL_BAR);
    frame.fill.setImage(properties.string("BarTexture"));
  }
}

function partOf(build: Build, ...names: PropertyName[]): Region | undefined {
  const name = build.properties.string(...names);
  return name === undefined ? undefined : build.part(name);
}

function frameNamed(build: Build, property: PropertyName): Frame | undefined {
  const name = build.properties.string(property);
  const found = name === undefined ? undefined : build.find(name);
  return found instanceof Frame ? found : undefined;
}

/** On its owner's level a backdrop is under the owner's own layers, and it takes the owner's size. */
function layBeneath(backdrop: Frame, owner: Frame): Frame {
  backdrop.keepsSize = backdrop.anchors.length > 0;
  return backdrop.setLevel(owner.level);
}

function wireControl(control: Control, build: Build): void {
  control.nextFocus = frameNamed(build, "TabFocusNext");
  for (const { name, values } of build.properties.all(...SLOT_OF_PROPERTY.keys())) {
    const slot = SLOT_OF_PROPERTY.get(name) ?? "normal";
    const isFace = FACES.includes(slot);
    const takesImage = name.endsWith("Texture") || name === "UseHighlight";
    const image = String(values[0]);
    const part = build.part(image) ?? (takesImage ? control.createTexture().setImage(image) : undefined);
    if (part instanceof Texture) part.setLayer(isFace ? "BACKGROUND" : "ARTWORK");
    if (part instanceof Frame && isFace) layBeneath(part, control);
    if (part) control.setPart(slot, part);
  }
}

function wireButton(button: Button, build: Build): void {
  const { properties, library } = build;
  const stringFont = (property: PropertyName): Partial<Font> | undefined => {
    const template = library.templates.get(properties.string(property) ?? "");
    return template && fontOf(new Properties(template.properties));
  };
  const text = partOf(build, "ButtonText");
  if (text instanceof TextFrame) {
    if (text.anchors.length === 0) text.setSize(0, 0).setAllPoints();
    button.setLabel(text.label.setFont({ ...fontOf(properties), ...fontOf(build.propertiesOf(text)) }));
  }
  const normalText = properties.last("NormalText");
  if (normalText) button.ensureLabel().setFont(stringFont("NormalText") ?? {});
  const key = properties.string("Text") ?? normalText?.values[1]?.toString();
  if (key !== undefined) button.setText(library.string(key));
  const shortcut = properties.string("ControlShortcutKey");
  button.setStyle({
    pushedTextOffset: properties.pair("ButtonPushedTextOffset") ?? [0, 0],
    highlightFont: stringFont("HighlightText"),
    disabledFont: stringFont("DisabledText"),
    shortcut: shortcut && library.string(shortcut),
  });
}

function wirePopupMenu(popup: PopupMenu, build: Build): void {
  const title = partOf(build, "PopupTitleFrame");
  const arrow = partOf(build, "PopupArrowFrame");
  const menu = partOf(build, "PopupMenuFrame");
  for (const part of [title, arrow]) if (part instanceof Frame) part.setFlags({ mouse: false });
  if (title instanceof Button) {
    popup.setLabel(title.setAllPoints().ensureLabel().setFont({ justifyV: "MIDDLE" }));
  }
  arrow?.setPoint("RIGHT", popup, "RIGHT", -(build.properties.number("PopupButtonInset") ?? 0));
  if (menu instanceof Menu) popup.setMenu(menu);
}

function wireEditBox(box: EditBox, build: Build): void {
  const { properties } = build;
  const ofText = build.propertiesOf(partOf(build, "EditTextFrame")?.hide());
  box.setStyle({
    font: {
      ...box.style.font,
      ...fontOf(properties),
      ...fontOf(ofText),
      ...given({ color: properties.color("EditTextColor") }),
    },
    insets: evenInsets(properties.number("EditBorderSize") ?? 0),
    maxLetters: properties.number("EditMaxChars") ?? 0,
    password: [properties, ofText].some((own) => own.flags("FontFlags")?.includes("PASSWORDFIELD")),
    ...given({
      caretColor: properties.color("EditCursorColor"),
      selectionColor: properties.color("EditHighlightColor"),
    }),
  });
  box.setText(build.library.string(properties.string("EditText") ?? ""));
}

function wireSlider(slider: Slider, build: Build): void {
  const { properties } = build;
  const { range } = slider;
  const vertical =
    properties.last("SliderLayoutHorizontal", "SliderLayoutVertical")?.name === "SliderLayoutVertical";
  // The range comes first, or the value would be clamped to one that it was never meant for.
  range.setLimits(properties.number("SliderMinValue") ?? 0, properties.number("SliderMaxValue") ?? 1);
  range.setStep(properties.number("SliderStepSize") ?? 0);
  range.setValue(properties.number("SliderInitialValue") ?? range.min);
  const arrows = [
    { button: partOf(build, "ScrollBarIncButtonFrame"), point: vertical ? "TOP" : "RIGHT", steps: 1 },
    { button: partOf(build, "ScrollBarDecButtonFrame"), point: vertical ? "BOTTOM" : "LEFT", steps: -1 },
  ] as const;
  let endRoom = 0;
  for (const { button, point, steps } of arrows) {
    if (!(button instanceof Button)) continue;
    button.setPoint(point).on("click", () => slider.nudge(slider.style.reversed ? -steps : steps));
    endRoom = Math.max(endRoom, button.authoredSize[vertical ? "height" : "width"]);
  }
  slider.setStyle({ orientation: vertical ? "vertical" : "horizontal", endRoom });
  const thumb = partOf(build, "SliderThumbButtonFrame");
  if (thumb) slider.setThumb(thumb);
}

function wireRows(rows: Rows, build: Build): void {
  const { properties, library } = build;
  const font = { ...rows.style.font, ...fontOf(properties) };
  const lineHeight = properties.number("MenuItemHeight", "TextAreaLineHeight", "ChatDisplayLineHeight");
  const chosen = properties.color("MenuTextHighlightColor");
  const selectionColor: Color | undefined = chosen && [chosen[0], chosen[1], chosen[2], SELECTION_ALPHA];
  rows.setStyle({
    font,
    rowHeight: lineHeight ? Math.max(lineHeight + (properties.number("TextAreaLineGap") ?? 0), font.size) : 0,
    border: properties.number("ListBoxBorder", "MenuBorder", "TextAreaInset", "ChatDisplayBorderSize") ?? 0,
    ...given({ selectionColor }),
  });
  const bar = partOf(build, "ListBoxScrollBar", "TextAreaScrollBar", "ChatDisplayScrollBar");
  if (bar instanceof Slider) rows.setScrollBar(bar);
  if (rows instanceof List) {
    rows.setItems(
      properties.all("MenuItem", "ListBoxItem").map(({ values }) => library.string(String(values[0]))),
    );
  }
  if (rows instanceof TextArea) {
    rows.mostEntries = Math.max(properties.number("TextAreaMaxLines") ?? rows.mostEntries, 1);
    rows.setText(library.string(properties.string("Text") ?? ""));
  }
}
