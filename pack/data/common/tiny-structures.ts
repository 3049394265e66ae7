// Items that unfold into a building, which then goes up with no worker.

import {
  button,
  consumable,
  type ItemValues,
  icon,
  item,
  itemAbility,
  named,
  stock,
} from "../source/index.ts";

interface Kit {
  readonly name: string;
  readonly iconStem: string;
  /** One for all, or one each for human, orc, undead and night elf owners. */
  readonly buildings: string;
  readonly seconds: number;
}

function tiny(itemId: string, abilityId: string, kit: Kit, ...parts: readonly ItemValues[]) {
  const byRace = kit.buildings.includes(" ") ? kit.buildings : Array(4).fill(kit.buildings).join(" ");
  const look = { icon: icon(kit.iconStem) };
  return [
    itemAbility(abilityId, named(`Build ${kit.name}`), look, {
      code: "AIbl",
      range: 100,
      duration: kit.seconds,
      unitTypes: byRace,
    }),
    item(
      itemId,
      named(kit.name, `Unfolds into a full-sized building in ${kit.seconds} seconds.`),
      look,
      consumable(),
      { itemClass: "Miscellaneous", abilities: abilityId, cooldownGroup: "AIbl" },
      ...parts,
    ),
  ];
}

const FOR_SALE = { itemClass: "Purchasable" };

export const TINY_STRUCTURES = [
  tiny(
    "tcas",
    "AIbl",
    { name: "Tiny Castle", iconStem: "TinyCastle", buildings: "hcas ofrt unp2 etoe", seconds: 30 },
    FOR_SALE,
    { gold: 800, lumber: 300, hotkey: "A", requires: "hcas", icon: icon("TinyCastle", "castle", "stone") },
  ),
  tiny(
    "tgrh",
    "AIbg",
    { name: "Tiny Great Hall", iconStem: "Greathall", buildings: "htow ogre unpl etol", seconds: 20 },
    FOR_SALE,
    { gold: 600, lumber: 185, level: 3, requires: "ofrt", ...button(1, 2, "G") },
  ),
  tiny(
    "tsct",
    "AIbt",
    { name: "Tiny Scout Tower", iconStem: "HumanWatchTower", buildings: "hwtw", seconds: 4 },
    FOR_SALE,
    { gold: 40, lumber: 20, level: 1, requires: "hkee", ...button(3, 1, "V"), ...stock(3, 30) },
  ),
  tiny(
    "tbsm",
    "AIbb",
    { name: "Tiny Blacksmith", iconStem: "Blacksmith", buildings: "hbla", seconds: 15 },
    { gold: 200, lumber: 50, hotkey: "B" },
  ),
  tiny(
    "tfar",
    "AIbf",
    { name: "Tiny Farm", iconStem: "Farm", buildings: "hhou", seconds: 5 },
    { gold: 75, lumber: 20, hotkey: "F" },
  ),
  tiny(
    "tlum",
    "AIbr",
    { name: "Tiny Lumber Mill", iconStem: "HumanLumberMill", buildings: "hlum", seconds: 10 },
    { gold: 150, hotkey: "R" },
  ),
  tiny(
    "tbar",
    "AIbs",
    { name: "Tiny Barracks", iconStem: "HumanBarracks", buildings: "hbar", seconds: 15 },
    { gold: 160, lumber: 50, hotkey: "B" },
  ),
  tiny(
    "tbak",
    "AIbh",
    { name: "Tiny Altar", iconStem: "AltarOfKings", buildings: "halt", seconds: 15 },
    { gold: 180, lumber: 50, hotkey: "K", cooldownGroup: "AIbh" },
  ),
].flat();
