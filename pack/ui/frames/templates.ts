import {
  bordered,
  DIALOG_BACKDROP,
  frame,
  GOLD_TEXT,
  INSET_BACKDROP,
  MENU_TEMPLATES,
  part,
  picture,
  SHADOW,
  size,
  WHITE_TEXT,
} from "./write-fdf.ts";

const BUTTON_STATES = ["", "Pushed", "Disabled", "DisabledPushed"];

function textTemplate(
  name: string,
  face: string,
  height: number,
  justify: string,
  color = GOLD_TEXT,
): string {
  return frame(
    "TEXT",
    name,
    ["DecorateFileNames", `FrameFont "${face}", ${height}, ""`, color, ...SHADOW],
    [`FontJustificationH JUSTIFY${justify}`, "FontJustificationV JUSTIFYMIDDLE"],
    ["FontHighlightColor 1 1 1", "FontDisabledColor 0.5 0.5 0.5"],
  );
}

function highlight(key: string, mode: string): string[] {
  return [
    "DecorateFileNames",
    'HighlightType "FILETEXTURE"',
    `HighlightAlphaFile "${key}"`,
    `HighlightAlphaMode "${mode}"`,
  ];
}

/** The parts of a slider or scroll bar. */
function track(prefix: string): string[] {
  const face = part(
    "ControlBackdrop",
    "BACKDROP",
    `${prefix}ThumbBackdrop`,
    picture("EscMenuSliderThumbButton"),
  );
  const dull = part(
    "ControlDisabledBackdrop",
    "BACKDROP",
    `${prefix}ThumbDisabled`,
    picture("EscMenuSliderDisabledThumbButton"),
  );
  return [
    ...part(
      "ControlBackdrop",
      "BACKDROP",
      `${prefix}Track`,
      bordered("EscMenuSliderBackground", "EscMenuSliderBorder", 0.006, 0.002),
    ),
    ...part("SliderThumbButtonFrame", "BUTTON", `${prefix}ThumbButton`, size(0.016, 0.016), face, dull),
  ];
}

/** The skin's keys for a check box's five pictures. */
function checkBox(name: string, side: number, keys: readonly string[]): string {
  const [normal, pushed, disabled, mark, disabledMark] = keys.map((key) => `EscMenu${key}`);
  return frame(
    "GLUECHECKBOX",
    `EscMenu${name}Template`,
    size(side, side),
    part("ControlBackdrop", "BACKDROP", `EscMenu${name}Backdrop`, picture(normal)),
    part("ControlPushedBackdrop", "BACKDROP", `EscMenu${name}PushedBackdrop`, picture(pushed)),
    part("ControlDisabledBackdrop", "BACKDROP", `EscMenu${name}DisabledBackdrop`, picture(disabled)),
    part("CheckBoxCheckHighlight", "HIGHLIGHT", `EscMenu${name}Mark`, highlight(mark, "BLEND")),
    part(
      "CheckBoxDisabledCheckHighlight",
      "HIGHLIGHT",
      `EscMenu${name}DisabledMark`,
      highlight(disabledMark, "BLEND"),
    ),
  );
}

const ROW_FONT = ["DecorateFileNames", 'FrameFont "EscMenuTextFont", 0.011, ""', WHITE_TEXT];

/** The parts of a drop-down menu. */
function popupParts(): string[] {
  return [
    ...part("ControlBackdrop", "BACKDROP", "PopupMenuBackdrop:EscMenuButtonBackdropTemplate"),
    ...part(
      "ControlDisabledBackdrop",
      "BACKDROP",
      "PopupMenuDisabledBackdrop:EscMenuButtonDisabledBackdropTemplate",
    ),
    ...part("PopupTitleFrame", "GLUETEXTBUTTON", "PopupMenuTitleTemplate:EscMenuPopupMenuTitleTemplate"),
    ...part("PopupArrowFrame", "BUTTON", "PopupMenuArrowTemplate:EscMenuPopupMenuArrowTemplate"),
    ...part("PopupMenuFrame", "MENU", "PopupMenuMenuTemplate:EscMenuPopupMenuMenuTemplate"),
  ];
}

