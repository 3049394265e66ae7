// Each texture of the interface: the skin's keys for it, the stock path that maps may name, and its picture.
import type { Picture } from "../../host-ts/io/texture/texture.ts";
import { paintClock, paintDial } from "./art/clock.ts";
import { paintConsole, paintInventoryCover } from "./art/console.ts";
import { EMBLEMS, type Emblem, paintBareEmblem, paintEmblemTile } from "./art/emblems.ts";
import { paintLoadingBackground } from "./art/loading.ts";
import { paintTargetMarks } from "./art/target-marks.ts";
import { GOLD, IRON, type Theme } from "./art/themes.ts";
import {
  dimmed,
  paintArrow,
  paintBarBorder,
  paintBarButtons,
  paintBarFill,
  paintButtonFace,
  paintDialogBorder,
  paintDisabledFace,
  paintDot,
  paintGlow,
  paintGround,
  paintIconGlow,
  paintKnob,
  paintQueue,
  paintRim,
  paintSocket,
  paintThinBorder,
  paintTick,
  ROUND_SOCKET,
  SQUARE_SOCKET,
} from "./art/widgets.ts";
import { blank, painted } from "./paint/pictures.ts";
import { box } from "./paint/shapes.ts";

/** The keys are separated by spaces. */
export type SkinTexture = readonly [keys: string, pathStem: string, picture: Picture];

const CONSOLE = "UI\\Widgets\\Console\\Human\\";
const MENU = "UI\\Widgets\\EscMenu\\Human\\";
const TOOLTIPS = "UI\\Widgets\\ToolTips\\Human\\";
const FEEDBACK = "UI\\Feedback\\";
const OURS = "Warflow\\UI\\";
const ICON_SOCKET = box(-13.6, -13.6, 13.6, 13.6, 1);

const ATTACKS: readonly (readonly [types: string, stem: string, emblem: Emblem])[] = [
  ["Unknown Normal Melee", "melee", EMBLEMS.sword],
  ["Pierce", "piercing", EMBLEMS.arrow],
  ["Siege", "siege", EMBLEMS.shot],
  ["Magic", "magic", EMBLEMS.sparks],
  ["Chaos", "chaos", EMBLEMS.flame],
  ["Hero", "hero", EMBLEMS.royalSword],
];
const ARMORS: typeof ATTACKS = [
  ["Unknown Normal Small", "small", EMBLEMS.buckler],
  ["Medium", "medium", EMBLEMS.hideShield],
  ["Large", "large", EMBLEMS.steelShield],
  ["Fort", "fortified", EMBLEMS.tower],
  ["Hero", "hero", EMBLEMS.royalShield],
  ["Divine", "divine", EMBLEMS.halo],
  ["None", "unarmored", EMBLEMS.tunic],
];

export function raceTextures(theme: Theme): SkinTexture[] {
  const { race } = theme;
  const { tiles, wing, parapet, topCap } = paintConsole(theme);
  const tile = `UI\\Console\\${race}\\${race}UITile`;
  const widgets = `UI\\Widgets\\Console\\${race}\\${race.toLowerCase()}-`;
  const menu = `UI\\Widgets\\EscMenu\\${race}\\${race.toLowerCase()}-`;
  const ours = `${OURS}${race}\\`;
  return [
    ...tiles.map((picture, at): SkinTexture => [`ConsoleTexture0${at + 1}`, `${tile}0${at + 1}`, picture]),
    ["ConsoleInventoryCoverTexture", `${tile}-InventoryCover`, paintInventoryCover(theme)],
    ["ConsoleInventoryNoCapacity", `${widgets}inventory-slotfiller`, paintGround(theme.beam.color)],
    ["UpperMenuButtonTexture", `${widgets}console-buttonstates2`, paintBarButtons(theme)],
    ["BuildQueueBackdrop", `${widgets}unitqueue-border`, paintQueue(theme)],
    ["CargoBackdrop", `${widgets}transport-slot`, paintSocket(theme, ICON_SOCKET)],
    ["WarflowWing", `${ours}Wing`, wing],
    ["WarflowParapet", `${ours}Parapet`, parapet],
    ["WarflowTopCap", `${ours}TopCap`, topCap],
    ["WarflowClock", `${ours}Clock`, paintClock(theme)],
    [
      "EscMenuBorder QuestDialogBorder CinematicBorder",
      `${menu}options-menu-border`,
      paintDialogBorder(theme),
    ],
    [
      "EscMenuBackground QuestDialogBackground QuestDialogNormalBackground",
      `${menu}options-menu-background`,
      paintGround(theme.panel),
    ],
    [
      "EscMenuButtonBackground MultiboardMinimizeButtonEnabled",
      `${menu}options-button-background`,
      paintButtonFace(theme.button),
    ],
    [
      "EscMenuButtonPushedBackground QuestDialogCompletedBackground MultiboardMinimizeButtonPushed",
      `${menu}options-button-background-down`,
      paintButtonFace(theme.button, true),
    ],
    [
      "EscMenuButtonBorder EscMenuButtonPushedBorder QuestDialogNormalBorder QuestDialogCompletedBorder MultiboardBorder",
      `${menu}options-button-border-up`,
      paintThinBorder(theme.trim, 3.5, 3),
    ],
    [
      "EscMenuButtonMouseOverHighlight QuestDialogButtonMouseOverHighlight ConsoleButtonMouseOverHighlight",
      `${menu}options-button-highlight`,
      paintGlow(theme.jewel),
    ],
    ["EscMenuSliderThumbButton", `${menu}slider-knob`, paintKnob(theme)],
  ];
}

