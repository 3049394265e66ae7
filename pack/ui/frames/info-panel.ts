import {
  anchor,
  frame,
  GOLD_TEXT,
  picture,
  point,
  SHADOW,
  size,
  string,
  text,
  texture,
  WHITE_TEXT,
} from "./write-fdf.ts";

const DISABLED_TEXT = "FontColor 0.4 0.4 0.4";
const TOP_LEFT = ["FontJustificationH JUSTIFYLEFT", "FontJustificationV JUSTIFYTOP"];
const WHOLE = ["SetAllPoints", "DecorateFileNames"];
const OLD_TEMPLATES = 'IncludeFile "UI\\FrameDef\\UI\\InfoPanelTemplates.fdf",';

/** One of the panel's string templates, and its variants for other states. */
function font(kind: string, height: number, color: string, extra: readonly string[] = []): string[] {
  const name = `SimpleInfoPanel${kind}TextTemplate`;
  return [
    string(name, `Font "InfoPanelTextFont", ${height}`, color, SHADOW, extra),
    string(`SimpleInfoPanel${kind}HighlightTextTemplate:${name}`, WHITE_TEXT),
    string(`SimpleInfoPanel${kind}DisabledTextTemplate:${name}`, DISABLED_TEXT),
  ];
}

function line(name: string, kind: string, ...lines: string[]): string {
  return string(`${name}:SimpleInfoPanel${kind}TextTemplate`, lines);
}

/** A name, and a description beneath it. */
function heading(stem: string): string[] {
  return [
    line(`Simple${stem}NameValue`, "Title", anchor("TOP")),
    line(
      `Simple${stem}DescriptionValue`,
      "Description",
      "Width 0.18",
      point("TOP", `Simple${stem}NameValue`, "BOTTOM", 0, -0.007),
    ),
  ];
}

/** An icon with its level, a label and a value. */
function iconBlock(name: string, icon: string, key: string): string {
  return frame(
    "SIMPLEFRAME",
    `SimpleInfoPanelIcon${name}`,
    [...WHOLE, "UseActiveContext", "Height 0.03125"],
    texture("InfoPanelIconBackdrop:InfoPanelIconTemplate", `File "${icon}"`),
    line(
      "InfoPanelIconLevel",
      "Attribute",
      point("CENTER", "InfoPanelIconBackdrop", "BOTTOMRIGHT", -0.0075, 0.007),
    ),
    line(
      "InfoPanelIconLabel",
      "Label",
      `Text "${key}"`,
      point("TOPLEFT", "InfoPanelIconBackdrop", "TOPRIGHT", 0.002, -0.005),
    ),
    line("InfoPanelIconValue", "Value", point("TOPLEFT", "InfoPanelIconLabel", "BOTTOMLEFT", 0, -0.003)),
  );
}

const ATTRIBUTES = ["Strength", "Agility", "Intellect"];

function attributeLines(attribute: string, at: number): string[] {
  const stem = `InfoPanelIconHero${attribute}`;
  const above = `InfoPanelIconHero${ATTRIBUTES[at - 1]}Value`;
  const place =
    at === 0 ? anchor("TOPLEFT", 0.002, -0.003) : point("TOPLEFT", above, "BOTTOMLEFT", 0, -0.002);
  return [
    line(`${stem}Label`, "Label", `Text "COLON_${attribute.toUpperCase()}"`, place),
    line(`${stem}Value`, "Value", point("TOPLEFT", `${stem}Label`, "BOTTOMLEFT", 0, -0.0012)),
  ];
}

function allyLines([resource, icon]: readonly string[], at: number): string[] {
  const stem = `InfoPanelIconAlly${resource}`;
  return [
    texture(
      `${stem}Icon:ResourceIconTemplate`,
      `File "${icon}Icon"`,
      anchor("TOPLEFT", 0, -(10 + 14 * at) / 1000),
    ),
    string(`${stem}Value:ResourceTextTemplate`, point("LEFT", `${stem}Icon`, "RIGHT", 0.004)),
  ];
}

