// The console's frames as a script knows them.
import { buildConsole, HUD_TOC } from "../../fdf/console-frames.ts";
import type { FdfLibrary } from "../../fdf/library.ts";
import { Frame } from "../../frames/frame.ts";

/** What a script can use without loading it. An install's files come last, and replace our likenesses. */
export const STOCK_FILES = ["Warflow\\UI\\MapTemplates.fdf", HUD_TOC];

export const GAME_UI = "GameUI";
export const WORLD_FRAME = "WorldFrame";

const numbered = (stem: string, count: number) => Array.from({ length: count }, (_, at) => `${stem}_${at}`);
const HERO_BUTTONS = numbered("HeroButton", 6);

/** By `originframetype`, and then by index. */
export const ORIGIN_FRAMES: Readonly<Record<number, readonly string[] | undefined>> = {
  0: [GAME_UI],
  1: numbered("CommandButton", 12),
  2: ["HeroBar"],
  3: HERO_BUTTONS,
  7: numbered("InventoryButton", 6),
  8: ["MiniMapFrame"],
  10: ["Menu", "Allies", "Chat", "Quests"].map((name) => `UpperButtonBar${name}Button`),
  12: ["WarflowTooltip"],
  14: ["UnitMessages"],
  16: ["Portrait"],
  17: [WORLD_FRAME],
  18: ["WarflowOverConsole"],
  19: ["PortraitLifeText"],
  20: ["PortraitManaText"],
  22: ["SimpleInfoPanelStatusLabel"],
};

/** The game's names for what has another here. */
export const STOCK_ALIASES: ReadonlyMap<string, string> = new Map([
  ["ConsoleUIBackdrop", "ConsoleBacking"],
  ["SimpleInventoryBar", "Inventory"],
  ["SimpleInventoryCover", "InventoryCover"],
]);

/** What `BlzHideOriginFrames` hides. The command card and the black backing stay, as in the game. */
export const HIDDEN_WITH_ORIGINS: readonly string[] = [
  ...["WarflowWings", "WarflowConsoleBody", "MiniMapFrame", "MinimapBacking", "ClockDial", "ClockFrame"],
  ...["ClockButton", "Portrait", "PortraitButton", "PortraitLifeText", "PortraitManaText", "InfoPanel"],
  ...["Inventory", "InventoryCover", "HeroBar", "ArmyButton", "IdleWorkerButton", "ResourceBarFrame"],
  ...["UpperButtonBarFrame", "ConsoleUI"],
];

/** In the order of the contexts that the HUD gives them. */
const INFO_ICONS = ["Damage", "Damage", "Armor", "Rank", "Food", "Gold", "Hero"];
const DETAILS = ["Unit", "Building", "Cargo", "Item"];
const DIALOGS = ["EscMenuMainPanel", "QuestDialog", "AllianceDialog", "LogDialog"];
const BOARDS = ["Leaderboard", "Multiboard", "TimerDialog", "CinematicPanel"];

/** On a tree with no HUD, makes the console and a likeness of what the HUD and the menus would add to it. */
export function buildStockFrames(fdf: FdfLibrary): void {
  const { tree } = fdf;
  buildConsole(fdf, true);
  const copy = (template: string, parent: Frame, context = 0) => {
    if (fdf.templates.has(template)) fdf.create(template, { parent, context });
  };
  const panel = tree.get("InfoPanel", Frame);
  for (const detail of DETAILS) copy(`SimpleInfoPanel${detail}Detail`, panel);
  for (const [context, icon] of INFO_ICONS.entries()) copy(`SimpleInfoPanelIcon${icon}`, panel, context);
  const closed = tree.createFrame("Frame").hide();
  for (const dialog of [...DIALOGS, ...BOARDS]) copy(dialog, closed);
  const parent = tree.get("WarflowOverConsole", Frame);
  for (const name of ["HeroBar", "UnitMessages", "WarflowTooltip", "ArmyButton", "IdleWorkerButton"])
    tree.createFrame("Frame", { parent, name });
  for (const name of HERO_BUTTONS) tree.createFrame("Button", { parent: tree.get("HeroBar", Frame), name });
}
