// The words of the HUD that the game has no key for.
import { stringList } from "./write-fdf.ts";

const CARD = {
  AUTOCAST_OFF: "Right-click to cast it automatically.",
  AUTOCAST_ON: "It is cast automatically. Right-click to stop that.",
  ITEM_TIP: "Drag it, or right-click, to move, drop or give it.",
  NEEDS_LEVEL: "Requires hero level %d",
  NEEDS_POINT: "No skill point to spend",
  PAWN_TIP: "Dropped on a shop, it sells for %d gold.",
  REFUSED: "That cannot be done.",
  REQUIRES: "Requires:",
  RESTOCKS_IN: "In stock in %d s",
  SORT_TIP: "Click to merge stacks and sort the items.",
  DISABLED_ABILITY: "This ability is disabled.",
  UNKNOWN_ABILITY: "Warflow does not have this ability.",
};

const INFO_PANEL = {
  AGILITY_GIVES: "Adds armor and attack speed.",
  ARMOR_DIVINE: "against divine armor",
  ARMOR_FORT: "against fortified armor",
  ARMOR_HERO: "against heroes",
  ARMOR_LARGE: "against heavy armor",
  ARMOR_MEDIUM: "against medium armor",
  ARMOR_NONE: "against the unarmored",
  ARMOR_NORMAL: "against normal armor",
  ARMOR_SMALL: "against light armor",
  ATTRIBUTES: "Attributes",
  CLICK_TO_CANCEL: "Click to cancel it.",
  CLICK_TO_UNLOAD: "Click to let it out.",
  COLON_INTERVAL: "Strikes every:",
  EXPERIENCE: "XP: %d / %d",
  HIGHEST_LEVEL: "This is the highest level.",
  INTELLECT_GIVES: "Adds mana, and restores it faster.",
  MELEE: "Melee",
  NEEDS_FOOD: "Waiting for food",
  NEEDS_WORKER: "Waiting for a worker",
  PRIMARY_GIVES: "Adds damage.",
  SECONDS_LEFT: "%d s to go",
  SELECTED: "%s selected",
  STRENGTH_GIVES: "Adds life, and heals faster.",
  SUBGROUP_TIP: "Click to show their commands, and again to select only them. Shift-click drops them.",
  UPGRADING: "Upgrading",
};

const CONSOLE = {
  ARMY: "Army",
  ARMY_TIP: "Selects all your units but the workers and those who cut lumber.",
  ASLEEP: "Asleep until it is attacked",
  DAY: "Day, %s",
  FALLEN_TIP: "This hero has fallen. An altar can revive it.",
  FOOD: "Food",
  GROUP: "Group %d: %s",
  GROUP_TIP: "Click to select it, and twice to look at it.",
  HERO_TIP: "Click to select this hero, and twice to look there.",
  NIGHT: "Night, %s",
  PLAYED: "Played: %s",
};

const NEWS = {
  BUILT: "|cfff5cc66Finished:|r %s",
  HERO_FELL: "|cffff5a46%s has fallen.|r",
  LEVELLED: "|cfff5cc66%s|r has reached level %d.",
  OUT_OF_SLOTS: "|cffffd84aNo more units can be made until some are gone: a match holds at most %s.|r",
  MINE_EMPTY: "|cffffd84aA gold mine has run out.|r",
  MINE_LOW: "|cffffd84aA gold mine is running low.|r",
  READY: "|cfff5cc66Ready:|r %s",
  RESEARCHED: "|cfff5cc66Researched:|r %s",
};

const TEXTS = Object.entries({ ...CARD, ...INFO_PANEL, ...CONSOLE, ...NEWS });

export const HUD_STRINGS = stringList(
  Object.fromEntries(TEXTS.map(([key, text]) => [`WARFLOW_${key}`, text])),
);