/** What all the races share. */
export function commonTextures(theme: Theme): SkinTexture[] {
  const dull: Theme = { ...theme, trim: IRON, jewel: 0x707070 };
  const lit: Theme = { ...theme, well: theme.button };
  const dullBorder = paintThinBorder(IRON, 3.5, 3);
  return [
    ...infoIcons("Damage", "attack", ATTACKS),
    ...infoIcons("Armor", "armor", ARMORS),
    ...emblemTextures(),
    ...paintTargetMarks().map(
      (picture, at): SkinTexture => [`WarflowTargetMark${at + 1}`, `${OURS}TargetMark${at + 1}`, picture],
    ),
    ["LoadingMeleeBackground", `${OURS}Loading`, paintLoadingBackground()],
    ["WarflowClockDial", `${OURS}ClockDial`, paintDial()],
    ["WarflowButtonRim", `${OURS}ButtonRim`, paintIconGlow(0xffffff)],
    ["WarflowButtonGlow", `${OURS}ButtonGlow`, paintIconGlow(0xffe08a)],
    [
      "ToolTipBackground OccupBackground",
      `${TOOLTIPS}human-tooltip-background`,
      painted(4, 4, () => [12, 14, 22, 235]),
    ],
    ["ToolTipBorder OccupBorder", `${TOOLTIPS}human-tooltip-border`, paintThinBorder(GOLD, 1, 2.4)],
    [
      "ToolTipHorizontalSeparator",
      `${TOOLTIPS}HorizontalSeparator`,
      painted(4, 4, () => [245, 204, 102, 100]),
    ],
    ["HeroBarBorder", `${CONSOLE}human-hero-border`, paintRim(GOLD, ICON_SOCKET)],
    ["GroupButtonBorder", `${CONSOLE}human-multipleselection-border`, paintRim(IRON, ICON_SOCKET)],
    [
      "SelectedSubgroupHighlight",
      `${CONSOLE}CommandButton\\human-subgroup-background`,
      paintBarFill(0xffd24a),
    ],
    [
      "CommandButtonHeroGlow",
      `${CONSOLE}CommandButton\\human-multipleselection-heroglow`,
      paintIconGlow(0x6aa8ff),
    ],
    [
      "CommandButtonNumberOverlay",
      `${CONSOLE}CommandButton\\human-button-lvls-overlay`,
      paintSocket(theme, ICON_SOCKET),
    ],
    [
      "SimpleHpBarConsole SimpleManaBarConsole SimpleHpBarConsoleSmall SimpleManaBarConsoleSmall",
      `${FEEDBACK}HpBarConsole\\human-healthbar-fill`,
      paintBarFill(),
    ],
    ["SimpleXpBarConsole SimpleProgressBarConsole", `${FEEDBACK}XPBar\\human-bigbar-fill`, paintBarFill()],
    [
      "SimpleXpBarBorder SimpleProgressBarBorder",
      `${FEEDBACK}XPBar\\human-xpbar-border`,
      paintBarBorder(theme, 180, 16),
    ],
    [
      "SimpleBuildTimeIndicator",
      `${FEEDBACK}BuildProgressBar\\human-buildprogressbar-fill`,
      paintBarFill(0xffc83c),
    ],
    [
      "SimpleBuildTimeIndicatorBorder",
      `${FEEDBACK}BuildProgressBar\\human-buildprogressbar-border`,
      paintBarBorder(theme, 105, 10),
    ],
    [
      "EscMenuButtonDisabledBackground EscMenuButtonDisabledPushedBackground QuestDialogFailedBackground MultiboardMinimizeButtonDisabled",
      `${MENU}human-options-button-background-disabled`,
      paintDisabledFace(),
    ],
    [
      "EscMenuEditBoxBorder EscMenuButtonDisabledBorder EscMenuButtonDisabledPushedBorder QuestDialogFailedBorder",
      `${MENU}editbox-border`,
      dullBorder,
    ],
    [
      "EscMenuEditBoxBackground EscMenuPopupMenuMenuBackground MultiboardBackground AllianceGold AllianceLumber",
      `${MENU}editbox-background`,
      painted(4, 4, () => [8, 9, 13, 230]),
    ],
    [
      "EscMenuBlankBackground ReplayTimelineBorder QuestDialogCompletedMouseOverHighlight QuestDialogFailedMouseOverHighlight",
      `${MENU}blank-background`,
      blank(4, 4),
    ],
    ["EscMenuSliderBackground", `${MENU}slider-background`, paintButtonFace(dimmed(theme.panel, 0.7), true)],
    ["EscMenuSliderBorder EscMenuSliderDisabledBorder", `${MENU}slider-border`, dullBorder],
    ["EscMenuSliderDisabledThumbButton", `${MENU}slider-knobdisabled`, paintKnob(dull)],
    ["EscMenuPopupMenuArrow", "UI\\Widgets\\Glues\\GlueScreen-Pulldown-Arrow", paintArrow(GOLD)],
    ["EscMenuCheckBoxBackground", `${MENU}checkbox-background`, paintSocket(theme, SQUARE_SOCKET)],
    ["EscMenuCheckBoxPushedBackground", `${MENU}checkbox-depressed`, paintSocket(lit, SQUARE_SOCKET)],
    [
      "EscMenuDisabledCheckBoxBackground",
      `${MENU}checkbox-background-disabled`,
      paintSocket(dull, SQUARE_SOCKET),
    ],
    ["EscMenuCheckBoxCheckHighlight EscMenuDisabledCheckHighlight", `${MENU}checkbox-check`, paintTick(GOLD)],
    [
      "EscMenuRadioButtonBackground EscMenuRadioButtonPushedBackground",
      `${MENU}radiobutton-background`,
      paintSocket(theme, ROUND_SOCKET),
    ],
    [
      "EscMenuRadioButtonDisabledBackground",
      `${MENU}radiobutton-background-disabled`,
      paintSocket(dull, ROUND_SOCKET),
    ],
    ["EscMenuRadioButtonSelectedHighlight", `${MENU}radiobutton-button`, paintDot(GOLD)],
    ["EscMenuDisabledRadioButtonSelectedHighlight", `${MENU}radiobutton-buttondisabled`, paintDot(IRON)],
  ];
}