export const ESC_MENU_TEMPLATES = [
  ...BUTTON_STATES.map((state) => {
    const look = bordered(`EscMenuButton${state}Background`, `EscMenuButton${state}Border`, 0.0125, 0.004);
    return frame("BACKDROP", `EscMenuButton${state}BackdropTemplate`, look);
  }),
  frame("BACKDROP", "EscMenuControlBackdropTemplate", INSET_BACKDROP),
  frame("BACKDROP", "EscMenuEditBoxBackdropTemplate", INSET_BACKDROP),
  frame(
    "HIGHLIGHT",
    "EscMenuButtonMouseOverHighlightTemplate",
    highlight("EscMenuButtonMouseOverHighlight", "ADD"),
  ),
  frame(
    "GLUETEXTBUTTON",
    "EscMenuButtonTemplate",
    size(0.228, 0.035),
    "ButtonPushedTextOffset 0.001 -0.001",
    BUTTON_STATES.flatMap((state) =>
      part(
        `Control${state}Backdrop`,
        "BACKDROP",
        `Button${state}BackdropTemplate:EscMenuButton${state}BackdropTemplate`,
      ),
    ),
    part(
      "ControlMouseOverHighlight",
      "HIGHLIGHT",
      "ButtonMouseOverHighlightTemplate:EscMenuButtonMouseOverHighlightTemplate",
    ),
  ),
  textTemplate("EscMenuButtonTextTemplate", "EscMenuTextFont", 0.013, "CENTER"),
  textTemplate("EscMenuInfoTextTemplate", "EscMenuTextFont", 0.011, "CENTER"),
  textTemplate("EscMenuTitleTextTemplate", "EscMenuTextFont", 0.015, "LEFT"),
  textTemplate("EscMenuLabelTextTemplate", "EscMenuTextFont", 0.011, "LEFT"),
  textTemplate("EscMenuEditBoxTextTemplate", "MasterFont", 0.015, "LEFT", WHITE_TEXT),
  frame(
    "SLIDER",
    "EscMenuSliderTemplate",
    size(0.139, 0.012),
    "SliderLayoutHorizontal",
    track("EscMenuSlider"),
  ),
  frame(
    "SCROLLBAR",
    "EscMenuScrollBarTemplate",
    "Width 0.012",
    "SliderLayoutVertical",
    track("EscMenuScroll"),
  ),
  frame(
    "MENU",
    "EscMenuPopupMenuMenuTemplate",
    [...ROW_FONT, "MenuTextHighlightColor 1 0.8 0.3", "MenuItemHeight 0.016", "MenuBorder 0.009"],
    part(
      "ControlBackdrop",
      "BACKDROP",
      "EscMenuPopupMenuMenuBackdropTemplate:EscMenuControlBackdropTemplate",
    ),
  ),
  frame(
    "GLUETEXTBUTTON",
    "EscMenuPopupMenuTitleTemplate",
    part(
      "ButtonText",
      "TEXT",
      "EscMenuPopupMenuTitleTextTemplate:EscMenuLabelTextTemplate",
      "FontJustificationOffset 0.01 0",
    ),
  ),
  frame(
    "BUTTON",
    "EscMenuPopupMenuArrowTemplate",
    size(0.011, 0.011),
    part(
      "ControlBackdrop",
      "BACKDROP",
      "EscMenuPopupMenuArrowBackdropTemplate",
      picture("EscMenuPopupMenuArrow"),
    ),
  ),
  frame("POPUPMENU", "EscMenuPopupMenuTemplate", size(0.112, 0.03), "PopupButtonInset 0.01"),
  checkBox("CheckBox", 0.024, [
    "CheckBoxBackground",
    "CheckBoxPushedBackground",
    "DisabledCheckBoxBackground",
    "CheckBoxCheckHighlight",
    "DisabledCheckHighlight",
  ]),
  checkBox("RadioButton", 0.016, [
    "RadioButtonBackground",
    "RadioButtonPushedBackground",
    "RadioButtonDisabledBackground",
    "RadioButtonSelectedHighlight",
    "DisabledRadioButtonSelectedHighlight",
  ]),
  frame(
    "EDITBOX",
    "EscMenuEditBoxTemplate",
    ["Height 0.04", "EditBorderSize 0.009", 'FrameFont "MasterFont", 0.013, ""'],
    part("ControlBackdrop", "BACKDROP", "EscMenuEditBoxBackdrop:EscMenuEditBoxBackdropTemplate"),
  ),
  frame(
    "TEXTAREA",
    "EscMenuTextAreaTemplate",
    [...ROW_FONT, "TextAreaLineHeight 0.015", "TextAreaInset 0.01"],
    part("ControlBackdrop", "BACKDROP", "EscMenuTextAreaBackdropTemplate:EscMenuControlBackdropTemplate"),
    part("TextAreaScrollBar", "SCROLLBAR", "EscMenuTextAreaScrollBarTemplate:EscMenuScrollBarTemplate"),
  ),
];