const UNDER_NAME = ["Height 0.0156", point("TOP", "SimpleNameValue", "BOTTOM", 0, -0.0015)];

export const SIMPLE_INFO_PANEL = [
  ...font("Title", 0.013, WHITE_TEXT, ['Font "WarflowTitleFont", 0.013']),
  ...font("Description", 0.01, GOLD_TEXT),
  ...font("Label", 0.0085, GOLD_TEXT, TOP_LEFT),
  ...font("Value", 0.009, WHITE_TEXT, TOP_LEFT),
  ...font("Attribute", 0.009, WHITE_TEXT),
  texture("InfoPanelIconTemplate", size(0.032, 0.032), anchor("TOPLEFT", 0.004, -0.001)),
  texture("ResourceIconTemplate", size(0.014, 0.014)),
  line("ResourceTextTemplate", "Value"),
  frame(
    "SIMPLEFRAME",
    "SimpleInfoPanelUnitDetail",
    WHOLE,
    line("SimpleNameValue", "Title", anchor("TOP")),
    frame("SIMPLESTATUSBAR", "SimpleHeroLevelBar", UNDER_NAME),
    frame("SIMPLESTATUSBAR", "SimpleProgressIndicator", UNDER_NAME),
    frame(
      "SIMPLEFRAME",
      "SimpleUnitStatsPanel",
      WHOLE,
      line("SimpleClassValue", "Value", point("TOP", "SimpleNameValue", "BOTTOM", 0, -0.005)),
    ),
  ),
  frame("SIMPLEFRAME", "SimpleInfoPanelCargoDetail", WHOLE, heading("Hold")),
  frame("SIMPLEFRAME", "SimpleInfoPanelItemDetail", WHOLE, heading("Item")),
  frame(
    "SIMPLEFRAME",
    "SimpleInfoPanelBuildingDetail",
    WHOLE,
    heading("Building"),
    texture("SimpleBuildQueueBackdrop", 'File "BuildQueueBackdrop"', size(0.18, 0.09), anchor("BOTTOMLEFT")),
    frame("SIMPLESTATUSBAR", "SimpleBuildTimeIndicator", anchor("TOPLEFT", 0.06125, -0.038125)),
    line(
      "SimpleBuildingActionLabel",
      "Description",
      point("CENTER", "SimpleInfoPanelBuildingDetail", "TOPLEFT", 0.114, -0.03),
    ),
  ),
  iconBlock("Damage", "InfoPanelIconDamageNormal", "COLON_DAMAGE"),
  iconBlock("Armor", "InfoPanelIconArmorSmall", "COLON_ARMOR"),
  iconBlock("Rank", "HeroStrengthIcon", "COLON_RANK"),
  iconBlock("Food", "InfoPanelIconFood", "COLON_FOOD"),
  iconBlock("Gold", "InfoPanelIconGold", "COLON_GOLD"),
  frame(
    "SIMPLEFRAME",
    "SimpleInfoPanelIconHero",
    [...WHOLE, "UseActiveContext", "Height 0.0625"],
    texture("InfoPanelIconHeroIcon:InfoPanelIconTemplate", 'File "HeroStrengthIcon"', anchor("LEFT")),
    frame(
      "SIMPLEFRAME",
      "SimpleInfoPanelIconHeroText",
      anchor("TOPLEFT", 0.032),
      anchor("BOTTOMRIGHT"),
      ATTRIBUTES.flatMap(attributeLines),
    ),
  ),
  frame(
    "SIMPLEFRAME",
    "SimpleInfoPanelIconAlly",
    ["DecorateFileNames", "UseActiveContext", "Height 0.0625"],
    line("InfoPanelIconAllyTitle", "Label", 'Text "ALLY_RESOURCES"', anchor("TOPLEFT")),
    [
      ["Gold", "Gold"],
      ["Wood", "Lumber"],
      ["Food", "Supply"],
    ].flatMap(allyLines),
    line("InfoPanelIconAllyUpkeep", "Value", anchor("TOPLEFT", 0.018, -0.053)),
  ),
];

