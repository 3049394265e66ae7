import {
  CLOCK,
  CLOCK_DIAL,
  COMMAND_SLOTS,
  INFO_PANEL,
  INVENTORY_COVER,
  INVENTORY_HEADING,
  INVENTORY_SLOTS,
  MINIMAP,
  PARAPET_SIDE,
  PORTRAIT,
  PORTRAIT_LIFE,
  PORTRAIT_MANA,
  TOP_BAR_HEIGHT,
  TOP_CAP_WIDTH,
  WING_HEIGHT,
  WING_WIDTH,
} from "../openings.ts";
import type { Bounds } from "../paint/shapes.ts";
import {
  anchor,
  bordered,
  frame,
  GOLD_TEXT,
  over,
  picture,
  point,
  SHADOW,
  size,
  string,
  texture,
  units,
  WHITE_TEXT,
} from "./write-fdf.ts";

const TILE_SIDE = 256;
const SAFE_HEIGHT = 600;
/** Enough for three screens side by side. */
const PARAPET_TILES = 20;
const MIRROR = "TexCoord 1, 0, 0, 1";
const RESOURCE_FIELD_PITCH = 86.3;

/** A piece of the console: the columns `from` to `to` of the safe area, at its top or its bottom. */
function piece(edge: "TOP" | "BOTTOM", from: number, to: number, height: number): string {
  const tile = Math.floor(from / TILE_SIDE);
  const tileWidth = tile === 3 ? 32 : TILE_SIDE;
  const across = [from, to].map((x) => (x - tile * TILE_SIDE) / tileWidth);
  const down = edge === "TOP" ? [0, height / TILE_SIDE] : [1 - height / TILE_SIDE, 1];
  return texture(
    "",
    [`File "ConsoleTexture0${tile + 1}"`, `TexCoord ${[...across, ...down].join(", ")}`],
    [...size(units(to - from), units(height)), anchor(`${edge}LEFT`, units(from))],
  );
}

export const CONSOLE_UI = [
  frame(
    "SIMPLEFRAME",
    "ConsoleUI",
    "DecorateFileNames",
    [
      [0, 256],
      [256, 343],
      [459, 512],
      [512, 768],
      [768, 800],
    ].map(([from, to]) => piece("TOP", from, to, TOP_BAR_HEIGHT)),
    [
      [0, 256, 176],
      [256, 512, 150],
      [512, 768, 176],
      [768, 800, 176],
    ].map(([from, to, height]) => piece("BOTTOM", from, to, height)),
  ),
];

export const RESOURCE_BAR = [
  texture("ResourceBarIconTemplate", size(0.0164, 0.0164)),
  string("ResourceBarTextTemplate", 'Font "MasterFont", 0.011', WHITE_TEXT, SHADOW, "Height 0.0164"),
  frame(
    "SIMPLEFRAME",
    "ResourceBarFrame",
    "DecorateFileNames",
    size(0.338, 0.022),
    ["Gold", "Lumber", "Supply"].flatMap((resource, at) => [
      texture(
        `ResourceBar${resource}Icon:ResourceBarIconTemplate`,
        `File "${resource}Icon"`,
        anchor("TOPLEFT", units(at * RESOURCE_FIELD_PITCH), -0.003),
      ),
      string(
        `ResourceBar${resource}Text:ResourceBarTextTemplate`,
        ["TextLength 8", "FontJustificationH JUSTIFYRIGHT"],
        anchor("TOPRIGHT", units(at * RESOURCE_FIELD_PITCH - 264.5), -0.003),
      ),
    ]),
    string(
      "ResourceBarUpkeepText:ResourceBarTextTemplate",
      "Width 0.076",
      anchor("TOPRIGHT", -0.004, -0.003),
    ),
  ),
];

const BAR_BUTTON_STATES = ["Background", "PushedBackground", "DisabledBackground", "Highlight"];