/** Ours alone, so that they are there under an install's files too. */
export const WARFLOW_TEMPLATES = [
  MENU_TEMPLATES,
  textTemplate("WarflowHeadingTemplate", "WarflowTitleFont", 0.016, "CENTER"),
  frame("BACKDROP", "WarflowDialogBackdropTemplate", DIALOG_BACKDROP),
  frame("POPUPMENU", "WarflowPopupMenuTemplate:EscMenuPopupMenuTemplate", popupParts()),
  frame(
    "LISTBOX",
    "WarflowListTemplate",
    [...ROW_FONT, "ListBoxBorder 0.01"],
    part("ControlBackdrop", "BACKDROP", "WarflowListBackdrop:EscMenuControlBackdropTemplate"),
    part("ListBoxScrollBar", "SCROLLBAR", "WarflowListScrollBar:EscMenuScrollBarTemplate"),
  ),
];

/** The front end's templates that maps build on. Here they look like the in-game ones. */
function glueTemplates(prefix: string): string[] {
  const alike = (type: string, stem: string, base = stem) =>
    frame(type, `${prefix}${stem}Template:EscMenu${base}Template`);
  return [
    MENU_TEMPLATES,
    ...["Heavy", "Medium", "Light", "Control", "EditBox"].map((kind) =>
      alike("BACKDROP", `${kind}Backdrop`, "ControlBackdrop"),
    ),
    ...BUTTON_STATES.map((state) => alike("BACKDROP", `Button${state}Backdrop`)),
    alike("HIGHLIGHT", "ButtonMouseOverHighlight"),
    ...["Button", "BorderedButton", "SmallButton"].map((kind) => alike("TEXTBUTTON", kind, "Button")),
    ...["Button", "Info", "Title", "Label", "EditBox"].map((kind) => alike("TEXT", `${kind}Text`)),
    ...["Value", "Small", "SmallTitle"].map((kind) => alike("TEXT", `${kind}Text`, "LabelText")),
    alike("SLIDER", "Slider"),
    alike("SCROLLBAR", "ScrollBar"),
    alike("EDITBOX", "EditBox"),
    alike("CHECKBOX", "CheckBox"),
    alike("CHECKBOX", "RadioButton"),
    alike("TEXTAREA", "TextArea"),
    alike("MENU", "PopupMenuMenu"),
    alike("TEXTBUTTON", "PopupMenuTitle"),
    alike("BUTTON", "PopupMenuArrow"),
    frame("POPUPMENU", `${prefix}PopupMenuTemplate:EscMenuPopupMenuTemplate`, popupParts()),
  ];
}

export const STANDARD_TEMPLATES = glueTemplates("Standard");
export const NETWORK_TEMPLATES = glueTemplates("BattleNet");

export const INFO_PANEL_TEMPLATES = [
  textTemplate("InfoPanelTitleTextTemplate", "InfoPanelTextFont", 0.013, "CENTER", WHITE_TEXT),
  textTemplate("InfoPanelDescriptionTextTemplate", "InfoPanelTextFont", 0.011, "CENTER"),
  textTemplate("InfoPanelLabelTextTemplate", "InfoPanelTextFont", 0.009, "LEFT"),
  textTemplate("InfoPanelAttributeTextTemplate", "InfoPanelTextFont", 0.009, "CENTER", WHITE_TEXT),
];