// The older panels, which the game shows only where the simple one is missing, and which maps still load.

function olderHeading(stem: string): string[] {
  return [
    text(`${stem}NameValue:InfoPanelTitleTextTemplate`, "", anchor("TOP")),
    text(
      `${stem}DescriptionValue:InfoPanelDescriptionTextTemplate`,
      "",
      "Width 0.18",
      anchor("TOP", 0, -0.02),
    ),
  ];
}

/** Each row is the label's name, the value's name and the label's string. */
function olderRows(left: number, rows: readonly string[]): string[] {
  return rows.flatMap((row, at) => {
    const [label, value, key] = row.split(" ");
    return [
      text(`${label}:InfoPanelLabelTextTemplate`, key, anchor("TOPLEFT", left, -(36 + 11 * at) / 1000)),
      text(`${value}:InfoPanelLabelTextTemplate`, "", WHITE_TEXT, point("LEFT", label, "RIGHT", 0.004)),
    ];
  });
}

function olderAttribute(attribute: string, at: number): string {
  const icon = `IconBackdrop${at + 1}`;
  return frame(
    "BACKDROP",
    icon,
    picture(`Hero${attribute}Icon`),
    size(0.024, 0.024),
    anchor("BOTTOMLEFT", (2 + 60 * at) / 1000, 0.008),
    text(`IconValue${at + 1}:InfoPanelAttributeTextTemplate`, "", point("LEFT", icon, "RIGHT", 0.004)),
  );
}

export const UNIT_DETAIL = [
  OLD_TEMPLATES,
  frame(
    "FRAME",
    "InfoPanelUnitDetail",
    "SetAllPoints",
    text("NameValue:InfoPanelTitleTextTemplate", "", anchor("TOP")),
    text("ClassValue:InfoPanelAttributeTextTemplate", "", anchor("TOP", 0, -0.019)),
    olderRows(0.002, [
      "DefenseLabel DefenseValue COLON_ARMOR",
      "AttackLabel1 AttackValue1 COLON_DAMAGE",
      "AttackLabel2 AttackValue2 COLON_DAMAGE",
    ]),
    olderRows(0.1, [
      "SpeedTitle SpeedValue COLON_SPEED",
      "RangeTitle1 RangeValue1 COLON_RANGE",
      "RangeTitle2 RangeValue2 COLON_RANGE",
    ]),
    ["Strength", "Agility", "Intelligence"].map(olderAttribute),
  ),
];

export const BUILDING_DETAIL = [
  OLD_TEMPLATES,
  frame(
    "FRAME",
    "InfoPanelBuildingDetail",
    "SetAllPoints",
    olderHeading("Building"),
    olderRows(0.002, [
      "BuildingDefenseLabel BuildingDefenseValue COLON_ARMOR",
      "BuildingSupplyLabel BuildingSupplyValue COLON_FOOD_PROVIDED",
    ]),
    frame("FRAME", "BuildTimeIndicator", anchor("TOPLEFT", 0.06125, -0.038125)),
    text(
      "BuildingActionLabel:InfoPanelDescriptionTextTemplate",
      "",
      point("BOTTOM", "BuildTimeIndicator", "TOP", 0, 0.003),
    ),
    frame(
      "BACKDROP",
      "BuildQueueBackdrop",
      picture("BuildQueueBackdrop"),
      size(0.18, 0.09),
      anchor("BOTTOMLEFT"),
    ),
  ),
];

export const ITEM_DETAIL = [
  OLD_TEMPLATES,
  frame("FRAME", "InfoPanelItemDetail", "SetAllPoints", olderHeading("Item")),
];