export const UPPER_BUTTON_BAR = [
  ...BAR_BUTTON_STATES.map((state, row) => {
    const coords = `TexCoord 0, ${85 / 128}, ${row / 4}, ${row / 4 + 22 / 128}`;
    return texture(
      `UpperMenuButton${state}`,
      'File "UpperMenuButtonTexture"',
      coords,
      state === "Highlight" ? 'AlphaMode "ADD"' : [],
    );
  }),
  string("UpperButtonBarButtonTextTemplate", 'Font "MasterFont", 0.0105', WHITE_TEXT, SHADOW),
  string(
    "UpperButtonBarButtonDisabledTextTemplate:UpperButtonBarButtonTextTemplate",
    "FontColor 0.5 0.5 0.5",
  ),
  string("UpperButtonBarButtonHighlightTextTemplate:UpperButtonBarButtonTextTemplate", GOLD_TEXT),
  frame(
    "SIMPLEBUTTON",
    "UpperButtonBarButtonTemplate",
    ["DecorateFileNames", ...size(0.085, 0.022), "ButtonPushedTextOffset 0.0005 -0.0005"],
    ["NormalTexture", "PushedTexture", "DisabledTexture", "UseHighlight"].map(
      (property, row) => `${property} "UpperMenuButton${BAR_BUTTON_STATES[row]}"`,
    ),
  ),
  frame(
    "SIMPLEFRAME",
    "UpperButtonBarFrame",
    size(0.34, 0.022),
    ["Quests", "Menu", "Allies", "Chat"].map((name, at) =>
      frame(
        "SIMPLEBUTTON",
        `UpperButtonBar${name}Button:UpperButtonBarButtonTemplate`,
        anchor("TOPLEFT", units(2 + at * 85)),
        ["Normal", "Highlight", "Disabled"].map((state) => {
          const font = `UpperButtonBarButton${state === "Normal" ? "" : state}TextTemplate`;
          return `${state}Text "${font}" "KEY_${name.toUpperCase()}"`;
        }),
      ),
    ),
  ),
];

function fromTop([left, bottom, right, top]: Bounds): string[] {
  return [
    ...size(units(right - left), units(top - bottom)),
    anchor("TOPLEFT", units(left), units(top - SAFE_HEIGHT)),
  ];
}

function wing(side: "LEFT" | "RIGHT"): string[] {
  const name = `WarflowWing${side === "LEFT" ? "Left" : "Right"}`;
  const inner = side === "LEFT" ? "RIGHT" : "LEFT";
  const flip = side === "LEFT" ? [] : [MIRROR];
  return [
    texture(
      name,
      'File "WarflowWing"',
      flip,
      size(units(WING_WIDTH), units(WING_HEIGHT)),
      point(`BOTTOM${inner}`, "WarflowWings", `BOTTOM${side}`),
    ),
    texture(
      "",
      'File "WarflowTopCap"',
      flip,
      size(units(TOP_CAP_WIDTH), units(TOP_BAR_HEIGHT)),
      point(`TOP${inner}`, "WarflowWings", `TOP${side}`),
    ),
    frame(
      "BACKDROP",
      `${name}Parapet`,
      [
        ...picture("WarflowParapet"),
        "BackdropTileBackground",
        `BackdropBackgroundSize ${units(PARAPET_SIDE)}`,
      ],
      side === "LEFT" ? [] : ["BackdropMirrored"],
      size(units(PARAPET_SIDE * PARAPET_TILES), units(PARAPET_SIDE)),
      point(`BOTTOM${inner}`, name, `BOTTOM${side}`),
    ),
    frame("CONTROL", `${name}Tower`, size(0.056, 0.138), point(`BOTTOM${inner}`, name)),
    frame(
      "CONTROL",
      `${name}Foot`,
      size(units(PARAPET_SIDE * PARAPET_TILES), 0.032),
      point(`BOTTOM${inner}`, name),
    ),
  ];
}

/** Where the console is solid, and so stops the pointer. */
const SOLID_PARTS: readonly Bounds[] = [
  [0, 0, 160, 160],
  [160, 0, 600, 135],
  [600, 0, 800, 149],
];