/** The neutral icon is for a unit with no upgrade of that kind, and has no box for a level. */
function infoIcons(family: string, folder: string, kinds: typeof ATTACKS): SkinTexture[] {
  return kinds.flatMap(([types, stem, emblem]): SkinTexture[] => {
    const keys = (suffix: string) => types.replace(/\w+/g, `InfoPanelIcon${family}$&${suffix}`);
    return [
      [keys(""), `${CONSOLE}infocard-${folder}-${stem}`, paintEmblemTile(emblem, true)],
      [keys("Neutral"), `${CONSOLE}infocard-neutral-${folder}-${stem}`, paintEmblemTile(emblem, false)],
    ];
  });
}

function emblemTextures(): SkinTexture[] {
  const { gold, lumber, food, mana, hammer, feather, book } = EMBLEMS;
  const tile = (emblem: Emblem) => paintEmblemTile(emblem, false);
  return [
    ["GoldIcon UpkeepIcon", `${FEEDBACK}Resources\\ResourceGold`, paintBareEmblem(gold)],
    ["LumberIcon", `${FEEDBACK}Resources\\ResourceLumber`, paintBareEmblem(lumber)],
    ["SupplyIcon", `${FEEDBACK}Resources\\ResourceSupply`, paintBareEmblem(food)],
    ["ToolTipGoldIcon", `${TOOLTIPS}ToolTipGoldIcon`, paintBareEmblem(gold)],
    ["ToolTipLumberIcon", `${TOOLTIPS}ToolTipLumberIcon`, paintBareEmblem(lumber)],
    ["ToolTipSupplyIcon", `${TOOLTIPS}ToolTipSupplyIcon`, paintBareEmblem(food)],
    ["ToolTipManaIcon", `${TOOLTIPS}ToolTipManaIcon`, paintBareEmblem(mana)],
    ["InfoPanelIconGold", `${CONSOLE}infocard-gold`, tile(gold)],
    ["InfoPanelIconFood", `${CONSOLE}infocard-supply`, tile(food)],
    ["InfoPanelIconHeroIconSTR HeroStrengthIcon", `${CONSOLE}infocard-heroattributes-str`, tile(hammer)],
    ["InfoPanelIconHeroIconAGI HeroAgilityIcon", `${CONSOLE}infocard-heroattributes-agi`, tile(feather)],
    ["InfoPanelIconHeroIconINT HeroIntelligenceIcon", `${CONSOLE}infocard-heroattributes-int`, tile(book)],
  ];
}