const COMMAND_BUTTON = frame(
  "SIMPLEBUTTON",
  "WarflowCommandButtonTemplate",
  'UseHighlight "WarflowButtonHighlight"',
  texture("CommandButtonIcon", "SetAllPoints"),
  frame("COOLDOWN", "CommandButtonCooldown", "SetAllPoints"),
  frame(
    "SIMPLEFRAME",
    "CommandButtonOverlay",
    "SetAllPoints",
    string("CommandButtonHotkey:WarflowCornerTextTemplate", GOLD_TEXT, anchor("TOPLEFT", 0.003, -0.002)),
    string("CommandButtonNumber:WarflowCornerTextTemplate", anchor("BOTTOMRIGHT", -0.003, 0.002)),
  ),
);

/** What the game makes in code rather than in FDF. */
export const WARFLOW_CONSOLE = [
  texture("WarflowButtonHighlight", 'File "WarflowButtonGlow"', 'AlphaMode "ADD"'),
  string("WarflowCornerTextTemplate", 'Font "MasterFont", 0.01', 'FontFlags "OUTLINE"', WHITE_TEXT),
  string("WarflowPortraitTextTemplate", 'Font "MasterFont", 0.0105', SHADOW, "TextLength 20"),
  COMMAND_BUTTON,
  frame(
    "TOOLTIP",
    "WarflowTooltip",
    bordered("ToolTipBackground", "ToolTipBorder", 0.008, 0.001),
    'FrameFont "MasterFont", 0.011',
    WHITE_TEXT,
    SHADOW,
  ),
  frame("SIMPLEFRAME", "WarflowWings", "SetAllPoints", wing("LEFT"), wing("RIGHT")),
  frame(
    "SIMPLEFRAME",
    "WarflowUnderConsole",
    "SetAllPoints",
    frame(
      "HIGHLIGHT",
      "ConsoleBacking",
      over([0, 0, 800, 126]),
      'HighlightType "SHADE"',
      "HighlightColor 0.03 0.035 0.05",
    ),
    frame(
      "HIGHLIGHT",
      "MinimapBacking",
      over([4, 0, 152, 149]),
      'HighlightType "SHADE"',
      "HighlightColor 0 0 0",
    ),
    frame(
      "SIMPLEFRAME",
      "WarflowConsoleBody",
      "SetAllPoints",
      SOLID_PARTS.map((bounds, at) => frame("CONTROL", `ConsoleBody_${at}`, over(bounds))),
      frame("CONTROL", "ConsoleTopBody", fromTop([0, 574, 800, SAFE_HEIGHT])),
    ),
    frame("CANVAS", "MiniMapFrame", over(MINIMAP)),
    frame("MODEL", "Portrait", over(PORTRAIT)),
    texture("ClockDial", 'File "WarflowClockDial"', fromTop(CLOCK_DIAL)),
  ),
  frame(
    "SIMPLEFRAME",
    "WarflowOverConsole",
    "SetAllPoints",
    texture("ClockFrame", 'File "WarflowClock"', fromTop(CLOCK)),
    frame("CONTROL", "ClockButton", fromTop(CLOCK_DIAL)),
    frame("SIMPLEBUTTON", "PortraitButton", over(PORTRAIT)),
    string("PortraitLifeText:WarflowPortraitTextTemplate", over(PORTRAIT_LIFE)),
    string("PortraitManaText:WarflowPortraitTextTemplate", over(PORTRAIT_MANA)),
    frame("SIMPLEFRAME", "InfoPanel", over(INFO_PANEL)),
    frame(
      "SIMPLEFRAME",
      "Inventory",
      "SetAllPoints",
      string(
        "InventoryText",
        'Font "MasterFont", 0.0095',
        GOLD_TEXT,
        SHADOW,
        'Text "INVENTORY"',
        over(INVENTORY_HEADING),
      ),
      INVENTORY_SLOTS.map((slot, at) =>
        frame("SIMPLEBUTTON", `InventoryButton_${at}:WarflowCommandButtonTemplate`, over(slot)),
      ),
    ),
    frame("BACKDROP", "InventoryCover", picture("ConsoleInventoryCoverTexture"), over(INVENTORY_COVER)),
    frame(
      "SIMPLEFRAME",
      "CommandBarFrame",
      "SetAllPoints",
      COMMAND_SLOTS.map((slot, at) =>
        frame("SIMPLEBUTTON", `CommandButton_${at}:WarflowCommandButtonTemplate`, over(slot)),
      ),
    ),
  ),
];
